"""A server in a process of its own, forked from one that has already loaded everything."""

import multiprocessing

from webapp import create_app, server

if "forkserver" in multiprocessing.get_all_start_methods():
    FORKS = multiprocessing.get_context("forkserver")
    FORKS.set_forkserver_preload(["tests.preloaded"])
else:  # Windows
    FORKS = multiprocessing.get_context("spawn")


class ForkedServer:
    def __init__(self, url, compiled_templates):
        self.url, self.port, self.compiled_templates = url, 0, compiled_templates
        self.start()

    def start(self):
        answer, report = FORKS.Pipe(duplex=False)
        arguments = self.url, self.port, self.compiled_templates, report
        self.process = FORKS.Process(target=_serve, args=arguments)
        self.process.start()
        report.close()
        self.port = answer.recv()

    def kill(self):
        self.process.kill()
        self.process.join()


def _serve(url, port, compiled_templates, report):
    app, listener = create_app({"DATABASE_URL": url}), server.listen("127.0.0.1", port)
    app.jinja_env.bytecode_cache = compiled_templates
    report.send(listener.getsockname()[1])
    server.serve(app, listener)

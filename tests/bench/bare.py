"""The yardstick: bare Flask on the same server, replaying recorded pages and storing nothing."""

import pickle
import sys
from itertools import cycle
from pathlib import Path

from flask import Flask, Response

from webapp import server

post_headers, pages = pickle.loads(Path(sys.argv[sys.argv.index("--database") + 1]).read_bytes())
pages = cycle(pages)
app = Flask(__name__)


@app.get("/<table>")
def show(table):
    headers, body = next(pages)
    return Response(body, headers=headers)


@app.post("/<table>")
def move(table):
    return Response(status=303, headers=post_headers)


listener = server.listen("127.0.0.1", 0)
print(f"localhost:{listener.getsockname()[1]}", flush=True)
server.serve(app, listener)

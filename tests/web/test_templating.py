import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from webapp import create_app


def test_visitors_who_arrive_together_after_a_start_share_each_compilation(monkeypatch):
    app, compiled = create_app({"DATABASE_URL": "sqlite://"}), []
    compile_template = app.jinja_env.compile

    def slowly(source, name, filename):
        compiled.append(name)
        time.sleep(0.02)  # lets the other threads reach the same template
        return compile_template(source, name, filename)

    monkeypatch.setattr(app.jinja_env, "compile", slowly)
    with ThreadPoolExecutor(4) as pool:
        pages = list(pool.map(lambda _: app.test_client().get("/classic"), range(4)))
    app.extensions["database"].close()
    assert [page.status_code for page in pages] == [200] * 4
    assert set(Counter(compiled).values()) == {1}

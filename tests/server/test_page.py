"""Serving the page's files."""

import pytest

from tests.server.client import refused


@pytest.fixture(autouse=True)
def page(server):
    server.page.mkdir(exist_ok=True)
    for name in ("index.html", "app.js", "app.css", ".fingerprint"):
        (server.page / name).write_text(name)
    return server.page


@pytest.mark.parametrize(
    ("path", "name", "kind"),
    [
        ("/", "index.html", "text/html"),
        ("/g/anything", "index.html", "text/html"),
        ("/static/app.js", "app.js", "text/javascript"),
        ("/static/app.css", "app.css", "text/css"),
    ],
)
def test_each_file_is_served_as_its_type(client, path, name, kind):
    response = client.get(path)

    assert (response.text, response.headers["Content-Type"]) == (name, f"{kind}; charset=utf-8")
    assert client.head(path).status_code == 200


def test_a_file_is_sent_again_only_when_it_has_changed(client, page):
    held = {"If-None-Match": client.get("/static/app.js").headers["ETag"]}
    assert client.get("/static/app.js", headers=held).status_code == 304

    (page / "app.js").write_text("newer")

    assert client.get("/static/app.js", headers=held).text == "newer"


@pytest.mark.parametrize("name", ["missing.js", ".fingerprint", "%2e%2e/games.sqlite3", "%00", ""])
def test_nothing_else_is_served(client, name):
    assert refused(client.get(f"/static/{name}")) == (404, "no_such_route")


def test_a_page_that_was_never_built_says_how_to_build_it(client, page):
    (page / "index.html").unlink()

    response = client.get("/")

    assert refused(response) == (503, "page_not_built")
    assert "make page" in response.text

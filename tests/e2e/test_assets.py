import re

from tests.harness.client import Client
from tests.harness.server import ROOT


def test_static_files_are_compressed_and_cached_for_good_under_their_fingerprint(server):
    client = Client(server.url, headers={"Accept-Encoding": "gzip"})
    page = Client(server.url).get("/").body.decode()
    paths = re.findall(r'"(/static/\w+/[^"]+\.(?:js|css))"', page)
    assert len(paths) >= 3
    for path in paths:
        headers = client.get(path).headers
        assert headers["Content-Encoding"] == "gzip"
        assert "immutable" in headers["Cache-Control"]
    outdated = client.get("/static/0123456789/js/dom.js")
    assert (outdated.status, outdated.headers["Cache-Control"]) == (200, "no-store")


def test_no_script_has_a_string_that_spans_lines_since_lines_lose_their_indentation():
    scripts = list(ROOT.glob("static/js/**/*.js"))
    assert scripts
    lines = (line for script in scripts for line in script.read_text("utf-8").splitlines())
    assert [line for line in lines if line.count("`") % 2] == []

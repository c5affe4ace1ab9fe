"""Static files are compressed, fingerprinted and cached."""

import gzip
import re

import pytest

from tests.harness import ROOT


@pytest.mark.parametrize("address", ["/", "/g/{id}"])
def test_a_pages_scripts_and_styles_are_compressed_and_cached_for_good(ada, address):
    page = ada.get(address.format(id=ada.new_game()["id"])).body.decode()
    paths = re.findall(r'"(/static/[^"]+\.(?:js|css))"', page)
    replies = {
        path: ada.request("GET", path, headers={"Accept-Encoding": "gzip"}) for path in paths
    }
    assert len(replies) >= 3
    for reply in replies.values():
        assert reply.headers["Content-Encoding"] == "gzip"
        assert reply.headers["Cache-Control"] == "public, max-age=31536000, immutable"
    largest = max(replies, key=lambda path: len(replies[path].body))
    assert gzip.decompress(replies[largest].body) == ada.get(largest).body

    outdated = ada.get(re.sub(r"^/static/\w+", "/static/0000000000", largest))
    assert (outdated.status, outdated.headers["Cache-Control"]) == (200, "no-store")


def test_nothing_outside_the_folder_is_served(visitor):
    for path in ("../app.py", "..%2Fapp.py", "../../app.py", "%2Fetc%2Fhostname"):
        assert visitor.get(f"/static/0000000000/{path}").status == 404


def test_no_script_has_a_string_that_spans_lines_since_lines_lose_their_indentation():
    scripts = list(ROOT.glob("static/js/**/*.js"))
    assert scripts
    lines = (line for script in scripts for line in script.read_text("utf-8").splitlines())
    assert [line for line in lines if line.count("`") % 2] == []

"""Static files are compressed, fingerprinted and cached."""

import gzip
import re

import pytest

from tests.harness import ROOT
from ttt_app.web.pages import assets


@pytest.mark.parametrize("address", ["/", "/g/{id}"])
def test_a_pages_scripts_and_styles_are_compressed_and_cached_for_good(ada, address):
    page = ada.get(address.format(id=ada.new_game()["id"])).body.decode()
    paths = re.findall(r'"(/static/[^"]+\.(?:js|css))"', page)
    replies = {
        path: ada.request("GET", path, headers={"Accept-Encoding": "gzip"}) for path in paths
    }
    assert len(replies) >= 3
    for reply in replies.values():
        assert reply.headers["Content-Encoding"] == "gzip" or len(reply.body) < 500
        assert reply.headers["Cache-Control"] == "public, max-age=31536000, immutable"
    largest = max(replies, key=lambda path: len(replies[path].body))
    assert gzip.decompress(replies[largest].body) == ada.get(largest).body

    outdated = ada.get(re.sub(r"^/static/\w+", "/static/0000000000", largest))
    assert (outdated.status, outdated.headers["Cache-Control"]) == (200, "no-store")


def test_a_page_is_compressed_and_a_download_still_streams(ada):
    def headers(path):
        return ada.request("GET", path, headers={"Accept-Encoding": "gzip, br, zstd"}).headers

    assert headers("/")["Content-Encoding"] == "gzip"
    download = headers(f"/api/players/{ada.id}/games.json")
    assert (download["Transfer-Encoding"], download["Content-Encoding"]) == ("chunked", None)


def test_nothing_outside_the_folder_is_served(visitor):
    for path in ("../app.py", "..%2Fapp.py", "../../app.py", "%2Fetc%2Fhostname"):
        assert visitor.get(f"/static/0000000000/{path}").status == 404


def test_comments_cost_a_visitor_nothing_and_a_library_keeps_its_licence(visitor):
    for path in ("js/joined.js", "css/all.css"):
        assert b"/*" not in visitor.get(f"/static/0000000000/{path}").body
    library = "vendor/socket.io/socket.io.esm.min.js"
    served = visitor.get(f"/static/0000000000/{library}").body
    assert served == (ROOT / "static" / library).read_bytes()


def test_joining_leaves_no_cycle_and_no_import_or_export_that_it_did_not_understand():
    for path, script in assets._scripts().items():
        if path.startswith("js/"):
            understood = re.findall(r'^import (?:\* as \w+|\{ \w+ \}) from "\.', script, re.M)
            assert len(understood) == len(re.findall(r"^import\b(?!\()", script, re.M)), path
            assert set(assets.imports_of(path)) <= set(assets._scripts())
        if path.endswith("joined.js"):
            assert not re.search(r"^export (?!const \w+ = once\()", script, re.M)


def test_every_script_that_is_fetched_late_is_served_by_its_own_name(visitor):
    """A module that has been joined to others is not."""
    root = ROOT / "static"
    late = {
        (script.parent / path).resolve().relative_to(root)
        for script in root.glob("js/**/*.js")
        for path in re.findall(r'=> import\("(.+?)"\)', script.read_text(encoding="utf-8"))
    }
    assert {visitor.get(f"/static/0000000000/{path}").status for path in late} == {200}

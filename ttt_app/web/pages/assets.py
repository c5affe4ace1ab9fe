"""Static files, served under a fingerprint so that they are cached for good.

One fingerprint covers the whole folder, so modules can import each other by relative paths.
A script is sent already translated, so its fingerprint ends in its language's code.
"""

import ast
import hashlib
import json
import mimetypes
import re
from functools import cache
from pathlib import Path

from flask import Blueprint, Response, abort
from rcssmin import cssmin
from rjsmin import jsmin

from ttt_app.languages import ENGLISH, FILES, code_for, language
from ttt_app.web.pages import modules
from ttt_app.web.wording import asked_language

routes = Blueprint("assets", __name__)

# The system's own table can be missing these, or wrong about them.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".woff2": "font/woff2"}
# A sheet that only one page needs is that page's `sheet`, and no weight on a first visit.
_SHEETS = ("base", "controls", "board", "variants", "game", "home", "languages")
_MESSAGE = re.compile(
    r"""(?<!\w)(?<!\w\.)(?P<call>(?:t|tn|rich|tc\(\s*"(?P<context>[^"]+)")[(,]\s*)"""
    r"""(?P<text>"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')"""
)


def folder(name: str) -> Path:
    """Inside the package when installed, and beside it in a checkout."""
    package = Path(__file__).parents[2]
    return package / name if (package / name).is_dir() else package.parent / name


@cache
def _sources() -> dict[str, bytes]:
    root = folder("static")
    paths = sorted(path for path in root.rglob("*") if path.is_file())
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}


@cache
def _scripts() -> modules.Scripts:
    sources = _sources().items()
    return modules.joined({name: file.decode() for name, file in sources if name.endswith(".js")})


@cache
def _files() -> dict[str, bytes]:
    """Without comments or indentation. A library comes minified, and keeps its licence."""
    files = {
        name: cssmin(file) if name.endswith(".css") else file
        for name, file in _sources().items()
        if not name.endswith(".js")
    }
    for name, script in _scripts().items():
        files[name] = (script if ".min." in name else jsmin(script)).encode()
    files["css/all.css"] = b"".join(files.pop(f"css/{sheet}.css") for sheet in _SHEETS)
    return files


@cache
def _translated(name: str, code: str) -> bytes:
    """So a page gets the words of its own scripts alone, and none of their English."""

    def swap(call: re.Match[str]) -> str:
        english, has_count = ast.literal_eval(call["text"]), call["call"].startswith("tn")
        found = language(code).find(english, call["context"], has_count)
        return call["call"] + json.dumps(found, ensure_ascii=False) if found else call[0]

    return _MESSAGE.sub(swap, _files()[name].decode()).encode()


def _has_words(name: str, code: str) -> bool:
    return code != ENGLISH and name.startswith("js/")


@cache
def _fingerprint() -> str:
    contents = (*_files().values(), *(path.read_bytes() for path in FILES))
    return hashlib.sha256(b"".join(contents)).hexdigest()[:10]


@routes.app_template_global()
def asset(name: str) -> str:
    code = asked_language().code
    ending = f"_{code}" if _has_words(name, code) else ""
    return f"/static/{_fingerprint()}{ending}/{name}"


@routes.app_template_global()
@cache
def imports_of(module: str) -> tuple[str, ...]:
    """Everything that a module imports, so that a page can fetch it all at once."""
    return tuple(modules.imports_of(_scripts(), module))


@routes.get("/static/<fingerprint>/<path:name>")
def static_file(fingerprint: str, name: str) -> Response:
    if name not in _files():
        abort(404)
    kind = _TYPES.get(Path(name).suffix) or mimetypes.guess_type(name)[0] or "text/plain"
    fingerprint, _, ending = fingerprint.partition("_")
    code = code_for(ending) or ENGLISH
    file = _translated(name, code) if _has_words(name, code) else _files()[name]
    response = Response(file, mimetype=kind)
    # A page from before an upgrade still gets its file, but must not keep it under the old name.
    if fingerprint == _fingerprint():
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    return response

"""Static files, served under a fingerprint so that they are cached for good.

One fingerprint covers the whole folder, so modules can import each other by relative paths.
"""

import hashlib
import mimetypes
from functools import cache
from pathlib import Path

from flask import Blueprint, Response, abort
from rcssmin import cssmin
from rjsmin import jsmin

from ttt_app.languages import CODES, language
from ttt_app.web.pages import modules

routes = Blueprint("assets", __name__)

# The system's own table can be missing these, or wrong about them.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".woff2": "font/woff2"}
# A sheet that only one page needs is that page's `sheet`, and no weight on a first visit.
_SHEETS = (
    "base",
    "controls",
    "board",
    "variants",
    "game",
    "home",
    "tournament",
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
    return files | {f"words/{code}.js": language(code).script for code in CODES[1:]}


@cache
def _fingerprint() -> str:
    return hashlib.sha256(b"".join(_files().values())).hexdigest()[:10]


@routes.app_template_global()
def asset(name: str) -> str:
    return f"/static/{_fingerprint()}/{name}"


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
    response = Response(_files()[name], mimetype=kind)
    # A page from before an upgrade still gets its file, but must not keep it under the old name.
    if fingerprint == _fingerprint():
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    return response

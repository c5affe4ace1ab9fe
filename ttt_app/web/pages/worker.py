"""The service worker, which must be at the root to serve every page."""

import json

from flask import Response, g, render_template

from ttt_app.languages import CODES, language
from ttt_app.web.pages.assets import asset, static_file
from ttt_app.web.pages.frame import routes


@routes.get(f"/worker.<any({', '.join(CODES)}):code>.js")
def service_worker(code: str) -> Response:
    """In the language of the page that asks. A browser replaces it whenever it differs."""
    g.language = language(code)
    site = {"offline": render_template("offline.html"), "icon": asset("img/icon-192.png")}
    script = static_file("", "js/worker.js")
    script.data = f"const SITE={json.dumps(site, ensure_ascii=False)};".encode() + script.data
    return script

"""The service worker, which must be at the root to serve every page."""

import json

from flask import Response, render_template

from ttt_app.web.pages.assets import asset, static_file
from ttt_app.web.pages.frame import routes


@routes.get("/worker.js")
def service_worker() -> Response:
    """A browser replaces it whenever it differs, as after an upgrade or a change of language."""
    site = {"offline": render_template("offline.html"), "icon": asset("img/icon-192.png")}
    script = static_file("", "js/worker.js")
    script.data = f"const SITE={json.dumps(site, ensure_ascii=False)};".encode() + script.data
    return script

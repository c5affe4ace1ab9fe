"""The Flask application. It asks who is asking, and whether it is well formed; nothing more."""

from flask import Flask
from flask_compress import Compress

from ttt_app.site.services import Site
from ttt_app.transport.json_limits import MOST_BYTES
from ttt_app.transport.remote import behind_proxies
from ttt_app.web import guard, pages, wording
from ttt_app.web.api import games, lab, players, push, puzzles, tournaments
from ttt_app.web.api.sockets import Sockets
from ttt_app.web.pages import assets
from ttt_app.web.passcode import Passcode


def create_app() -> Flask:
    app = Flask(__name__, template_folder=assets.folder("templates"), static_folder=None)
    # One byte more than is allowed: a chunked body is cut at this length, without an error.
    app.config["MAX_CONTENT_LENGTH"] = MOST_BYTES + 1
    # A compressor would hold back a download's first games until it had many.
    app.config.update(COMPRESS_ALGORITHM="gzip", COMPRESS_STREAMS=False)
    Compress(app)
    app.url_map.merge_slashes = False
    wording.install(app)
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    for module in (guard, assets, games, players, push, tournaments, lab, puzzles, pages):
        app.register_blueprint(module.routes)
    return app


def attach(app: Flask, site: Site) -> None:
    passcode = Passcode(site, site.settings.passcode) if site.settings.passcode else None
    app.extensions.update(ttt=site, passcode=passcode)
    Sockets(site, passcode)
    proxies = site.settings.trusted_proxies
    app.wsgi_app = behind_proxies(app.wsgi_app, proxies)  # type: ignore[assignment]

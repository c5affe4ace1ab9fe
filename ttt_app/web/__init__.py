"""The Flask application: pages, JSON routes and socket events. Thin, with no rules and no SQL."""

from flask import Flask
from flask_compress import Compress

from ttt_app.site.services import Site
from ttt_app.transport.json_limits import MOST_BYTES
from ttt_app.transport.remote import behind_proxies
from ttt_app.web import guard
from ttt_app.web.api import games as api
from ttt_app.web.api import lab, players, puzzles, sockets, tournaments
from ttt_app.web.api.repeats import Repeats
from ttt_app.web.pages import assets
from ttt_app.web.pages import games as pages
from ttt_app.web.passcode import Passcode


def create_app(site: Site) -> Flask:
    app = Flask(__name__, template_folder=assets.folder("templates"), static_folder=None)
    # One byte more than is allowed: a chunked body is cut at this length, without an error.
    app.config["MAX_CONTENT_LENGTH"] = MOST_BYTES + 1
    # A compressor would hold back a download's first games until it had many.
    app.config.update(COMPRESS_ALGORITHM="gzip", COMPRESS_STREAMS=False)
    Compress(app)
    app.url_map.merge_slashes = False
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.extensions["ttt"] = site
    text = site.settings.passcode
    app.extensions["passcode"] = Passcode(site, text) if text else None
    for module in (guard, assets, api, players, tournaments, lab, puzzles, pages):
        app.register_blueprint(module.routes)
    app.register_blueprint(tournaments.pages)
    Repeats(app)  # after the guard, so that a repeat is admitted and counted like any request
    sockets.Sockets(app, site)
    proxies = site.settings.trusted_proxies
    app.wsgi_app = behind_proxies(app.wsgi_app, proxies)  # type: ignore[assignment]
    return app

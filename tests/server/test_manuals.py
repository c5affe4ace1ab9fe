"""The protocol and running manuals: their examples are run, and their tables are complete."""

import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import fields

import pytest
import requests
from flask import Flask

from tests.harness import ROOT
from tests.harness.client import CODES, Client, play
from tests.harness.server import PATIENCE, is_listening, reserved_port, until
from ttt_app.jobs.tidying import UNPLAYED_DAYS
from ttt_app.settings import Settings
from ttt_app.site import quotas
from ttt_app.store.opening import back_up
from ttt_app.web.api import games as api
from ttt_app.web.api import lab, players, push, puzzles, tournaments
from ttt_app.web.api.actions import ACTIONS

PROTOCOL = (ROOT / "docs/protocol.md").read_text(encoding="utf-8")
RUNNING = (ROOT / "docs/running.md").read_text(encoding="utf-8")
NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")


def block(page, language):
    [text] = re.findall(rf"^```{language}\n(.*?)^```", page, re.MULTILINE | re.DOTALL)
    return text


def run_client(url, **environment):
    command = [sys.executable, "-c", block(PROTOCOL, "python"), url]
    environment = os.environ | {"no_proxy": "127.0.0.1"} | environment
    return subprocess.check_output(command, env=environment, text=True, timeout=2 * PATIENCE)


@contextmanager
def nginx(folder, port, upstream):
    """Runs the manual's configuration with other ports and paths, and yields its certificate."""
    certificate = folder / "fullchain.pem"
    making = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=ttt"
    )
    making += " -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    subprocess.run(making.split(), cwd=folder, check=True, capture_output=True)
    site = block(RUNNING, "nginx").replace("/etc/ssl/ttt", str(folder))
    site = site.replace("listen 443", f"listen 127.0.0.1:{port}").replace(":8000", f":{upstream}")
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    alone = "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}"
    (folder / "nginx.conf").write_text(f"{alone} http {{ access_log off; {scratch} {site} }}")

    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            until(lambda: is_listening(port))
            yield str(certificate)
        finally:
            process.kill()


@pytest.fixture
def port():
    with reserved_port() as port:
        yield port


def test_the_client_plays_the_game_that_is_shown(server):
    assert run_client(server.url) == block(PROTOCOL, "text")


@pytest.mark.skipif(not (NGINX and shutil.which("openssl")), reason="needs nginx and openssl")
def test_a_game_through_nginx_with_the_units_settings(serve, port, tmp_path):
    url = f"https://127.0.0.1:{port}"
    unit = block(RUNNING, "ini").replace("https://ttt.example.org", url)
    chosen = dict(re.findall(r"Environment=TTT_(\w+)=(.*)", unit), DATABASE=tmp_path / "ttt.db")
    server = serve(*(f"--{name.lower().replace('_', '-')}={chosen[name]}" for name in chosen))
    with nginx(tmp_path, port, server.port) as certificate:
        trust = {"REQUESTS_CA_BUNDLE": certificate, "WEBSOCKET_CLIENT_CA_BUNDLE": certificate}
        assert run_client(url, **trust) == block(PROTOCOL, "text")

        browser = requests.Session()
        browser.trust_env, browser.verify, browser.headers["Origin"] = False, certificate, url
        assert "Secure" in browser.post(f"{url}/api/players").headers["Set-Cookie"]
        link = f"{url}/g/" + browser.post(f"{url}/api/games").json()["id"]
        assert f'value="{link}"' in browser.get(link).text
        assert browser.get(f"{url}/socket.io/?EIO=4&transport=polling").status_code == 200


def test_a_restored_backup_belongs_to_the_service_and_is_served(serve, tmp_path):
    state = tmp_path / "state"
    server = serve(database=state / "ttt.sqlite3")
    ada = Client(server.url).sign_up()
    kept = ada.new_game("me", "me")
    back_up(server.database, tmp_path / "backup.sqlite3")
    ada.move(kept, 4)
    server.kill()
    if os.geteuid() == 0:
        os.chown(state, 61234, 61234)  # as DynamicUser does

    [recipe] = re.findall(r"^systemctl stop ttt\n(.*?)^systemctl start ttt", RUNNING, re.M | re.S)
    subprocess.check_call(["sh", "-ec", recipe.replace("/var/lib/ttt", str(state))], cwd=tmp_path)
    assert (state / "ttt.sqlite3").stat().st_uid == state.stat().st_uid
    server.start()
    assert ada.read(kept) == kept


def test_the_state_that_is_shown_has_the_fields_of_a_real_one(ada):
    shown = json.loads(block(PROTOCOL, "json"))
    real = play(ada.new_game("me", "me"), [ada], shown["moves"])
    own = {"id": real["id"], "creator": ada.id, "seats": real["seats"]}
    assert shown | own == real
    assert shown["seats"][0].keys() == real["seats"][0].keys()


def test_every_action_and_refusal_is_in_the_protocol():
    for action in [*ACTIONS, "watch"]:
        assert f"\n| `{action}` |" in PROTOCOL
    for status, codes in CODES.items():
        assert f"| {status} | " + ", ".join(f"`{code}`" for code in codes.split()) in PROTOCOL


def test_the_routes_in_the_protocol_are_all_that_there_are():
    app = Flask(__name__)
    for module in (api, lab, players, push, puzzles, tournaments):
        app.register_blueprint(module.routes)
    router = app.url_map.bind("")
    listed = re.findall(r"`([A-Z]+) (/[\w/.]+)`", PROTOCOL)
    routes = {rule.endpoint for rule in app.url_map.iter_rules() if rule.rule.startswith("/api")}
    assert {router.match(path, method)[0] for method, path in listed} == {"api.health", *routes}


def test_every_flag_is_in_the_table_of_settings():
    listed = re.findall(r"^\| `--([\w-]+)`", RUNNING, re.MULTILINE)
    assert sorted(listed) == sorted(field.name.replace("_", "-") for field in fields(Settings))


def test_the_limits_that_are_stated_are_the_real_ones():
    tables = {"a minute": quotas.PER_MINUTE, "an hour": quotas.PER_HOUR, "at once": quotas.AT_ONCE}
    real = {f"{what} {per}": table[what] for per, table in tables.items() for what in table}
    real["unfinished games created in the last hour"] = quotas.OPEN_GAMES
    del real["connections at once"]  # sockets are refused first
    rows = re.findall(r"^\| ([\w ]+).* \| ([\d,]+) \| ([\d,]+) \|$", RUNNING, re.MULTILINE)
    assert {what: tuple(int(n.replace(",", "")) for n in most) for what, *most in rows} == {
        what: quota[:2] for what, quota in real.items()
    }
    assert f"cleared after {UNPLAYED_DAYS} days" in RUNNING

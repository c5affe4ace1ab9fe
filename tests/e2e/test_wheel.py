"""The wheel holds everything, and names every dependency. This test needs the package index."""

import subprocess
import sys
import venv

from tests.harness import ROOT
from tests.harness.server import Server
from ttt_app.languages import CODES


def test_installed_in_a_clean_environment_it_plays_from_another_folder(arrive, tmp_path):
    venv.create(tmp_path / "clean", symlinks=True)
    python, ttt = (tmp_path / "clean" / "bin" / name for name in ("python", "ttt"))
    subprocess.check_call(
        [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "-d", tmp_path], cwd=ROOT
    )
    (wheel,) = tmp_path.glob("*.whl")
    pip = (sys.executable, "-m", "pip", "--python", python, "install", "--quiet", "--no-compile")
    subprocess.check_call([*pip, "--constraint", ROOT / "requirements.txt", wheel], cwd=tmp_path)

    assert list(tmp_path.glob("clean/lib/*/site-packages/ttt/search/classic/books/*.json"))
    carried = tmp_path.glob("clean/lib/*/site-packages/ttt_app/languages/*.po")
    assert {path.stem for path in carried} == set(CODES) - {"en"}
    with Server(tmp_path, command=[ttt]) as server:
        ada = arrive(server.url).open("/").choose("Unbeatable").press("Play the bot")
        ada.play("a1").sees("b2, O").play("b1").sees("c1, O").play("a2").hears("You lose")
        ada.open("/analysis?size=4&k=3").hears("X can force a win")  # in a child process
        ada.open("/?lang=de").reads("Deutsch")

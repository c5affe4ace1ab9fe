"""The wheel holds everything, and names every dependency."""

import subprocess
import sys
import venv
from importlib import metadata

from packaging.requirements import Requirement

from tests.harness import ROOT
from tests.harness.server import Server
from ttt_app.languages import CODES


def needed_by(package, extras=()):
    for need in map(Requirement, package.requires or ()):
        if not need.marker or any(need.marker.evaluate({"extra": each}) for each in ("", *extras)):
            yield (found := metadata.distribution(need.name))
            yield from needed_by(found, need.extras)


def lend_dependencies(wheel, folder):
    """Only those that it names, from the tests' own environment, so that no index is needed."""
    (package,) = metadata.distributions(path=[str(wheel)])
    tops = {each.locate_file(file.parts[0]) for each in needed_by(package) for file in each.files}
    for top in tops:
        if top.name not in ("..", "__pycache__"):
            (folder / top.name).symlink_to(top)


def test_installed_in_a_clean_environment_it_plays_from_another_folder(arrive, tmp_path):
    venv.create(tmp_path / "clean", symlinks=True)
    python, ttt = (tmp_path / "clean" / "bin" / name for name in ("python", "ttt"))
    subprocess.check_call(
        [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "-d", tmp_path], cwd=ROOT
    )
    (wheel,) = tmp_path.glob("*.whl")
    (packages,) = tmp_path.glob("clean/lib/*/site-packages")
    lend_dependencies(wheel, packages)
    pip = (sys.executable, "-m", "pip", "--python", python, "install", "--quiet", "--no-compile")
    subprocess.check_call([*pip, "--no-index", wheel], cwd=tmp_path)

    assert list(packages.glob("ttt/search/classic/books/*.json"))
    carried = packages.glob("ttt_app/languages/*.po")
    assert {path.stem for path in carried} == set(CODES) - {"en"}
    with Server(tmp_path, command=[ttt]) as server:
        ada = arrive(server.url).open("/").choose("Unbeatable").press("Play the bot")
        ada.play("a1").sees("b2, O").play("b1").sees("c1, O").play("a2").hears("You lose")
        ada.open("/analysis?size=4&k=3").hears("X can force a win")  # in a child process
        ada.open("/?lang=de").reads("Deutsch")

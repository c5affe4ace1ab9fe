import shlex

import pytest
from click.testing import CliRunner

from ttt_app.cli import main


@pytest.fixture
def ttt(tmp_path, monkeypatch):
    """Runs a command line in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(line, typed=""):
        return CliRunner().invoke(main, shlex.split(line), typed, catch_exceptions=False)

    return run

"""What the server and browser tests share: a real server process, and players to talk to it."""

import os
from pathlib import Path

ROOT = Path(__file__).parents[2]
ENVIRONMENT = {key: text for key, text in os.environ.items() if not key.startswith("TTT_")}

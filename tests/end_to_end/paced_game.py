"""The real command at 60 frames a second, as with vsync. Xvfb has none, so the game would fill a core."""

import sys

from game import config
from game.cli import main

if __name__ == "__main__":
    config._table("pacing")["max_fps"] = 60
    sys.exit(main(sys.argv[1:]))

"""The real command at 60 frames a second, as with vsync. Xvfb has none, so the game would fill a core."""

import sys

from game.app import application
from game.cli import main

if __name__ == "__main__":
    application.MAX_FPS = 60
    sys.exit(main(sys.argv[1:]))

"""Plays the menus and a round, and records what the game sends to the sound device."""

import sys
from pathlib import Path

from tests.support.audio import Tape, play_unaltered
from tests.support.player import FRAME, RIGHT_KEYS, launched


def record(path):
    tape, game = Tape(path), launched((160, 90))
    player = game.__enter__()
    play_unaltered(player.ui.mixer)
    frame = player.app.frame
    player.app.frame = lambda dt: (frame(dt), tape.advance(FRAME))
    for key in ("s", "w", "enter", "k", "f", "k", "enter"):
        player.wait(20)
        player.tap(key)
    player.play("idle:170 special:1 idle:30 fire:1 idle:50 right:4 idle:4 right:4 special:1 idle:60")
    player.play("right:19 special:1 idle:130", RIGHT_KEYS)
    tape.finish(lambda: game.__exit__(None, None, None))


if __name__ == "__main__":
    record(Path(sys.argv[1]))

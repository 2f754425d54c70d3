"""The replays, as a part of the walk through every screen."""

from game.files.replays.codec import SUFFIX
from game.files.replays.library import replay_folder
from tests.support.menus import (
    REPLAYS,
)


def replays(player):
    (replay_folder() / f"from a friend{SUFFIX}").write_bytes(b"not a replay")
    player.choose(REPLAYS)
    entries = player.screen.entries
    player.tap(
        *"s"
        * next(
            n
            for n, entry in enumerate(entries)
            if entry.replay
            and "hellraiser" in entry.replay.setup.ships[1]
            and entry.replay.pilots[1] == "human"
        )
    )
    player.tap("tab")
    yield "browser"
    player.tap("backspace")
    yield "delete"
    player.tap("escape", "enter", "d", "d")
    yield "viewer"
    player.tap("tab")
    yield "take-over"
    player.tap("enter")
    yield "get-ready"

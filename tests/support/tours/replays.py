"""The replays, as a part of the walk through every screen."""

from msgspec.structs import replace

from game.files.replays.codec import SUFFIX, read_replay, write_replay
from game.files.replays.library import replay_folder, store
from tests.support.menus import REPLAYS
from tests.support.replays import STORED


def replays(player):
    replay = read_replay(STORED / "overdrive-satellite-guard.navreplay")
    trial = replace(replay, mode="trial", pilots=("human", "script"), title="Behind the beam", medal=3)
    store("2999-01-01_000001_trial", trial)
    for mode in ("survival", "take-over"):
        mine = store(f"2999-01-01_000000_{mode}", replace(replay, mode=mode))
    write_replay(replay_folder() / f"from a friend{SUFFIX}", replay)
    (broken := replay_folder() / f"damaged{SUFFIX}").write_bytes(b"not a replay")
    player.choose(REPLAYS)
    paths = [entry.path for entry in player.screen.entries]
    player.screen.point_at(paths.index(broken))
    yield "broken-replay"
    player.screen.point_at(paths.index(mine))
    player.tap("w")
    yield "replay-folder"
    player.tap("s", "tab")
    yield "browser"
    player.tap("backspace")
    yield "delete"
    player.tap("escape", "enter")
    player.screen.mode.index()
    player.tap(*"e" * 6)
    yield "viewer"
    player.tap("backspace", "enter")
    yield "viewer-paused"
    player.tap("tab")
    yield "take-over"
    player.tap("enter")
    yield "get-ready"

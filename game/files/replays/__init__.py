"""A match as its set-up and buttons: `Recorder` makes one, `Playback` plays it, the library keeps it."""

from game.files.replays.codec import SUFFIX, read_replay, write_replay
from game.files.replays.journal import recover
from game.files.replays.library import MAX_UNKEPT, Entry, delete, list_replays, replay_folder, set_kept
from game.files.replays.playback import Difference, Playback, verify
from game.files.replays.recorder import Recorder
from game.files.replays.replay import Replay

__all__ = [
    "MAX_UNKEPT",
    "SUFFIX",
    "Difference",
    "Entry",
    "Playback",
    "Recorder",
    "Replay",
    "delete",
    "list_replays",
    "read_replay",
    "recover",
    "replay_folder",
    "set_kept",
    "verify",
    "write_replay",
]

"""Try the game as a player gets it: ``python3 tools/run.py python -m tools.build.check --linux``.

Panda3D's build reports success even when the result cannot start, so no archive is good until this passes.
"""

import argparse
import contextlib
import os
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tests.support.display import virtual_display
from tests.support.network import isolated_network
from tools.build import installs, online_trials, trials
from tools.build.targets import LINUX, MACOS, WINDOWS, BuildError


class Way(NamedTuple):
    """One way to get the game. `platform` is the `sys.platform` on which it can be tried."""

    meaning: str
    platform: str
    install: Callable[[Path], installs.Install]
    trials: Sequence[Callable[[installs.Install], str | None]]
    isolated: bool = False
    """Whether all of it runs in an isolated network. Wine's server makes the sockets of all its programs."""


WAYS = {
    "linux": Way(
        "the Linux archive",
        "linux",
        partial(installs.from_archive, LINUX),
        (*trials.ON_LINUX, *online_trials.BOTH_WAYS),
    ),
    "wine": Way(
        "the Windows archive, under Wine",
        "linux",
        installs.in_wine,
        (*trials.UNDER_WINE, online_trials.plays_against_the_linux_archive),
        isolated=True,
    ),
    "windows": Way(
        "the Windows archive",
        "win32",
        partial(installs.from_archive, WINDOWS),
        (*trials.ON_WINDOWS, *online_trials.ON_LOOPBACK),
    ),
    "macos": Way(
        "the sealed macOS archive",
        "darwin",
        partial(installs.from_archive, MACOS),
        (*trials.ON_MACOS, *online_trials.ON_LOOPBACK),
    ),
    "wheel": Way(
        "a wheel, built now, in a new environment",
        "linux",
        installs.from_wheel,
        (*trials.ON_LINUX, *online_trials.ON_LOOPBACK),
    ),
    "git": Way(
        "the last commit, installed by its git URL",
        "linux",
        installs.from_git,
        (*trials.ON_LINUX, *online_trials.ON_LOOPBACK),
    ),
}


def check(name: str) -> None:
    """Install the game one way, and put it through that way's trials."""
    way = WAYS[name]
    trials.expect(sys.platform == way.platform, f"--{name} can be tried only on {way.platform}")
    screen = virtual_display(trials.SIZE) if way.platform == "linux" else contextlib.nullcontext("")
    isolation = isolated_network() if way.isolated else contextlib.nullcontext()
    with (
        _room() as room,
        screen as display,
        isolation as network,
        replace(way.install(room), display=display, network=network).ready() as game,
    ):
        for trial in way.trials:
            remark = trial(game)
            print(f"{name}: {trial.__name__.replace('_', ' ')}{f': {remark}' if remark else ''}", flush=True)


@contextlib.contextmanager
def _room() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="navicelle-") as folder:
        os.environ["NAVICELLE_HOME"] = str(Path(folder, "unused"))  # The developer's own mods stay out of it.
        yield Path(folder).resolve()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.build.check", description=__doc__)
    for name, way in WAYS.items():
        parser.add_argument(f"--{name}", action="append_const", const=name, dest="ways", help=way.meaning)
    for name in parser.parse_args().ways or parser.error("name at least one thing to check"):
        try:
            check(name)
        except BuildError as error:
            sys.exit(f"{name}: FAILED: {error}")


if __name__ == "__main__":
    main()

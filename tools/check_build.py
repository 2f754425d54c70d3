"""Try the game as a player gets it, on Linux: ``python3 tools/run.py python -m tools.check_build --linux``.

Panda3D's build reports success even when the result cannot start, so no archive is good until this passes.
"""

import argparse
import contextlib
import os
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from tests.support.display import virtual_display
from tools.build import installs, trials
from tools.build.targets import LINUX, WINDOWS, BuildError

WAYS = {
    "linux": ("the Linux archive in dist/", partial(installs.from_archive, LINUX)),
    "wine": ("the Windows archive in dist/, under Wine", partial(installs.from_archive, WINDOWS)),
    "wheel": ("a wheel, built now and installed in a new environment", installs.from_wheel),
    "git": ("the last commit, installed by its git URL in a new environment", installs.from_git),
}


def check(way: str) -> None:
    """Install the game one way, and put it through every trial."""
    _, install = WAYS[way]
    with (
        _room() as room,
        virtual_display(trials.SIZE) as display,
        replace(install(room), display=display).ready() as game,
    ):
        for trial in trials.TRIALS:
            trial(game)
            print(f"{way}: {trial.__name__.replace('_', ' ')}", flush=True)


@contextlib.contextmanager
def _room() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="navicelle-") as folder:
        os.environ["NAVICELLE_HOME"] = str(Path(folder, "unused"))  # The developer's own mods stay out of it.
        yield Path(folder).resolve()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.check_build", description=__doc__)
    for way, (meaning, _) in WAYS.items():
        parser.add_argument(f"--{way}", action="append_const", const=way, dest="ways", help=meaning)
    for way in parser.parse_args().ways or parser.error("name at least one thing to check"):
        try:
            check(way)
        except BuildError as error:
            sys.exit(f"{way}: FAILED: {error}")


if __name__ == "__main__":
    main()

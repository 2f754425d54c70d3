"""Install the game and smoke-test it: ``python3 tools/run.py python -m tools.build.check --linux``.

Panda3D's build reports success even when the result cannot start, so no archive is good until this passes.
"""

import argparse
import contextlib
import sys
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tests.support.display import virtual_display
from tests.support.network import isolated_network
from tools.build import installs, online_smoke_tests, smoke_tests
from tools.build.targets import LINUX, MACOS, WINDOWS, BuildError
from tools.user_folder import scratch_user_folder


class Package(NamedTuple):
    """One way to install the game. `platform` is the `sys.platform` on which it can be tested."""

    description: str
    platform: str
    install: Callable[[Path], installs.Install]
    tests: Sequence[Callable[[installs.Install], str | None]]
    isolated: bool = False
    """Whether all of it runs in an isolated network. Wine's server makes the sockets of all its programs."""


PACKAGES = {
    "linux": Package(
        "the Linux archive",
        "linux",
        partial(installs.from_archive, LINUX),
        (*smoke_tests.ON_LINUX, *online_smoke_tests.ON_LINUX),
    ),
    "wine": Package(
        "the Windows archive, under Wine",
        "linux",
        installs.in_wine,
        (*smoke_tests.UNDER_WINE, *online_smoke_tests.UNDER_WINE),
        isolated=True,
    ),
    "windows": Package(
        "the Windows archive",
        "win32",
        partial(installs.from_archive, WINDOWS),
        (*smoke_tests.ON_WINDOWS, *online_smoke_tests.WITHOUT_DRAWING),
    ),
    "macos": Package(
        "the sealed macOS archive",
        "darwin",
        partial(installs.from_archive, MACOS),
        (*smoke_tests.ON_MACOS, *online_smoke_tests.WITHOUT_DRAWING),
    ),
    "wheel": Package(
        "a wheel, built now, in a new environment",
        "linux",
        installs.from_wheel,
        (*smoke_tests.ON_LINUX, *online_smoke_tests.ON_LINUX),
    ),
    "git": Package(
        "the last commit, installed by its git URL",
        "linux",
        installs.from_git,
        (*smoke_tests.ON_LINUX, *online_smoke_tests.ON_LINUX),
    ),
}


def check(name: str) -> None:
    """Install the game one way, and run that package's smoke tests."""
    package = PACKAGES[name]
    smoke_tests.expect(
        sys.platform == package.platform, f"--{name} can be checked only on {package.platform}"
    )
    screen = virtual_display(smoke_tests.SIZE) if package.platform == "linux" else contextlib.nullcontext("")
    isolation = isolated_network() if package.isolated else contextlib.nullcontext()
    with (
        scratch_user_folder(),
        tempfile.TemporaryDirectory(prefix="navicelle-") as scratch,
        screen as display,
        isolation as network,
        replace(package.install(Path(scratch).resolve()), display=display, network=network).ready() as game,
    ):
        for test in package.tests:
            remark = test(game)
            print(f"{name}: {test.__name__.replace('_', ' ')}{f': {remark}' if remark else ''}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.build.check", description=__doc__)
    for name, package in PACKAGES.items():
        parser.add_argument(
            f"--{name}", action="append_const", const=name, dest="packages", help=package.description
        )
    for name in parser.parse_args().packages or parser.error("name at least one thing to check"):
        try:
            check(name)
        except (BuildError, ChildProcessError) as error:
            sys.exit(f"{name}: FAILED: {error}")


if __name__ == "__main__":
    main()

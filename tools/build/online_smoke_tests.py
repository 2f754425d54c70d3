"""Online matches between two copies of the game. Each raises `BuildError` if they disagree."""

import contextlib
import json
import os
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from subprocess import Popen

import msgspec

from game.files.replays.codec import SUFFIX, read_replay
from game.files.settings import Online
from tests.support.display import run_on
from tests.support.network import LOOPBACK, free_port, isolated_network, settings_text
from tools.build import installs
from tools.build.installs import TIMEOUT, Install
from tools.build.smoke_tests import SMALL, count_lines, expect, in_checkout, wait_until
from tools.build.targets import LINUX
from tools.net.headless import FLAGS, SHARED_FIELDS, SHORT_RULES, announced_code

REPLAYS = f"*{SUFFIX}"


def plays_online_by_address(game: Install) -> None:
    _play(game, game, by_code=False)


def plays_online_by_code(game: Install) -> None:
    """Only this loads the mailbox's and ICE's libraries."""
    with isolated_network() as network:
        isolated = replace(game, network=network)
        _play(isolated, isolated, by_code=True)


def plays_against_the_linux_archive(game: Install) -> str:
    """Each hosts once."""
    scratch = game.cwd.with_name("linux")
    scratch.mkdir()
    linux = replace(installs.from_archive(LINUX, scratch), network=game.network)
    return f"by address, {_play(linux, game, by_code=False)}; by code, {_play(game, linux, by_code=True)}"


def plays_online_in_a_window(game: Install) -> None:
    """Only this loads the online screens. The host has no window."""
    home, trace = _new_home(game), game.cwd / "online.jsonl"

    def press_ready(host: Popen[bytes]) -> bool:
        """Enter does nothing before ship select. Returns whether the match has begun, or the host ended."""
        run_on(game.display, "xdotool", "search", "--onlyvisible", "--name", "Navicelle", "windowfocus")
        run_on(game.display, "xdotool", "key", "Return")
        return count_lines(trace) > 1 or host.poll() is not None

    with _hosting(game, by_code=False) as (host, target, host_home):
        words = ("join", target, "--cpu", "expert", "--trace", trace.name, *SMALL)
        with game.started(*words, DISPLAY=game.display, NAVICELLE_HOME=home.name) as guest:
            wait_until(lambda: press_ready(host), game, guest, "the match never began")
            game.outcome(host, 0)
            wait_until(lambda: any(home.rglob(REPLAYS)), game, guest, "the guest saved no replay")
    _compare_replays(host_home, home)


ON_LINUX = (plays_online_by_address, plays_online_by_code, plays_online_in_a_window)
UNDER_WINE = (plays_against_the_linux_archive, plays_online_in_a_window)
WITHOUT_DRAWING = (plays_online_by_address,)


def _play(host: Install, guest: Install, *, by_code: bool) -> str:
    home = _new_home(guest)
    with _hosting(host, by_code=by_code) as (process, target, host_home):
        theirs = json.loads(guest.run("join", target, *FLAGS, NAVICELLE_HOME=home.name))
        ours = json.loads(host.outcome(process, 0))
    expect(all(ours[key] == theirs[key] for key in SHARED_FIELDS), f"the results differ: {ours} and {theirs}")
    _compare_replays(host_home, home)
    return f"{ours['steps']} steps to checksum {ours['checksum']}"


@contextlib.contextmanager
def _hosting(game: Install, *, by_code: bool) -> Iterator[tuple[Popen[bytes], str, Path]]:
    """A headless host that is waiting: its process, its code or address, and its user folder."""
    (game.cwd / "short.toml").write_text(SHORT_RULES, encoding="utf-8")
    port, home = free_port(), _new_home(game)
    where = () if by_code else ("--port", str(port), "--bind", LOOPBACK)
    with game.started("host", *where, "--rules", "short.toml", *FLAGS, NAVICELLE_HOME=home.name) as process:
        yield process, announced_code(process, TIMEOUT) or f"{LOOPBACK}:{port}", home


def _compare_replays(*homes: Path) -> None:
    paths = [path for home in homes for path in home.rglob(REPLAYS)]
    expect(len(paths) == len(homes), "each side must save one replay")
    first, second = (msgspec.structs.replace(read_replay(path), played_at=0) for path in paths)
    expect(first == second, "the replays differ")
    expect(first.finished and all(map(any, first.buttons)), "the two did not play a whole match")
    verdict = in_checkout("replay", str(paths[0]), "--verify")
    expect("verified" in verdict, "the checkout plays it differently")


def _new_home(game: Install) -> Path:
    """A user folder whose settings name no outside server."""
    home = Path(tempfile.mkdtemp(dir=game.cwd))
    if game.user is not None:
        os.chown(home, game.user, game.user)
    servers = game.network.servers if game.network else Online(mailbox="", stun="")
    (home / "settings.toml").write_text(settings_text(servers), encoding="utf-8")
    return home

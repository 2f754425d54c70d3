"""Online matches between two copies of the game. Each raises `BuildError` if they disagree."""

import json
import os
import tempfile
from dataclasses import replace
from pathlib import Path

import msgspec

from game.files.replays.codec import read_replay
from game.files.settings import Online
from tests.support.network import LOOPBACK, free_port, isolated_network, settings_text
from tools.build import installs
from tools.build.installs import TIMEOUT, Install
from tools.build.smoke_tests import expect, in_checkout
from tools.build.targets import LINUX
from tools.net.headless import FLAGS, SHARED_FIELDS, SHORT_RULES, announced_code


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


ON_LOOPBACK = (plays_online_by_address,)
BOTH_WAYS = (*ON_LOOPBACK, plays_online_by_code)


def _play(host: Install, guest: Install, *, by_code: bool) -> str:
    (host.cwd / "short.toml").write_text(SHORT_RULES, encoding="utf-8")
    port = free_port()
    where = () if by_code else ("--port", str(port), "--bind", LOOPBACK)
    homes = _new_home(host), _new_home(guest)
    words = ("host", *where, "--rules", "short.toml", *FLAGS)
    with host.started(*words, NAVICELLE_HOME=homes[0].name) as hosting:
        target = announced_code(hosting, TIMEOUT) or f"{LOOPBACK}:{port}"
        theirs = json.loads(guest.run("join", target, *FLAGS, NAVICELLE_HOME=homes[1].name))
        ours = json.loads(host.outcome(hosting, 0))
    expect(all(ours[key] == theirs[key] for key in SHARED_FIELDS), f"the results differ: {ours} and {theirs}")
    paths = [path for home in homes for path in home.rglob("*.navreplay")]
    expect(len(paths) == len(homes), "each side must save one replay")
    first, second = (msgspec.structs.replace(read_replay(path), played_at=0) for path in paths)
    expect(first == second, "the replays differ")
    expect(first.finished and all(map(any, first.buttons)), "the two did not play a whole match")
    expect(
        "verified" in in_checkout("replay", str(paths[0]), "--verify"), "the checkout plays it differently"
    )
    return f"{ours['steps']} steps to checksum {ours['checksum']}"


def _new_home(game: Install) -> Path:
    """A user folder whose settings name no outside server."""
    home = Path(tempfile.mkdtemp(dir=game.cwd))
    if game.user is not None:
        os.chown(home, game.user, game.user)
    servers = game.network.servers if game.network else Online(mailbox="", stun="")
    (home / "settings.toml").write_text(settings_text(servers), encoding="utf-8")
    return home

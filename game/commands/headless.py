"""`host` and `join` with `--headless`: the CPU flies this side through one match, in real time."""

import argparse
import json
import sys
import time
from collections.abc import Iterator
from contextlib import closing, suppress

from game.commands.options import tracing
from game.duel.rules import Rules
from game.files.names import look_up
from game.files.paths import user_folder
from game.files.rulesets import choose_ship
from game.files.settings import Choices, Online, Settings
from game.files.stores import read_stored
from game.files.trace import Trace
from game.modes.sources import cpu_source, idle_source
from game.modes.timestep import FixedTimestep
from game.net.codes import format_code
from game.net.connection import Connection
from game.net.discovery import local_addresses
from game.net.errors import NetError
from game.net.guest import Guest
from game.net.host import Host
from game.net.rollback import OnlineMatch
from game.net.session import Session
from game.net.transport import ANY_ADDRESS

POLL_SECONDS = 0.003
LINGER_SECONDS = 3
"""After the match, the longest wait for the other side to have all of it."""


def host(arguments: argparse.Namespace, rules: Rules) -> int:
    settings = _settings()
    with tracing(arguments) as trace, closing(Host(settings, arguments.port, arguments.bind)) as waiting:
        if waiting.code:
            _say(f"Code: {format_code(waiting.code)}")
        addresses = local_addresses() if arguments.bind == ANY_ADDRESS and waiting.code else []
        _say(f"Waiting on UDP port {waiting.port} of {', '.join(addresses) or arguments.bind}")
        told = None
        while not (connection := waiting.poll(time.perf_counter())):
            if waiting.failure and waiting.failure.reason != told:
                _say(f"navicelle: {waiting.failure} Still waiting.")
                told = waiting.failure.reason
            time.sleep(POLL_SECONDS)
        return _play(arguments, connection, settings, rules, trace)


def join(arguments: argparse.Namespace) -> int:
    settings = _settings()
    with tracing(arguments) as trace, closing(Guest(arguments.target, settings)) as guest:
        while not (connection := guest.poll(time.perf_counter())):
            time.sleep(POLL_SECONDS)
        return _play(arguments, connection, settings, None, trace)


def _play(
    arguments: argparse.Namespace,
    connection: Connection,
    settings: Online,
    rules: Rules | None,
    trace: Trace | None,
) -> int:
    with closing(Session(connection, settings.name, None, idle_source, arguments.cpu)) as session:
        session.input_delay = settings.input_delay
        if rules:
            session.lobby.set_rules(rules, "random")
        frames = _frames(session)
        while not (match := session.match):
            if session.failure:
                raise session.failure
            if session.lobby.rules:
                session.lobby.pick(_ship(arguments.ship, session.lobby.rules, session.player), ready=True)
            next(frames)
        session.source = cpu_source(arguments.cpu, session.player, match.state.setup.seed)
        match.runner.attach(*([trace] if trace else []))
        try:
            _run(match, frames)
        finally:
            match.recorder.save()
        deadline = time.perf_counter() + LINGER_SECONDS
        while not (session.failure or session.settled) and time.perf_counter() < deadline:
            next(frames)
    if match.failure:
        kept = [f"The replay so far is {match.recorder.path}"] if match.recorder.path else []
        kept += [f"The report is {match.report}"] if match.report else []
        raise NetError(match.failure.reason, ". ".join(filter(None, [match.failure.detail, *kept])))
    _print_result(session, match, as_json=arguments.json)
    return 0


def _frames(session: Session) -> Iterator[float]:
    """Updates the session, and gives the seconds since the last time."""
    before = time.perf_counter()
    while True:
        now = time.perf_counter()
        session.update(now)
        yield now - before
        before = now
        time.sleep(POLL_SECONDS)


def _run(match: OnlineMatch, frames: Iterator[float]) -> None:
    timestep = FixedTimestep()
    while not match.finished:
        for _ in range(timestep.advance(next(frames), match.speed)):
            match.advance()


def _print_result(session: Session, match: OnlineMatch, *, as_json: bool) -> None:
    replay, path = match.recorder.replay(), match.recorder.path
    result = {
        "winner": replay.winner,
        "steps": replay.length,
        "checksum": match.state.checksum(),
        "longest_rollback": match.longest_rollback,
        "stalled_ticks": match.stalled_ticks,
        "ping_ms": session.ping_ms,
        "replay": str(path) if path else None,
        "route": "relay" if session.relayed else "direct",
    }
    if not path:
        _say(f"navicelle: the replay could not be saved in {user_folder()}")
    lines = [replay.summary(), *(f"{key}: {value}" for key, value in result.items())]
    print(json.dumps(result) if as_json else "\n".join(lines))


def _ship(name: str | None, rules: Rules, player: int) -> str:
    if name is None:
        return look_up(Choices().ships[player], rules.ships) or next(iter(rules.ships))
    return choose_ship("", "--ship", name, rules)


def _settings() -> Online:
    """A damaged file is an error here: the defaults would contact servers that it may have replaced."""
    path = user_folder() / "settings.toml"
    with suppress(OSError):  # The reader explains a folder that cannot be opened.
        if not path.exists():
            return Online()
    return read_stored(path, Settings).online


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)

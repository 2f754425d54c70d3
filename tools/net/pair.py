"""A host and a guest on a simulated line. Each runs the game's own code, in frames on a clock of its own."""

import contextlib
from collections.abc import Callable
from random import Random
from unittest import mock

from game.duel.buttons import ALL, Buttons
from game.duel.match import new_match
from game.duel.rules import Rules
from game.duel.state import State
from game.files.replays.recorder import Recorder
from game.files.replays.replay import Replay
from game.modes.runner import MatchRunner, Source
from game.modes.sources import script_source
from game.modes.timestep import FixedTimestep
from game.net.connection import GUEST, HOST, Connection
from game.net.handshake import Acceptor, Caller
from game.net.session import Session
from tools.net.line import ADDRESSES, Conditions, Line


def masher(seed: int, changes: float = 0.15) -> Source:
    """Holds random buttons, and changes them on this share of the ticks."""
    random, held = Random(seed), [0]

    def buttons(state: State, step: int) -> Buttons:
        if random.random() < changes:
            held[0] = random.randint(0, ALL)
        return held[0]

    return buttons


class Side:
    def __init__(self, line: Line, player: int, seed: int) -> None:
        self.end, self.source = line.ends[player], masher(2 * seed + player)
        self.clock_rate, self.frame_rate = 1.0, 60.0
        self.next_frame = Random(2 * seed + player).random() / 60
        self.connection: Connection | None = None
        self.session: Session | None = None
        self._greeter = Acceptor(self.end, "Host") if player == HOST else Caller(self.end, ADDRESSES[HOST])
        self._timestep, self._clock = FixedTimestep(), 0.0

    def frame(self) -> None:
        now = self.next_frame * self.clock_rate
        dt, self._clock = now - self._clock, now
        self.next_frame += 1 / self.frame_rate / self.clock_rate
        if not self.session:
            self._connect(now)
        if self.session:
            self.session.update(now)
            if (match := self.session.match) and not match.finished:
                for _ in range(self._timestep.advance(dt, match.speed)):
                    match.advance()

    def _connect(self, now: float) -> None:
        if isinstance(self._greeter, Caller):
            self.connection = self._greeter.poll(now)
        else:
            self._greeter.receive()
            self.connection = self._greeter.connection
        if self.connection:
            self.session = Session(
                self.connection, ("Host", "Guest")[self.connection.player], None, self.source
            )


class Pair:
    def __init__(self, conditions: Conditions, seed: int = 0) -> None:
        self.line = Line(conditions, seed)
        self.sides = Side(self.line, HOST, seed), Side(self.line, GUEST, seed)

    @property
    def sessions(self) -> list[Session]:
        return [side.session for side in self.sides if side.session]

    def frame(self) -> None:
        """Run the next frame of either side."""
        side = min(self.sides, key=lambda side: side.next_frame)
        self.line.now = side.next_frame
        side.frame()

    def wait(self, seconds: float) -> None:
        end = self.line.now + seconds
        while self.line.now < end:
            self.frame()

    def until(self, condition: Callable[[], object], seconds: float = 900) -> None:
        end = self.line.now + seconds
        while not condition():
            if self.line.now > end:
                raise TimeoutError(f"still waiting, with {[each.failure for each in self.sessions]}")
            self.frame()

    def connect(self, rules: Rules) -> None:
        """Until the guest has the rules."""
        self.until(lambda: len(self.sessions) == 2, 30)
        self.sessions[HOST].lobby.set_rules(rules, "random")
        self.until(lambda: self.sessions[GUEST].lobby.rules == rules, 30)

    def start(self, ships: tuple[str | None, str | None]) -> None:
        """Until both sides have a new match."""
        before = [session.match for session in self.sessions]
        for session, ship in zip(self.sessions, ships, strict=True):
            session.lobby.pick(ship, ready=True)
        self.until(lambda: all(session.match not in before for session in self.sessions), 30)

    def finish(self) -> None:
        self.until(lambda: all(session.match and session.match.finished for session in self.sessions))


def played_offline(replay: Replay) -> Replay:
    """The same set-up and buttons, played with no prediction."""
    runner = MatchRunner(new_match(replay.setup), [script_source(each) for each in replay.buttons])
    recorder = Recorder(
        runner.state, replay.stage, replay.pilots, journal=False, played_at=replay.played_at, mode=replay.mode
    )
    runner.attach(recorder)
    while runner.state.phase != "over":
        runner.advance()
    return recorder.replay()


def seeded_secrets(seed: int) -> contextlib.AbstractContextManager[object]:
    """Meanwhile the keys and the match's own seed follow from `seed`, so that a run repeats exactly."""
    return mock.patch("secrets.token_bytes", Random(seed).randbytes)

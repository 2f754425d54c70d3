"""Records a match as it is played."""

import time
from pathlib import Path

from msgspec.structs import replace

from game.duel.buttons import ALL
from game.duel.listener import Listener, Tick
from game.duel.state import State
from game.files.replays import library
from game.files.replays.fingerprint import fingerprint
from game.files.replays.journal import Chunk, Journal
from game.files.replays.replay import CHECKSUM_STEPS, LATEST_TIME, Replay, Result, step_limit, stored_setup
from game.files.replays.search_limit import SearchBudget

JOURNAL_STEPS = 30


class Recorder(Listener):
    """Records a match from `state`. With `journal`, the match so far survives a crash.

    If `state` is not a new match, `prefix` is the replay and the number of its steps that led to it.
    `played_at` replaces the present time, and `label` the ships in the file's name.
    Recording stops before the replay would pass a limit of the reader.
    """

    def __init__(
        self,
        state: State,
        stage: str,
        pilots: tuple[str, str],
        *,
        journal: bool,
        prefix: tuple[Replay, int] | None = None,
        played_at: int | None = None,
        label: str = "",
        mode: str = "",
    ) -> None:
        setup = stored_setup(state.setup)
        now = max(0, min(played_at or int(time.time()), LATEST_TIME))
        self._blank = Replay(
            setup=setup,
            stage=stage,
            pilots=pilots,
            played_at=now,
            result=Result(),
            mode=mode,
            buttons=(b"", b""),
            fingerprints=b"",
            checksums=(),
        )
        earlier, steps = prefix or (self._blank, 0)
        if stored_setup(earlier.setup) != setup or not 0 <= steps <= earlier.length:
            raise ValueError("the prefix is not a part of a match with this set-up")
        self._first, self._second = (bytearray(buttons[:steps]) for buttons in earlier.buttons)
        self._fingerprints = bytearray(earlier.fingerprints[:steps])
        self._checksums = list(earlier.checksums[: steps // CHECKSUM_STEPS])
        self._written = steps
        self._limit = step_limit(setup.rules)
        self._budgets = SearchBudget(setup.rules), SearchBudget(setup.rules)
        self._spend(earlier.buttons[0][:steps], earlier.buttons[1][:steps])
        self._over = False
        self.stopped_at: int | None = None
        """The replay's length, if the match went on past a limit."""
        self._result, self._rounds = Result.of(state), len(state.results)
        self._fought = False
        self._name = library.new_name(self._blank, label)
        self.path: Path | None = None
        self._journal = Journal(self._name, self.replay()) if journal else None

    def on_confirmed(self, tick: Tick) -> None:
        (first, second), state, steps = tick.buttons, tick.state, len(self._fingerprints) + 1
        if self._over or self.stopped_at is not None:
            return
        if steps > self._limit or not self._spend(bytes([first]), bytes([second])):
            self.stopped_at = steps - 1
            self.flush()
            return
        self._first.append(first & ALL)
        self._second.append(second & ALL)
        self._fingerprints.append(fingerprint(state))
        self._fought = state.tick > 0
        if steps % CHECKSUM_STEPS == 0:
            self._checksums.append(state.checksum())
        if len(state.results) != self._rounds:
            self._rounds, self._result = len(state.results), Result.of(state)
        self._over = state.phase == "over"
        if steps % JOURNAL_STEPS == 0 or self._over:
            self.flush()

    def set_verdict(self, title: str, medal: int) -> None:
        """For a trial, before `save`."""
        self._blank = replace(self._blank, title=title, medal=medal)

    def flush(self) -> None:
        """Write the latest steps to the journal. This happens twice a second; call it when play pauses."""
        start, self._written = self._written, len(self._fingerprints)
        if self._journal and start < self._written:
            buttons = bytes(self._first[start:]), bytes(self._second[start:])
            checks = bytes(self._fingerprints[start:]), tuple(self._checksums[start // CHECKSUM_STEPS :])
            self._journal.append(Chunk(buttons, *checks, self._result, self._fought))

    def save(self) -> bool:
        """Put the match in the library, once, if any of it was fought. False if the write fails.

        After a failure the journal stays, for `recover` to try again.
        """
        self.flush()
        if self._fought and not self.path:
            self.path = library.store(self._name, self.replay())
        if self._journal:
            self._journal.close(discard=bool(self.path) or not self._fought)
            self._journal = None
        return bool(self.path) or not self._fought

    def replay(self) -> Replay:
        return replace(
            self._blank,
            result=self._result,
            buttons=(bytes(self._first), bytes(self._second)),
            fingerprints=bytes(self._fingerprints),
            checksums=tuple(self._checksums),
        )

    def _spend(self, first: bytes, second: bytes) -> bool:
        return self._budgets[0].spend(first) and self._budgets[1].spend(second)

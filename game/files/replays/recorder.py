"""Records a match as it is played."""

import time
from pathlib import Path

from msgspec.structs import replace

from game.duel.buttons import ALL, Buttons
from game.duel.rules import Setup
from game.duel.state import State
from game.files.replays import library
from game.files.replays.fingerprint import fingerprint
from game.files.replays.journal import Journal, Page
from game.files.replays.playback import Playback
from game.files.replays.replay import CHECKSUM_STEPS, LATEST_TIME, Replay, Result, step_limit

JOURNAL_STEPS = 30


class Recorder:
    """Call `record` after every step, and `seal` when the match ends or is left.

    With `journal`, the match so far survives a crash. `prefix` is a replay and how many of its steps come
    before the first one recorded here, for taking over; `setup` must then be that replay's.
    """

    def __init__(
        self,
        setup: Setup,
        stage: str,
        pilots: tuple[str, str],
        *,
        journal: bool,
        prefix: tuple[Replay, int] | None = None,
    ) -> None:
        ships = {ship: setup.rules.ships[ship] for ship in setup.ships}
        setup = replace(setup, rules=replace(setup.rules, ships=ships))
        now = max(0, min(int(time.time()), LATEST_TIME))
        self._blank = Replay(setup, stage, pilots, now, Result(), (b"", b""), b"", ())
        earlier, steps = prefix or (self._blank, 0)
        if earlier.setup != setup or not 0 <= steps <= earlier.length:
            raise ValueError("the prefix is not a part of a match with this set-up")
        self._first, self._second = (bytearray(buttons[:steps]) for buttons in earlier.buttons)
        self._fingerprints = bytearray(earlier.fingerprints[:steps])
        self._checksums = list(earlier.checksums[: steps // CHECKSUM_STEPS])
        self._prefix = self._written = steps
        self._limit = step_limit(setup.rules)
        self._result = Result()
        self._rounds = 0
        self._fought = False
        self._name = library.new_name(self._blank)
        self._sealed: Path | None = None
        self._journal = Journal(self._name, self._so_far()) if journal else None

    def record(self, first: Buttons, second: Buttons, state: State) -> None:
        """Add a step: its buttons, and the state that it left. Steps after the match's end are left out."""
        steps = len(self._fingerprints) + 1
        if steps > self._limit:
            return
        self._first.append(first & ALL)
        self._second.append(second & ALL)
        self._fingerprints.append(fingerprint(state))
        self._fought = state.tick > 0
        if steps % CHECKSUM_STEPS == 0:
            self._checksums.append(state.checksum())
        if len(state.results) != self._rounds:
            self._rounds, self._result = len(state.results), Result.of(state)
        if state.phase == "over":
            self._limit = steps
        if steps % JOURNAL_STEPS == 0 or steps == self._limit:
            self.flush()

    def flush(self) -> None:
        """Bring the journal up to date. `record` does so twice a second; call it when play pauses."""
        start, self._written = self._written, len(self._fingerprints)
        if self._journal and start < self._written:
            self._journal.append(
                Page(
                    (bytes(self._first[start:]), bytes(self._second[start:])),
                    bytes(self._fingerprints[start:]),
                    tuple(self._checksums[start // CHECKSUM_STEPS :]),
                    self._result,
                    self._fought,
                )
            )

    def replay(self) -> Replay:
        """The match so far."""
        replay = self._so_far()
        if replay.length == self._prefix:  # No state has been seen here, so only playing tells the score.
            playback = Playback(replay)
            playback.seek(replay.length)
            return replace(replay, result=Result.of(playback.state))
        return replay

    def seal(self) -> Path | None:
        """Put the match in the library. None if no tick was fought, or if the disk refuses.

        After a refusal the journal stays, for `recover` to try again. Sealing twice stores one replay.
        """
        self.flush()
        if self._fought and not self._sealed:
            self._sealed = library.store(self._name, self.replay())
        if self._journal:
            self._journal.close(remove=bool(self._sealed) or not self._fought)
            self._journal = None
        return self._sealed

    def _so_far(self) -> Replay:
        return replace(
            self._blank,
            result=self._result,
            buttons=(bytes(self._first), bytes(self._second)),
            fingerprints=bytes(self._fingerprints),
            checksums=tuple(self._checksums),
        )

"""A match against a remote player, whose buttons are predicted until they arrive."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import get_args

from game.duel.listener import MAX_ROLLBACK, Tick
from game.duel.match import is_decided, new_match
from game.modes.match import RecordedMatch
from game.modes.runner import MatchRunner, Source
from game.modes.sources import idle_source
from game.net.desync import DesyncDetector
from game.net.errors import NetError, bad_data
from game.net.input_queue import InputQueue
from game.net.lobby import Agreement
from game.net.messages import StopReason
from game.net.packets import Inputs
from game.net.time_sync import TimeSync
from game.net.tuning import TUNING

LOADING_FRAMES = 3
"""A match's first frames can take seconds to draw, so a side sends no input until they are over."""


class OnlineMatch(RecordedMatch):
    """`source` gives this side's buttons, which act `delay` ticks later. `send` is called after each."""

    def __init__(
        self, agreement: Agreement, number: int, player: int, source: Source, send: Callable[[], None]
    ) -> None:
        self._queue = queue = InputQueue()
        sources: list[Source] = [lambda _, step: queue.remote_at(step)]
        sources.insert(player, lambda _, step: queue.local[step])
        runner = MatchRunner(new_match(agreement.setup), sources)
        # The ships' ids are the host's text, so the replay's file is not named after them.
        super().__init__(
            runner,
            agreement.pilots,
            agreement.stage,
            played_at=agreement.played_at,
            label="online",
            mode="online",
        )
        self.agreement, self.number, self.player = agreement, number, player
        self.delay = 0
        self.silence = 0.0
        """Seconds since the other side last added anything to the match."""
        self.stalled = False
        self.stalled_ticks = self.longest_rollback = self.rolled_back_ticks = 0
        self.stopped = False
        self.failure: NetError | None = None
        """Why it stopped, unless this side forfeited."""
        self.stop_to_send: StopReason | None = None
        self.report: Path | None = None
        self._source, self._send = source, send
        self._sync, self._detector = TimeSync(), DesyncDetector()
        self.decided = False
        """Whether the deciding round's end is confirmed."""
        self._over = False
        """Whether the last tick is confirmed."""
        self._alone = False
        """Whether the other side left after `decided`. No button counts by then, so this side plays on."""
        self._finished_there = False
        self._frames = 0
        self._progress: tuple[int, int, int] | None = None
        self._progress_at = 0.0

    @property
    def started(self) -> bool:
        """Whether both sides have loaded the match, and each has heard from the other."""
        return bool(self._queue.remote and self._queue.acknowledged)

    @property
    def verified(self) -> bool:
        """Whether both sides have confirmed the last tick, with the same digest."""
        return self._over and self._detector.agreed_step == self._detector.step

    @property
    def finished(self) -> bool:
        return self.stopped or self.verified or (self._over and self._alone)

    @property
    def awaits_inputs(self) -> bool:
        return not (self.finished or self._alone)

    @property
    def delivered(self) -> bool:
        """Whether it has finished on both sides, so that neither needs anything more of the other."""
        return self.finished and self._finished_there and not self.stop_to_send

    @property
    def interrupted(self) -> bool:
        return self.awaits_inputs and self.started and self.silence >= TUNING.silence.warn_seconds

    @property
    def speed(self) -> float:
        return self._sync.speed(counting_down=self.state.phase == "countdown")

    def advance(self) -> None:
        """Play a tick; or stall, if as many are unconfirmed as can be rolled back."""
        runner, queue = self.runner, self._queue
        if self.stopped or self._frames < LOADING_FRAMES or self.state.phase == "over":
            return
        if self._alone:
            runner.advance()
            return
        self.stalled = len(runner.unconfirmed) >= MAX_ROLLBACK
        self.stalled_ticks += self.stalled
        if not self.stalled and len(queue.local) < (needed := runner.step + 1 + self.delay):
            queue.extend_local(needed, self._source(self.state, runner.step))
        self._send()
        if self.started:
            self._sync.record(runner.step + 1 - len(queue.remote))
            if not self.stalled:
                runner.predict()
                self._confirm()

    def inputs(self) -> Inputs:
        queue, detector = self._queue, self._detector
        return Inputs(
            match=self.number,
            first=queue.acknowledged,
            buttons=queue.unacknowledged(),
            received=len(queue.remote),
            lead=self._sync.lead,
            confirmed=detector.step,
            digest=detector.digest,
            finished=self.finished,
        )

    def receive(self, arrived: Sequence[Inputs], now: float) -> None:
        """Take a frame's packets, and roll back once for them all. Call it in every frame."""
        self._frames += 1
        self._finished_there |= any(inputs.finished for inputs in arrived)
        if not self.awaits_inputs:
            return
        queue, runner = self._queue, self.runner
        for inputs in arrived:
            queue.receive(inputs)
            if inputs.confirmed > inputs.received:
                raise bad_data("it confirmed a tick without the inputs for it")
            self._detector.add_remote(inputs.confirmed, inputs.digest)
            self._sync.remote_lead = inputs.lead
        if arrived:
            buttons = {tick.step: queue.remote_at(tick.step - 1) for tick in runner.unconfirmed}
            ticks = runner.correct(1 - self.player, buttons)
            self.rolled_back_ticks += ticks
            self.longest_rollback = max(self.longest_rollback, ticks)
            self._confirm()
        progress = len(queue.remote), queue.acknowledged, self._detector.agreed_step
        if progress != self._progress:
            self._progress, self._progress_at = progress, now
        self.silence = now - self._progress_at

    def on_confirmed(self, tick: Tick) -> None:
        if not self._over:  # A rollback can end the match before the latest tick.
            self._detector.add_local(tick.state)
            self.decided = is_decided(tick.state)
            self._over = tick.state.phase == "over"

    def forfeit(self) -> None:
        """Give the match up, unless it is decided."""
        if self.awaits_inputs and not self.decided:
            self.stopped, self.stop_to_send = True, "forfeit"

    def stop(self, failure: NetError) -> None:
        """End the match at its last confirmed tick, unless that has given it a result that still counts."""
        if not self.awaits_inputs:
            return
        if self.decided and self._result_stands(failure):
            self._alone, self.stalled = True, False
            self.runner.sources = [idle_source] * 2
            self.runner.confirm(self.runner.step)
            return
        self.stopped, self.failure = True, failure
        if failure.reason == "desync":
            self.report = self._detector.save_report(self.player, self.recorder.replay())

    def _result_stands(self, failure: NetError) -> bool:
        """The sender of a `Stop` may not have the result, so both sides score the stop in its place."""
        if failure.reason == "forfeit":
            return self.state.leader == self.player
        return failure.reason not in get_args(StopReason)

    def _confirm(self) -> None:
        self.runner.confirm(len(self._queue.remote))
        self._detector.compare(over=self._over)
        differs = self._detector.differing_step is not None
        # A replay's limits also bound a tick's cost, which is no risk once the match is decided.
        if differs or (self.recorder.stopped_at is not None and not self.decided):
            self.stop_to_send = "desync" if differs else "limit"
            self.stop(NetError(self.stop_to_send))

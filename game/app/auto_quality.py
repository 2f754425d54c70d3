"""Chooses a preset and a resolution from the times of frames. It needs no engine."""

import math

from game.config import load_config
from game.duel.rules import Table
from game.files.settings import MAX_FRAME_MS, AutoQualityState, QualityName


class Step(Table, frozen=True):
    preset: QualityName
    rows: int | None = None


class AutoQualityConfig(Table, frozen=True):
    """`config/auto_quality.toml`."""

    steps: tuple[Step, ...]
    gpu_start: Step
    software_start: Step
    software_max_scale: float
    min_seconds: float
    percentile: int
    slow_ms: float
    menu_slow_ms: float
    fast_ms: float
    least_gain: float
    tolerance: float
    wait_rounds: int
    backoff: int
    max_wait_rounds: int


class FrameTimes:
    def __init__(self, config: AutoQualityConfig) -> None:
        self._config = config
        self._times: list[float] = []
        self._total = 0.0

    def add(self, seconds: float) -> None:
        self._times.append(seconds)
        self._total += seconds

    def clear(self) -> None:
        self._times, self._total = [], 0.0

    def take_ms(self) -> float | None:
        """Their percentile, after which they are forgotten. None while they are too few to judge by."""
        if self._total < self._config.min_seconds:
            return None
        times = sorted(self._times)
        self.clear()
        return 1000 * times[(len(times) - 1) * self._config.percentile // 100]


class AutoQuality:
    """Add frames to `fight` and `menu`, and call `review` whenever the picture may change.

    What it learns is kept in `state`, and is dropped if that was learnt with another `renderer`.
    """

    def __init__(self, state: AutoQualityState, renderer: str, *, software: bool, vsync: bool) -> None:
        self._config = config = load_config("auto_quality", AutoQualityConfig)
        self._start = config.software_start if software else config.gpu_start
        self._state, self._renderer, self._software, self._vsync = state, renderer, software, vsync
        self.fight, self.menu = FrameTimes(config), FrameTimes(config)
        self._window_rows = 0
        self._measured_ms: dict[Step, float] = {}
        """The latest round at each step, at the window's present size."""
        if state.renderer != renderer or self._stored_step() is None:
            self.reset()

    @property
    def step(self) -> Step:
        """What to draw with in the present window."""
        return self._fitted(self._stored_step() or self._start)

    def reset(self) -> None:
        state = self._state
        state.renderer, state.wait_rounds = self._renderer, self._config.wait_rounds
        state.stepped_up, state.accepted_ms = False, 0
        self._measured_ms.clear()
        self._go_to(self._start)

    def resize(self, window_rows: int) -> None:
        if window_rows != self._window_rows:
            self._window_rows = window_rows
            self._measured_ms.clear()
            self.fight.clear()
            self.menu.clear()

    def review(self) -> bool:
        """Judge the frames so far, if there are enough. True if the step has changed."""
        before, config = self.step, self._config
        if (ms := self.fight.take_ms()) is not None:
            self._review_round(ms)
        elif (ms := self.menu.take_ms()) is not None:
            limit = max(config.menu_slow_ms, self._state.accepted_ms)
            if ms > limit:
                self._step_down(ms / config.slow_ms)
        return self.step != before

    def _review_round(self, ms: float) -> None:
        config, state = self._config, self._state
        steps, index = self._ladder()
        self._measured_ms[steps[index]] = ms
        if ms <= config.slow_ms:
            state.accepted_ms, wait = 0, max(state.wait_rounds, config.wait_rounds)
            promising = index > 0 and self._is_worth_trying(steps[index - 1], ms)
            state.good_rounds = state.good_rounds + 1 if promising else 0
            if state.good_rounds >= wait:
                self._go_to(steps[index - 1])
                state.stepped_up = True
            return
        state.good_rounds = 0
        if ms <= state.accepted_ms:
            return
        if index < len(steps) - 1:
            self._step_down(ms / config.slow_ms)
            return
        # No step is fast enough. If the monitor or the CPU is the limit, a lower step gains nothing.
        same = ms * (1 + config.least_gain)
        best = next(step for step in steps if self._measured_ms.get(step, math.inf) <= same)
        if best != steps[index]:
            self._go_to(best)
            state.accepted_ms = min(math.ceil(ms * (1 + config.tolerance)), MAX_FRAME_MS)

    def _is_worth_trying(self, better: Step, ms: float) -> bool:
        """With vsync, spare time cannot be measured, so any smooth round counts.

        On software GL that applies only to steps that are no better than its starting one.
        """
        steps = self._config.steps
        plausible = not self._software or steps.index(better) >= steps.index(self._start)
        return ms <= self._config.fast_ms or (self._vsync and plausible)

    def _step_down(self, slowness: float) -> None:
        config, state = self._config, self._state
        steps, index = self._ladder()
        if state.stepped_up:
            state.wait_rounds = min(state.wait_rounds * config.backoff, config.max_wait_rounds)
        state.stepped_up = False
        if index < len(steps) - 1:
            self._go_to(steps[min(index + math.ceil(math.log2(slowness)), len(steps) - 1)])

    def _go_to(self, step: Step) -> None:
        state = self._state
        state.preset, state.rows, state.good_rounds = step.preset, step.rows, 0
        self.fight.clear()
        self.menu.clear()

    def _ladder(self) -> tuple[list[Step], int]:
        """The steps that differ in this window, and the present one's place among them."""
        steps = {self._fitted(step): step for step in self._config.steps}
        return list(steps.values()), list(steps).index(self.step)

    def _fitted(self, step: Step) -> Step:
        """The step as it is drawn in this window: without `rows` if it has the window's resolution."""
        share = self._config.software_max_scale if self._software and step.preset == "low" else 1
        is_scaled = step.rows and step.rows < self._window_rows and step.rows <= share * self._window_rows
        return step if is_scaled else Step(step.preset)

    def _stored_step(self) -> Step | None:
        stored = self._state.preset, self._state.rows
        return next((step for step in self._config.steps if (step.preset, step.rows) == stored), None)

"""Training: an endless round against a dummy."""

from game.duel.arena import TICK_RATE
from game.duel.buttons import DOWN, FIRE, IDLE, UP, Buttons, mirrored
from game.duel.match import new_match
from game.duel.rules import Setup, single_round
from game.duel.state import State
from game.files.settings import Settings
from game.language import N_
from game.modes.mode import Mode
from game.modes.practice.overrides import Overrides
from game.modes.runner import MatchRunner, Source
from game.modes.setup import new_seed, with_threshold
from game.modes.sources import cpu_source

BEHAVIOURS = {"stand": N_("Stands"), "move": N_("Moves"), "fire": N_("Fires"), "repeat": N_("Repeats")}
MAX_RECORDING_TICKS = 15 * TICK_RATE
SWEEP_TICKS = 50


class Training(Mode):
    def __init__(self, setup: Setup, settings: Settings, human: Source) -> None:
        self._setup, self._settings, self._human = setup, settings, human
        self.overrides = Overrides()
        self.swapped = self.recording = False
        self.held = IDLE
        """The person's buttons on the last tick. They fly the dummy while it is `recording`."""
        self._recorded: list[Buttons] = []
        """As if the dummy faced right, so that its motions work from either side."""
        self.set_behaviour("stand", setup.seed)
        state, sources = self._new_state(setup.seed), [self._player_buttons, self._dummy_buttons]
        super().__init__(MatchRunner(state, sources, override=self.overrides), ("human", "script"))

    def advance(self) -> None:
        super().advance()
        if self.recording and len(self._recorded) >= MAX_RECORDING_TICKS:
            self.set_recording(False)
        elif self.state.phase == "over":
            self.reset()

    def set_behaviour(self, behaviour: str, seed: int) -> None:
        """Restart the dummy with one of `BEHAVIOURS`, or a CPU level."""
        self.behaviour, self._dummy_ticks = behaviour, 0
        self._cpu = None if behaviour in BEHAVIOURS else cpu_source(behaviour, 1, seed)

    def set_recording(self, recording: bool) -> None:
        self.recording = recording
        if recording:
            self._recorded.clear()
        else:
            self.behaviour = "repeat"
        self.reset()

    def swap_sides(self) -> None:
        self.swapped = not self.swapped
        self.reset()

    def reset(self) -> None:
        seed = new_seed()
        self.set_behaviour(self.behaviour, seed)
        self.runner.restart(self._new_state(seed))

    def apply_settings(self) -> None:
        """Reset if the long-press threshold has changed."""
        if with_threshold(self._setup.rules, self._settings).motions != self.state.rules.motions:
            self.reset()

    def _new_state(self, seed: int) -> State:
        rules = with_threshold(self._setup.rules, self._settings)
        start = rules.arena.start[::-1] if self.swapped else None
        return new_match(Setup(single_round(rules, start), self._setup.ships, seed))

    def _player_buttons(self, state: State, step: int) -> Buttons:
        self.held = self._human(state, step)
        return IDLE if self.recording else self.held

    def _dummy_buttons(self, state: State, step: int) -> Buttons:
        if self.recording:
            if self.held or self._recorded:  # The recording starts with the first press.
                self._recorded.append(_for_facing(self.held, state))
            return self.held
        tick, self._dummy_ticks = self._dummy_ticks, self._dummy_ticks + 1
        if self._cpu:
            return self._cpu(state, step)
        if self.behaviour == "move":
            return DOWN if (tick + SWEEP_TICKS // 2) // SWEEP_TICKS % 2 else UP
        if self.behaviour == "repeat" and self._recorded:
            return _for_facing(self._recorded[tick % len(self._recorded)], state)
        return FIRE if self.behaviour == "fire" else IDLE


def _for_facing(buttons: Buttons, state: State) -> Buttons:
    return buttons if state.ships[1].facing > 0 else mirrored(buttons)

"""Training: an endless round against a dummy."""

from game.config import STEPS
from game.duel.arena import TICK_RATE
from game.duel.buttons import DOWN, FIRE, IDLE, UP, Buttons, mirrored
from game.duel.match import new_match
from game.duel.rules import Setup, single_round
from game.duel.state import State
from game.files.errors import BadFileError
from game.files.names import look_up
from game.files.scripts import format_script
from game.files.settings import Settings
from game.files.training_settings import DUMMIES, MAX_RECORDING_TICKS, parse_recording
from game.modes.mode import Mode
from game.modes.practice.overrides import Overrides
from game.modes.runner import MatchRunner, Source
from game.modes.setup import new_seed, with_threshold
from game.modes.sources import cpu_source

COUNT_FROM, BEAT_TICKS = 3, 2 * TICK_RATE // 3
"""The count-in before a recording: its first number, and how long each is shown."""
SWEEP_TICKS = 50
"""How long the moving dummy flies up, and then down."""


class Training(Mode):
    """Its switches and its recording are `settings.training`, which it changes in place."""

    def __init__(self, setup: Setup, settings: Settings, human: Source) -> None:
        self._setup, self._settings, self._human = setup, settings, human
        self.switches = settings.training
        self.held = IDLE
        """The person's buttons on the last tick. They fly the dummy while it is `recording`."""
        self.take: bytearray | None = None
        """The recording in progress, as if the dummy faced right, so that it works from either side."""
        self._count_in_ticks = 0
        try:
            self.recorded = parse_recording(self.switches.recording)
        except BadFileError:  # The launch has reported it.
            self.recorded = b""
        self._overrides = Overrides()
        self.set_dummy(look_up(self.switches.dummy, DUMMIES) or DUMMIES[0])
        state, sources = self._new_state(setup.seed), [self._player_buttons, self._dummy_buttons]
        super().__init__(MatchRunner(state, sources, override=self._overrides), ("human", "script"))
        self.apply_settings()

    @property
    def recording(self) -> bool:
        """It is true during the count-in too."""
        return self.take is not None

    @property
    def count(self) -> int:
        """The count-in's number: 3, 2, 1, and otherwise 0."""
        return -(-self._count_in_ticks // BEAT_TICKS)

    def advance(self) -> None:
        super().advance()
        self._count_in_ticks = max(0, self._count_in_ticks - 1)
        if self.take is not None and (len(self.take) >= MAX_RECORDING_TICKS or self.state.phase != "fight"):
            self.stop_recording()
        elif self.state.phase == "over":
            self.reset()

    def set_dummy(self, dummy: str) -> None:
        """Restart the dummy as one of `DUMMIES`."""
        self.switches.dummy, self._dummy_ticks = dummy, 0
        self._cpu = cpu_source(dummy, 1, new_seed()) if dummy in STEPS else None

    def start_recording(self) -> None:
        self.take, self._count_in_ticks = bytearray(), COUNT_FROM * BEAT_TICKS
        self.reset()

    def stop_recording(self) -> bool:
        """False if nothing was pressed, as in the count-in: the earlier recording and dummy then stay."""
        take, self.take, self._count_in_ticks = bytes(self.take or b""), None, 0
        if any(take):
            self.recorded = take
            self.switches.recording, self.switches.dummy = format_script(take), "repeat"
        self.reset()
        return any(take)

    def swap_sides(self) -> None:
        self.switches.swapped_sides = not self.switches.swapped_sides
        self.reset()

    def reset(self) -> None:
        self.set_dummy(self.switches.dummy)
        self.runner.restart(self._new_state(new_seed()))

    def apply_settings(self) -> None:
        """Follow the switches, and reset if the long-press threshold has changed."""
        switches, overrides = self.switches, self._overrides
        overrides.endless_hp, overrides.endless_ep = switches.endless_hp, switches.endless_ep
        overrides.no_cooldowns = switches.no_cooldowns
        if with_threshold(self._setup.rules, self._settings).motions != self.state.rules.motions:
            self.reset()

    def _new_state(self, seed: int) -> State:
        rules = with_threshold(self._setup.rules, self._settings)
        start = rules.arena.start[::-1] if self.switches.swapped_sides else None
        return new_match(Setup(single_round(rules, start), self._setup.ships, seed))

    def _player_buttons(self, state: State, step: int) -> Buttons:
        self.held = self._human(state, step)
        return IDLE if self.recording else self.held

    def _dummy_buttons(self, state: State, step: int) -> Buttons:
        if self.count:
            return IDLE
        if self.take is not None:
            self.take.append(_for_facing(self.held, state))
            return self.held
        dummy, tick = self.switches.dummy, self._dummy_ticks
        self._dummy_ticks += 1
        if self._cpu:
            return self._cpu(state, step)
        if dummy == "move":
            return DOWN if (tick + SWEEP_TICKS // 2) // SWEEP_TICKS % 2 else UP
        if dummy == "repeat" and self.recorded:
            return _for_facing(self.recorded[tick % len(self.recorded)], state)
        return FIRE if dummy == "fire" else IDLE


def _for_facing(buttons: Buttons, state: State) -> Buttons:
    return buttons if state.ships[1].facing > 0 else mirrored(buttons)

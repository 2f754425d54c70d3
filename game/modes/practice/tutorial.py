"""The tutorial: runs the lessons in order, and judges each attempt."""

import math
from collections.abc import Sequence

from msgspec.structs import replace

from game.config import load_config
from game.duel.arena import TICK_RATE
from game.duel.buttons import Buttons
from game.duel.events import ComboUsed, Event, Refused
from game.duel.listener import Tick
from game.duel.match import new_match
from game.duel.rules import Rules, Setup, single_round
from game.duel.state import State
from game.files.rulesets import load_rules
from game.files.scripts import parse_script
from game.files.settings import Settings
from game.language import tr
from game.modes.mode import Mode
from game.modes.practice.lessons import Attempt, Lesson, TutorialConfig
from game.modes.practice.motion_advice import MotionAdviser
from game.modes.practice.overrides import Overrides
from game.modes.runner import MatchRunner, Source
from game.modes.setup import new_seed, with_threshold
from game.modes.sources import script_source

RESULT_TICKS, ADVICE_TICKS = 2 * TICK_RATE, 3 * TICK_RATE
"""How long a pass is shown, and a failure."""
SHORT_TICKS, LONG_MARGIN = 7, 4
"""In a script, the most ticks of a short press, and those by which a long one passes the threshold."""
LEAD_IN_TICKS = 30
"""A demonstration waits this long first, unless it must be in time with the opponent's script."""


class Tutorial(Mode):
    def __init__(self, settings: Settings, human: Source) -> None:
        self._settings, self._human = settings, human
        self.config, self.number = load_config("tutorial", TutorialConfig), 0
        self._rulesets = {name: load_rules(name) for name in {each.rules for each in self.config.lessons}}
        state = new_match(Setup(self._lesson_rules(), self.config.ships))
        super().__init__(
            MatchRunner(state, (self._player_buttons, self._opponent_buttons)), ("human", "script")
        )
        self.begin()

    @property
    def finished(self) -> bool:
        return self.number == len(self.config.lessons)

    @property
    def lesson(self) -> Lesson:
        return self.config.lessons[-1 if self.finished else self.number]

    def begin(self, *, demonstrate: bool = False, remark: str = "") -> None:
        lesson, runner = self.lesson, self.runner
        self._rules = self._lesson_rules()
        self.attempt = Attempt(lesson, new_match(Setup(self._rules, self.config.ships, self.config.seed)))
        self.demonstrating, self.remark, self.passed = demonstrate, remark, False
        self._opponent = script_source(self._script(lesson.opponent))
        self._adviser = MotionAdviser(self._rules.motions)
        self._result_ticks: int | None = None
        demonstration = bytes(0 if lesson.opponent else LEAD_IN_TICKS) + self._script(lesson.demonstration)
        self._demonstration = script_source(demonstration)
        runner.override = Overrides(endless_ep=lesson.goal != "empty", no_cooldowns=lesson.goal != "denial")
        runner.restart(self.attempt.state)

    def skip(self) -> None:
        self.number += 1
        if not self.finished:
            self.begin()

    def skip_all(self) -> None:
        self.number = len(self.config.lessons)

    def apply_settings(self) -> None:
        """Start again if the long-press threshold has changed."""
        if self._lesson_rules().motions != self._rules.motions:
            self.begin()

    def on_confirmed(self, tick: Tick) -> None:
        attempt, ship = self.attempt, tick.state.ships[0]
        attempt.events += tick.events
        rings = self.lesson.rings[attempt.rings :]
        if rings and math.dist(rings[0], (ship.x, ship.y)) <= self.config.ring_radius:
            attempt.rings += 1
        if self._result_ticks is None:
            self._judge(tick.events)

    def advance(self) -> None:
        super().advance()
        if self._result_ticks is None:
            return
        self._result_ticks -= 1
        # Wait for a combo to finish, but not for shots: held fire would keep the lesson from ending.
        ship, projectiles = self.state.ships[0], self.state.projectiles
        busy = ship.locked or ship.satellite or any(each.kind != "shots" for each in projectiles)
        if self._result_ticks > 0 or (busy and self._result_ticks > -2 * RESULT_TICKS):
            return
        if self.passed and not self.demonstrating:
            self.skip()
        else:
            self.begin(remark=tr("Your turn.") if self.demonstrating else "")

    def _lesson_rules(self) -> Rules:
        rules = with_threshold(self._rulesets[self.lesson.rules], self._settings)
        return single_round(
            replace(rules, arena=replace(rules.arena, top=self.config.top)), self.lesson.start
        )

    def _script(self, text: str) -> bytes:
        long = self._rules.motions.long_ticks
        return parse_script(text.format(long=long + LONG_MARGIN, short=min(SHORT_TICKS, long - 1)))

    def _player_buttons(self, state: State, step: int) -> Buttons:
        held = self._human(state, step)  # Read during a demonstration too, or the presses would queue up.
        if self.demonstrating:
            held = self._demonstration(state, step)
        self._adviser.record(held, state.ships[0].facing, step + 1)
        return held

    def _opponent_buttons(self, state: State, step: int) -> Buttons:
        return self._opponent(state, step)

    def _judge(self, events: Sequence[Event]) -> None:
        lesson, combos = self.lesson, self._rules.combos
        if self.attempt.failed:
            self.remark, self._result_ticks = tr(lesson.advice), ADVICE_TICKS
        elif self.attempt.passed:
            self.passed, self.remark, self._result_ticks = True, "", RESULT_TICKS
        elif lesson.combo:
            for event in [each for each in events if isinstance(each, Refused | ComboUsed)]:
                if event.player == 0 and event.combo != lesson.combo:
                    if advice := self._adviser.advise(combos[lesson.combo]):
                        self.remark = advice
                    elif event.combo:
                        name = tr(combos[event.combo].name)
                        self.remark = tr("Those presses also made {combo}, which came first.", combo=name)


def final_fight(config: TutorialConfig) -> Setup:
    """The match that follows the lessons."""
    return Setup(load_rules(), (config.ships[0], config.fight.opponent), new_seed())

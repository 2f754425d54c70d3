"""Runs the lessons one after another. It draws nothing."""

import math

from game.duel.arena import TICK_RATE
from game.duel.buttons import IDLE, SPECIAL, Buttons
from game.duel.coach import Coach
from game.duel.events import ComboUsed, Event, Refused
from game.duel.rules import Setup
from game.files.scripts import buttons_at, parse_script
from game.screens.practice.advice import advice
from game.screens.practice.lessons import LESSONS, RING_RADIUS, Attempt, Lesson
from game.screens.practice.room import Comforts, Room
from game.view.language import tr

VERDICT_TICKS = 2 * TICK_RATE
"""How long a pass or a failure is left on show."""
SHORT_TICKS, LONG_MARGIN = 7, 4
LEAD_IN_TICKS = 30
"""A demonstration waits this long first, unless it must keep time with the opponent."""


class Course:
    """`attempt` is replaced whenever a lesson is set up afresh."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.number = 0
        self.begin()

    @property
    def finished(self) -> bool:
        return self.number == len(LESSONS)

    @property
    def lesson(self) -> Lesson:
        return LESSONS[min(self.number, len(LESSONS) - 1)]

    def begin(self, *, demonstrate: bool = False, remark: str = "") -> None:
        lesson = self.lesson
        comforts = Comforts(endless_ep=lesson.endless_ep, no_cooldowns=not lesson.cooldowns)
        self._room = Room(self.setup, comforts, lesson.start)
        self.attempt = Attempt(self._room.state)
        self.demonstrating, self.remark = demonstrate, remark
        self.passed = False
        self.buttons: Buttons = IDLE
        """What flew the player's ship on the last tick."""
        self._demonstration = bytes(0 if lesson.opponent else LEAD_IN_TICKS) + self._script(
            lesson.demonstration
        )
        self._opponent = self._script(lesson.opponent)
        self._coach = Coach(self.setup.rules.motions)
        self._special_at = 0
        self._verdict_ticks: int | None = None

    def skip(self) -> None:
        self.number += 1
        if not self.finished:
            self.begin()

    def tick(self, held: Buttons) -> list[Event]:
        attempt = self.attempt
        state, tick = attempt.state, attempt.state.tick
        if self.demonstrating:
            held = buttons_at(self._demonstration, tick)
        if held & ~self.buttons & SPECIAL:
            self._special_at = tick + 1
        self.buttons = held
        self._coach.watch(held, state.ships[0].facing, tick + 1)
        events = self._room.step(held, self._opponent_buttons(tick))
        attempt.events += events
        rings, ship = self.lesson.rings[attempt.rings :], state.ships[0]
        if rings and math.dist(rings[0], (ship.x, ship.y)) <= RING_RADIUS:
            attempt.rings += 1
        if self._verdict_ticks is None:
            self._judge(events)
        return events

    def move_on(self) -> None:
        """Call after each tick is shown: once a verdict has had its time, the next attempt is set up."""
        if self._verdict_ticks is None:
            return
        self._verdict_ticks -= 1
        # A beam or a torpedo is worth seeing to its end, but held fire must not hold the course up.
        state = self.attempt.state
        showing = state.ships[0].beam or any(each.kind == "torpedo" for each in state.projectiles)
        if self._verdict_ticks > 0 or (showing and self._verdict_ticks > -2 * VERDICT_TICKS):
            return
        if self.passed and not self.demonstrating:
            self.skip()
        else:
            self.begin(remark=tr("Your turn.") if self.demonstrating else self.remark)

    def _script(self, text: str) -> bytes:
        long_ticks = self.setup.rules.motions.long_ticks
        return parse_script(
            text.format(long=long_ticks + LONG_MARGIN, short=min(SHORT_TICKS, long_ticks - 1))
        )

    def _opponent_buttons(self, tick: int) -> Buttons:
        if self.lesson.cooldowns and self.attempt.state.taken_by[self.lesson.combo or ""] == (0,):
            # The slot has gone, so there is no point in waiting: it tries at once, and is refused.
            self._opponent = self._opponent[:tick] + self._opponent[tick:].lstrip(bytes([IDLE]))
        return buttons_at(self._opponent, tick)

    def _judge(self, events: list[Event]) -> None:
        lesson = self.lesson
        if lesson.failed(self.attempt):
            self.remark, self._verdict_ticks = tr(lesson.advice), VERDICT_TICKS
        elif lesson.passed(self.attempt):
            self.passed, self.remark, self._verdict_ticks = True, "", VERDICT_TICKS
        elif lesson.combo:
            combos = self.setup.rules.combos
            for event in events:
                if (
                    isinstance(event, Refused | ComboUsed)
                    and event.player == 0
                    and event.combo != lesson.combo
                ):
                    fault = self._coach.judge(combos[lesson.combo], self._special_at)
                    if fault:
                        self.remark = advice(fault, combos[lesson.combo])
                    elif event.combo:
                        self.remark = tr(
                            "Those presses also made {combo}, which came first.",
                            combo=tr(combos[event.combo].name),
                        )

"""A match in which player 2's buttons arrive late, and are guessed until then."""

import random

from game.duel.buttons import ALL
from game.duel.listener import MAX_ROLLBACK
from game.duel.match import new_match
from game.modes.match import RecordedMatch
from game.modes.runner import MatchRunner
from game.modes.sources import script_source

PILOTS = ("script", "script")


def straight_match(setup, buttons):
    runner = MatchRunner(new_match(setup), [script_source(each) for each in buttons])
    return RecordedMatch(runner, PILOTS, "moonfall", journal=False)


class LaggingMatch(RecordedMatch):
    """After each step, the real buttons arrive up to a random step. The guesses are random too."""

    def __init__(self, setup, buttons, seed):
        self._random, self._real = random.Random(seed), script_source(buttons[1])
        runner = MatchRunner(new_match(setup), [script_source(buttons[0]), self._guess])
        super().__init__(runner, PILOTS, "moonfall", journal=False)

    def advance(self):
        runner = self.runner
        if runner.state.phase != "over":
            runner.predict()
        waiting = [tick.step for tick in runner.unconfirmed]
        if len(waiting) == MAX_ROLLBACK or runner.state.phase == "over" or self._random.random() < 0.2:
            arrived = waiting[: self._random.randint(1, len(waiting))]
            runner.correct(1, {step: self._real(None, step - 1) for step in arrived})
            runner.confirm(arrived[-1])

    def _guess(self, state, step):
        return self._real(state, step) if self._random.random() < 0.5 else self._random.randint(0, ALL)

"""What the views are shown of a round's end, in matches that are rolled back at random."""

import pytest

from game.duel.events import RoundOver
from game.duel.listener import Listener
from game.duel.match import new_match
from game.duel.rules import Setup
from game.modes.mode import Mode
from game.modes.round_end_delay import RoundEndDelay
from game.modes.runner import MatchRunner
from game.modes.sources import cpu_source
from tests.support.duels import TickLog, only, tuned
from tests.support.rollback import PILOTS, LaggingMatch


class View(Listener):
    """Counts the states that it is shown with a round's result that the runner has not confirmed."""

    def __init__(self, runner):
        self._runner, self.early, self.round_ends, self.state = runner, 0, [], None

    def on_shown(self, tick):
        self._see([tick], tick.events)

    def on_rollback(self, rollback):
        self._see(rollback.ticks, rollback.added)

    def _see(self, ticks, events):
        predicted = only(RoundOver, [event for tick in self._runner.unconfirmed for event in tick.events])
        confirmed = len(self._runner.state.results) - len(predicted)
        self.early += sum(len(tick.state.results) > confirmed for tick in ticks)
        self.round_ends += only(RoundOver, events)
        self.state = ticks[-1].state


@pytest.mark.parametrize("aftermath", [1, 20])
def test_each_round_end_is_shown_once_and_only_when_it_is_confirmed(aftermath):
    rules = tuned(match={"countdown_ticks": 0, "aftermath_ticks": aftermath, "round_seconds": 8})
    undone = 0
    for seed in range(5):
        setup, log = Setup(rules, ("hellraiser", "black-fang-v2"), seed), TickLog()
        Mode(MatchRunner(new_match(setup), [cpu_source("expert", n, seed) for n in (0, 1)]), PILOTS).run(log)
        match = LaggingMatch(setup, [bytes(tick.buttons[n] for tick in log.confirmed) for n in (0, 1)], seed)
        direct, delayed, delay = View(match.runner), View(match.runner), RoundEndDelay(match.runner)
        match.runner.attach(direct)
        delay.attach(delayed)
        while not match.finished:
            match.advance()
            assert delayed.state == delay.state
        assert (delayed.early, tuple(delayed.round_ends), delayed.state) == (
            0,
            match.state.results,
            match.state,
        )
        assert direct.early
        undone += len(direct.round_ends) > len(match.state.results)
    assert undone

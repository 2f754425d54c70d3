"""The benchmark's fight is as busy as it claims. Its timings are not tested."""

from game.duel.events import Refused
from game.duel.match import step
from tools.benchmarks.ticks import busy_fight


def test_every_timed_tick_has_a_live_beam_and_many_projectiles():
    state, ticks = busy_fight()
    events = []
    for held in ticks:
        events += step(state, *held)
        assert state.ships[1].beam.live
        assert len(state.projectiles) >= 12
        assert {projectile.kind for projectile in state.projectiles} == {"shots", "torpedoes"}
    assert len(ticks) == 8
    assert Refused(0, "cooldown", "fan") in events

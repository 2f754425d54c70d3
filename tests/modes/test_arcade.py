"""The ladder, its score, and what is saved and recorded."""

import msgspec
import pytest
from msgspec.structs import replace

from game.config import BOSS_PILOT, LEVELS, STEPS
from game.duel.events import RoundOver
from game.duel.match import new_match
from game.duel.rules import LOOKS, Setup, single_round
from game.files.profile import Profile
from game.files.records import Record
from game.files.rulesets import load_rules
from game.files.run_store import RunStore
from game.files.saved_run import load_run
from game.files.scripts import parse_script
from game.modes.arcade import BOSS, ArcadeConfig, Ladder, new_run
from game.modes.mode import Mode
from game.modes.runner import MatchRunner
from game.modes.scoring import FightScore
from game.modes.sources import cpu_source, script_source

NORMAL = STEPS.index("normal") + 1
"""The multiplier of a fight at that level. The ladder of that name starts two steps lower."""
FIRST_WIN = 1000 * (NORMAL - 2)


def ladder_for(ship="roadster", difficulty="normal", ruleset="classic"):
    rules = load_rules(ruleset)
    rules = replace(rules, ships=rules.ships | {"wasp": rules.ships["roadster"]})
    return Ladder(new_run(ruleset, rules, ship, difficulty), rules, RunStore(Profile()))


def decide(ladder, winner):
    """A fight that earns only the bonus for a victory."""
    setup = ladder.start_fight()
    state = new_match(setup)
    state.results = (RoundOver(winner, "ko"),) * setup.rules.match.max_rounds
    ladder.end_fight(state)


def stored(ship="roadster"):
    return Profile().records.by_ladder("classic", ship)


@pytest.mark.parametrize("difficulty", LEVELS)
@pytest.mark.parametrize("ship", [*LOOKS, "wasp"])
def test_the_ladder_is_four_other_ships_that_only_get_harder_and_then_the_boss(ship, difficulty):
    *fighters, boss = ladder_for(ship, difficulty).opponents
    assert len({each.id for each in fighters} - {ship}) == len(fighters) == 4
    steps = [STEPS.index(each.pilot) for each in fighters]
    assert steps == sorted(steps) and STEPS.index(difficulty) in steps and steps[0] < steps[-1]
    assert (boss.id, boss.pilot, boss.spec.name) == (BOSS, BOSS_PILOT, "Ammiraglia")


def test_a_ladder_longer_than_a_saved_run_allows_is_refused():
    table = msgspec.to_builtins(ladder_for().config)
    table["difficulties"]["easy"] += (3,)
    with pytest.raises(msgspec.ValidationError, match="length <= 4"):
        msgspec.convert(table, ArcadeConfig)


def test_every_pairing_has_banter_of_its_own():
    lines = []
    for ship in [*LOOKS, "wasp"]:
        ladder = ladder_for(ship)
        for ladder.run.fights_won in range(5):
            lines += ladder.banter.taunt, ladder.banter.reply
    assert len(set(lines)) == len(lines) == 60


def test_a_continue_halves_the_score_and_never_eases_the_opponent():
    ladder = ladder_for()
    for winner in (0, 0, 1):
        decide(ladder, winner)
    score = FIRST_WIN + 1000 * (NORMAL - 1)
    assert (ladder.run.score, ladder.run.lost, ladder.opponent.step) == (score, True, "normal")
    for _ in range(3):
        ladder.use_continue()
    assert (ladder.run.score, ladder.run.lost, ladder.opponent.step) == (score // 8, False, "normal")


def test_the_record_is_the_final_score_and_not_the_peak_before_the_continues():
    ladder = ladder_for()
    for _ in range(4):
        decide(ladder, 0)
    peak = ladder.run.score
    decide(ladder, 1)
    ladder.use_continue()
    decide(ladder, None)
    assert stored() == {}
    ladder.end()
    assert stored() == {"normal": Record(peak // 2, 4, 0)}
    assert load_run() is None


@pytest.mark.parametrize(("continues", "bonus"), [(0, 4000 + 3000), (1, 4000)])
def test_beating_the_boss_records_a_clear_and_leaves_no_run(continues, bonus):
    ladder = ladder_for()
    ladder.run.fights_won, ladder.run.continues = 4, continues
    decide(ladder, 0)
    assert (ladder.cleared, stored(), load_run()) == (True, {"normal": Record(NORMAL * bonus, 5, 1)}, None)


def test_a_saved_run_is_recorded_once_a_new_one_starts_to_fight():
    decide(ladder_for(), 0)
    second = ladder_for()
    assert stored() == {}
    second.start_fight()
    assert stored() == {"normal": Record(FIRST_WIN, 1, 0)}
    assert (second.old_record, load_run().id) == (FIRST_WIN, second.run.id)


def test_a_kill_in_mid_fight_leaves_the_fight_lost():
    ladder = ladder_for()
    decide(ladder, 0)
    assert not load_run().lost
    ladder.start_fight()
    assert load_run() == replace(ladder.run, lost=True)


@pytest.mark.parametrize(
    ("winners", "damage", "lost"),
    [
        ((), (0, 0), False),
        ((), (1, 0), True),
        ((), (1, 9), False),
        ((1,), (0, 9), True),
        ((0,), (9, 0), False),
    ],
)
def test_leaving_a_fight_loses_it_only_for_a_player_who_is_behind(winners, damage, lost):
    ladder = ladder_for()
    decide(ladder, 0)
    setup = ladder.start_fight()
    state = new_match(setup)
    state.phase, state.results = "fight", tuple(RoundOver(winner, "ko") for winner in winners)
    for ship, points in zip(state.ships, damage, strict=True):
        ship.hp -= points
    ladder.fight_score.counts["rounds"] = 1
    ladder.end_fight(state)
    assert (load_run().lost, load_run().score, load_run().fights_won) == (lost, FIRST_WIN, 1)


@pytest.mark.parametrize("ship", LOOKS)
def test_every_ship_can_reach_the_boss(ship):
    """The top CPU level stands in for a good player. Classic's ships are the least even."""
    ladder = ladder_for(ship)
    for seed in range(12):
        setup = ladder.start_fight()
        state, levels = new_match(replace(setup, seed=seed)), ("expert", ladder.opponent.pilot)
        Mode(MatchRunner(state, [cpu_source(levels[n], n, seed) for n in (0, 1)]), levels).run(ladder)
        if ladder.opponent.id == BOSS:
            break
        if ladder.run.lost:
            ladder.use_continue()
    assert ladder.opponent.id == BOSS


def laser_fight():
    """Hellraiser's laser wins the only round."""
    ladder = ladder_for("hellraiser")
    state = new_match(Setup(single_round(ladder.rules), ("hellraiser", "roadster")))
    runner = MatchRunner(state, [script_source(parse_script("left:19 special:1")), script_source(b"")])
    runner.listeners.append(score := FightScore(ladder.config.score, multiplier=3))
    return runner, score


def test_a_round_scores_its_hp_its_seconds_and_taking_no_damage():
    runner, score = laser_fight()
    Mode(runner, ("human", "easy")).run()
    assert score.lines == [("rounds", 1, 500), ("hp", 100, 500), ("time", 58, 580), ("perfect", 1, 500)]
    assert score.total == 3 * 2080


def test_a_knock_out_scores_only_once_it_is_confirmed():
    runner, score = laser_fight()
    while not runner.state.results:
        runner.confirm(runner.step)
        runner.predict()
    assert score.total == 0
    runner.confirm(runner.step)
    assert score.total > 0

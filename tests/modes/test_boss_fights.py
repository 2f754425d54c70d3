"""Whole fights against the boss: who wins them, how it fits other rules, and what is kept of them."""

import io
import json
import random
from functools import cache, partial
from itertools import pairwise, product
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from game.config import BOSS_PILOT, LEVELS
from game.cpu.observation import observe
from game.duel.boss.events import GunFired, VolleyAnnounced
from game.duel.buttons import IDLE
from game.duel.events import ComboUsed
from game.duel.match import new_match, step
from game.duel.rules import BOSS, Setup, ShipSpec
from game.duel.weapons.beam import BeamFired
from game.files.errors import BadFileError
from game.files.replays.codec import decode, encode, read_replay
from game.files.rule_checks import check_boss, check_rules
from game.files.rulesets import read_ruleset
from game.files.trace import Trace
from game.modes.boss import boss_setup
from game.modes.match import RecordedMatch
from game.modes.playback import Playback, verify
from game.modes.runner import MatchRunner
from game.modes.sources import cpu_source
from game.modes.tally import Tallies, damage_keys
from tests.support.boss import RULESETS, SHIPS, boss_fight, stock, until
from tests.support.duels import TickLog, only, play, random_play, tuned
from tests.support.replays import STORED, sections_of, with_sections
from tests.support.rollback import LaggingMatch, straight_match
from tools.benchmarks import boss as boss_benchmark
from tools.benchmarks.boss import Fight

FILE = Path("sent.navreplay")
STORED_FIGHT = STORED / "boss.navreplay"
EVERY_FIGHT = pytest.mark.parametrize(("ruleset", "ship"), list(product(RULESETS, SHIPS)))


@EVERY_FIGHT
def test_the_cpu_wins_with_every_ship(ruleset, ship):
    cpu = partial(boss_benchmark.cpu, "expert")
    outcomes = (boss_benchmark.play(cpu, Fight(ruleset, ship, "normal", seed)) for seed in range(4))
    assert 20 < next(outcome for outcome in outcomes if outcome.won).seconds < 150


@EVERY_FIGHT
def test_holding_fire_without_flying_loses(ruleset, ship):
    assert not boss_benchmark.play(boss_benchmark.hold_fire, Fight(ruleset, ship, "normal", 0)).won


@EVERY_FIGHT
def test_no_opening_combo_ends_even_the_first_phase(ruleset, ship):
    used = 0
    for combo in stock(ruleset).combos:
        state = boss_fight(ship, ruleset, "easy", only="", at=(400, 232))
        source = boss_benchmark.opening(state.setup, combo)
        events = [event for number in range(300) for event in step(state, source(state, number), IDLE)]
        used += ComboUsed(0, combo) in events
        assert state.boss.phase == 0 and state.phase == "fight"
    assert used >= 3


def test_the_cpu_sees_the_warnings_but_not_what_comes_next():
    state = boss_fight(only="wall")
    until(VolleyAnnounced, state)
    seen, other = observe(state, 0), state.copy()
    other.boss.turn, other.boss.goal_y, other.boss.gap, other.ships[BOSS].die = 5, 140, (0, 0), 7
    assert observe(other, 0) == seen
    assert [shot for _, shot in seen.boss.shots] == list(state.boss.shots) and seen.foe.hull.length == 230


def test_each_level_is_harder_than_the_one_below():
    bosses = [boss_setup(stock("overdrive"), "roadster", level, 0).boss for level in LEVELS]
    for lower, upper in pairwise(bosses):
        assert lower.hp < upper.hp and lower.damage.shot < upper.damage.shot
        assert lower.reaction_ticks > upper.reaction_ticks and lower.claim_ticks > upper.claim_ticks


@pytest.mark.parametrize(
    ("hp", "ep", "attack", "deflector"), list(product((2, 99), (1, 99), (1, 20), (0, 6)))
)
def test_it_fits_any_ship_and_no_hit_destroys_one_from_full_hp(hp, ep, attack, deflector):
    rules = replace(stock("overdrive"), ships={"ammiraglia": ShipSpec("Mine", hp, ep, 1, attack, deflector)})
    for level in LEVELS:
        setup = boss_setup(rules, "ammiraglia", level, 0)
        assert msgspec.json.decode(msgspec.json.encode(setup), type=Setup) == setup
        check_rules(FILE, setup.rules)
        check_boss(FILE, setup)
        player, boss = new_match(setup).ships
        assert player.spec.name == "Mine"
        assert max(boss.spec.attack, *msgspec.structs.astuple(setup.boss.damage)) < hp


@pytest.mark.parametrize(
    "rules",
    [
        lambda rules: replace(rules, combos={"laser": rules.combos["fan"]}),
        lambda rules: tuned(rules, beam={"height": 400}),
    ],
    ids=["no beam", "a beam with no way out"],
)
def test_a_mod_without_a_fair_beam_gets_the_other_patterns(rules):
    state = boss_fight(rules=rules(stock("overdrive")), level="easy", phase=1)
    check_boss(FILE, state.setup)
    kinds = {event.kind for event in only(VolleyAnnounced, play(state, "idle:1500"))}
    assert kinds == {"aimed", "wall", "torpedoes"}


def test_a_ruleset_cannot_hold_a_boss(tmp_path):
    (path := tmp_path / "mod.toml").write_text('version = 1\nbase = "classic"\n[boss]\nhp = 5\n')
    with pytest.raises(BadFileError, match="boss"):
        read_ruleset(path)


def test_a_fight_is_recorded_and_verifies():
    setup = boss_setup(stock("overdrive"), "hellraiser", "hard", 4)
    runner = MatchRunner(new_match(setup), [cpu_source("hard", 0, 4), cpu_source(BOSS_PILOT, 1, 4)])
    match = RecordedMatch(runner, ("hard", BOSS_PILOT), "cinder", journal=False)
    for _ in range(2000):
        runner.advance()
    replay = decode(FILE, encode(match.recorder.replay()))
    assert replay.setup.boss == setup.boss and replay.length == 2000 and verify(replay) is None
    weaker = replace(setup.boss, reaction_ticks=setup.boss.reaction_ticks + 1)
    assert verify(replace(replay, setup=replace(replay.setup, boss=weaker))) is not None


def test_rollbacks_do_not_change_a_fight():
    setup = boss_setup(stock("overdrive"), "roadster", "expert", 2)
    buttons = [random_play(random.Random(seed), 3000) for seed in range(2)]
    straight, lagging = straight_match(setup, buttons), LaggingMatch(setup, buttons, 1)
    for _ in range(1200):
        straight.runner.advance()
        lagging.advance()
    assert (
        straight.runner.state.boss.turn > 3
        and lagging.runner.state.digest() == straight.runner.state.digest()
    )


@cache
def stored_fight():
    log, tallies, trace = TickLog(), Tallies(), Trace(out := io.StringIO())
    playback = Playback(read_replay(STORED_FIGHT))
    playback.run(log, tallies, trace)
    return playback.runner.state, log.events, tallies.players, out.getvalue().splitlines()


def test_the_tally_adds_up():
    state, events, (player, boss), _ = stored_fight()
    assert sum(player.damage.values()) == state.ships[BOSS].spec.hp
    assert sum(boss.damage.values()) == state.ships[0].spec.hp - state.ships[0].hp > 0
    assert set(player.damage + boss.damage) <= set(damage_keys(state.rules))
    assert boss.fired == sum(event.shots for event in only(GunFired, events)) + boss.combos["laser"]
    assert BeamFired(BOSS) in events and 0 < boss.accuracy < player.accuracy <= 1


def test_the_trace_follows_the_boss():
    lines = [json.loads(line) for line in stored_fight()[3][1:]]
    assert lines[0]["boss"] == {"phase": 1, "stage": "rest"}
    assert {line["boss"]["stage"] for line in lines} == {"rest", "claim", "attack", "stagger", "break"}
    events = [(event, line["boss"]) for line in lines for event in line["events"]]
    assert [event["phase"] for event, _ in events if event["type"] == "phase"] == [2, 3]
    assert all(boss["claim"] == event["combo"] for event, boss in events if event["type"] == "claimed")
    assert {"claimed", "staggered", "absorbed"} <= {event["type"] for event, _ in events}


def forged(change):
    data = STORED_FIGHT.read_bytes()
    heading, *rest = sections_of(data)
    header = json.loads(heading)
    change(header["setup"])
    return with_sections(data, [json.dumps(header).encode(), *rest])


@pytest.mark.parametrize(
    ("key", "change"),
    [
        ("boss.guns", lambda setup: setup["boss"]["guns"].pop("keel")),
        ("boss.heights", lambda setup: setup["boss"]["heights"].reverse()),
        ("boss.hp", lambda setup: setup["boss"].update(hp=2)),
        ("boss.phases", lambda setup: setup["boss"]["patterns"].pop("flak")),
        ("boss.patterns", lambda setup: setup["boss"]["patterns"]["beam"].pop("slot")),
        ("boss.patterns", lambda setup: setup["boss"]["patterns"]["fan"].update(slot="signature")),
        ("boss.patterns", lambda setup: setup["rules"]["combos"].pop("fan")),
        ("match.max_rounds", lambda setup: setup["rules"]["match"].update(max_rounds=19)),
        ("freeze.ticks", lambda setup: setup["rules"].update(freeze={"ticks": 5})),
    ],
)
def test_a_forged_boss_is_refused(key, change):
    with pytest.raises(BadFileError) as caught:
        decode(FILE, forged(change))
    assert caught.value.key == key


def scramble(dice, value):
    """Change some of the numbers in a JSON value to extremes."""
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        if isinstance(value[key], dict | list):
            scramble(dice, value[key])
        elif isinstance(value[key], int) and dice.random() < 0.03:
            value[key] = dice.choice([0, 1, 1, 1, 20, 24, 100, 450])


def test_a_boss_with_extreme_numbers_is_refused_or_plays():
    played = 0
    for seed in range(100):
        dice = random.Random(seed)
        try:
            replay = decode(FILE, forged(lambda setup, dice=dice: scramble(dice, setup["boss"])))
        except BadFileError:
            continue
        state = new_match(replay.setup)
        state.boss.phase = seed % 3
        play(state, replay.buttons[0][:900])
        played += state.tick > 0
    assert played > 10

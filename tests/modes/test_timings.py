"""The moves' timings and the combo meter, against the ticks of real fights."""

from collections import Counter

import pytest
from msgspec.structs import replace

from game.duel.buttons import FIRE, SPECIAL
from game.duel.events import ComboUsed, Deflected, Fired, Hit
from game.duel.rules import LOOKS, Setup, cost, weapon_of, with_long_ticks
from game.files.rulesets import load_rules
from game.files.scripts import parse_script
from game.modes.practice.combo_meter import ComboMeter
from game.modes.practice.timings import Timing, move_timings, quickest_entry
from tests.support.duels import classic, combo, duel, mirror, only, play, scripted_ticks, ticks_of, tuned

OVERDRIVE = load_rules("stock/overdrive")
RULESETS = [classic(), load_rules("tournament"), OVERDRIVE, with_long_ticks(OVERDRIVE, 9)]
PAIRS = list(zip(LOOKS, LOOKS[1:] + LOOKS[:1], strict=True))


def sturdy(ships, rules):
    """A fight that no combo ends."""
    state = duel(*ships, rules=rules)
    state.ships[1].hp = 99
    return state


def observed(state, script):
    """The combo that a script fires, tick by tick. The ticks of a freeze do not count."""
    stages, used, hit, frozen = Counter(), None, None, False
    for tick in scripted_ticks(state, 300, script):
        ship = tick.state.ships[0]
        used = used or next(((each.combo, tick.step) for each in only(ComboUsed, tick.events)), None)
        if hit is None and only(Hit | Deflected, tick.events):
            hit = tick.step - used[1]
        if ship.locked and not frozen:
            stages[ship.manoeuvre.stage if ship.manoeuvre else "active" if ship.beam.live else "wind-up"] += 1
        frozen = tick.state.freeze > 0
    return used and Timing(*used, stages["wind-up"], stages["active"], stages["recovery"], hit)


def measured(state, script, ticks=300):
    meter = ComboMeter(state)
    for tick in scripted_ticks(state, ticks, script):
        meter.on_confirmed(tick)
    return meter.timing


@pytest.mark.parametrize("rules", RULESETS, ids=["classic", "tournament", "overdrive", "own threshold"])
@pytest.mark.parametrize("ships", PAIRS, ids=LOOKS)
def test_each_combo_takes_the_ticks_that_the_table_and_the_meter_give(rules, ships):
    table = move_timings(Setup(rules, ships), 0)
    assert table == move_timings(Setup(rules, ships[::-1]), 1)
    assert [timing.combo for timing in table] == [None, *rules.combos]
    for timing in table[1:]:
        spec, ship = rules.combos[timing.combo], rules.ships[ships[0]]
        script = quickest_entry(rules, spec)
        real = observed(sturdy(ships, rules), script)
        assert measured(sturdy(ships, rules), script) == real
        if cost(spec, ship) > ship.ep:
            assert (real, timing.first_hit) == (None, None)
        elif weapon_of(spec, ship) in ("charge", "dash"):
            assert real.active <= timing.active and real._replace(active=timing.active) == timing
        else:
            assert real == timing


@pytest.mark.parametrize("ship", ["tough-thug", "roadster"])
def test_a_charge_or_a_dash_that_never_arrives_is_active_for_the_tables_ticks(ship):
    state = duel(ship, rules=OVERDRIVE, start=((60, 385), (750, 80)))
    assert observed(state, combo("signature")).active == move_timings(state.setup, 0)[-1].active


@pytest.mark.parametrize("name", OVERDRIVE.combos)
def test_no_tick_of_the_quickest_entry_can_be_left_out(name):
    ticks = bytes(held & ~SPECIAL for held in quickest_entry(OVERDRIVE, OVERDRIVE.combos[name]))
    for index in range(len(ticks)):
        *start, last = ticks[:index] + ticks[index + 1 :]
        assert ComboUsed(0, name) not in play(duel(rules=OVERDRIVE), bytes([*start, last | SPECIAL]))


def test_plain_fire_lands_on_the_tables_tick():
    shot = move_timings(duel().setup, 0)[0]
    assert ticks_of(Fired, duel(), bytes([FIRE])) == [shot.entry]
    assert ticks_of(Hit | Deflected, duel(), "fire:1 idle:60") == [shot.entry + shot.first_hit] == [29]


def test_the_beams_wind_up_follows_the_other_ships_speed():
    setup = Setup(classic(), ("roadster", "tough-thug"))
    assert [move_timings(setup, player)[3].wind_up for player in (0, 1)] == [150, 60]


def test_a_move_that_misses_or_is_very_slow_has_no_first_hit():
    rules = tuned(beam={"min_wind_up_ticks": 36_000}, match={"round_seconds": 1, "ramming": True})
    rules = replace(rules, combos=rules.combos | {"fan": replace(rules.combos["fan"], angles=(60, -60))})
    _, _, torpedoes, laser, fan = move_timings(Setup(rules, ("roadster", "roadster")), 0)
    assert (laser.wind_up, laser.first_hit, fan.first_hit) == (36_000, None, None)
    assert torpedoes.first_hit > 60  # Later than this ruleset's round ends.


def test_the_meter_has_the_players_own_entry_from_either_side():
    script, start = "right:5 idle:6 right:7 idle:2 special:1", ((600, 225), (200, 225))
    assert measured(duel(), script).entry == measured(duel(start=start), mirror(script)).entry == 21


@pytest.mark.parametrize("earlier", ["fire:1", combo("triple")])
def test_the_meter_does_not_take_an_earlier_shot_for_the_combos(earlier):
    rules = replace(classic(), combos={"triple": replace(classic().combos["triple"], cooldown_ticks=0)})
    script = f"{earlier} idle:1 {combo('triple')}"
    hits = ticks_of(Hit | Deflected, duel(rules=rules), script + " idle:60")
    assert len(hits) == 2
    assert measured(duel(rules=rules), script).first_hit == hits[1] - len(parse_script(script))


def test_the_meter_grows_as_the_combo_is_played():
    assert measured(duel(), combo("laser"), ticks=19 + 9) == Timing("laser", 19, wind_up=10)

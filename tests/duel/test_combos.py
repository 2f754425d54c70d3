"""What each combo costs and fires, and the slots that the players share."""

import math

import pytest

from game.duel.events import ComboUsed, Deflected, Fired, Hit, Refused, SlotReady
from game.files.rulesets import load_rules
from tests.support.duels import APART, MOTIONS, classic, combo, duel, mirror, only, play, ticks_of

COST = {"triple": 3, "torpedoes": 2, "laser": 4, "fan": 2}
COOLDOWN_SECONDS = {"triple": 4, "fan": 6, "torpedoes": 8, "laser": 12}
SPREADS = {"triple": [-20, 0, 20], "fan": [-30, -15, 0, 15, 30]}
POINT_BLANK = ((200, 225), (250, 225))


def angles(state, facing=1):
    return [math.degrees(math.atan2(shot.vy, shot.vx * facing)) for shot in state.projectiles]


@pytest.mark.parametrize("name", COST)
@pytest.mark.parametrize("ship", classic().ships)
def test_a_combo_costs_its_multiple_of_attack(ship, name):
    state = duel(ship)
    spec = state.ships[0].spec
    events = only(ComboUsed | Refused, play(state, combo(name)))
    if (ship, name) == ("tough-thug", "laser"):
        assert (events, state.ships[0].ep) == ([Refused(0, "energy", name)], 10)
    else:
        assert (events, state.ships[0].ep) == ([ComboUsed(0, name)], spec.ep - COST[name] * spec.attack)


@pytest.mark.parametrize("name", SPREADS)
@pytest.mark.parametrize(("player", "facing"), [(0, 1), (1, -1)])
def test_a_spread_is_normal_shots_at_angles_from_the_facing(name, player, facing):
    state = duel("tough-thug", "tough-thug")
    play(state, *[(combo(name), ""), ("", mirror(combo(name)))][player])
    assert angles(state, facing) == pytest.approx(SPREADS[name], abs=0.01)
    for shot in state.projectiles:
        assert (shot.kind, shot.owner, shot.damage) == ("shots", player, 3)
        assert math.hypot(shot.vx, shot.vy) / 1024 == pytest.approx(12, abs=0.01)


def test_each_shot_of_a_spread_gets_its_own_roll():
    impacts = only(Hit | Deflected, play(duel(start=POINT_BLANK), combo("fan") + " idle:5"))
    assert len(impacts) == 5
    assert len({impact.roll for impact in impacts}) > 1


@pytest.mark.parametrize("name", ["laser", "torpedoes"])
def test_hellraisers_laser_and_torpedoes_knock_out_any_ship_with_no_roll(name):
    for ship in classic().ships:
        state = duel("hellraiser", ship)
        events = play(state, combo(name) + " idle:170")
        assert state.ships[1].hp == 0
        assert {impact.roll for impact in only(Hit | Deflected, events)} == {None}


@pytest.mark.parametrize("ship", classic().ships)
def test_hellraisers_point_blank_fan_can_knock_out_any_ship(ship):
    states = [duel("hellraiser", ship, start=POINT_BLANK, seed=seed) for seed in range(20)]
    for state in states:
        play(state, combo("fan") + " idle:5")
    assert any(state.ships[1].hp == 0 for state in states)


@pytest.mark.parametrize(("name", "seconds"), COOLDOWN_SECONDS.items())
def test_a_slot_cools_for_its_time_and_leaves_the_others_ready(name, seconds):
    state = duel(start=APART)
    play(state, combo(name))
    assert state.cooldowns == dict.fromkeys(COST, 0) | {name: seconds * 60}
    assert state.taken_by[name] == (0,)
    used = state.tick
    assert ticks_of(SlotReady, state, "idle:800") == [used + seconds * 60]


@pytest.mark.parametrize("name", COST)
def test_a_slot_taken_a_tick_earlier_is_closed_to_the_opponent(name):
    state = duel()
    events = play(state, combo(name), mirror("idle:1 " + combo(name)))
    assert only(ComboUsed | Refused, events) == [ComboUsed(0, name), Refused(1, "cooldown", name)]
    assert state.ships[1].ep == 20


@pytest.mark.parametrize("player", [0, 1])
@pytest.mark.parametrize(("ticks", "ready"), [(239, False), (240, True)])
def test_a_slot_opens_to_both_on_the_tick_its_cooldown_ends(player, ticks, ready):
    state = duel(start=APART)
    play(state, combo("triple"))
    again = f"idle:{ticks - 13} " + combo("triple")
    events = play(state, *[(again, ""), ("", mirror(again))][player])
    expected = ComboUsed(player, "triple") if ready else Refused(player, "cooldown", "triple")
    assert only(ComboUsed | Refused, events) == [expected]


@pytest.mark.parametrize("name", COST)
def test_the_same_combo_on_the_same_tick_goes_to_both(name):
    state = duel()
    events = play(state, combo(name), mirror(combo(name)))
    assert only(ComboUsed | Refused, events) == [ComboUsed(0, name), ComboUsed(1, name)]
    assert state.taken_by[name] == (0, 1)


@pytest.mark.parametrize(("ep", "event"), [(5, Refused(0, "energy", "triple")), (6, ComboUsed(0, "triple"))])
def test_a_combo_needs_its_whole_cost_and_a_refusal_spends_nothing(ep, event):
    state = duel()
    state.ships[0].ep = ep
    assert play(state, combo("triple")) == [event]
    assert (state.ships[0].ep, state.cooldowns["triple"]) == ((5, 0) if ep == 5 else (0, 240))


def test_no_match_spends_nothing():
    state = duel()
    assert play(state, "special:1 idle:10") == [Refused(0, "no-match")]
    assert (state.ships[0].ep, state.projectiles, any(state.cooldowns.values())) == (20, [], False)


def test_no_other_combo_fires_in_place_of_a_refused_one():
    state = duel()
    state.cooldowns["torpedoes"] = 400
    events = play(state, "left+down:18 left:2 left+down:18 left+special:1 left:10")
    assert events == [Refused(0, "cooldown", "torpedoes")]


def test_a_refusal_uses_up_no_presses():
    state = duel()
    state.cooldowns["triple"] = 15
    events = play(state, combo("triple") + " idle:3 special:1")
    assert only(ComboUsed | Refused, events) == [Refused(0, "cooldown", "triple"), ComboUsed(0, "triple")]


@pytest.mark.parametrize(("ep", "after"), [(7, []), (8, [Fired(0)])])
def test_special_goes_before_fire_on_the_same_tick(ep, after):
    state = duel()
    state.ships[0].ep = ep
    assert play(state, MOTIONS["triple"] + " fire+special:1") == [ComboUsed(0, "triple"), *after]


def test_a_sixth_ship_and_a_new_spread_need_only_a_ruleset_file(tmp_path):
    path = tmp_path / "wasp.toml"
    path.write_text(
        """
        version = 1
        [ships.wasp]
        name = "Wasp"
        hp = 8
        ep = 30
        movement = 7
        attack = 4
        deflector = 0
        [combos.star]
        name = "Star"
        motion = ["up long", "down short"]
        weapon = "shots"
        angles = [-90, -7.5, 45, 135]
        cost = 5
        damage = 2
        deflectable = false
        cooldown_ticks = 90
        """,
        encoding="utf-8",
    )
    state = duel("wasp", rules=load_rules(str(path)))
    assert play(state, "up:18 down:2 special:1") == [ComboUsed(0, "star")]
    wasp = state.ships[0]
    assert (wasp.y, wasp.hp, wasp.ep, state.cooldowns["star"]) == (225 + 16 * 7, 8, 10, 90)
    assert angles(state) == pytest.approx([-90, -7.5, 45, 135], abs=0.01)
    assert {(shot.damage, shot.deflectable) for shot in state.projectiles} == {(8, False)}


@pytest.mark.parametrize(("name", "deflectable"), [("laser", True), ("torpedoes", True), ("fan", False)])
def test_each_combo_has_a_switch_for_the_deflector(tmp_path, name, deflectable):
    path = tmp_path / "switched.toml"
    switch = f"version = 1\n[combos.{name}]\ndeflectable = {str(deflectable).lower()}\n"
    path.write_text(switch + "[ships.roadster]\ndeflector = 6\n", encoding="utf-8")
    state = duel(second="roadster", rules=load_rules(str(path)))
    impacts = only(Hit | Deflected, play(state, combo(name) + " idle:170"))
    assert {type(impact) for impact in impacts} == {Deflected if deflectable else Hit}

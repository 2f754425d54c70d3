"""The five signatures: what each does, the warning that it gives, and the ways to beat it."""

import math

import pytest
from msgspec.structs import replace

from game.duel.arena import SUBUNITS
from game.duel.events import ComboUsed, Deflected, Fired, Flipped, Hit, Refused
from game.duel.rules import LOOKS, ShipSpec, look_of, weapon_of
from game.duel.weapons.charge import Blocked
from game.duel.weapons.dash import TrailIgnited
from game.duel.weapons.guard import Parried
from game.duel.weapons.manoeuvre import ManoeuvreBegan
from game.duel.weapons.satellite import SatelliteAimed, SatelliteDestroyed, SatelliteFired
from game.duel.weapons.shell import FuseLit, ShellBurst
from tests.support.duels import (
    SIGNATURES,
    classic,
    combo,
    duel,
    mirror,
    only,
    play,
    signature_rules,
    ticks_of,
    tuned,
)


def used(first, second="shell", *, at=((200, 225), (600, 225)), both=False, rules=None, **tables):
    """Player 1, or both, have just used the signature at these places, and the next tick is 1.

    Every ship has MOVEMENT 5 and ATTACK 2, and no deflector.
    """
    (x, y), (other_x, other_y) = at
    start = (x + 20, y), (other_x - 20 * both, other_y)  # The motion flies 20 back.
    state = duel(first, second, start=start, rules=tuned(rules or signature_rules(), **tables))
    events = play(state, combo("signature"), mirror(combo("signature")) if both else "")
    assert len(only(ComboUsed, events)) == 1 + both
    state.tick = 0
    for ship in state.ships:
        ship.reader.presses.clear()
    return state


def hits(state, first="", second=""):
    return [(hit.target, hit.kind, hit.damage) for hit in only(Hit, play(state, first, second))]


def test_each_stock_ship_has_its_own_signature_and_look():
    signature, ships = signature_rules().combos["signature"], classic().ships
    assert [weapon_of(signature, ship) for ship in ships.values()] == list(SIGNATURES)
    assert [look_of(ship) for ship in ships.values()] == list(ships) == list(LOOKS)
    assert weapon_of(classic().combos["laser"], ships["roadster"]) == "beam"


@pytest.mark.parametrize(
    ("keys", "look", "weapon"),
    [
        ({"model": "dart"}, "spacex-2099", "satellite"),
        ({"model": "roadster", "look": "hellraiser"}, "hellraiser", "shell"),
        ({"model": "roadster", "signature": "beam"}, "roadster", "beam"),
    ],
)
def test_a_modded_ships_signature_follows_its_look_unless_it_names_one(keys, look, weapon):
    ship = ShipSpec("Wasp", 9, 9, 1, 1, 0, **keys)
    assert (look_of(ship), weapon_of(signature_rules().combos["signature"], ship)) == (look, weapon)


@pytest.mark.parametrize("kind", SIGNATURES)
def test_a_signature_is_paid_for_and_takes_the_slot_of_both(kind):
    state = used(kind)
    assert (state.ships[0].ep, state.cooldowns["signature"]) == (95, 240)
    assert Refused(1, "cooldown", "signature") in play(state, "", mirror(combo("signature")))


@pytest.mark.parametrize("kind", SIGNATURES)
def test_nothing_is_left_of_it_in_the_next_round(kind):
    state = used(kind, match={"aftermath_ticks": 1})
    play(state, "idle:14")
    state.ships[1].hp = 0
    play(state, "idle:2")
    assert (state.round, state.projectiles, hits(state, "idle:200")) == (2, [], [])
    assert not any(ship.manoeuvre or ship.satellite or ship.trail for ship in state.ships)


@pytest.mark.parametrize("kind", ["satellite", "charge", "dash", "shell"])
def test_the_deflector_rolls_only_if_the_combo_says_so(kind):
    def outcomes(deflectable):
        rules = signature_rules()
        spec = replace(rules.combos["signature"], deflectable=deflectable)
        ships = rules.ships | {"wall": replace(rules.ships["shell"], deflector=6)}
        rules = replace(rules, combos={"signature": spec}, ships=ships)
        state = used(kind, "wall", at=((200, 225), (450, 225)), rules=rules)
        return {type(event) for event in only(Hit | Deflected, play(state, "idle:150"))}

    assert (outcomes(False), outcomes(True)) == ({Hit}, {Deflected})


# The satellite


def test_a_satellite_aims_before_each_shot_and_goes_after_its_last():
    assert ticks_of(SatelliteAimed, used("satellite"), "idle:200") == [28, 68, 108]
    assert ticks_of(SatelliteFired, state := used("satellite"), "idle:200") == [40, 80, 120]
    assert state.ships[0].satellite is None and state.ships[1].hp == 99 - 3 * 2


def test_it_fires_from_where_it_was_dropped_in_any_direction_while_its_ship_is_free():
    state = used("satellite", at=((400, 385), (420, 80)))
    events = play(state, "left:10 left+fire:1 left:30 idle:120")
    assert set(only(SatelliteFired, events)) == {SatelliteFired(0, 400, 385)} and Fired(0) in events
    assert [(hit.kind, hit.combo) for hit in only(Hit, events)] == [("satellite", "signature")] * 3


def test_its_shot_misses_a_ship_that_moves_after_the_aim_but_not_one_that_moved_before():
    assert hits(used("satellite"), "idle:70", "idle:28 up:8") == []
    assert hits(used("satellite"), "idle:70", "idle:19 up:8") == [(1, "satellite", 2)]


def test_one_shot_destroys_it_and_is_spent():
    state = used("satellite", at=((300, 225), (600, 225)))
    events = play(state, "left:20 idle:100", "fire:1")
    assert only(SatelliteDestroyed | SatelliteFired | Hit, events) == [SatelliteDestroyed(0, 300, 225)]


def test_its_owners_shots_and_the_opponents_satellite_pass_through_it():
    state = used("satellite", "satellite", both=True)
    events = play(state, "left:20 fire:1 idle:150", "idle:5")
    assert only(SatelliteDestroyed, events) == [] and len(only(SatelliteFired, events)) == 6


@pytest.mark.parametrize(
    ("at", "fly", "destroyed"),
    [(50, "up:10", True), (585, "up:10 left:9", True), (700, "up:10 left:30", False)],
    ids=["as the shot leaves the screen", "between the centre and the nose", "behind the shooter"],
)
def test_the_fastest_shot_destroys_just_what_is_on_its_path(at, fly, destroyed):
    state = used("satellite", shot={"speed": 100}, satellite={"interval_ticks": 500, "size": 2})
    state.ships[0].satellite.x, state.ships[1].x = at, 610 if at > 50 else 630
    assert bool(only(SatelliteDestroyed, play(state, f"{fly} idle:60", "idle:45 fire:1"))) == destroyed


def test_a_second_satellite_replaces_the_first():
    state = used("satellite")
    state.cooldowns["signature"] = 0
    events = play(state, f"{combo('signature')} idle:200")
    assert only(SatelliteFired, events) == [SatelliteFired(0, 180, 225)] * 3


# What the charge, the guard and the dash share


@pytest.mark.parametrize("kind", ["charge", "guard", "dash"])
def test_a_manoeuvre_warns_first_and_its_ship_cannot_fire_until_it_has_recovered(kind):
    at = (50, 385), (750, 80)
    assert ticks_of(ManoeuvreBegan, used(kind, at=at), "idle:100") == [10]
    state = used(kind, at=at, dash={"speed": 5})
    assert ticks_of(Fired | ComboUsed | Refused, state, f"{combo('triple')} fire:60") == [60]


@pytest.mark.parametrize("kind", ["charge", "dash"])
def test_the_wind_up_stays_in_place_and_hurts_nobody(kind):
    state = used(kind, at=((200, 225), (250, 225)))
    assert hits(state, "right:9") == [] and state.ships[0].x == 200
    assert len(hits(state, "idle:1")) == 1


@pytest.mark.parametrize(("kind", "damage"), [("charge", 6), ("dash", 4)])
def test_two_that_meet_head_on_both_hit_even_at_the_top_speed_with_no_hull(kind, damage):
    fastest = {kind: {"speed": 100}, "hull": {"length": 0, "height": 0}}
    for tables in ({}, fastest):
        state = used(kind, kind, at=((200, 225), (530, 225)), both=True, **tables)
        assert hits(state, "idle:25") == [(1, kind, damage), (0, kind, damage)]


# The charge


def test_a_charge_hits_once_and_stops_there():
    state = used("charge", at=((200, 225), (450, 225)))
    assert hits(state, "idle:100") == [(1, "charge", 6)] and state.ships[0].x == 400


def test_it_falls_short_of_a_ship_that_keeps_its_distance():
    state = used("charge", at=((200, 225), (450, 225)))
    assert hits(state, "idle:100", "right:25") == [] and state.ships[0].x == 500


def test_it_steers_after_a_short_dodge_but_not_after_a_long_one():
    at = (200, 225), (450, 225)
    assert hits(used("charge", at=at), "idle:60", "up:10") == []
    assert hits(used("charge", at=at), "up:60", "up:10") == [(1, "charge", 6)]
    assert hits(used("charge", at=at), "up:60", "up:30") == []


def test_a_charge_that_misses_does_not_turn_until_it_has_recovered():
    events = play(state := used("charge", at=((200, 225), (300, 300))), "idle:59")
    assert only(Flipped, events) == [Flipped(1)] and play(state, "idle:1") == [Flipped(0)]


def test_it_ends_at_the_arenas_edge():
    state = used("charge", at=((700, 225), (740, 385)))
    play(state, "idle:16")
    assert (state.ships[0].x, state.ships[0].manoeuvre.stage) == (750, "recovery")


def test_its_armour_stops_shots_until_the_recovery():
    state = used("charge", at=((50, 225), (700, 225)))
    for x in (60, 70):
        state.add_projectile("shots", 1, None, (x * SUBUNITS, 225 * SUBUNITS), (0, 0))
    assert [type(event) for event in only(Hit | Blocked, play(state, "idle:1"))] == [Blocked] * 2
    events = play(state, "idle:70", "fire:21")
    assert [type(event) for event in only(Hit | Blocked, events)] == [Blocked, Hit]


@pytest.mark.parametrize("kind", ["charge", "guard"])
@pytest.mark.parametrize(("attack", "weapon"), [("torpedoes", "torpedoes"), ("laser", "beam")])
def test_torpedoes_and_the_beam_go_through_armour_and_guard(kind, attack, weapon):
    tables = {kind: {"active_ticks": 400, "speed": 1}, "torpedo": {"speed": 30}}
    state = used(kind, at=((200, 225), (750, 225)), **tables)
    assert {hit[:2] for hit in hits(state, "idle:150", mirror(combo(attack)))} == {(0, weapon)}
    assert state.ships[0].manoeuvre.stage == "active"


# The guard


def test_a_guard_sends_a_shot_back_at_its_owner_with_the_combos_damage_added():
    events = play(state := used("guard"), "idle:70", "fire:1 up:15")
    assert only(Parried, events) == [Parried(0, 260, 225, returned=True)]
    assert [(hit.target, hit.kind, hit.damage) for hit in only(Hit, events)] == [(1, "guard", 4)]
    assert state.ships[0].hp == 99


def test_the_returned_shot_can_be_dodged():
    assert hits(used("guard"), "idle:70", "fire:1 idle:27 up:10") == []


@pytest.mark.parametrize(("tick", "caught"), [(9, False), (10, True), (39, True), (40, False)])
def test_it_catches_only_while_it_is_active(tick, caught):
    play(state := used("guard"), f"idle:{tick - 1}")
    state.add_projectile("shots", 1, None, (210 * SUBUNITS, 225 * SUBUNITS), (0, 0))
    assert [type(event) for event in only(Parried | Hit, play(state, "idle:1"))] == [
        Parried if caught else Hit
    ]


def test_it_absorbs_the_shots_that_it_cannot_return():
    state = used("guard", at=((200, 225), (340, 225)))
    events = play(state, "idle:60", mirror(combo("fan")))
    assert [each.returned for each in only(Parried, events)] == [True, True, False, False, False]
    assert (state.ships[0].hp, state.ships[1].hp) == (99, 91)


def test_its_ship_flies_freely():
    play(state := used("guard"), "up+left:20")
    assert (state.ships[0].x, state.ships[0].y) == (100, 325)


@pytest.mark.parametrize(("other", "then"), [("charge", []), ("dash", [Hit])])
def test_it_stops_a_charge_or_a_dash_but_not_the_trail(other, then):
    state = used("guard", other, at=((200, 225), (400, 225)), both=True)
    parried, *others = only(Parried | Hit, play(state, "idle:45"))
    assert parried == Parried(0, 228, 225, returned=False) and [type(each) for each in others] == then
    assert state.ships[0].manoeuvre.hits == 0 and state.ships[1].x == (100 if then else 250)


@pytest.mark.parametrize(("other", "damage"), [("charge", 6), ("dash", 4)])
@pytest.mark.parametrize("guard", [{"active_ticks": 1}, {"wind_up_ticks": 50}], ids=["early", "late"])
def test_a_guard_that_is_mistimed_does_not(other, damage, guard):
    state = used("guard", other, at=((200, 225), (400, 225)), both=True, guard=guard)
    assert hits(state, "idle:30") == [(0, other, damage)]


def test_two_guards_that_overlap_pass_a_shot_back_and_forth_only_so_often():
    play(state := used("guard", "guard", at=((200, 225), (280, 225)), both=True), "idle:10")
    state.add_projectile("shots", 1, None, (240 * SUBUNITS, 225 * SUBUNITS), (0, 0))
    assert [each.player for each in only(Parried, play(state, "idle:1"))] == [0, 1, 0, 1, 0]
    assert state.projectiles == []


# The dash


def test_a_dash_flies_level_through_the_opponent_and_stops_past_it():
    state = used("dash")
    assert hits(state, "up:35") == [(1, "dash", 4)]
    assert (state.ships[0].x, state.ships[0].y) == (700, 225)
    assert (state.ships[0].trail.start_x, state.ships[0].trail.end_x) == (200, 700)


@pytest.mark.parametrize(("tables", "end"), [({}, 750), ({"dash": {"active_ticks": 4}}, 300)])
def test_it_ends_at_the_arenas_edge_or_when_its_time_is_up(tables, end):
    play(state := used("dash", at=((200, 225), (700, 385)), **tables), "idle:60")
    assert state.ships[0].x == state.ships[0].trail.end_x == end


def test_its_trail_warns_and_then_burns_once():
    assert ticks_of(TrailIgnited, used("dash"), "idle:200") == [45]  # The dash ends on tick 29.
    assert ticks_of(Hit, used("dash"), "idle:200") == [23, 45]


def test_leaving_the_line_beats_the_dash_or_at_least_its_trail():
    assert hits(used("dash"), "idle:200", "idle:10 up:6") == []
    assert hits(used("dash"), "idle:200", "idle:40 up:5") == [(1, "dash", 4)]


@pytest.mark.parametrize(("tick", "burnt"), [(104, True), (105, False)])
def test_the_trail_burns_a_ship_that_enters_it_until_it_goes_out(tick, burnt):
    state = used("dash", at=((200, 225), (600, 250)))
    assert hits(state, "idle:110", f"idle:{tick - 1} down:1") == [(1, "dash", 2)] * burnt
    assert state.ships[0].trail is None


def test_no_ship_is_fast_enough_to_cross_a_thin_trail():
    state = used("dash", at=((200, 225), (600, 232)), hull={"height": 0}, dash={"trail_height": 0})
    assert hits(state, "idle:60", "idle:50 down:3") == [(1, "dash", 2)]


def test_a_dash_has_no_armour():
    assert (0, "shots", 2) in hits(used("dash"), "idle:30", "fire:1")


# The shell


def test_a_shell_stops_near_the_opponent_and_bursts_after_its_fuse():
    assert ticks_of(FuseLit | ShellBurst, used("shell"), "idle:100") == [61, 77]
    events = play(used("shell"), "idle:200")
    assert only(FuseLit | ShellBurst, events) == [FuseLit(0, 500, 225), ShellBurst(0, 500, 225)]
    assert [(hit.kind, hit.damage) for hit in only(Hit, events)] == [("shell", 2)]


def test_it_does_not_steer_and_bursts_when_its_flight_is_over():
    assert only(ShellBurst, play(used("shell"), "idle:100", "up:30")) == [ShellBurst(0, 600, 225)]


def test_its_fragments_make_an_even_ring():
    play(state := used("shell"), "idle:77")
    angles = sorted(round(math.degrees(math.atan2(each.vy, each.vx))) % 360 for each in state.projectiles)
    assert angles == list(range(0, 360, 45))
    assert {round(math.hypot(each.vx, each.vy) / SUBUNITS, 2) for each in state.projectiles} == {6}


@pytest.mark.parametrize("ticks", range(63, 78))
def test_a_ship_that_flies_at_the_burst_takes_one_or_two_of_many_fragments(ticks):
    state = used("shell", shell={"fragments": 24})
    assert 1 <= len(hits(state, "idle:200", f"idle:{ticks} left:14")) <= 2


def test_the_far_side_of_the_ring_flies_on_after_a_hit():
    state = used("shell")
    assert ticks_of(Hit, state, "idle:89") == [89] and len(state.projectiles) == 5


def test_a_ship_can_sit_between_two_fragments():
    assert hits(used("shell"), "idle:250", "idle:61 up+right:10") == []


def test_flying_into_the_shell_is_one_hit_and_there_is_no_ring():
    state = used("shell")
    assert hits(state, "idle:100", "idle:61 left:15") == [(1, "shell", 2)] and state.projectiles == []


@pytest.mark.parametrize(("other", "stopped"), [("guard", Parried), ("charge", Blocked)])
def test_guard_and_armour_stop_a_fragment_but_not_the_shell(other, stopped):
    def outcomes(proximity):
        tables = {other: {"active_ticks": 200, "speed": 1}, "shell": {"proximity": proximity}}
        events = play(used("shell", other, both=True, **tables), "idle:100")
        return {type(event) for event in only(Hit | stopped, events)}

    assert (outcomes(100), outcomes(0)) == ({stopped}, {Hit})

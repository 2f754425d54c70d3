"""The boss's rules: its hull, its phases, its volleys and the race for the slots."""

import random
from itertools import product

import pytest
from msgspec import json
from msgspec.structs import replace

from game.config import load_config
from game.duel.arena import GROUND, SUBUNITS, WIDTH
from game.duel.boss.behaviour import MAX_IN_FLIGHT
from game.duel.boss.events import Absorbed, GunFired, PhaseBegan, SlotClaimed, Staggered, VolleyAnnounced
from game.duel.buttons import FIRE, IDLE, LEFT, RIGHT
from game.duel.events import ComboUsed, Deflected, Denied, Hit, RoundOver
from game.duel.match import new_match, step
from game.duel.rules import BOSS, Pattern
from game.duel.weapons.beam import BeamFired, BeamInterrupted
from game.duel.weapons.guard import Parried
from game.duel.weapons.shell import ShellBurst
from game.modes.boss import BossConfig
from tests.support.boss import GapFollower, boss_fight, stock, until
from tests.support.duels import MOTIONS, combo, duel, only, play, random_play, tuned

PATTERNS = list(load_config("boss", BossConfig).patterns)
BEHIND = (750, 232)
PLACES = [(50, 80), (250, 232), (430, 385), (640, 80), BEHIND]


def hits_on(player, events):
    return [hit for hit in only(Hit, events) if hit.target == player]


def reached_player(events):
    return [event for event in only(Hit | Deflected, events) if event.target != BOSS]


@pytest.mark.parametrize(("above", "hits"), [(47, 1), (48, 0), (-47, 1), (-48, 0)])
def test_shots_meet_the_large_hull(above, hits):
    state = boss_fight(only="", at=(200, 232 + above))
    landed = hits_on(BOSS, play(state, "fire:1 idle:60"))
    assert len(landed) == hits
    assert all(483 <= hit.x < 493 for hit in landed)


def test_it_ignores_its_buttons():
    quiet, mashed = boss_fight(), boss_fight()
    assert play(quiet, "idle:600") == play(mashed, "idle:600", random_play(random.Random(1), 600))
    assert quiet.digest() == mashed.digest()


def test_its_hull_stays_on_the_screen_and_never_turns():
    state, heights = boss_fight(level="easy", at=(50, 80)), set()
    ship, hull = state.ships[BOSS], state.hull(BOSS)
    for _ in range(4000):
        state.ships[0].hp = 50
        step(state, IDLE, IDLE)
        heights.add(ship.y)
    fighters_top = state.rules.arena.top + state.rules.hull.height // 2
    assert min(heights) - hull.height // 2 > GROUND and max(heights) + hull.height // 2 <= fighters_top
    assert max(heights) - min(heights) > 150
    state.ships[0].x = 750
    play(state, "idle:5")
    assert (ship.facing, state.ships[0].facing) == (-1, -1) and ship.x + hull.length // 2 < WIDTH


def test_touching_the_hull_hurts_only_the_player_and_repeats():
    state = boss_fight(only="", at=(600, 232))
    events = play(state, "idle:110")
    assert [(hit.target, hit.kind) for hit in only(Hit, events)] == [(0, "ram")] * 3


def test_it_does_not_fly_into_a_player_beside_it():
    state = boss_fight(only="", at=(600, 300))
    state.boss.goal_y = 335
    assert play(state, "idle:100") == [] and state.ships[BOSS].y == 232


@pytest.mark.parametrize("phase", range(3))
def test_no_place_is_safe(phase):
    for at in product((50, 430, 450, 600, 750), (80, 160, 232, 385)):
        state = boss_fight("tough-thug", "classic", at=at, phase=phase)
        assert until(Hit | Deflected, state, limit=500)[-1].target == 0


@pytest.mark.parametrize("pattern", PATTERNS)
@pytest.mark.parametrize(("ship", "rules"), [("tough-thug", "classic"), ("roadster", "overdrive")])
def test_the_slowest_and_the_fastest_ship_can_dodge_each_volley_and_must(pattern, ship, rules):
    is_frontal = load_config("boss", BossConfig).patterns[pattern].kind in ("wall", "beam")
    for seed, at in enumerate(PLACES[:3] if is_frontal else PLACES):
        state = boss_fight(ship, rules, "expert", seed=seed, at=at, only=pattern)
        until(VolleyAnnounced, state)
        state.boss.volley = 99  # No more follow.
        state.setup = boss_fight(ship, rules, "expert", only="").setup
        still, pilot, events = state.copy(), GapFollower(delay=18), []
        ticks = state.boss.length + 230
        for _ in range(ticks):
            events += step(state, pilot.buttons(state), IDLE)
        assert reached_player(events) == [], at
        # Behind the stern there is no room to leave a torpedo's column, so none climbs there.
        spared = (pattern, at) == ("torpedoes", BEHIND) or (pattern, at) == ("beam", still.boss.gap)
        assert reached_player(play(still, f"idle:{ticks}")) or spared, at


@pytest.mark.parametrize("phase", range(3))
@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
@pytest.mark.parametrize(("ship", "rules"), [("tough-thug", "classic"), ("roadster", "overdrive")])
def test_the_slowest_and_the_fastest_ship_can_fly_through_a_whole_phase_untouched(ship, rules, level, phase):
    state, events = boss_fight(ship, rules, level, phase=phase, at=PLACES[0]), []
    pilot = GapFollower(delay=15)
    while state.boss.turn <= len(state.boss_rules.phases[phase].patterns):
        events += step(state, pilot.buttons(state), IDLE)
    assert len(only(VolleyAnnounced, events)) >= 10 and reached_player(events) == []


@pytest.mark.parametrize("pattern", ["sweep", "two-walls", "rings"])
def test_shots_leave_when_and_as_they_were_announced(pattern):
    state = boss_fight(only=pattern, at=(50, 232))
    until(VolleyAnnounced, state)
    announced, fired = state.boss.shots, []
    assert min(shot.due for shot in announced) - state.tick >= state.boss_rules.reaction_ticks
    while state.tick < max(shot.due for shot in announced):
        first = state.next_id
        step(state, IDLE, IDLE)
        fired += [
            (state.tick, (each.x - each.vx) / SUBUNITS, (each.y - each.vy) / SUBUNITS, each.vx, each.vy)
            for each in state.projectiles
            if each.id >= first
        ]
    assert sorted(fired) == sorted((shot.due, shot.x, shot.y, shot.vx, shot.vy) for shot in announced)


def test_a_volley_hurts_only_once():
    state = boss_fight(only="turret", at=(50, 232))
    state.ships[0].spec = replace(state.ships[0].spec, deflector=0)
    events = until(Hit, state) + play(state, "idle:20")
    assert [hit.damage for hit in only(Hit, events)] == [state.boss_rules.damage.shot]
    assert [event.target for event in only(Absorbed, events)] == [0, 0]


def test_its_beam_deals_its_own_damage_and_cannot_be_interrupted():
    state = boss_fight(rules=tuned(stock("classic"), beam={"interruptible": True}), only="beam")
    events = until(BeamFired, state, FIRE)
    assert hits_on(BOSS, events) and not only(BeamInterrupted, events)
    assert [hit.damage for hit in hits_on(0, events)] == [state.boss_rules.damage.beam]


def test_a_phase_ends_at_its_threshold_with_a_break():
    state = boss_fight(only="slalom", at=(50, 232))
    until(GunFired, state)
    ship, threshold = state.ships[BOSS], state.boss_rules.hp_after(0)
    ship.hp, state.ships[0].x = threshold + 1, 420
    state.boss.grace = 99
    events = until(PhaseBegan, state, FIRE)
    assert [hit.damage for hit in hits_on(BOSS, events)] == [1] and ship.hp == threshold
    assert (state.boss.phase, state.boss.stage, state.boss.shots) == (1, "break", ())
    assert not any(each.owner == BOSS for each in state.projectiles)
    during = play(state, f"fire:{state.boss_rules.break_ticks - 1}")
    assert only(Absorbed, during) and ship.hp == threshold
    until(Hit, state, FIRE)
    assert ship.hp < threshold


def test_the_strongest_combo_neither_ends_a_fresh_phase_nor_carries_into_the_next():
    rules = stock("classic")
    fan = replace(rules.combos["fan"], angles=(0.0,) * 24, damage=20)
    state = boss_fight("hellraiser", replace(rules, combos=rules.combos | {"fan": fan}), only="")
    worn = state.copy()
    worn.ships[BOSS].hp -= 500
    for each in (state, worn):
        play(each, combo("fan") + " idle:100")
    assert state.ships[BOSS].hp > worn.ships[BOSS].hp == state.boss_rules.hp_after(0) > 0


def test_it_wins_on_time_however_little_hp_it_has():
    state = boss_fight(only="", phase=2)
    state.time_left = 1
    assert play(state, "idle:1") == [RoundOver(BOSS, "time")]


@pytest.mark.parametrize(
    ("pattern", "slot"), [("fan", "fan"), ("triple", "triple"), ("torpedoes", "torpedoes"), ("beam", "laser")]
)
def test_using_the_claimed_slot_first_denies_the_attack_and_staggers_it(pattern, slot):
    state = boss_fight(only=pattern, level="expert")
    assert until(SlotClaimed, state)[-1] == SlotClaimed(slot)
    events = play(state, "idle:30 " + combo(slot))
    assert events[-2:] == [Denied(BOSS, slot), Staggered(slot)] and state.taken_by[slot] == (0,)
    height = state.ships[BOSS].y
    assert not only(VolleyAnnounced, play(state, f"idle:{state.boss_rules.stagger_ticks - 1}"))
    assert (state.boss.stage, state.ships[BOSS].y) == ("stagger", height)


def test_a_staggered_boss_takes_double_damage():
    state = boss_fight(only="")
    usual = until(Hit, state, FIRE)[-1].damage
    state.boss.begin("stagger", 100)
    assert until(Hit, state, FIRE)[-1].damage == 2 * usual


def test_another_combo_does_not_stop_it_and_it_takes_the_slot():
    state = boss_fight(only="fan")
    until(SlotClaimed, state)
    claimed_at = state.tick
    events = play(state, combo("triple")) + until(VolleyAnnounced, state)
    assert not only(Staggered, events) and ComboUsed(BOSS, "fan") in events
    assert state.tick - claimed_at == state.boss_rules.claim_ticks
    assert (state.cooldowns["fan"], state.taken_by["fan"]) == (150, (BOSS,))


@pytest.mark.parametrize(("late", "result"), [(0, Staggered("fan")), (1, Denied(0, "fan"))])
def test_the_player_wins_a_dead_heat_and_is_denied_a_tick_later(late, result):
    state = boss_fight(only="fan")
    until(SlotClaimed, state)
    wait = state.boss_rules.claim_ticks - 17 + late
    assert result in play(state, f"idle:{wait} {MOTIONS['fan']} special:1")


def test_it_waits_for_a_slot_and_leaves_the_whole_claim_after_the_cooldown():
    state = boss_fight(only="fan")
    state.cooldowns["fan"] = 300
    until(SlotClaimed, state)
    assert state.tick == 300 - state.boss_rules.patience_ticks
    until(ComboUsed, state)
    assert state.tick == 300 + state.boss_rules.claim_ticks


@pytest.mark.parametrize(
    ("ship", "kind", "hits"),
    [("spacex-2099", "satellite", 5), ("tough-thug", "charge", 1), ("roadster", "dash", 2)],
)
def test_a_signature_lands_on_the_hull_without_hurting_its_user(ship, kind, hits):
    state = boss_fight(ship, only="", at=(330, 262))
    events = play(state, combo("signature") + " idle:60") + play(state, "left:20" if kind == "charge" else "")
    events += play(state, "idle:200")
    assert [(hit.target, hit.kind) for hit in only(Hit, events)] == [(BOSS, kind)] * hits


def test_a_dash_that_ends_inside_the_hull_leaves_time_to_get_out():
    state = boss_fight("roadster", only="", at=(150, 232))
    play(state, combo("signature") + " idle:40")
    assert abs(state.ships[0].x - 600) < 50 and not state.ships[0].manoeuvre
    assert hits_on(0, play(state.copy(), "idle:25 up:15 idle:60")) == []
    assert hits_on(0, play(state, "idle:60"))


def test_a_shell_bursts_beside_the_hull_and_its_fragments_hit():
    events = play(boss_fight("hellraiser", only="", at=(200, 232)), combo("signature") + " idle:120")
    assert 380 < only(ShellBurst, events)[0].x < 485
    assert {hit.kind for hit in hits_on(BOSS, events)} == {"shell"}


def test_the_guard_sends_its_shots_back():
    state = boss_fight("black-fang-v2", only="turret", at=(300, 232))
    until(GunFired, state)
    events = play(state, combo("signature") + " idle:50")
    assert len(only(Parried, events)) == 3
    assert [(hit.target, hit.kind) for hit in only(Hit, events)] == [(BOSS, "guard")] * 3


def test_the_players_beam_reaches_the_edge_of_the_hull():
    for above, hits in ((110, 1), (111, 0)):
        events = play(boss_fight(only="", at=(200, 232 + above)), combo("laser") + " idle:90")
        assert len(hits_on(BOSS, events)) == hits


def test_a_copy_plays_on_alike_and_leaves_the_original_alone():
    state, buttons = boss_fight(level="easy", phase=1), random_play(random.Random(3), 1500)
    for start in range(0, 1500, 50):
        before, copy = state.digest(), state.copy()
        events = play(copy, buttons[start : start + 50])
        assert state.digest() == before
        assert play(state, buttons[start : start + 50]) == events and state == copy
    assert state.boss.turn > 3


@pytest.mark.parametrize("name", ["phase", "turn", "volley", "length", "age", "goal_y", "grace"])
def test_the_checksum_and_the_digest_cover_the_boss(name):
    state = boss_fight()
    other = state.copy()
    setattr(other.boss, name, getattr(state.boss, name) + 1)
    assert other.checksum() != state.checksum() and other.digest() != state.digest()


def test_a_match_without_a_boss_has_the_snapshot_that_older_games_compare_online():
    assert json.decode(duel().snapshot())[-3:] == [1, 0, []]


def test_no_pattern_can_fill_the_arena_past_the_limit():
    setup = boss_fight(only="wall").setup
    flood = Pattern(
        "aimed", guns=("bow", "dorsal", "ventral", "keel"), angles=tuple(range(90, 114)), volleys=24
    )
    state = new_match(replace(setup, boss=replace(setup.boss, patterns={"wall": flood}, reaction_ticks=1)))
    counts = [len(state.projectiles) for held in (LEFT, RIGHT) * 100 if step(state, held, IDLE) is not None]
    assert max(counts) == MAX_IN_FLIGHT

"""The HUD of a boss fight. Each test jumps to a state, as a replay's seek does."""

import pytest
from msgspec.structs import replace

from game.config import BOSS_PILOT
from game.duel.boss.events import PhaseBegan, SlotClaimed
from game.duel.buttons import FIRE, IDLE
from game.duel.events import Hit
from game.duel.match import new_match
from game.duel.rules import BOSS, Setup
from game.modes.boss import boss_setup
from game.modes.mode import Mode
from game.modes.runner import MatchRunner
from game.screens.fight.fight_screen import FightScreen
from game.view.hud.banners import SINKING_TICKS
from game.view.hud.hit_boxes import HitBoxes
from game.view.hud.label_layout import overlap
from game.view.hud.slots import slot_area
from game.view.palette import PLAYERS, WHITE
from game.view.ui.brush import around
from tests.support.boss import boss_fight, stock, until
from tests.support.player import launched


@pytest.fixture(scope="module")
def player():
    with launched((800, 450)) as someone:
        yield someone


def show(player, state):
    player.ui.screens.go_home()
    runner = MatchRunner(state, [lambda *_: IDLE] * 2)
    screen = FightScreen(player.ui, player.profile, Mode(runner, ("human", BOSS_PILOT), "moonfall"))
    player.ui.screens.push(screen)
    player.wait(6)


def columns_of(player, y, colour):
    """The columns of a row of the picture that have about this colour."""
    image = player.picture()
    near = (
        max(abs(a - b) for a, b in zip(image.get_xel(x, 450 - y), colour, strict=False)) for x in range(800)
    )
    return [x for x, distance in enumerate(near) if distance < 0.1]


def label(player, text):
    return next(each for each in player.labels() if each.text == text)


def layer_with(player, text):
    return next(layer for layer in player.ui.canvas.layers if any(each.text == text for each in layer.labels))


def test_it_arrives_with_a_warning_and_its_own_music(player):
    show(player, new_match(boss_setup(stock("classic"), "roadster", "normal", 0)))
    assert player.sees("WARNING THE AMMIRAGLIA APPROACHES 3")
    assert player.ui.mixer._music._wanted == "boss"
    show(player, new_match(Setup(stock("classic"), ("roadster", "roadster"))))
    assert player.ui.mixer._music._wanted == "fight"


@pytest.mark.parametrize("phase", range(3))
def test_its_bar_has_a_length_for_each_phase_that_is_left(player, phase):
    show(player, boss_fight(only="", phase=phase))
    lit = [x for x in columns_of(player, 431, PLAYERS[BOSS]) if x > 420]
    assert len(lit) == pytest.approx(94 * (3 - phase), abs=6)
    assert sum(x - 1 not in lit for x in lit) == 3 - phase
    assert player.sees(f"PHASE {phase + 1}/3")


def test_a_claim_marks_its_slot_and_its_bar_fills_until_the_boss_takes_it(player):
    state = boss_fight(only="fan", rules="classic")
    until(SlotClaimed, state)
    show(player, state)
    slot = slot_area(list(state.rules.combos), "fan")
    assert slot.left < label(player, "FIRE IT FIRST!").area.x < slot.right
    ends = []
    for _ in range(2):
        player.wait(40)
        ends.append(min(columns_of(player, round(slot.top) + 7, WHITE)))
    assert ends[0] - ends[1] == pytest.approx(slot.width * 40 / state.boss.length, rel=0.2)
    player.until(lambda: state.boss.stage == "attack", most=300)
    assert not player.sees("FIRE IT FIRST!")
    assert player.texts().count("Boss") == 2, "its tag is on the slot too"


def test_a_claim_says_what_keeps_the_player_from_the_slot(player):
    state = boss_fight(only="fan", rules="classic")
    until(SlotClaimed, state)
    state.cooldowns["fan"], state.taken_by["fan"] = 40, (0,)
    show(player, state)
    assert player.sees("GET READY")
    state.ships[0].ep = 0
    player.wait()
    assert player.sees("NEEDS 4 EP")


def test_a_claim_that_the_ship_can_never_pay_for_says_to_dodge(player):
    rules = stock("classic")
    poor = replace(rules, ships={"poor": replace(rules.ships["hellraiser"], ep=5)})
    state = boss_fight("poor", poor, only="beam")
    until(SlotClaimed, state)
    show(player, state)
    assert player.sees("DODGE IT!") and not player.sees("NEEDS")


def test_a_stagger_says_what_it_is_worth(player):
    state = boss_fight(only="")
    state.boss.begin("stagger", 20)
    show(player, state)
    assert player.sees("STAGGERED DAMAGE ×2")
    player.wait(20)
    assert not player.sees("STAGGERED")


def test_the_plate_on_its_hull_does_not_hide_a_fighter_that_flies_through(player):
    opacities = []
    for x in (170, 640):
        state = boss_fight(only="", at=(x, 232))
        state.boss.begin("stagger", 100)
        show(player, state)
        opacities.append(layer_with(player, "STAGGERED").node.get_sa())
    assert opacities[0] == 1 and opacities[1] < 0.5


@pytest.mark.parametrize(("phase", "title"), [(0, "PHASE 2"), (1, "FINAL PHASE")])
def test_a_break_names_the_next_phase_clear_of_the_fighter(player, phase, title):
    state = boss_fight(only="", phase=phase, at=(170 + 100 * phase, 232))
    state.ships[BOSS].hp = state.boss_rules.hp_after(phase) + 1
    until(PhaseBegan, state, FIRE)
    state.ships[0].y = y = (322, 125)[phase]
    show(player, state)
    assert abs(layer_with(player, title).node.get_z() - y) > 80


@pytest.mark.parametrize("y", boss_fight().boss_rules.heights)
def test_damage_is_shown_clear_of_the_large_hull(player, y):
    state = boss_fight(only="", at=(170, y))
    ship = state.ships[BOSS]
    ship.y = state.boss.goal_y = y
    show(player, state)
    player.screen.hud._show(state, [Hit(BOSS, "shots", 7, None, None, 485, y)])
    player.wait()
    layer = layer_with(player, "-7")
    number = around(layer.node.get_x(), layer.node.get_z(), 20, 14)
    assert not overlap(number, around(ship.x, y, 230, 90))
    assert overlap(number, around(ship.x - 90, y, 160, 190)), "it is near the bow"


def test_the_winner_is_named_only_once_the_boss_has_broken_up(player):
    state = boss_fight(only="")
    state.ships[BOSS].hp = 0
    show(player, state)
    assert player.sees("K.O.")
    state.wait = state.rules.match.aftermath_ticks - SINKING_TICKS + 10
    player.wait()
    assert not player.sees("K.O.") and not player.sees("WINS")
    player.wait(15)
    assert player.sees("WINS THE MATCH")


def test_its_hit_box_has_its_size():
    state = boss_fight()
    assert [box.area[2:] for box in HitBoxes().at(state, 1)] == [(56, 24), (230, 90)]


def test_a_ship_that_starts_below_full_hp_shows_no_damage_trail(player):
    setup = Setup(stock("classic"), ("tough-thug", "hellraiser"))
    lengths = []
    for each in (setup, replace(setup, start_hp=(5, 20))):
        show(player, new_match(each))
        lengths.append(len(columns_of(player, 428, PLAYERS[0])))
        assert not [x for x in columns_of(player, 428, WHITE) if 56 < x < 360]
    assert lengths[1] == pytest.approx(lengths[0] / 4, rel=0.15)

"""What the HUD shows beside the ships and over the slots, and when it searches for an armed combo."""

import itertools
import random

import pytest

from game.duel.arena import SUBUNITS
from game.duel.buttons import IDLE
from game.duel.events import Deflected, Denied, Hit, Refused
from game.duel.listener import Tick
from game.duel.match import new_match, step
from game.duel.motions import MotionReader
from game.duel.rules import Setup, single_round
from game.duel.weapons.charge import Blocked
from game.duel.weapons.guard import Parried
from game.files.rulesets import load_rules
from game.files.scripts import parse_script
from game.modes.mode import Mode
from game.modes.runner import MatchRunner
from game.modes.sources import script_source
from game.screens.fight.fight_screen import FightScreen
from game.view.hud import gauges
from game.view.hud.armed import ArmedCombo
from game.view.hud.hit_boxes import HitBoxes
from game.view.hud.label_layout import overlap
from game.view.hud.ship_labels import SEE_THROUGH
from game.view.palette import INK, PLAYERS
from game.view.ui.brush import Rect, around

RULES = single_round(load_rules("overdrive"))
ARENA = RULES.arena


def new_state():
    return new_match(Setup(RULES, ("roadster", "tough-thug")))


def stopped_fight(game, *scripts):
    """A fight that moves only when the test steps it."""
    runner = MatchRunner(new_state(), [script_source(parse_script(script)) for script in scripts])
    screen = FightScreen(game.ui, game.profile, Mode(runner, ("human", "human")))
    screen.speed = 0
    game.ui.screens.push(screen)
    return screen


def show(screen, *events, dt=0):
    screen.hud.on_shown(Tick(1, (IDLE, IDLE), screen.state, events))
    screen.elapsed = dt
    screen.draw(dt)


def ship_labels(screen):
    """Each text beside a ship, with its colour and its place on the screen."""
    found = []
    for layer in screen.hud._labels.layers:
        if layer.labels:
            label, (x, _, y), scale = layer.labels[-1], layer.node.get_pos(), layer.node.get_sx()
            area = label.area
            placed = around(x + area.x * scale, y + area.y * scale, area.width * scale, area.height * scale)
            found.append(label._replace(area=placed))
    return found


def hit(target, damage):
    return Hit(target, "shots", damage, None, None, 0, 0)


def test_each_ships_deflection_has_its_colour(game):
    screen = stopped_fight(game, "", "")
    show(screen, Deflected(0, "shots", 0, 0, 0), Deflected(1, "shots", 0, 0, 0))
    assert [label.colour for label in ship_labels(screen)] == list(PLAYERS)


def test_a_number_has_its_victims_colour_and_follows_that_ship(game):
    screen = stopped_fight(game, "", "")
    show(screen, hit(0, 3), hit(1, 7))
    for ship, place in zip(screen.state.ships, ((650, 110), (120, 330)), strict=True):
        ship.x, ship.y = place
    show(screen, dt=0.3)
    for label, ship, colour in zip(ship_labels(screen), screen.state.ships, PLAYERS, strict=True):
        assert label.colour == colour
        assert abs(label.area.x - ship.x) < 30 and abs(label.area.y - ship.y) < 50
    assert [label.text for label in ship_labels(screen)] == ["-3", "-7"]


def test_a_number_changes_sides_when_the_opponent_flies_into_its_place(game):
    screen = stopped_fight(game, "", "")
    victim, opponent = screen.state.ships
    show(screen, hit(0, 3))
    for side in (1, -1):
        opponent.x, opponent.y = victim.x, victim.y + 25 * side
        show(screen, dt=0.1)
        [label] = ship_labels(screen)
        assert (label.area.y - victim.y) * side < 0


def test_labels_keep_apart_on_the_screen_and_off_the_hulls(game):
    screen, dice, arena = stopped_fight(game, "", ""), random.Random(1), Rect(0, 45, 800, 366)
    first, second = screen.state.ships
    events = [hit(0, 15), hit(1, 20), Deflected(0, "shots", 0, 0, 0), Parried(1, 0, 0, True)]
    events += [Denied(0, "fan"), Denied(1, "triple"), Refused(0, "energy", "laser"), Refused(1, "no-match")]
    for x, y in itertools.product((ARENA.left, 400, ARENA.right), (ARENA.bottom, 225, ARENA.top)):
        for frame in range(16):
            first.x, first.y = x, y
            second.x = max(ARENA.left, min(ARENA.right, x + dice.randint(-70, 70)))
            second.y = max(ARENA.bottom, min(ARENA.top, y + dice.randint(-70, 70)))
            show(screen, *(events if frame % 8 == 0 else ()), dt=0.03)
            areas = [label.area for label in ship_labels(screen)]
            hulls = [around(ship.x, ship.y, RULES.hull.length, RULES.hull.height) for ship in (first, second)]
            assert len(areas) == len(events)
            assert not any(overlap(*pair) for pair in itertools.combinations(areas, 2))
            assert not any(overlap(*pair) for pair in itertools.product(areas, hulls))
            assert all(arena.contains(*area[:2]) and arena.contains(area.right, area.top) for area in areas)


def test_stopped_and_returned_shots_have_words(game):
    screen = stopped_fight(game, "", "")
    show(screen, Parried(0, 0, 0, True), Blocked(1, 0, 0))
    assert [label.text for label in ship_labels(screen)] == ["RETURNED", "BLOCKED"]
    show(screen, dt=1)
    assert ship_labels(screen) == []


def test_denied_shows_at_the_ship_and_on_the_slot_until_a_rollback_withdraws_it(game):
    screen = stopped_fight(game, "right:2 idle:2 right:2 idle:2", "left:2 idle:2 left:2 special:1")
    runner = screen.mode.runner

    def stamps():
        screen.draw(0)
        return [label for label in game.labels() if label.text == "DENIED" and label.colour != INK]

    for _ in range(6):
        runner.advance()
    assert not stamps()
    runner.predict()
    on_slot, _ = sorted(stamps(), key=lambda label: -label.area.x)
    name = next(label for label in game.labels() if label.text == "Triple shot")
    assert abs(on_slot.area.x - name.area.x) < 40
    [at_ship] = ship_labels(screen)
    assert at_ship.text == "DENIED" and abs(at_ship.area.x - screen.state.ships[0].x) < 40
    runner.correct(1, {7: IDLE})
    assert not stamps()


def test_denied_can_be_seen_through_while_a_projectile_is_behind_it(game):
    screen = stopped_fight(game, "", "")
    show(screen, Denied(0, "fan"), dt=0.2)
    [layer], [label] = [each for each in screen.hud._labels.layers if each.labels], ship_labels(screen)
    behind = round(label.area.x * SUBUNITS), round(label.area.y * SUBUNITS)
    shot = screen.state.add_projectile("shots", 1, "fan", behind, (0, 0))
    opacities = []
    for x in (0, behind[0], 0):
        shot.x = x
        show(screen, dt=0.15)
        opacities.append(layer.node.get_sa())
    assert opacities == [1, pytest.approx(SEE_THROUGH, abs=0.01), 1]


def test_a_slot_names_the_dummy_in_the_room_that_it_has(game):
    screen = stopped_fight(game, "", "")
    screen.hud._tags = lambda: ("P1", "Bersaglio")
    screen.state.cooldowns["laser"], screen.state.taken_by["laser"] = 60, (1,)
    show(screen, Denied(1, "fan"))
    assert game.sees("1 s P2") and game.sees("P2 DENIED")


@pytest.mark.parametrize(("taker", "weapon"), [(0, "Dash"), (1, "Charge")])
def test_the_signatures_countdown_is_under_the_weapon_that_was_used(game, taker, weapon):
    screen = stopped_fight(game, "", "")
    screen.state.cooldowns["signature"], screen.state.taken_by["signature"] = 60, (taker,)
    show(screen)
    x = {label.text: label.area.x for label in game.labels()}
    assert abs(x["1 s"] - x[weapon]) < 10


def test_an_ep_bar_is_painted_once_for_each_value_until_the_canvas_is_repainted(game, monkeypatch):
    screen, painted = stopped_fight(game, "", ""), []
    monkeypatch.setattr(gauges, "_ep_bar", lambda brush, player, ep, full: player or painted.append(ep))
    for ep in (5, 4, 5, 4):
        screen.state.ships[0].ep = ep
        show(screen)
    game.ui.canvas.repaint()
    screen.state.ships[0].ep = 5
    show(screen)
    assert painted == [5, 4, 4, 5]


def test_the_armed_combo_is_always_right_with_few_searches(monkeypatch):
    searches, search = [], MotionReader.armed
    state, finder, dice, seen = new_state(), ArmedCombo(0), random.Random(3), set()
    monkeypatch.setattr(MotionReader, "armed", lambda *values: searches.append(1) or search(*values))
    motions = ["right:3 idle:2 right:3", "down:20 idle:2 down:20", "left:25", "left:3 idle:2 left:3"]
    noise = ["idle:25", "idle:5", "special:2", "left+right:9", "left+down:12", "up:3"]
    script = parse_script(" ".join(dice.choices(motions + noise, k=200)))
    for held in script:
        step(state, held, IDLE)
        ship, state.ships[1].hp = state.ships[0], 50
        expected = None if ship.locked else search(ship.reader, RULES, state.tick + 1)
        assert finder.after_tick(state) == (expected and expected.combo)
        seen.add(expected and expected.combo)
    assert len(seen) >= 4 and len(searches) < len(script) / 3


def test_hit_boxes_are_posed_between_ticks():
    boxes, runner = HitBoxes(), MatchRunner(new_state(), [script_source(parse_script("up+fire:5"))] * 2)
    runner.attach(boxes)
    for _ in range(3):
        runner.advance()
    before = boxes.at(runner.state, 1)
    runner.advance()
    assert boxes.at(runner.state, 0) == before
    shot = [boxes.at(runner.state, alpha)[2].area.x for alpha in (0, 0.5, 1)]
    assert shot == [shot[0] + RULES.shot.speed * part for part in (0, 0.5, 1)]

"""What ship select says and shows about the ships and the rulesets."""

import pytest

from game.duel.events import Hit
from game.duel.rules import LOOKS
from game.files.rulesets import load_rules, stock_rulesets
from game.screens.common.descriptions import ruleset_description, ship_description
from game.screens.common.ship_select import hull_area
from game.view.hud.weapon_texts import WEAPON_TEXTS, damage_text, own_combo
from game.view.ui import glyphs
from tests.screens.test_every_screen import faults
from tests.support.duels import combo, duel, only, play, signature_rules
from tests.support.player import launched

LONGEST = "A {description} that runs on and on. " * 3 + "It\\nstops."
SIX_COMBOS = f"""
base = "overdrive"
description = "{LONGEST}"
ships.roadster = {{ hp = 99, ep = 99, description = "{LONGEST}" }}
[combos.sixth]
name = "A sixth combo"
motion = ["back long", "down long", "forward long", "up long", "back long", "up long"]
weapon = "shell"
cost = 20
damage = 20
deflectable = false
cooldown_ticks = 600
"""


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


@pytest.mark.parametrize("ruleset", stock_rulesets())
def test_what_the_stock_ships_lines_claim_is_true(ruleset):
    ships = load_rules(ruleset).ships

    def has_best(ship, stat, best):
        return getattr(ships[ship], stat) == best(getattr(each, stat) for each in ships.values())

    assert has_best("tough-thug", "movement", min)
    assert ships["tough-thug"].hp >= ships["spacex-2099"].hp
    assert has_best("black-fang-v2", "hp", min) and has_best("black-fang-v2", "deflector", max)
    assert has_best("black-fang-v2", "attack", min)  # Costs are multiples of it.
    assert has_best("roadster", "movement", max) and has_best("hellraiser", "attack", max)


@pytest.mark.parametrize(
    ("ship", "shown", "dealt"),
    [
        ("satellite", "3×2", [2, 2, 2]),
        ("charge", "6", [6]),
        ("dash", "4+2", [4, 2]),
        ("shell", "2", [2]),
        ("guard", "+2", [2 + 2]),  # With the returned shot's own.
    ],
)
def test_a_signatures_damage_is_shown_as_it_lands(ship, shown, dealt):
    state = duel(ship, "shell", start=((300, 225), (500, 225)), rules=signature_rules())
    events = play(state, combo("signature") + " idle:200", "idle:14 fire:1" if ship == "guard" else "")
    assert [hit.damage for hit in only(Hit, events)] == dealt
    assert damage_text(state.rules, state.rules.combos["signature"], state.ships[0].spec) == shown


def test_a_mod_gets_its_own_line_or_a_neutral_one(user_folder):
    stats = 'hp = 9\nep = 9\nmovement = 2\nattack = 2\ndeflector = 1\nmodel = "roadster"\n'
    write(user_folder / "ships" / "copy.toml", stats + 'name = "Roadster"')
    write(user_folder / "ships" / "wasp.toml", stats + 'description = "It stings."')
    write(user_folder / "rulesets" / "mod.toml", 'ships.hellraiser.name = "Dove"\nships.roadster.hp = 16')
    rules = load_rules("mod")
    lines = {ship: ship_description(rules, ship) for ship in rules.ships}
    assert ruleset_description(rules) == "A modded ruleset."
    assert lines["wasp"] == "It stings."
    assert lines["copy"] == lines["hellraiser"] == "A modded ship. Its figures show how to fly it."
    assert len({ship_description(load_rules(), ship) for ship in LOOKS} - {lines["copy"]}) == len(LOOKS)
    assert lines["roadster"].startswith("The racer")


def test_every_ship_fits_in_both_languages_with_its_signature_and_six_combos(user_folder):
    write(user_folder / "rulesets" / "six.toml", SIX_COMBOS)
    with launched() as player:
        player.choose("Versus")
        player.tap("k")
        player.screen.set_ruleset("six")
        for language in ("it", "en"):
            player.profile.change(player.profile.settings, "language", language)
            for _ in LOOKS:
                player.tap("d")
                assert faults(player.screen.layer.labels) == []
        rules = player.screen.rules
        for side in (0, 1):
            own = own_combo(rules.combos["signature"], player.screen.spec(side))
            assert player.sees(f"{WEAPON_TEXTS[own.weapon].effect} Signature: {own.name}")
        assert player.sees("{description} that runs on and on. It stops.")


def test_each_side_has_its_own_keys_and_motions(player, monkeypatch):
    player.choose("Versus")
    assert player.sees("Enter Ready Esc Back K Press to join")
    facings = set()
    monkeypatch.setattr(glyphs, "motion", lambda _, __, x, *rest, facing: facings.add((x > 400, facing)))
    player.tap("k")
    assert facings == {(False, 1), (True, -1)}
    assert player.sees("A D Ship W S Player or CPU F Ready G Back Ship Player or CPU K Ready L Back")


def test_a_turning_hull_stays_between_the_name_plate_and_the_label():
    with launched((320, 180), "medium") as player:
        player.choose(("Solo", "Arcade"))
        room = hull_area(0)
        for ship in LOOKS:
            assert player.screen.sides[0].ship == ship
            heights = []
            for _ in range(12):
                player.app.frame(0.95)
                hull = next(
                    n for n in player.app.pipeline.root.find_all_matches("model") if not n.is_hidden()
                )
                heights += [corner.z for corner in hull.get_tight_bounds()]
            assert room.bottom - 1 < min(heights) < room.y - 30 < room.y + 30 < max(heights) < room.top + 1
            player.tap("d")


def test_arcade_and_training_play_under_overdrive(monkeypatch):
    with launched((320, 180)) as player:
        monkeypatch.setattr(
            player.app.controller.scene, "warm_up", lambda render: None
        )  # Nothing is rendered.
        player.profile.settings.match.rules = "overdrive"
        for mode in ("Training", "Arcade"):
            player.ui.screens.go_home()
            player.choose(("Solo", mode))
            while not player.screen.shows_fight:
                player.tap("enter")
            state = player.screen.state
            state.wait = min(state.wait, 1)
            player.play("idle:2 left:3 idle:3 left:3 special:2")
            assert state.ships[0].satellite

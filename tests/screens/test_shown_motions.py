"""Pressing the arrows that the screen shows for a player fires that player's combo."""

import pytest
from msgspec.structs import replace

from game.duel.rules import Setup, single_round
from game.files.rulesets import load_rules
from game.screens.fight.seats import Seat
from game.screens.practice.training import TrainingScreen
from game.screens.practice.tutorial import TutorialScreen
from game.screens.versus.match import Versus
from game.view.palette import PLAYERS, WHITE
from game.view.ui import glyphs
from tests.support.player import LEFT_KEYS, RIGHT_KEYS

RULES = load_rules("overdrive")
SHIPS = ("spacex-2099", "hellraiser")


def shown(layer, player):
    """The motions on a layer that are white or in the player's colour, as the key and ticks of each press."""
    motions, motion, arrow = [], glyphs.motion, glyphs.arrow

    def noting_motion(brush, presses, left, y, size, colour=WHITE, **options):
        keys = []
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(glyphs, "arrow", lambda *values: keys.append(values[1]) or arrow(*values))
            motion(brush, presses, left, y, size, colour, **options)
        if colour[:3] in (WHITE[:3], PLAYERS[player][:3]):
            ticks = [RULES.motions.long_ticks if "long" in press else 2 for press in presses]
            motions.append(list(zip(keys, ticks, strict=True)))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(glyphs, "motion", noting_motion)
        layer.repaint()
    return motions


def in_slot(screen, combo, player):
    [presses] = shown(screen.hud._slots[list(RULES.combos).index(combo)].layers[0], player)
    return presses


def enter(game, read, keys=LEFT_KEYS):
    """Look at the screen again before each press, then press special."""
    for number in range(len(read())):
        game.play("{}:{}".format(*read()[number]), keys)
    game.play("special:1", keys)


def versus(game, start):
    """Each combo is a harmless shot, so that only the motions matter."""
    combos = {name: replace(spec, weapon="shots", cost=0, damage=0) for name, spec in RULES.combos.items()}
    rules = single_round(replace(RULES, combos=combos), start)
    game.ui.screens.go_home()
    game.ui.screens.push(Versus(game.ui, game.profile, Setup(rules, SHIPS), "moonfall", (Seat(), Seat())))
    game.wait()
    return game.screen


def test_two_people_each_have_their_arrows_before_and_after_a_flip(game):
    for side, keys in enumerate((LEFT_KEYS, RIGHT_KEYS)):
        screen = versus(game, ((250, 380), (550, 380)))
        state = screen.state
        for _ in range(2):
            for combo in RULES.combos:
                enter(game, lambda: in_slot(screen, combo, side), keys)  # noqa: B023
            assert list(state.taken_by.values()) == [(side,)] * len(RULES.combos)
            state.cooldowns, state.taken_by = dict.fromkeys(RULES.combos, 0), dict.fromkeys(RULES.combos, ())
            slots = [in_slot(screen, combo, side) for combo in RULES.combos]
            game.tap("escape")
            assert shown(game.screen.layer, side) == slots
            game.tap("escape")
            state.ships[0].x, state.ships[1].x = 550, 250
            game.wait()


def test_the_arrows_turn_when_the_ships_flip_in_mid_motion(game):
    screen = versus(game, ((400, 150), (403, 300)))
    enter(game, lambda: in_slot(screen, "triple", 0))
    assert screen.state.taken_by["triple"] == (0,)


def test_training_and_the_tutorial_show_the_arrows_of_a_ship_that_faces_left(game):
    game.ui.screens.push(screen := TrainingScreen(game.ui, game.profile, Setup(RULES, SHIPS)))
    game.tap("backspace")
    assert screen.state.ships[0].facing == -1 and game.sees("Satellite Stays where it was dropped")
    enter(game, lambda: in_slot(screen, "signature", 0))
    assert screen.state.ships[0].satellite

    game.ui.screens.push(screen := TutorialScreen(game.ui, game.profile))
    while screen.state.ships[0].facing == 1:
        game.tap("backspace")
    enter(game, lambda: shown(screen.layer, 0)[0])
    assert screen.mode.passed

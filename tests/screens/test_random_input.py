"""Seeded random input, on every screen."""

import os

from tests.support.player import launched
from tests.support.random_input import random_visits


def test_random_input_never_crashes_or_gets_stuck(monkeypatch):
    """Set NAVICELLE_TEST_SEED for another run."""
    # The logo takes no input, and painting it on each return to the title would be a quarter of the work.
    monkeypatch.setattr("game.screens.title.paint_logo", lambda *_: None)
    with launched((320, 180), first_time=True) as player:
        visited = set().union(*random_visits(player, int(os.environ.get("NAVICELLE_TEST_SEED", 1)), 41))
        assert len(player.ui.screens.open) == 1
    assert visited >= {
        "Versus",
        "Pause",
        "VersusResults",
        "ArcadeFight",
        "SurvivalFight",
        "TrialScreen",
        "TrainingScreen",
        "TutorialScreen",
        "Viewer",
        "Options",
        "HowToPlay",
    }

"""An arcade run through two launches of the real game."""

from game.files.saved_run import load_run
from tests.support.desktop import ENTER, KEYCODES, navicelle

PACED = "tests.end_to_end.paced_game"
SETTINGS = 'version = 1\ntutorial_offered = true\nrulesets_offered = true\nmatch.rules = "quick"\n'
QUICK = """
match = { rounds_to_win = 1, countdown_ticks = 6, aftermath_ticks = 600 }
arena = { bottom = 215, top = 235 }
hull.height = 60
ships.spacex-2099.hp = 99
ships.tough-thug = { hp = 1, ep = 1, deflector = 0 }
"""
"""The first opponent cannot dodge, and falls to one shot. The tally is ten seconds away."""


def test_a_run_killed_just_after_a_win_is_resumed_at_the_next_fight(display, tmp_path, user_folder):
    (user_folder / "rulesets").mkdir(parents=True)
    (user_folder / "rulesets" / "quick.toml").write_text(QUICK, encoding="utf-8")
    (user_folder / "settings.toml").write_text(SETTINGS, encoding="utf-8")
    keys = KEYCODES[0]
    arcade = keys["down"], keys["down"], ENTER, ENTER
    with navicelle(display, tmp_path, module=PACED) as desktop:
        desktop.tap(*arcade, ENTER, ENTER, ENTER)  # The first ship; Normal; Fight.
        desktop.pass_ticks(1)
        desktop.until(lambda: desktop.tap(keys["fire"]) or desktop.events("round-over"))
    won = load_run()
    with navicelle(display, tmp_path, module=PACED) as desktop:
        desktop.tap(*arcade, ENTER, ENTER)  # Resume; Fight.
        desktop.pass_ticks(1)
        assert [ship["hp"] for ship in desktop.states()[0]["ships"]] == [99, 10]  # Black Fang v2.
    resumed = load_run()
    assert (resumed.id, resumed.fights_won, resumed.score, resumed.continues) == (won.id, 1, won.score, 0)

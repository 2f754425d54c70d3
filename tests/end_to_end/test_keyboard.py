"""Real key presses into a real window."""

import time

from game.files.replays.library import list_replays
from game.files.settings import Settings
from game.files.stores import Store
from game.modes.playback import verify
from game.screens.fight.mash_guard import QUIET_SECONDS
from tests.support.desktop import ENTER, ESCAPE, KEYCODES, navicelle

SPARRING = """
energy.recharge_ticks = 5
match.countdown_ticks = 6
beam.min_wind_up_ticks = 5
beam.escape_distance = 0
ships.roadster.hp = 99
ships.roadster.movement = 1
""" + "".join(f"combos.{combo}.cooldown_ticks = 1\n" for combo in ("triple", "torpedoes", "laser", "fan"))
FIRE, SPECIAL = "fire", "special"
MATCH = "--p1", "roadster", "--p2", "roadster"
PACED = "tests.end_to_end.paced_game"


def enter_combo(desktop, player, combo):
    """Enter it until it fires: a busy machine can stall the game or xdotool in the middle of a motion."""
    keys = KEYCODES[player]
    forward, back = (keys["left"], keys["right"]) if player else (keys["right"], keys["left"])
    before = desktop.events("combo")
    for _ in range(5):
        if combo == "triple":
            desktop.tap(forward, forward, keys[SPECIAL])
        elif combo == "fan":
            desktop.tap(forward, keys["up"], back, keys["down"], keys[SPECIAL])
        else:
            for key in [back] if combo == "laser" else [keys["down"]] * 2:
                desktop.hold(key, 22)
            desktop.tap(keys[SPECIAL])
        desktop.pass_ticks(8)
        if desktop.events("combo") != before:
            return
        desktop.pass_ticks(25)


def test_both_players_fire_all_four_combos_and_closing_the_window_keeps_the_match(display, tmp_path):
    rules = tmp_path / "sparring.toml"
    rules.write_text(SPARRING, encoding="utf-8")
    wanted = [(player, combo) for combo in ("triple", "fan", "torpedoes", "laser") for player in (0, 1)]
    with navicelle(display, tmp_path, *MATCH, "--rules", rules, module=PACED) as desktop:
        desktop.pass_ticks(5)
        desktop.tap(KEYCODES[0][FIRE], KEYCODES[1][FIRE])
        for player, combo in wanted:
            enter_combo(desktop, player, combo)
        assert [(event["player"], event["combo"]) for event in desktop.events("combo")] == wanted
        assert [event["player"] for event in desktop.events("shot")] == [0, 1]
        assert [state["tick"] for state in desktop.states()[:200]] == list(range(200))
        assert desktop.close_window() == 0
        (entry,) = list_replays()
        assert (entry.replay.length, verify(entry.replay)) == (6 + desktop.states()[-1]["tick"], None)


def test_from_first_launch_to_a_rematch_by_keys_alone(display, tmp_path):
    left, right = KEYCODES
    with navicelle(display, tmp_path, module=PACED) as desktop:
        desktop.tap(ESCAPE, ENTER, ENTER)  # Skip the tutorial; Versus; Classic.
        desktop.tap(left["left"], left["left"])  # Past the random ship to Hellraiser.
        desktop.tap(right[FIRE], left[FIRE], right[FIRE], ENTER)  # Player 2 joins; both are ready; Fight!
        for number in (1, 2):
            desktop.until(
                lambda number=number: [state for state in desktop.states()[1:] if state["round"] == number]
            )
            enter_combo(desktop, 0, "laser")
            desktop.until(lambda number=number: len(desktop.events("round-over")) == number)
        assert desktop.events("round-over") == [{"type": "round-over", "winner": 0, "reason": "ko"}] * 2
        (entry,) = desktop.until(list_replays)
        assert (entry.replay.winner, verify(entry.replay)) == (0, None)
        settings = Store("settings.toml", Settings).value
        assert (settings.rulesets_offered, settings.match.rules) == (True, "classic")
        assert (settings.match.ships[0], settings.match.random_ships) == ("hellraiser", (False, False))

        def rematch():
            """Fire skips the final blow, and then agrees. Faster presses would be mashing."""
            time.sleep(QUIET_SECONDS + 0.2)
            desktop.tap(left[FIRE], right[FIRE])
            return [state for state in desktop.states()[played:] if state["round"] == 1]

        played = len(desktop.states())
        assert [ship["hp"] for ship in desktop.until(rematch)[0]["ships"]] == [20, 10]


def test_pause_focus_resize_mouse_and_a_killed_match(display, tmp_path):
    with navicelle(display, tmp_path, *MATCH, module=PACED) as desktop:
        desktop.pass_ticks(70)
        desktop.xdotool("windowsize", "--sync", desktop.window, 900, 270)

        def letterboxed():
            box = desktop.picture().convert("L").point(lambda level: 255 * (level > 0)).getbbox()
            return box == (210, 0, 690, 270)

        desktop.until(letterboxed)
        desktop.tap(ESCAPE)
        desktop.until(desktop.is_paused)
        # A click on Resume, which is at 150, 372 in the arena.
        desktop.xdotool("mousemove", "--window", desktop.window, 210 + 90, 47, "sleep", 0.2, "click", 1)
        desktop.pass_ticks(5)
        root = desktop.xdotool("search", "--maxdepth", 0, "--name", "").split()[0]
        desktop.xdotool("mousemove", 1900, 1070, "windowfocus", root)
        desktop.until(desktop.is_paused)
        fought = desktop.states()[-1]["tick"]
    assert list_replays() == []
    with navicelle(display, tmp_path):
        (entry,) = list_replays()
    assert (entry.replay.length, verify(entry.replay)) == (120 + fought, None)

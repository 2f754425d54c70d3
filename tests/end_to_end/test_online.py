"""Two real windows with real keys, in a network of their own."""

import contextlib
import json

from game.files.replays.codec import SUFFIX
from game.files.replays.library import Entry
from game.net.codes import format_code
from tests.support.desktop import ENTER, ESCAPE, KEYCODES, navicelle
from tests.support.display import run_on, virtual_display

ONE_HIT = """
match = { rounds_to_win = 1, round_seconds = 600, countdown_ticks = 12, aftermath_ticks = 12 }
ships.roadster = { hp = 1, deflector = 0 }
"""
SETTINGS = """
tutorial_offered = true
display.quality = "low"
match = { rules = "%s", ships = ["roadster", "roadster"] }
"""
KEYS = KEYCODES[0]


@contextlib.contextmanager
def launched(network, home, *arguments, rules=None, layout="us"):
    """Each has an X server to itself, so each has the keyboard."""
    (home / "rulesets").mkdir(parents=True)
    if rules:
        (home / "rulesets" / "own.toml").write_text(rules)
    (home / "settings.toml").write_text(SETTINGS % ("own" if rules else "classic") + network.settings)
    prefix = [*network.prefix, f"NAVICELLE_HOME={home}"]
    with virtual_display("480x270") as display:
        run_on(display, "setxkbmap", layout, check=True)
        options = {"size": "320x180", "module": "tests.end_to_end.online_game", "prefix": prefix}
        with navicelle(display, home, *arguments, **options) as game:
            game.home = home
            yield game


def report(game):
    path = game.home / "report.json"
    return json.loads(path.read_text()) if path.exists() else {"at": None}


def reach(game, screen, age=0):
    return game.until(lambda: (seen := report(game))["at"] == screen and seen["age"] >= age and seen)


def replays(game):
    found = [Entry(path).replay for path in game.home.glob(f"replays/*{SUFFIX}")]
    return sorted(found, key=lambda replay: replay.winner)


def test_from_the_title_by_a_typed_code_to_a_rematch(network, tmp_path):
    with (
        launched(network, tmp_path / "host", rules=ONE_HIT) as host,
        launched(network, tmp_path / "guest", layout="fr") as guest,
    ):
        for game in (host, guest):
            assert reach(game, "Title")["online"] == []
            game.tap(KEYS["down"], ENTER)
            assert reach(game, "OnlineMenu")["online"]
        host.tap(ENTER)
        code = host.until(lambda: report(host)["code"])
        guest.tap(KEYS["down"], ENTER)
        reach(guest, "CodeEntry")
        guest.xdotool("type", "--delay", 30, format_code(code).lower())
        guest.until(lambda: report(guest)["text"] == code)
        guest.tap(ENTER)
        for screen, winner in (("OnlineLobby", host), ("OnlineResults", guest)):
            for game in (host, guest):
                reach(game, screen, age=0.5)
                game.tap(ENTER)
            for game in (host, guest):
                reach(game, "OnlineFight")
            winner.xdotool("keydown", KEYS["fire"])
            for game in (winner, host, guest):
                reach(game, "OnlineResults")
            winner.xdotool("keyup", KEYS["fire"])
        assert guest.close_window() == 0
        host.until(lambda: report(host)["failure"] == "left")
        assert host.close_window() == 0
    assert [replay.winner for replay in replays(host)] == [0, 1]
    assert replays(host) == replays(guest)


def test_a_command_whose_connection_fails_exits_3(network, tmp_path):
    with launched(network, tmp_path / "host", "host", "--port", "47620", "--bind", "198.51.100.200") as host:
        reach(host, "Failure")
        host.tap(ESCAPE)
        assert host.process.wait(60) == 3
        assert "navicelle: The port cannot be opened." in host.process.stderr.read()

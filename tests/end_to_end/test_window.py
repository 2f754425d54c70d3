"""The real window under a real window manager."""

import contextlib
import ctypes
import json
import subprocess
import tomllib

import pytest

from tests.support.desktop import ENTER, ESCAPE, KEYCODES, navicelle
from tests.support.display import managed_display, require, run_on
from tests.support.screen_saver import screen_saver

LEFT, RIGHT = (0, 0, 1024, 600), (1024, 0, 800, 480)
"""The monitors. They are small, because software GL fills them."""
F11, ALT = 95, 64
QUICK_RULES = "match.countdown_ticks = 6"
MATCH = "--p1", "roadster", "--p2", "roadster", "--rules", "quick"


@pytest.fixture(scope="module")
def two_monitors():
    with managed_display(LEFT[2:], RIGHT[2:]) as display:
        yield display


@pytest.fixture
def launch(two_monitors, tmp_path, user_folder, monkeypatch):
    monkeypatch.setenv("ALSOFT_DRIVERS", "none")  # With no sound device, it spends no time on decoding.
    (user_folder / "rulesets").mkdir(parents=True)
    (user_folder / "rulesets" / "quick.toml").write_text(QUICK_RULES, encoding="utf-8")
    (user_folder / "settings.toml").write_text("tutorial_offered = true\n", encoding="utf-8")
    run_on(two_monitors, "xdotool", "mousemove", 0, 0)

    @contextlib.contextmanager
    def launched(*arguments, display=two_monitors, size="480x270"):
        with navicelle(
            display, tmp_path, *arguments, size=size, module="tests.end_to_end.watched_game"
        ) as game:
            game.folder = user_folder
            yield game

    return launched


def report(game):
    game.until((game.folder / "report.json").exists)  # The title is shown before the first frame runs.
    return json.loads((game.folder / "report.json").read_text())


def after(game, frames=20):
    """The game's report, so many frames from now."""
    start = report(game)["frame"]
    game.until(lambda: report(game)["frame"] >= start + frames)
    return report(game)


def tap_pad(game, button):
    (game.folder / "tap").write_text(button)
    game.until(lambda: not (game.folder / "tap").exists())
    return after(game, 3)


def stored_display(game):
    return tomllib.loads((game.folder / "settings.toml").read_text(encoding="utf-8")).get("display", {})


def lies_within(area, monitor):
    (x, y, width, height), (left, top, across, down) = area, monitor
    return left <= x and top <= y and x + width <= left + across and y + height <= top + down


def test_a_fight_recovers_from_any_size(launch):
    with launch(*MATCH) as game:
        game.pass_ticks(2)
        for size in (480, 20), (1, 1), (20, 400), (480, 270):
            game.xdotool("windowsize", game.window, *size)
            game.until(lambda size=size: game.area()[2:] == size)
            game.pass_ticks(5)
        game.until(lambda: game.picture().convert("L").getbbox() == (0, 0, 480, 270))
        assert game.close_window() == 0


def test_it_opens_inside_the_monitor_with_the_mouse_and_remembers_its_size(launch, two_monitors):
    with launch(size=None) as game:
        assert lies_within(game.area(), LEFT)
        assert game.area()[2:] == (953, 536)
        assert game.close_window() == 0
        assert "window_size" not in stored_display(game)
    run_on(two_monitors, "xdotool", "mousemove", 1100, 10)
    with launch(size=None) as game:
        assert lies_within(game.area(), RIGHT)
        game.xdotool("windowsize", "--sync", game.window, 600, 300)
        after(game)
        game.tap(F11)
        game.until(lambda: game.area() == RIGHT)
        after(game)
        assert game.close_window() == 0
    with launch(size=None) as game:
        game.until(lambda: game.area() == RIGHT)
        game.tap(F11)
        game.until(lambda: game.area()[2:] == (600, 300))


def test_it_scales_with_the_desktop_s_zoom(launch):
    with managed_display((1920, 1080), dpi=120) as display, launch(display=display, size=None) as game:
        assert game.area()[2:] == (1600, 900)


def test_f11_alt_enter_and_the_window_manager_toggle_fullscreen_on_its_monitor(launch, two_monitors):
    def alt_enter():
        game.xdotool("keydown", f"{ALT:03}", "key", f"{ENTER:03}", "keyup", f"{ALT:03}")

    def window_manager():
        run_on(two_monitors, "wmctrl", "-ir", game.window, "-b", "toggle,fullscreen", check=True)

    def f11():
        game.tap(F11)

    with launch() as game:
        game.tap(ESCAPE)  # To Quit, which a plain Enter would choose.
        game.xdotool("windowmove", "--sync", game.window, 1200, 100)
        after(game)
        windowed = game.area()
        for enter, leave in (f11, alt_enter), (alt_enter, window_manager), (window_manager, f11):
            for toggle, area in (enter, RIGHT), (leave, windowed):
                toggle()
                game.until(lambda area=area: game.area() == area)
                game.until(lambda area=area: stored_display(game).get("fullscreen", False) == (area == RIGHT))
                assert after(game, 5)["at"] == "Title"


def test_with_no_window_manager_fullscreen_is_a_borderless_window_as_on_windows(launch, display):
    with launch(display=display) as game:
        windowed = game.area()
        for area in (0, 0, 1920, 1080), windowed:
            game.tap(F11)
            game.until(lambda area=area: game.area() == area)


def test_fullscreen_is_still_remembered_after_the_cursor_is_hidden_and_shown(launch):
    with launch(*MATCH, size=None) as game:
        game.pass_ticks(2)
        game.tap(F11)
        game.until(lambda: game.area() == LEFT)
        after(game, 10)
        game.tap(ESCAPE)
        game.until(lambda: report(game)["at"] == "Pause")
        after(game, 40)
        game.tap(ESCAPE)
        game.until(lambda: report(game)["at"] != "Pause")
        # Another window takes the focus, and the game looks at its own window's state again.
        with subprocess.Popen(["xev", "-display", game.display], stdout=subprocess.DEVNULL) as other:
            try:
                game.until(lambda: report(game)["at"] == "Pause")
            finally:
                other.kill()
        assert game.area() == LEFT
        assert game.close_window() == 0
        assert (stored_display(game)["fullscreen"], stored_display(game).get("window_size")) == (True, None)


def test_the_window_can_be_closed_as_soon_as_the_loading_bar_shows(launch):
    with launch("--p1", "roadster", "--quality", "high") as game:
        assert game.close_window() == 0
        assert not (game.folder / "crash.log").exists()


def test_only_a_moving_mouse_takes_the_focus(launch, two_monitors):
    up = KEYCODES[0]["up"]
    keep_it, go_back, options = 0, 1, 7
    run_on(two_monitors, "xdotool", "mousemove", 512, 300)  # The centre, where "Keep it" will be.
    with launch() as game:
        game.tap(up, up, ENTER, *[up] * 7, ENTER)  # Options, Display.
        game.until(lambda: game.area() == LEFT)
        assert (after(game, 40)["at"], report(game)["row"]) == ("KeepDisplay", go_back)
        game.xdotool("mousemove_relative", 1, 0)
        game.until(lambda: report(game)["row"] == keep_it)
        game.tap(KEYCODES[0]["down"], ENTER, ESCAPE)  # Go back, and to the title.
        game.until(lambda: report(game)["at"] == "Title" and game.area() != LEFT)
        game.xdotool("windowmove", "--sync", game.window, 0, 150)
        after(game, 5)
        game.xdotool("mousemove", 100, 280, "sleep", 0.2, "mousemove", 100, 285)
        game.until(lambda: report(game)["row"] != options)
        game.tap(up)
        row = after(game, 10)["row"]
        for fullscreen in (True, False) * 3:  # The order of the window's events varies from one to the next.
            game.tap(F11)
            game.until(lambda fullscreen=fullscreen: (game.area() == LEFT) == fullscreen)
            assert after(game, 5)["row"] == row


def test_minimised_it_draws_nothing_and_no_pad_plays_until_it_has_the_focus_again(launch, two_monitors):
    with launch(*MATCH) as game:
        game.pass_ticks(2)
        game.xdotool("windowminimize", "--sync", game.window)
        game.until(lambda: report(game)["at"] == "Pause")
        drawn = after(game, 3)["drawn"]
        for button in ("a", "start", "b"):
            assert tap_pad(game, button)["at"] == "Pause"
        assert report(game)["drawn"] == drawn
        game.xdotool("windowactivate", "--sync", game.window)
        game.until(lambda: report(game)["drawn"] > drawn)
        game.until(lambda: tap_pad(game, "a")["at"] == "Versus")

        with subprocess.Popen(["xev", "-display", two_monitors], stdout=subprocess.DEVNULL) as other_window:
            try:
                game.until(lambda: report(game)["at"] == "Pause")
                assert tap_pad(game, "start")["at"] == "Pause"
            finally:
                other_window.kill()
        game.xdotool("windowminimize", "--sync", game.window)
        assert game.close_window() == 0


@contextlib.contextmanager
def idle_timer(display):
    """Yield a function that gives the milliseconds that the X server's screen saver has counted."""
    require("libxss1", libraries=["Xss"])
    x11, saver = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXss.so.1")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    connection, info = ctypes.c_void_p(x11.XOpenDisplay(display.encode())), (ctypes.c_ulong * 5)()

    def idle():
        saver.XScreenSaverQueryInfo(connection, ctypes.c_ulong(x11.XDefaultRootWindow(connection)), info)
        return info[3]

    yield idle
    x11.XCloseDisplay(connection)


def test_the_screen_stays_awake_in_a_match_or_under_a_pad_and_not_at_an_idle_title(
    launch, two_monitors, tmp_path, monkeypatch
):
    def is_reset():
        nonlocal counted
        before, counted = counted, idle()
        return counted < before

    with screen_saver(tmp_path) as (address, inhibited), idle_timer(two_monitors) as idle:
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", address)
        with launch() as game:
            counted = idle()
            after(game, 100)
            assert not is_reset()
            assert not inhibited.is_set()
            tap_pad(game, "dpdown")
            game.until(is_reset)
            game.until(inhibited.is_set)
        inhibited.clear()
        with launch("--cpu1", "easy", "--cpu2", "easy") as game:
            game.until(inhibited.is_set)
            for _ in range(3):
                game.until(is_reset)

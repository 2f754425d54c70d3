"""Seeded random keys, pads, plugs, clicks and resizes, on every screen."""

import contextlib
import random
from unittest import mock

from game.net.errors import NetError
from game.screens.common.dialog import Dialog
from game.screens.common.menu import MenuScreen
from game.screens.fight.match_screen import MatchScreen
from game.screens.fight.pause import Pause
from game.screens.title import Title
from tests.support.menus import MODES, end_match
from tests.support.pads import VirtualJoystick, VirtualPad
from tests.support.player import LEFT_KEYS, RIGHT_KEYS

KEYS = [
    *LEFT_KEYS.values(),
    *RIGHT_KEYS.values(),
    "escape",
    "tab",
    "backspace",
    "q",
    "c",
    *["enter"] * 4,
    "s",
    "s",
]
BUTTONS = ["a", "a", "b", "x", "y", "start", "dpup", "dpdown", "dpleft", "dpright", "righttrigger"]
ACTIONS_PER_VISIT = 110


class Offline:
    """Stands in for `Discovery`, `Host` and `Guest`, so that random keys open no socket."""

    hosts, code, port, stage, failure = (), "0" * 12, 1, "waiting", None

    def __init__(self, target=None, *_):
        self._joining = isinstance(target, str)

    def poll(self, now):
        if self._joining:
            raise NetError("no-answer")

    def close(self):
        pass


def act(player, rng, pads, plugged):
    roll = rng.random()
    pad = rng.choice(pads)
    if roll < 0.55:
        key = rng.choice(KEYS)
        player.ui.inputs.feed_key(key, True)
        if len(key) == 1:
            player.ui.inputs.feed_character(key)
        if rng.random() < 0.5:
            player.wait()
        player.ui.inputs.feed_key(key, rng.random() < 0.03)
    elif roll < 0.85 and plugged[pad]:
        pad.tap(
            rng.choice(
                ["up", "down", "left", "right", 0, 1, 2] if isinstance(pad, VirtualJoystick) else BUTTONS
            )
        )
    elif 0.85 <= roll < 0.93 and (spots := player.screen.layer.hotspots):
        area = rng.choice(spots).area
        player.screen.point(area.x, area.y, clicked=rng.random() < 0.7)
    elif 0.93 <= roll < 0.945:
        (pad.unplug if plugged[pad] else pad.replug)()
        plugged[pad] = not plugged[pad]
    elif 0.945 <= roll < 0.95:
        player.app.window.on_focus(False)
        player.app.window.on_focus(True)
    elif 0.95 <= roll < 0.955:
        player.app.window.on_resize((0, share := rng.uniform(0.3, 1), 0, share))
    elif roll > 0.98 and isinstance(player.screen, MatchScreen):
        end_match(player, rng.randrange(2))
    player.app.frame(rng.choice([1 / 144, 1 / 60, 1 / 60, 0.1, 3]))


def click_row(player, row):
    menu = player.screen
    player.until(lambda: menu.age > 0.45)
    menu.point_at(row % len(menu.rows()))
    menu.press("confirm")
    player.wait()


def find_the_title(player):
    """With the fixed keys and the mouse, whatever has been rebound and in either language."""
    player.ui.inputs.set_focus(False)
    player.ui.inputs.set_focus(True)
    asked_to_leave = False
    for _ in range(30):
        screen = player.screen
        if isinstance(screen, Title):
            return
        if isinstance(screen, Dialog) and asked_to_leave:
            asked_to_leave = False
            click_row(player, 0)
            continue
        if not isinstance(screen, Pause):
            player.until(lambda screen=screen: screen.age > 0.45 or player.screen is not screen)
            player.tap("escape")
        if asked_to_leave := player.screen is screen and isinstance(screen, MenuScreen):
            click_row(player, -1)  # The last row is the way out of any menu that Escape does not leave.
    raise AssertionError(f"stuck on {player.at}")


def random_visits(player, seed, count):
    """Act at random in each of the title's modes in turn. Back at the title, yield the screens seen."""
    rng, screens = random.Random(seed), player.ui.screens
    with contextlib.ExitStack() as stack:
        for name in ("menu.Discovery", "hosting.Host", "joining.Guest"):
            stack.enter_context(mock.patch(f"game.screens.online.{name}", Offline))
        stack.enter_context(mock.patch("game.files.opener.OPENER", "true"))
        pads = [stack.enter_context(kind()) for kind in (VirtualPad, VirtualPad, VirtualJoystick)]
        plugged = dict.fromkeys(pads, True)
        for visit in range(count):
            if visit:  # The first begins wherever the launch left the player.
                for row in MODES[(visit - 1) % len(MODES)]:
                    player.screen.rows()[row].activate()
            seen = set()
            for _ in range(ACTIONS_PER_VISIT):
                act(player, rng, pads, plugged)
                if not screens.open:  # Quit was chosen.
                    screens.push(Title(player.ui, player.profile))
                seen.add(player.at)
            find_the_title(player)
            yield seen

"""The options, as a part of the walk through every screen."""

from tests.support.menus import OPTIONS, answer
from tests.support.pads import PLAYSTATION, VirtualJoystick, VirtualPad


def options(player):
    player.choose(OPTIONS)
    player.focus(7)
    yield "options"
    player.choose(6)
    yield "keep-display"
    player.tap("escape")
    player.choose(2)
    player.focus(1)
    yield "thresholds"
    player.choose(0)
    player.play("right:5 idle:3 fire:4 up:7 special:3 down:25")
    yield "input-test"
    player.tap("escape", "escape")
    player.choose(1)
    player.choose(5)
    yield "capture"
    player.tap("k")
    yield "conflict"
    player.tap("enter", "8")
    yield "keypad"
    player.choose(7)
    with VirtualPad("Wireless Controller", PLAYSTATION):
        player.focus(0)
        player.tap("a")
        yield "pad-controls"
    with VirtualJoystick() as stick:
        player.wait(2)
        yield "joystick"
        answer(player, stick, "up", "down", "left", "right", 0, 1)
        yield "joystick-pause"
        answer(player, stick, 2)
        player.tap("a")
        player.focus(8)
        yield "joystick-controls"
        player.choose(9)
        yield "forget"
        player.choose(0)
    player.wait(2)

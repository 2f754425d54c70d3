"""A hub with no window, and pads to plug into it."""

import contextlib

import pytest

from game.controls import InputManager
from tests.support.pads import VirtualPad


@pytest.fixture
def hub():
    with contextlib.closing(InputManager(None)) as hub:
        yield hub


@pytest.fixture
def plug(hub):
    """Plugs a virtual device, and lets the hub notice it. Unless it is `idle`, a pad has been used."""
    with contextlib.ExitStack() as stack:

        def plug(kind=VirtualPad, idle=False, **options):
            hardware = stack.enter_context(kind(**options))
            hub.poll(0)
            if kind is VirtualPad and not idle:
                hardware.tap("guide")
                hub.poll(0)
            return hardware

        yield plug


@pytest.fixture
def tap(hub):
    """Presses and releases keys, all inside one frame."""

    def tap(*keys):
        for key in keys:
            hub.feed_key(key, True)
            hub.feed_key(key, False)

    return tap

"""An `InputManager` with no window, and pads to plug into it."""

import contextlib

import pytest

from game.controls import InputManager
from tests.support.pads import VirtualPad


@pytest.fixture
def inputs():
    with contextlib.closing(InputManager(None)) as inputs:
        yield inputs


@pytest.fixture
def plug(inputs):
    """Plugs a virtual device, and polls for it. Unless it is `idle`, a pad has been used."""
    with contextlib.ExitStack() as stack:

        def plug(kind=VirtualPad, idle=False, **options):
            hardware = stack.enter_context(kind(**options))
            inputs.poll(0)
            if kind is VirtualPad and not idle:
                hardware.tap("guide")
                inputs.poll(0)
            return hardware

        yield plug


@pytest.fixture
def tap(inputs):
    """Presses and releases keys, all inside one frame."""

    def tap(*keys):
        for key in keys:
            inputs.feed_key(key, True)
            inputs.feed_key(key, False)

    return tap

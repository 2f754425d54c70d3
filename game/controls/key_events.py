"""Key events from Panda3D's window."""

from collections.abc import Callable
from typing import TYPE_CHECKING, cast

from direct.showbase.DirectObject import DirectObject
from panda3d.core import ButtonThrower, GraphicsWindow, NodePath

from game.controls.held_key import HeldKeyFilter

if TYPE_CHECKING:
    from direct.showbase.ShowBase import ShowBase

_DOWN, _UP, _CHARACTER = "raw-key-down", "raw-key-up", "keystroke"


def window_of(base: "ShowBase | None") -> GraphicsWindow | None:
    """The window, unless it is missing or offscreen: those have no keyboard."""
    return base.win if base and isinstance(base.win, GraphicsWindow) else None


class KeyEvents:
    """Passes on raw key events, and the characters that they type.

    A raw event goes by position on every layout, and ignores Shift and Ctrl.
    """

    def __init__(
        self, base: "ShowBase", feed: Callable[[str, bool], None], feed_character: Callable[[str], None]
    ) -> None:
        self._base = base
        # The type hints say that these are nodes, but they are paths to them.
        for path in cast("list[NodePath[ButtonThrower]]", base.buttonThrowers or []):
            path.node().set_raw_button_down_event(_DOWN)
            path.node().set_raw_button_up_event(_UP)
            path.node().set_keystroke_event(_CHARACTER)
        self.filter = HeldKeyFilter(feed)
        self._listener = DirectObject()
        self._listener.accept(_DOWN, lambda key: self.filter.key(key, True))
        self._listener.accept(_UP, lambda key: self.filter.key(key, False))
        self._listener.accept(_CHARACTER, feed_character)

    def deliver(self, now: float) -> None:
        """Dispatch this frame's key events now, without waiting for Panda3D's event task."""
        self._base.eventMgr.doEvents()
        self.filter.update(now)

    def close(self) -> None:
        self._listener.ignore_all()

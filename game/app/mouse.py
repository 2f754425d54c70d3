"""Passes the mouse's moves and clicks to the top screen."""

from game.screens.common.screen import Stack
from game.view.window import Window


class Mouse:
    def __init__(self, window: Window, screens: Stack) -> None:
        self._window, self._screens = window, screens
        self._pointer = window.pointer()
        self._clicked = False
        window.on_click = self._click

    def poll(self) -> bool:
        """True if it was used. One that lies still points at nothing, even if the window moves under it."""
        pointer, clicked = self._window.pointer(), self._clicked
        moved = self._pointer not in (None, pointer) and not self._window.pointer_rests()
        self._pointer, self._clicked = pointer, False
        if pointer and (moved or clicked) and self._screens.open:
            self._screens.top.point(*pointer, clicked=clicked)
        return moved or clicked

    def _click(self) -> None:
        self._clicked = True

"""The open screens, from the title up to the one that has the controls."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.screens.screen import Screen


class Stack:
    """The game ends when it is empty."""

    def __init__(self) -> None:
        self.open: list[Screen] = []

    @property
    def top(self) -> "Screen":
        return self.open[-1]

    def push(self, *screens: "Screen") -> None:
        self._arrange([*self.open, *screens])

    def pop(self, screen: "Screen", *replacements: "Screen") -> None:
        """Close `screen` and all above it, and open any replacements in its place."""
        self._arrange([*self.open[: self.open.index(screen)], *replacements])

    def return_to(self, screen: "Screen") -> None:
        self._arrange(self.open[: self.open.index(screen) + 1])

    def go_home(self) -> None:
        self._arrange(self.open[:1])

    def close_all(self) -> None:
        self._arrange([])

    def _arrange(self, screens: list["Screen"]) -> None:
        before, self.open = self.open, screens
        if before and before[-1] in screens:
            before[-1].cover()
        for screen in reversed(before):
            if screen not in screens:
                screen.close()
        seen = True
        for screen in reversed(screens):
            screen.set_visible(seen)
            seen = seen and screen.overlay
        if screens:
            self.top.enter()

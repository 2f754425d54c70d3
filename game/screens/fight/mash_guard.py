"""Keeps buttons that are still being mashed from working the screens that follow a fight."""

import math
from collections.abc import Callable

from game.controls import Device, Menu
from game.screens.common.menu import BACK, INPUT_DELAY_SECONDS

QUIET_SECONDS = 0.8
"""How long a player who was mashing must press nothing before their presses count again."""


class MashGuard:
    """Fire is also confirm, special is back, and flying moves the focus.

    Each player is followed apart, so one who goes on mashing does not hold up the other. `player_of` gives
    a device's player, or None. Enter, pause and the mouse are no buttons of the fight, and always count.
    """

    def __init__(self, player_of: Callable[[Device], int | None]) -> None:
        self.now = 0.0
        """In seconds. Set it in every frame."""
        self._player_of = player_of
        self._pressed_at: dict[int | None, float] = {}
        self._ignored_until: dict[int | None, float] = {}

    def is_mashing(self, player: int | None) -> bool:
        return self.now < self._ignored_until.get(player, 0)

    def note(self, menu: Menu) -> None:
        """Take a command that came during the fight."""
        if _is_fight_button(menu):
            self._ignored_until[self._player_of(menu.device)] = self.now + QUIET_SECONDS

    def accepts(self, menu: Menu, age: float) -> bool:
        """Take a command on a screen that is `age` seconds old. Two presses as it opens are mashing too."""
        opening = age < INPUT_DELAY_SECONDS
        if not _is_fight_button(menu):
            return not opening
        player = self._player_of(menu.device)
        repeated = self.now - self._pressed_at.get(player, -math.inf) < QUIET_SECONDS
        self._pressed_at[player] = self.now
        if self.is_mashing(player) or (opening and repeated):
            self.note(menu)
        return not (opening or self.is_mashing(player))

    def skips(self, menu: Menu, age: float) -> bool:
        """As `accepts`, for a screen that confirm, back or pause skips."""
        return self.accepts(menu, age) and menu.command in ("confirm", *BACK)


def _is_fight_button(menu: Menu) -> bool:
    return not menu.fixed and menu.command != "pause"

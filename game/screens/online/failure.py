"""Says why a connection or a match has ended."""

from collections.abc import Sequence

from game.controls import Menu
from game.net.errors import NetError
from game.screens.common.dialog import Answer, Dialog
from game.screens.common.screen import Ui
from game.screens.fight.mash_guard import QUIET_SECONDS


class Failure(Dialog):
    """`note` follows the advice. Over a fight, it waits for a pause in fire and special, which answer it."""

    def __init__(
        self, ui: Ui, error: NetError, answers: Sequence[Answer] = (), note: str = "", path: str = ""
    ) -> None:
        text, detail = f"{error.advice}\n{note}".strip(), f"{' '.join(error.detail.split())}\n{path}".strip()
        super().__init__(ui, error.heading, text, answers, detail)
        self._accepts_from = QUIET_SECONDS if ui.screens.has_fight else 0.0
        ui.mixer.play("deny")

    def command(self, menu: Menu) -> None:
        if menu.fixed or self.age >= self._accepts_from:
            super().command(menu)
        else:
            self._accepts_from = self.age + QUIET_SECONDS

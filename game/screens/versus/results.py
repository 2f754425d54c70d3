"""The results of a versus match. Two people must both agree to a rematch."""

from collections.abc import Callable
from functools import partial

from game.config import RIVAL
from game.controls import Menu
from game.language import tr
from game.screens.common.labels import pilot_hint
from game.screens.common.menu import BACK
from game.screens.common.prompts import keys_of
from game.screens.fight.set_match import SetMatch
from game.screens.fight.set_results import SetResults
from game.view.ui import widgets
from game.view.ui.brush import Action, Brush
from game.view.ui.widgets import Prompt, Row


class VersusResults(SetResults):
    """`rows` follow the rematch. Confirm on that agrees for the device's player, and back withdraws."""

    def __init__(self, match: SetMatch, rematch: Action, rows: Callable[[], list[Row]]) -> None:
        super().__init__(match, rows)
        self._rematch = rematch
        self._two_people = not any(seat.cpu for seat in match.seats)
        self._agreed: set[int] = set()

    def rows(self) -> list[Row]:
        match, hint = self._match, ""
        if self._two_people:
            hint = tr("The next match starts when both players are ready.")
        elif {*match.mode.pilots} == {"human", RIVAL}:
            hint = pilot_hint(RIVAL, match.profile.records.rival)
        return [Row(self.rematch_label(), self._rematch, hint=hint), *super().rows()]

    def prompts(self) -> list[Prompt]:
        return super().prompts() + ([self.prompt("back", tr("Not ready"))] if self._agreed else [])

    def cover(self) -> None:
        super().cover()
        self._agreed.clear()

    def deliberate_command(self, menu: Menu) -> None:
        own = {0, 1} if menu.fixed else {self._match.player_of(menu.device)}
        if not self._two_people:
            super().deliberate_command(menu)
        elif menu.command in BACK and own & self._agreed:
            self._agreed -= own
            self.ui.mixer.play("back")
        elif menu.command == "confirm" and self.focus == 0:
            self._agree(self._stand_in() if menu.fixed else own.pop())
        else:
            super().deliberate_command(menu)

    def paint_behind(self, brush: Brush) -> None:
        super().paint_behind(brush)
        for player in (0, 1) if self._two_people else ():
            device, agreed = self._match.active_device(player), player in self._agreed
            plate = self.paint_answer(brush, player, agreed, "" if device else tr("pad unplugged"))
            if device and not agreed:
                prompt = Prompt(keys_of(device, "confirm"), tr("Ready?"))
                widgets.prompt(brush, prompt, plate.left + 38, plate.y, 14)
            brush.hotspot(plate, partial(self._toggle, player))

    def _awaited(self) -> list[int]:
        """Nobody waits for an unplugged pad: the rematch pauses until its player has a device."""
        return [n for n in (0, 1) if n not in self._agreed and self._match.active_device(n)]

    def _stand_in(self) -> int | None:
        """For whom Enter or a click agrees: a player at the keyboard, or either if both have pads."""
        at_keyboard = [n for n in (0, 1) if not all(device.is_pad for device in self._match.devices(n))]
        return next((n for n in self._awaited() if n in at_keyboard or not at_keyboard), None)

    def _agree(self, player: int | None) -> None:
        if player is not None and player not in self._agreed:
            self._agreed.add(player)
            self.ui.mixer.play("confirm")
        if not self._awaited():
            self._rematch()

    def _toggle(self, player: int) -> None:
        if player in self._agreed:
            self._agreed.remove(player)
            self.ui.mixer.play("back")
        else:
            self._agree(player)

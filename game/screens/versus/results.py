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

    def deliberate_prompts(self) -> list[Prompt]:
        """On the rematch's row, each player's plate shows their button instead."""
        prompts = [] if self._asks_both else super().deliberate_prompts()
        for player in self._agreed:
            if device := self._match.active_device(player):
                prompts += [Prompt(keys_of(device, "back"), tr("Not ready"), partial(self._click, player))]
        return prompts

    def cover(self) -> None:
        super().cover()
        self._agreed.clear()

    def deliberate_command(self, menu: Menu) -> None:
        player = self._keyboard_player() if menu.fixed else self._match.player_of(menu.device)
        if menu.command in BACK and self._agreed and (menu.fixed or player in self._agreed):
            self._agreed.clear()
            self.ui.mixer.play("back")
        elif menu.command == "confirm" and self._asks_both:
            self._agree(player)
        else:
            super().deliberate_command(menu)

    def paint_behind(self, brush: Brush) -> None:
        super().paint_behind(brush)
        for player in (0, 1) if self._two_people else ():
            device, agreed = self._match.active_device(player), player in self._agreed
            mashing = self.mashing.get(player)
            text = tr("pad unplugged") if not device else tr("let go of the buttons") if mashing else ""
            plate = self.paint_ready_plate(brush, player, agreed, text)
            if device and not (agreed or mashing):
                prompt = Prompt(keys_of(device, "confirm"), tr("Ready?"))
                widgets.prompt(brush, prompt, plate.left + 38, plate.y, 14)
            brush.hotspot(plate, partial(self._click, player))

    @property
    def _asks_both(self) -> bool:
        return self._two_people and self.focus == 0

    def _keyboard_player(self) -> int | None:
        """For whom Enter and the mouse agree. On a shared keyboard nobody: either player could use them."""
        at_keyboard = [n for n in (0, 1) if not all(device.is_pad for device in self._match.devices(n))]
        return at_keyboard[0] if len(at_keyboard) == 1 else None

    def _agree(self, player: int | None) -> None:
        """Nobody waits for an unplugged pad: the rematch pauses until its player has a device."""
        if player is not None and player not in self._agreed:
            self._agreed.add(player)
            self.ui.mixer.play("confirm")
        if all(n in self._agreed or not self._match.active_device(n) for n in (0, 1)):
            self._rematch()
        elif player is None:
            self.ui.mixer.play("deny")
            self.ui.notices.say(tr("Each player must press the button beside their name."))

    def _click(self, player: int) -> None:
        if player in self._agreed:
            self._agreed.remove(player)
            self.ui.mixer.play("back")
        else:
            self._agree(player if player == self._keyboard_player() else None)

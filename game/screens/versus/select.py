"""Ship select for a versus match: players join with their own device, and either side can be the CPU."""

from functools import partial

from game.config import CPU_PILOTS
from game.controls import Device, Menu
from game.duel.rules import Setup
from game.files.names import look_up
from game.files.profile import Profile
from game.files.settings import Choices
from game.language import tr
from game.modes.sets import LocalSet, SetScore
from game.modes.setup import with_handicaps, with_options
from game.screens.common.labels import device_name, tag
from game.screens.common.menu import OFFSETS, cycled
from game.screens.common.prompts import keys_of
from game.screens.common.screen import Ui
from game.screens.common.ship_select import ShipSelect, side_area
from game.screens.fight.seats import Seat, Seats, pilots_of
from game.screens.versus.match import Versus
from game.screens.versus.match_options import MatchOptions
from game.view.palette import ENERGY, PLAYERS
from game.view.ui import glyphs, widgets
from game.view.ui.brush import Brush, Rect, around
from game.view.ui.widgets import Prompt


class VersusSelect(ShipSelect):
    """Whoever opened it is player 1. Until someone joins, player 1 also chooses for the CPU opposite."""

    def __init__(self, ui: Ui, profile: Profile) -> None:
        super().__init__(ui, profile)
        self.seats: Seats = Seat(device=ui.prompter.last_device), Seat(cpu=self._last_level())
        self.set = LocalSet(self.choices.first_to)
        """It lasts as long as this screen, so through any change of ships."""

    def begin(self) -> None:
        self.ui.screens.push(MatchOptions(self, self.seats, self.set, self._fight))

    def side_label(self, player: int) -> str:
        seat = self.seats[player]
        if seat.cpu or not seat.device:
            return tag(player, seat.cpu or "human")
        return f"{tag(player)} · " + (device_name(seat.device) if seat.connected else tr("pad unplugged"))

    def score_at_start(self) -> SetScore:
        return self.set.score_at_start(pilots_of(self.seats), self.choices.first_to)

    def hp_percent(self, player: int) -> int:
        return self.choices.hp_percents[player]

    def adopt(self, setup: Setup, seats: Seats) -> None:
        for side, ship in zip(self.sides, setup.ships, strict=True):
            side.choose(ship)
        self.set_ruleset(
            next((name for name, rules in self.rulesets.items() if rules == setup.rules), self.ruleset)
        )
        for seat, planned, half in zip(self.seats, seats, self.ui.inputs.keyboards, strict=True):
            seat.cpu = planned.cpu
            seat.device = seat.device if planned.cpu else half

    def command(self, menu: Menu) -> None:
        own = None if menu.fixed else self._seat_of(menu.device)
        if own is None and menu.command == "confirm" and not menu.fixed and self._join(menu.device):
            return
        if own is None or menu.command in ("extra", "pause"):
            super().command(menu)
        elif menu.command == "back" and self.seats[1 - own].connected:
            self._undo_own(own)
        else:
            for_both = self.sides[own].ready and not self.seats[1 - own].connected
            self.command_side(1 - own if for_both else own, menu.command)

    def command_side(self, player: int, command: str) -> None:
        seat = self.seats[player]
        if command in ("up", "down") and not self.sides[player].ready:
            pilots: list[str | None] = [None, *CPU_PILOTS] if seat.device else [*CPU_PILOTS]
            seat.cpu = cycled(pilots, seat.cpu, -OFFSETS[command])
            self.profile.settings.match.cpu = seat.cpu or self.profile.settings.match.cpu
            self.ui.mixer.play("move")
        else:
            super().command_side(player, command)

    def is_choosing(self, player: int) -> bool:
        return not self.sides[player].ready and (self.seats[player].connected or player == self.turn)

    def prompts(self) -> list[Prompt]:
        first, *rest = super().prompts()
        return [first, Prompt(self.ui.prompter.keys("up", "down"), tr("Player or CPU")), *rest]

    def paint_pilot(self, brush: Brush, player: int, label: Rect) -> None:
        if self.is_choosing(player):
            for direction, x in (("down", label.left - 13), ("up", label.right + 13)):
                glyphs.arrow(brush, direction, x, label.y, 9, ENERGY)
                brush.hotspot(around(x, label.y, 22, 22), partial(self.command_side, player, direction))

    def paint_footer(self, brush: Brush) -> None:
        """Under each side, the keys of its own player, or those that join it."""
        for player, seat in enumerate(self.seats):
            area, colour = side_area(player), PLAYERS[player]
            if not (seat.device and seat.connected):
                widgets.prompts(brush, self._join_prompts(), centre=area.x, room=area.width, colour=colour)
            elif self.seats[1 - player].connected:
                own = self._own_prompts(player, seat.device)
                widgets.prompts(brush, own, centre=area.x, room=area.width - 12, colour=colour)
            else:
                widgets.prompts(brush, self.prompts(), centre=area.x, room=area.width)

    def _own_prompts(self, player: int, device: Device) -> list[Prompt]:
        ready = partial(self.command_side, player, "confirm")
        return [
            Prompt(keys_of(device, "left", "right"), tr("Ship")),
            Prompt(keys_of(device, "up", "down"), tr("Player or CPU")),
            Prompt(keys_of(device, "confirm"), tr("Ready"), ready),
            Prompt(keys_of(device, "back"), tr("Back"), partial(self._undo_own, player)),
        ]

    def _join_prompts(self) -> list[Prompt]:
        free = [device for device in self.ui.inputs.devices if self._seat_of(device) is None]
        # One key cap for each kind of device is enough.
        shown = {device.is_pad: device for device in free}.values()
        keys = tuple(keys_of(device, "confirm")[0] for device in shown)
        return [Prompt(keys, tr("Press to join"), partial(self._join, free[-1]))] if free else []

    def _fight(self, options: MatchOptions) -> None:
        self.save_choices()
        choices = self.choices
        self.set.first_to, self.set.hp_percents = choices.first_to, choices.hp_percents
        self.set.random_ships = choices.random_ships
        setup = with_handicaps(self.setup(with_options(self.rules, choices)), choices.hp_percents)
        self.ui.screens.pop(
            options, Versus(self.ui, self.profile, setup, choices.stage, self.seats, self.set)
        )

    def _last_level(self) -> str:
        return look_up(self.profile.settings.match.cpu, CPU_PILOTS) or Choices().cpu

    def _seat_of(self, device: Device) -> int | None:
        return next((player for player, seat in enumerate(self.seats) if seat.device is device), None)

    def _join(self, device: Device) -> bool:
        for seat, side in zip(self.seats, self.sides, strict=True):
            if not seat.connected:
                seat.device, seat.cpu, side.ready = device, None, False
                self.ui.mixer.play("join")
                return True
        return False

    def _undo_own(self, player: int) -> None:
        """Back, with two devices seated, undoes only that player's own last step."""
        self.ui.mixer.play("back")
        if self.sides[player].ready:
            self.sides[player].ready = False
        elif player == 1:
            self.seats[1].device, self.seats[1].cpu = None, self._last_level()
        else:
            self.leave()

"""Ship select for a versus match: players join with their own device, and either side can be the CPU."""

from functools import partial

from game.controls import Device, Menu
from game.cpu.levels import LEVELS
from game.files.names import look_up
from game.screens.game import Game
from game.screens.menu import STEPS, cycled
from game.screens.pilots import Seat, Seats, device_name, tag
from game.screens.plans import Plan, with_options
from game.screens.prompter import keys_of
from game.screens.select.match_options import MatchOptions
from game.screens.select.roster import ShipSelect
from game.screens.versus import Versus
from game.view.language import tr
from game.view.palette import ENERGY
from game.view.ui import glyphs, widgets
from game.view.ui.brush import Brush, Hotspot, Rect, around
from game.view.ui.widgets import Prompt


class VersusSelect(ShipSelect):
    """Whoever opened it is player 1. Until someone joins, player 1 also chooses for the CPU opposite."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.seats: Seats = Seat(device=game.prompter.speaker), Seat(cpu=self._usual_level())

    def begin(self) -> None:
        self.game.screens.push(MatchOptions(self.game, self, self.seats, self._fight))

    def side_label(self, player: int) -> str:
        seat = self.seats[player]
        if seat.cpu or not seat.device:
            return tag(player, seat.cpu or "human")
        return f"{tag(player)} · " + (device_name(seat.device) if seat.attended else tr("pad unplugged"))

    def adopt(self, plan: Plan) -> None:
        """Show a match that was started without this screen."""
        for side, ship in zip(self.sides, plan.setup.ships, strict=True):
            side.ship = ship
        self.set_ruleset(
            next((name for name, rules in self.rulesets.items() if rules == plan.setup.rules), self.ruleset)
        )
        for seat, planned, half in zip(self.seats, plan.seats, self.game.hub.keyboards, strict=True):
            seat.cpu = planned.cpu
            seat.device = seat.device if planned.cpu else half

    def command(self, menu: Menu) -> None:
        own = None if menu.fixed else self._seat_of(menu.device)
        if own is None and menu.command == "confirm" and not menu.fixed and self._join(menu.device):
            return
        if own is None or menu.command in ("extra", "pause"):
            super().command(menu)
        elif menu.command == "back" and self.seats[1 - own].attended:
            self._withdraw(own)
        else:
            for_both = self.sides[own].ready and not self.seats[1 - own].attended
            self.command_side(1 - own if for_both else own, menu.command)

    def command_side(self, player: int, command: str) -> None:
        seat = self.seats[player]
        if command in ("up", "down") and not self.sides[player].ready:
            pilots: list[str | None] = [None, *LEVELS] if seat.device else [*LEVELS]
            seat.cpu = cycled(pilots, seat.cpu, -STEPS[command])
            self.game.settings.match.cpu = seat.cpu or self.game.settings.match.cpu
            self.game.mixer.play("move")
        else:
            super().command_side(player, command)

    def is_choosing(self, player: int) -> bool:
        return not self.sides[player].ready and (self.seats[player].attended or player == self.turn)

    def prompts(self) -> list[Prompt]:
        first, *rest = super().prompts()
        return [first, Prompt(self.game.keys("up", "down"), tr("Player or CPU")), *rest]

    def paint_pilot(self, brush: Brush, player: int, label: Rect) -> None:
        if self.is_choosing(player):
            for direction, x in (("down", label.left - 13), ("up", label.right + 13)):
                glyphs.arrow(brush, direction, x, label.y, 9, ENERGY)
                brush.hotspots.append(
                    Hotspot(around(x, label.y, 22, 22), partial(self.command_side, player, direction))
                )
        free = [device for device in self.game.hub.devices if self._seat_of(device) is None]
        if free and not self.seats[player].attended:
            # One key cap for each kind of device is enough.
            shown = {device.is_pad: device for device in free}.values()
            keys = tuple(keys_of(device, "confirm")[0] for device in shown)
            prompt = Prompt(keys, tr("Press to join"), partial(self._join, free[-1]))
            widgets.prompt_strip(brush, [prompt], 337, label.x)

    def _fight(self, options: MatchOptions) -> None:
        self.remember()
        choices = self.game.settings.match
        plan = Plan(self.setup(with_options(self.rules, choices)), choices.stage, self.seats)
        self.game.screens.pop(options, Versus(self.game, plan))

    def _usual_level(self) -> str:
        return look_up(self.game.settings.match.cpu, LEVELS) or LEVELS[1]

    def _seat_of(self, device: Device) -> int | None:
        return next((player for player, seat in enumerate(self.seats) if seat.device is device), None)

    def _join(self, device: Device) -> bool:
        for seat, side in zip(self.seats, self.sides, strict=True):
            if not seat.attended:
                seat.device, seat.cpu, side.ready = device, None, False
                self.game.mixer.play("join")
                return True
        return False

    def _withdraw(self, player: int) -> None:
        """Back, with two devices seated, undoes only that player's own last step."""
        self.game.mixer.play("back")
        if self.sides[player].ready:
            self.sides[player].ready = False
        elif player == 1:
            self.seats[1].device, self.seats[1].cpu = None, self._usual_level()
        else:
            self.leave()

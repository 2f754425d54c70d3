"""The base of every mode's ship select."""

import random
from functools import partial

from msgspec import Struct

from game.controls import Menu
from game.duel.arena import WIDTH
from game.duel.rules import Rules, Setup, ShipSpec
from game.files.names import look_up
from game.files.profile import Profile
from game.files.rulesets import DEFAULT, usable_rulesets
from game.files.settings import NO_HANDICAP
from game.language import tr
from game.modes.sets import SetScore
from game.modes.setup import new_seed
from game.screens.common import ship_card
from game.screens.common.descriptions import ruleset_description
from game.screens.common.menu import BACK, OFFSETS, cycled
from game.screens.common.screen import Screen, Ui
from game.screens.common.set_score import handicap_text, score_line
from game.view.exhibit import Exhibit
from game.view.palette import ENERGY, INK, MUTED, PLATE, PLAYERS, WHITE, faded
from game.view.ui import glyphs, widgets
from game.view.ui.brush import Brush, Rect, around
from game.view.ui.widgets import MARGIN, RIGHT, Prompt

TABS = 5
RANDOM_TAB_WIDTH = 40
SIDE_WIDTH = 358
STATS_WIDTH = 104
SCORE_LEFT = 320


class Side(Struct):
    ship: str
    random: bool = False
    """Whether the ship is to be drawn. `ship` is then the last one, until every side is ready."""
    ready: bool = False

    @property
    def choice(self) -> str | None:
        """None is a random ship."""
        return None if self.random else self.ship

    def choose(self, ship: str | None) -> None:
        self.ship, self.random = ship or self.ship, ship is None


class ShipSelect(Screen):
    side_count = 2

    def __init__(self, ui: Ui, profile: Profile) -> None:
        super().__init__(ui)
        self.profile = profile
        self.rulesets = usable_rulesets()
        self.choices = choices = profile.settings.match
        self.sides = [Side(choices.ships[n], choices.random_ships[n]) for n in range(self.side_count)]
        self.set_ruleset(look_up(choices.rules, self.rulesets) or DEFAULT)

    def begin(self) -> None:
        """Every side is ready, and has its ship."""
        raise NotImplementedError

    def side_label(self, player: int) -> str:
        raise NotImplementedError

    @property
    def rules(self) -> Rules:
        return self.rulesets[self.ruleset]

    @property
    def turn(self) -> int:
        return next((player for player, side in enumerate(self.sides) if not side.ready), 0)

    def spec(self, player: int) -> ShipSpec:
        return self.rules.ships[self.sides[player].ship]

    def is_unknown(self, player: int) -> bool:
        """Whether the side's random ship is yet to be drawn."""
        return self.sides[player].random and not all(side.ready for side in self.sides)

    def ship_name(self, player: int) -> str:
        return tr("Random ship") if self.is_unknown(player) else self.spec(player).name

    def setup(self, rules: Rules) -> Setup:
        ships = self.sides[0].ship, self.sides[-1].ship
        return Setup(rules, ships, new_seed())

    def set_ruleset(self, name: str) -> None:
        self.ruleset = name
        for side in self.sides:
            side.ship = look_up(side.ship, self.rules.ships) or next(iter(self.rules.ships))

    def save_choices(self) -> None:
        choices = self.choices
        first, second = [*self.sides, Side(choices.ships[1], choices.random_ships[1])][:2]
        choices.rules, choices.ships = self.ruleset, (first.ship, second.ship)
        choices.random_ships = first.random, second.random
        self.profile.save()

    def enter(self) -> None:
        for side in self.sides:
            side.ready = False
        super().enter()

    def exhibits(self) -> list[Exhibit]:
        areas = map(hull_area, range(self.side_count))
        return [
            Exhibit(self.spec(player), player, area.x, area.y, 2, facing=_facing(player), height=area.height)
            for player, area in enumerate(areas)
            if not self.is_unknown(player)
        ]

    def command(self, menu: Menu) -> None:
        if menu.command == "extra":
            self.set_ruleset(cycled(list(self.rulesets), self.ruleset, 1))
            self.ui.mixer.play("move")
        else:
            self.command_side(self.turn, menu.command)

    def command_side(self, player: int, command: str) -> None:
        side = self.sides[player]
        if command in ("left", "right") and not side.ready:
            self.pick(player, cycled([*self.rules.ships, None], side.choice, OFFSETS[command]))
        elif command == "confirm" and not side.ready:
            side.ready = True
            self.ui.mixer.play("confirm")
            if all(each.ready for each in self.sides):
                self._draw_ships()
                self.save_choices()
                self.begin()
        elif command in BACK:
            self.ui.mixer.play("back")
            self.undo(player)

    def undo(self, player: int) -> None:
        ready = [side for side in self.sides if side.ready]
        if ready:
            ready[-1].ready = False
        else:
            self.leave()

    def prompts(self) -> list[Prompt]:
        keys = self.ui.prompter.keys
        return [
            Prompt(keys("left", "right"), tr("Ship")),
            self.prompt("confirm", tr("Ready")),
            self.prompt("back", tr("Back")),
        ]

    def score_at_start(self) -> SetScore:
        """The score at which the next match will start, in a mode that keeps one."""
        return SetScore()

    def hp_percent(self, player: int) -> int:
        """The side's handicap, in a mode that has them."""
        return NO_HANDICAP

    def ruleset_prompt(self) -> Prompt:
        return self.prompt("extra", tr("Ruleset: {name}", name=tr(self.rules.name)))

    def ruleset_note(self) -> str:
        return ruleset_description(self.rules)

    def paint(self, brush: Brush) -> None:
        widgets.heading(brush, tr("Choose your ship"), 380)
        ruleset = self.ruleset_prompt()
        left = RIGHT - widgets.prompts_width(brush, [ruleset], 17)
        widgets.prompt(brush, ruleset, left, 415, 17, ENERGY)
        if not (score := self.score_at_start()).is_blank:
            room = left - SCORE_LEFT - 16
            brush.headline(score_line(score), SCORE_LEFT + room / 2, 415, 14, align="centre", room=room)
        brush.text(self.ruleset_note(), RIGHT, 397, 10, align="right", room=RIGHT - MARGIN)
        self._paint_tabs(brush)
        for player in range(self.side_count):
            self._paint_side(brush, player)
        self.paint_footer(brush)

    def paint_footer(self, brush: Brush) -> None:
        widgets.prompts(brush, self.prompts())

    def pick(self, player: int, ship: str | None) -> None:
        self.sides[player].choose(ship)
        self.ui.mixer.play("move")

    def _draw_ships(self) -> None:
        for side in self.sides:
            if side.random:
                side.ship = random.choice(list(self.rules.ships))

    def _paint_tabs(self, brush: Brush) -> None:
        ships = list(self.rules.ships)
        first = max(0, min(len(ships) - TABS, ships.index(self.sides[self.turn].ship) - TABS // 2))
        width = (WIDTH - 2 * MARGIN - RANDOM_TAB_WIDTH) / TABS
        for number, ship in enumerate(ships[first : first + TABS]):
            self._paint_tab(brush, Rect(MARGIN + number * width, 367, width - 4, 20), ship)
        self._paint_tab(brush, Rect(RIGHT - RANDOM_TAB_WIDTH, 367, RANDOM_TAB_WIDTH - 4, 20), None)
        for direction, x, more in (("left", 26, first > 0), ("right", WIDTH - 28, first + TABS < len(ships))):
            if more:
                glyphs.arrow(brush, direction, x, 377, 9, MUTED)

    def _paint_tab(self, brush: Brush, tab: Rect, ship: str | None) -> None:
        colours = [PLAYERS[player] for player, side in enumerate(self.sides) if side.choice == ship]
        brush.plate(
            tab, colours[0] if colours else faded(PLATE, 0.86), to_right=colours[-1] if colours else None
        )
        name, size = ("?", 14) if ship is None else (self.rules.ships[ship].name.upper(), 11)
        brush.headline(
            name, tab.x, tab.y, size, INK if colours else MUTED, align="centre", room=tab.width - 12
        )
        brush.hotspot(tab, partial(self.pick, self.turn, ship))

    def _paint_side(self, brush: Brush, player: int) -> None:
        box, spec, colour = side_area(player), self.spec(player), PLAYERS[player]
        ready = self.sides[player].ready
        widgets.panel(brush, box, colour)
        hull = hull_area(player)
        label = brush.headline(self.side_label(player), hull.x, 354, 12, colour, align="centre", room=200)
        self.paint_pilot(brush, player, label)
        if (hp_percent := self.hp_percent(player)) != NO_HANDICAP:
            text = tr("Handicap: {hp}", hp=handicap_text(hp_percent))
            badge = around(hull.x, hull.bottom + 8, brush.font.width(text, "display", 11) + 18, 16)
            brush.plate(badge, ENERGY)
            brush.headline(text, badge.x, badge.y, 11, INK, align="centre")
        bar = around(box.x, box.top + 15, box.width - 8, 24)
        brush.plate(bar, colour if ready else faded(INK, 0.7))
        name = self.ship_name(player).upper()
        name = tr("{ship} READY", ship=name) if ready else name
        brush.headline(name, bar.x, bar.y, 19, INK if ready else WHITE, align="centre", room=bar.width - 70)
        brush.hotspot(bar, partial(self.command_side, player, "confirm"))
        if self.is_choosing(player):
            for direction, x in (("left", bar.left + 18), ("right", bar.right - 18)):
                glyphs.arrow(brush, direction, x, bar.y, 14, colour)
                brush.hotspot(around(x, bar.y, 36, 30), partial(self.command_side, player, direction))
        if self.is_unknown(player):
            ship_card.paint_unknown(brush, hull.x, hull.y, colour)
            text = tr("Any of the ships, drawn just before the fight.")
            brush.text(text, box.x, box.y, 12, MUTED, align="centre", room=box.width - 24)
            return
        stats = Rect(box.left if player else hull.right, hull.bottom + 1, STATS_WIDTH, 142)
        ship_card.paint_stats(brush, self.rules, spec, stats, colour)
        card = Rect(box.left + 12, box.bottom + 6, box.width - 24, box.height - 12)
        ship_card.paint_card(brush, self.rules, self.sides[player].ship, card, _facing(player))

    def is_choosing(self, player: int) -> bool:
        return player == self.turn

    def paint_pilot(self, brush: Brush, player: int, label: Rect) -> None:
        """Whatever the mode shows around the side's label."""


def side_area(player: int) -> Rect:
    return Rect(RIGHT - SIDE_WIDTH if player else MARGIN, 36, SIDE_WIDTH, 150)


def hull_area(player: int) -> Rect:
    """Between the name plate and the pilot's label, and outside the stats."""
    side = side_area(player)
    return Rect(side.left + player * STATS_WIDTH, side.top + 32, SIDE_WIDTH - STATS_WIDTH, 126)


def _facing(player: int) -> int:
    """As at the start of a round."""
    return -1 if player else 1

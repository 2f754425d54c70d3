"""The options of a match: ruleset, stage, rounds, time and ramming; the set's length; a handicap."""

from collections.abc import Callable, Iterable
from functools import partial

from game.config import stage_names
from game.duel.rules import ShipSpec
from game.files.names import look_up
from game.files.settings import ENDLESS, NO_HANDICAP
from game.language import tr
from game.modes.sets import SETS
from game.modes.setup import handicapped_hp
from game.screens.common import ship_card
from game.screens.common.descriptions import ruleset_description
from game.screens.common.menu import MenuScreen, choice
from game.screens.common.set_score import handicap_text, length_text
from game.screens.common.ship_select import ShipSelect
from game.view.exhibit import Exhibit
from game.view.palette import PLAYERS
from game.view.ui import widgets
from game.view.ui.brush import Brush, Rect
from game.view.ui.widgets import MARGIN, Row

ROUNDS = (1, 2, 3, 5)
SECONDS = (20, 30, 45, 60, 90, 120)
PLACES = (565, 325), (615, 135)


class MatchOptionsMenu(MenuScreen):
    """Pushed above ship select, whose ruleset and choices it changes."""

    area = Rect(MARGIN, 62, 340, 324)
    pitch = 34

    def __init__(self, select: ShipSelect) -> None:
        super().__init__(select.ui)
        self._select, self._choices = select, select.choices
        self._stages = stage_names()
        self._choose_stage(look_up(self._choices.stage, self._stages) or "random")

    def title(self) -> str:
        return tr("Match options")

    def rows(self) -> list[Row]:
        choices, select = self._choices, self._select
        rulesets = {name: tr(rules.name) for name, rules in select.rulesets.items()}
        stages = {"random": tr("Random")} | {stage: tr(name) for stage, name in self._stages.items()}
        return [
            choice(
                tr("Ruleset"),
                rulesets,
                select.ruleset,
                select.set_ruleset,
                ruleset_description(select.rules),
            ),
            choice(tr("Stage"), stages, choices.stage, self._choose_stage),
            self._override(tr("Rounds to win"), "rounds_to_win", ROUNDS, str),
            self._override(
                tr("Round time"), "round_seconds", SECONDS, lambda n: tr("{seconds} s", seconds=n)
            ),
            self._override(
                tr("Ramming"),
                "ramming",
                (False, True),
                lambda on: tr("On") if on else tr("Off"),
                tr("Ships that touch deal their ATTACK to each other, once a second."),
            ),
        ]

    def length_row(self) -> Row:
        chosen = self._choices.first_to
        lengths = {
            wins: length_text(wins) for wins in (*sorted({*SETS.lengths, chosen} - {ENDLESS}), ENDLESS)
        }
        hint = tr("The matches that a player must win to take the set. Ships can change between them.")
        return choice(tr("Set"), lengths, chosen, partial(setattr, self._choices, "first_to"), hint)

    def exhibits(self) -> list[Exhibit]:
        select = self._select
        return [
            Exhibit(select.spec(player), player, x, y, 2.1, turning=False, facing=-1 if player else 1)
            for player, (x, y) in enumerate(PLACES)
            if not select.is_unknown(player)
        ]

    def paint_behind(self, brush: Brush) -> None:
        widgets.dim_left(brush)
        brush.headline(tr("VS"), 590, 230, 34, align="centre")
        first, second = (self._select.ship_name(player).upper() for player in (0, 1))
        brush.headline(first, 575, 260, 14, PLAYERS[0], align="right", room=170)
        brush.headline(second, 605, 200, 14, PLAYERS[1], room=170)
        for player, (x, y) in enumerate(PLACES):
            if self._select.is_unknown(player):
                ship_card.paint_unknown(brush, x, y, PLAYERS[player])

    def _override(
        self, label: str, key: str, values: Iterable[int], text: Callable[[int], str], hint: str = ""
    ) -> Row:
        """A row for one of the ruleset's `match` values. Its first option leaves that to the ruleset."""
        own, chosen = getattr(self._select.rules.match, key), getattr(self._choices, key)
        options: dict[int | None, str] = {None: tr("As ruleset ({value})", value=text(own))}
        options |= {value: text(value) for value in sorted({*values, chosen} - {None})}
        if chosen is not None:
            hint += " " + tr("Your choice replaces the ruleset's ({value}).", value=text(own))
        return choice(label, options, chosen, partial(setattr, self._choices, key), hint.strip())

    def _choose_stage(self, stage: str) -> None:
        self._choices.stage, self.stage = stage, None if stage == "random" else stage


def handicap_row(label: str, hp_percent: int, choose: Callable[[int], object], ship: ShipSpec | None) -> Row:
    """`ship` is None while it is yet to be drawn."""
    hint = tr("The stronger player can start each round with less HP.")
    if hp_percent != NO_HANDICAP:
        if ship:
            hp = handicapped_hp(ship, hp_percent)
            hint = tr("Starts each round with {hp} of {full} HP.", hp=hp, full=ship.hp)
        hint += " " + tr("At time-out, the missing HP count as lost.")
    percents = sorted({*SETS.hp_percents, hp_percent}, reverse=True)
    return choice(label, {each: handicap_text(each) for each in percents}, hp_percent, choose, hint)

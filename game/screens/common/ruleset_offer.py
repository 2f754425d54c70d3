"""The choice of a ruleset that comes before the first visit to ship select."""

from collections.abc import Callable
from functools import partial

from game.files.names import look_up
from game.files.profile import Profile
from game.files.rulesets import DEFAULT, stock_rulesets, usable_rulesets
from game.language import tr
from game.screens.common.card_menu import CardMenu
from game.screens.common.descriptions import ruleset_description
from game.screens.common.screen import Open, Screen, Ui
from game.view.exhibit import Exhibit
from game.view.palette import ENERGY, INK, MUTED, WHITE
from game.view.scene.weapons import combo_icon
from game.view.ui.brush import Brush, Rect
from game.view.ui.widgets import MARGIN, Row


class RulesetOffer(CardMenu):
    """The stock rulesets, and the stored choice if it is a mod. That choice has the focus."""

    area = Rect(MARGIN + 8, 62, 420, 322)
    pitch = 100

    def __init__(self, ui: Ui, profile: Profile, select: Callable[[Ui, Profile], Screen]) -> None:
        super().__init__(ui)
        self._profile, self._select = profile, select
        usable, stock = usable_rulesets(), stock_rulesets()
        last = look_up(profile.settings.match.rules, usable) or DEFAULT
        self._rulesets = {name: rules for name, rules in usable.items() if name in stock or name == last}
        self.focus = list(self._rulesets).index(last)

    def title(self) -> str:
        return tr("Choose the rules")

    def rows(self) -> list[Row]:
        hint = tr("You can change them at any time in ship select.")
        return [
            Row(tr(rules.name), partial(self._choose, name), hint=hint)
            for name, rules in self._rulesets.items()
        ]

    def exhibits(self) -> list[Exhibit]:
        return [
            Exhibit("black-fang-v2", 0, 630, 320, 2.2, turning=False),
            Exhibit("tough-thug", 1, 610, 150, 2.4, turning=False, facing=-1),
        ]

    def paint_card(self, brush: Brush, number: int, row: Row, card: Rect, *, focused: bool) -> None:
        rules = list(self._rulesets.values())[number]
        brush.headline(
            row.label.upper(), card.left + 26, card.y + 17, 24, INK if focused else WHITE, room=200
        )
        for place, combo in enumerate(reversed(rules.combos.values())):
            combo_icon(
                brush, combo, card.right - 26 - 28 * place, card.y + 17, 19, INK if focused else ENERGY
            )
        text = Rect(card.left + 22, card.y - 31, card.width - 50, 32)
        brush.paragraph(ruleset_description(rules), text, 12, INK if focused else MUTED)

    def _choose(self, ruleset: str) -> None:
        settings = self._profile.settings
        settings.match.rules, settings.rulesets_offered = ruleset, True
        self._profile.save()
        self.ui.screens.pop(self, self._select(self.ui, self._profile))


def after_offer(select: Open) -> Open:
    """Ship select, behind the choice of a ruleset until the player has made it once."""
    return lambda ui, profile: (
        select(ui, profile) if profile.settings.rulesets_offered else RulesetOffer(ui, profile, select)
    )

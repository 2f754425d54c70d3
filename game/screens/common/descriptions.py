"""The lines with which the menus describe a ruleset or a ship."""

from game.duel.rules import Rules
from game.language import tr


def ruleset_description(rules: Rules) -> str:
    return tr(rules.description) or tr("A modded ruleset.")

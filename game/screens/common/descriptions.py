"""The lines with which the menus describe a ruleset or a ship."""

from game.duel.rules import Rules
from game.language import N_, tr

STOCK_SHIPS = {
    ("spacex-2099", "SpaceX 2099"): N_(
        "The precise all-rounder, with no weak side. Hold the middle distance and make every shot count."
    ),
    ("tough-thug", "Tough Thug"): N_(
        "The slow brawler, built to take hits. Corner your opponent and trade blows at point-blank range."
    ),
    ("black-fang-v2", "Black Fang v2"): N_(
        "The predator: fragile, and hard to hit. Keep moving, and wear your prey down with cheap combos."
    ),
    ("roadster", "Roadster"): N_(
        "The racer, which nothing can catch. Dart in, strike first, and be gone before the answer comes."
    ),
    ("hellraiser", "Hellraiser"): N_(
        "The heavy artillery: nothing hits harder. Keep your distance and save your energy for one big blow."
    ),
}
"""By id and name, so that a stock ship which a mod has renamed loses its line."""


def ruleset_description(rules: Rules) -> str:
    return _one_line(tr(rules.description)) or tr("A modded ruleset.")


def ship_description(rules: Rules, ship: str) -> str:
    spec = rules.ships[ship]
    neutral = N_("A modded ship. Its figures show how to fly it.")
    return _one_line(spec.description) or tr(STOCK_SHIPS.get((ship, spec.name), neutral))


def _one_line(text: str) -> str:
    return " ".join(text.split())

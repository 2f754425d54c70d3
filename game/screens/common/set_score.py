"""A set's score, as the HUD and the menus show it."""

from game.files.settings import ENDLESS, NO_HANDICAP
from game.language import tr
from game.modes.sets import SETS, SetScore
from game.view.palette import ENERGY, INK, PLAYERS, WHITE, Colour, faded
from game.view.ui.brush import SLANT, Brush, around
from game.view.ui.widgets import RIGHT

PLATE_HEIGHT = 1.45
"""For each unit of the text's size."""


def length_text(first_to: int) -> str:
    return tr("Endless") if first_to == ENDLESS else tr("First to {wins}", wins=first_to)


def handicap_text(hp_percent: int) -> str:
    return tr("None") if hp_percent == NO_HANDICAP else tr("{percent}% HP", percent=hp_percent)


def sets_text(score: SetScore) -> str:
    return tr("Sets won {score}", score="{}–{}".format(*score.sets))


def score_line(score: SetScore) -> str:
    """Such as `Set 2–1 · Sets won 1–0`."""
    line = tr("Set {score}", score="{}–{}".format(*score.wins))
    return f"{line} · {sets_text(score)}" if any(score.sets) else line


def paint_score(brush: Brush, score: SetScore, x: float, y: float, size: float) -> None:
    """The set's length between the players' wins. Beside those, their match points and their streaks.

    The length is centred on `x`, or as far to the left of it as player 2's badges need.
    """

    def badge_width(text: str, share: float) -> float:
        return brush.font.width(text, "display", size * share) + size * 1.2

    length, height, gap = length_text(score.first_to).upper(), size * PLATE_HEIGHT, size * 0.2
    length_width = brush.font.width(length, "display", size * 0.8) + size * 1.6
    right_width = sum(badge_width(text, share) + gap for text, share, *_ in _badges(score, 1))
    x = min(x, RIGHT - right_width - length_width / 2)
    brush.box(around(x, y, length_width + 2 * size, height), faded(INK, 0.86))
    brush.headline(length, x, y, size * 0.8, WHITE, align="centre")
    for player, outward in enumerate((-1, 1)):
        reach = length_width / 2
        for text, share, plate_colour, ink in _badges(score, player):
            width = badge_width(text, share)
            plate = around(x + outward * (reach + width / 2), y, width, height)
            brush.box(plate, plate_colour, slant=-outward * SLANT)
            brush.headline(text, plate.x, y, size * share, ink, align="centre")
            reach += width + gap


def _badges(score: SetScore, player: int) -> list[tuple[str, float, Colour, Colour]]:
    """From the middle outward: each one's text, its share of the size, and its plate's and text's colours."""
    badges = [(str(score.wins[player]), 1.2, PLAYERS[player], INK)]
    if score.has_match_point(player):
        badges.append((tr("MATCH POINT"), 0.85, ENERGY, INK))
    if (streak := score.streaks[player]) >= SETS.least_streak:
        badges.append((tr("{wins} IN A ROW", wins=streak), 0.85, faded(INK, 0.86), WHITE))
    return badges

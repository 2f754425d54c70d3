"""A set's score, as the HUD and the menus show it."""

from game.duel.arena import WIDTH
from game.files.settings import ENDLESS, NO_HANDICAP
from game.language import tr
from game.modes.sets import SETS, SetScore
from game.view.palette import ENERGY, INK, PLAYERS, WHITE, Colour, faded
from game.view.ui.brush import SLANT, Brush, around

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


def paint_score(brush: Brush, score: SetScore, y: float, size: float) -> None:
    """The set's length between the players' wins. Beside those, their match points and their streaks."""
    length, height, x = length_text(score.first_to).upper(), size * PLATE_HEIGHT, WIDTH / 2
    middle = around(x, y, brush.font.width(length, "display", size * 0.8) + size * 1.6, height)
    brush.box(middle._replace(left=middle.left - size, width=middle.width + 2 * size), faded(INK, 0.86))
    brush.headline(length, x, y, size * 0.8, WHITE, align="centre")
    for player, outward in enumerate((-1, 1)):
        reach = middle.width / 2
        for text, share, plate_colour, ink in _badges(score, player):
            width = brush.font.width(text, "display", size * share) + size * 1.2
            plate = around(x + outward * (reach + width / 2), y, width, height)
            brush.box(plate, plate_colour, slant=-outward * SLANT)
            brush.headline(text, plate.x, y, size * share, ink, align="centre")
            reach += width + size * 0.2


def _badges(score: SetScore, player: int) -> list[tuple[str, float, Colour, Colour]]:
    """From the middle outward: each one's text, its share of the size, and its plate's and text's colours."""
    badges = [(str(score.wins[player]), 1.2, PLAYERS[player], INK)]
    if score.has_match_point(player):
        badges.append((tr("MATCH POINT"), 0.85, ENERGY, INK))
    if (streak := score.streaks[player]) >= SETS.least_streak:
        badges.append((tr("{wins} IN A ROW", wins=streak), 0.85, faded(INK, 0.86), WHITE))
    return badges

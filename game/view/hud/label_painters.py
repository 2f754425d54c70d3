"""How each label beside a ship looks. Each is centred on the origin, and returns its width and height."""

from game.duel.rules import ComboSpec
from game.language import tr
from game.view.palette import ALERT, INK, MUTED, PLAYERS, WHITE, Colour, faded
from game.view.scene.weapons import combo_icon
from game.view.ui.brush import Brush, Pair, around


def paint_word(brush: Brush, text: str, colour: Colour) -> Pair:
    return _outlined_text(brush, text, 10.5, colour)


def paint_damage(brush: Brush, total: int, player: int, heavy: bool) -> Pair:
    return _outlined_text(brush, f"-{total}", 29 if heavy else 20, PLAYERS[player])


def paint_denial(brush: Brush, spec: ComboSpec, player: int) -> Pair:
    """The lost combo's icon on the denied player's colour, then the word."""
    text = tr("DENIED")
    width = brush.font.width(text, "display", 15) + 10
    word, badge = around(10, 0, width, 16), around(-width / 2 - 0.5, 0, 19, 16)
    brush.plate(around(0, 0, width + 23, 19), INK)
    brush.plate(word, ALERT)
    brush.plate(badge, PLAYERS[player])
    combo_icon(brush, spec, badge.x, 0, 13, INK)
    brush.headline(text, word.x, -1, 15, INK, align="centre")
    brush.headline(text, word.x - 1, 0, 15, WHITE, align="centre")
    return width + 28, 19


def paint_refusal(brush: Brush, text: str) -> Pair:
    plate = around(0, 0, brush.font.width(text, "body", 9.5) + 14, 15)
    brush.plate(plate, faded(INK, 0.85))
    brush.plate(plate, ALERT, outline=1)
    brush.text(text, 0, 0, 9.5, align="centre")
    return plate.width + 4, plate.height


def paint_armed(brush: Brush, spec: ComboSpec, colour: Colour, usable: bool) -> Pair:
    name = tr(spec.name)
    plate = around(0, 0, brush.font.width(name, "body", 9.5) + 28, 15)
    brush.plate(plate, colour if usable else faded(INK, 0.7))
    ink = INK if usable else MUTED
    combo_icon(brush, spec, plate.left + 11, 0, 11, ink)
    brush.text(name, plate.left + 21, 0, 9.5, ink)
    return plate.width + 4, plate.height


def _outlined_text(brush: Brush, text: str, size: float, colour: Colour) -> Pair:
    # An outline keeps it legible inside the beam and the sparks.
    reach = 0.5 + size / 26
    for dx, dy in ((-1, -1), (1, -1), (-1, 1), (1, 1)):
        brush.headline(text, dx * reach, dy * reach, size, INK, align="centre")
    area = brush.headline(text, 0, 0, size, colour, align="centre")
    return area.width + 2 * reach + 2, area.height + 2 * reach + 1

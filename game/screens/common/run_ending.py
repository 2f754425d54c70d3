"""What the endings of the arcade and of survival have in common."""

from game.duel.rules import ShipSpec
from game.language import tr
from game.view.exhibit import Exhibit
from game.view.palette import ENERGY, GOOD, INK, MUTED, PLAYERS, WHITE
from game.view.ui import widgets
from game.view.ui.brush import Brush, Rect
from game.view.ui.widgets import MARGIN

MENU = Rect(MARGIN, 48, 300, 62)


def ending_exhibits(ship: ShipSpec) -> list[Exhibit]:
    return [Exhibit(ship, 0, 580, 210, 4.0)]


def paint_ending(
    brush: Brush, heading: str, ship: ShipSpec, note: str, story: str, *, is_triumph: bool
) -> None:
    widgets.dim_left(brush)
    brush.headline(heading, MARGIN, 385, 62, ENERGY if is_triumph else WHITE, room=560)
    name = brush.headline(ship.name.upper(), MARGIN, 336, 24, PLAYERS[0], room=300)
    brush.text(note, name.right + 14, 333, 12, room=200)
    brush.paragraph(story, Rect(MARGIN, 218, 340, 92), 13.5)


def paint_result(brush: Brush, caption: str, result: int, old_record: int) -> None:
    widgets.caption(brush, caption, MARGIN, 200, 200)
    left = brush.headline(str(result), MARGIN, 170, 42).right + 18
    if result > old_record:
        text = tr("NEW RECORD")
        brush.plate(Rect(left, 159, brush.font.width(text, "display", 15) + 22, 22), GOOD)
        brush.headline(text, left + 10, 170, 15, INK)
    elif old_record:
        brush.headline(tr("Record: {score}", score=old_record), left, 170, 15, MUTED)

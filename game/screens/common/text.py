"""Text layout that several screens need."""

from game.view.palette import INK, faded
from game.view.ui.brush import LINE_SPACING, Brush, Rect
from game.view.ui.typesetter import Face
from game.view.ui.widgets import MARGIN, RIGHT


def paragraph_height(
    brush: Brush, text: str, size: float, width: float, max_lines: int | None = None
) -> float:
    lines = brush.font.wrap(text, "body", size, width) if text else []
    return len(lines[:max_lines]) * size * LINE_SPACING


def paint_subtitle(
    brush: Brush, text: str, y: float, face: Face = "display", room: float = RIGHT - MARGIN
) -> None:
    """The line under a screen's heading. Its plate keeps it readable over a stage's props."""
    if text:
        line = brush.text(text, MARGIN + 8, y, 14, face=face, room=room - 16)
        brush.plate(Rect(MARGIN - 2, y - 10, line.width + 22, 20), faded(INK, 0.86))

"""Text layout that several screens need."""

from game.view.ui.brush import Brush

LINE_SPACING = 1.32
"""As in `Brush.paragraph`, for each unit of the text's size."""


def paragraph_height(
    brush: Brush, text: str, size: float, width: float, max_lines: int | None = None
) -> float:
    lines = brush.font.wrap(text, "body", size, width) if text else []
    return len(lines[:max_lines]) * size * LINE_SPACING

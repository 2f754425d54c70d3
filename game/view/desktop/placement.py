"""Where a new window goes, and how large it is. Everything is in the desktop's pixels, with y down."""

from typing import NamedTuple

Size = tuple[int, int]

DEFAULT_SIZE = (1280, 720)
"""At a zoom of 100%."""
SMALLEST_SIZE = (480, 270)
"""A window never opens smaller, whatever size it was left at."""
FRAME = (8, 32)
"""Room for the border and the title bar. Some desktops place the frame at the origin, some the contents."""


class Area(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.x + self.width and self.y <= y < self.y + self.height

    def overlap(self, other: "Area") -> "Area | None":
        x, y = max(self.x, other.x), max(self.y, other.y)
        width = min(self.x + self.width, other.x + other.width) - x
        height = min(self.y + self.height, other.y + other.height) - y
        return Area(x, y, width, height) if width > 0 and height > 0 else None


def fitting_size(work_area: Area, zoom: float, remembered: Size | None) -> Size:
    """The remembered size or else the default one, scaled down if it does not fit."""
    width, height = remembered or (DEFAULT_SIZE[0] * zoom, DEFAULT_SIZE[1] * zoom)
    width, height = max(width, SMALLEST_SIZE[0]), max(height, SMALLEST_SIZE[1])
    across, down = work_area.width - 2 * FRAME[0] * zoom, work_area.height - 2 * FRAME[1] * zoom
    scale = min(1, across / width, down / height)
    return max(1, round(width * scale)), max(1, round(height * scale))


def centred(size: Size, work_area: Area) -> Area:
    """A window that is too large keeps its top left corner in view."""
    x, y, width, height = work_area
    return Area(x + max(0, width - size[0]) // 2, y + max(0, height - size[1]) // 2, *size)

"""Collects the shapes and the text of one layer."""

import itertools
import math
import struct
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from game.duel.arena import WIDTH
from game.view.palette import WHITE, Colour
from game.view.ui.polygons import Polygon, sides, trapezoids
from game.view.ui.typesetter import CAP_HEIGHT, Face, Line, Typesetter

Align = Literal["left", "centre", "right"]
Action = Callable[[], object]

Pair = tuple[float, float]
Form = tuple[float, float, float]
"""A shape's corner radius, the width of its outline, and 1 if it is a triangle."""
Gradient = Sequence[tuple[float, Colour]]
"""Heights, from the lowest, and the colour at each."""

LINE_SPACING = 1.32
SLANT = 0.22
"""A plate's horizontal shear, which matches the italic display font."""
SMALLEST_FIT = 0.72
"""Text that is too wide shrinks, down to this share of its size; past that it is cut short."""

VERTEX = struct.Struct("14f")
_SHARE_LEFT: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}


class Rect(NamedTuple):
    left: float
    bottom: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def top(self) -> float:
        return self.bottom + self.height

    @property
    def x(self) -> float:
        return self.left + self.width / 2

    @property
    def y(self) -> float:
        return self.bottom + self.height / 2

    def contains(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.bottom <= y <= self.top


def around(x: float, y: float, width: float, height: float) -> Rect:
    return Rect(x - width / 2, y - height / 2, width, height)


class Label(NamedTuple):
    """A line of text as it was placed. `cut` is true if it did not fit the room that it was given."""

    text: str
    area: Rect
    colour: Colour
    line: Line
    cut: bool


class Hotspot(NamedTuple):
    area: Rect
    click: Action
    hover: Action | None


class Brush:
    """Shapes are drawn in the order given, and all text over them."""

    def __init__(self, typesetter: Typesetter, pixels_per_unit: float) -> None:
        self.font = typesetter
        self.vertices: list[bytes] = []
        self.labels: list[Label] = []
        self.hotspots: list[Hotspot] = []
        self._pixel = 1 / pixels_per_unit

    def box(
        self,
        area: Rect,
        colour: Colour,
        *,
        slant: float = 0,
        radius: float = 0,
        outline: float = 0,
        to_right: Colour | None = None,
        to_top: Colour | None = None,
    ) -> None:
        colours = (colour, to_right or colour, to_top or colour, to_right or to_top or colour)
        form = (radius, outline, 0)
        self._shape((area.x, area.y), (area.width / 2, area.height / 2), (1, 0), (slant, 1), form, colours)

    def plate(
        self, area: Rect, colour: Colour, *, outline: float = 0, to_right: Colour | None = None
    ) -> None:
        """A sheared rectangle: the shape of the game's buttons and labels."""
        self.box(area, colour, slant=SLANT, outline=outline, to_right=to_right)

    def disc(self, x: float, y: float, radius: float, colour: Colour, *, outline: float = 0) -> None:
        self.box(around(x, y, 2 * radius, 2 * radius), colour, radius=radius, outline=outline)

    def stroke(self, x0: float, y0: float, x1: float, y1: float, width: float, colour: Colour) -> None:
        """A line with round ends."""
        self._along((x0, y0), (x1, y1), width / 2, width / 2, (width / 2, 0, 0), (colour,) * 4)

    def wedge(self, x0: float, y0: float, x1: float, y1: float, width: float, colour: Colour) -> None:
        """A triangle from the middle of its base to its point."""
        self._along((x0, y0), (x1, y1), 0, width / 2, (0, 0, 1), (colour,) * 4)

    def polygon(self, corners: Polygon, fill: Gradient) -> None:
        """An opaque shape with straight sides, whose corners go anticlockwise."""
        solid = 0, 0, WIDTH, WIDTH, 0, 0, 0  # The middle of a large box, which the shader fills.
        for strip in trapezoids(corners, [height for height, _ in fill]):
            self.vertices += [VERTEX.pack(x, 0, y, *_colour_at(fill, y), *solid) for x, y in strip]
        for start, end in sides(corners):  # A line one pixel wide smooths each side.
            colours = (_colour_at(fill, start[1]), _colour_at(fill, end[1])) * 2
            self._along(start, end, 0, self._pixel / 2, (0, 0, 0), colours)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        colour: Colour = WHITE,
        *,
        face: Face = "body",
        align: Align = "left",
        room: float = math.inf,
    ) -> Rect:
        """One line whose capitals are centred on `y`, fitted into the width `room`. Returns its bounds."""
        line, shown, smallest = self.font.line(text, face, size), text, size * SMALLEST_FIT
        while line.width > room and size * 0.94 >= smallest:
            size *= 0.94
            line = self.font.line(text, face, size)
        kept = len(text)
        while line.width > room and kept > 1:
            kept = max(0, min(kept - 1, int(kept * room / line.width)))
            shown = text[:kept] + "…"
            line = self.font.line(shown, face, size)
        height = line.size * CAP_HEIGHT
        left, bottom = x - line.width * _SHARE_LEFT[align], y - height / 2
        pixel = self._pixel
        area = Rect(round(left / pixel) * pixel, round(bottom / pixel) * pixel, line.width, height)
        self.labels.append(Label(shown, area, colour, line, shown != text))
        return area

    def headline(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        colour: Colour = WHITE,
        *,
        align: Align = "left",
        room: float = math.inf,
    ) -> Rect:
        """As `text`, in the bold italic face."""
        return self.text(text, x, y, size, colour, face="display", align=align, room=room)

    def paragraph(self, text: str, area: Rect, size: float, colour: Colour = WHITE) -> None:
        leading = size * LINE_SPACING
        lines = self.font.wrap(text, "body", size, area.width)
        fitting = max(1, int(area.height / leading + 0.01))
        if len(lines) > fitting:
            lines[fitting - 1 :] = [" ".join(lines[fitting - 1 :])]
        for number, line in enumerate(lines):
            self.text(line, area.left, area.top - (number + 0.5) * leading, size, colour, room=area.width + 1)

    def hotspot(self, area: Rect, click: Action, hover: Action | None = None) -> None:
        self.hotspots.append(Hotspot(area, click, hover))

    def _along(
        self,
        start: Pair,
        end: Pair,
        overhang: float,
        half_width: float,
        form: Form,
        colours: tuple[Colour, ...],
    ) -> None:
        (x0, y0), (x1, y1) = start, end
        length = math.hypot(x1 - x0, y1 - y0) or 1e-6
        dx, dy = (x1 - x0) / length, (y1 - y0) / length
        centre, half = ((x0 + x1) / 2, (y0 + y1) / 2), (length / 2 + overhang, half_width)
        self._shape(centre, half, (dx, dy), (-dy, dx), form, colours)

    def _shape(
        self, centre: Pair, half: Pair, across: Pair, up: Pair, form: Form, colours: tuple[Colour, ...]
    ) -> None:
        if min(half) <= 0:
            return
        (x, y), wide, high = centre, half[0] + self._pixel, half[1] + self._pixel  # Room for the soft edge.
        offsets = (-wide, -high), (wide, -high), (-wide, high), (wide, high)
        for (u, v), colour in zip(offsets, colours, strict=True):
            corner = x + u * across[0] + v * up[0], 0, y + u * across[1] + v * up[1]
            self.vertices.append(VERTEX.pack(*corner, *colour, u, v, *half, *form))


def mixed(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue, alpha = (a + (b - a) * share for a, b in zip(first, second, strict=True))
    return red, green, blue, alpha


def _colour_at(gradient: Gradient, y: float) -> Colour:
    for (low, below), (high, above) in itertools.pairwise(gradient):
        if y <= high:
            return mixed(below, above, max(0, (y - low) / (high - low)))
    return gradient[-1][1]

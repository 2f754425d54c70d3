"""Paintings, the grid of points that they are painted on, and the sums that every painting uses.

Lengths are arena units and colours are linear light. The first row of an array is the lowest.
"""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

Field = NDArray[np.float32]

# Twelve units past the arena for screen shake, and twelve more at the sides for parallax.
LEFT, RIGHT, BOTTOM, TOP = -24, 824, -12, 464
CENTRE = 400
LUMINANCE = np.float32([0.2126, 0.7152, 0.0722])


class Canvas:
    """A band across the whole screen, or a prop's box, sampled at `scale` points a unit."""

    def __init__(self, bottom: int, top: int, scale: float, left: int = LEFT, right: int = RIGHT) -> None:
        self.left, self.bottom, self.right, self.top, self.scale = left, bottom, right, top, scale
        self.shape = rows, columns = round((top - bottom) * scale), round((right - left) * scale)
        across = left + (np.arange(columns, dtype=np.float32) + 0.5) * (right - left) / columns
        up = bottom + (np.arange(rows, dtype=np.float32) + 0.5) * (top - bottom) / rows
        self.x, self.y = np.meshgrid(across, up)


@dataclass
class Painting:
    """One layer. It covers what is behind it, or lies over it with an `opacity`, or adds light to it."""

    canvas: Canvas
    colour: Field
    opacity: Field | None = None
    blend: Literal["opaque", "over", "add"] = "over"
    flow: Field | None = None
    """How fast each point flows, right and up, in units a second."""
    wave: Field | None = None
    """How each point's brightness swings, as `swing` gives it."""


def blank(canvas: Canvas) -> Painting:
    """A painting that is transparent all over."""
    return Painting(canvas, np.zeros((*canvas.shape, 3), np.float32), np.zeros(canvas.shape, np.float32))


def swing(share: Field, cycles: Field) -> Field:
    """A wave that changes each point by a `share` of its level, and travels towards higher `cycles`."""
    return share[..., None] * np.stack([np.cos(cycles * 2 * np.pi), np.sin(cycles * 2 * np.pi)], -1)


def tint(code: int) -> Field:
    """The linear colour of an sRGB 0xRRGGBB code."""
    levels = np.float32([code >> 16, code >> 8 & 255, code & 255]) / 255
    return np.where(levels < 0.04045, levels / 12.92, ((levels + 0.055) / 1.055) ** 2.4)


def unit(*vector: float) -> Field:
    """A direction, as right, up and away from the camera."""
    return np.float32(vector) / np.float32(np.linalg.norm(vector))


def smooth(start: ArrayLike, end: ArrayLike, value: ArrayLike) -> Field:
    """0 at `start`, easing to 1 at `end`, which may be the lower of the two."""
    share = np.clip((value - start) / (end - start), 0, 1)
    return share * share * (3 - 2 * share)


def bell(distance: Field, width: ArrayLike) -> Field:
    """1 at no distance, and about a third at `width`."""
    return np.exp(-np.minimum(np.square(distance / width), 40))


def fade(distance: Field, length: ArrayLike) -> Field:
    """1 up to no distance, and about a third for every `length` after it."""
    return np.exp(-np.clip(distance / length, 0, 40))


def wash(amount: Field, code: int) -> Field:
    """A colour, at a strength that varies from point to point."""
    return amount[..., None] * tint(code)


def mix(under: Field, over: Field, share: Field) -> Field:
    """The colour `under`, with a `share` of the colour `over` laid on it."""
    return under + (over - under) * share[..., None]


def curve(value: Field, stops: dict[float, float]) -> Field:
    """Straight lines through the `stops`."""
    return np.interp(value, list(stops), list(stops.values())).astype(np.float32)


def gradient(value: Field, stops: dict[float, int]) -> Field:
    """A colour ramp through the `stops`, with its corners rounded so that they do not show as lines."""
    places = np.linspace(min(stops), max(stops), 512)
    colours = np.log([tint(code) + 1e-5 for code in stops.values()])
    window = np.hanning(61) / np.hanning(61).sum()
    channels = []
    for channel in colours.T:
        table = np.pad(np.interp(places, list(stops), channel), 30, mode="edge")
        channels.append(np.interp(value, places, np.exp(np.convolve(table, window, "valid"))))
    return np.stack(channels, -1).astype(np.float32)

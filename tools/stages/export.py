"""Writes paintings in the form that game/view/scene/stage.py reads."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from canvas import BOTTOM, LEFT, LUMINANCE, RIGHT, TOP, Field, Painting
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

Mask = NDArray[np.bool_]

SCALE = 3
"""Texels a unit, at most: one for each pixel of a 2400 x 1350 window."""
PEAK = 0.25
"""The brightest light that a painting can hold, as in shaders/stage.frag."""
KNEE, CEILING = 0.07, 0.14
"""Luminance eases off above the knee and never reaches the ceiling, so nothing in a stage looks hot."""
CELL_WIDTH, CELL_HEIGHT = 8, 4


def save(painting: Painting, folder: Path, name: str) -> None:
    """Write the colour, the opacity if there is any, and a cutout for `trim` to fill in."""
    canvas = painting.canvas
    scale = min(canvas.scale, SCALE)
    size = round((RIGHT - LEFT) * scale), round((canvas.top - canvas.bottom) * scale)
    colour = _calmed(np.maximum(painting.colour, 0))
    if painting.opacity is None:
        colour = _resized(colour, size)
    else:
        opacity = painting.opacity[..., None]
        colour, opacity = _resized(colour * opacity, size), _resized(opacity, size)
        _image(opacity[..., 0] * 255).save(folder / f"{name}.png", optimize=True)
        # Colour bleeds past the edge, or filtering would draw a dark line round it.
        bled, reach = (ndimage.gaussian_filter(field, (5, 5, 0)) for field in (colour, opacity))
        colour = (colour + 0.01 * bled / (reach + 1e-5)) / (opacity + 0.01)
    levels = np.sqrt(colour / PEAK) * 255
    if painting.blend == "opaque":
        # Grain keeps JPEG from flattening a dark sky into steps.
        levels += np.random.default_rng(0).normal(0, 1.5, (*levels.shape[:2], 1))
    _image(levels).save(folder / f"{name}.jpg", quality=93, subsampling=0, optimize=True)
    cutout = {"box": [LEFT, canvas.bottom, RIGHT, canvas.top], "blend": painting.blend}
    (folder / f"{name}.json").write_text(json.dumps(cutout), encoding="utf-8")


def trim(folder: Path, layers: list[dict[str, Any]]) -> None:
    """Cut each layer down to the patches that can be seen, given the layers in front and their parallax."""
    in_front: list[tuple[Mask, float]] = []
    for layer in reversed(layers):
        path = folder / f"{layer['painting']}.json"
        cutout = json.loads(path.read_text(encoding="utf-8"))
        shown, solid = _coverage(path, cutout)
        parallax = layer.get("parallax", 0)
        if layer.get("drift"):
            shown, solid = shown | shown.any(1, keepdims=True), np.zeros_like(solid)
        for cover, other in in_front:
            slide = int(np.ceil(abs(parallax - other) / CELL_WIDTH))
            shown = shown & ~ndimage.minimum_filter1d(cover, 2 * slide + 1, axis=1)
        if not layer.get("detail"):
            in_front.append((solid, parallax))
        cutout |= {"solid": _boxes(shown & solid), "soft": _boxes(shown & ~solid)}
        path.write_text(json.dumps(cutout, separators=(",", ":")) + "\n", encoding="utf-8")


def _calmed(colour: Field) -> Field:
    luminance = np.maximum(colour @ LUMINANCE, 1e-6)
    room = CEILING - KNEE
    eased = np.minimum(luminance, KNEE) + room * np.tanh(np.maximum(luminance - KNEE, 0) / room)
    return colour * (eased / luminance)[..., None]


def _resized(field: Field, size: tuple[int, int]) -> Field:
    channels = (Image.fromarray(channel.astype(np.float32)) for channel in np.moveaxis(field, -1, 0))
    return np.stack([channel.resize(size, Image.Resampling.HAMMING) for channel in channels], -1).clip(0)


def _image(levels: Field) -> Image.Image:
    return Image.fromarray(np.clip(levels[::-1] + 0.5, 0, 255).astype(np.uint8))


def _coverage(path: Path, cutout: dict[str, Any]) -> tuple[Mask, Mask]:
    """The cells of the screen in which a painting shows at all, and those in which it hides everything."""
    _, bottom, _, top = cutout["box"]
    shown, solid = np.zeros((2, (TOP - BOTTOM) // CELL_HEIGHT, (RIGHT - LEFT) // CELL_WIDTH), bool)
    band = slice((bottom - BOTTOM) // CELL_HEIGHT, (top - BOTTOM) // CELL_HEIGHT)

    def anywhere(texels: Mask, margin: int) -> Mask:
        texels = ndimage.maximum_filter(texels, 2 * margin + 1)
        for axis, count in enumerate(shown[band].shape):
            texels = np.logical_or.reduceat(texels, np.arange(count) * texels.shape[axis] // count, axis)
        return texels

    if cutout["blend"] == "opaque":
        shown[band] = solid[band] = True
    elif cutout["blend"] == "add":
        # The margin leaves room to sway.
        shown[band] = anywhere(np.asarray(Image.open(path.with_suffix(".jpg")))[::-1].max(-1) > 5, 5)
    else:
        opacity = np.asarray(Image.open(path.with_suffix(".png")))[::-1]
        shown[band], solid[band] = anywhere(opacity > 1, 1), ~anywhere(opacity < 254, 1)
    return shown, solid


def _boxes(cells: Mask) -> list[list[int]]:
    """Rectangles that cover the cells, the largest first, since software GL is slow on thin triangles."""
    boxes, remaining = [], cells.copy()
    while remaining.any():
        largest, tall = (0, 0, 0, 0, 0), remaining
        for rows in range(1, len(cells) + 1):
            edges = np.argwhere(np.diff(tall, prepend=False, append=False))
            if not len(edges):
                break
            (row, start), (_, end) = max(
                edges.reshape(-1, 2, 2).tolist(), key=lambda run: run[1][1] - run[0][1]
            )
            # Favouring squares leaves fewer slivers than favouring area alone.
            score = rows * (end - start) * min(rows * CELL_HEIGHT, (end - start) * CELL_WIDTH)
            largest = max(largest, (score, row, rows, start, end))
            tall = tall[:-1] & tall[1:]
        _, row, rows, start, end = largest
        remaining[row : row + rows, start:end] = False
        left, bottom = LEFT + start * CELL_WIDTH, BOTTOM + row * CELL_HEIGHT
        boxes.append([left, bottom, LEFT + end * CELL_WIDTH, bottom + rows * CELL_HEIGHT])
    return boxes

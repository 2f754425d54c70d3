"""Writes paintings in the form that game/view/scene/stage.py reads."""

import json
from itertools import product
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
PROP_SCALE = 2
"""Finer detail would sparkle as a prop moves, since it has no mipmaps."""
PEAK = 0.25
"""The brightest light that a painting can hold, as in shaders/stage_curve.glsl."""
KNEE, CEILING = 0.07, 0.14
"""Luminance eases off above the knee and never reaches the ceiling, so nothing in a stage looks hot."""
FASTEST_FLOW = 10
"""Units a second. A cycle of shaders/stage_flow.frag takes four."""
CELL_WIDTH, CELL_HEIGHT = 8, 4
MOTION_CELLS = 4, 2
"""The rows and columns of cells that get the same shader, so that there are few patches."""


def save(painting: Painting, folder: Path, name: str) -> None:
    """Write the colour, the opacity and the motion if there are any, and a cutout for `trim` to fill in."""
    canvas = painting.canvas
    scale = min(canvas.scale, SCALE if canvas.left == LEFT else PROP_SCALE)
    size = round((canvas.right - canvas.left) * scale), round((canvas.top - canvas.bottom) * scale)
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
    _save_motion(painting, folder / f"{name}_motion.png")
    cutout = {"box": [canvas.left, canvas.bottom, canvas.right, canvas.top], "blend": painting.blend}
    (folder / f"{name}.json").write_text(json.dumps(cutout), encoding="utf-8")


def trim(folder: Path, layers: list[dict[str, Any]]) -> None:
    """Cut each layer down to the patches that can be seen, given the layers in front and their parallax."""
    in_front: list[tuple[Mask, float]] = []
    trimmed, moving = [], np.False_
    for layer in reversed(layers):
        path = folder / f"{layer['painting']}.json"
        cutout = json.loads(path.read_text(encoding="utf-8"))
        shown, solid = _coverage(path, cutout)
        motions = _motions(folder / f"{layer['painting']}_motion.png", cutout)
        parallax = layer.get("parallax", 0)
        if layer.get("drift"):
            shown, solid = shown | shown.any(1, keepdims=True), np.zeros_like(solid)
        for cover, other in in_front:
            slide = int(np.ceil(abs(parallax - other) / CELL_WIDTH))
            shown = shown & ~ndimage.minimum_filter1d(cover, 2 * slide + 1, axis=1)
        if not layer.get("detail"):
            in_front.append((solid, parallax))
            moving |= shown if layer.get("drift") else shown & ~motions["none"]
        trimmed.append((path, cutout, shown, solid, motions))

    for path, cutout, shown, solid, motions in trimmed:
        cutout["patches"] = [
            {"motion": motion, "solid": is_solid, "still": is_still, "boxes": boxes}
            for motion, is_solid, is_still in product(motions, (True, False), (True, False))
            if (boxes := _boxes(shown & motions[motion] & (solid == is_solid) & (moving != is_still)))
        ]
        path.write_text(json.dumps(cutout, separators=(",", ":")) + "\n", encoding="utf-8")


def _save_motion(painting: Painting, path: Path) -> None:
    """The flow and the wave in four channels, at a texel a unit. A level of 128 is still."""
    path.unlink(missing_ok=True)
    canvas, parts = painting.canvas, (painting.flow, painting.wave)
    if any(part is not None for part in parts):
        flow, wave = (np.zeros((*canvas.shape, 2)) if part is None else part for part in parts)
        levels = 128 + 127 * np.concatenate([flow / FASTEST_FLOW, wave], -1)
        _image(_resized(levels, (RIGHT - LEFT, canvas.top - canvas.bottom))).save(path, optimize=True)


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
    box, colour = cutout["box"], np.asarray(Image.open(path.with_suffix(".jpg")))
    if cutout["blend"] == "add":
        # The margin leaves room to sway.
        shown = _cells(colour.max(-1) > 5, box, 12)
        return shown, np.zeros_like(shown)
    band = _cells(np.ones(colour.shape[:2], bool), box, 0)
    if cutout["blend"] == "opaque":
        return band, band
    opacity = np.asarray(Image.open(path.with_suffix(".png")))
    return _cells(opacity > 1, box, 1), band & ~_cells(opacity < 254, box, 1)


def _motions(path: Path, cutout: dict[str, Any]) -> dict[str, Mask]:
    """The cells of the screen that need each kind of motion. The shader of a flow draws waves too."""
    if not path.exists():
        return {"none": np.True_}
    moving = np.asarray(Image.open(path)) != 128
    flow, wave = (_coarser(_cells(part.any(-1), cutout["box"], 1)) for part in np.split(moving, 2, -1))
    return {"none": ~flow & ~wave, "wave": wave & ~flow, "flow": flow}


def _cells(texels: Mask, box: list[int], margin: int) -> Mask:
    """The cells of the screen that are within `margin` of any of `texels`, whose top row is first."""
    cells = np.zeros(((TOP - BOTTOM) // CELL_HEIGHT, (RIGHT - LEFT) // CELL_WIDTH), bool)
    band = slice((box[1] - BOTTOM) // CELL_HEIGHT, (box[3] - BOTTOM) // CELL_HEIGHT)
    texels = ndimage.maximum_filter(texels[::-1], 2 * margin + 1)
    for axis, count in enumerate(cells[band].shape):
        texels = np.logical_or.reduceat(texels, np.arange(count) * texels.shape[axis] // count, axis)
    cells[band] = texels
    return cells


def _coarser(cells: Mask) -> Mask:
    for axis, step in enumerate(MOTION_CELLS):
        index = np.arange(cells.shape[axis])
        cells = np.logical_or.reduceat(cells, index[::step], axis).take(index // step, axis)
    return cells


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

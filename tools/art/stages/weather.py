"""What the skies share: stars, mist and clouds."""

import numpy as np
from canvas import Canvas, Field, Painting, bell, mix, smooth, tint
from noise import billows
from scipy import ndimage

SOFT_SCALE = 1.5
"""Points a unit for layers that have no edges."""


def stars(canvas: Canvas, seed: int, count: int) -> Field:
    """A dust of stars, far too small and dim to be taken for shots."""
    dice = np.random.default_rng(seed)
    field = np.zeros(canvas.shape, np.float32)
    rows, columns = (dice.integers(0, side, count) for side in canvas.shape)
    field[rows, columns] = 0.06 + dice.random(count) ** 9
    return ndimage.gaussian_filter(field, 0.3 * canvas.scale) * (0.56 * canvas.scale**2)


def mist(bottom: int, top: int, seed: int, code: int, opacity: float) -> Painting:
    """Low wisps that tile from side to side."""
    canvas = Canvas(bottom, top, SOFT_SCALE)
    rise = (canvas.y - bottom) / (top - bottom)
    wisps = billows(canvas, seed, 260, 26, 2.1)
    density = smooth(-0.9, 2.2, wisps) * smooth(0, 0.25, rise) * smooth(1, 0.3, rise)
    return Painting(canvas, np.ones((*canvas.shape, 1), np.float32) * tint(code), density * opacity)


def clouds(canvas: Canvas, seed: int, banks: dict[int, int], shadow: int, lit: int) -> Painting:
    """Long banks, given as heights and thicknesses, that tile from side to side and are lit from below."""
    shape = billows(canvas, seed, 420, 60, 2.0) + billows(canvas, seed + 1, 34, 11, 1.75) * 0.27
    bank = np.max([bell(canvas.y - height, thickness) for height, thickness in banks.items()], 0)
    # No scrap may stray from its bank: a lone streak would look like a shot.
    density = np.maximum(shape + bank * 2.6 - 1.9, 0) * smooth(0.1, 0.6, bank)
    below = ndimage.shift(density, (3 * canvas.scale, 0), order=1)
    below = ndimage.gaussian_filter(below, 0.8 * canvas.scale, mode="wrap")
    light = smooth(-0.5, 1.1, density - below) * (0.35 + 0.65 * np.exp(-below))
    margin = smooth(0, 12, canvas.y - canvas.bottom) * smooth(0, 12, canvas.top - canvas.y)
    opacity = smooth(0, 1.1, density) * margin * 0.88
    return Painting(canvas, mix(tint(shadow), tint(lit), light), opacity)

"""Seeded noise, from which the land and the weather get their shapes."""

from functools import cache

import numpy as np
from canvas import Canvas, Field
from scipy import fft, ndimage

TABLE = 1024
TEXELS_A_FEATURE = 24


@cache
def _table() -> Field:
    white = np.random.default_rng(1).standard_normal((TABLE, TABLE))
    wide, narrow = (ndimage.gaussian_filter(white, TEXELS_A_FEATURE / part, mode="wrap") for part in (2, 3))
    band = narrow - wide
    return np.pad(band / band.std() * 0.45, (0, 1), mode="wrap").astype(np.float32)


def noise(x: Field, y: Field, seed: int) -> Field:
    """Smooth bumps about one unit across, mostly between -1 and 1."""
    dice = np.random.default_rng(seed)
    start_x, start_y = dice.uniform(0, TABLE, 2).tolist()
    across, up = x * TEXELS_A_FEATURE + start_x, y * TEXELS_A_FEATURE + start_y
    column, row = np.floor(across), np.floor(up)
    across, up = across - column, up - row
    index = (row.astype(np.int32) & TABLE - 1) * (TABLE + 1) + (column.astype(np.int32) & TABLE - 1)
    table = _table().ravel()
    lower = table[index] * (1 - across) + table[1:][index] * across
    upper = table[TABLE + 1 :][index] * (1 - across) + table[TABLE + 2 :][index] * across
    return lower + (upper - lower) * up


def fractal(x: Field, y: Field, seed: int, octaves: int = 5, gain: float = 0.5) -> Field:
    """Bumps upon bumps, each octave half as wide and `gain` times as tall as the last."""
    return sum(
        noise(x * 2.03**octave, y * 2.03**octave, seed * 16 + octave) * gain**octave
        for octave in range(octaves)
    )


def ridges(x: Field, y: Field, seed: int, octaves: int = 7, gain: float = 0.47) -> Field:
    """Sharp crests with smooth valleys between them, from 0 to about 1."""
    total, weight = 0.0, 1.0
    for octave in range(octaves):
        crest = np.square(1 - np.tanh(np.abs(noise(x * 2.07**octave, y * 2.07**octave, seed * 16 + octave))))
        total = total + crest * weight * gain**octave
        weight = np.clip(crest * weight * 1.3 + 0.25, 0, 1)
    return total * (1 - gain)


def cells(x: Field, y: Field, seed: int, disorder: float = 0.7) -> tuple[Field, Field, Field, Field]:
    """Break the plane into plates about a unit wide, packed like a honeycomb.

    Returns each point's distance from a crack, a number from 0 to 1 for its plate, and the plate's centre.
    """
    lots = np.random.default_rng(seed).random((3, 256, 256), dtype=np.float32)
    nearest, second = np.full_like(x, 9), np.full_like(x, 9)
    lot, centre_x, centre_y = np.zeros_like(x), np.zeros_like(x), np.zeros_like(x)
    for step_y in (-1, 0, 1):
        row = np.round(y) + step_y
        stagger = row % 2 / 2
        for step_x in (-1, 0, 1):
            column = np.round(x - stagger) + step_x
            shift_x, shift_y, number = lots[:, row.astype(np.int32) & 255, column.astype(np.int32) & 255]
            site_x, site_y = column + stagger + (shift_x - 0.5) * disorder, row + (shift_y - 0.5) * disorder
            distance = np.hypot(x - site_x, y - site_y)
            closer = distance < nearest
            second = np.minimum(second, np.maximum(distance, nearest))
            nearest = np.minimum(nearest, distance)
            for kept, found in ((lot, number), (centre_x, site_x), (centre_y, site_y)):
                np.copyto(kept, found, where=closer)
    return second - nearest, lot, centre_x, centre_y


def billows(canvas: Canvas, seed: int, width: float, height: float, smoothness: float = 1.9) -> Field:
    """Cloudy noise with a deviation of 1 that tiles, so that it can drift for ever."""
    rows, columns = canvas.shape
    up = fft.fftfreq(rows, 1 / canvas.scale)[:, None] * height
    across = fft.rfftfreq(columns, 1 / canvas.scale) * width
    white = np.random.default_rng(seed).standard_normal(canvas.shape)
    field = fft.irfft2(fft.rfft2(white) * (1 + up**2 + across**2) ** (-smoothness / 2), canvas.shape)
    return ((field - field.mean()) / field.std()).astype(np.float32)

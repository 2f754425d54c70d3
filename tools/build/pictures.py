"""Judges what a build has drawn. A broken renderer often fails in silence, with a flat colour."""

import numpy as np
from PIL import Image

PLAIN_DIFFERENCE = 40
"""Of 255: more than dithering or a driver's rounding."""


def shows_a_fight(picture: Image.Image) -> bool:
    """Whether it has a landscape's many colours, under player 1's blue gauge and player 2's orange one."""
    pixels = _pixels(picture)
    height, width, _ = pixels.shape
    gauges, arena = pixels[: height // 6], pixels[height // 6 : -height // 6]
    warmth = gauges[..., 0] - gauges[..., 2]
    blue, orange = warmth[:, : width // 2] < -100, warmth[:, width // 2 :] > 100
    colours = len(np.unique(arena.reshape(-1, 3) // 8, axis=0))
    return bool(blue.mean() > 0.01 and orange.mean() > 0.01 and colours > 200)


def changed_pixels(first: Image.Image, second: Image.Image) -> int:
    """How many pixels plainly differ."""
    return int((np.abs(_pixels(first) - _pixels(second)).max(axis=2) > PLAIN_DIFFERENCE).sum())


def _pixels(picture: Image.Image) -> np.ndarray:
    return np.asarray(picture.convert("RGB"), dtype=int)

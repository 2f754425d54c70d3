"""Moonfall's ringed planet, traced ray by ray so that the globe and the rings shade each other."""

import numpy as np
from canvas import Canvas, Field, Painting, bell, curve, fade, gradient, mix, smooth, swing, tint, unit, wash
from noise import fractal

CENTRE_X, CENTRE_Y, RADIUS = 545, 262, 158
POLE = unit(-0.27, 0.94, -0.2)
SUN = unit(-0.78, 0.58, -0.1)
RINGS = {1.25: 0, 1.3: 0.2, 1.52: 0.35, 1.56: 0.85, 1.94: 0.95, 1.96: 0.06, 2.04: 0.1, 2.06: 0.65, 2.3: 0.5,
         2.31: 0.05, 2.33: 0.5, 2.44: 0.4, 2.46: 0.03, 2.6: 0.03, 2.62: 0.2, 2.64: 0.04, 3.1: 0}  # fmt: skip
"""The rings' opacity, by distance in planet radii."""


def add_planet(canvas: Canvas, space: Field) -> Painting:
    """The planet and its rings, laid over `space`. Waves go round the rings."""
    x, y = (canvas.x - CENTRE_X) / RADIUS, (canvas.y - CENTRE_Y) / RADIUS
    distance = np.hypot(x, y)
    disc = smooth(1.003, 0.997, distance)
    sunward = smooth(-0.5, 1, (x * SUN[0] + y * SUN[1]) / (distance + 1e-6))
    halo = (fade(distance - 1, 0.018) * 0.6 + fade(distance - 1, 0.16) * 0.13) * (0.04 + sunward)
    point = np.stack([x, y, -np.sqrt(np.maximum(1 - distance**2, 0))], -1)
    colour = mix(space + wash(halo, 0x525C8E), _globe(point), disc)

    on_plane = np.stack([x, y, -(x * POLE[0] + y * POLE[1]) / POLE[2]], -1)
    radii = np.linalg.norm(on_plane, axis=-1)
    towards_sun = on_plane @ SUN
    eclipsed = smooth(1.03, 0.97, np.sqrt(np.maximum(radii**2 - towards_sun**2, 0))) * (towards_sun < 0)
    ice = gradient(radii, {1.2: 0x2C3158, 1.6: 0x434668, 1.9: 0x505270, 2.1: 0x3A4066, 3.1: 0x343A66})
    lit = (1 - 0.93 * eclipsed) * (1 + 0.2 * fractal(radii * 14, radii * 0, 5, 3, 0.9))
    lit *= 0.42 + 0.58 * smooth(1.5, -1.6, x)
    hidden = disc * (on_plane[..., 2] > 0)
    colour = mix(colour, ice * lit[..., None], _ring_opacity(radii) * (1 - hidden))
    orbit = _longitude(on_plane) / (2 * np.pi)
    share = smooth(0.35, 0.8, _ring_opacity(radii)) * (1 - hidden) * smooth(1.3, 0.5, x)
    wave = swing(0.11 * share, orbit * 22 + fractal(radii * 9, radii * 0, 6, 2) * 0.7)
    return Painting(canvas, colour, blend="opaque", wave=wave)


def add_moon(canvas: Canvas, space: Field, centre_x: float, centre_y: float, radius: float) -> Field:
    """A small, dim sister moon, laid over `space`."""
    x, y = (canvas.x - centre_x) / radius, (canvas.y - centre_y) / radius
    distance = np.hypot(x, y)
    marks = fractal(x * 2.2, y * 2.2, 9, 5, 0.65)
    day = x * SUN[0] + y * SUN[1] - np.sqrt(np.maximum(1 - distance**2, 0)) * SUN[2]
    rock = wash(smooth(-0.05, 1, day + marks * 0.08) * (1 + marks * 0.3), 0x383C5A)
    return mix(space, space * 0.85 + rock, smooth(1.02, 0.98, distance))


def _ring_opacity(radii: Field) -> Field:
    return np.clip(curve(radii, RINGS) * (1 + 0.3 * fractal(radii * 22, radii * 0, 4, 2, 0.8)), 0, 0.96)


def _longitude(point: Field) -> Field:
    east = np.cross(POLE, unit(0, 0, 1))
    return np.arctan2(point @ east, point @ np.cross(POLE, east))


def _globe(point: Field) -> Field:
    latitude, longitude = point @ POLE, _longitude(point)
    # Winding the bands up round a storm, and then through eddies, makes them look like gas.
    off_x, off_y = (longitude + 0.5) * 0.55, latitude - 0.43
    twist = 3.2 * bell(np.hypot(off_x, off_y), 0.075)
    along = (off_x * np.cos(twist) - off_y * np.sin(twist)) / 0.55
    across = off_x * np.sin(twist) + off_y * np.cos(twist)
    for seed, size, push in ((1, 5, 0.011), (2, 13, 0.007), (3, 30, 0.003)):
        along = along + fractal(along * size, across * size * 2, seed + 20, 2) * push * 3
        across = across + fractal(along * size, across * size * 2, seed, 2) * push
    bands = fractal(along * 0.25, across * 6, 7, 6, 0.66)
    bands *= smooth(1, 0.93, latitude)
    gas = gradient(bands, {-1.2: 0x2C335C, -0.4: 0x3C446C, 0.3: 0x4A5174, 1.2: 0x5E5F78})

    to_rings = -latitude / (SUN @ POLE)
    shadow = _ring_opacity(np.linalg.norm(point + to_rings[..., None] * SUN, axis=-1)) * (to_rings > 0)
    day = point @ SUN
    light = smooth(-0.12, 0.3, day) * (0.1 + np.maximum(day, 0) * 0.8) * (1 - 0.85 * shadow)
    limb = (1 + point[..., 2]) ** 4
    ringshine = 0.035 + 0.03 * smooth(-0.1, 0.6, latitude)
    air = wash(limb * (0.03 + smooth(-0.3, 0.9, day)) * 0.6, 0x525C8E)
    return gas * (light + ringshine)[..., None] + air + tint(0x080A19)

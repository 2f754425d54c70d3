"""Small paintings that the game moves about. Each has its pivot at the origin.

`lights` and `haze` are as `Structure.paint` takes them.
"""

from itertools import pairwise

import numpy as np
from canvas import Canvas, Field, Painting, bell, blank, smooth, tint, unit
from structures import Structure

FRONT_LIGHT = unit(0.01, 0.05, -1)
"""For what spins, since its painted light spins with it."""


def wheel(scale: float, lights: Field, haze: Field) -> Painting:
    """A space station, seen along its axis."""

    def at(turn: float, radius: float, depth: float = 0) -> tuple[float, float, float]:
        return radius * np.cos(turn * 2 * np.pi), radius * np.sin(turn * 2 * np.pi), depth

    station = Structure()
    for start, end in pairwise(np.linspace(0, 1, 61)):
        module = round(start * 60) % 10
        station.rod(
            at(start, 33), at(end, 33), 3.3 if module in (0, 9) else 2.4, shade=0.6 + module % 2 * 0.25
        )
        station.rod(at(start, 27.5), at(end, 27.5), 0.45)
        station.rod(at(start, 27.5), at(end, 32), 0.25)
        station.rod(at(start, 11), at(end, 11), 0.9)
        if module in (2, 3, 4, 5, 6, 7):
            station.window(at((start + end) / 2, 33, -3), 0.6)
    for turn in np.arange(6) / 6:
        station.lattice(at(turn, 5), at(turn, 31), 1.5, 0.8, 8)
        station.rod(at(turn, 15, -1), at(turn, 21, -1), 1.7, shade=0.9)
    station.rod((0, 0, 0), (0, 0, -4), 6.5, 0.45, 1.1)
    station.rod((0, 0, -4), (0, 0, -3), 3, 0.01, 0.3)
    return _painted(station, Canvas(-38, 38, scale, -38, 38), FRONT_LIGHT, lights, haze)


def freighter(scale: float, lights: Field, haze: Field) -> Painting:
    """A barge piled with containers. It is blunt, tall and has no flame, so it is unlike any weapon."""
    ship, dice = Structure(), np.random.default_rng(3)
    ship.block((0, -8, 8), (100, 7, 12))
    ship.lattice((-46, -10, -14), (44, -10, -14), 1.5, 1, 28)
    for x in range(-22, 40, 9):
        for level in range(dice.integers(1, 5)):
            ship.block((x, level * 3.9 - 1, -4), (7.2, 3.5, 4), shade=dice.uniform(0.5, 1.4))
    for x in (-14, 2, 18):
        ship.dome((x, -13, -26), 5.2)
    ship.block((-38, -1, -8), (13, 13, 10), windows=True)
    ship.block((-38, 12, -10), (19, 5, 11), windows=True)
    ship.mast(-40, 17, 7)
    ship.block((-44, -17, -30), (16, 11, 8), shade=0.7)
    for y in (-14, -9):
        ship.rod((-52, y, -36), (-58, y, -36), 1.4, 1.7, 0.5)
    ship.block((47, -13, -30), (8, 18, 9), windows=True)
    ship.lattice((44, 5, 0), (44, 19, 0), 0.9, 1, 5)
    ship.lattice((46, 18, 0), (22, 23, 0), 0.9, 0.5, 8)
    return _painted(ship, Canvas(-19, 25, scale, -59, 54), unit(0.1, 0.45, -0.85), lights, haze)


def blade(scale: float, lights: Field, haze: Field) -> Painting:
    """A wind turbine's blade, pointing up from the hub."""
    rotor = Structure()
    rotor.rod((0, 0, 0), (0.5, 9, 0), 0.9, 2.3, 1)
    rotor.rod((0.5, 9, 0), (-0.4, 44, 0), 2.07, 0.2, 1)
    rotor.rod((0, 0, -2), (0, 0, -4), 2.6, 0.01, 1.2)
    return _painted(rotor, Canvas(-4, 46, scale, -4, 4), FRONT_LIGHT, lights, haze)


def lamp(scale: float, code: int) -> Painting:
    """A dull lamp in a wide halo."""
    canvas = Canvas(-9, 9, scale, -9, 9)
    distance = np.hypot(canvas.x, canvas.y)
    opacity = 0.5 * bell(distance, 1.3) + 0.42 * smooth(8.5, 0, distance) ** 2
    return Painting(canvas, np.ones((*canvas.shape, 1), np.float32) * tint(code), opacity)


def _painted(structure: Structure, canvas: Canvas, sun: Field, lights: Field, haze: Field) -> Painting:
    painting = blank(canvas)
    structure.paint(painting, sun, lights, haze, np.zeros_like(canvas.x))
    return painting

"""Moonfall: a cratered moon with a far outpost, under a ringed planet. Slate and indigo."""

import numpy as np
import props
import weather
from canvas import (
    BOTTOM,
    TOP,
    Canvas,
    Field,
    Painting,
    bell,
    blank,
    fade,
    gradient,
    mix,
    smooth,
    tint,
    unit,
    wash,
)
from noise import fractal, noise, ridges
from planet import add_moon, add_planet
from structures import Structure, sheet
from terrain import GROUND_BACK, GROUND_FRONT, Land, Surface, backdrop_shade, foreground, massif

SUN = unit(-0.92, 0.29, -0.2)
HAZE = 0x2A304E
ORBIT_LIGHTS = np.stack([tint(0x42486A), tint(0x0E1124), tint(0x56524E)])
ORBIT_HAZE = tint(0x12152C)


def sky(scale: float) -> Painting:
    """Space, the planet, and a glow of dust along the horizon."""
    canvas = Canvas(100, TOP, scale)
    x, y = canvas.x, canvas.y
    colour = gradient(y + (x - 200) * 0.07, {90: 0x1C2042, 220: 0x12152E, 340: 0x0B0D20, 500: 0x070814})
    galaxy = bell(y - 420 + x * 0.62 + 26 * noise(x / 130, y / 130, 2), 75)
    dust = fractal(x / 70, y / 55, 3, 6, 0.62)
    colour += wash(galaxy * smooth(-1.2, 1.6, dust), 0x15162A)
    colour += wash(weather.stars(canvas, 1, 5000) * (0.4 + galaxy) * smooth(130, 260, y), 0x4C5068)
    painting = add_planet(canvas, add_moon(canvas, colour, 128, 338, 21))
    glow = fade(y - 122, 42) * (0.72 + 0.28 * bell(x - 280, 300))
    painting.colour = mix(painting.colour, tint(0x41466E), glow)
    station = blank(canvas)
    _spindle(246, 345, 19).paint(station, unit(-0.6, 0.3, -0.5), ORBIT_LIGHTS, ORBIT_HAZE, np.zeros_like(x))
    painting.colour = mix(painting.colour, station.colour, station.opacity)
    return painting


def veil(scale: float) -> Painting:
    """Thin dust, high over the horizon."""
    return weather.mist(150, 250, 4, 0x3A4068, 0.36)


def mountains(scale: float) -> Painting:
    """The wall of a vast, old crater."""
    land = Land(horizon=132, eye=28, focal=900, near=760, far=1700, rows=800)
    bulk = massif(
        land,
        [(20, 1000, 150, 118), (175, 1250, 170, 92), (330, 1520, 190, 58), (560, 1560, 230, 50),
         (715, 1300, 150, 70), (820, 1020, 125, 100)],
    )  # fmt: skip
    land.height = (bulk + 5) * (0.58 + 0.62 * ridges(land.x / 170, land.depth / 170, 3, gain=0.48))
    land.erode(2.4, 1)
    canvas = Canvas(88, 260, scale)
    surface = land.look(canvas, SUN)
    surface.roughen(5, 0.16, 1)
    air = 1 - fade(surface.depth - 620, 700) * (1 - 0.7 * fade(surface.height, 20))
    return Painting(canvas, mix(_regolith(surface), tint(0x2C3254), air), surface.covered)


def far_mist(scale: float) -> Painting:
    """Dust at the foot of the mountains."""
    return weather.mist(104, 148, 5, 0x444B72, 0.62)


def plain(scale: float) -> Painting:
    """The crater field, and the outpost at its far side."""
    land = Land(horizon=176, eye=185, focal=400, near=540, far=1330, rows=1000)
    land.height = fractal(land.x / 210, land.depth / 210, 4, 8, 0.42) * 5
    for crater in ((545, 850, 150, 0.26), (190, 790, 78, 0.28), (770, 1100, 115, 0.24), (10, 960, 95, 0.26),
                   (385, 1150, 80, 0.24), (745, 720, 44, 0.26), (345, 720, 28, 0.26)):  # fmt: skip
        land.dig_crater(*crater)
    _pepper(land, 2, 300, 5, 36)
    land.erode(0.35, 2, passes=3)
    canvas = Canvas(52, 204, scale)
    surface = land.look(canvas, SUN)
    surface.roughen(4, 0.05, 2)
    painting = Painting(
        canvas,
        mix(_regolith(surface) * 0.95, tint(HAZE), 1 - fade(surface.depth - 400, 1300)),
        surface.covered,
    )
    painting.colour *= backdrop_shade(canvas)
    foot = 112
    shadow = bell(canvas.y - foot + 0.6, 2.2) * smooth(132, 150, canvas.x) * smooth(330, 265, canvas.x)
    painting.colour *= (1 - 0.6 * shadow)[..., None]
    lights = np.stack([tint(0x5E6686), tint(0x161A2C), tint(0x5E5850)])
    buried = smooth(foot + 0.8, foot - 0.8, canvas.y + noise(canvas.x / 9, canvas.y, 1))
    _outpost(200, foot).paint(painting, unit(-0.85, 0.4, -0.3), lights, tint(0x191C36), buried)
    return painting


def near_mist(scale: float) -> Painting:
    """Dust just behind the ground."""
    return weather.mist(60, 100, 6, 0x3E4462, 0.45)


def ground(scale: float) -> Painting:
    """A shelf of dust and boulders, broken off at the front."""
    land = foreground()
    x, depth = land.x, land.depth
    edge = GROUND_FRONT - depth + fractal(x / 60, depth / 60, 5, 5, 0.45) * 6
    crags = ridges(x / 46, depth / 17, 6, 6, 0.46)
    land.height = fractal(x / 30, depth / 30, 6, 5, 0.42) * 0.8
    land.height -= (
        smooth(0, 5, edge) * 7 + np.maximum(edge, 0) * 1.05 - smooth(1, 10, edge) * (crags - 0.5) * 15
    )
    land.height += (
        bell(depth - GROUND_BACK, 20)
        * ridges(x / 60, depth / 50, 9, 6, 0.45)
        * (1.5 + 30 * smooth(300, 500, np.abs(x)))
    )
    land.height -= np.maximum(depth - GROUND_BACK, 0) * 0.7
    _pepper(land, 3, 90, 2, 12)
    dice = np.random.default_rng(4)
    for screen_x, away, size in dice.random((520, 3)).tolist():
        # The torpedoes' lane has only pebbles in it.
        rock_depth = 250 + away * 125
        largest = 1 if 278 < rock_depth < 330 else 6
        land.drop_boulder(screen_x * 848 - 24, rock_depth, 0.6 + size**6 * largest)
    canvas = Canvas(BOTTOM, 104, scale)
    surface = land.look(canvas, SUN)
    surface.roughen(2.6, 0.08, 3)
    surface.fracture(11, 8, 0.22, 3)
    stone = 1 - 0.5 * smooth(0.95, 0.7, surface.normal[..., 1])
    colour = (
        _regolith(surface) * stone[..., None] * (0.24 + 0.82 * smooth(-26, 0, surface.height) ** 2)[..., None]
    )
    return Painting(canvas, colour + tint(0x080A14), surface.covered)


def wheel(scale: float) -> Painting:
    """The part of the station that turns."""
    return props.wheel(scale, ORBIT_LIGHTS, ORBIT_HAZE)


def freighter(scale: float) -> Painting:
    """Traffic, darker than the planet that it crosses and lighter than space."""
    return props.freighter(scale, ORBIT_LIGHTS * np.float32([[0.36], [0.6], [1.3]]), ORBIT_HAZE * 0.8)


def beacon(scale: float) -> Painting:
    """The lamp on the outpost's tower and masts."""
    return props.lamp(scale, 0x8C4468)


def _regolith(surface: Surface) -> Field:
    patches = 1 + 0.2 * fractal(surface.x / 60, surface.depth / 60, 8, 5, 0.7)
    sun = wash(surface.facing(SUN) * surface.sunlit, 0x5E6682)
    planetshine = wash(surface.facing(unit(0.6, 0.6, -0.2)) * surface.openness, 0x1A1E34)
    return (sun + planetshine + wash(surface.skylight(), 0x111524)) * patches[..., None]


def _pepper(land: Land, seed: int, count: int, smallest: float, largest: float) -> None:
    dice = np.random.default_rng(seed)
    for _ in range(count):
        row, column = dice.integers(0, land.height.shape)
        radius = smallest + (largest - smallest) * dice.random() ** 5
        land.dig_crater(land.screen_x[row, column], land.depth[row, column], radius, dice.uniform(0.08, 0.24))


def _spindle(x: float, y: float, degrees: float) -> Structure:
    """The still part of the station: a girder with solar panels, which reaches right from the wheel's hub."""
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    hub, along, across = np.float32([[x, y, 0], [cos, sin, 0], [-sin, cos, 0]])
    station = Structure()
    station.rod(hub, hub + along * 24, 4.2, shade=0.9)
    station.lattice(hub + along * 24, hub + along * 64, 1.5, 1, 12)
    width, length = sheet(6.5, 46)
    gap = (width * 2 % 1 < 0.1) | (length * 12 % 1 < 0.12)
    for out in (33, 43, 53):
        points = hub + along * (out + width[..., None] * 6.5) + across * (length[..., None] - 0.5) * 46
        station.add(points + np.float32([0, 0, 2]), (0, 0, -1), (0.9 - 0.5 * gap) * (0.5 + 0.5 * length))
    return station


def _outpost(x: float, y: float) -> Structure:
    outpost = Structure()
    for offset, radius in ((-6, 17), (-36, 10), (47, 8)):
        outpost.dome((x + offset, y + 1, 10), radius, 0.85)
    for offset, size in ((-22, (20, 8, 9)), (14, (24, 10, 10)), (-55, (13, 7, 8)), (64, (15, 7, 7))):
        outpost.block((x + offset, y - 2, -14), size, windows=True)
    outpost.rod((x - 60, y + 1.5, 0), (x + 70, y + 1.5, 0), 1.6)
    outpost.rod((x + 24, y, 5), (x + 24, y + 46, 5), 3.6, 0.45, 0.8)
    outpost.dome((x + 24, y + 44, 5), 9, 0.3)
    outpost.block((x + 24, y + 39, 2), (8, 4, 8), windows=True)
    outpost.rod((x + 24, y + 46, 5), (x + 24, y + 66, 5), 0.6, 0.2)
    outpost.lattice((x + 35, y, 9), (x + 35, y + 28, 9), 2.2, 0.6, 7)
    outpost.dish(x + 84, y, 10, unit(0.6, 0.7, -0.35))
    outpost.mast(x - 48, y, 36)
    return outpost

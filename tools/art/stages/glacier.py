"""Polar Relay: an ice shelf with giant dishes and masts, under an aurora. Deep teal and green."""

import numpy as np
import props
import weather
from canvas import (
    BOTTOM,
    CENTRE,
    LEFT,
    TOP,
    Canvas,
    Field,
    Painting,
    bell,
    curve,
    fade,
    gradient,
    mix,
    smooth,
    swing,
    tint,
    unit,
    wash,
)
from noise import cells, fractal, noise, ridges
from scipy import ndimage
from structures import Structure
from terrain import GROUND_BACK, GROUND_FRONT, Land, Surface, backdrop_shade, foreground, massif

MOON = unit(-0.9, 0.28, -0.25)
HAZE = 0x193640
CURTAINS = (
    (180, 930, 200, 420, 120, 60, 1.15),
    (330, -120, 300, 372, 64, 44, 0.55),
    (620, -40, 176, 268, 52, 30, 0.5),
)
"""Each one's far and near x, its hem's far and near y, and its sway, height and strength."""


def sky(scale: float) -> Painting:
    """The polar night, and the aurora."""
    canvas = Canvas(100, TOP, scale)
    colour = gradient(canvas.y, {100: 0x2E5E60, 160: 0x183C44, 250: 0x0B1F2C, 464: 0x050C18})
    # Stars in the aurora would sway with it.
    stars = weather.stars(canvas, 3, 4200) * smooth(150, 300, canvas.y) * smooth(0.2, 0, _stirred(canvas))
    colour += wash(stars, 0x405058)
    curtains = _curtains(canvas, 0)
    glow = ndimage.gaussian_filter(curtains[::4, ::4], (7 * scale, 9 * scale, 0))
    glow = ndimage.zoom(glow, np.divide(curtains.shape, glow.shape), order=1)
    return Painting(canvas, colour + curtains * 0.8 + glow * 0.45, blend="opaque", wave=_ripple(canvas))


def aurora(scale: float) -> Painting:
    """More of the aurora's rays."""
    canvas = Canvas(168, 440, weather.SOFT_SCALE)
    margin = smooth(440, 380, canvas.y) * smooth(168, 190, canvas.y)
    light = np.maximum(_curtains(canvas, 1) * 0.55 - 0.0015, 0)
    return Painting(canvas, light * margin[..., None], blend="add", wave=_ripple(canvas))


def clouds(scale: float) -> Painting:
    """Thin cloud behind the peaks."""
    return weather.clouds(Canvas(144, 220, min(scale, 2.5)), 31, {180: 22}, 0x142E38, 0x234850)


def mountains(scale: float) -> Painting:
    """Snowy peaks, bare where they are steep."""
    land = Land(horizon=126, eye=26, focal=900, near=760, far=1700, rows=800)
    bulk = massif(
        land,
        [(135, 1080, 125, 135), (-10, 1150, 130, 78), (275, 1320, 130, 96), (420, 1560, 200, 58),
         (620, 1500, 190, 72), (800, 1250, 160, 84)],
    )  # fmt: skip
    land.height = (bulk + 4) * (0.42 + 0.82 * ridges(land.x / 135, land.depth / 135, 27, gain=0.42))
    land.erode(3, 5)
    canvas = Canvas(88, 268, scale)
    surface = land.look(canvas, MOON)
    surface.roughen(4, 0.1, 6)
    snow = smooth(0.36, 0.56, surface.normal[..., 1] + (1 - surface.openness) * 0.2)
    colour = _snow(surface) * (0.35 + 1.0 * snow)[..., None]
    air = 1 - fade(surface.depth - 560, 1000) * (1 - 0.7 * fade(surface.height, 26))
    return Painting(canvas, mix(colour, tint(HAZE), air), surface.covered)


def far_mist(scale: float) -> Painting:
    """Fog behind the shelf."""
    return weather.mist(104, 148, 21, 0x325E64, 0.65)


def shelf(scale: float) -> Painting:
    """The ice cliffs over a broken sea, and the relay that stands on them."""
    land = Land(horizon=136, eye=80, focal=600, near=540, far=1900, rows=1400)
    x, depth = land.x, land.depth
    coast = curve(land.screen_x, {-24: 800, 120: 860, 250: 1120, 380: 1240, 470: 960, 570: 760, 824: 690})
    _, slab, _, _ = cells(x / 26, depth / 40, 8)
    inland = depth - coast + fractal(x / 70, depth / 70, 22, 6, 0.55) * 24 + (slab - 0.5) * 22
    cliff = curve(inland, {-16: 0, -2: 0.1, 3: 0.6, 8: 0.96, 30: 1})
    gap, lot, _, _ = cells(x / 34 + noise(x / 30, depth / 30, 2) * 0.15, depth / 34, 9, 0.9)
    floes = smooth(0.1, 0.16, gap) * (lot < 0.2 + 0.7 * smooth(-150, 0, inland))
    drifts = fractal(x / 90, depth / 90, 23, 5, 0.36)
    land.height = ndimage.gaussian_filter(np.maximum(cliff * (36 + drifts * 3.6), floes * 1.1), 0.7)
    canvas = Canvas(52, 280, scale)
    surface = land.look(canvas, MOON)
    surface.roughen(5, 0.05, 7)
    surface.fracture(13, 20, 0.7, 7)
    colour = _ice(surface) * 0.9 * backdrop_shade(canvas) ** 0.5
    colour = mix(colour, _sea(canvas, colour, surface), smooth(0.5, 0.15, surface.height))
    painting = Painting(canvas, mix(colour, tint(HAZE), 1 - fade(surface.depth - 500, 1500)), surface.covered)
    _build_relay(painting, land)
    return painting


def near_mist(scale: float) -> Painting:
    """Snow blown along behind the ground."""
    return weather.mist(60, 100, 22, 0x345A64, 0.46)


def ground(scale: float) -> Painting:
    """Wind-carved snow on a wall of old ice."""
    land = foreground()
    x, depth = land.x, land.depth
    _, slab, _, _ = cells(x / 22, depth / 14, 10, 0.9)
    edge = GROUND_FRONT - depth + fractal(x / 40, depth / 40, 24, 5, 0.5) * 3.5 + (slab - 0.5) * 5
    land.height = ridges((x + depth * 0.8) / 46, depth / 34, 25, 5, 0.4) * 3.6 - 2
    land.height += curve(edge, {-3: 0, 0: -0.6, 2: -4, 7: -21, 11: -24, 17: -44, 50: -70})
    gap, lot, block_x, _ = cells(x / 13, depth / 13, 11, 0.9)
    heap = bell(depth - GROUND_BACK, 13) * (1.5 + 12 * smooth(260, 470, np.abs(x)))
    land.height += heap * lot * smooth(0, 0.14, gap) * (1 + (x / 13 - block_x) * (lot - 0.7) * 3)
    land.height -= np.maximum(depth - GROUND_BACK, 0) * 0.7
    land.height = ndimage.gaussian_filter(land.height, (1.2, 0.6))
    canvas = Canvas(BOTTOM, 92, scale)
    surface = land.look(canvas, MOON)
    surface.roughen(2.4, 0.06, 8)
    surface.fracture(15, 16, 0.7, 8)
    colour = _ice(surface) * curve(surface.height, {-34: 0.14, -18: 0.3, -7: 0.6, -2: 1.1})[..., None]
    return Painting(canvas, colour + tint(0x050B10), surface.covered)


def blade(scale: float) -> Painting:
    """One of a wind turbine's three."""
    return props.blade(scale, np.stack([tint(0x3A5A62), tint(0x16303A), tint(0)]), tint(0x0E2028))


def beacon(scale: float) -> Painting:
    """The lamp on the masts."""
    return props.lamp(scale, 0x94405A)


def _stirred(canvas: Canvas) -> Field:
    """1 in and near the aurora, and 0 in the still sky."""
    coarse = Canvas(100, TOP, 1)
    glow = ndimage.gaussian_filter(_curtains(coarse, 0)[..., 1], (11, 16))
    near = smooth(0.004, 0.022, glow) * smooth(160, 205, coarse.y) * smooth(440, 400, coarse.y)
    return ndimage.map_coordinates(near, [canvas.y - coarse.bottom, canvas.x - LEFT], order=1, mode="nearest")


def _ripple(canvas: Canvas) -> Field:
    """Long waves that run along the curtains, and short ones that run against them."""
    # The rays lean towards a point overhead, and so do the waves' crests.
    x = CENTRE + (canvas.x - CENTRE) * (0.8 + (canvas.y - 100) / 364 * 0.2)
    bent = noise(x / 300, canvas.y / 260, 50)
    waves = swing(np.full_like(x, 0.2), x / 210 + canvas.y / 420 + bent * 0.4)
    waves += swing(0.07 * smooth(-0.6, 0.6, noise(x / 150, canvas.y / 200, 51)), -x / 55 + bent * 0.6)
    return waves * _stirred(canvas)[..., None]


def _curtains(canvas: Canvas, seed: int) -> Field:
    """Each curtain hangs from a winding path, and is brighter where it folds and so is seen edge on."""
    light = np.zeros((canvas.shape[1], canvas.shape[0], 3), np.float32)
    along = np.linspace(0, 1, int(1800 * canvas.scale), dtype=np.float32)
    levels = canvas.y[:, 0]
    for number, (left, right, low, high, sway, tall, strength) in enumerate(CURTAINS):
        turn = along**0.8 * 21 + number * 2.4 + 1
        near = 0.3 + 0.7 * along
        x = left + (right - left) * along**1.3 + np.sin(turn) * sway * near
        x += fractal(along * 22, along * 0, 35 + number, 2) * 7 * near
        rays = np.exp(0.42 * fractal(along * 24, along * 0, 40 + number + seed * 5, 5, 0.85))
        hem = low + (high - low) * along**1.3 + np.cos(turn) * sway * 0.17 * near
        hem += fractal(along * 9, along * 0, 30 + number, 2) * 9 * near - np.log(rays) * 2
        amount = rays * near * smooth(0, 0.25, along) * smooth(1, 0.8, along) * strength * 0.5
        # Without this, the turn of each fold would show as a hard edge.
        amount *= 0.15 + np.tanh(np.abs(np.gradient(x, along)) / (700 * near))
        rise = (levels - hem[:, None]) / (tall * near * rays**0.6)[:, None]
        green = smooth(-0.3, 0.12, rise) * (fade(rise, 0.3) + fade(rise, 1.0) * 0.5) + bell(rise, 0.7) * 0.07
        sheet = (wash(green, 0x1F5A45) + wash(bell(rise - 1.7, 1.0), 0x0B0C1D)) * amount[:, None, None]
        column = ((x - LEFT) * canvas.scale).astype(int)
        for index in np.flatnonzero((column >= 0) & (column < len(light))):
            light[column[index]] += sheet[index]
    light = ndimage.gaussian_filter(light.transpose(1, 0, 2), (0, 1.1 * canvas.scale, 0))
    light /= 1 + light.sum(-1, keepdims=True) * 4.5
    # Tall rays lean together, towards a point overhead.
    rows, columns = np.indices(canvas.shape, np.float32)
    middle = canvas.shape[1] / 2
    columns = middle + (columns - middle) * (0.8 + (canvas.y - 100) / 364 * 0.2)
    leaning = [ndimage.map_coordinates(light[..., channel], [rows, columns], order=1) for channel in range(3)]
    return np.stack(leaning, -1)


def _build_relay(painting: Painting, land: Land) -> None:
    canvas, aim = painting.canvas, unit(-0.52, 0.66, -0.5)
    lights = np.stack([tint(0x41656B), tint(0x12282E), tint(0x56604C)])
    for depth, dishes, masts, turbines in (
        (1600, ((398, 13),), (), ((345, 44),)),
        (1200, ((478, 27),), ((535, 66),), ((286, 68),)),
        (900, ((672, 72),), ((48, 160), (778, 130)), ((196, 104),)),
    ):
        foot, relay = land.screen_y(36, depth), Structure()
        for x, radius in dishes:
            relay.dish(x, foot, radius, aim)
        for x, height in masts:
            relay.mast(x, foot, height)
            relay.block(
                (x + 4, foot - 2, -9), (height * 0.13, 3 + height * 0.04, height * 0.08), windows=True
            )
        for x, height in turbines:
            relay.turbine(x, foot, height)
        clear = float(np.exp((620 - depth) / 1100))
        air = wash((1 - clear) * (0.55 + 0.7 * fade(canvas.y - foot, 30)), HAZE)
        buried = smooth(foot + 0.8, foot - 0.8, canvas.y + noise(canvas.x / 14, canvas.y / 9, 1))
        relay.paint(painting, unit(-0.75, -0.05, -0.6), lights * clear, air, buried)


def _sea(canvas: Canvas, land_colour: Field, surface: Surface) -> Field:
    """Dark water that mirrors the cliffs above it, and the aurora."""
    rows, columns = np.indices(canvas.shape)
    shore = np.minimum.accumulate(np.where(surface.height > 5, rows, len(rows) - 1)[::-1])[::-1]
    ripples = fractal(surface.x / 30, surface.depth / 7, 26, 3)
    mirrored = np.clip(2 * shore - rows + ripples * canvas.scale * 2, 0, len(rows) - 1).astype(int)
    cliffs = smooth(22, 10, (shore - rows) / canvas.scale)
    glow = wash((0.3 + bell(canvas.x - 370, 150)) * (1 + 0.35 * ripples), 0x18423A)
    return mix(glow, land_colour[mirrored, columns] * 0.4, cliffs) + tint(0x061218)


def _snow(surface: Surface) -> Field:
    moon = wash(surface.facing(MOON) * surface.sunlit, 0x42626C)
    aurora_light = wash(surface.facing(unit(0, 0.5, 0.85)) ** 2 * surface.openness, 0x1A4234)
    return moon + aurora_light + wash(surface.skylight(), 0x0D1E29)


def _ice(surface: Surface) -> Field:
    wall = smooth(0.75, 0.4, surface.normal[..., 1])
    years = fractal(surface.x / 90, surface.height / 3.5, 28, 4, 0.7)
    inner_light = wash(np.exp(0.3 * years) * surface.openness, 0x0B272C)
    return mix(_snow(surface), _snow(surface) * np.float32([0.55, 0.8, 0.75]) + inner_light, wall)

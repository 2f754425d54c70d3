"""Cinder Reach: volcanic mesas and basalt under an eclipsed, dying sun. Plum and dull ember."""

import numpy as np
import weather
from canvas import (
    BOTTOM,
    CENTRE,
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
from terrain import GROUND_BACK, GROUND_FRONT, Land, Surface, backdrop_shade, foreground, massif

SUN_X, SUN_Y, SUN_RADIUS = 352, 278, 92
SUN = unit(-0.1, 0.3, 0.95)
HAZE = 0x47242F
VOLCANO_X, VOLCANO_Y = 566, 186
FALLS = ((44, 218, 94, 3.2), (702, 176, 104, 2.2))
"""Each one's x, top, foot and half width."""


def sky(scale: float) -> Painting:
    """The eclipse, the ash that it lights, and the volcano's plume."""
    canvas = Canvas(100, TOP, scale)
    x, y = canvas.x, canvas.y
    colour = gradient(y, {100: 0x5E2E32, 150: 0x472231, 230: 0x291829, 330: 0x19111F, 464: 0x0E0B15})
    colour *= (0.55 + 0.55 * bell(x - SUN_X, 340))[..., None]
    colour += wash(weather.stars(canvas, 2, 1800) * smooth(260, 440, y), 0x403440)

    height, streamers = _above_sun(canvas)
    lopsided = 0.4 + 0.6 * smooth(-1, 1, (SUN_X - x + SUN_Y - y) / (height + SUN_RADIUS + 1) * 0.7)
    glow = wash(fade(height, 85), 0x331826) + wash(fade(height, 19 * streamers) * lopsided, 0x682E30)
    glow += wash(fade(height, 3.2 * lopsided * streamers) * lopsided, 0xA05A44)
    # The moon is not quite centred, so a sliver of the sun itself shows.
    sliver = smooth(0.6, -0.6, np.hypot(x - SUN_X + 3.4, y - SUN_Y + 1.8) - SUN_RADIUS + 1)
    glow += wash(sliver, 0x8E5038)
    mottle = fractal(x / 34, y / 34, 3, 6, 0.6)
    moon = colour * 0.3 + tint(0x0E0812) + wash(fade(-height, 20) * lopsided * (1 + 0.5 * mottle), 0x301820)
    colour = mix(colour + glow, moon, smooth(0.5, -0.5, height))

    ash = weather.clouds(canvas, 11, {158: 18, 432: 46}, 0x1F1120, 0x5C2C32)
    warmth = 0.3 + 0.8 * fade(height, 170) + 0.6 * fade(y - 130, 60)
    colour = mix(colour, ash.colour * warmth[..., None], ash.opacity * 0.8)
    colour, flow = _add_plume(canvas, colour)
    return Painting(canvas, colour, blend="opaque", flow=flow, wave=_flicker(canvas))


def corona(scale: float) -> Painting:
    """The streamers that waver round the eclipse."""
    canvas = Canvas(152, 420, weather.SOFT_SCALE)
    height, streamers = _above_sun(canvas)
    light = (
        smooth(2, 14, height)
        * smooth(20 + 22 * streamers, 5, height)
        * streamers
        * smooth(152, 200, canvas.y)
    )
    return Painting(
        canvas, wash(light * smooth(48, 30, height), 0x341819), blend="add", wave=_flicker(canvas)
    )


def ash(scale: float) -> Painting:
    """Long clouds that cross the foot of the sun."""
    return weather.clouds(Canvas(172, 260, min(scale, 2.5)), 23, {216: 22}, 0x24131F, 0x4A242E)


def mountains(scale: float) -> Painting:
    """The volcano and its foothills."""
    land = Land(horizon=128, eye=26, focal=900, near=760, far=1700, rows=700)
    crags = ridges(land.x / 130, land.depth / 130, 11)
    vent = land.distance(VOLCANO_X, 1200)
    bearing = np.arctan2(land.x - (VOLCANO_X - CENTRE) * 1200 / land.focal, 1200 - land.depth)
    bearing += fractal(land.x / 40, land.depth / 40, 20, 3) * 0.05
    ribs = ridges(bearing * 2.6, vent / 260, 21, 5, 0.55) - 0.5
    cone = np.minimum(130 * fade(vent, 100), 102 + (vent - 24) * 0.3) + ribs * curve(
        vent, {0: 8, 70: 17, 260: 3}
    )
    hills = massif(
        land, [(60, 1300, 220, 72), (270, 1550, 200, 48), (790, 1400, 200, 70), (420, 1000, 90, 16)]
    )
    land.height = np.maximum(cone, (hills + 6) * (0.4 + 0.8 * crags))
    land.erode(1, 3)
    canvas = Canvas(88, 212, scale)
    surface = land.look(canvas, SUN)
    surface.roughen(5, 0.15, 9)
    air = 1 - fade(surface.depth - 560, 1200) * (1 - 0.7 * fade(surface.height, 26))
    colour = mix(_basalt(surface), tint(HAZE), air)
    flows = (
        bell(fractal(bearing * 1.5, vent / 110, 22, 4), 0.07) * smooth(190, 10, vent)
        + fade(vent - 20, 9) * 0.5
    )
    flows = surface.read(flows)
    downhill = surface.read(vent / 70 + noise(bearing * 3, vent * 0, 24))
    wave = swing(0.3 * smooth(0.05, 0.6, flows), downhill)
    return Painting(canvas, colour + wash(flows, 0x7A2C20), surface.covered, wave=wave)


def far_mist(scale: float) -> Painting:
    """Fumes behind the mesas."""
    return weather.mist(104, 152, 12, 0x62343A, 0.62)


def mesas(scale: float) -> Painting:
    """Mesas on both sides of a plain that a river of lava crosses."""
    land = Land(horizon=138, eye=80, focal=600, near=540, far=1900, rows=1400)
    x, depth = land.x, land.depth
    outline = fractal(x / 60, depth / 60, 12, 5, 0.45) * 13
    land.height = fractal(x / 120, depth / 120, 13, 6, 0.42) * 2
    rock = np.zeros_like(x)
    for screen_x, away, radius, height in (
        (10, 800, 88, 178), (128, 850, 17, 150), (205, 1300, 62, 138), (272, 1420, 15, 112),
        (800, 760, 62, 150), (690, 1080, 52, 142), (632, 1130, 12, 105), (455, 1650, 50, 66),
    ):  # fmt: skip
        outside = land.distance(screen_x, away) - radius + outline * min(1, radius / 34)
        profile = {
            -60: 1.03,
            -9: 1,
            -6: 0.92,
            -2: 0.9,
            2: 0.68,
            6: 0.65,
            10: 0.46,
            38: 0.25,
            44: 0.17,
            85: 0.05,
            140: 0,
        }
        rock = np.maximum(rock, curve(outside, profile) * height)
    land.height += rock
    land.erode(2.2, 4, passes=4)
    canvas = Canvas(52, 232, scale)
    surface = land.look(canvas, SUN)
    surface.roughen(5, 0.11, 4)
    surface.fracture(10, 26, 0.75, 4)
    strata = fractal(surface.x / 70, surface.height / 9, 14, 4, 0.7) * (1 - surface.normal[..., 1] ** 2)
    colour = _basalt(surface) * np.exp(0.3 * strata)[..., None]

    course = (surface.depth - 720) * 0.42 + 95 * np.sin(np.log(surface.depth) * 10.5) - 30
    bends = surface.x - course + fractal(surface.x / 60, surface.depth / 60, 19, 4) * 20
    buckled = fractal(surface.x / 30, surface.depth / 30, 18, 3) * 0.1
    crack, plate, _, _ = cells(surface.x / 55 + buckled, surface.depth / 75 - buckled, 18, 0.95)
    veins = bell(crack, 0.06) * bell(bends, 190)
    low = smooth(7, 2, surface.height)
    colour *= (1 + (plate - 0.5) * low * 0.7)[..., None]
    crust = smooth(-0.9, 0.8, fractal(surface.x / 9, surface.depth / 14, 15, 3, 0.7))
    lava = (
        (smooth(26, 12, np.abs(bends)) + veins * 0.4) * (0.2 + crust) * low * smooth(600, 800, surface.depth)
    ).astype(np.float32)
    spill = ndimage.gaussian_filter(lava, 5 * scale)
    colour *= backdrop_shade(canvas) * 0.8
    colour += wash(lava, 0x7E3324) + wash(spill * surface.skylight(), 0x5C241E)
    air = 1 - fade(surface.depth - 520, 1900) * (
        1 - 0.4 * fade(surface.height, 30) * smooth(700, 1400, surface.depth)
    )
    downstream = -np.log(surface.depth) * 7 + noise(surface.x / 30, surface.depth / 60, 25) * 0.5
    wave = swing(0.3 * smooth(0.05, 0.6, lava), downstream)
    painting = Painting(canvas, mix(colour, tint(HAZE), air), surface.covered, wave=wave)
    _add_falls(painting)
    return painting


def near_mist(scale: float) -> Painting:
    """Fumes just behind the ground."""
    return weather.mist(60, 100, 13, 0x52303A, 0.5)


def ground(scale: float) -> Painting:
    """A causeway of basalt columns, still warm in its cracks."""
    land, size = foreground(), 13
    crack, lot, column_x, column_depth = cells(land.x / size, land.depth / size, 5, 0.5)
    column_x, column_depth = column_x * size, column_depth * size
    ragged = noise(column_x / 55, column_depth / 55, 6)
    front = np.maximum(GROUND_FRONT + 2 - column_depth + ragged * 6, 0)
    back = bell(column_depth - GROUND_BACK, 18) * (2 + 22 * smooth(230, 480, np.abs(column_x)))
    land.height = lot * 0.6 - front * (1 + lot * 0.9) + back * (0.3 + lot * 0.7 + ragged * 0.4)
    land.height -= np.maximum(column_depth - GROUND_BACK - 10, 0) * 1.5 + smooth(0.12, 0, crack) * 1.2
    land.height = ndimage.gaussian_filter(land.height, (2.2, 0.9))
    canvas = Canvas(BOTTOM, 96, scale)
    surface = land.look(canvas, SUN)
    surface.roughen(2.5, 0.13, 5)
    # The bevels of the columns would glint like sparks.
    surface.openness = np.minimum(surface.openness, 1.1)
    shade = (0.5 + 0.5 * surface.read(lot)) * (0.2 + 0.85 * smooth(-30, 0, surface.height))
    shade *= 1 - 0.75 * bell(surface.read(crack), 0.1) * smooth(0.2, 0.6, surface.normal[..., 1])
    heat = smooth(0.1, 0.9, noise(surface.x / 70, surface.depth / 40, 7)) * smooth(3, 0, surface.height)
    embers = bell(surface.read(crack), 0.09) * heat * smooth(0.3, 0.7, surface.normal[..., 1])
    colour = (_basalt(surface) + wash(surface.facing(unit(-0.5, 0.8, -0.3)), 0x1C1722)) * shade[
        ..., None
    ] + wash(embers, 0x782E20)
    return Painting(canvas, colour + tint(0x0B070C), surface.covered)


def _above_sun(canvas: Canvas) -> tuple[Field, Field]:
    """Each point's height above the sun's edge, and how far the corona reaches in its direction."""
    x, y = canvas.x - SUN_X, canvas.y - SUN_Y
    distance = np.hypot(x, y) + 1e-3
    bend = 2.4 + distance * 0.002
    return distance - SUN_RADIUS, np.exp(
        0.42 * fractal(x / distance * bend, y / distance * bend, 10, 5, 0.62)
    )


def _flicker(canvas: Canvas) -> Field:
    """Rays that go round the eclipse."""
    height, _ = _above_sun(canvas)
    turn = np.arctan2(canvas.y - SUN_Y, canvas.x - SUN_X) / (2 * np.pi)
    share = smooth(-1, 3, height) * smooth(60, 0, height)
    uneven = noise(np.cos(turn * 2 * np.pi) * 1.5, np.sin(turn * 2 * np.pi) * 1.5, 27)
    return swing(0.11 * share, turn * 7 + uneven * 0.6) + swing(0.06 * share, -turn * 23 + uneven * 1.5)


def _add_falls(painting: Painting) -> None:
    """Lava that pours down the nearest mesas."""
    x, y = painting.canvas.x, painting.canvas.y
    falling = np.zeros_like(x)
    for middle, top, foot, width in FALLS:
        fallen = np.clip((top - y) / (top - foot), 0, 1)
        across = (x - middle + fractal(y / 34, x * 0, middle, 3) * 5 * fallen) / (
            width * (1 + 2.2 * fallen**3)
        )
        span = smooth(top + 1.5, top - 1.5, y) * smooth(foot - 8, foot + 14, y) * painting.opacity
        crust = smooth(-0.7, 0.9, fractal(x / 3.4, y / 12, 26, 3, 0.7)) * (1 - 0.45 * fallen)
        stream = smooth(1.15, 0.6, np.abs(across) + 0.3 * noise(x / 4, y / 9, 28)) * span
        painting.colour *= (1 + 0.9 * bell(across, 3) * span)[..., None] ** np.float32([1, 0.5, 0.2])
        painting.colour = mix(painting.colour, tint(0x2E1218) + wash(crust, 0x862824), stream)
        falling += stream * smooth(top - 2, top - 12, y)
    painting.flow = np.stack([np.zeros_like(x), -6 * falling], -1)


def _add_plume(canvas: Canvas, colour: Field) -> tuple[Field, Field]:
    """Heap up thousands of puffs, lit from the sun's side and from the vent. Returns their flow too."""
    dice = np.random.default_rng(16)
    heap = np.zeros_like(canvas.x)
    for age in (dice.random(1100) ** 1.3).tolist():
        width, size, turn = 9 + 62 * age, dice.random() ** 3, dice.uniform(0, np.pi)
        radius = width * (0.13 + 0.5 * size)
        x = VOLCANO_X + 290 * age**2 + 12 * np.sin(age * 9) * age**0.5 + np.cos(turn) * (width - radius * 0.6)
        y = VOLCANO_Y - 6 + 200 * age**0.9 + dice.normal() * width * 0.2
        rows = slice(*np.searchsorted(canvas.y[:, 0], (y - radius, y + radius)))
        columns = slice(*np.searchsorted(canvas.x[0], (x - radius, x + radius)))
        inside = radius**2 - (canvas.x[rows, columns] - x) ** 2 - (canvas.y[rows, columns] - y) ** 2
        puff = (np.sqrt(np.maximum(inside, 0)) + np.sin(turn) * (width - radius * 0.8) * 0.8) * (inside > 0)
        heap[rows, columns] = np.maximum(heap[rows, columns], puff)
    tatter = [fractal(canvas.x / 13, canvas.y / 13, seed, 4, 0.6) * 1.5 * canvas.scale for seed in (16, 17)]
    heap += (1 - ridges(canvas.x / 30, canvas.y / 30, 23, 4, 0.5)) * 7 * smooth(0, 14, heap)
    heap = ndimage.map_coordinates(heap, np.indices(canvas.shape) + tatter, order=1, mode="nearest")
    relief = sum(ndimage.gaussian_filter(heap, blur * canvas.scale) for blur in (0.6, 2.6))
    slope_up, slope_right = np.gradient(relief, 1 / canvas.scale)
    lit = smooth(-1.2, 3, slope_right * 0.8 + slope_up * 0.6)
    rise = canvas.y - VOLCANO_Y
    smoke = tint(0x1A111D) + wash(lit * (0.22 + fade(rise, 90)), 0x522C36)
    smoke += wash(fade(rise, 15) * (0.4 + lit), 0x62291F)
    density = ndimage.gaussian_filter(smooth(0, 9, heap), canvas.scale * 0.8)
    age = np.clip(rise / 200, 0.02, 1)
    heading = np.stack([580 * age + 30, np.full_like(age, 200)], -1)
    heading /= np.linalg.norm(heading, axis=-1, keepdims=True)
    inside = smooth(0.02, 0.45, ndimage.gaussian_filter(density, 5 * canvas.scale)) * smooth(250, 200, rise)
    flow = heading * (inside * (4 + 4 * age))[..., None]
    return mix(colour, smoke, density * 0.92 * smooth(290, 70, rise)), flow


def _basalt(surface: Surface) -> Field:
    sun = wash(surface.facing(SUN) * surface.sunlit, 0x5A363A)
    # The glow round the sun is wide, so it reaches every face that looks towards the middle of the screen.
    inward = surface.normal[..., 0] * -np.tanh(surface.x / 120) + surface.normal[..., 2] * 0.25
    afterglow = wash(smooth(0, 1, inward) * surface.openness, 0x502B2E)
    return sun + afterglow + wash(surface.skylight(), 0x1B1420)

"""Ammiraglia, the capital ship: a galleon's stern castle, a gun deck, and two jaws round the bow cannon."""

from itertools import pairwise

import numpy as np
from kit.model import Model
from kit.paints import ACCENT, DARK, GLASS, GLOW, HULL, METAL, TEAM, TRIM, Paint
from kit.panels import clip, raise_panel
from kit.solids import BOXY, Facet, Solid, at, loft, rectangle, turn

PROW = [(0.25, -1), (1, -0.45), (1, 0.3), (0.3, 1)]
BREAK = [(-60, -4), (-24, 5), (-14, -8), (-4, 7), (8, -6), (17, 8), (60, -9)]
"""The corners of the line along which the wreck parts, as (z, x)."""


def build() -> Model:
    """The whole ship."""
    ship = Model(
        hull=Paint(0x55565E, 0.25),
        trim=Paint(0xC39A4A, 0.4, 0.35),
        accent=Paint(0xCFC8B8, 0.15),
        glass=Paint(0xFFF0C8, metallic=0, glow=0.6),
    )
    _hull(ship)
    _jaws(ship)
    _cannon(ship)
    _castle(ship)
    _keel(ship)
    _engines(ship)
    for x, z in ((43, 38), (43, -38), (-8, 30), (10, -29)):
        _turret(ship, x, z)
    ship.mark("muzzle", 112, 0, 0)
    return ship


def bow() -> Model:
    """The wreck's front half."""
    return _half(1)


def stern() -> Model:
    """The wreck's rear half."""
    return _half(-1)


def _half(side: int) -> Model:
    """One `side` of a jagged break, unlit and centred. Its girders reach 15 units past the ship's middle."""
    whole = build()
    half = Model(**whole.paints | {GLASS: Paint(0xFF6A1A, metallic=0, glow=1)})
    unlit = [
        Facet(each.corners, DARK if each.paint in (GLOW, GLASS) else each.paint) for each in whole.facets
    ]
    up = np.array([0.0, 0.0, 1.0])
    for (low, low_x), (high, high_x) in pairwise(BREAK):
        slant = (high_x - low_x) / (high - low)
        ahead = np.array([1.0, 0.0, -slant]) * side
        offset = (low_x - slant * low) * side
        piece = half.add(clip(unlit, [(ahead, offset), (up, low), (-up, -high)]))
        half.add(raise_panel(piece, [(-ahead, -offset - 1.6)], 0.3, GLASS, None))
    for z, reach in ((20, 8), (11, 15), (1, 10), (-9, 14), (-20, 7)):
        girder = [(-reach * side, z), (12 * side, z - 2), (12 * side, z + 2.6)]
        half.slab(girder, DARK, 22, chamfer=0.3, edge=METAL)
    shift = np.array([50.0 * side, *[0] * 8])
    half.facets = [Facet(each.corners - shift, each.paint) for each in half.facets]
    return half


def _windows(ship: Model, solid: Solid, left: float, right: float, z: float, step: float = 3.2) -> None:
    """A row of lit windows, with one in seven dark."""
    for index in range(int((right - left) / step)):
        x = left + index * step
        if (index * 3 + round(z)) % 7:
            ship.decal(solid, rectangle(x, z, x + step * 0.5, z + 1.3), GLASS)


def _hull(ship: Model) -> None:
    stations = [(-101, -22, 22, 15), (-94, -27, 26, 19), (30, -27, 26, 19), (50, -22, 22, 15)]
    body = ship.add(loft(stations, BOXY, DARK, crease=5))
    ship.panel(body, rectangle(-98, 15, 44, 28), HULL, seams=(-66, -36, -6, 22), slant=-0.5, height=0.8)
    ship.panel(body, rectangle(-98, -29, 44, -16), HULL, seams=(-66, -36, -6, 22), slant=0.5, height=0.8)
    decks = ship.panel(body, rectangle(-96, 6.4, 30, 14), HULL, height=0.6)
    for z in (7.8, 11):
        _windows(ship, decks, -52, 26, z)
    ship.machinery(-60, 28, 19.4, -12.4, 5)
    ship.slab(rectangle(-60, 14.2, 34, 15.6), TRIM, 41, chamfer=0.4)

    stations = [(-56, -6, 3, 3), (-50, -9, 5.6, 6), (18, -9, 5.6, 6), (32, -5, 2, 2)]
    deck = ship.add(loft(stations, BOXY, DARK, y=20, crease=5))
    belt = ship.panel(deck, rectangle(-54, -10, 30, 7), TEAM, seams=(-33, -16, 1, 18), height=0.7)
    for x in (-41.5, -24.5, -7.5, 9.5):
        ship.decal(belt, rectangle(x - 5.6, -4.6, x + 5.6, 1.2), DARK)
        ship.add(turn([(0, 2.9), (2.2, 2.2)], [TRIM], at(x - 2.4, 26.6, -1.7, yaw=90), sides=6))
        barrel = [(0, 1.3), (8, 1.1), (9.4, 1.1)]
        ship.add(turn(barrel, [METAL, GLOW], at(x - 2.4, 28, -1.7, yaw=14), sides=5))


def _jaws(ship: Model) -> None:
    brow = [(26, 7, 27, 17), (46, 9.5, 35, 22), (76, 11, 33, 18), (98, 12, 25, 11), (115, 12.4, 14.6, 2)]
    upper = ship.add(loft(brow, PROW, DARK, crease=5))
    plates = ship.panel(upper, rectangle(27, 16.6, 116, 37), ACCENT, (52, 76), slant=-0.9, height=0.9)
    ship.panel(upper, rectangle(27, 8, 116, 16), HULL, seams=(44, 68, 92), slant=0.5, height=0.5)
    ship.decal(plates, [(40, 36), (49, 36), (62, 17), (53, 17)], TEAM)
    ship.decal(plates, [(34.6, 36), (37.6, 36), (50.6, 17), (47.6, 17)], TEAM)
    socket = ship.decal(plates, [(66, 27.6), (73, 19.6), (99, 17.4), (97, 19.4)], DARK)
    ship.decal(socket, [(70, 25.4), (74.4, 21), (95, 18.6)], GLOW)

    chin = [
        (26, -27, -7, 17),
        (44, -36, -9.5, 22),
        (78, -35, -11, 18),
        (97, -31, -15, 10),
        (113, -30, -28, 2),
    ]
    lower = ship.add(loft(chin, [(y, -z) for y, z in reversed(PROW)], DARK, crease=5))
    ram = ship.panel(lower, rectangle(27, -38, 114, -18.6), TEAM, seams=(58, 82), slant=0.9, height=0.9)
    ship.stripes(ram, rectangle(66, -25, 69, -20, slant=4), 3, 6, ACCENT)
    ship.vent(ram, 42, -25, 7, 4.6, slant=3)
    ship.panel(lower, rectangle(27, -18, 110, -8), HULL, seams=(44, 68), slant=-0.5, height=0.5)

    for x, y in ((60, 14), (70, 13), (80, 11.4), (90, 10)):
        ship.slab([(x - 3, 13), (x + 3, 13), (x + 3.4, 5)], TRIM, 2.4, at(y=y))
        ship.slab([(x - 8, -13), (x - 2, -13), (x - 1.6, -5)], TRIM, 2.4, at(y=y))
    ship.slab([(70, 32), (98, 24), (92, 31), (72, 39)], TEAM, 3.4, chamfer=1, edge=TRIM)
    ship.slab([(72, -34), (100, -29), (112, -41), (86, -39)], ACCENT, 3.4, chamfer=1, edge=TRIM)


def _cannon(ship: Model) -> None:
    breech = [(30, 9), (33, 13), (45, 13), (47, 11), (49, 11), (51, 7)]
    ship.add(turn(breech, [DARK, METAL, TRIM, GLOW, DARK], at(), sides=12))
    ship.add(
        turn([(0, 8.6), (3, 8.6), (4, 7), (4, 5.4), (5, 4)], [TRIM, TRIM, DARK, GLOW], at(38, 19, yaw=90))
    )
    ship.add(turn([(0, 9.6), (9, 9.6)], DARK, at(38, 10, yaw=90)))
    coil = [(0, 6.4), (2.4, 6.4), (2.6, 7.8), (9.6, 7.8), (10, 6.4)]
    for x in (51, 61, 71, 81, 91):
        ship.add(turn(coil, [GLOW, DARK, HULL, DARK], at(x), sides=8))
    mouth = [(100, 6), (102, 9.4), (105, 9.4), (110, 9), (112, 7.6), (112, 6), (106, 3)]
    ship.add(turn(mouth, [DARK, TRIM, METAL, TRIM, DARK, GLOW], at(), sides=10))


def _castle(ship: Model) -> None:
    tier = ship.slab([(-98, 22), (-30, 22), (-37, 34.6), (-104, 34.6)], HULL, 26, chamfer=1, edge=ACCENT)
    for z in (27, 30.4):
        _windows(ship, tier, -96, -39, z)
    ship.slab(rectangle(-106, 34, -42, 35.6), TRIM, 28, chamfer=0.4)
    tower = ship.slab([(-90, 35), (-56, 35), (-54, 42), (-86, 42)], ACCENT, 15, chamfer=1)
    ship.vent(tower, -83, 36.8, 8, 3.8, METAL)
    outline = [(-80, 41.6), (-52, 40), (-43, 46.6), (-56, 49), (-84, 47.6)]
    bridge = ship.slab(outline, TEAM, 22, chamfer=1, edge=ACCENT)
    band = ship.decal(bridge, [(-72, 42.8), (-47, 42.2), (-43, 45.8), (-72, 46)], DARK)
    ship.stripes(band, rectangle(-70.6, 43.4, -68, 45.2, slant=1), 7, 3.6, GLASS)
    sail = ship.slab([(-100, 35), (-84, 35), (-94, 46), (-112, 51)], TEAM, 2.4, at(y=9), 0.8, ACCENT)
    ship.decal(sail, [(-98, 39), (-93, 39), (-103, 46), (-105, 46)], DARK)
    for x, top in ((-74, 55), (-69, 52.6)):
        ship.add(turn([(47, 0.7), (top - 1, 0.35), (top, 0.6)], [METAL, GLOW], at(x, pitch=90), sides=4))


def _turret(ship: Model, x: float, z: float) -> None:
    """Its base is at height `z`, and it hangs down if that is negative."""
    up = 1 if z > 0 else -1
    ship.add(turn([(22, 9), (abs(z) - 1.6, 9), (abs(z), 8)], [HULL, TRIM], at(x, pitch=90 * up), sides=10))
    corners = [(-11, 0), (10, 0), (10, 3), (4, 8), (-8, 8), (-11, 5)]
    house = ship.slab([(x + along, z + high * up) for along, high in corners], ACCENT, 18, chamfer=1.2)
    ship.decal(house, rectangle(x - 7, z - 9, x - 2, z + 9), TEAM)
    ship.decal(house, rectangle(x, z + 3.4 * up, x + 5, z + 4.8 * up), GLOW)
    ship.gun(x + 25, 5, z + 4 * up, 17, 1.8)


def _keel(ship: Model) -> None:
    outline = [(-78, -25), (0, -25), (-4, -34), (-14, -42), (-68, -42), (-78, -35)]
    bay = ship.slab(outline, HULL, 27, chamfer=1.4, edge=ACCENT)
    rack = ship.decal(bay, rectangle(-64, -40, -17, -29.4), DARK)
    ship.stripes(bay, rectangle(-75, -37, -73.4, -29.4, slant=1.6), 3, 3.2, TEAM)
    ship.decal(rack, rectangle(-63, -31.2, -18, -30.2), GLOW)
    torpedo = [(0, 1.6), (1.6, 2.7), (8, 2.7), (10, 2.7), (12.4, 2.2), (15, 0.3)]
    for x in (-59, -50, -41, -32, -23):
        ship.add(turn(torpedo, [DARK, ACCENT, TEAM, ACCENT, GLOW], at(x - 2, 14, -31.6, pitch=-72), sides=6))
    ship.slab([(-98, -25), (-72, -36), (-88, -45), (-110, -50)], TEAM, 3, chamfer=1, edge=TRIM)


def _engines(ship: Model) -> None:
    casing = [(-104, 9.6), (-100, 11.6), (-72, 11.6), (-64, 9.6)]
    nacelle = ship.add(turn(casing, DARK, at(0, 21)))
    cowl = ship.panel(nacelle, rectangle(-104, -13, -64, 13), ACCENT, seams=(-97, -76), height=0.6)
    ship.decal(cowl, rectangle(-75, -13, -69, 13), TEAM)
    ship.vent(cowl, -94, -2.6, 9, 5.2)
    intake = [(-64, 9.6), (-62, 8.8), (-63, 7), (-63, 4.4), (-56, 0.3)]
    ship.add(turn(intake, [TRIM, GLOW, DARK, METAL], at(0, 21)))
    ship.engine(-115, 21, 0, 9.4, length=12)
    for z in (-17, 17):
        ship.engine(-111, 8, z, 7, length=11)
    ship.engine(-110, 0, 29, 4.2, length=8)
    ship.engine(-103, 0, -30, 4.2, length=9)

"""Roadster, the racer: a long bonnet with a blower, side pipes, a low front wing and a high spoiler."""

from kit.model import Model
from kit.paints import DARK, GLASS, GLOW, HULL, METAL, TEAM, TRIM, Paint
from kit.panels import TOP
from kit.solids import OVAL, ROUND, at, circle, loft, rectangle, turn


def build() -> Model:
    """The whole ship."""
    ship = Model(
        hull=Paint(0x1E6E52, 0.2, 0.25),
        trim=Paint(0xE0D9C2, roughness=0.3),
        metal=Paint(0xC9CED6, 0.45, 0.25),
    )
    _body(ship)
    _motor(ship)
    _pontoons(ship)
    _jets(ship)
    _spoiler(ship)
    ship.mark("muzzle", 40, 0, 0)
    ship.mark("smoke", 16, 0, 13)
    return ship


def _body(ship: Model) -> None:
    tail = [(-33, 1, 9, 4), (-24, -8, 11.6, 8), (-6, -9.5, 10.4, 8.6)]
    bonnet = [(12, -8.5, 8, 7.6), (27, -6, 5, 6), (35, -3.4, 2.4, 4), (39, -1.2, 0.8, 1.8)]
    body = ship.add(loft(tail + bonnet, ROUND, DARK))
    upper = ship.panel(body, [(-32, 4), (38, -1.4), (38, 14), (-32, 14)], TEAM, (-16, 6, 28), slant=0.4)
    ship.panel(body, [(-32, -12), (38, -12), (38, -1.4), (-32, 4)], HULL, (6, 18, 28), slant=0.4)
    ship.decal(upper, [(-32, 4), (36, -1.2), (36, -0.6), (-32, 5.8)], TRIM)
    ship.decal(upper, [(30, 1.4), (35, 0.2), (34, 1.3), (29, 2.8)], GLOW)
    roundel = ship.panel(body, circle(-2, 2.4, 4.4), TRIM, height=0.7)
    for z, radius in ((3.8, 1.55), (1.2, 1.75)):  # An 8 reads the same on the mirrored side.
        loop = ship.decal(roundel, circle(-2, z, radius, sides=10), DARK)
        ship.decal(loop, circle(-2, z, radius - 0.9, sides=10), TRIM)
    ship.engine(-37, 0, 5, 3.2, length=5)
    ship.add(turn([(37, 1.5), (39.4, 1.1), (40, 0.6)], [METAL, GLOW], at(), sides=8))
    ship.slab([(-20, -11.8), (18, -11.8), (18, -7), (-20, -7)], DARK, 13)
    ship.machinery(-8, 14, 6.8, -9.8, 3)

    bubble = [(-32, 8, 10, 1), (-19, 6, 15, 4.6), (-12, 6, 15, 5.2), (-4, 6, 13, 4.8), (6, 6, 8.6, 2.6)]
    canopy = ship.add(loft(bubble, OVAL, GLASS, crease=45))
    ship.panel(canopy, [(-33, 5), (-13, 5), (-18, 18), (-33, 18)], HULL, edge=TRIM)
    ship.decal(canopy, [(-14, 12.8), (-4, 11.2), (-4.6, 11.9), (-14.3, 13.4)], GLOW)


def _motor(ship: Model) -> None:
    block = ship.slab([(6, 6), (25, 3), (24, 10), (7, 11)], DARK, 7, edge=METAL)
    ship.stripes(block, rectangle(10, 7, 11, 10, slant=0.6), 6, 2.3, METAL)
    scoop = ship.slab([(4, 10.8), (25, 9.6), (29, 14.2), (15, 14.2)], METAL, 8, chamfer=0.8)
    ship.decal(scoop, rectangle(22, 9, 23, 16, slant=6), GLOW)
    pipe = [(0, 1.2), (7, 1.2), (7, 1.6), (10, 1.6), (9, 0.9)]
    for x in (13, 17.5, 22):
        ship.add(turn(pipe, [METAL, DARK, METAL, GLOW], at(x, 5, 0, pitch=-24, yaw=140), sides=8))


def _pontoons(ship: Model) -> None:
    ship.slab([(12, -12), (28, -12), (30, -4), (18, -6)], DARK, 2, at(y=2.6))
    ship.slab([(16, -12.4), (34, -12.8), (30, -11), (17, -10)], TRIM, 26, chamfer=0.2)
    stations = [(2, -13, -12.6, 0.3), (14, -15.4, -7.6, 3), (25, -15.8, -6.6, 3.6), (33, -15.6, -10, 2.6)]
    pontoon = ship.add(loft([*stations, (40, -15, -14.6, 0.3)], OVAL, DARK, y=13, crease=45))
    skin = ship.panel(pontoon, rectangle(3, -14, 24, -5, slant=3), HULL)
    ship.panel(pontoon, [(24, -14), (39, -14), (39, -5), (27, -5)], TRIM)
    ship.decal(pontoon, rectangle(12, -15.2, 35, -14.3), GLOW)
    for row in range(2):
        left, z = 12 + 2 * row, -12.8 + 2 * row
        ship.stripes(skin, rectangle(left, z, left + 2, z + 2), 3, 4, TRIM)


def _jets(ship: Model) -> None:
    place = at(0, 13, -6)
    casing = [(-32, 5.6), (-26, 7), (-15, 7), (-10, 6.2)]
    jet = ship.add(turn(casing, DARK, place, sides=14))
    cowl = ship.panel(jet, rectangle(-31.5, -14, -19, 2, slant=4), TRIM)
    ship.panel(jet, [(-19, -14), (-10.4, -14), (-10.4, 2), (-15, 2)], TEAM)
    ship.vent(cowl, -29, -6, 5, 3.2, slant=0.8)
    mouth = [(-10, 6.2), (-8, 5.8), (-8.4, 4.8), (-9.6, 4.4), (-9.6, 2.6), (-4, 0.1)]
    ship.add(turn(mouth, [METAL, METAL, GLOW, DARK, METAL], place, sides=14))
    ship.engine(-40, 13, -6, 5.6, length=9)
    skeg = [(-29, 0), (-16, 0), (-31, -9), (-37, -9)]
    ship.slab(skeg, TEAM, 1.2, at(0, 15, -11.6, roll=-40), edge=TRIM)


def _spoiler(ship: Model) -> None:
    ship.slab([(-29, 7), (-23, 10), (-31, 19.4), (-35, 19.4)], DARK, 1.2, at(y=4), edge=METAL)
    wing = ship.slab([(-39, 20.2), (-26, 18.4), (-28, 19.8), (-39, 21.2)], HULL, 38, chamfer=0.2)
    ship.decal(wing, rectangle(-41, 1.4, -20, 5), TRIM, TOP)
    ship.slab([(-37, 17), (-28, 16.4), (-20, 19), (-40, 22)], TEAM, 1.2, at(y=19), edge=TRIM)

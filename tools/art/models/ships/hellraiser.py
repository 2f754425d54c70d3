"""Hellraiser, a gun with engines: a coiled barrel, a revolving drum, a grip and a pair of horns."""

from kit.model import Model
from kit.paints import ACCENT, DARK, GLASS, GLOW, HULL, METAL, TEAM, TRIM, Paint
from kit.solids import BOXY, at, loft, rectangle, turn


def build() -> Model:
    """The whole ship."""
    ship = Model(hull=Paint(0x821E30, 0.25), trim=Paint(0x4C4E5A, 0.35), accent=Paint(0xDDD4BE, 0.2))
    _barrel(ship)
    _drum(ship)
    _breech(ship)
    _engines(ship)
    ship.mark("muzzle", 40, 0, 0)
    ship.mark("smoke", -18, 0, 13)
    return ship


def _barrel(ship: Model) -> None:
    ship.add(turn([(0, 5.4), (33, 5.4)], DARK, at()))
    coil = [(0, 5.4), (0.2, 6), (1, 6), (1.2, 6.8), (3, 6.8), (3.2, 5.4)]
    for x in (10, 14.6, 19.2, 23.8):
        ship.add(turn(coil, [GLOW, GLOW, TRIM, METAL, TRIM], at(x), sides=10))
    profile = [(30, 4), (32, 7.6), (38.6, 7.6), (40, 6.2), (40, 4.6), (35, 3)]
    brake = ship.add(turn(profile, [METAL, TRIM, METAL, DARK, GLOW], at(), sides=8))
    ship.vent(brake, 32.4, -2.6, 3, 5.2)
    for up in (1, -1):
        outline = [(3, 5 * up), (28.4, 5 * up), (28.4, 8 * up), (24, 11.6 * up), (3, 11.6 * up)]
        rail = ship.slab(outline, DARK, 9, chamfer=1.2)
        plates = ship.panel(rail, rectangle(4, 5 * up, 31, 13 * up), TEAM, seams=(13, 21), slant=0.4 * up)
        ship.stripes(plates, rectangle(10, 7.6 * up, 12.2, 9 * up, slant=0.6), 4, 3.4, DARK)
        ship.slab([(32.6, 6 * up), (38, 6 * up), (39.6, 11 * up), (35.6, 11 * up)], TEAM, 5, edge=METAL)
    ship.slab([(19, 11), (24, 11), (23, 16.5), (21.8, 16.5)], ACCENT, 1.6)


def _drum(ship: Model) -> None:
    ship.add(turn([(-13, 10), (-12, 12.4), (4, 12.4), (5, 10)], DARK, at()))
    shell = [(-13, 3), (-12, 4.4), (-10, 4.4), (2, 4.4), (4, 4.4), (4.6, 3.2), (6, 2.9), (9, 0.6)]
    for roll in (0, 45, 90, 135, 180):
        place = at(roll=roll) @ at(z=11)
        chamber = ship.add(turn(shell, [DARK, METAL, HULL, METAL, DARK, GLOW, ACCENT], place, sides=8))
        z = place.translation.z * 1.1
        if roll % 180:
            slot = ship.decal(chamber, rectangle(-8.6, z - 1.3, 0.6, z + 1.3), DARK)
            ship.decal(slot, rectangle(-8, z - 0.6, 0, z + 0.6), GLOW)


def _breech(ship: Model) -> None:
    body = ship.add(loft([(-31, -9, 10, 7), (-28, -12, 12.4, 9), (-13, -12, 12.4, 10)], BOXY, DARK, crease=5))
    ship.panel(body, rectangle(-30, -14, -13.4, 14), TRIM, seams=(-21,), height=0.6)
    ship.machinery(-27, -13, 8.6, 9.4, 2.8)
    cab = ship.slab([(-28, 12), (-9, 12), (-9, 15), (-15, 18), (-25, 18)], TEAM, 8, chamfer=1)
    window = ship.decal(cab, [(-18, 14.6), (-8, 13.6), (-8, 15), (-13, 17), (-18, 17)], GLASS)
    ship.decal(window, [(-17, 15.6), (-8, 14.2), (-8, 15), (-17, 16.4)], GLOW)
    horn = [(-27, 12), (-21, 12), (-22, 16.4), (-17, 19.6), (-4, 22), (-19, 22), (-27, 18)]
    ship.slab([(x, z - 12) for x, z in horn], ACCENT, 2.6, at(0, 5, 12.4, roll=24), chamfer=0.7)
    outline = [(-27, -11), (-14, -11), (-20, -22), (-34, -22), (-34, -19.6)]
    grip = ship.slab(outline, HULL, 9, chamfer=1.2, edge=METAL)
    ship.vent(grip, -30, -20, 4, 5, slant=3.2)
    ship.slab([(-19, -19), (-7, -19), (-3, -14), (-5, -14), (-8, -17.4), (-19, -17.4)], METAL, 3, chamfer=0.4)


def _engines(ship: Model) -> None:
    ship.slab(rectangle(-29, -2, -18, 2), TRIM, 30)
    place = at(0, 17, 0)
    casing = ship.add(turn([(-32, 6.4), (-29, 7.6), (-19, 7.6), (-16.6, 6.6)], DARK, place))
    cowl = ship.panel(casing, rectangle(-32, -9, -16.6, 9), TEAM, seams=(-28,))
    ship.vent(cowl, -26.8, -1.8, 4, 3.6)
    mouth = [(-16.6, 6.6), (-15, 6), (-16.2, 4.6), (-16.2, 3), (-12, 0.2)]
    ship.add(turn(mouth, [METAL, GLOW, DARK, ACCENT], place))
    ship.engine(-40, 17, 0, 6.6, length=9)
    ship.engine(-37, 4, 9, 3.4)

"""SpaceX 2099, the all-rounder: a clean white interceptor with a chin intake and a swept tail."""

from kit.model import Model
from kit.paints import ACCENT, DARK, GLASS, GLOW, HULL, METAL, TEAM, TRIM, Paint
from kit.panels import TOP
from kit.solids import BOXY, OVAL, at, loft, rectangle, turn

# A fuselage with a chine: round above, and tucked in sharply below.
CHINED = [(0, -1), (0.6, -0.85), (1, -0.3), (0.86, 0.25), (0.62, 0.68), (0.32, 0.92), (0, 1)]


def build() -> Model:
    """The whole ship."""
    ship = Model(hull=Paint(0xD9DDE3, roughness=0.35), trim=Paint(0x7C8594), accent=Paint(0x3B4250))
    _fuselage(ship)
    _canopy(ship)
    _intake(ship)
    _wings(ship)
    ship.mark("muzzle", 40, 0, 0)
    ship.mark("smoke", -12, 0, 11)
    return ship


def _fuselage(ship: Model) -> None:
    tail = [(-33, 0, 10.5, 6), (-22, -2, 12, 8), (2, -2.6, 12, 8.4)]
    nose = [(16, -3, 9.6, 7.4), (27, -3, 5.6, 5), (34, -2, 2.8, 2.8), (38.5, -0.8, 0.8, 0.9)]
    body = ship.add(loft(tail + nose, CHINED, DARK))
    spine = ship.panel(body, rectangle(-32, 7.6, 8, 14), HULL, seams=(-17, -6, 5), slant=-0.6)
    flank = ship.panel(body, [(-32, 2.4), (27, -1.2), (29, 7.6), (-32, 7.6)], HULL, (-20, -6, 5, 17), -0.6)
    ship.panel(body, [(-32, -7), (25.7, -7), (27, -1.2), (-32, 2.4)], TRIM, seams=(2, 14), slant=0.5)
    ship.panel(body, [(25.7, -7), (36, -7), (36, 7.6), (29, 7.6)], TEAM)
    ship.decal(spine + flank, rectangle(-6, 0, 4.6, 14, slant=-8.4), TEAM)
    ship.decal(spine + flank, rectangle(6.2, 0, 7.6, 14, slant=-8.4), TEAM)
    ship.decal(flank, [(10, 2), (24, 0.6), (23, 1.5), (9.4, 3)], ACCENT)
    ship.vent(flank, -20, 3.4, 5, 3, slant=-1.6)
    ship.stripes(spine, rectangle(-20, 8.6, -18.4, 9.6, slant=-0.6), 3, 2.4, ACCENT)
    ship.add(turn([(35, 1.3), (39, 0.9), (40, 0.5)], [METAL, GLOW], at(), sides=8))
    ship.engine(-39, 0, 5.4, 5, length=8)
    ship.slab([(13, 0), (25, 0), (15, 8), (12, 8)], TEAM, 0.9, at(0, 5, 0.4, roll=96), edge=HULL)

    fin = [(-30, -1), (-7, 0), (-18, 3.6), (-29, 12), (-38, 12)]
    fin_skin = ship.slab(fin, TEAM, 1.6, at(0, 3.6, 10.2, roll=18), chamfer=0.9, edge=HULL)
    ship.decal(fin_skin, rectangle(-38, 17.6, -20, 18.6), HULL)


def _canopy(ship: Model) -> None:
    bubble = [(-6, 9, 12.2, 1.5), (5, 6, 14.4, 4), (14, 4, 13.8, 4.6), (23, 3, 10.6, 3.8), (31, 2, 4.6, 1.2)]
    canopy = ship.add(loft(bubble, OVAL, GLASS, crease=45))
    ship.panel(canopy, [(-7, 5), (10, 5), (5, 17), (-7, 17)], HULL)
    ship.panel(canopy, rectangle(22.5, 2, 23.8, 16, slant=-4), HULL, height=0.2)
    ship.decal(canopy, [(9, 11.8), (18.5, 10.2), (18.1, 10.9), (8.6, 12.4)], GLOW)


def _intake(ship: Model) -> None:
    ship.slab(rectangle(-30, -7, 24, 0), DARK, 8)
    ship.machinery(2, 24, 4.4, -3.9, 3)
    stations = [(-30, -11, -4, 5), (-10, -12.4, -5, 6.5), (14, -12.2, -5.4, 6.4), (25, -10.6, -5.4, 5)]
    belly = ship.add(loft(stations, BOXY, DARK))
    skin = ship.panel(belly, [(-29, -14), (15, -14), (20, -2), (-29, -2)], HULL, seams=(-8, 6), slant=0.4)
    ship.panel(belly, [(15, -14), (25, -14), (25, -2), (20, -2)], TEAM)
    ship.vent(skin, 4, -10, 6, 2.6, slant=1)
    ship.gun(33, 2.2, -7.8, 10, 1.2)
    ship.slab([(-26, 0), (-12, 0), (-25, -7), (-31, -7)], TEAM, 1.2, at(0, 3, -11, roll=-18), edge=HULL)


def _wings(ship: Model) -> None:
    stations = [(-33, -9.5, -0.5, 4.4), (-20, -10.4, 0.4, 5.2), (-6, -9.8, -0.2, 4.6), (-1, -8.6, -1.4, 3.5)]
    pod = ship.add(loft(stations, OVAL, DARK, y=9.5))
    cowl = ship.panel(pod, rectangle(-32, -12, -11, 2, slant=3), HULL, seams=(-24,))
    ship.stripes(cowl, rectangle(-21, -3.4, -20.2, -1.2), 5, 1.7, ACCENT)
    ship.panel(pod, [(-11, -12), (-1.5, -12), (-1.5, 2), (-8, 2)], TEAM)
    spike = [(0, 2.8), (1.2, 2.6), (1.3, 1.8), (5, 0.1)]
    ship.add(turn(spike, [GLOW, DARK, METAL], at(-2, 9.5, -5), sides=10))
    ship.engine(-40, 9.5, -5, 4)
    outline = [(-27, 0), (-3, 0), (-20, 13), (-30, 13)]
    wing = ship.slab(outline, HULL, 1.6, at(0, 12, -5, roll=108), chamfer=1, edge=TRIM)
    ship.decal(wing, rectangle(-32, 19, 0, 22), TEAM, TOP)
    missile = [(-33, 0.6), (-31, 1.3), (-18, 1.3), (-15, 1.1), (-11, 0.1)]
    ship.add(turn(missile, [GLOW, ACCENT, TEAM, HULL], at(0, 24.3, -9), sides=8))

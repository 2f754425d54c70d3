"""Tough Thug, the armoured brick: slab on slab, a toothed ram in front and a turret on top."""

from kit.model import Model
from kit.paints import ACCENT, DARK, GLOW, HULL, METAL, TEAM, TRIM, Paint
from kit.solids import BOXY, at, loft, rectangle, turn


def build() -> Model:
    """The whole ship."""
    ship = Model(
        hull=Paint(0x858A66, roughness=0.6), trim=Paint(0x4A503C, roughness=0.6), accent=Paint(0xE2DEC8)
    )
    _hull(ship)
    _ram(ship)
    _turret(ship)
    _sponsons(ship)
    ship.mark("muzzle", 40, 0, 0)
    ship.mark("smoke", -24, 0, 19)
    return ship


def _hull(ship: Model) -> None:
    stations = [(-33, -13, 13, 11), (-29, -16, 15, 13), (20, -16, 15, 13), (31, -14, 10.5, 11)]
    body = ship.add(loft(stations, BOXY, DARK, crease=5))
    deck = ship.panel(body, rectangle(-31, 8.2, 12, 17), HULL, seams=(-17, -3), height=0.9)
    ship.vent(deck, -28, 10, 5, 4)
    ship.stripes(deck, rectangle(0, 10, 1.6, 14, slant=2), 3, 3, ACCENT)
    hatch = ship.panel(deck, rectangle(-14.5, 9.6, -5.5, 14.4), TRIM)
    ship.decal(hatch, rectangle(-12, 11.4, -8, 12.4), ACCENT)
    ship.machinery(-29, 12, 13.2, 6.2, 3.4)
    brow = ship.panel(body, rectangle(12.6, 2, 30.5, 17), TEAM, height=1.2)
    visor = ship.decal(brow, [(17, 7.6), (31, 4), (31, 7.4), (16, 11.4)], DARK)
    ship.decal(visor, [(18.5, 8.4), (30, 5.4), (30, 6.7), (18, 9.9)], GLOW)
    cheek = ship.panel(body, rectangle(12.6, -9, 30, 1.2), HULL, height=0.9)
    ship.vent(cheek, 21, -5, 4, 5, METAL)
    ship.panel(body, rectangle(-31, -18, 29, -10), TRIM, seams=(-19, -7, 5, 17), height=0.7)
    for z in (-7, 7):
        ship.engine(-40, 6.5, z, 5.4, length=8)
    for x in (-21, -7, 7):
        outline = [(x - 6, -14), (x + 6, -14), (x + 4.5, -20), (x - 4.5, -20)]
        lifter = ship.slab(outline, TRIM, 7, at(y=8), chamfer=1, edge=HULL)
        ship.decal(lifter, rectangle(x - 3, -18.4, x + 3, -17.4), GLOW)


def _ram(ship: Model) -> None:
    outline = [(16, -20), (35, -20), (39, -15), (39, -6), (30, -6), (26, -11), (16, -11)]
    jaw = ship.slab(outline, ACCENT, 29, chamfer=1, edge=HULL)
    ship.stripes(jaw, rectangle(16.5, -19, 18.8, -12.5, slant=4), 4, 4.6, DARK)
    for y in (6, 11.6):
        rib = [(33, -6.5), (35, -19), (36, -20.6), (40, -15), (40, -6), (38.4, -0.5)]
        ship.slab(rib, METAL, 3, at(y=y))
    mantlet = ship.slab([(28, -6), (33, -6), (34, 3), (32, 7), (28, 7)], TRIM, 13, chamfer=1, edge=HULL)
    ship.decal(mantlet, rectangle(30, 4.4, 36, 5.2), GLOW)
    ship.gun(40, 0, 0, 10, 3.4)


def _turret(ship: Model) -> None:
    ship.add(turn([(14, 7), (17, 7)], DARK, at(-3, pitch=90)))
    outline = [(-14, 16.6), (8, 16.6), (8, 18.6), (4, 21.4), (-12, 21.4)]
    turret = ship.slab(outline, TRIM, 15, chamfer=1)
    ship.panel(turret, rectangle(-10, 16, 3, 23, slant=1), TEAM)
    ship.gun(22, 3, 19, 16, 1.5)
    stack = [(13, 2.2), (18, 2.2), (18, 2.6), (20.4, 2.6), (20.4, 1.8), (19, 1)]
    for x in (-27, -21):
        ship.add(turn(stack, [DARK, METAL, METAL, DARK, GLOW], at(x, 5, pitch=90), sides=8))


def _sponsons(ship: Model) -> None:
    stations = [(-30, -9, 1, 4), (-27, -11.5, 3, 5.5), (8, -11.5, 3, 5.5), (13, -9, 1, 4)]
    pod = ship.add(loft(stations, BOXY, DARK, y=17, crease=5))
    ship.panel(pod, rectangle(-29, -13, 12, 7), TRIM, seams=(-22, -8, 5))
    for x, paint in ((-26, TEAM), (-14, TEAM), (-2, TEAM)):
        outline = [(x, -9), (x + 3, -12), (x + 11.2, -12), (x + 11.2, 0), (x + 9, 2.4), (x, 2.4)]
        shield = ship.slab(outline, paint, 3, at(y=23.4), chamfer=1)
        ship.decal(shield, rectangle(x + 1, -5, x + 10.2, -4.4), DARK)
        for along, z in ((2.6, 0), (8.6, -9.4), (2.6, -7.6), (8.6, -1.4)):
            ship.add(turn([(0, 0.9), (0.6, 0.6)], DARK, at(x + along, 24.8, z, yaw=90), sides=5))
    for z in (-6.5, -1.5):
        ship.gun(20, 17, z, 8, 1.6)

"""Black Fang v2, a black dagger between two fangs.

Black alone would vanish against a night sky, so every edge of the silhouette is white and glows a little.
"""

from kit.model import Model
from kit.paints import ACCENT, DARK, GLASS, GLOW, HULL, METAL, TEAM, TRIM, Paint
from kit.panels import TOP
from kit.solids import DIAMOND, at, loft, rectangle

# A blade's cross-section: two flats that meet in a ridge, each with a ground edge.
BLADE = [(0, -1), (0.6, -0.56), (1, 0), (0.6, 0.56), (0, 1)]
UPPER_FANG = [
    (-39.7, 21.4, 21.5, 0.1),
    (-23, 7, 17, 3.6),
    (-8, 6.5, 14, 4.4),
    (12, 6, 15, 4),
    (24, 7.4, 13.6, 2.6),
    (35, 8.2, 8.3, 0.1),
]
LOWER_FANG = [
    (-33, -21.5, -21.4, 0.1),
    (-20, -16, -7, 3.6),
    (-6, -13, -6.5, 4.4),
    (12, -15.6, -6, 4),
    (26, -14.4, -7.6, 2.6),
    (39, -8.6, -8.5, 0.1),
]
# The white part of each fang's tail, with its height measured away from the dagger.
UPPER_HORN = [(-22, 8), (-31, 23), (-45, 23), (-26, 4)]
LOWER_HORN = [(-19, 8), (-27, 23), (-40, 23), (-23, 4)]


def build() -> Model:
    """The whole ship."""
    ship = Model(
        hull=Paint(0x0C0B12, 0.8, 0.5),
        dark=Paint(0x08080C, 0.9, 0.7),
        accent=Paint(0x1C1A28, 0.7, 0.5),
        trim=Paint(0xE6E4F0, 0.1, 0.35, glow=0.24),
    )
    _dagger(ship)
    _fangs(ship)
    _wings(ship)
    ship.mark("muzzle", 40, 0, 0)
    ship.mark("smoke", -16, 0, 10)
    return ship


def _dagger(ship: Model) -> None:
    web = ship.slab([(-29, -12), (12, -12), (19, 0), (12, 12), (-29, 12), (-25, 0)], DARK, 4)
    stations = [(-32, -4.6, 4.6, 5), (-16, -6.6, 6.6, 10), (14, -6, 6, 7), (27, -4.4, 4.4, 3.8)]
    body = ship.add(loft([*stations, (40, -0.05, 0.05, 0.05)], DIAMOND, DARK, crease=5))
    ship.decal(body, rectangle(-29, -0.8, 29, 0.8), GLOW)
    for up, paint in ((1, HULL), (-1, ACCENT)):
        flat = [(-31, 0.4 * up), (30, 0.2 * up), (16, 10 * up), (-31, 10 * up)]
        skin = ship.panel(body, flat, paint, seams=(-15, -2), slant=-1.4 * up, edge=TRIM)
        ship.panel(body, [(30, 0.2 * up), (39, 0), (39, 10 * up), (16, 10 * up)], TEAM, edge=TRIM)
        ship.stripes(skin, rectangle(-14, 1.8 * up, -13, 4.8 * up, slant=-4.2), 4, 2.2, METAL)
        ship.stripes(web, rectangle(-25, 5 * up, -23.8, 8.5 * up, slant=-2), 3, 2.6, GLOW)
        ship.gun(25, 2.4, 6.2 * up, 13, 0.9)
        if up > 0:
            eye = ship.decal(skin, [(5, 1.8), (23, 1.4), (14, 5), (0, 5.4)], GLASS)
            ship.decal(eye, [(8, 2.5), (20, 2), (4, 4.6)], GLOW)
    ship.engine(-38, 0, 0, 4.6)


def _fangs(ship: Model) -> None:
    for stations, horn, up in ((UPPER_FANG, UPPER_HORN, 1), (LOWER_FANG, LOWER_HORN, -1)):
        fang = ship.add(loft(stations, BLADE, [HULL, HULL, HULL, TRIM][::up], crease=5))
        ship.panel(fang, [(25, 5 * up), (40, 5 * up), (40, 18 * up), (13, 18 * up)], TRIM)
        slash = [(-13, 6 * up), (13, 6 * up), (-4, 18 * up), (-22, 18 * up)]
        ship.panel(fang, slash, TEAM, seams=(6, 15), slant=-1.44 * up, edge=GLOW)
        ship.panel(fang, [(x, z * up) for x, z in horn], TRIM)
        ship.stripes(fang, rectangle(14, 7.6 * up, 15.4, 12.4 * up, slant=-6), 2, 3.4, GLOW)
        for x, reach in ((-3, 19), (8, 21)):
            barb = [(x - 3, 12.6 * up), (x + 9, 13.6 * up), (x - 9, reach * up)]
            ship.slab(barb, TRIM, 1.4, chamfer=0.5)


def _wings(ship: Model) -> None:
    scythe = [(-29, 0), (-15, 0), (-13, 9), (10, 18.6), (-22, 14)]
    wing = ship.slab(scythe, HULL, 1.8, at(0, 6, -0.6, roll=96), chamfer=0.7, edge=TRIM)
    ship.decal(wing, [(-24, 17), (-4, 17), (12, 25), (-24, 25)], TEAM, TOP)
    stations = [(-31, -5.4, 1.4, 3.4), (-22, -6.2, 2.2, 4.2), (-6, -2.1, -1.9, 0.1)]
    pod = ship.add(loft(stations, DIAMOND, ACCENT, y=11, crease=5))
    ship.stripes(pod, rectangle(-28, -4.4, -27.2, 0.4), 3, 1.8, GLOW)
    ship.engine(-36, 11, -2, 2.8, length=6)

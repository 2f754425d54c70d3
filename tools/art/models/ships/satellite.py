"""The satellite: a white body in gold foil, a gun in a dish, and two solar panels."""

from kit.model import Model
from kit.paints import ACCENT, DARK, GLOW, HULL, METAL, TEAM, Paint
from kit.solids import at, rectangle, turn


def build() -> Model:
    """The whole satellite, 48 from the tip of one panel to the other's."""
    satellite = Model(hull=Paint(0xE9ECF0, roughness=0.35), accent=Paint(0xD9B04A, 0.4, 0.3))
    body = [(-12, 2.5), (-10, 5), (-6, 5), (-5.6, 6.2), (1.5, 6.2), (1.7, 5.4), (3, 5.4), (4.5, 3)]
    satellite.add(turn(body, [DARK, ACCENT, DARK, HULL, DARK, GLOW, DARK], at(), sides=8))
    dish = [(4, 2), (6, 6.2), (8.4, 8.4), (8.9, 8.4), (6.5, 2)]
    satellite.add(turn(dish, [HULL, HULL, GLOW, TEAM], at(), sides=14))
    satellite.gun(16, 0, 0, 10, 1.7)
    satellite.add(turn([(-23, 0.8), (23, 0.8)], METAL, at(-2, pitch=90), sides=6))
    for side in (-1, 1):
        for near in (9, 16.7):
            bottom = min(side * near, side * (near + 7.3))
            frame = satellite.slab(rectangle(-9, bottom, 5, bottom + 7.3), HULL, 2, chamfer=0.3)
            cell = rectangle(-8.2, bottom + 0.8, -4.5, bottom + 6.5)
            satellite.stripes(frame, cell, 3, 4.35, TEAM)
    satellite.mark("muzzle", 16, 0, 0)
    return satellite

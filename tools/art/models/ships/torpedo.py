"""The torpedo: a glowing warhead, a banded body and four fins."""

from kit.model import Model
from kit.paints import DARK, GLOW, HULL, TEAM, Paint
from kit.solids import at, turn


def build() -> Model:
    """The whole torpedo."""
    torpedo = Model(hull=Paint(0xE9ECF0))
    profile = [(-7.5, 1.6), (-5, 2.2), (-1, 2.2), (-0.2, 2.2), (4.4, 2.3), (5.2, 2.3), (8, 1.6), (10, 0.2)]
    torpedo.add(turn(profile, [DARK, HULL, GLOW, TEAM, DARK, HULL, GLOW], at(), sides=10))
    for roll in (45, 135):
        torpedo.slab(
            [(-8, 1.4), (-2.5, 1.8), (-7, 4.6), (-9.6, 4.6)], TEAM, 0.6, at(roll=roll), chamfer=0.3, edge=HULL
        )
    torpedo.engine(-10, 0, 0, 1.7, length=3)
    return torpedo

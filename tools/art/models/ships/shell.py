"""The shell: an iron ball with glowing seams and a ring of horns."""

import math

from kit.model import Model
from kit.paints import ACCENT, DARK, GLOW, HULL, TRIM, Paint
from kit.solids import at, turn

RADIUS, HORNS = 10, 8


def build() -> Model:
    """The whole shell, 32 across its horns. Its axis points at the camera."""
    shell = Model(hull=Paint(0x5E1424, 0.25), trim=Paint(0x4C4E5A, 0.35), accent=Paint(0xDDD4BE, 0.2))
    latitudes = [math.radians(degrees) for degrees in (-1, 10, 24, 44, 64, 88)]
    profile = [(RADIUS * math.sin(each), RADIUS * math.cos(each)) for each in latitudes]
    shell.add(turn(profile, [TRIM, GLOW, HULL, HULL, HULL], at(yaw=90), sides=16))
    for horn in range(HORNS):
        profile = [(8.5, 3.1), (10.8, 2.8), (10.9, 2.2), (16, 0.1)]
        shell.add(turn(profile, [TRIM, DARK, ACCENT], at(pitch=360 * horn / HORNS), sides=6))
    for pitch in (45, 135):
        seam = [(-0.9, RADIUS), (-0.7, RADIUS + 0.4), (0.7, RADIUS + 0.4), (0.9, RADIUS)]
        shell.add(turn(seam, GLOW, at(pitch=pitch), sides=16))
    return shell

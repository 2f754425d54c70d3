"""A model in the making. Only the +Y half is kept: the export mirrors it."""

from collections.abc import Sequence
from itertools import cycle, pairwise

import numpy as np
from mathutils import Matrix

from kit.paints import DARK, GLOW, METAL, STOCK, TRIM, Paint
from kit.panels import SIDE, band, clip, fences, raise_panel, tile
from kit.solids import SQUARE, Outline, Solid, at, loft, rectangle, slab, turn

SEAM = 0.2  # Half the gap between two panels.
FAR = 200  # Beyond either end of any ship.
MACHINES = [(3, 0.9, TRIM), (0.7, 0.6, GLOW), (1.2, 1, DARK), (4, 0.5, TRIM), (0.8, 1, METAL)]


class Model:
    """The facets, paints and named markers of one ship."""

    def __init__(self, **paints: Paint) -> None:
        self.paints = STOCK | paints
        self.facets: Solid = []
        self.markers: dict[str, tuple[tuple[float, float, float], float]] = {}

    def add(self, solid: Solid) -> Solid:
        """Add a solid, and return it for panels to be laid on."""
        half = clip(solid, [(np.array([0.0, 1.0, 0.0]), 0.0)])
        self.facets += half
        return half

    def slab(
        self,
        outline: Outline,
        paint: str,
        thickness: float,
        place: Matrix | None = None,
        chamfer: float = 0.6,
        edge: str | None = None,
    ) -> Solid:
        """Add a fin, a wing or a block."""
        return self.add(slab(outline, thickness, chamfer, paint, edge or paint, place or at()))

    def panel(
        self,
        solid: Solid,
        outline: Outline,
        paint: str,
        seams: Sequence[float] = (),
        slant: float = 0,
        height: float = 0.35,
        edge: str = DARK,
    ) -> Solid:
        """Plate `solid` inside a convex `outline`, parted at each x in `seams`, which lean by `slant`."""
        ahead = np.array([1.0, 0.0, -slant])
        plates = []
        for back, front in pairwise([-FAR, *seams, FAR]):
            walls = [*fences(outline, SIDE, SEAM), (ahead, back + SEAM), (-ahead, SEAM - front)]
            plates += raise_panel(solid, walls, height, paint, edge)
        self.facets += plates
        return plates

    def decal(self, solid: Solid, outline: Outline, paint: str, view: list[int] = SIDE) -> Solid:
        """Paint a convex `outline` on `solid`."""
        return self.add(raise_panel(solid, fences(outline, view, 0), 0.12, paint, None))

    def stripes(
        self, solid: Solid, first: Outline, count: int, step: float, paint: str, view: list[int] = SIDE
    ) -> None:
        """Paint a row of `count` copies of `first`, each `step` ahead of the last."""
        for index in range(count):
            self.decal(solid, [(x + index * step, z) for x, z in first], paint, view)

    def vent(
        self, solid: Solid, x: float, z: float, count: int, height: float, paint: str = GLOW, slant: float = 0
    ) -> None:
        """A dark grille of `count` slots, from its lower rear corner."""
        well = self.decal(solid, rectangle(x, z, x + count * 1.7 + 0.8, z + height, slant), DARK)
        slot = rectangle(x + 0.8, z + 0.5, x + 1.7, z + height - 0.5, slant)
        self.stripes(well, slot, count, 1.7, paint)

    def machinery(self, left: float, right: float, y: float, z: float, height: float) -> None:
        """Pipes, pumps and lamps that fill a trench, centred on `z`."""
        for offset in (-0.22, 0.22):
            self.add(turn([(left, height / 7), (right, height / 7)], METAL, at(0, y, z + offset * height), 5))
        x = left + 1
        for length, tall, paint in cycle(MACHINES):
            if x + length > right:
                break
            ends = [(end, z - tall * height / 2, z + tall * height / 2, 0.9) for end in (x, x + length)]
            self.add(loft(ends, SQUARE, paint, y))
            x += length + 1.3

    def engine(self, x: float, y: float, z: float, radius: float, length: float = 7) -> None:
        """A nozzle that ends at `x`, with its marker. Its lip glows so that it shows from the side."""
        profile = [(0.5, 0.4), (0, 0.9), (0.14, 0.97), (0.14, 1.02), (0.66, 1.04), (0.72, 0.78), (1.1, 0.8)]
        scaled = [(along * length, across * radius) for along, across in profile]
        bell = turn(scaled, [GLOW, GLOW, DARK, DARK, DARK, DARK], at(x, y, z))
        petals = band(bell, x + 0.14 * length, x + 0.66 * length)
        self.add(bell + (tile(petals, METAL) if radius > 2.5 else []))
        for side in sorted({y, -y}):
            count = sum(name.startswith("engine.") for name in self.markers)
            self.mark(f"engine.{count}", x, side, z, radius)

    def gun(self, x: float, y: float, z: float, length: float, radius: float) -> None:
        """A jacketed barrel that ends at `x`."""
        profile = [
            (-1, 1.3),
            (-0.55, 1.3),
            (-0.5, 0.7),
            (-0.2, 0.7),
            (-0.18, 1),
            (0, 1),
            (0, 0.6),
            (-0.1, 0.3),
        ]
        scaled = [(along * length, across * radius) for along, across in profile]
        self.add(turn(scaled, [DARK, DARK, METAL, METAL, METAL, DARK, GLOW], at(x, y, z), sides=8))

    def mark(self, name: str, x: float, y: float, z: float, size: float = 1) -> None:
        """Name a point that the game hangs an effect on."""
        self.markers[name] = (x, y, z), size

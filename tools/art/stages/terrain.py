"""Height fields: shaped, worn, lit and seen in perspective."""

from dataclasses import dataclass

import numpy as np
from canvas import CENTRE, LEFT, RIGHT, Canvas, Field, bell, smooth
from noise import cells, fractal
from scipy import ndimage


@dataclass
class Surface:
    """What each point of a canvas sees of the land."""

    x: Field
    height: Field
    depth: Field
    normal: Field
    sunlit: Field
    """0 in a cast shadow, and 1 out of it."""
    openness: Field
    """Under 1 in hollows, which see less of the sky, and over 1 on crests."""
    covered: Field
    """1 where there is land, and 0 where there is sky."""
    place: Field
    """The row and column of the height field."""

    def read(self, field: Field) -> Field:
        """A field of the land, as the canvas sees it."""
        return ndimage.map_coordinates(field, self.place, order=1, mode="nearest")

    def roughen(self, size: float, strength: float, seed: int) -> None:
        """Add a grain that is finer than the height field."""
        along = (self.depth * 0.45 + self.height) / size
        for axis in (0, 2):
            self.normal[..., axis] += fractal(self.x / size, along, seed + axis, 3, 0.75) * strength
        self.normal /= np.linalg.norm(self.normal, axis=-1, keepdims=True)

    def fracture(self, width: float, height: float, strength: float, seed: int) -> None:
        """Break steep faces into slabs that tilt a little, which a height field is too smooth to hold."""
        wall = smooth(0.72, 0.45, self.normal[..., 1])
        steep = (wall > 0) & (self.covered > 0)
        x, up, wall = self.x[steep], self.height[steep], wall[steep]
        x = x + fractal(x / width, up / width, seed, 3) * width * 0.09
        for size in (1, 0.37):
            crack, lot, _, _ = cells(x / (width * size), up / (height * size), seed, 0.95)
            tilt = np.stack([lot - 0.5, (lot * 17 % 1 - 0.5) * 0.6, np.zeros_like(lot)], -1)
            self.normal[steep] += tilt * (wall * strength * size**0.5)[:, None]
            self.openness[steep] *= 1 - bell(crack, 0.05 / size**0.5) * wall * 0.45 * size
        self.normal /= np.linalg.norm(self.normal, axis=-1, keepdims=True)

    def facing(self, direction: Field) -> Field:
        """How squarely each point faces a light."""
        return np.maximum(self.normal @ direction, 0)

    def skylight(self) -> Field:
        """How much of the sky each point sees."""
        return (0.6 + 0.4 * self.normal[..., 1]) * self.openness


class Land:
    """A height field that fans out from the camera, so that each of its columns is a column of the screen.

    At a depth of `focal` one unit of land is one unit of the arena. The camera is `eye` above height 0.
    """

    COLUMNS = 2200

    def __init__(self, horizon: float, eye: float, focal: float, near: float, far: float, rows: int) -> None:
        self.horizon, self.eye, self.focal = horizon, eye, focal
        self._depths = np.geomspace(near, far, rows, dtype=np.float32)
        self._across = np.linspace(LEFT, RIGHT, self.COLUMNS, dtype=np.float32)
        self.screen_x, self.depth = np.meshgrid(self._across, self._depths)
        self.x = (self.screen_x - CENTRE) * self.depth / focal
        self.height = np.zeros_like(self.x)

    def distance(self, screen_x: float, depth: float, stretch: float = 1) -> Field:
        """How far each point is from the one at `depth` that is seen at `screen_x`."""
        return np.hypot((self.x - (screen_x - CENTRE) * depth / self.focal) / stretch, self.depth - depth)

    def screen_y(self, height: float, depth: float) -> float:
        """Where a point is seen."""
        return self.horizon + (height - self.eye) * self.focal / depth

    def around(self, screen_x: float, depth: float, reach: float) -> tuple[tuple[slice, slice], Field]:
        """The part of the field within `reach` of a point, and its distances in reaches."""
        spread = 1.1 * reach * np.hypot(self.focal, screen_x - CENTRE) / max(depth - reach, self._depths[0])
        rows = slice(*np.searchsorted(self._depths, (depth - reach, depth + reach)))
        columns = slice(*np.searchsorted(self._across, (screen_x - spread, screen_x + spread)))
        x = (screen_x - CENTRE) * depth / self.focal
        return (rows, columns), np.hypot(self.x[rows, columns] - x, self.depth[rows, columns] - depth) / reach

    def dig_crater(self, screen_x: float, depth: float, radius: float, relief: float) -> None:
        """A bowl with a raised, ragged rim."""
        part, distance = self.around(screen_x, depth, radius * 2.2)
        ragged = fractal(self.x[part] / radius * 2, self.depth[part] / radius * 2, int(depth), 4)
        radii = distance * 2.2 * (1 + 0.045 * ragged)
        bowl = np.maximum(radii, 0.4) ** 2.5 * 1.5 - 1
        apron = 0.5 * np.maximum(radii, 1) ** -4 * smooth(1, 0.6, distance)
        self.height[part] += np.where(radii < 1, bowl, apron) * radius * relief

    def drop_boulder(self, screen_x: float, depth: float, radius: float) -> None:
        """A lump of rock with a few flat faces."""
        part, distance = self.around(screen_x, depth, radius * 1.6)
        x = (self.x[part] - (screen_x - CENTRE) * depth / self.focal) / radius
        away = (self.depth[part] - depth) / radius
        dice = np.random.default_rng(int(depth * 1000))
        top = np.full_like(x, 1.1)
        for turn in np.arange(9) * 0.7 + dice.uniform(0, 0.7, 9):
            slope = dice.uniform(0.5, 2.6)
            top = np.minimum(top, 0.5 + slope * (0.6 - x * np.cos(turn) - away * np.sin(turn)))
        self.height[part] += np.maximum(top, 0) * smooth(1, 0.8, distance) * radius * 0.8

    def erode(self, depth: float, seed: int, passes: int = 6) -> None:
        """Cut gullies about `depth` deep, by letting drops run downhill and wear their paths."""
        dice = np.random.default_rng(seed)
        rows, columns = shape = self.height.shape
        step_x = np.gradient(self._across)[0] * self._depths / self.focal
        aspect = float(np.mean(step_x / np.gradient(self._depths)))
        for _ in range(passes):
            rise_row, rise_column = np.gradient(ndimage.gaussian_filter(self.height, (1, 1.5)))
            row, column = dice.uniform(0, rows - 1, 30000), dice.uniform(0, columns - 1, 30000)
            visited = []
            for _ in range(70):
                index = row.astype(np.int32) * columns + column.astype(np.int32)
                down_row, down_column = rise_row.take(index) * aspect**2, rise_column.take(index)
                length = np.hypot(down_row, down_column) / 1.6 + 1e-6
                row = np.clip(row - down_row / length, 0, rows - 1)
                column = np.clip(column - down_column / length, 0, columns - 1)
                visited.append(index)
            flow = np.bincount(np.concatenate(visited), minlength=rows * columns).reshape(shape)
            flow = np.log1p(ndimage.gaussian_filter(flow.astype(np.float32), (1.2, 2.2)))
            steep = np.tanh(np.hypot(rise_row * aspect, rise_column) / step_x[:, None] * 1.5)
            self.height -= ndimage.gaussian_filter(steep, 3) * flow * (depth / passes)

    def look(self, canvas: Canvas, sun: Field, softness: float = 0.06) -> Surface:
        """Project the land on to `canvas`, with the shadows of a sun in the direction `sun`."""
        place, covered = self._project(canvas)
        rise_x = np.gradient(self.height, axis=1) / np.gradient(self.x, axis=1)
        rise_away = np.gradient(self.height, self._depths, axis=0) - rise_x * self.x / self.depth
        bulge = sum(
            np.tanh((self.height - ndimage.uniform_filter(self.height, (size, size * 2))) / size * 4)
            for size in (7, 21, 61)
        )
        fields = self.x, self.height, self.depth, rise_x, rise_away, self._sunlit(sun, softness), bulge
        x, height, depth, rise_x, rise_away, sunlit, bulge = (
            ndimage.map_coordinates(field, place, np.float32, order=1, mode="nearest") for field in fields
        )
        normal = np.stack([-rise_x, np.ones_like(x), -rise_away], -1)
        normal /= np.linalg.norm(normal, axis=-1, keepdims=True)
        return Surface(x, height, depth, normal, sunlit, np.exp(0.3 * bulge), covered, place)

    def _project(self, canvas: Canvas) -> tuple[Field, Field]:
        seen = self.screen_y(self.height, self.depth).T.copy()
        last = len(self._depths) - 1
        columns = (canvas.x[0] - LEFT) / (RIGHT - LEFT) * (self.COLUMNS - 1)
        levels = canvas.y[:, 0].copy()
        rows, covered = np.empty((2, *canvas.shape), np.float32)
        for index, column in enumerate(columns):
            whole = int(column)
            profile = seen[whole] + (seen[whole + 1] - seen[whole]) * (column - whole)
            skyline = np.maximum.accumulate(profile)
            reached = np.minimum(levels, skyline[-1])
            hit = np.clip(np.searchsorted(skyline, reached), 1, last)
            span = np.maximum(profile[hit] - profile[hit - 1], 1e-6)
            rows[:, index] = hit - np.clip((profile[hit] - reached) / span, 0, 1)
            covered[:, index] = np.clip((skyline[-1] - levels) * canvas.scale + 0.5, 0, 1)
        return np.stack([rows, np.broadcast_to(columns, rows.shape)]), covered

    def _sunlit(self, sun: Field, softness: float) -> Field:
        right, up, away = (sun / np.hypot(sun[0], sun[2])).tolist()
        rows, columns = self.height.shape
        near, far = self._depths[[0, -1]].tolist()
        blocked = np.full_like(self.height, -9)
        for reach in np.geomspace(1.2, 260, 30).tolist():
            depths = np.maximum(self._depths + away * reach, 1)
            row = np.clip(np.log(depths / near) / np.log(far / near) * (rows - 1), 0, rows - 1.001)
            whole, share = row.astype(np.int32), (row % 1)[:, None]
            heights = self.height[whole] * (1 - share) + self.height[whole + 1] * share
            screen_x = CENTRE + (self.x + right * reach) * (self.focal / depths[:, None])
            column = np.clip((screen_x - LEFT) * ((columns - 1) / (RIGHT - LEFT)) + 0.5, 0, columns - 1)
            rise = np.take_along_axis(heights, column.astype(np.int32), 1) - self.height
            blocked = np.maximum(blocked, (rise - 0.15) / reach)
        return smooth(up + softness, up - softness, blocked)


def massif(land: Land, peaks: list[tuple[float, float, float, float]]) -> Field:
    """The rough bulk of a range, from each peak's screen x, depth, width and height."""
    return np.max([bell(land.distance(x, depth), width) * height for x, depth, width, height in peaks], 0)


def backdrop_shade(canvas: Canvas) -> Field:
    """Darkens the land just behind the ground, so that the torpedoes' lane stands out from it."""
    return (0.3 + 0.7 * smooth(58, 100, canvas.y))[..., None]


def foreground() -> Land:
    """The ground of a stage. Height 0 at the focal depth is seen at y = 50, where the torpedoes run."""
    return Land(horizon=125, eye=75, focal=300, near=235, far=420, rows=900)


GROUND_FRONT, GROUND_BACK = 272, 372
"""The depths between which the ground is level: it is seen from y = 42 to y = 64."""

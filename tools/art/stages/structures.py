"""Buildings and aerials. Each is a dense cloud of points, which is lit and dropped on to a painting."""

from itertools import pairwise

import numpy as np
from canvas import Field, Painting, mix
from numpy.typing import ArrayLike
from scipy import ndimage

SPACING = 0.13
"""Units between points: under a texel, so that surfaces have no holes."""


class Structure:
    """Surfaces in arena units, as right, up and away from the camera."""

    def __init__(self) -> None:
        self._parts: list[Field] = []

    def add(self, points: Field, normals: ArrayLike, shade: ArrayLike, lamp: ArrayLike = 0) -> None:
        """A surface that reflects a `shade` of the light, and glows as much as `lamp`."""
        part = np.empty((*points.shape[:-1], 8), np.float32)
        part[..., :3], part[..., 3:6], part[..., 6], part[..., 7] = points, normals, shade, lamp
        self._parts.append(part.reshape(-1, 8))

    def rod(
        self, start: ArrayLike, end: ArrayLike, radius: float, tip: float = 1, shade: float = 0.6
    ) -> None:
        """A tube whose far end is `tip` times as wide."""
        start, end = np.float32(start), np.float32(end)
        side, other, _ = frame(end - start)
        along, turn = sheet(np.linalg.norm(end - start), radius * np.pi * 2)
        outward = _ring(turn, side, other)
        width = radius * (1 + (tip - 1) * along[..., None])
        self.add(start + (end - start) * along[..., None] + outward * width, outward, shade)

    def block(
        self, foot: ArrayLike, size: tuple[float, float, float], windows: bool = False, shade: float = 1
    ) -> None:
        """A panelled box that stands on `foot`, turned to show two of its sides."""
        width, height, length = size
        right, up, away = np.float32([[0.87, 0, 0.5], [0, 1, 0], [-0.5, 0, 0.87]])
        corner = np.float32(foot) - right * width / 2 - away * length / 2
        for run, outward in ((right * width, -away), (away * length, -right)):
            span = np.linalg.norm(run)
            along, rise = sheet(span, height)
            seam = (along * span % 3.1 < 0.25) | (rise * height % 4.3 < 0.25)
            lit = windows & (np.abs(rise * height - height + 1.9) < 0.4) & ~seam
            points = corner + along[..., None] * run + rise[..., None] * up * height
            self.add(points, outward, (0.7 - 0.25 * seam) * shade, lit)

    def window(self, centre: ArrayLike, half_side: float) -> None:
        """A lit square that faces the camera."""
        across, up = sheet(2 * half_side, 2 * half_side)
        points = np.stack([across * 2 - 1, up * 2 - 1, up * 0], -1) * half_side
        self.add(np.float32(centre) + points, (0, 0, -1), 0.5, 1)

    def dome(self, centre: ArrayLike, radius: float, squash: float = 1) -> None:
        """A ribbed sphere, or a lens if it is squashed."""
        rise, turn = sheet(radius * 2.3, radius * np.pi * 2)
        latitude = (rise * 2.3 - 0.73)[..., None]
        right, up, away = np.eye(3)
        outward = _ring(turn, right, away) * np.cos(latitude) + up * np.sin(latitude)
        rib = (turn * 22 % 1 < 0.1) | (rise * 8 % 1 < 0.09)
        self.add(np.float32(centre) + outward * radius * (1, squash, 1), outward, 0.95 - 0.4 * rib)

    def lattice(self, start: ArrayLike, end: ArrayLike, radius: float, tip: float, bays: int) -> None:
        """A braced girder with four legs, whose far end is `tip` times as wide."""
        start, end = np.float32(start), np.float32(end)
        side, other, _ = frame(end - start)
        corners = _ring(np.arange(4) / 4 + 0.06, side, other) * radius
        floors = [
            start + (end - start) * share + corners * (1 + (tip - 1) * share)
            for share in np.linspace(0, 1, bays + 1)
        ]
        gauge = 0.2 + radius * 0.03
        for lower, upper in pairwise(floors):
            for leg in range(4):
                self.rod(lower[leg], upper[leg], gauge * 1.5)
                self.rod(upper[leg], upper[leg - 1], gauge * 0.8)
                self.rod(lower[leg], upper[leg - 1], gauge * 0.7)

    def mast(self, x: float, y: float, height: float) -> None:
        """A guyed mast with platforms and a whip aerial."""
        width = 1 + height * 0.017
        self.lattice((x, y, 0), (x, y + height * 0.85, 0), width, 0.3, int(height / width / 2.4))
        self.rod((x, y + height * 0.85, 0), (x, y + height, 0), 0.35, 0.4)
        for share in (0.42, 0.64, 0.82):
            level = y + height * share
            self.rod((x, level, 0), (x, level + 1, 0), width * (1.7 - share))
            for side in (-1, 1):
                self.rod((x, level, 0), (x + side * height * share * 0.4, y, 0), 0.04, shade=0.9)
                aerial = x + side * width * (1.7 - share)
                self.rod((aerial, level - width * 0.5, 0), (aerial, level + width * 1.8, 0), 0.35)

    def turbine(self, x: float, y: float, height: float) -> None:
        """A wind turbine's tower and nacelle. Its blades are props."""
        self.rod((x, y - 12, 0), (x, y + height, 0), height * 0.03, 0.45, 1)
        self.rod((x, y + height, -2), (x + height * 0.08, y + height, 4), height * 0.026, 0.8, 1)

    def dish(self, x: float, y: float, radius: float, aim: Field) -> None:
        """A radio telescope on a pedestal, pointing along `aim`."""
        side, other, _ = frame(aim)
        pivot = np.float32([x, y + radius * 0.95, 0])
        hub = pivot + aim * radius * 0.26

        def bowl(out: ArrayLike, turn: ArrayLike) -> Field:
            out = np.float32(out)[..., None]
            return hub + (_ring(np.float32(turn), side, other) * out + aim * out**2 * 0.3) * radius

        out, turn = sheet(radius * 1.2, radius * np.pi * 2)
        normals = aim - _ring(turn, side, other) * out[..., None] * 0.6
        normals /= np.linalg.norm(normals, axis=-1, keepdims=True)
        panels = np.random.default_rng(int(radius)).uniform(0.82, 1, (8, 33))
        shade = panels[(out * 7).astype(int), (turn * 32).astype(int)]
        seam = (out * 7 % 1 < 0.05) | (turn * 32 % 1 * out < 0.025)
        self.add(bowl(out, turn), normals, shade * (1 - 0.35 * seam) * (0.45 + 0.55 * out**2))

        gauge = 0.12 + radius * 0.005
        for start, end in pairwise(np.linspace(0, 1, 49)):
            self.rod(bowl(1, start), bowl(1, end), gauge * 2, shade=1)
        for start, end in pairwise(np.linspace(0, 1, 21)):
            knee, next_knee = (bowl(0.55, turn) - aim * radius * 0.17 for turn in (start, end))
            for joint in (bowl(0.97, start) - aim, bowl(0.55, end) - aim, pivot, next_knee):
                self.rod(knee, joint, gauge)
        focus = hub + aim * radius * 0.85
        for turn in (0.1, 0.35, 0.6, 0.85):
            self.rod(bowl(0.72, turn), focus, gauge * 1.5, 0.7)
        self.rod(focus - aim * radius * 0.04, focus + aim * radius * 0.07, radius * 0.06, 0.4)
        self.rod(hub, hub + aim * radius * 0.24, radius * 0.08, 0.35)
        self._pedestal(pivot, radius, aim)

    def _pedestal(self, pivot: Field, radius: float, aim: Field) -> None:
        def at(right: float, up: float) -> Field:
            return pivot + np.float32([right, up, 0]) * radius

        self.rod(pivot - aim * radius * 0.2, pivot + aim * radius * 0.2, radius * 0.1, 1.6, 0.45)
        self.block(at(0, -0.3), (radius * 0.24, radius * 0.32, radius * 0.22))
        self.rod(at(0, -1.1), at(0, -0.3), radius * 0.24, 0.5, 0.75)
        for level, width in ((-0.33, 0.23), (-0.58, 0.21)):
            self.rod(at(0, level), at(0, level + 0.03), radius * width, shade=0.4)
        for side in (-1, 1):
            self.lattice(at(side * 0.5, -1.05), at(side * 0.12, -0.4), radius * 0.05, 0.7, 8)
        self.block(at(0.05, -1.1), (radius * 0.6, radius * 0.28, radius * 0.45), windows=True)

    def paint(self, painting: Painting, sun: Field, lights: Field, haze: Field, hidden: Field) -> None:
        """Draw on `painting`, except where it is `hidden`.

        `lights` are the colours of the sun, the sky and the lamps. `haze` is the colour that the air adds.
        """
        canvas = painting.canvas
        cloud = np.concatenate(self._parts)
        points = cloud[:, :3]
        # A draft is drawn at twice its size and then averaged, or wires would break up.
        fine = 2 if canvas.scale < 2 else 1
        seen = (points[:, :2] - (canvas.left, canvas.bottom)) * canvas.scale * fine
        rows, columns = np.multiply(canvas.shape, fine)
        inside = ((seen >= 0) & (seen < (columns, rows))).all(1)
        texels = seen[:, 1].astype(int) * columns + seen[:, 0].astype(int)
        owner = np.full(rows * columns, -1)
        order = np.flatnonzero(inside)[np.argsort(-points[inside, 2], kind="stable")]
        owner[texels[order]] = order
        drawn = owner[owner >= 0]

        normals, shade, lamp = cloud[drawn, 3:6], cloud[drawn, 6], cloud[drawn, 7]
        normals = np.where(normals[:, 2:] > 0, -normals, normals)
        direct = np.maximum(normals @ sun, 0) * _sunlit(points, sun)[drawn]
        amounts = np.stack([direct * shade, (0.65 + 0.35 * normals[:, 1]) * shade, lamp], -1)
        picture = np.zeros((rows * columns, 4), np.float32)
        picture[owner >= 0] = np.column_stack([amounts @ lights, np.ones_like(shade)])
        picture = picture.reshape(rows // fine, fine, columns // fine, fine, 4).mean((1, 3))
        picture = ndimage.gaussian_filter(picture, (0.45, 0.45, 0))

        cover = picture[..., 3] * (1 - hidden)
        colour = picture[..., :3] / np.maximum(picture[..., 3:], 1e-4) + haze
        painting.opacity = painting.opacity + cover * (1 - painting.opacity)
        painting.colour = mix(painting.colour, colour, cover / np.maximum(painting.opacity, 1e-4))


def frame(direction: Field) -> Field:
    """Three directions at right angles, of which the last is `direction`."""
    ahead = direction / np.linalg.norm(direction)
    side = np.cross(ahead, (0.02, 0.01, 1))
    side /= np.linalg.norm(side)
    return np.float32([side, np.cross(ahead, side), ahead])


def sheet(length: float, width: float) -> tuple[Field, Field]:
    """Two shares from 0 to 1, close enough together to cover a surface of this size."""
    shares = (np.linspace(0, 1, int(side / SPACING) + 2, dtype=np.float32) for side in (length, width))
    along, across = np.meshgrid(*shares)
    return along, across


def _ring(turn: Field, side: Field, other: Field) -> Field:
    angle = turn[..., None] * np.pi * 2
    return np.cos(angle) * side + np.sin(angle) * other


def _sunlit(points: Field, sun: Field) -> Field:
    from_sun = points @ frame(sun).T
    texels = ((from_sun[:, :2] - from_sun[:, :2].min(0)) / 0.3).astype(int)
    nearest = np.full(texels.max(0) + 1, -np.inf, np.float32)
    np.maximum.at(nearest, tuple(texels.T), from_sun[:, 2])
    return np.clip(1.6 - (nearest[tuple(texels.T)] - from_sun[:, 2]) / 2, 0.45, 1)

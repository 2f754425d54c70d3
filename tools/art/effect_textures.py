"""Makes the textures of the effects, and the surroundings that hulls reflect, in assets/textures/.

Run it with ``python3 tools/run.py python -m tools.art.effect_textures``. The output is the same every time.
"""

from pathlib import Path

import numpy as np
import simplepbr
from numpy.typing import NDArray
from panda3d.core import Filename, Texture
from PIL import Image

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "textures"
Field = NDArray[np.float64]


def noise(seed: int, size: int, feature: float, roughness: float) -> Field:
    """A square of noise that tiles, about 0 to 1, with `feature` blobs across."""
    frequency = np.fft.fftfreq(size, 1 / size)
    radius = np.hypot(*np.meshgrid(frequency, frequency)) / feature
    spectrum = np.fft.fft2(np.random.default_rng(seed).normal(size=(size, size)))
    field = np.fft.ifft2(spectrum * radius / (1 + radius**2) ** roughness).real
    return np.asarray(np.clip(0.5 + 0.18 * field / field.std(), 0, 1))


def puff(seed: int, size: int) -> Field:
    """A billow of heaped balls: its density, the light from above, and its heat when it is fire."""
    dice = np.random.default_rng(seed)
    x, y = np.meshgrid(np.linspace(-1, 1, size), np.linspace(1, -1, size))
    height = np.zeros((size, size))
    for _ in range(46):
        reach, angle = 0.8 * dice.random() ** 0.6, dice.uniform(0, 2 * np.pi)
        radius = dice.uniform(0.7, 1.1) * (0.46 - 0.3 * reach)
        inside = radius**2 - (x - reach * np.cos(angle)) ** 2 - (y - reach * np.sin(angle)) ** 2
        ball = np.sqrt(np.maximum(inside, 0))
        height = np.maximum(height, ball + (0.85 - reach) * 0.5 * np.minimum(ball * 9, 1))
    grain = noise(seed, size, 5, 1.5)
    for _ in range(5):
        height = sum(np.roll(height, shift, axis) for shift in (-1, 1) for axis in (0, 1)) / 4
    density = np.clip(height * 1.25 * (0.35 + 1.3 * grain), 0, 1) * np.clip((1 - np.hypot(x, y)) * 5, 0, 1)
    light = np.clip(0.5 + np.gradient(height + 0.1 * grain, axis=0) * size * 0.14 + 0.2 * y, 0, 1)
    heat = np.clip(density * (0.15 + 0.8 * light + 0.9 * (grain - 0.5)) + 0.25 * height, 0, 1)
    return np.dstack([density, np.sqrt(light), heat])


def surroundings(x: Field, y: Field, z: Field) -> Field:
    """The light from a direction: a pale zenith, a warm horizon, dark ground and two long soft lamps."""
    sky = np.clip(z * 4 + 0.6, 0, 1) * (0.2 + 0.75 * np.clip(z, 0, 1) ** 1.5)
    horizon = np.exp(-(((z - 0.12) / 0.14) ** 2)) * 0.22
    lamp = np.exp(-(((z - 0.68) / 0.13) ** 2) - ((x + 0.25) / 0.6) ** 2) * (y < 0) * 1.7
    bounce = np.exp(-(((z + 0.75) / 0.2) ** 2)) * 0.14
    lights = [
        (sky, (0.78, 0.86, 1.1)),
        (horizon, (1.1, 0.9, 0.9)),
        (lamp, (1, 1, 1)),
        (bounce, (0.9, 0.8, 1)),
    ]
    return np.asarray(0.03 + sum(amount[..., None] * np.array(colour) for amount, colour in lights))


def bake_surroundings(size: int = 32) -> None:
    """Prefilter the surroundings for simplepbr, which takes too long to do at launch."""
    u, v = np.meshgrid(np.linspace(-1, 1, size), np.linspace(1, -1, size))
    one = np.ones_like(u)
    faces = np.array([(one, v, -u), (-one, v, u), (u, one, -v), (u, -one, v), (u, v, one), (-u, v, -one)])
    faces /= np.linalg.norm(faces, axis=1, keepdims=True)
    cube = Texture("dusk")
    cube.setup_cube_map(size, Texture.T_float, Texture.F_rgb32)
    cube.set_ram_image(np.array([surroundings(*face)[..., ::-1] for face in faces], np.float32).tobytes())
    baked = simplepbr.EnvMap(cube, prefiltered_size=size, prefiltered_samples=96, blocking_prepare=True)
    baked.write(Filename.from_os_specific(str(FOLDER / "dusk.env")))


def save(name: str, channels: Field) -> None:
    """Write three channels from 0 to 1 as a PNG."""
    Image.fromarray(np.round(channels * 255).astype(np.uint8)).save(FOLDER / name, optimize=True)


def main() -> None:
    """Make everything."""
    save("plasma.png", np.dstack([noise(1, 256, 7, 1.6), noise(2, 256, 4, 1.6), noise(3, 256, 16, 1.7)]))
    save(
        "puffs.png", np.vstack([np.hstack([puff(2 * row + cell, 128) for cell in (0, 1)]) for row in (0, 1)])
    )
    bake_surroundings()


if __name__ == "__main__":
    main()

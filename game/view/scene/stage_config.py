"""The stages' tables in `config/stages.toml`, which explains each key, and the files beside the paintings."""

from typing import Annotated, Literal

import msgspec

from game.duel.rules import Table
from game.view.scene.sprites import Triple

Bounds = tuple[float, float, float, float]
"""Left, bottom, right and top, in arena units."""

# The paintings are wider than the screen by just enough for this much.
Parallax = Annotated[float, msgspec.Meta(ge=-12, le=12)]


class Light(Table, frozen=True):
    """How a stage lights the ships. Colours are linear; `key_direction` points towards the light."""

    key: Triple
    key_direction: Triple
    rim: Triple
    ambient: Triple
    dust: Triple


class Layer(Table, frozen=True):
    """A painting across the whole screen, and how it moves."""

    painting: str
    detail: Literal[0, 1, 2] = 0
    parallax: Parallax = 0.0
    drift: float = 0.0
    wave: float = 0.0
    sway: float = 0.0
    glow: float = 0.0


class Prop(Table, frozen=True):
    """A small painting in front of the layers, its copies, and how they move."""

    painting: str
    copies: tuple[tuple[float, float, float, float], ...]
    parallax: Parallax = 0.0
    drift: float = 0.0
    spin: float = 0.0
    blink: Annotated[float, msgspec.Meta(ge=0)] = 0.0
    squash: float = 1.0
    lean: float = 0.0


class StageConfig(Table, frozen=True):
    """Layers, and then props, go from the back to the front."""

    name: str
    light: Light
    layers: tuple[Layer, ...]
    props: tuple[Prop, ...] = ()


class Patches(msgspec.Struct, frozen=True):
    """Parts of a layer that are all drawn in the same way."""

    motion: Literal["none", "wave", "flow"]
    solid: bool
    still: bool
    """Whether nothing moves there in any layer of the lowest detail."""
    boxes: tuple[Bounds, ...]


class Cutout(msgspec.Struct, frozen=True):
    """A painting's position, and the parts of it that can be seen. `tools/art/stages/` writes these."""

    box: Bounds
    blend: Literal["opaque", "over", "add"]
    patches: tuple[Patches, ...] = ()

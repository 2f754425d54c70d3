"""The quality presets of `config/quality.toml`, and which one suits a machine."""

from typing import Annotated, Literal

import msgspec
from panda3d.core import GraphicsOutput

from game.view.assets import Assets
from game.view.software import is_software

Share = Annotated[float, msgspec.Meta(gt=0, le=1)]


class Quality(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One preset. `config/quality.toml` explains each key."""

    direct: bool
    stage_detail: Literal[0, 1, 2]
    stage_strips: Annotated[int, msgspec.Meta(ge=1, le=32)]
    particles: Share
    bloom: Annotated[float, msgspec.Meta(ge=0)]
    antialiasing: Literal[0, 2, 4, 8]

    def __post_init__(self) -> None:
        if self.direct and (self.bloom or self.antialiasing):
            raise ValueError("bloom and antialiasing need direct = false")
        if self.direct and self.stage_detail:
            raise ValueError("a stage_detail above 0 needs direct = false")


def load_quality(assets: Assets, name: str) -> Quality:
    """The preset called `name`."""
    presets = assets.config("quality", dict[str, Quality])
    if name not in presets:
        raise ValueError(f"config/quality.toml has no preset {name!r}: choose from {', '.join(presets)}")
    return presets[name]


def default_quality(window: GraphicsOutput) -> str:
    """The preset for a player who has not chosen one: low on software GL, and otherwise high."""
    return "low" if is_software(window) else "high"

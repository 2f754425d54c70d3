"""The quality presets of `config/quality.toml`."""

from typing import Annotated, Literal

import msgspec

from game.config import load_config
from game.duel.rules import Table

Share = Annotated[float, msgspec.Meta(gt=0, le=1)]


class Quality(Table, frozen=True):
    """One preset. `config/quality.toml` explains each key."""

    direct: bool
    impostors: bool
    stage_detail: Literal[0, 1, 2]
    stage_strips: Annotated[int, msgspec.Meta(ge=1, le=32)]
    particles: Share
    bloom: Annotated[float, msgspec.Meta(ge=0)]
    antialiasing: Literal[0, 2, 4, 8]
    scale: Share = 1
    """The scene's resolution, as a share of the window's."""
    max_rows: Annotated[int, msgspec.Meta(ge=1)] | None = None
    """A further limit on the scene's height, in pixels."""

    def __post_init__(self) -> None:
        if self.direct and (self.bloom or self.antialiasing):
            raise ValueError("bloom and antialiasing need direct = false")
        if self.direct and self.stage_detail:
            raise ValueError("a stage_detail above 0 needs direct = false")
        if self.direct and not self.impostors:
            raise ValueError("impostors = false needs direct = false")

    def scene_size(self, window: tuple[int, int]) -> tuple[int, int]:
        """The size at which the scene is drawn for a picture of this size."""
        width, height = window
        scale = min(self.scale, (self.max_rows or height) / height)
        return max(1, round(width * scale)), max(1, round(height * scale))


def load_quality(name: str) -> Quality:
    return load_config("quality", dict[str, Quality])[name]

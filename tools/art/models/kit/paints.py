"""The eight materials that a model may use."""

from dataclasses import dataclass

TEAM, GLOW = "team", "team_glow"  # The game finds these two by name and gives them the player's colour.
HULL, TRIM, ACCENT, DARK, METAL, GLASS = "hull", "trim", "accent", "dark", "metal", "glass"


@dataclass(frozen=True)
class Paint:
    """A PBR material. `colour` is 0xRRGGBB in sRGB, and `glow` is the share of it that is emitted."""

    colour: int
    metallic: float = 0.15
    roughness: float = 0.45
    glow: float = 0.0

    @property
    def linear(self) -> tuple[float, ...]:
        """The colour as linear RGBA."""
        return *(((self.colour >> shift & 255) / 255) ** 2.2 for shift in (16, 8, 0)), 1.0


STOCK = {
    TEAM: Paint(0x35C4FF, metallic=0.05),
    GLOW: Paint(0x35C4FF, metallic=0.0, glow=1.0),
    DARK: Paint(0x2E313C, roughness=0.7),
    METAL: Paint(0x9298A3, metallic=0.45, roughness=0.35),
    GLASS: Paint(0x24404C, metallic=0.3, roughness=0.22, glow=0.35),
}

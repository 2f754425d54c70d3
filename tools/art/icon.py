"""Draw the game's icon, two ships passing each other: ``python3 tools/run.py python -m tools.art.icon``."""

from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter

from game.view.palette import INK, PLATE, PLAYERS, WHITE, Colour

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "icon"
SIZES = (16, 32, 48, 128, 256, 512)
LARGEST_ON_WINDOWS = 256
CANVAS = 2048
CLIMB = 18  # Degrees.
SMALLEST_DETAILED = 48  # Below this, glow and panel lines only blur the two shapes.

# Player 1's ship, in hundredths of the icon. Player 2's is the same, given half a turn.
Outline = list[tuple[float, float]]
BACK = [(22, 8), (32, 9), (45, 22), (63, 23), (98, 42), (21, 38), (27, 24)]
BELLY = [(21, 38), (98, 42), (58, 46.5), (17, 46.5)]
CANOPY = [(54, 26), (62.5, 26.5), (78, 35), (59, 33)]
STRIPE = [(26.5, 12), (29.5, 12), (47, 39.3), (43, 39.1)]
TRAILS = [[(23, 28), (21.6, 31), (7, 29.5)], [(19.6, 35), (17.8, 39), (3, 36.6)]]


def shade(colour: Colour, brightness: float = 1.0) -> tuple[int, ...]:
    """An opaque Pillow colour."""
    return *(min(255, round(255 * brightness * part)) for part in colour[:3]), 255


def ship(colour: Colour, angle: float, detailed: bool) -> Image.Image:
    """One ship on a clear layer."""
    parts = [(BELLY, shade(colour, 0.66 if detailed else 0.85)), (BACK, shade(colour))]
    if detailed:
        parts = [*((trail, shade(WHITE)) for trail in TRAILS), *parts, (STRIPE, shade(WHITE))]
    parts.append((CANOPY, shade(INK if detailed else WHITE)))
    layer = Image.new("RGBA", (CANVAS, CANVAS))
    for outline, fill in parts:
        ImageDraw.Draw(layer).polygon([(x * CANVAS / 100, y * CANVAS / 100) for x, y in outline], fill)
    layer = layer.rotate(angle, Image.Resampling.BICUBIC)
    if not detailed:
        return layer
    glow = Image.new("RGBA", layer.size, shade(colour))
    spread = layer.getchannel("A").filter(ImageFilter.GaussianBlur(CANVAS / 22))
    glow.putalpha(spread.point(lambda alpha: alpha // 2))
    return Image.alpha_composite(glow, layer)


def icon(detailed: bool) -> Image.Image:
    """Both ships on a dark rounded plate, at the canvas's size."""
    size = CANVAS, CANVAS
    fade = Image.linear_gradient("L").resize(size)
    picture = Image.composite(
        Image.new("RGBA", size, shade(INK)), Image.new("RGBA", size, shade(PLATE)), fade
    )
    for colour, angle in zip(PLAYERS, (CLIMB, CLIMB + 180), strict=True):
        picture.alpha_composite(ship(colour, angle, detailed))
    plate = Image.new("L", size)
    ImageDraw.Draw(plate).rounded_rectangle((0, 0, *size), CANVAS // 6, fill=255)
    picture.putalpha(plate)
    return picture


def main() -> None:
    """Write the icon at every size, and the file that the window wears on Windows."""
    FOLDER.mkdir(parents=True, exist_ok=True)
    masters = {detailed: icon(detailed) for detailed in (False, True)}
    pictures = {
        size: masters[size >= SMALLEST_DETAILED].resize((size, size), Image.Resampling.BOX) for size in SIZES
    }
    for size, picture in pictures.items():
        picture.save(FOLDER / f"icon-{size}.png", optimize=True)
    frames = [picture for size, picture in pictures.items() if size <= LARGEST_ON_WINDOWS]
    sizes = [frame.size for frame in frames]
    frames[-1].save(FOLDER / "navicelle.ico", sizes=sizes, append_images=frames[:-1], bitmap_format="bmp")


if __name__ == "__main__":
    main()

"""The win table as a picture: one layout of boxes and labels, written as SVG or PNG."""

from html import escape

from msgspec import Struct

from game.commands.balancing.figures import Figures
from game.commands.balancing.report import caption
from game.config import data_folder

Colour = tuple[int, int, int]

PAPER, PLATE, INK, MUTED = (7, 10, 20), (22, 30, 51), (242, 246, 255), (190, 200, 220)
EVEN, WINS, LOSES = (52, 62, 88), (16, 112, 190), (186, 78, 14)
CELL_WIDTH, CELL_HEIGHT, GAP, MARGIN, NAMES, HEADING = 120, 60, 4, 20, 130, 104
LONGEST_NAME = 15
FONT = "assets/fonts/Exo2-SemiBold.ttf"


class Label(Struct, frozen=True):
    """Text centred on `x`, with its baseline at `y`."""

    text: str
    x: int
    y: int
    size: int
    colour: Colour


class Picture(Struct):
    width: int
    height: int
    cells: list[tuple[int, int, Colour]] = []
    """Each cell's top left corner and colour."""
    labels: list[Label] = []


def shade(rate: float) -> Colour:
    """Grey for an even match-up, bluer for a won one and more orange for a lost one."""
    far, weight = WINS if rate > 0.5 else LOSES, abs(2 * rate - 1)
    red, green, blue = (round(a + (b - a) * weight) for a, b in zip(EVEN, far, strict=True))
    return red, green, blue


def lay_out(figures: Figures) -> Picture:
    ships = figures.rules.ships
    across, down, left = CELL_WIDTH + GAP, CELL_HEIGHT + GAP, MARGIN + NAMES
    picture = Picture(left + across * len(ships) + MARGIN, HEADING + down * len(ships) + 2 * MARGIN)
    labels, centre = picture.labels, picture.width // 2
    labels.append(Label(f"{figures.rules.name}: matches won by the row's ship", centre, 36, 22, INK))
    labels.append(Label(caption(figures), centre, 60, 14, MUTED))
    footnote = "A draw counts half. The small figures are the 95% confidence interval."
    labels.append(Label(footnote, centre, picture.height - 16, 13, MUTED))
    for row, (ship, spec) in enumerate(ships.items()):
        name = spec.name if len(spec.name) <= LONGEST_NAME else spec.name[: LONGEST_NAME - 1] + "…"
        y = HEADING + row * down
        labels.append(Label(name, left + row * across + CELL_WIDTH // 2, HEADING - 10, 14, INK))
        labels.append(Label(name, MARGIN + NAMES // 2, y + 35, 14, INK))
        for column, foe in enumerate(ships):
            x = left + column * across
            if foe == ship:
                picture.cells.append((x, y, PLATE))
                continue
            record = figures.records[ship, foe]
            low, high = record.interval
            picture.cells.append((x, y, shade(record.rate)))
            labels.append(Label(f"{record.rate:.0%}", x + CELL_WIDTH // 2, y + 30, 21, INK))
            labels.append(Label(f"{100 * low:.0f} to {100 * high:.0f}", x + CELL_WIDTH // 2, y + 49, 12, INK))
    return picture


def as_svg(picture: Picture) -> bytes:
    size = f'width="{picture.width}" height="{picture.height}"'
    cell = f'width="{CELL_WIDTH}" height="{CELL_HEIGHT}"'
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {picture.width} {picture.height}" '
        'font-family="sans-serif" text-anchor="middle">',
        f'<rect {size} fill="#{bytes(PAPER).hex()}"/>',
        *(f'<rect x="{x}" y="{y}" {cell} fill="#{bytes(colour).hex()}"/>' for x, y, colour in picture.cells),
        *(
            f'<text x="{each.x}" y="{each.y}" font-size="{each.size}" fill="#{bytes(each.colour).hex()}">'
            f"{escape(''.join(filter(str.isprintable, each.text)))}</text>"
            for each in picture.labels
        ),
        "</svg>\n",
    ]
    return "\n".join(lines).encode("utf-8")


def as_png(picture: Picture) -> bytes:
    from panda3d.core import Filename, LColor, PNMImage, PNMTextMaker, StringStream

    def unit(colour: Colour) -> tuple[float, float, float]:
        return colour[0] / 255, colour[1] / 255, colour[2] / 255

    image = PNMImage(picture.width, picture.height)
    image.fill(*unit(PAPER))
    cell = PNMImage(CELL_WIDTH, CELL_HEIGHT)
    for x, y, colour in picture.cells:
        cell.fill(*unit(colour))
        image.copy_sub_image(cell, x, y)
    font = Filename.from_os_specific(str(data_folder() / FONT))
    # A `PNMTextMaker` caches each glyph at the first size that it drew.
    writers = {size: PNMTextMaker(font, 0) for size in {each.size for each in picture.labels}}
    for each in picture.labels:
        writer = writers[each.size]
        writer.set_align(PNMTextMaker.A_center)
        writer.set_pixel_size(each.size)
        writer.set_fg(LColor(*unit(each.colour), 1))
        writer.generate_into(each.text, image, each.x, each.y)
    stream = StringStream()
    image.write(stream, "heat-map.png")
    return bytes(stream.data)


WRITERS = {".svg": as_svg, ".png": as_png}

"""Text, rasterised at the size at which it is shown, so that it is sharp in any window."""

from pathlib import Path
from typing import Literal, NamedTuple, cast
from unicodedata import normalize

from panda3d.core import DynamicTextFont, NodePath, SamplerState, TextNode

from game.view.assets import Assets, panda_path

Face = Literal["body", "display"]

FILES: dict[Face, str] = {"body": "Exo2-SemiBold.ttf", "display": "Exo2-ExtraBoldItalic.ttf"}
CAP_HEIGHT = 0.69
"""Of the size, in both faces."""
CACHED_LINES = 600
MARGIN_PIXELS = 2
_MARKUP = dict.fromkeys(range(1, 6))
"""Panda3D reads these control characters as changes of style, hyphens and pictures."""


def missing_characters(text: str, fonts: Path) -> list[str]:
    """The characters of `text` that a face would draw as a box. `fonts` is the folder of `FILES`."""
    setters = [TextNode(name) for name in FILES.values()]
    for setter in setters:
        setter.set_font(DynamicTextFont(panda_path(fonts / setter.name)))
    characters = dict.fromkeys(normalize("NFC", text))
    # The stubs say `int`, but the method takes a character.
    return [
        each for each in characters if not all(setter.has_character(cast(int, each)) for setter in setters)
    ]


class Line(NamedTuple):
    """A laid-out line of text: its geometry at size 1, and its size and width in units."""

    node: NodePath
    size: float
    width: float


class Typesetter:
    def __init__(self, assets: Assets, pixels_per_unit: float) -> None:
        self._folder = assets.root / "assets" / "fonts"
        self._scale = pixels_per_unit
        self._setters: dict[tuple[Face, int], TextNode] = {}
        self._fonts: list[DynamicTextFont] = []
        self._lines: dict[tuple[str, Face, float], Line] = {}

    def line(self, text: str, face: Face, size: float) -> Line:
        if line := self._lines.get((text, face, size)):
            return line
        if len(self._lines) >= CACHED_LINES:
            self._lines.clear()
        setter, true_size = self._setter(face, size)
        setter.set_wtext(_plain(text))
        node: NodePath = NodePath("line")
        # Panda3D sets each glyph too far right and down by its margin.
        margin = MARGIN_PIXELS / (true_size * self._scale)
        node.attach_new_node(setter.generate()).set_pos(-margin, 0, margin)
        node.flatten_light()
        width = setter.get_width() * true_size if text else 0.0  # It is left unset for no text.
        line = Line(node, true_size, width)
        self._lines[text, face, size] = line
        return line

    def width(self, text: str, face: Face, size: float) -> float:
        return self.line(text, face, size).width

    def wrap(self, text: str, face: Face, size: float, width: float) -> list[str]:
        setter, true_size = self._setter(face, size)
        setter.set_wordwrap(width / true_size)
        setter.set_wtext(_plain(text))
        lines = setter.get_wordwrapped_wtext().split("\n")
        setter.clear_wordwrap()
        return lines

    def free_glyphs(self) -> bool:
        """Free those that are no longer drawn. True if none is left.

        A glyph and its texture hold each other, so Panda3D would keep both after their font has gone.
        """
        self._lines.clear()
        self._setters.clear()
        for font in self._fonts:
            font.garbage_collect()
        return all(page.is_empty() for font in self._fonts for page in font.pages)

    def _setter(self, face: Face, size: float) -> tuple[TextNode, float]:
        pixels = max(4, round(size * self._scale))
        if (face, pixels) not in self._setters:
            font = DynamicTextFont(panda_path(self._folder / FILES[face]))
            font.set_scale_factor(1)
            font.set_pixels_per_unit(pixels)
            font.set_texture_margin(MARGIN_PIXELS)
            font.set_native_antialias(True)
            font.minfilter = font.magfilter = SamplerState.FT_linear
            page = max(256, 1 << (pixels * 4).bit_length())
            font.set_page_size(page, page)
            self._fonts.append(font)
            setter = self._setters[face, pixels] = TextNode("type")
            setter.set_font(font)
        return self._setters[face, pixels], pixels / self._scale


def _plain(text: str) -> str:
    """Accents are joined to their letters: Panda3D would draw a separate one out of place."""
    return normalize("NFC", text).translate(_MARKUP)

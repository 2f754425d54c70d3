"""The game's colours, as sRGB. Blue against orange stays distinct under every common colour blindness."""

Colour = tuple[float, float, float, float]


def rgb(code: int, alpha: float = 1.0) -> Colour:
    return (code >> 16) / 255, (code >> 8 & 255) / 255, (code & 255) / 255, alpha


def faded(colour: Colour, alpha: float) -> Colour:
    return colour[0], colour[1], colour[2], colour[3] * alpha


def linear(colour: Colour) -> Colour:
    """`colour` in linear light, for the 3D scene."""
    return colour[0] ** 2.2, colour[1] ** 2.2, colour[2] ** 2.2, colour[3]


PLAYERS = (rgb(0x35C4FF), rgb(0xFF8A2B))
WHITE = rgb(0xF2F6FF)
MUTED = rgb(0x9AA8C4)
DIM = rgb(0x3A4662)
PLATE = rgb(0x161E33)
INK = rgb(0x070A14)
ENERGY = rgb(0xFFE27A)
ALERT = rgb(0xFF5470)
GOOD = rgb(0x6BF2B8)

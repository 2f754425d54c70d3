"""What can be added to a ship's flying pose."""

from msgspec import Struct


class Pose(Struct):
    """Offsets that last one frame. Lengths are units, and angles degrees. All zero is a ship at rest."""

    ahead: float = 0.0
    up: float = 0.0
    yaw: float = 0.0
    """Positive turns the nose towards the camera."""
    pitch: float = 0.0
    roll: float = 0.0
    zoom: float = 0.0
    """The share by which it is drawn larger."""
    tremble: float = 0.0
    thrust: float = 0.0
    """Of the engines: -0.42 puts them out, and 0.58 is full power."""
    jets: float = 0.0
    """Of the belly's jets, from 0 to 1."""
    glow: float = 0.0
    """The player's colour on its edges."""
    heat: float = 0.0
    """Firelight on its edges."""
    shade: float = 0.0
    """From 0 to 1, when it is black."""
    cloak: float = 0.0
    """The share of its length, from the tail, that is not drawn."""
    ghost: float = 0.0
    """The brightness of its outline, which a cloak does not hide."""

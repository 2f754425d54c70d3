"""The label of each key position in the player's keyboard layout."""

import unicodedata

from panda3d.core import GraphicsWindow

from game.controls.labels import NAMED_KEYS

CACHE_SECONDS = 1.0
"""The layout is read again this often, because Panda3D sends no event when it changes."""


class Layout:
    """Labels keys by the window's current layout, or as on a US keyboard where that says nothing."""

    def __init__(self, window: GraphicsWindow | None) -> None:
        self._window = window
        self._labels: dict[str, str] | None = None
        self._since = 0.0

    def label(self, key: str) -> str:
        if key in NAMED_KEYS:
            return NAMED_KEYS[key]
        if self._labels is None:
            self._labels = _read(self._window) if self._window else {}
        return self._labels.get(key) or key.upper()

    def expire(self, now: float) -> None:
        if now - self._since >= CACHE_SECONDS:
            self._labels, self._since = None, now


def _read(window: GraphicsWindow) -> dict[str, str]:
    keys = window.get_keyboard_map()
    labels = {}
    for index in range(keys.get_num_buttons() if keys else 0):
        # A dead key has no label of one character, only the nearest ASCII sign: an apostrophe for an acute.
        nearest = keys.get_mapped_button(index).name.replace("'", "´")
        if sign := _keycap(keys.get_mapped_button_label(index)) or _keycap(nearest):
            labels[keys.get_raw_button(index).name] = sign
    if labels.get("q") == "A":
        labels.setdefault("[", "^")  # Panda3D leaves out AZERTY's dead circumflex altogether.
    return labels


def _keycap(sign: str) -> str:
    """One character as a key shows it, or nothing if the game's font cannot."""
    if len(sign) != 1 or sign.isspace() or not sign.isprintable():
        return ""
    if not unicodedata.name(sign, "").startswith(("LATIN", "CYRILLIC")):
        return sign if ord(sign) <= 0xFF else ""
    return sign.upper() if len(sign.upper()) == 1 else sign

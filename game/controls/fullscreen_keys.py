"""Recognises the keys that toggle fullscreen: F11, and Alt+Enter."""

from collections.abc import Sequence

from game.controls.device import Device

ALT_KEYS = ("lalt", "ralt")
FULLSCREEN_KEY = "f11"


class FullscreenKeys:
    """A key that is bound to an action keeps only that action, so playing never toggles fullscreen.

    Alt counts only until another key than Enter is pressed, in case its release never arrives.
    """

    def __init__(self, halves: Sequence[Device]) -> None:
        self._halves = halves
        self._alts: set[str] = set()

    def press(self, key: str) -> bool:
        """Whether this press toggles fullscreen."""
        if key == "enter":
            return bool(self._alts)
        free = not any(half.action_of(key) for half in self._halves)
        self._alts = self._alts | {key} if free and key in ALT_KEYS else set()
        return free and key == FULLSCREEN_KEY

    def release(self, key: str) -> None:
        self._alts.discard(key)

    def release_all(self) -> None:
        self._alts.clear()

"""SDL's mappings, which make a joystick a pad, and the player's own among them."""

import re

from game.controls.sdl import Sdl, text_of

GUID = re.compile(r"[0-9a-fA-F]{32}")
MAPPING = re.compile(GUID.pattern + r",[^,\0]*(,[^,:\0]+:[^,\0]+)+,?")
"""A joystick's GUID, its name, and `control:source` pairs. SDL itself accepts almost any text."""


def sources(mapping: str) -> dict[str, str]:
    """From each control of the pad to its source on the joystick, such as `b3` or `-a1`."""
    fields = (field.partition(":") for field in mapping.replace(" ", "").split(",")[2:])
    return {control: source for control, _, source in fields if source}


def is_for(mapping: str, guid: str) -> bool:
    """As in SDL, the firmware's version may differ, and the checksum of the name may be left as zeros."""
    own = mapping[:32].lower()
    if own[4:8] == "0000":
        own = own[:4] + guid[4:8] + own[8:]
    if guid[12:16] == guid[20:24] == "0000":  # It holds a vendor, a product and a version, and not a name.
        own = own[:24] + guid[24:28] + own[28:]
    return own == guid


class Mappings:
    """SDL cannot remove a mapping, so an own one is given to it only after noting what that replaces."""

    def __init__(self, sdl: Sdl) -> None:
        self.own: list[str] = []
        """The player's set-ups. The last that suits a joystick wins over every other mapping."""
        self._sdl = sdl
        self._replaced: dict[str, str] = {}
        self._given: dict[str, str] = {}

    def add_standard(self, mapping: str) -> None:
        """Add to SDL's database. Do so before there is any own mapping."""
        self._sdl.SDL_GameControllerAddMapping(mapping.encode("utf-8", "replace"))

    def own_for(self, guid: str) -> str:
        return next((guid + mapping[32:] for mapping in reversed(self.own) if is_for(mapping, guid)), "")

    def standard_for(self, index: int, guid: str) -> str:
        """The mapping without the player's set-up. Empty if there is none."""
        if guid in self._replaced:
            return self._replaced[guid]
        return text_of(self._sdl.SDL_GameControllerMappingForDeviceIndex(index))

    def apply(self, index: int, guid: str) -> str:
        """Have SDL use the right mapping for a joystick, and return it. Empty if the joystick is no pad."""
        standard, own = self.standard_for(index, guid), self.own_for(guid)
        if own:
            self._replaced[guid] = standard
        mapping = own or standard
        if mapping and guid in self._replaced and mapping != self._given.get(guid):
            self._given[guid] = mapping
            self._sdl.SDL_GameControllerAddMapping(mapping.encode("utf-8", "replace"))
        return mapping

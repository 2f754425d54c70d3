"""Opens and closes pads and joysticks as they are plugged in and out, and reads SDL's events."""

import ctypes
import re
from collections.abc import Iterator
from itertools import count

from game.controls.bindings import Bindings
from game.controls.joystick import Joystick
from game.controls.pad import Change, Pad
from game.controls.sdl import Handle, Sdl, stop_sdl, text_of
from game.controls.signals import Plugged, Signal, UnknownJoystick, Unplugged

MAPPING = re.compile(r"([0-9a-fA-F]{32}),[^,\0]*(,[^,:\0]+:[^,\0]+)+,?")
"""An SDL joystick mapping: its GUID, its name, and `control:source` pairs."""


class Hotplug:
    """Everything that is plugged in, by SDL's instance id, which is new after each replug."""

    def __init__(self, sdl: Sdl, bindings: Bindings) -> None:
        self.pads: dict[int, Pad] = {}
        self.unknown: dict[int, Joystick] = {}
        self._focused = True
        self._sdl = sdl
        self._bindings = bindings
        self._unplugged: list[Pad] = []
        """The most recently unplugged first."""
        self._custom_mapped: set[str] = set()
        self._event = sdl.SDL_Event()

    def events(self, dead_zone: float) -> Iterator[Signal | tuple[Pad, Change]]:
        """The events since the last call, in order. Polling the state instead would miss short taps."""
        sdl, event = self._sdl, self._event
        while sdl.SDL_PollEvent(ctypes.byref(event)):
            kind = event.type
            if kind in (sdl.SDL_JOYDEVICEADDED, sdl.SDL_JOYDEVICEREMOVED):
                yield from self.scan(dead_zone)
            elif kind == sdl.SDL_CONTROLLERAXISMOTION and (pad := self.pads.get(event.caxis.which)):
                for change in pad.tilt(event.caxis.axis, event.caxis.value, dead_zone):
                    yield pad, change
            elif kind in (sdl.SDL_CONTROLLERBUTTONDOWN, sdl.SDL_CONTROLLERBUTTONUP) and (
                pad := self.pads.get(event.cbutton.which)
            ):
                for change in pad.press(event.cbutton.button, bool(event.cbutton.state)):
                    yield pad, change

    def scan(self, dead_zone: float) -> list[Signal]:
        sdl = self._sdl
        present = {
            sdl.SDL_JoystickGetDeviceInstanceID(index): index for index in range(sdl.SDL_NumJoysticks())
        }
        gone = [self.pads.pop(instance) for instance in list(self.pads) if instance not in present]
        for pad in gone:
            pad.disconnect()
        self._unplugged[:0] = gone
        for instance in list(self.unknown):
            if instance not in present or sdl.SDL_IsGameController(present[instance]):
                self.unknown.pop(instance).disconnect()
        signals: list[Signal] = [Unplugged(pad) for pad in gone]
        for instance, index in present.items():
            if instance not in self.pads and instance not in self.unknown:
                signals += self._open(instance, index, dead_zone)
        return signals

    def set_focus(self, focused: bool) -> None:
        self._focused = focused
        for pad in self.pads.values():
            pad.set_focus(focused)

    def add_mapping(self, text: str) -> bool:
        """False if `text` is not a mapping. It is checked here because SDL accepts almost any text."""
        match = MAPPING.fullmatch(text.strip())
        if not match or self._sdl.SDL_GameControllerAddMapping(match[0].encode("utf-8", "replace")) < 0:
            return False
        self._custom_mapped.add(match[1].lower())
        return True

    def close(self) -> None:
        for pad in self.pads.values():
            pad.disconnect()
        for joystick in self.unknown.values():
            joystick.disconnect()
        stop_sdl(self._sdl)

    def _open(self, instance: int, index: int, dead_zone: float) -> list[Signal]:
        sdl, guid = self._sdl, bytes(self._sdl.SDL_JoystickGetDeviceGUID(index).data).hex()
        if sdl.SDL_IsGameController(index):
            if handle := sdl.SDL_GameControllerOpen(index):
                pad = self.pads[instance] = self._pad_for(guid, handle)
                pad.set_focus(self._focused)
                pad.connect(handle, dead_zone, guid in self._custom_mapped)
                return [Plugged(pad)]
        elif handle := sdl.SDL_JoystickOpen(index):
            joystick = self.unknown[instance] = Joystick(sdl, handle, guid)
            return [UnknownJoystick(joystick)]
        return []

    def _pad_for(self, guid: str, handle: Handle) -> Pad:
        """The pad that was replugged, or a new one. Pads of one model differ only by serial number."""
        serial = text_of(self._sdl.SDL_GameControllerGetSerial(handle))
        if same_model := [pad for pad in self._unplugged if pad.id.startswith(guid)]:
            pad = next((each for each in same_model if each.serial == serial), same_model[0])
            self._unplugged.remove(pad)
            return pad
        taken = {pad.id for pad in self.pads.values()}
        pad_id = next(name for ordinal in count(1) if (name := f"{guid}-{ordinal}") not in taken)
        return Pad(pad_id, self._bindings.of(pad_id), self._sdl)

"""Pads and joysticks as they come and go, and SDL's events from them."""

import ctypes
import re
from collections.abc import Iterator
from itertools import count

from game.controls.bindings import Bindings
from game.controls.joystick import Joystick
from game.controls.pad import Change, Pad
from game.controls.sdl import Handle, Sdl, guid_of, stop_sdl, text_of
from game.controls.signals import Plugged, Signal, UnknownJoystick, Unplugged

_MAPPING = re.compile(r"([0-9a-f]{32}),[^,\0]+(,[+-]?\w+:[\w .+~-]+)+,?", re.ASCII)


class Ports:
    """Everything that is plugged in, by SDL's instance id, which is new after each replug."""

    def __init__(self, sdl: Sdl, bindings: Bindings) -> None:
        self.pads: dict[int, Pad] = {}
        self.unknown: dict[int, Joystick] = {}
        self._sdl = sdl
        self._bindings = bindings
        self._away: list[Pad] = []
        """Unplugged pads, the latest to leave first."""
        self._home_made: set[str] = set()
        self._event = sdl.SDL_Event()

    def events(self, dead_zone: float) -> Iterator[Signal | tuple[Pad, Change]]:
        """All that has happened since the last call, in order. Unlike polled state, it misses no tap."""
        sdl, event = self._sdl, self._event
        while sdl.SDL_PollEvent(ctypes.byref(event)):
            kind = event.type
            if kind in (sdl.SDL_JOYDEVICEADDED, sdl.SDL_JOYDEVICEREMOVED):
                yield from self.scan(dead_zone)
            elif kind == sdl.SDL_CONTROLLERAXISMOTION and (pad := self.pads.get(event.caxis.which)):
                yield from (
                    (pad, change) for change in pad.tilt(event.caxis.axis, event.caxis.value, dead_zone)
                )
            elif kind in (sdl.SDL_CONTROLLERBUTTONDOWN, sdl.SDL_CONTROLLERBUTTONUP) and (
                pad := self.pads.get(event.cbutton.which)
            ):
                yield from (
                    (pad, change) for change in pad.press(event.cbutton.button, bool(event.cbutton.state))
                )

    def scan(self, dead_zone: float) -> list[Signal]:
        """Close what has gone and open what has come."""
        sdl = self._sdl
        present = {
            sdl.SDL_JoystickGetDeviceInstanceID(index): index for index in range(sdl.SDL_NumJoysticks())
        }
        gone = [self.pads.pop(instance) for instance in list(self.pads) if instance not in present]
        for pad in gone:
            pad.disconnect()
        self._away[:0] = gone
        for instance in list(self.unknown):
            if instance not in present or sdl.SDL_IsGameController(present[instance]):
                self.unknown.pop(instance).disconnect()
        signals: list[Signal] = [Unplugged(pad) for pad in gone]
        for instance, index in present.items():
            if instance not in self.pads and instance not in self.unknown:
                signals += self._open(instance, index, dead_zone)
        return signals

    def add_mapping(self, text: str) -> bool:
        """Teach SDL a joystick, and say whether the text was a mapping. SDL itself takes nearly anything."""
        match = _MAPPING.fullmatch(text.strip())
        if not match or self._sdl.SDL_GameControllerAddMapping(match[0].encode("utf-8", "replace")) < 0:
            return False
        self._home_made.add(match[1])
        return True

    def close(self) -> None:
        """Close every device, and SDL."""
        for pad in self.pads.values():
            pad.disconnect()
        for joystick in self.unknown.values():
            joystick.disconnect()
        stop_sdl(self._sdl)

    def _open(self, instance: int, index: int, dead_zone: float) -> list[Signal]:
        sdl, guid = self._sdl, guid_of(self._sdl, index)
        if sdl.SDL_IsGameController(index):
            if handle := sdl.SDL_GameControllerOpen(index):
                pad = self.pads[instance] = self._pad_for(guid, handle)
                pad.connect(handle, dead_zone, guid in self._home_made)
                return [Plugged(pad)]
        elif handle := sdl.SDL_JoystickOpen(index):
            joystick = self.unknown[instance] = Joystick(sdl, handle, guid)
            return [UnknownJoystick(joystick)]
        return []

    def _pad_for(self, guid: str, handle: Handle) -> Pad:
        """The pad that has come back, or a new one. Twins differ only by serial number, if they have one."""
        serial = text_of(self._sdl.SDL_GameControllerGetSerial(handle))
        if twins := [pad for pad in self._away if pad.id.startswith(guid)]:
            pad = next((twin for twin in twins if twin.serial == serial), twins[0])
            self._away.remove(pad)
            return pad
        taken = {pad.id for pad in self.pads.values()}
        pad_id = next(name for ordinal in count(1) if (name := f"{guid}-{ordinal}") not in taken)
        return Pad(pad_id, self._bindings.of(pad_id), self._sdl)

"""Who flies each ship, and with which device."""

from msgspec import Struct

from game.controls import Device


class Seat(Struct):
    """One side of a match: a CPU level, or else a person, with the `device` on which they joined if any."""

    cpu: str | None = None
    device: Device | None = None

    @property
    def connected(self) -> bool:
        return self.device is not None and self.device.connected


Seats = tuple[Seat, Seat]


def pilots_of(seats: Seats) -> tuple[str, str]:
    return seats[0].cpu or "human", seats[1].cpu or "human"

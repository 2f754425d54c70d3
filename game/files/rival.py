"""What Rival remembers of the player."""

from msgspec import Struct


class RivalRecord(Struct):
    pass

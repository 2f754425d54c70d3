"""What training remembers between launches."""

from msgspec import Struct


class TrainingSettings(Struct):
    pass

"""Why a model cannot be drawn."""

from game.language import tr
from game.quoting import shortened


class ModelError(Exception):
    """Its text gives the cause and the fix, in the player's language, and follows the file's name."""


def damaged(how: str) -> ModelError:
    return ModelError(tr("it is damaged: {how}. Download or export it again", how=how))


def bad_data() -> ModelError:
    return damaged(tr("its parts do not fit together"))


def shown(name: str) -> str:
    """A name from the file, short and printable enough for a message."""
    return repr(shortened(name))

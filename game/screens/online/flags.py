"""What the `host` and `join` commands ask of the online screens, and what they learn from them."""

from msgspec import Struct

from game.duel.rules import Rules
from game.net.errors import NetError


class Flags(Struct):
    ship: str | None = None
    cpu: str | None = None
    """The level of the CPU that flies this side, if one does."""
    rules: Rules | None = None
    """What the host starts with, in place of its last ruleset and match options."""
    failure: NetError | None = None
    """Set by the screens: why the last connection failed or ended."""

"""The deflector's die: SplitMix64, whose state is one number in the duel's state."""

FACES = 6

_MASK = (1 << 64) - 1
_STRIDE = 0x9E3779B97F4A7C15


def _scramble(value: int) -> int:
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9 & _MASK
    value = (value ^ value >> 27) * 0x94D049BB133111EB & _MASK
    return value ^ value >> 31


def seeded(seed: int, player: int) -> int:
    """Each player has a die, so the order in which hits are resolved cannot change the rolls."""
    return _scramble((seed * 2 + player + 1) * _STRIDE & _MASK)


def roll(die: int) -> tuple[int, int]:
    """A face from 0 to 5, and the die to roll next."""
    die = die + _STRIDE & _MASK
    return _scramble(die) % FACES, die

"""The short code that a host gives to a friend."""

import secrets
import unicodedata

ALPHABET = "0123456789ACDEFHJKMNPQRTVWXY"
"""One of each group of characters that are mistaken for each other."""
LENGTH = 12
"""Characters, which makes 57 bits."""
GROUP = 4

_LOOK_ALIKES = str.maketrans("OØIL|!ZSGBU", "0011112568V")
_SEPARATORS = ("Zs", "Zl", "Zp", "Pd", "Pc", "Cc", "Cf", "Mn")
"""Unicode's categories for spaces, dashes, underscores, invisible characters and accents."""
_MINUS_SIGN = "\u2212"


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def parse_code(text: str) -> str | None:
    """The code that `text` stands for, or None if it cannot be one."""
    code = _fold(text)
    return code if len(code) == LENGTH and set(code) <= set(ALPHABET) else None


def normalise(text: str) -> str:
    """What counts in a partly typed code. It may be longer than `LENGTH`."""
    return "".join(character for character in _fold(text) if character in ALPHABET)


def format_code(code: str) -> str:
    """A code, or the start of one, as it is shown: `K7QM-2XWD-9FTA`."""
    return "-".join(code[start : start + GROUP] for start in range(0, len(code), GROUP))


def _fold(text: str) -> str:
    plain = unicodedata.normalize("NFKD", text).upper().replace(_MINUS_SIGN, "-").translate(_LOOK_ALIKES)
    return "".join(character for character in plain if unicodedata.category(character) not in _SEPARATORS)

"""Makes text from a file or from the other player short and printable enough for a message."""


def shortened(text: str) -> str:
    return text if len(text) <= 60 else text[:57] + "..."


def escaped_error(error: object) -> str:
    """A decoder's error can quote whatever it read, so it is cut and escaped."""
    return ascii(str(error)[:160])[1:-1]

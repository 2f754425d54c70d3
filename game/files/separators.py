"""Spots numbers that are written as in Italian: `1.000` for a thousand, and `7,5` for seven and a half."""

import re
from collections.abc import Iterator

from game.language import tr

_THOUSANDS = r"[+-]?[1-9]\d{0,2}(?:([.,'’ \u202f])\d{3})(?:\1\d{3})*"
_DECIMAL_COMMA = r"[+-]?\d+,\d+"


class Dotted(float):
    """A number that was written like `1.000`, whose dot may have been meant to mark thousands."""

    def __repr__(self) -> str:
        return f"{self:.3f}"


def parse_float(text: str) -> float:
    """For `tomllib`."""
    return Dotted(text) if re.fullmatch(_THOUSANDS, text) else float(text)


def advice(number: str) -> str:
    """How to respell a number that has a thousands mark or a decimal comma. Empty for any other text."""
    if found := re.fullmatch(_THOUSANDS, number):
        whole = number.replace(found[1], "")
        if found[1] == ".":
            return tr("Leave out the thousands dot: {number}", number=whole)
        return tr("Leave out the thousands separator: {number}", number=whole)
    return advice_for_decimals(number.replace(",", ".")) if re.fullmatch(_DECIMAL_COMMA, number) else ""


def advice_for_decimals(likely: str) -> str:
    return tr("Write a dot for the decimal comma: {number}", number=likely)


def advice_for_line(line: str) -> str:
    """`advice` for a line that is not valid TOML."""
    line = line.partition("#")[0][:1000]
    if found := re.search(r"(?i)(?:angles|start|size)\s*=\s*\[?([^][]*)", line):  # These take lists.
        if "," in found[1] and ";" in found[1]:
            return advice_for_decimals(f"[{found[1].strip().replace(',', '.').replace(';', ',')}]")
        return ""
    for number in re.findall(r"=\s*([+-]?\d+(?:[.,'’ \u202f]\d+)+)", line):
        if re.fullmatch(_THOUSANDS, number):
            return advice(number)
        if fix := advice(number):
            if re.match(r"(?i)gold|silver|bronze", line):  # A trial's times have decimals.
                return fix
            return f"{fix}. " + tr("Only angles can have decimals")
    return ""


def dotted_numbers(value: object, key: str = "") -> Iterator[tuple[str, Dotted]]:
    """Each `Dotted` in a parsed file, with its key."""
    if isinstance(value, Dotted):
        yield key, value
    elif isinstance(value, dict):
        for name, item in value.items():
            yield from dotted_numbers(item, f"{key}.{name}" if key else name)
    elif isinstance(value, list):
        for number, item in enumerate(value):
            yield from dotted_numbers(item, f"{key}[{number}]")


def decimals_in_list(items: str) -> list[str]:
    """`["-7.5", "7.5"]` for `-7,5, 7,5`, where a space follows only some commas. Otherwise empty."""
    parts = re.split(r",\s+|,(?=[+-])", items.strip().rstrip(","))
    numbers = all(re.fullmatch(rf"{_DECIMAL_COMMA}|[+-]?\d+", part) for part in parts)
    likely = numbers and re.search(r",\s", items) and any("," in part for part in parts)
    return [part.replace(",", ".") for part in parts] if likely else []

"""Reads the TOML files that people edit, in any common encoding, and within limits."""

import math
import re
import tomllib
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.files import separators
from game.files.errors import BadFileError

MAX_BYTES = 1024 * 1024
MAX_NESTING = 16

_ENCODINGS = ["utf_8", "cp1252", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_PREFERENCE = {"utf_8": 0, "cp1252": 1}
"""The library's own ranking and threshold go by language: they misread short files and names with emoji."""
_STRINGS_AND_COMMENTS = re.compile(
    r'"""(?:[^"\\]|\\[\s\S]|"(?!""))*+"{0,5}'
    r"|'''(?:[^']|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]|\\.)*+"?'
    r"|'[^'\n]*+'?"
    r"|#[^\n]*"
)


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        if not path.is_file():
            problem = "this is not a file" if path.exists() else "there is no such file"
            raise BadFileError(path, "", f"{problem}. Check the path")
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise BadFileError(path, "", f"it cannot be read ({getattr(error, 'strerror', error)})") from error
    if len(data) > limit:
        raise BadFileError(path, "", f"it is larger than the limit of {limit // 1024} KiB")
    return data


def read_toml(path: Path) -> dict[str, Any]:
    return parse_toml(path, read_text(path))


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    return decode(path, read_bytes(path, limit))


def decode(path: Path, data: bytes) -> str:
    text = _in_likeliest_encoding(path, data)
    # A Ctrl-Z may end a file from an old Windows editor, and pasted text brings no-break spaces.
    return re.sub(r"\r\n?", "\n", text.lstrip("\ufeff").rstrip("\x1a")).replace("\xa0", " ")


def parse_toml(path: Path, text: str) -> dict[str, Any]:
    _check_nesting(path, text)
    try:
        return tomllib.loads(text, parse_float=separators.parse_float)
    except tomllib.TOMLDecodeError as error:
        raise BadFileError(path, "", _syntax_problem(text, error)) from error
    except (ValueError, RecursionError) as error:
        raise BadFileError(path, "", "a value is too long or too deeply nested to read") from error


def without_strings(text: str) -> str:
    """TOML without its strings and its comments."""
    return _STRINGS_AND_COMMENTS.sub("", text)


def _in_likeliest_encoding(path: Path, data: bytes) -> str:
    with suppress(UnicodeDecodeError):
        if b"\0" not in data:  # UTF-16 and UTF-32 can be valid UTF-8 too.
            return data.decode()
    from charset_normalizer import from_bytes  # It is slow to import, and most launches never need it.

    readings = from_bytes(data, threshold=math.inf, cp_isolation=_ENCODINGS, preemptive_behaviour=False)
    if not readings:
        raise BadFileError(path, "", "it is not text. Save it as UTF-8")
    best = min(readings, key=lambda reading: ("\0" in str(reading), _PREFERENCE.get(reading.encoding, 2)))
    return str(best)


def _check_nesting(path: Path, text: str) -> None:
    """Checked before parsing, because the parser recurses on brackets and is quadratic on dotted keys."""
    depth = dots = 0
    for mark in re.findall(r"[\[\]{}.,=\n]", without_strings(text)):
        depth += (mark in "[{") - (mark in "]}")
        dots = dots + 1 if mark == "." else 0
        if max(depth, dots) > MAX_NESTING:
            raise BadFileError(path, "", f"it is nested deeper than the limit of {MAX_NESTING} levels")


def _syntax_problem(text: str, error: tomllib.TOMLDecodeError) -> str:
    place = re.search(r"at line (\d+)", str(error))
    lines = text.rstrip("\n").split("\n")
    line = lines[min(int(place[1]), len(lines)) - 1 if place else -1].strip()
    if line.startswith("{\\rtf"):
        fix = "Save it as plain text, not as rich text"
    elif respelling := separators.advice_for_line(line):
        fix = respelling
    elif re.search("[“”‘’]", line):
        fix = 'Use straight quotes (")'
    elif line.startswith("```"):
        fix = "Remove the ``` lines that came with the pasted text"
    elif line and not re.search("[ -~]", line):
        fix = "Save it as UTF-8"
    elif "\\" in line:
        fix = "Write a path with / or inside 'single quotes'"
    elif "overwrite" in str(error) or "twice" in str(error):
        fix = "Give each key and table once"
    else:
        fix = 'Write key = value, with text in "quotes" and true or false in lower case'
    return f"it is not valid TOML: {str(error)[:120]} in {line[:60]!r}. {fix}"

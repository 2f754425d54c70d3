"""The bytes of a `.navreplay` file, which may come from anyone. `docs/formats.md` has the layout."""

import re
import struct
import zlib
from pathlib import Path

import msgspec

from game.duel.buttons import ALL
from game.files import schema
from game.files.errors import BadFileError
from game.files.replays.fingerprint import from_differences, to_differences
from game.files.replays.replay import CHECKSUM_STEPS, Header, Outline, Replay, step_limit
from game.files.replays.search_limit import SearchBudget
from game.files.rule_checks import check_boss, check_rules, has_control_character
from game.files.storage import write_atomically
from game.files.text import read_bytes
from game.quoting import escaped_error

SUFFIX = ".navreplay"
MAGIC = b"NAVREPLAY\n"
VERSION = 1
MAX_BYTES = 4 * 1024 * 1024
MAX_UNPACKED_BYTES = 4 * 1024 * 1024
MAX_HEADER_BYTES = 32 * 1024

_NUMBER = struct.Struct("<I")
_SECTIONS = 7
_RUN = re.compile(rb"(.)\1{0,254}", re.DOTALL)


def read_replay(path: Path) -> Replay:
    """The replay in a file. Whatever is wrong with it, the error is a `BadFileError`."""
    return decode(path, read_bytes(path, MAX_BYTES))


def read_outline(path: Path) -> Outline:
    """As `read_replay`, but the steps are only counted."""
    text, *_, differences, _ = _split(path, _unpack(path, read_bytes(path, MAX_BYTES)))
    return Outline(_read_header(path, text), len(differences))


def write_replay(path: Path, replay: Replay) -> None:
    try:
        write_atomically(path, encode(replay))
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", error)
        raise BadFileError(path, "", f"it cannot be written ({reason}). Choose another place") from error


def encode(replay: Replay) -> bytes:
    header = Header(**{name: getattr(replay, name) for name in Header.__struct_fields__})
    sections = [
        msgspec.json.encode(header),
        *_to_runs(replay.buttons[0]),
        *_to_runs(replay.buttons[1]),
        to_differences(replay.fingerprints),
        b"".join(map(_NUMBER.pack, replay.checksums)),
    ]
    compressor = zlib.compressobj(9)
    data = MAGIC + _NUMBER.pack(VERSION)
    for section in sections:
        # Each section gets its own deflate block, and so its own Huffman codes.
        data += compressor.compress(_NUMBER.pack(len(section)) + section) + compressor.flush(zlib.Z_BLOCK)
    data += compressor.flush()
    return data + _NUMBER.pack(zlib.crc32(data))


def decode(file: Path, data: bytes) -> Replay:
    """`file` is only for error messages."""
    text, *runs, differences, checksums = _split(file, _unpack(file, data))
    header = _read_header(file, text)
    steps, limit = len(differences), step_limit(header.setup.rules)
    if steps > limit:
        raise BadFileError(file, "", f"it has {steps} ticks, and the limit under its rules is {limit}")
    if len(checksums) != steps // CHECKSUM_STEPS * _NUMBER.size:
        raise _damaged(file, "its checksums do not fit its length")
    buttons = _from_runs(file, runs[0], runs[1], steps), _from_runs(file, runs[2], runs[3], steps)
    if not all(SearchBudget(header.setup.rules).spend(each) for each in buttons):
        raise BadFileError(file, "", "its presses come faster than the limit under its rules for motions")
    return Replay(
        **msgspec.structs.asdict(header),
        buttons=buttons,
        fingerprints=from_differences(differences),
        checksums=tuple(checksum for (checksum,) in _NUMBER.iter_unpack(checksums)),
    )


def _damaged(file: Path, how: str) -> BadFileError:
    return BadFileError(file, "", f"the replay is damaged: {how}. Get another copy")


def _unpack(file: Path, data: bytes) -> bytes:
    if not data.startswith(MAGIC[: len(data)]):
        raise BadFileError(file, "", f"it is not a Navicelle replay. Choose a {SUFFIX} file")
    start, end = len(MAGIC) + _NUMBER.size, len(data) - _NUMBER.size
    if end < start:
        raise _damaged(file, "it is cut short")
    # The version comes before the checksum, which a later format is free to change.
    schema.take_version(file, {"version": _NUMBER.unpack_from(data, len(MAGIC))[0]}, VERSION)
    if (zlib.crc32(data[:end]),) != _NUMBER.unpack_from(data, end):
        raise _damaged(file, "it was cut short or altered, for its checksum is wrong")
    decompressor = zlib.decompressobj()
    try:
        body = decompressor.decompress(data[start:end], MAX_UNPACKED_BYTES + 1)
    except zlib.error as error:
        raise _damaged(file, "it does not unpack") from error
    if len(body) > MAX_UNPACKED_BYTES:
        raise BadFileError(file, "", f"it unpacks to more than the limit of {MAX_UNPACKED_BYTES // 1024} KiB")
    if not decompressor.eof or decompressor.unused_data:
        raise _damaged(file, "it does not end where it should")
    return body


def _split(file: Path, body: bytes) -> list[bytes]:
    sections: list[bytes] = []
    end = 0
    while len(sections) < _SECTIONS and end + _NUMBER.size <= len(body):
        start = end + _NUMBER.size
        end = start + _NUMBER.unpack_from(body, end)[0]
        sections.append(body[start:end])
    if len(sections) < _SECTIONS or end != len(body):
        raise _damaged(file, "its parts do not add up")
    return sections


def _read_header(file: Path, text: bytes) -> Header:
    if len(text) > MAX_HEADER_BYTES:
        raise BadFileError(file, "", f"its set-up is larger than the limit of {MAX_HEADER_BYTES // 1024} KiB")
    try:
        # Typed and with no unknown keys, so the decoder never follows nesting deeper than the structs'.
        header = msgspec.json.decode(text, type=Header)
    except (ValueError, msgspec.MsgspecError) as error:
        raise _damaged(file, escaped_error(error)) from error
    rules = header.setup.rules
    if has_control_character(rules, header.stage, *header.pilots):
        raise _damaged(file, "a name holds a control character")
    if set(header.setup.ships) != set(rules.ships):
        raise _damaged(file, "its ships are not those of its rules")
    check_rules(file, rules)
    check_boss(file, header.setup)
    return header


def _to_runs(buttons: bytes) -> tuple[bytes, bytes]:
    """What was held, and for how many steps each time."""
    runs = [run[0] for run in _RUN.finditer(buttons)]
    return bytes(run[0] for run in runs), bytes(map(len, runs))


def _from_runs(file: Path, held: bytes, lengths: bytes, steps: int) -> bytes:
    if len(held) != len(lengths) or sum(lengths) != steps or 0 in lengths or max(held, default=0) > ALL:
        raise _damaged(file, "its buttons are not valid")
    buttons = bytearray()
    for value, length in zip(held, lengths, strict=True):
        buttons += bytes((value,)) * length
    return bytes(buttons)

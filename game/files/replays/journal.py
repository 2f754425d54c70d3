"""A file that holds a match in progress, so that a crash loses at most half a second of it.

It is a sequence of frames, each a length, a CRC-32 and a payload. The first payload is a replay of the
match so far, and the rest are `Chunk`s. The writer locks the file, and the system unlocks it on any exit.
"""

import contextlib
import struct
import time
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, BinaryIO

import msgspec
from msgspec import Meta, Struct

from game.files.errors import BadFileError
from game.files.replays import library
from game.files.replays.codec import decode, encode
from game.files.replays.replay import Replay, Result
from game.files.storage import back_up, lock, remove

SUFFIX = ".journal"
MAX_BYTES = 16 * 1024 * 1024

_FRAME = struct.Struct("<II")
_DAY = 24 * 60 * 60


class Chunk(Struct, array_like=True, forbid_unknown_fields=True):
    buttons: tuple[bytes, bytes]
    fingerprints: bytes
    checksums: tuple[Annotated[int, Meta(ge=0, le=2**32 - 1)], ...]
    result: Result
    fought: bool


class Journal:
    """After a write fails, nothing more is written, and play goes on."""

    def __init__(self, name: str, opening: Replay) -> None:
        self._path = library.replay_folder() / f".{name}{SUFFIX}"
        self._file: BinaryIO | None = None
        self._writable = False
        with contextlib.suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._file = self._path.open("xb", buffering=0)
            lock(self._file)
            self._writable = True
        self._write(encode(opening))

    def append(self, chunk: Chunk) -> None:
        """It is not synced, because that could take longer than a frame."""
        self._write(msgspec.msgpack.encode(chunk))

    def close(self, *, discard: bool) -> None:
        self._writable = False
        with contextlib.suppress(OSError):
            if self._file:
                self._file.close()
                if discard:
                    remove(self._path)

    def _write(self, payload: bytes) -> None:
        if self._file and self._writable:
            frame = _FRAME.pack(len(payload), zlib.crc32(payload)) + payload
            try:
                self._writable = self._file.write(frame) == len(frame)
            except OSError:
                self._writable = False


def recover() -> int:
    """Turn the journals that no running game is writing into replays, and return how many."""
    recovered = 0
    with contextlib.suppress(OSError):
        for path in sorted(library.replay_folder().glob(f".*{SUFFIX}")):
            with contextlib.suppress(OSError):  # Locked, or a disk error: the next launch tries again.
                recovered += _recover(path)
    return recovered


def _recover(path: Path) -> bool:
    status = path.stat()
    if not path.is_file() or (not status.st_size and time.time() - status.st_mtime < _DAY):
        return False  # An empty one may have just been made, by a game that is about to lock it.
    with path.open("r+b") as file:
        lock(file)
        data = file.read(MAX_BYTES)
    try:
        replay = _read(path, data)
    except (BadFileError, ValueError, msgspec.MsgspecError):
        back_up(path)
        return False
    if replay and not library.store(path.stem[1:], replay):
        return False
    remove(path)
    return replay is not None


def _read(path: Path, data: bytes) -> Replay | None:
    payloads = list(_payloads(data))
    chunks = [msgspec.msgpack.decode(payload, type=Chunk) for payload in payloads[1:]]
    if not chunks or not chunks[-1].fought:
        return None
    opening = decode(path, payloads[0])
    parts: list[Replay | Chunk] = [opening, *chunks]
    replay = msgspec.structs.replace(
        opening,
        result=chunks[-1].result,
        buttons=tuple(b"".join(part.buttons[player] for part in parts) for player in (0, 1)),
        fingerprints=b"".join(part.fingerprints for part in parts),
        checksums=tuple(checksum for part in parts for checksum in part.checksums),
    )
    return decode(path, encode(replay))  # So that an invalid replay never reaches the library.


def _payloads(data: bytes) -> Iterator[bytes]:
    """Every payload before the first damaged frame. A power cut can leave a tail of zeros."""
    end = 0
    while end + _FRAME.size <= len(data):
        length, checksum = _FRAME.unpack_from(data, end)
        start = end + _FRAME.size
        end = start + length
        if not length or end > len(data) or zlib.crc32(data[start:end]) != checksum:
            return
        yield data[start:end]

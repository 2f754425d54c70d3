"""The little of Apple's `lipo` and `codesign` that a macOS build needs, for systems that have neither."""

import hashlib
import struct
from collections.abc import Iterator, Sequence

FAT = b"\xca\xfe\xba\xbe"
THIN = b"\xcf\xfa\xed\xfe"
INTEL = 0x01000007
APPLE_SILICON = 0x0100000C
_PAGE_BITS = 14
_FAT_ENTRY = struct.Struct(">5I")
_SYMBOLS_COMMAND = 0x2
_SEGMENT_COMMAND = 0x19
_SIGNATURE_COMMAND = 0x1D
_CODE_DIRECTORY = 0xFADE0C02
_HASHES = {1: hashlib.sha1, 2: hashlib.sha256}


def slices(binary: bytes) -> dict[int, int]:
    """Where each processor's code starts in the file."""
    if binary.startswith(THIN):
        return {struct.unpack_from("<I", binary, 4)[0]: 0}
    (count,) = struct.unpack_from(">I", binary, 4)
    entries = (_FAT_ENTRY.unpack_from(binary, 8 + index * _FAT_ENTRY.size) for index in range(count))
    return {processor: start for processor, _, start, _, _ in entries}


def join(thin_binaries: Sequence[bytes]) -> bytes:
    """One universal binary that holds each processor's."""
    fat = bytearray(FAT + struct.pack(">I", len(thin_binaries)) + bytes(len(thin_binaries) * _FAT_ENTRY.size))
    for index, thin in enumerate(thin_binaries):
        fat += bytes(-len(fat) % (1 << _PAGE_BITS))
        processor, variant = struct.unpack_from("<II", thin, 4)
        _FAT_ENTRY.pack_into(
            fat, 8 + index * _FAT_ENTRY.size, processor, variant, len(fat), len(thin), _PAGE_BITS
        )
        fat += thin
    return bytes(fat)


def enclose_payload(binary: bytes) -> bytes:
    """Make what follows a universal binary's code a part of it, without moving it in the file.

    `codesign` refuses or drops anything outside the code. The unsigned Intel code comes first, so its last
    table, of symbol names, is stretched over the payload, and the Apple Silicon code moves to the end.
    """
    entries = (_FAT_ENTRY.unpack_from(binary, 8 + index * _FAT_ENTRY.size) for index in range(2))
    (_, _, start, size, _), (_, _, other_start, other_size, _) = entries
    other_end = other_start + other_size
    intel = bytearray(binary[start : start + size].ljust(other_end - start, b"\0") + binary[other_end:])
    for command, place in _commands(intel, 0):
        if command == _SYMBOLS_COMMAND:
            names, names_size = struct.unpack_from("<2I", intel, place + 16)
            if start != 1 << _PAGE_BITS or names + names_size != size:
                raise ValueError("the first code is not on the second page, or does not end with its names")
            struct.pack_into("<I", intel, place + 20, len(intel) - names)
        elif command == _SEGMENT_COMMAND and intel.startswith(b"__LINKEDIT", place + 8):
            (offset,) = struct.unpack_from("<Q", intel, place + 40)
            length = len(intel) - offset
            struct.pack_into("<3Q", intel, place + 32, length + -length % (1 << _PAGE_BITS), offset, length)
    return join([bytes(intel), binary[other_start:other_end]])


def is_signed(binary: bytes) -> bool:
    """Whether its Apple Silicon code has a signature that matches it. macOS kills any that has not."""
    return any(_code_directories(binary, slices(binary)[APPLE_SILICON])) and sign_again(binary) == binary


def sign_again(binary: bytes) -> bytes:
    """Bring the ad hoc signature of its Apple Silicon code, a hash of each page, up to date."""
    signed, start = bytearray(binary), slices(binary)[APPLE_SILICON]
    for directory in _code_directories(binary, start):
        hashes, _, _, pages, length, size, kind, _, bits = struct.unpack_from(">5I4B", binary, directory + 16)
        for page in range(pages):
            code = binary[start + (page << bits) : start + min((page + 1) << bits, length)]
            place = directory + hashes + page * size
            signed[place : place + size] = _HASHES[kind](code).digest()[:size]
    return bytes(signed)


def _commands(binary: bytes | bytearray, start: int) -> Iterator[tuple[int, int]]:
    """The kind and the place of each load command of the code at `start`."""
    place = start + 32
    for _ in range(struct.unpack_from("<I", binary, start + 16)[0]):
        command, size = struct.unpack_from("<2I", binary, place)
        yield command, place
        place += size


def _code_directories(binary: bytes, start: int) -> Iterator[int]:
    for command, place in _commands(binary, start):
        if command != _SIGNATURE_COMMAND:
            continue
        signature = start + struct.unpack_from("<I", binary, place + 8)[0]
        for index in range(struct.unpack_from(">I", binary, signature + 8)[0]):
            blob = signature + struct.unpack_from(">I", binary, signature + 16 + 8 * index)[0]
            if struct.unpack_from(">I", binary, blob)[0] == _CODE_DIRECTORY:
                yield blob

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


def _code_directories(binary: bytes, start: int) -> Iterator[int]:
    place = start + 32
    for _ in range(struct.unpack_from("<I", binary, start + 16)[0]):
        command, size, offset = struct.unpack_from("<3I", binary, place)
        place += size
        if command != _SIGNATURE_COMMAND:
            continue
        signature = start + offset
        for index in range(struct.unpack_from(">I", binary, signature + 8)[0]):
            blob = signature + struct.unpack_from(">I", binary, signature + 16 + 8 * index)[0]
            if struct.unpack_from(">I", binary, blob)[0] == _CODE_DIRECTORY:
                yield blob

"""Finds the JPEG files that libjpeg would stop at. Panda3D lets it end the whole process when it does."""

import re
import struct
from collections.abc import Iterator

BASELINE, EXTENDED, PROGRESSIVE, HUFFMAN_TABLES = 0xC0, 0xC1, 0xC2, 0xC4
END, SCAN, QUANTISATION_TABLES, RESTART_INTERVAL, COMMENT = 0xD9, 0xDA, 0xDB, 0xDD, 0xFE
APPLICATION_DATA = range(0xE0, 0xF0)
DC, AC = 0x00, 0x10
_MARKER = re.compile(rb"\xff([^\x00\xd0-\xd7\xff])")


def is_safe_jpeg(data: bytes) -> bool:
    """Whether it is a whole, Huffman-coded, 8-bit picture in grey or three colours, with sound headers."""
    try:
        _check(data)
    except (ValueError, LookupError, struct.error):
        return False
    return True


def _check(data: bytes) -> None:
    components: dict[int, int] = {}
    quantisation: set[int] = set()
    huffman: set[int] = set()
    progressive = complete = False
    scans = 0
    for marker, body in _segments(data):
        if marker in (BASELINE, EXTENDED, PROGRESSIVE):
            _require(not components)
            components, progressive = _frame(body), marker == PROGRESSIVE
        elif marker == QUANTISATION_TABLES:
            quantisation.update(_quantisation_tables(body))
        elif marker == HUFFMAN_TABLES:
            huffman.update(_huffman_tables(body))
        elif marker == SCAN:
            scanned = list(body[1:-3:2])
            _require(not complete and 0 < body[0] == len(scanned) and len(body) == 2 * body[0] + 4)
            _require(scanned == [each for each in components if each in scanned])
            _require(all(components[each] in quantisation for each in scanned))
            _require(_tables_of_scan(body, progressive) <= huffman)
            complete, scans = not progressive and len(scanned) == len(components), scans + 1
        elif marker == RESTART_INTERVAL:
            _require(len(body) == 2)
        else:
            _require(marker in APPLICATION_DATA or marker == COMMENT)
    _require(scans > 0)


def _segments(data: bytes) -> Iterator[tuple[int, bytes]]:
    end = 2
    while found := _MARKER.search(data, end):
        if (marker := found[1][0]) == END:
            return
        (length,) = struct.unpack_from(">H", data, found.end())
        _require(length >= 2)
        end = found.end() + length
        yield marker, data[found.end() + 2 : end]
    raise ValueError


def _frame(body: bytes) -> dict[int, int]:
    """Each component's quantisation table."""
    bits, height, width, count = struct.unpack_from(">BHHB", body)
    _require(bits == 8 and 0 < width <= 65500 and 0 < height <= 65500)
    _require(count in (1, 3) and len(body) == 6 + 3 * count and len(set(body[6::3])) == count)
    sampling = [divmod(byte, 16) for byte in body[7::3]]
    _require(count == 1 or sum(across * down for across, down in sampling) <= 10)
    for factors in zip(*sampling, strict=True):
        _require(all(1 <= factor <= 4 and max(factors) % factor == 0 for factor in factors))
    return dict(zip(body[6::3], body[8::3], strict=True))


def _quantisation_tables(body: bytes) -> Iterator[int]:
    while body:
        wide, table = divmod(body[0], 16)
        length = 129 if wide else 65
        _require(table < 4 and len(body) >= length)
        yield table
        body = body[length:]


def _huffman_tables(body: bytes) -> Iterator[int]:
    while body:
        table, counts = body[0], body[1:17]
        end = 17 + sum(counts)
        _require(table & ~AC < 4 and sum(counts) <= 256 and len(body) >= end)
        # The codes must fit their lengths, and none may be all ones.
        _require(sum(count / 2**length for length, count in enumerate(counts, 1)) < 1)
        _require(table >= AC or max(body[17:end], default=0) <= 15)
        yield table
        body = body[end:]


def _tables_of_scan(body: bytes, progressive: bool) -> set[int]:
    dc, ac = {DC + (byte >> 4) for byte in body[2:-3:2]}, {AC + (byte & 15) for byte in body[2:-3:2]}
    if not progressive:
        return dc | ac
    first, last, (high_bit, low_bit) = body[-3], body[-2], divmod(body[-1], 16)
    _require(low_bit <= 13 and high_bit in (0, low_bit + 1))
    if first == 0:
        _require(last == 0)
        return set() if high_bit else dc
    _require(first <= last < 64 and body[0] == 1)
    return ac


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError

"""Compresses a file for download: gzip, or xz where that saves enough to matter."""

import lzma
import zlib
from typing import NamedTuple

from tools.builder import cache

XZ_FROM_BYTES = 100_000
# A phone needs about this much memory to unpack a file.
XZ_DICTIONARY_BYTES = 1 << 20


class Pack(NamedTuple):
    method: str
    content: bytes


def pack(content: bytes) -> Pack:
    if len(content) < XZ_FROM_BYTES:
        return Pack("gzip", gzip_pack(content))
    inputs = cache.sources("tools/builder/packing.py") | {"content": content}
    made = cache.cached("xz", inputs, lambda out: (out / "xz").write_bytes(_xz(content)))
    return Pack("xz", made["xz"])


def gzip_pack(content: bytes) -> bytes:
    packed = zlib.compress(content, level=9, wbits=16 + zlib.MAX_WBITS)
    # The header's last byte names the system that compressed; 255 is "unknown".
    return packed[:9] + b"\xff" + packed[10:]


def _xz(content: bytes) -> bytes:
    # Neither wasm nor bytecode is aligned, so a byte's position (pb) predicts nothing.
    settings = {"id": lzma.FILTER_LZMA2, "dict_size": XZ_DICTIONARY_BYTES, "lc": 4, "pb": 0}
    filters = [settings | {"preset": 9 | lzma.PRESET_EXTREME}]
    return lzma.compress(content, check=lzma.CHECK_CRC32, filters=filters)

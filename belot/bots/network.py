"""Runs a small ReLU network in pure Python, in whole numbers.

Each row of weights is packed into the 32-bit lanes of one big integer, so one multiplication and
one addition do a whole row.

A file is one zlib stream: HEADER, then for each layer, little-endian, its LAYER_SHAPE with p binary
places; an int32 bias for each output, times 256 * 2**p; and a row of uint8 weights for each input,
times 2**p, plus 128.
"""

import struct
import zlib
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

from belot.bots.bits import cards_in
from belot.bots.chance import LOGIT_UNIT
from belot.errors import Refusal
from belot.package_data import read_file

FOLDER = Path(__file__).parent / "weights"
HEADER = b"belot network 1\n"
LAYER_SHAPE = struct.Struct("<HHB")  # Inputs, outputs, and the weights' binary places.
WEIGHT_OFFSET = 128


class _Layer:
    def __init__(self, stream: BytesIO) -> None:
        self.inputs, self.outputs, self._shift = LAYER_SHAPE.unpack(stream.read(LAYER_SHAPE.size))
        self._lanes = struct.Struct(f"<{self.outputs}i")
        ones = int.from_bytes(b"\1\0\0\0" * self.outputs, "little")
        self._signs = ones << 31
        # With its sign bit flipped a lane is never negative, so it cannot borrow from the next.
        biases = self._lanes.unpack(stream.read(self._lanes.size))
        self._biases = int.from_bytes(self._lanes.pack(*biases), "little") ^ self._signs
        self.rows: list[int] = []
        lanes, offsets = bytearray(self._lanes.size), ones * WEIGHT_OFFSET
        for weights in struct.unpack(
            f"{self.outputs}s" * self.inputs, stream.read(self.inputs * self.outputs)
        ):
            lanes[::4] = weights
            self.rows.append(int.from_bytes(lanes, "little") - offsets)

    def finish(self, total: int) -> list[int]:
        """The outputs, given the packed sum of each row times its input."""
        packed = ((total + self._biases) ^ self._signs).to_bytes(self._lanes.size, "little")
        shift = self._shift
        return [lane >> shift for lane in self._lanes.unpack(packed)]


class Network:
    """Maps planes of 32 bits to logits, in units of 1 / LOGIT_UNIT."""

    def __init__(self, path: Path, *, planes: int, outputs: int) -> None:
        try:
            self._layers = _read_layers(zlib.decompress(read_file(path)))
        except (OSError, ValueError, zlib.error, struct.error) as error:
            raise Refusal("weights_damaged", file=path.name, cause=str(error)) from error
        given = [32 * planes, *(layer.outputs for layer in self._layers)]
        if given != [*(layer.inputs for layer in self._layers), outputs]:
            raise Refusal("weights_damaged", file=path.name, cause="it holds another network")

    def run(self, planes: Sequence[int]) -> list[int]:
        first, *rest = self._layers
        rows = first.rows
        lit = [rows[32 * at + bit] for at, plane in enumerate(planes) for bit in cards_in(plane)]
        values = first.finish(sum(lit) * LOGIT_UNIT)
        for layer in rest:
            pairs = zip(values, layer.rows, strict=True)
            values = layer.finish(sum([value * row for value, row in pairs if value > 0]))
        return values


def _read_layers(data: bytes) -> list[_Layer]:
    stream = BytesIO(data)
    if stream.read(len(HEADER)) != HEADER:
        raise ValueError("it is not a network of this version")
    layers = []
    while stream.tell() < len(data):
        layers.append(_Layer(stream))
    return layers

"""Writes a trained network in the format that belot/bots/network.py reads."""

import math
import zlib
from pathlib import Path

import numpy as np

from belot.bots.chance import NAT
from belot.bots.network import HEADER, LAYER_SHAPE, WEIGHT_OFFSET
from training.tables import Array

_LARGEST = 127
_STEPS_PER_DEVIATION = 24  # At most. Finer steps make a larger file and no better play.


def write_network(path: Path, parameters: list[Array]) -> None:
    """`parameters` are each layer's weights, a row for each output, and then its biases."""
    data = HEADER
    for weights, biases in zip(parameters[::2], parameters[1::2], strict=True):
        finest = min(
            _LARGEST / np.quantile(abs(weights), 0.9999), _STEPS_PER_DEVIATION / weights.std()
        )
        places = math.floor(math.log2(finest))
        steps = np.rint(weights.T * 2**places).clip(-_LARGEST, _LARGEST)
        data += LAYER_SHAPE.pack(*steps.shape, places)
        data += np.rint(biases * NAT * 2**places).astype("<i4").tobytes()
        data += (steps + WEIGHT_OFFSET).astype(np.uint8).tobytes()
    packer = zlib.compressobj(9, strategy=zlib.Z_HUFFMAN_ONLY)
    path.write_bytes(packer.compress(data) + packer.flush())

"""Networks to and from the format that belot/bots/network.py reads."""

import math
import zlib
from io import BytesIO
from pathlib import Path

import numpy as np
from torch import nn

from belot.bots.chance import LOGIT_UNIT
from belot.bots.network import HEADER, LAYER_SHAPE, WEIGHT_OFFSET
from tools.training.networks import layers_of

_LARGEST = 127
_STEPS_PER_DEVIATION = 24  # At most. Finer steps make a larger file and no better play.


def write_network(path: Path, network: nn.Module) -> None:
    data = HEADER
    for weights, biases in layers_of(network):
        finest = min(
            _LARGEST / np.quantile(abs(weights), 0.9999), _STEPS_PER_DEVIATION / weights.std()
        )
        places = math.floor(math.log2(finest))
        steps = np.rint(weights * 2**places).clip(-_LARGEST, _LARGEST)
        data += LAYER_SHAPE.pack(*steps.shape, places)
        data += np.rint(biases * LOGIT_UNIT * 2**places).astype("<i4").tobytes()
        data += (steps + WEIGHT_OFFSET).astype(np.uint8).tobytes()
    packer = zlib.compressobj(9, strategy=zlib.Z_HUFFMAN_ONLY)
    path.write_bytes(packer.compress(data) + packer.flush())


def read_network(path: Path, network: nn.Module) -> None:
    """Put the file's weights into a network of the same shape."""
    stream = BytesIO(zlib.decompress(path.read_bytes()).removeprefix(HEADER))
    for weights, biases in layers_of(network):
        inputs, outputs, places = LAYER_SHAPE.unpack(stream.read(LAYER_SHAPE.size))
        if (inputs, outputs) != weights.shape:
            raise ValueError(f"{path} has a layer of {inputs} by {outputs}, not {weights.shape}")
        biases[:] = np.frombuffer(stream.read(4 * outputs), "<i4") / LOGIT_UNIT / 2**places
        steps = np.frombuffer(stream.read(weights.size), np.uint8).reshape(weights.shape)
        weights[:] = (steps.astype(int) - WEIGHT_OFFSET) / 2**places

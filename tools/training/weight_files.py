"""Networks to and from the format that belot/bots/network.py reads, and checkpoints."""

import math
import zlib
from pathlib import Path

import numpy as np
import torch
from torch import nn

from belot.bots.chance import LOGIT_UNIT
from belot.bots.network import HEADER, LAYER_SHAPE, WEIGHT_OFFSET
from tools.training.frozen import stored_layers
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
    for (weights, biases), stored in zip(layers_of(network), stored_layers(path), strict=True):
        if stored[0].shape != weights.shape:
            raise ValueError(f"{path} has a layer of {stored[0].shape}, not {weights.shape}")
        weights[:], biases[:] = stored


def write_checkpoint(path: Path, state: object) -> None:
    """A run that is stopped halfway through this keeps its last checkpoint."""
    torch.save(state, path.with_suffix(".part"))
    path.with_suffix(".part").replace(path)

"""Networks to and from the format that belot/bots/network.py reads, and checkpoints."""

import zlib
from pathlib import Path

import numpy as np
import torch

from belot.bots.chance import LOGIT_UNIT
from belot.bots.network import HEADER, LAYER_SHAPE, WEIGHT_OFFSET
from tools.training.frozen import stored_layers
from tools.training.networks import Network


def write_network(path: Path, network: Network) -> None:
    packer = zlib.compressobj(9, strategy=zlib.Z_HUFFMAN_ONLY)
    data = packer.compress(HEADER)
    for layer in network.layers:
        steps, places = (tensor.cpu().numpy() for tensor in network.steps(layer))
        biases = layer.bias.detach().cpu().numpy() * LOGIT_UNIT * 2**places
        data += packer.compress(LAYER_SHAPE.pack(*steps.T.shape, int(places)))
        data += packer.compress(np.rint(biases).astype("<i4").tobytes())
        data += packer.compress((steps.T + WEIGHT_OFFSET).astype(np.uint8).tobytes())
    path.write_bytes(data + packer.flush())


def read_network(path: Path) -> Network:
    stored = list(stored_layers(path))
    network = Network(len(stored[0][0]), *(len(biases) for _, biases in stored), stepped=False)
    for layer, (weights, biases) in zip(network.layers, stored, strict=True):
        layer.load_state_dict({"weight": torch.tensor(weights.T), "bias": torch.tensor(biases)})
    return network


def write_checkpoint(path: Path, state: object) -> None:
    """A run that is stopped halfway through this keeps its last checkpoint."""
    torch.save(state, path.with_suffix(".part"))
    path.with_suffix(".part").replace(path)

"""Runs a weight file on many rows at once, without PyTorch."""

import zlib
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

import numpy as np

from belot.bots.chance import LOGIT_UNIT
from belot.bots.network import HEADER, LAYER_SHAPE, WEIGHT_OFFSET
from tools.training.tables import Array, Logits


def frozen(path: Path) -> Logits:
    *hidden, last = stored_layers(path)

    def logits(planes: Array) -> Array:
        octets = np.ascontiguousarray(planes).view(np.uint8)
        values: Array = np.unpackbits(octets, axis=1, bitorder="little").astype(np.float32)
        for weights, biases in hidden:
            values = np.maximum(values @ weights + biases, 0)
        return np.asarray(values @ last[0] + last[1])

    return logits


def stored_layers(path: Path) -> Iterator[tuple[Array, Array]]:
    """Each layer's weights, a row for each input, and its biases."""
    stream = BytesIO(zlib.decompress(path.read_bytes()).removeprefix(HEADER))
    while shape := stream.read(LAYER_SHAPE.size):
        inputs, outputs, places = LAYER_SHAPE.unpack(shape)
        biases = np.frombuffer(stream.read(4 * outputs), "<i4").astype(np.float32)
        steps = np.frombuffer(stream.read(inputs * outputs), np.uint8).astype(np.float32)
        weights = steps.reshape(inputs, outputs) - WEIGHT_OFFSET
        yield weights / 2**places, biases / (LOGIT_UNIT * 2**places)

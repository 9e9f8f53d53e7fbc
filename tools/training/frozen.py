"""Runs a weight file on many rows at once, without PyTorch."""

import zlib
from collections.abc import Callable, Iterator
from io import BytesIO
from pathlib import Path
from typing import TypeAlias

import numpy as np

from belot.bots.chance import LOGIT_UNIT
from belot.bots.network import HEADER, LAYER_SHAPE, WEIGHT_OFFSET
from tools.training.tables import Array, call

Logits: TypeAlias = Callable[[Array], Array]  # A network, from rows of planes.


def frozen(path: Path) -> Logits:
    (first, first_biases), *rest = stored_layers(path)

    def logits(planes: Array) -> Array:
        planes = np.ascontiguousarray(planes, np.uint32)
        values = np.tile(first_biases, (len(planes), 1))
        call("add_weights", planes, *planes.shape, first, len(first_biases), values)
        for weights, biases in rest:
            values = np.maximum(values, 0, out=values) @ weights
            values += biases
        return values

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

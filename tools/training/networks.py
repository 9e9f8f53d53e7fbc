"""Plain ReLU networks that read planes of bits."""

from itertools import pairwise
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from tools.training.tables import Array, call

# Several times quicker where the CPU has bfloat16, and far slower where it is only emulated.
PRECISION = torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32
_ROWS_AT_ONCE = 64  # Torch compiles a bfloat16 product for each shape, so shapes are kept few.
_MOST_BITS, _NARROW = 512, 32  # As in table/rows.h.


def new_network(*widths: int) -> nn.Sequential:
    """Layers of these widths, with ReLU between them. The first width is a number of bits."""
    layers: list[nn.Module] = [_BitLayer(*widths[:2])]
    for inputs, outputs in pairwise(widths[1:]):
        layers += [nn.ReLU(inplace=True), nn.Linear(inputs, outputs)]
    return _Network(*layers)


def layers_of(network: nn.Module) -> list[tuple[Array, Array]]:
    """Each layer's weights, a row for each input, and its biases. They are views, not copies."""
    tensors = [tensor.detach().numpy() for tensor in network.parameters()]
    weights = [tensors[0], *(matrix.T for matrix in tensors[2::2])]
    return list(zip(weights, tensors[1::2], strict=True))


def bits(planes: Array) -> Tensor:
    """Rows of planes as rows of zeros and ones."""
    octets = np.ascontiguousarray(planes, "<u4").reshape(len(planes), -1).view(np.uint8)
    return torch.from_numpy(np.unpackbits(octets, axis=1, bitorder="little")).float()


def predict(network: nn.Module, planes: Array) -> Array:
    """The outputs, when nothing is being learned."""
    with torch.no_grad():
        return np.asarray(network(planes))


class _Network(nn.Sequential):
    def forward(self, planes: Array) -> Tensor:
        padded = np.zeros((len(planes) + -len(planes) % _ROWS_AT_ONCE, planes.shape[1]), np.uint32)
        padded[: len(planes)] = planes
        with torch.autocast("cpu", enabled=torch.bfloat16 == PRECISION):
            return super().forward(padded)[: len(planes)].float()


class _BitLayer(nn.Module):
    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        if inputs > _MOST_BITS or outputs % _NARROW:
            raise ValueError(f"table/rows.h cannot hold a first layer of {inputs} by {outputs}")
        dense = nn.Linear(inputs, outputs)
        self.weight = nn.Parameter(dense.weight.detach().T.contiguous())
        self.bias = dense.bias

    def forward(self, planes: Array) -> Tensor:
        return _AddWeights.apply(planes, self.weight, self.bias)


class _AddWeights(torch.autograd.Function):
    """See table/rows.h."""

    @staticmethod
    def forward(ctx: Any, planes: Array, weight: Tensor, bias: Tensor) -> Tensor:
        ctx.planes = planes
        outputs = bias.repeat(len(planes), 1)
        _add("add_weights", planes, weight, outputs)
        return outputs

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[None, Tensor, Tensor]:
        gradient = gradients[0].contiguous()
        sums = torch.zeros(32 * ctx.planes.shape[1], gradient.shape[1])
        _add("add_gradients", ctx.planes, gradient, sums)
        return None, sums, gradient.sum(dim=0)


def _add(function: str, planes: Array, rows: Tensor, sums: Tensor) -> None:
    call(function, planes, *planes.shape, rows.detach().numpy(), rows.shape[1], sums.numpy())

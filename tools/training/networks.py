"""Plain ReLU networks that read planes of bits, on a graphics card if there is one."""

from functools import partial
from itertools import pairwise

import torch
from torch import Tensor, nn

from tools.training.tables import Logits, Tables

HAS_CARD = torch.cuda.is_available()
DEVICE, PRECISION = ("cuda", torch.bfloat16) if HAS_CARD else ("cpu", torch.float32)
TABLES = Tables(torch, DEVICE)

LARGEST_STEP = 127
# At most this many steps to a standard deviation of the weights: about four bits for each. A
# network that learns with such weights loses little by them, and its file is a third smaller.
_HIDDEN_STEPS, _LAST_STEPS = 6, 24
_PLACES = torch.arange(8, dtype=torch.uint8, device=DEVICE)


class Network(nn.Module):
    """The first width is a number of bits. If `stepped`, it runs with the weights of its file."""

    def __init__(self, *widths: int, stepped: bool = True) -> None:
        super().__init__()
        self.layers = nn.ModuleList(nn.Linear(*shape) for shape in pairwise(widths))
        self._stepped = stepped
        self.to(DEVICE)

    def forward(self, planes: Tensor) -> Tensor:
        return _run(self._tensors(), planes)

    def player(self) -> Logits:
        """The network as it is now, for when nothing is being learned."""
        with torch.no_grad():
            tensors = [(weights.detach(), biases.detach()) for weights, biases in self._tensors()]
        return partial(_run, tensors)

    def steps(self, layer: nn.Linear) -> tuple[Tensor, Tensor]:
        """A layer's weights as whole numbers, and the binary places that they have."""
        weights = layer.weight.detach()
        finest = _LAST_STEPS if layer is self.layers[-1] else _HIDDEN_STEPS
        places = (finest / weights.std()).log2().floor()
        return (weights * places.exp2()).round().clamp(-LARGEST_STEP, LARGEST_STEP), places

    def _tensors(self) -> list[tuple[Tensor, Tensor]]:
        tensors = []
        for layer in self.layers:
            weights = layer.weight
            if self._stepped:  # The gradient passes as if nothing had been rounded.
                steps, places = self.steps(layer)
                weights = weights + (steps / places.exp2() - weights.detach())
            precision = torch.float32 if layer is self.layers[-1] else PRECISION
            tensors.append((weights.to(precision), layer.bias.to(precision)))
        return tensors


def bits(planes: Tensor) -> Tensor:
    """Rows of int32 planes as rows of zeros and ones."""
    octets = planes.reshape(-1).contiguous().view(torch.uint8)
    return (octets[:, None] >> _PLACES & 1).to(PRECISION).view(len(planes), -1)


def _run(tensors: list[tuple[Tensor, Tensor]], planes: Tensor) -> Tensor:
    values = bits(planes)
    for weights, biases in tensors[:-1]:
        values = nn.functional.linear(values, weights, biases).relu_()
    return nn.functional.linear(values.float(), *tensors[-1])

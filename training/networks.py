"""Plain ReLU networks in bfloat16, and their optimiser."""

from copy import deepcopy
from itertools import pairwise

import torch
from torch import Tensor, nn

from training.tables import Array, spread_bits

_WEIGHT_DECAY = 0.02
_ADAM_SHARE = 0.2  # Adam's steps are larger than Muon's at the same rate.


def new_network(*widths: int) -> nn.Sequential:
    """Linear layers of these widths, with ReLU between them."""
    layers: list[nn.Module] = []
    for inputs, outputs in pairwise(widths):
        layers += [nn.Linear(inputs, outputs), nn.ReLU(inplace=True)]
    return nn.Sequential(*layers[:-1])


def fast_copy(network: nn.Module) -> nn.Module:
    """A copy that computes in bfloat16."""
    return deepcopy(network).bfloat16()


def bits(planes: Array) -> Tensor:
    """Rows of planes as rows of zeros and ones."""
    return torch.from_numpy(spread_bits(planes)).view(torch.bfloat16)


def run(network: nn.Module, planes: Array) -> Tensor:
    """A fast copy's outputs, in full precision."""
    # Each new batch size makes the matrix library compile a kernel, so only a few sizes are used.
    step = 64 if len(planes) < 2048 else 512
    padded = planes.take(range(-(-len(planes) // step) * step), axis=0, mode="clip")
    outputs: Tensor = network(bits(padded))
    return outputs[: len(planes)].float()


def predict(network: nn.Module, planes: Array) -> Array:
    """A fast copy's outputs, when nothing is being learned."""
    with torch.no_grad():
        return run(network, planes).numpy()


class Learner:
    """Takes gradients on `fast`, and applies them to the full-precision network behind it."""

    def __init__(self, network: nn.Module) -> None:
        self.fast = fast_copy(network)
        self._pairs = list(zip(network.parameters(), self.fast.parameters(), strict=True))
        weights = [tensor for tensor in network.parameters() if tensor.dim() == 2]
        biases = [tensor for tensor in network.parameters() if tensor.dim() == 1]
        self._muon = torch.optim.Muon(weights[:-1], weight_decay=_WEIGHT_DECAY, momentum=0.9)
        self._adam = torch.optim.Adam([weights[-1], *biases], betas=(0.9, 0.99))

    def step(self, loss: Tensor, rate: float) -> None:
        """One step down the loss."""
        gradients = torch.autograd.grad(loss, [fast for _, fast in self._pairs])
        for (full, _), gradient in zip(self._pairs, gradients, strict=True):
            full.grad = gradient.float()
        self._muon.param_groups[0]["lr"] = rate
        self._adam.param_groups[0]["lr"] = rate * _ADAM_SHARE
        self._muon.step()
        self._adam.step()
        with torch.no_grad():
            for full, fast in self._pairs:
                fast.copy_(full)

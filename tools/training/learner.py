"""The optimiser: Muon for the hidden layers' weights, and Adam for the rest."""

import torch
from torch import Tensor, nn

from tools.training.networks import PRECISION

_MOMENTUM = 0.9
_WEIGHT_DECAY = 0.02
_ADAM_SHARE = 0.2  # Adam's steps are larger than Muon's at the same rate.
_NEWTON_SCHULZ = (3.4445, -4.7750, 2.0315)  # Muon's published coefficients.


class Learner:
    """torch.optim.Muon is not used: it computes in bfloat16 even where that is emulated."""

    def __init__(self, network: nn.Module) -> None:
        self._network = network
        *self._hidden, last = [tensor for tensor in network.parameters() if tensor.dim() == 2]
        biases = [tensor for tensor in network.parameters() if tensor.dim() == 1]
        self._drifts = [torch.zeros_like(weights) for weights in self._hidden]
        self._adam = torch.optim.Adam([last, *biases], betas=(0.9, 0.99))

    def step(self, loss: Tensor, rate: float) -> None:
        """One step down the loss."""
        self._network.zero_grad()
        loss.backward()
        self._adam.param_groups[0]["lr"] = rate * _ADAM_SHARE
        self._adam.step()
        with torch.no_grad():
            for weights, drift in zip(self._hidden, self._drifts, strict=True):
                assert weights.grad is not None
                drift.lerp_(weights.grad, 1 - _MOMENTUM)
                direction = _orthogonal(weights.grad.lerp(drift, _MOMENTUM))
                weights.mul_(1 - rate * _WEIGHT_DECAY).sub_(direction, alpha=rate)


def _orthogonal(matrix: Tensor) -> Tensor:
    """The matrix with its singular values brought near one."""
    if len(matrix) > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    linear, cubic, quintic = _NEWTON_SCHULZ
    matrix = (matrix / matrix.norm().clamp(min=1e-12)).to(PRECISION)
    for _ in range(5):
        gram = matrix @ matrix.T
        powers = torch.addmm(gram, gram, gram, beta=cubic, alpha=quintic)
        matrix = torch.addmm(matrix, powers, matrix, beta=linear)
    return matrix

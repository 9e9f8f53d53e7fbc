"""`python -m tools.training`: makes the expert's three networks from a seed."""

import argparse
from binascii import crc32
from pathlib import Path

import numpy as np
import torch
from torch import nn

from belot.bots.features import PLANES
from belot.bots.network import FOLDER, Network
from belot.errors import Refusal
from tools.training.beliefs import learn_beliefs
from tools.training.bidding import learn_bidding
from tools.training.selfplay import POLICY_WIDTHS, learn_play
from tools.training.weight_files import write_network

_BELIEF_DEALS_A_DECK = 5  # The bidding plays each deck out about as often.


def main() -> None:
    parser = argparse.ArgumentParser(
        "python -m tools.training",
        description="Train the expert. Run it again to go on from its last checkpoint.",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    parser.add_argument("--seed", type=int, default=1, help="of the first weights and every deal")
    parser.add_argument("--deals", type=_positive, default=26_000_000, help="of self-play")
    parser.add_argument(
        "--study", type=_positive, default=150_000, help="decks for the other networks"
    )
    parser.add_argument("--workers", type=_positive, default=2, help="only 1 is exactly repeatable")
    parser.add_argument("--checkpoints", type=Path, default=Path(".cache/training"), help="folder")
    parser.add_argument("--out", type=Path, default=FOLDER, help="folder for the weights")
    parser.add_argument("--start", type=Path, help="a policy.bin to improve, not random weights")
    options = parser.parse_args()
    name = f"seed-{options.seed}"
    if options.start:
        try:
            Network(options.start, planes=PLANES, outputs=POLICY_WIDTHS[-1])
        except Refusal as refusal:
            parser.error(f"cannot start from {options.start}: {refusal.details['cause']}")
        # A run from other weights must not go on from this one's checkpoint.
        name += f"-from-{crc32(options.start.read_bytes()):08x}"
    for folder in (options.checkpoints, options.out):
        folder.mkdir(parents=True, exist_ok=True)

    torch.set_num_threads(1)
    torch.manual_seed(options.seed)
    policy = learn_play(
        options.checkpoints / f"{name}.pt",
        deals=options.deals,
        seed=options.seed,
        workers=options.workers,
        start=options.start,
    )
    rng = np.random.default_rng(options.seed)
    networks = {
        "policy": policy,
        "belief": learn_beliefs(policy, deals=_BELIEF_DEALS_A_DECK * options.study, rng=rng),
        "bidding": learn_bidding(policy, decks=options.study, rng=rng),
    }
    for job, network in networks.items():
        _write(options.out / f"{job}.bin", network)


def _write(path: Path, network: nn.Module) -> None:
    write_network(path, network)
    print(f"Wrote {path}, {path.stat().st_size:,} bytes")


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above zero")
    return int(text)


if __name__ == "__main__":
    main()

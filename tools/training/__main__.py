"""`python -m tools.training`: makes the expert's three networks from a seed."""

import argparse
from binascii import crc32
from functools import partial
from math import ceil
from pathlib import Path

import numpy as np
import torch
from torch import nn

from belot.bots.features import PLANES
from belot.bots.network import FOLDER, Network
from belot.errors import Refusal
from tools.training.beliefs import learn_beliefs
from tools.training.bidding import learn_bidding
from tools.training.networks import new_network
from tools.training.selfplay import POLICY_WIDTHS, learn_play
from tools.training.weight_files import read_network, write_network

_FIRST_ROUND = 6.6 / 26  # Its deals for each of the second round's.
_BELIEF_DEALS_A_DECK, _AUCTIONS_A_DECK = 5, 4  # For each deck of `--study`.


def main() -> None:
    parser = argparse.ArgumentParser(
        "python -m tools.training",
        description="Train the expert. Run it again to go on from its last checkpoint.",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    parser.add_argument("--seed", type=int, default=1, help="of the first weights and every deal")
    parser.add_argument(
        "--deals", type=_positive, default=26_000_000, help="of the second round of self-play"
    )
    parser.add_argument(
        "--study", type=_positive, default=150_000, help="decks for the other networks"
    )
    parser.add_argument("--workers", type=_positive, default=2, help="only 1 is exactly repeatable")
    parser.add_argument("--checkpoints", type=Path, default=Path(".cache/training"), help="folder")
    parser.add_argument("--out", type=Path, default=FOLDER, help="folder for the weights")
    parser.add_argument("--start", type=Path, help="a policy.bin to improve, not random weights")
    parser.add_argument(
        "--only", choices=("belief", "bidding"), help="fit this network to the policy in --out"
    )
    options = parser.parse_args()
    if options.only and options.start:
        parser.error("--only trains no policy, so it takes no --start")
    if given := options.out / "policy.bin" if options.only else options.start:
        try:
            Network(given, planes=PLANES, outputs=POLICY_WIDTHS[-1])
        except Refusal as refusal:
            parser.error(f"cannot start from {given}: {refusal.details['cause']}")
    for folder in (options.checkpoints, options.out):
        folder.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)
    _train(options)


def _train(options: argparse.Namespace) -> None:
    seed, networks = options.seed, {}
    if options.only:
        policy = new_network(*POLICY_WIDTHS)
        read_network(options.out / "policy.bin", policy)
    else:
        policy = networks["policy"] = _policy(options)
    if options.only != "bidding":
        torch.manual_seed(seed)
        deals, rng = _BELIEF_DEALS_A_DECK * options.study, np.random.default_rng(seed)
        networks["belief"] = learn_beliefs(policy, deals=deals, rng=rng)
    if options.only != "belief":
        torch.manual_seed(seed)
        checkpoint = options.checkpoints / f"seed-{seed}-bidding.pt"
        decks = _AUCTIONS_A_DECK * options.study
        networks["bidding"] = learn_bidding(policy, checkpoint, decks=decks, seed=seed)
    for job, network in networks.items():
        _write(options.out / f"{job}.bin", network)


def _policy(options: argparse.Namespace) -> nn.Module:
    """Two rounds of self-play, each with a critic of its own. `--start` stands for the first."""
    torch.manual_seed(options.seed)
    learn = partial(learn_play, seed=options.seed, workers=options.workers)
    name, start = f"seed-{options.seed}", options.start
    if not start:
        start = options.checkpoints / f"{name}-first.bin"
        deals = ceil(_FIRST_ROUND * options.deals)
        write_network(start, learn(start.with_suffix(".pt"), deals=deals, start=None))
    # A run from other weights must not go on from this one's checkpoint.
    name += f"-from-{crc32(start.read_bytes()):08x}"
    return learn(options.checkpoints / f"{name}.pt", deals=options.deals, start=start)


def _write(path: Path, network: nn.Module) -> None:
    write_network(path, network)
    print(f"Wrote {path}, {path.stat().st_size:,} bytes")


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above zero")
    return int(text)


if __name__ == "__main__":
    main()

"""`python -m tools.training`: makes the expert's and the coach's four networks from a seed."""

import argparse
from binascii import crc32
from pathlib import Path

import torch

from belot.bots import network as shipped
from belot.bots.features import PLANES
from belot.errors import Refusal
from tools.training.appraisal import learn_appraisal
from tools.training.beliefs import learn_beliefs
from tools.training.bidding import learn_bidding
from tools.training.course import Course
from tools.training.networks import HAS_CARD, Network
from tools.training.selfplay import learn_play
from tools.training.weight_files import read_network, write_network

_DEALS, _STUDY = (500_000_000, 10_000_000) if HAS_CARD else (30_000_000, 200_000)
# The networks that learn from the policy's play, each with its deals for one of `--study`.
_STUDIES = {
    "belief": (learn_beliefs, 3),
    "appraisal": (learn_appraisal, 30),
    "bidding": (learn_bidding, 1),
}


def main() -> None:
    parser = argparse.ArgumentParser(
        "python -m tools.training",
        description="Train the networks. Run it again to go on from its last checkpoint.",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    parser.add_argument("--seed", type=int, default=1, help="of the first weights and every deal")
    parser.add_argument("--deals", type=_positive, default=_DEALS, help="of self-play")
    parser.add_argument(
        "--study", type=_positive, default=_STUDY, help="decks for the other networks"
    )
    parser.add_argument("--checkpoints", type=Path, default=Path(".cache/training"), help="folder")
    parser.add_argument("--out", type=Path, default=shipped.FOLDER, help="folder for the weights")
    parser.add_argument("--only", choices=_STUDIES, help="fit this network to the policy in --out")
    options = parser.parse_args()
    if options.only:
        try:
            shipped.Network(options.out / "policy.bin", planes=PLANES, outputs=32)
        except Refusal as refusal:
            parser.error(f"cannot use {options.out / 'policy.bin'}: {refusal.details['cause']}")
    for folder in (options.checkpoints, options.out):
        folder.mkdir(parents=True, exist_ok=True)
    _train(options)


def _train(options: argparse.Namespace) -> None:
    def course(job: str, deals: int, teacher: bytes = b"") -> Course:
        """A run of another length, or for another policy, must not go on from this checkpoint."""
        torch.manual_seed(options.seed)
        name = f"{job}-{options.seed}-{deals}-{crc32(teacher):08x}.pt"
        return Course(job, deals, options.seed, options.checkpoints / name)

    policy = options.out / "policy.bin"
    if not options.only:
        _write(policy, learn_play(course("policy", options.deals)))
    player = read_network(policy).player()
    for job, (learn, deals) in _STUDIES.items():
        if options.only in (job, None):
            network = learn(course(job, deals * options.study, policy.read_bytes()), player)
            _write(options.out / f"{job}.bin", network)


def _write(path: Path, network: Network) -> None:
    write_network(path, network)
    print(f"Wrote {path}, {path.stat().st_size:,} bytes")


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above zero")
    return int(text)


if __name__ == "__main__":
    main()

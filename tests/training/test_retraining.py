"""A very short training run. Skipped without the `training` extra."""

import subprocess
import sys
from importlib.util import find_spec

import pytest

from belot.bots.features import PLANES
from belot.bots.network import Network

pytestmark = pytest.mark.skipif(not find_spec("torch"), reason="needs the training extra")


def train(folder):
    sizes = ["--deals", "800", "--study", "400", "--workers", "1"]
    places = ["--checkpoints", folder / "checkpoints", "--out", folder]
    subprocess.run([sys.executable, "-m", "training", *sizes, *places], check=True)
    return {path.name: path.read_bytes() for path in folder.glob("*.bin")}


def test_a_seed_gives_the_same_readable_weights_twice(tmp_path):
    first = train(tmp_path / "first")
    assert set(first) == {"policy.bin", "belief.bin", "bidding.bin"}
    assert train(tmp_path / "second") == first
    assert any(Network(tmp_path / "first/policy.bin", planes=PLANES, outputs=32).run([1] * PLANES))

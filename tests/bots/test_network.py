import random
import struct
import zlib
from pathlib import Path

import pytest

from belot.bots import make_bot, policy
from belot.bots.chance import LOGIT_UNIT, softmax
from belot.bots.network import FOLDER, HEADER, LAYER_SHAPE, WEIGHT_OFFSET, Network
from belot.errors import Refusal
from tests.bots.positions import own_view
from tools.harness.positions import position

POLICY = (FOLDER / "policy.bin").read_bytes()
FIXTURE = Path(__file__).parents[1] / "fixtures" / "network-1.bin"


def test_packed_arithmetic_equals_plain_arithmetic(tmp_path):
    rng, data = random.Random(0), HEADER
    plane = rng.getrandbits(32)
    values = [LOGIT_UNIT * (plane >> bit & 1) for bit in range(32)]
    for outputs in (40, 7):
        rows = [[rng.randint(-127, 127) for _ in range(outputs)] for _ in values]
        biases = [rng.randint(-9999, 9999) for _ in range(outputs)]
        data += LAYER_SHAPE.pack(len(values), outputs, 6) + struct.pack(f"<{outputs}i", *biases)
        data += bytes(weight + WEIGHT_OFFSET for row in rows for weight in row)
        values = [
            bias + sum(max(value, 0) * row[at] for value, row in zip(values, rows, strict=True))
            >> 6
            for at, bias in enumerate(biases)
        ]
    (tmp_path / "small.bin").write_bytes(zlib.compress(data))
    assert Network(tmp_path / "small.bin", planes=1, outputs=7).run([plane]) == values


def test_version_1_files_still_read():
    """One layer, whose outputs are the number of set bits and one less half of it."""
    assert Network(FIXTURE, planes=1, outputs=2).run([0b111]) == [3 * LOGIT_UNIT, -LOGIT_UNIT // 2]


@pytest.mark.parametrize(
    "damaged",
    [
        pytest.param(None, id="missing"),
        pytest.param(b"", id="empty"),
        pytest.param(POLICY[:-100], id="cut short"),
        pytest.param(POLICY[:9000] + bytes([POLICY[9000] ^ 1]) + POLICY[9001:], id="one bit"),
        pytest.param(zlib.compress(HEADER), id="no layers"),
        pytest.param(zlib.compress(b"belot network 2\n"), id="newer"),
        pytest.param(zlib.compress(zlib.decompress(POLICY)[:-1], 1), id="a weight short"),
        pytest.param((FOLDER / "belief.bin").read_bytes(), id="another network"),
    ],
)
def test_damaged_weights_are_refused(damaged, tmp_path, monkeypatch):
    if damaged is not None:
        (tmp_path / "policy.bin").write_bytes(damaged)
    monkeypatch.setattr(policy, "FOLDER", tmp_path)
    policy._network.cache_clear()
    with pytest.raises(Refusal, match=r"weights damaged: file 'policy\.bin'") as refusal:
        make_bot("expert").choose(own_view(position({})))
    assert refusal.value.code == "weights_damaged"


def test_softmax_follows_the_exponential():
    high, low, hopeless = softmax([LOGIT_UNIT, 0, -99 * LOGIT_UNIT])
    assert high / low == pytest.approx(2.718, abs=0.001)
    assert 0 < hopeless < high / 100_000

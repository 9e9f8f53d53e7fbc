"""The networks, and a very short training run. docs/development.md says how to run them."""

import subprocess
import sys
from dataclasses import replace
from importlib.util import find_spec

import pytest

from belot.bots import make_bot
from belot.bots.chance import LOGIT_UNIT
from belot.bots.features import PLANES
from belot.bots.network import FOLDER, Network
from belot.standing import Standing

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not find_spec("torch"), reason="needs PyTorch: see docs/development.md"),
]


def train(folder):
    sizes = ["--deals", "800", "--study", "200", "--workers", "1"]
    places = ["--checkpoints", folder / "checkpoints", "--out", folder]
    subprocess.run([sys.executable, "-m", "tools.training", *sizes, *places], check=True)
    return {path.name: path.read_bytes() for path in folder.glob("*.bin")}


def test_a_seed_gives_the_same_readable_weights_twice(tmp_path):
    first = train(tmp_path / "first")
    assert set(first) == {"policy.bin", "belief.bin", "bidding.bin"}
    assert train(tmp_path / "second") == first
    assert any(Network(tmp_path / "first/policy.bin", planes=PLANES, outputs=32).run([1] * PLANES))


def test_a_file_that_holds_no_policy_is_refused_by_name(tmp_path):
    command = ["-m", "tools.training", "--start", FOLDER / "bidding.bin", "--out", tmp_path]
    done = subprocess.run([sys.executable, *command], capture_output=True, text=True, check=False)
    assert done.returncode == 2
    assert "bidding.bin: it holds another network" in done.stderr


@pytest.mark.parametrize("widths", [(544, 64, 1), (96, 48, 1)])
def test_a_first_layer_that_the_c_code_cannot_hold_is_refused(widths):
    from tools.training.networks import new_network

    with pytest.raises(ValueError, match="cannot hold"):
        new_network(*widths)


def test_the_first_layer_is_a_matrix_product_both_ways():
    import numpy as np
    import torch

    from tools.training.networks import bits, new_network

    torch.manual_seed(0)
    planes = np.random.default_rng(0).integers(2**32, size=(300, PLANES), dtype=np.uint32)
    layer, gradient = new_network(32 * PLANES, 160, 1)[0], torch.randn(300, 160)
    ours, plain = layer(planes), bits(planes) @ layer.weight + layer.bias
    torch.testing.assert_close(ours, plain)
    slopes = [torch.autograd.grad(outputs, layer.weight, gradient) for outputs in (ours, plain)]
    torch.testing.assert_close(*slopes, atol=1e-3, rtol=0)


def test_nothing_is_gained_by_rating_an_illegal_card_highly():
    import numpy as np

    from tools.training import selfplay
    from tools.training.networks import bits

    student = selfplay._new_student()
    playouts, logits = selfplay._practise(student.policy, 100, np.random.default_rng(0))
    raised = logits + 1000 * (1 - bits(playouts.decisions["legal"]))
    losses = [selfplay._losses(each, student.critic, playouts, 0.01) for each in (logits, raised)]
    assert losses[0][0].item() == losses[1][0].item()


def test_weights_read_back_for_more_training_rate_cards_as_the_game_does():
    import numpy as np

    from tools.training.networks import new_network, predict
    from tools.training.selfplay import POLICY_WIDTHS
    from tools.training.weight_files import read_network

    network, planes = new_network(*POLICY_WIDTHS), [0x01020408] * PLANES
    read_network(FOLDER / "policy.bin", network)
    shipped = Network(FOLDER / "policy.bin", planes=PLANES, outputs=32).run(planes)
    assert predict(network, np.array([planes]))[0] == pytest.approx(
        np.divide(shipped, LOGIT_UNIT), rel=0.02, abs=0.2
    )


def test_fast_auctions_are_bid_as_the_bots_bid_them():
    import numpy as np

    from tools.benchmarks.arena.bid_playouts import Turn
    from tools.training.auctions import CLUB, EXPERT, NO_TAKE, Auctions
    from tools.training.deals import shuffled
    from tools.training.frozen import frozen

    rng = np.random.default_rng(0)
    decks = shuffled(50, rng)
    # The expert's network runs in floats here, so a very close bid may go the other way.
    for level, player, most_misses in (("club", CLUB, 0), ("expert", EXPERT, 4)):
        auctions = Auctions(decks, np.full((len(decks), 4), player))
        misses, bids = 0, auctions.bids(frozen(FOLDER / "bidding.bin"), rng)
        for (row, number), fast in np.ndenumerate(bids):
            turn = Turn(decks[row], number)
            bid = make_bot(level).choose(replace(turn.view(), standing=Standing(None)))
            misses += fast != (NO_TAKE if bid == "pass" else turn.contract(bid))
        assert misses <= most_misses


def test_a_fast_deal_is_filed_under_an_ending_that_scores_like_it():
    import numpy as np

    from tools.training.auctions import CLUB, MARGINS, Auctions, endings
    from tools.training.deals import CONTRACT_TURNS, shuffled
    from tools.training.frozen import frozen

    rng, rows = np.random.default_rng(0), np.arange(2000)
    auctions = Auctions(shuffled(len(rows), rng), np.full((len(rows), 4), CLUB))
    takes, seats = (rng.integers(most, size=len(rows)) for most in (len(CONTRACT_TURNS), 4))
    setups, results = auctions.played(rows, takes, frozen(FOLDER / "policy.bin"), rng)
    margins = results["scores"][rows, seats % 2] - results["scores"][rows, 1 - seats % 2]
    misses = MARGINS[endings(setups, results, seats)] - margins
    assert abs(misses).max() <= 30  # The widest band that is made has 23 scores.
    assert abs(misses.mean()) < 1

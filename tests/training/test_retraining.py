"""The networks, and a very short training run. docs/development.md says how to run them."""

import os
import subprocess
import sys
from dataclasses import replace
from importlib.util import find_spec

import pytest

from belot.bots import make_bot
from belot.bots.chance import LOGIT_UNIT
from belot.bots.features import PLANES
from belot.bots.network import FOLDER, Network
from belot.replay import moments_of
from belot.standing import Standing

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not find_spec("torch"), reason="needs PyTorch: see docs/development.md"),
]
# PyTorch's threads would spin while they wait for each other, on cores that other tests are using.
os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")


@pytest.fixture
def train_here(monkeypatch):
    """Runs the command in this process, since importing PyTorch takes seconds."""
    from tools.training.__main__ import main

    def train(*arguments):
        monkeypatch.setattr(sys, "argv", ["training", *map(str, arguments)])
        main()

    return train


def train_apart(*arguments):
    subprocess.run([sys.executable, "-m", "tools.training", *arguments], check=True)


def weights_from(train, folder):
    sizes = ["--deals", "512", "--study", "8"]
    train(*sizes, "--checkpoints", folder / "checkpoints", "--out", folder)
    return {path.name: path.read_bytes() for path in folder.glob("*.bin")}


def test_a_seed_gives_the_same_readable_weights_twice(tmp_path, train_here):
    first = weights_from(train_here, tmp_path / "first")
    assert set(first) == {"policy.bin", "belief.bin", "appraisal.bin", "bidding.bin"}
    assert weights_from(train_apart, tmp_path / "second") == first
    assert any(Network(tmp_path / "first/policy.bin", planes=PLANES, outputs=32).run([1] * PLANES))


def test_a_file_that_holds_no_policy_is_refused_by_name(tmp_path, train_here, capsys):
    (tmp_path / "policy.bin").write_bytes((FOLDER / "bidding.bin").read_bytes())
    with pytest.raises(SystemExit, match=r"^2$"):
        train_here("--only", "belief", "--out", tmp_path)
    assert "policy.bin: it holds another network" in capsys.readouterr().err


def test_a_stopped_course_goes_on_from_its_checkpoint_with_the_same_deals(tmp_path, monkeypatch):
    from tools.training import course
    from tools.training.deals import shuffled
    from tools.training.networks import Network

    monkeypatch.setattr(course, "_CHECKPOINT_SECONDS", -1)
    taught, first, second = (
        course.Course("", 1024, 1, tmp_path / "a.pt"),
        Network(32, 2),
        Network(32, 2),
    )
    steps = taught.steps(first, shuffled, 256)
    stopped = [next(steps) for _ in range(3)][-1]
    rest = list(taught.steps(second, shuffled, 256))
    assert [step.done for step in rest] == [0.5, 0.75]
    assert (rest[0].deals == stopped.deals).all()
    assert second.layers[0].weight.equal(first.layers[0].weight)


def test_nothing_is_gained_by_rating_an_illegal_card_highly():
    import numpy as np

    from tools.training.deals import practice_deals
    from tools.training.native import CRITIC_PLANES
    from tools.training.networks import TABLES, Network, bits
    from tools.training.selfplay import losses

    rng, policy, critic = (
        np.random.default_rng(0),
        Network(32 * PLANES, 32),
        Network(32 * CRITIC_PLANES, 32),
    )
    playouts = TABLES.play(
        TABLES.start(practice_deals(100, rng), rng), policy.player(), explore=True
    )
    logits = policy(playouts.decisions["policy"])
    raised = logits + 1000 * (1 - bits(playouts.decisions["legal"]))
    usual, tempted = (losses(each, critic, playouts, 1)[0].item() for each in (logits, raised))
    assert usual == tempted


def test_a_network_its_file_and_the_game_rate_cards_alike(tmp_path):
    import numpy as np
    import torch

    from tools.training import networks
    from tools.training.frozen import frozen
    from tools.training.weight_files import read_network, write_network

    torch.manual_seed(0)
    learner, planes, path = networks.Network(64, 48, 5), [0x7FF2F408, 0x1234], tmp_path / "a.bin"
    write_network(path, learner)
    in_the_game = np.divide(Network(path, planes=2, outputs=5).run(planes), LOGIT_UNIT)
    rows = np.array([planes], np.int32)
    for player in (learner.player(), read_network(path).player()):
        assert player(networks.TABLES.put(rows))[0].tolist() == pytest.approx(in_the_game, abs=0.02)
    assert frozen(path)(rows)[0] == pytest.approx(in_the_game, abs=0.02)


def test_a_card_played_out_in_the_fast_tables_scores_as_in_the_engine():
    from tools.benchmarks.arena import card_playouts
    from tools.benchmarks.arena.duels import careless_deal, openings

    # From the seventh trick on, the chooser has no other choice to make.
    choices = [
        (deal, card)
        for opening in openings("club", "test", 30)
        for deal in moments_of(careless_deal(opening))
        if len(deal.tricks) == 6
        for card in deal.legal_actions()
    ]
    fast = card_playouts.margins_in_fast_tables(choices, "club")
    assert fast.tolist() == card_playouts.margins_in_the_engine(choices, "club").tolist()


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
    from tools.training.tables import Tables

    rng, rows = np.random.default_rng(0), np.arange(2000)
    auctions = Auctions(shuffled(len(rows), rng), np.full((len(rows), 4), CLUB))
    takes, seats = (rng.integers(most, size=len(rows)) for most in (len(CONTRACT_TURNS), 4))
    setups = auctions.setups(rows, takes)
    results = Tables().results(Tables().start(setups, rng), frozen(FOLDER / "policy.bin"))
    margins = results["scores"][rows, seats % 2] - results["scores"][rows, 1 - seats % 2]
    misses = MARGINS[endings(setups, results, seats)] - margins
    assert abs(misses).max() <= 30  # The widest band that is made has 23 scores.
    assert abs(misses.mean()) < 1

"""How good the expert's bids and forecasts are: `python3 build.py bench bids [PART ...]`."""

from collections.abc import Iterator
from itertools import islice
from zlib import crc32

import numpy as np

from belot.arena.duplicate import Estimate, finished
from belot.bidding import PASS
from belot.bots import make_bot
from belot.bots.forecast import prospects
from belot.bots.hand_worth import suit_worths
from belot.seats import SEATS, team_of
from tools.benchmarks.arena.bid_playouts import Company, Turn
from tools.benchmarks.arena.duels import bot
from tools.benchmarks.arena.runs import Run, report, run_parts
from tools.training.auctions import CLUB, EXPERT, PERSON
from tools.training.tables import Array

TABLES = {"club bots": CLUB, "experts": EXPERT, "stand-ins for people": PERSON}
CLOSE = range(50, 75)  # The worth of the best suit.
PLAYOUTS, ENGINE_PLAYOUTS = 1000, 30
BAD_LOSS = 20


def close(run: Run) -> None:
    """Each level's loss against the bid that does best in the playouts."""
    for table, others in TABLES.items():
        company = _company(run, others)
        turns = _close_turns(company)
        total = run.size(600 if others == CLUB else 200)
        studied = [(turn.view(), company.margins(turn, PLAYOUTS)) for turn in islice(turns, total)]
        report(f"{total} close bids among {table}, each bid played out {PLAYOUTS} times:")
        for level in ("expert", "club"):
            choose = make_bot(level).choose
            losses = np.array([_losses(margins, choose(view)) for view, margins in studied])
            loss = Estimate.of(losses[:, 0].tolist())
            report(
                f"  {level} loses {loss.mean:.2f} ± {loss.error:.2f} points "
                f"({losses[:, 1].mean():.2f} with the best picked on other playouts), "
                f"and {BAD_LOSS} or more in {np.mean(losses[:, 0] >= BAD_LOSS):.1%}"
            )
        misses = [
            prospect.margin - margins[bid].mean()
            for view, margins in studied
            for bid, prospect in prospects(view).items()
        ]
        report(f"  forecast less playouts: {np.mean(misses):+.1f}, spread {np.std(misses):.1f}")


def replayed(run: Run) -> None:
    """Where the fast tables prefer another bid, the real expert and club bots play both out."""
    company, losses = _company(run, CLUB), []
    for turn in islice(_close_turns(company), run.size(600)):
        margins, chosen = company.margins(turn, PLAYOUTS), make_bot("expert").choose(turn.view())
        best = max(margins, key=lambda bid: margins[bid].mean())
        guesses = company.lookalikes(turn, ENGINE_PLAYOUTS) if best != chosen else []
        gains = (_margin(guess, best) - _margin(guess, chosen) for guess in guesses)
        losses.append(sum(gains) / ENGINE_PLAYOUTS)
    loss = Estimate.of(losses)
    report(f"{loss.samples} close bids lose {loss.mean:.2f} ± {loss.error:.2f} in the engine")


def chances(run: Run) -> None:
    """The stated chance against what happens, were the best suit taken at every turn."""
    for table, others in TABLES.items():
        company, takes, stated, hinted = _company(run, others), [], [], []
        for turn in islice(company.turns(), run.size(60_000)):
            view = turn.view()
            found, hint = prospects(view), make_bot("expert").choose(view)
            best = max(suit_worths(view), key=lambda suit: found[suit].margin)
            takes.append((turn, best if hint == PASS else hint))
            stated.append(found[takes[-1][1]].chance)
            hinted.append(hint != PASS)
        pairs = np.column_stack([stated, company.made(takes)])
        bands = np.clip(5 * pairs[:, 0], 1, 4).astype(int)  # Hardly any are under 20%.
        _compare(f"every turn among {table}", [pairs[bands == band] for band in np.unique(bands)])
        _compare(f"the expert's takes among {table}", _fifths(pairs[hinted]))
        if others == CLUB:
            pairs[:, 1] = company.made(takes, taker=CLUB)
            _compare("the same, if the taker plays as a club bot does", _fifths(pairs[hinted]))


def engine(run: Run) -> None:
    """The same with no fast tables: the real expert and club bots play, in the engine."""

    def takes() -> Iterator[tuple[float | None, bool]]:
        for turn in _company(run, CLUB).turns():
            view = turn.view()
            if (bid := make_bot("expert").choose(view)) != PASS:
                yield prospects(view)[bid].chance, _margin(turn, bid) > 0

    pairs = np.array(list(islice(takes(), run.size(2000))))
    _compare("the expert's takes among club bots, in the engine", _fifths(pairs))


def _close_turns(company: Company) -> Iterator[Turn]:
    return (turn for turn in company.turns() if max(suit_worths(turn.view()).values()) in CLOSE)


def _margin(turn: Turn, bid: str) -> int:
    bidder = turn.number % 4
    players = [bot("expert" if seat == bidder else "club") for seat in SEATS]
    totals = finished(turn.deal().apply(bid), players).score().totals
    return totals[team_of(bidder)] - totals[1 - team_of(bidder)]


def _company(run: Run, others: int) -> Company:
    return Company(others, np.random.default_rng([crc32(run.deal_set.encode()), others]))


def _losses(margins: dict[str, Array], chosen: str) -> tuple[float, float]:
    """Noise makes the first too high, and the second too low: the truth lies between them."""
    gains = np.array([margin - margins[chosen] for margin in margins.values()])
    first, second = (half.mean(axis=1) for half in np.split(gains, 2, axis=1))
    return gains.mean(axis=1).max(), (first[second.argmax()] + second[first.argmax()]) / 2


def _fifths(pairs: Array) -> list[Array]:
    return list(np.array_split(pairs[pairs[:, 0].argsort()], 5))


def _compare(title: str, groups: list[Array]) -> None:
    report(f"{title}:")
    for group in groups:
        stated, made = group.mean(axis=0)
        error = group[:, 1].std() / len(group) ** 0.5
        report(f"  stated {stated:.1%}, made {made:.1%} ± {error:.1%} of {len(group)}")


if __name__ == "__main__":
    run_parts("bids", __doc__, (close, replayed, chances, engine))

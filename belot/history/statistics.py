"""The figures of the History screen, from the summed counts of the archive's summaries."""

from collections import Counter
from typing import Literal

from belot.bots.levels import LEVELS
from belot.cards import rank_of
from belot.history.entry import LADDER, LUCKY_RANKS, MIXED_LEVELS, ROLES
from belot.history.luck import CONFIDENCE, fair_range
from belot.history.protocol import (
    ContractsMade,
    GaugeMark,
    LevelWins,
    Luck,
    LuckGauge,
    RankLuck,
    Ratio,
    Statistics,
)

# Who each role counts as. On a gauge, the later ones are drawn over the earlier.
_WHO: dict[str, Literal["you", "partner", "opponents"]] = {
    "right": "opponents",
    "left": "opponents",
    "partner": "partner",
    "you": "you",
}
_CARD_SHOWN = {rank_of(card): card for card in ("JH", "9S", "AD")}
_GAUGE_MARGIN = 0.4  # of the fair range's width, on either side of it
_GAUGE_INSET = 3  # percent at each end, so that a mark there is whole


def statistics_from(counts: Counter[str]) -> Statistics | None:
    """None until a match has been played alone."""
    if not counts["deals"]:
        return None
    names = (*LEVELS, MIXED_LEVELS, LADDER)
    levels = [_wins(counts, name) for name in names if counts[f"played.{name}"]]
    return Statistics(
        wins=_ratio(sum(row["count"] for row in levels), sum(row["of"] for row in levels)),
        together=counts["together"],
        levels=levels,
        contracts=[_contracts(counts, takers) for takers in ("you", "partner", "opponents")],
        luck=_luck(counts),
    )


def _ratio(count: int, of: int) -> Ratio:
    return Ratio(count=count, of=of, share=count / of if of else None)


def _wins(counts: Counter[str], level: str) -> LevelWins:
    wins = _ratio(counts[f"won.{level}"], counts[f"played.{level}"])
    return {**wins, "level": level, "assisted": counts[f"assisted.{level}"]}


def _contracts(counts: Counter[str], takers: str) -> ContractsMade:
    roles = [role for role, who in _WHO.items() if who == takers]
    made, taken = (sum(counts[f"{verb}.{role}"] for role in roles) for verb in ("made", "took"))
    side: Literal["ours", "theirs"] = "theirs" if takers == "opponents" else "ours"
    return {**_ratio(made, taken), "takers": takers, "side": side}


def _luck(counts: Counter[str]) -> Luck:
    low, high = fair_range(counts["deals"])
    ranks = [_rank(counts, rank, low, high) for rank in LUCKY_RANKS]
    return Luck(
        deals=counts["deals"],
        confidence=CONFIDENCE,
        low=low,
        high=high,
        verdict="usual" if all(rank["verdict"] == "usual" for rank in ranks) else "unusual",
        ranks=ranks,
    )


def _rank(counts: Counter[str], rank: str, low: int, high: int) -> RankLuck:
    seats = {role: counts[f"{rank}.{role}"] for role in ROLES}
    yours = seats["you"]
    return {
        **_ratio(yours, sum(seats.values())),
        "rank": rank,
        "card": _CARD_SHOWN[rank],
        "verdict": "few" if yours < low else "many" if yours > high else "usual",
        "seats": seats,
        "gauge": _gauge(seats, low, high),
    }


def _gauge(seats: dict[str, int], low: int, high: int) -> LuckGauge:
    margin = (high - low) * _GAUGE_MARGIN
    least, most = min(low - margin, *seats.values()), max(high + margin, *seats.values())

    def place(cards: int) -> float:
        return _GAUGE_INSET + (100 - 2 * _GAUGE_INSET) * (cards - least) / (most - least)

    return LuckGauge(
        chanceStart=place(low),
        chanceWidth=place(high) - place(low),
        marks=[GaugeMark(who=who, at=place(seats[role])) for role, who in _WHO.items()],
    )

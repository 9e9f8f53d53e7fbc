"""The figures of the History screen, from the summed counts of the archive's summaries."""

from collections import Counter

from belot.bots.levels import LEVELS
from belot.history.entry import LUCKY_RANKS, MIXED_LEVELS, ROLES
from belot.history.luck import CONFIDENCE, fair_range

_TAKERS = {"you": ("you",), "partner": ("partner",), "opponents": ("right", "left")}
_GAUGE_MARGIN = 0.4  # of the fair range's width, on either side of it


def report(counts: Counter[str]) -> dict[str, object]:
    levels = [level for level in (*LEVELS, MIXED_LEVELS) if counts[f"played.{level}"]]
    played, won = (sum(counts[f"{name}.{level}"] for level in levels) for name in ("played", "won"))
    return {
        "wins": _ratio(won, played),
        "together": counts["together"],
        "levels": [_wins(counts, level) for level in levels],
        "contracts": [_contracts(counts, takers) for takers in _TAKERS],
        "luck": _luck(counts) if counts["deals"] else None,
    }


def _ratio(count: int, of: int) -> dict[str, object]:
    return {"count": count, "of": of, "share": count / of if of else None}


def _wins(counts: Counter[str], level: str) -> dict[str, object]:
    wins = _ratio(counts[f"won.{level}"], counts[f"played.{level}"])
    return {"level": level, "assisted": counts[f"assisted.{level}"], **wins}


def _contracts(counts: Counter[str], takers: str) -> dict[str, object]:
    made = sum(counts[f"made.{role}"] for role in _TAKERS[takers])
    taken = sum(counts[f"took.{role}"] for role in _TAKERS[takers])
    return {"takers": takers, **_ratio(made, taken)}


def _luck(counts: Counter[str]) -> dict[str, object]:
    deals = counts["deals"]
    low, high = fair_range(deals)
    ranks = [_rank(counts, rank, low, high) for rank in LUCKY_RANKS]
    return {
        "deals": deals,
        "confidence": CONFIDENCE,
        "low": low,
        "high": high,
        "isUsual": all(rank["verdict"] == "usual" for rank in ranks),
        "ranks": ranks,
    }


def _rank(counts: Counter[str], rank: str, low: int, high: int) -> dict[str, object]:
    seats = {role: counts[f"{rank}.{role}"] for role in ROLES}
    yours, margin = seats["you"], (high - low) * _GAUGE_MARGIN
    return {
        "rank": rank,
        **_ratio(yours, sum(seats.values())),
        "verdict": "few" if yours < low else "many" if yours > high else "usual",
        "seats": seats,
        "scale": [min(low - margin, *seats.values()), max(high + margin, *seats.values())],
    }

"""How often one pair has beaten another, counted from the archive's summaries."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from belot.history.entry import Summary
from belot.names import name_key
from belot.record import Player, people_among
from belot.seats import TEAM_SEATS


def wins_in(summaries: Iterable[Summary]) -> Counter[str]:
    """How often each pair beat each other pair, under keys that only `wins_between` reads."""
    played = (
        (_victories(summary.players), summary.winner)
        for summary in summaries
        if not summary.had_substitutes
    )
    return Counter(victories[winner] for victories, winner in played if victories)


def wins_between(players: Sequence[Player], wins: Mapping[str, int]) -> list[int] | None:
    """Each team's wins over the other, or None if these are not two pairs that can be known."""
    victories = _victories(players)
    return [wins.get(victory, 0) for victory in victories] if victories else None


def _victories(players: Sequence[Player]) -> tuple[str, str] | None:
    """The key for a win by each team. A pair is its people's names: any bot is like any other."""
    people = people_among(players)
    if len(people) < 2 or not all(players[seat].name for seat in people):
        return None
    # A tidy name holds no tab and no line break.
    first, second = (
        "\t".join(sorted(name_key(players[seat].name) for seat in team if seat in people))
        for team in TEAM_SEATS
    )
    return None if first == second else (f"{first}\n{second}", f"{second}\n{first}")

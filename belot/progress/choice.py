"""One choice, carried as the record of a deal that ends with it, and the verdict that is kept."""

from dataclasses import replace
from functools import lru_cache
from typing import Annotated, NotRequired, TypedDict

from belot.coach.calling import team_calls
from belot.coach.praise import Praise, praise_for
from belot.coach.verdict import Choice, verdict_within
from belot.errors import DAMAGED, Refusal
from belot.record import Record, record_from_text, record_to_text, rewound
from belot.table.choices import with_claim
from belot.view import View

MOST_RECORD_CHARACTERS = 1_200

DealRecord = Annotated[str, range(MOST_RECORD_CHARACTERS + 1)]
Code = Annotated[str, range(33)]
Action = Annotated[str, range(5)]
Points = Annotated[int, range(100_000)]


class Mistake(TypedDict):
    """`better` holds the right answers. The first is advised, for the reason that follows."""

    kind: Code
    better: Annotated[list[Action], range(1, 9)]
    reason: Code
    kept: Action | None
    suit: Action | None
    percent: Annotated[int, range(101)] | None


class Judged(TypedDict):
    """`place` counts the deal's actions before the choice."""

    place: int
    seat: int
    isBid: bool
    lost: Points
    mistake: Mistake | None
    praise: NotRequired[Praise]
    measure: NotRequired[int]  # added as it is noted: see scale.py


def choice_at(deal_record: str, place: int) -> str:
    """The deal up to one choice, as a record's text that later play does not change."""
    record = read_deal(deal_record)
    chosen = replace(record, match=rewound(record.match, place + 1), assisted=False)
    return record_to_text(with_claim(chosen, None))


def judged_within(choice: str, rounds: int) -> Judged | None:
    view, made = position_of(choice)
    with_calls = team_calls(read_deal(choice).players, view.seat)
    found = verdict_within(Choice(view, made, with_calls), rounds)
    if found is None:
        return None
    advice, mistake = found.advice, None
    if found.kind:
        mistake = Mistake(
            kind=found.kind,
            better=list(found.better),
            reason=advice.reason,
            kept=advice.kept,
            suit=advice.suit,
            percent=None if advice.chance is None else round(100 * advice.chance),
        )
    judged = Judged(
        place=len(read_deal(choice).deal.actions) - 1,
        seat=view.seat,
        isBid=view.trump is None,
        lost=found.lost,
        mistake=mistake,
    )
    praise = praise_for(view, made, found)
    return {**judged, "praise": praise} if praise else judged


@lru_cache(maxsize=4)
def position_of(choice: str) -> tuple[View, str]:
    """What the player knew, and what they chose. Raises Refusal."""
    record = read_deal(choice)
    actions = record.deal.actions
    if not actions:
        raise Refusal(DAMAGED, field="actions")
    before = rewound(record.match, len(actions) - 1).deals[-1]
    assert before.to_act is not None
    return before.view(before.to_act), actions[-1]


@lru_cache(maxsize=8)
def read_deal(text: str) -> Record:
    return record_from_text(text)

"""What the score pad's screens show of a pad, and of a deal that is being entered."""

from collections.abc import Sequence

from belot.cards import PLAIN_RANKS, SUITS, TRUMP_RANKS
from belot.pad.deal import PadDeal, bonuses_of, score_of
from belot.pad.keeping import key_for
from belot.pad.pad import MAX_DEALS, Pad
from belot.pad.protocol import (
    DraftScore,
    PadLine,
    PadSheet,
    WaitingPad,
)
from belot.record import seats_of
from belot.rules import Rules, rule_names
from belot.scoring import Score
from belot.table.common import Face
from belot.table.faces import face
from belot.table.frames import seating


def pad_picture(pad: Pad, *, is_in_hand: bool, waiting: Sequence[Pad]) -> PadSheet:
    standing, scored = pad.standing, pad.scored
    notes = {
        "level": not pad.is_over and min(standing.totals) >= pad.target,
        "both_reached": pad.is_over and min(standing.totals) >= pad.target,
        "uncounted": len(scored) < len(pad.deals),
        "full": not pad.is_over and not can_add(pad),
    }
    return PadSheet(
        pad=version_of(pad),
        key=key_for(pad),
        isInHand=is_in_hand,
        waiting=[
            WaitingPad(key=key_for(other), started=other.started, totals=other.standing.totals)
            for other in waiting
        ],
        started=pad.started,
        seating=seating(pad.players),
        setup={
            "seats": seats_of(pad.players),
            "target": pad.target,
            "rules": rule_names(pad.rules),
            "dealer": pad.next_dealer,
        },
        totals=standing.totals,
        held=standing.held,
        winner=standing.winner,
        notes=[code for code, applies in notes.items() if applies],
        canAdd=can_add(pad),
        lines=[
            _line(deal, pad.rules, scored[place].score if place < len(scored) else None)
            for place, deal in enumerate(pad.deals)
        ],
    )


def _line(deal: PadDeal | None, rules: Rules, score: Score | None) -> PadLine:
    return PadLine(
        taker=deal["taker"] if deal else None,
        trump=deal["trump"] if deal else None,
        outcome=score.outcome if score else "uncounted",
        winners=score.winners if score else None,
        bonuses=[bonus.code for bonus in bonuses_of(deal, rules)] if deal else [],
        scores=score.totals if score else None,
    )


def version_of(pad: Pad) -> str:
    return f"{key_for(pad)} {pad.revision} {pad.stamp}"


def can_add(pad: Pad) -> bool:
    return not pad.is_over and len(pad.deals) < MAX_DEALS


def draft_score(deal: PadDeal, rules: Rules, held: int) -> DraftScore:
    score = score_of(deal, rules, held)
    rows = [(row.code, *row.amounts) for row in (*score.bonus_rows, *score.adjustments)]
    return DraftScore(
        outcome=score.outcome,
        bonuses=[bonus.code for bonus in bonuses_of(deal, rules)],
        rows=[*rows, ("score", *score.totals)],
    )


def cards_worth_points(trump: str) -> list[list[Face]]:
    ranks = {trump: TRUMP_RANKS} | {suit: PLAIN_RANKS for suit in SUITS if suit != trump}
    return [
        [face(rank + suit, trump) for rank, points in ranks[suit].items() if points]
        for suit in ranks
    ]

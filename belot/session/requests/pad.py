"""Requests of the score pad. None touches the match in play."""

from contextlib import suppress
from dataclasses import replace

from belot.cards import PLAIN_RANKS, SUITS, TRUMP_RANKS
from belot.errors import Refusal
from belot.history.entry import pad_entry, pad_key
from belot.match_setup import checked_setup, players_of
from belot.pad.deal import PadDeal, score_of
from belot.pad.draft import draft_of, read
from belot.pad.pad import MAX_DEALS, Pad, pad_from_text, pad_to_text
from belot.record import Record, seats_of
from belot.rules import rule_names, rules_named
from belot.scoring import DEAL_POINTS, Score
from belot.seats import seat_after
from belot.session.chance import chance_in
from belot.session.faces import face
from belot.session.frames import seating
from belot.session.protocol.common import Face
from belot.session.protocol.pad import (
    DraftScore,
    DraftToCheck,
    DraftVerdict,
    OpenPad,
    PadChange,
    PadLine,
    PadPlace,
    PadSheet,
    SetUpPad,
)
from belot.session.routes import BAD_REQUEST, Reply, route


@route
def set_up_pad(_record: Record | None, request: SetUpPad) -> Reply[PadSheet]:
    setup, dealer = checked_setup(request["setup"], BAD_REQUEST), request["setup"]["dealer"]
    players, rules = players_of(setup["seats"]), rules_named(setup["rules"])
    if any(player.bot for player in players):
        raise Refusal(BAD_REQUEST, field="seats")
    pad = Pad(chance_in(request).id, request["now"], players, setup["target"], rules, dealer)
    if request["pad"] is not None:
        old = pad_from_text(request["pad"])
        pad = replace(
            pad,
            id=old.id,
            started=old.started,
            first_dealer=seat_after(dealer, -len(old.scored)),
            deals=old.deals,
            revision=old.revision + 1,
        )
    return Reply(data=_sheet(pad))


@route
def open_pad(_record: Record | None, request: OpenPad) -> Reply[PadSheet]:
    copies = [pad_from_text(request["pad"])]
    with suppress(Refusal):
        copies.append(pad_from_text(request.get("archived", "")))
    return Reply(data=_sheet(max(copies, key=lambda pad: pad.revision)))


@route
def check_pad_deal(_record: Record | None, request: DraftToCheck) -> Reply[DraftVerdict]:
    pad, place = _pad_with_place(request), request["place"]
    draft = request["draft"] or draft_of(pad.deals[place] if place < len(pad.deals) else None)
    deal, won, problems = read(draft)
    held = replace(pad, deals=pad.deals[:place]).standing.held
    verdict = DraftVerdict(
        draft=draft,
        problems=problems,
        won=won,
        score=_draft_score(score_of(deal, pad.rules, held)) if deal else None,
        cards=_cards_worth_points(draft["trump"]) if draft["trump"] else [],
        dealPoints=DEAL_POINTS,
    )
    return Reply(data=verdict)


@route
def change_pad(_record: Record | None, request: PadChange) -> Reply[PadSheet]:
    pad, change = _pad_with_place(request), request["change"]
    deals: list[PadDeal | None] = []
    if change == "throw_in":
        deals = [None]
    elif change != "remove":
        deals = [read(change).deal]
        if deals == [None]:
            raise Refusal(BAD_REQUEST, field="change")
    return Reply(data=_sheet(pad.with_at(request["place"], deals)))


def _pad_with_place(request: PadPlace) -> Pad:
    pad = pad_from_text(request["pad"])
    if request["place"] >= len(pad.deals) + _can_add(pad):
        raise Refusal(BAD_REQUEST, field="place")
    return pad


def _can_add(pad: Pad) -> bool:
    return not pad.is_over and len(pad.deals) < MAX_DEALS


def _sheet(pad: Pad) -> PadSheet:
    standing, scored = pad.standing, pad.scored
    notes = {
        "level": not pad.is_over and min(standing.totals) >= pad.target,
        "both_reached": pad.is_over and min(standing.totals) >= pad.target,
        "uncounted": len(scored) < len(pad.deals),
        "full": not pad.is_over and not _can_add(pad),
    }
    return PadSheet(
        text=pad_to_text(pad),
        key=pad_key(pad.started, pad.id),
        entry=pad_entry(pad) if pad.is_over else None,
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
        canAdd=_can_add(pad),
        lines=[
            _line(deal, scored[place].score if place < len(scored) else None)
            for place, deal in enumerate(pad.deals)
        ],
    )


def _line(deal: PadDeal | None, score: Score | None) -> PadLine:
    return PadLine(
        taker=deal["taker"] if deal else None,
        trump=deal["trump"] if deal else None,
        outcome=score.outcome if score else "uncounted",
        winners=score.winners if score else None,
        hasBelote=deal is not None and deal["belote"] is not None,
        scores=score.totals if score else None,
    )


def _draft_score(score: Score) -> DraftScore:
    belote = [row for row in score.earned if row.code == "belote"]
    rows = [(row.code, *row.amounts) for row in (*belote, *score.adjustments)]
    return DraftScore(outcome=score.outcome, rows=[*rows, ("score", *score.totals)])


def _cards_worth_points(trump: str) -> list[list[Face]]:
    ranks = {trump: TRUMP_RANKS} | {suit: PLAIN_RANKS for suit in SUITS if suit != trump}
    return [
        [face(rank + suit, trump) for rank, points in ranks[suit].items() if points]
        for suit in ranks
    ]

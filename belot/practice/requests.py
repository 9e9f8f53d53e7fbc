"""The request that plays a finished deal again."""

from typing import NotRequired, TypedDict

from belot.bots.levels import GENERATION
from belot.errors import Refusal
from belot.ladder.stages import stage_of
from belot.practice.game import PracticeOrigin
from belot.record import Record, match_of_one_deal
from belot.routing import BAD_REQUEST, Reply, route
from belot.store.store import Store
from belot.table.casting import alone_at
from belot.table.common import Seat
from belot.table.game import game_in, game_of
from belot.table.requests import opened
from belot.table.revisiting import finished_deal


class PractiseRequest(TypedDict):
    """The first `kept` actions are already made. `fromReview` offers the way back to the review."""

    deal: int
    seat: Seat
    kept: int
    fromReview: NotRequired[bool]


@route
def practise(store: Store, record: Record, request: PractiseRequest) -> Reply[None]:
    """The deal again, alone against the bots."""
    deal, seat, kept = finished_deal(record, request["deal"]), request["seat"], request["kept"]
    if kept not in range(len(deal.actions)):
        raise Refusal(BAD_REQUEST, field="kept")
    origin = PracticeOrigin(
        generation=GENERATION,
        fromReview=request.get("fromReview", False),
        mayShare=game_of(record).offers.share,
    )
    if stage := stage_of(record):
        origin["stage"] = stage.number
    practice = Record(
        id=record.id,
        started=record.started,
        kind="practice",
        players=alone_at(seat, record.players),
        seed=record.seed,
        origin=origin,
        match=match_of_one_deal(
            deal.deck,
            deal.actions[:kept],
            dealer=deal.bidding.dealer,
            rules=deal.rules,
            standing=deal.standing,
        ),
    )
    return opened(game_in(store, practice))

"""Playing one deal of a record again, alone against the bots."""

from belot.bots.levels import GENERATION, USUAL_LEVEL
from belot.documents import Fields
from belot.record import Player, Record, match_of_one_deal
from belot.seats import SEATS
from belot.session.finished import finished_deal
from belot.session.messages import Reply, required
from belot.session.seating import frames_of_new_deal


def practise(record: Record | None, request: Fields) -> Reply:
    """Sits at "seat" of a finished "deal", with its first "kept" actions already made.

    With "fromReview", the score sheet offers the way back to the review.
    """
    source = required(record)
    deal = finished_deal(source, request.get("deal", int))
    seat = request.number("seat", range(len(SEATS)))
    kept = request.number("kept", range(len(deal.actions)))
    level = next((player.bot for player in source.players if player.bot), USUAL_LEVEL)
    practice = Record(
        id=source.id,
        started=source.started,
        kind="practice",
        players=tuple(
            Player() if other == seat else Player(bot=source.players[other].bot or level)
            for other in SEATS
        ),
        seed=source.seed,
        origin={"generation": GENERATION, "fromReview": bool(request.optional("fromReview", bool))},
        match=match_of_one_deal(
            deal.deck,
            deal.actions[:kept],
            dealer=deal.bidding.dealer,
            rules=deal.rules,
            standing=deal.standing,
        ),
    )
    return Reply(practice, frames_of_new_deal(practice))

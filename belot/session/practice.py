"""Playing one deal of a record again, alone against the bots."""

from belot.bots.levels import GENERATION, LEVELS
from belot.deal import Deal
from belot.documents import Fields
from belot.errors import IllegalAction
from belot.record import Player, Record, match_of_one_deal
from belot.seats import SEATS
from belot.session.frames import frames_of_new_deal
from belot.session.messages import Reply, required

_STAND_IN_LEVEL = LEVELS[1]  # for a seat that a person held


def finished_deal(record: Record, request: Fields) -> Deal:
    """The deal that "deal" counts to. One still in play is refused: it would show hidden cards."""
    deal = record.match.deals[request.number("deal", range(len(record.match.deals)))]
    if deal.to_act is not None:
        raise IllegalAction("deal_in_progress", request.get("type", str))
    return deal


def practise(record: Record | None, request: Fields) -> Reply:
    """Sits at "seat" of a finished "deal", with its first "kept" actions already made."""
    source = required(record)
    deal = finished_deal(source, request)
    seat = request.number("seat", range(len(SEATS)))
    kept = request.number("kept", range(len(deal.actions)))
    level = next((player.bot for player in source.players if player.bot), _STAND_IN_LEVEL)
    practice = Record(
        id=source.id,
        started=source.started,
        kind="practice",
        players=tuple(
            Player() if other == seat else Player(bot=source.players[other].bot or level)
            for other in SEATS
        ),
        seed=source.seed,
        origin={"generation": GENERATION},
        match=match_of_one_deal(
            deal.deck,
            deal.actions[:kept],
            dealer=deal.bidding.dealer,
            rules=deal.rules,
            standing=deal.standing,
        ),
    )
    return Reply(practice, frames_of_new_deal(practice))

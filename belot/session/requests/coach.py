"""Requests about a finished deal: reviewing it, judging its cards, and playing it again."""

from belot.bots.levels import GENERATION, USUAL_LEVEL
from belot.errors import Refusal
from belot.record import Player, Record, match_of_one_deal, portraits_of
from belot.seats import SEATS, team_of
from belot.session.finished import chosen_person, finished_deal
from belot.session.judging import after_a_round, before_judging
from belot.session.protocol.coach import (
    JudgeRequest,
    Judging,
    PractiseRequest,
    Review,
    ReviewRequest,
)
from belot.session.review import card_choices, review_steps
from belot.session.routes import BAD_REQUEST, Reply, route
from belot.session.seating import frames_of_new_deal
from belot.session.sheet import why


@route
def review(record: Record, request: ReviewRequest) -> Reply[Review]:
    deal, seat = finished_deal(record, request["deal"]), chosen_person(record, request.get("seat"))
    return Reply(
        data={
            "seat": seat,
            "people": record.people,
            "opponents": [other for other in SEATS if team_of(other) != team_of(seat)],
            "steps": review_steps(record, deal, seat),
            "judging": before_judging(card_choices(deal, seat)),
            "why": why(record, deal),
        }
    )


@route
def judge(record: Record, request: JudgeRequest) -> Reply[Judging]:
    return Reply(data=after_a_round(request["judging"], finished_deal(record, request["deal"])))


@route
def practise(record: Record, request: PractiseRequest) -> Reply[None]:
    """The deal again, alone against the bots."""
    deal, seat, kept = finished_deal(record, request["deal"]), request["seat"], request["kept"]
    if kept not in range(len(deal.actions)):
        raise Refusal(BAD_REQUEST, field="kept")
    level = next((player.bot for player in record.players if player.bot), USUAL_LEVEL)
    practice = Record(
        id=record.id,
        started=record.started,
        kind="practice",
        players=tuple(
            Player("", None if other == seat else record.players[other].bot or level, portrait)
            for other, portrait in enumerate(portraits_of(record.players))
        ),
        seed=record.seed,
        origin={"generation": GENERATION, "fromReview": request.get("fromReview", False)},
        match=match_of_one_deal(
            deal.deck,
            deal.actions[:kept],
            dealer=deal.bidding.dealer,
            rules=deal.rules,
            standing=deal.standing,
        ),
    )
    return Reply(practice, frames_of_new_deal(practice))

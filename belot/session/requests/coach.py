"""Requests about a finished deal: reviewing it, judging its choices, and playing it again."""

from belot.bots.levels import GENERATION, USUAL_LEVEL
from belot.errors import Refusal
from belot.ladder.stages import STAGE
from belot.record import Player, Record, match_of_one_deal, portraits_of
from belot.seats import SEATS, team_of
from belot.session.finished import chosen_person, finished_deal
from belot.session.flow import can_be_shared, choices_of
from belot.session.judging import after_a_round, before_judging, finding_within
from belot.session.protocol.coach import (
    ExplainRequest,
    Finding,
    JudgeRequest,
    Judging,
    PractiseRequest,
    Review,
    ReviewRequest,
)
from belot.session.review import compared, line_from, review_steps
from belot.session.routes import BAD_REQUEST, Reply, route
from belot.session.seating import frames_of_new_deal
from belot.session.sheet import why


@route
def review(record: Record, request: ReviewRequest) -> Reply[Review]:
    deal, seat = finished_deal(record, request["deal"]), chosen_person(record, request.get("seat"))
    line = line_from(deal, request["instead"]) if "instead" in request else None
    choices = [] if line else [place + 1 for place in choices_of(deal, seat)]
    return Reply(
        data={
            "seat": seat,
            "people": record.people,
            "opponents": [other for other in SEATS if team_of(other) != team_of(seat)],
            "steps": review_steps(record, line or deal, seat),
            "judging": before_judging(choices, len(deal.bidding.bids)),
            "why": why(record, line or deal),
            "line": compared(line, deal, seat) if line else None,
            "mayShare": can_be_shared(record),
        }
    )


@route
def judge(record: Record, request: JudgeRequest) -> Reply[Judging]:
    return Reply(data=after_a_round(request["judging"], finished_deal(record, request["deal"])))


@route
def explain(record: Record, request: ExplainRequest) -> Reply[Finding | None]:
    """Any one choice, whoever made it."""
    deal, step = finished_deal(record, request["deal"]), request["step"]
    if step - 1 not in range(len(deal.actions)):
        raise Refusal(BAD_REQUEST, field="step")
    return Reply(data=finding_within(deal, step, request["rounds"]))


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
        origin={
            "generation": GENERATION,
            "fromReview": request.get("fromReview", False),
            **({STAGE: record.origin[STAGE]} if STAGE in record.origin else {}),
        },
        match=match_of_one_deal(
            deal.deck,
            deal.actions[:kept],
            dealer=deal.bidding.dealer,
            rules=deal.rules,
            standing=deal.standing,
        ),
    )
    return Reply(practice, frames_of_new_deal(practice))

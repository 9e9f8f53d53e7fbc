"""Requests of the coach: a hint, and reviewing and judging a finished deal."""

from belot.coach import hints
from belot.coach.calling import team_calls, without_calls
from belot.coach.judging import after_a_round, before_judging, finding_within
from belot.coach.protocol import (
    ExplainRequest,
    Finding,
    JudgeRequest,
    Judging,
    Review,
    ReviewRequest,
)
from belot.coach.review import compared, line_from, review_steps
from belot.coach.wording import advice_picture
from belot.errors import IllegalAction, Refusal
from belot.record import Record
from belot.routing import BAD_REQUEST, Reply, route
from belot.seats import SEATS, team_of
from belot.store.store import Store
from belot.table.choices import choices_in, choices_of
from belot.table.game import game_in, game_of
from belot.table.helped import with_help
from belot.table.protocol import Frame, Hint, TurnRequest
from belot.table.revisiting import chosen_person, finished_deal
from belot.table.score_sheet import why


@route
def hint(store: Store, record: Record, request: TurnRequest) -> Reply[Hint]:
    """Advice for the person whose turn it is. The game is marked as assisted."""
    game, seat = game_in(store, record), request["seat"]
    game.require_turn(seat, "hint")
    if not game.offers.help:
        raise IllegalAction("not_offered", "hint")
    helped, view = game.holding(with_help(record)), record.deal.view(seat)
    helped.save(store, record)
    frame: Frame = {**helped.frame_at_rest(seat), "event": {"type": "hinted"}}
    advice = hints.hint(view)
    if not team_calls(record.players, seat):
        advice = without_calls(view, advice)
    return Reply(helped.record, [frame], advice_picture(view, advice))


@route
def review(record: Record, request: ReviewRequest) -> Reply[Review]:
    deal, seat = finished_deal(record, request["deal"]), chosen_person(record, request.get("seat"))
    line = line_from(deal, request["instead"]) if "instead" in request else None
    choices = choices_of(line, seat) if line else choices_in(record, request["deal"], seat)
    game, judged = game_of(record), [] if line else [place + 1 for place in choices]
    return Reply(
        data={
            "seat": seat,
            "people": record.people,
            "opponents": [other for other in SEATS if team_of(other) != team_of(seat)],
            "steps": review_steps(game, line or deal, seat, choices),
            "judging": before_judging(judged, len(deal.bidding.bids)),
            "why": why(record, line or deal),
            "line": compared(line, deal, seat) if line else None,
            "mayShare": game.offers.share,
        }
    )


@route
def judge(record: Record, request: JudgeRequest) -> Reply[Judging]:
    deal = finished_deal(record, request["deal"])
    return Reply(data=after_a_round(request["judging"], deal, record.players))


@route
def explain(record: Record, request: ExplainRequest) -> Reply[Finding | None]:
    """Any one choice, whoever made it."""
    deal, step = finished_deal(record, request["deal"]), request["step"]
    if step - 1 not in range(len(deal.actions)):
        raise Refusal(BAD_REQUEST, field="step")
    return Reply(data=finding_within(deal, record.players, step, request["rounds"]))

"""The review of a finished deal: every step with all hands open, and a verdict on each choice."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from belot.coach.review import Judge
from belot.deal import Deal
from belot.documents import Fields
from belot.record import Record, match_of_one_deal
from belot.seats import SEATS, team_of
from belot.session.faces import face, sorted_hand
from belot.session.finished import chosen_person, finished_deal
from belot.session.flow import choices_of
from belot.session.hints import advice_picture
from belot.session.messages import Json, Reply, required
from belot.session.picture import public_picture
from belot.session.protocol.common import Face
from belot.session.seating import frames_of_action, frames_of_new_deal
from belot.session.sheet import why
from belot.trick import played_by

_ROUNDS = range(1, 100)

# Remembering the last judge lets each round of a verdict go on from the one before.
_judge_of = lru_cache(maxsize=1)(Judge)


def review(record: Record | None, request: Fields) -> Reply:
    """The steps of "deal" as "seat" is to see them; by default, the first person.

    Step n shows the table after n actions. "choices" are the steps to ask `judge` about.
    """
    source = required(record)
    deal, seat = (
        finished_deal(source, request.get("deal", int)),
        chosen_person(source, request.optional("seat", int)),
    )
    places = list(choices_of(deal, seat))
    steps = [
        {**_step(moment, deal), "viewer": seat, "kept": _retry_place(number, places)}
        for number, moment in enumerate(_moments(source, deal))
    ]
    return Reply(
        data={
            "seat": seat,
            "people": source.people,
            "opponents": [other for other in SEATS if team_of(other) != team_of(seat)],
            "steps": steps,
            # Last first: late cards are the quickest to judge, so findings come sooner.
            "choices": [place + 1 for place in places[::-1] if place >= len(deal.bidding.bids)],
            "why": why(source, deal),
        }
    )


def judge(record: Record | None, request: Fields) -> Reply:
    """The verdict on the card that "step" of "deal" shows: a better one, or none.

    Each request does little, so that leaving is quick: while the answer is null, the page asks
    again with one more of "rounds".
    """
    deal = finished_deal(required(record), request.get("deal", int))
    step = request.number("step", range(len(deal.bidding.bids) + 1, len(deal.actions) + 1))
    before = Deal.start(deal.deck, dealer=deal.bidding.dealer, rules=deal.rules)
    for action in deal.actions[: step - 1]:
        before = before.apply(action)
    view = replace(before.view(before.trick.to_play), standing=deal.standing)
    card = deal.actions[step - 1]
    if not _judge_of(view).is_settled(card, request.number("rounds", _ROUNDS)):
        return Reply()
    mistake = _judge_of(view).mistake(card)
    if mistake is None:
        return Reply(data={"better": None, "points": 0})
    return Reply(data={"better": advice_picture(view, mistake.better), "points": mistake.points})


def _moments(source: Record, deal: Deal) -> Iterator[Record]:
    """The deal alone, before any action and after each."""
    dealer = deal.bidding.dealer
    match = match_of_one_deal(deal.deck, dealer=dealer, rules=deal.rules, standing=deal.standing)
    yield replace(source, match=match)
    for action in deal.actions:
        match = match.apply(action)
        yield replace(source, match=match)


def _step(moment: Record, whole: Deal) -> Json:
    """The table's own frame for the last action. A full trick stays, with the event of its win."""
    deal = moment.deal
    frames = frames_of_action(moment) if deal.actions else frames_of_new_deal(moment)
    played = len(deal.actions) - len(deal.bidding.bids)
    return {
        **frames[0],
        "hand": None,
        "hands": [_open_hand(deal, whole, seat) for seat in SEATS],
        "race": public_picture(deal.view(0))["race"],  # A full trick's points count at once.
        "trickNumber": len(deal.tricks) + bool(deal.trick.cards),
        "won": frames[1]["event"] if played and not deal.trick.cards else None,
    }


def _open_hand(deal: Deal, whole: Deal, seat: int) -> list[Face]:
    """Sorted as all eight cards would be, so that no card changes place from step to step."""
    trump, held = deal.bidding.trump, deal.hand(seat)
    played = played_by(whole.tricks, seat)
    cards = sorted_hand(played if trump else held, trump)
    return [face(card, trump) for card in cards if card in held]


def _retry_place(step: int, choices: list[int]) -> int:
    """Where a retry starts: before the seat's own action, and no later than its last choice."""
    return step - 1 if step - 1 in choices else min(step, max(choices, default=0))

"""Requests at the table. Each makes at most one action."""

from dataclasses import replace

from belot.bots import make_bot
from belot.documents import Fields
from belot.errors import IllegalAction
from belot.record import Record, rewound
from belot.seats import SEATS
from belot.session.flow import Next, can_undo, choices_of, next_step
from belot.session.frames import frames_of_action, frames_of_new_deal, turn_frame
from belot.session.messages import Reply, chance_in, required
from belot.session.sheet import deal_lines
from belot.shuffle import deck_from_number


def look(record: Record | None, request: Fields) -> Reply:
    """The table as it stands. With "holder", that person has lifted the cover."""
    holder = request.optional("holder", int)
    return Reply(frames=[turn_frame(required(record), holder)])


def scores(record: Record | None, _request: Fields) -> Reply:
    """The deals so far. Frames leave them out, so that a move costs the same in any deal."""
    return Reply(data=deal_lines(required(record)))


def act(record: Record | None, request: Fields) -> Reply:
    """A person's bid or card. "seat" guards against a tap that was meant for an earlier turn."""
    current, action = required(record), request.get("action", str)
    seat = request.number("seat", range(len(SEATS)))
    if next_step(current, seat) is not Next.PERSON or current.deal.to_act != seat:
        raise IllegalAction("not_your_turn", action)
    return after_action(current, action)


def step(record: Record | None, _request: Fields) -> Reply:
    """One bot's move, or one card of the eighth trick, which plays itself."""
    current = required(record)
    deal = current.deal
    if deal.to_act is None or next_step(current, None) is not Next.STEP:
        raise IllegalAction("not_your_turn", "step")
    level = current.players[deal.to_act].bot
    if level is None:
        return after_action(current, deal.legal_actions()[0])
    return after_action(current, make_bot(level, seed=current.seed).choose(deal.view(deal.to_act)))


def next_deal(record: Record | None, request: Fields) -> Reply:
    current = required(record)
    if current.is_over:
        raise IllegalAction("match_over", "deal")
    deck = deck_from_number(chance_in(request).deck_number)
    dealt = replace(current, match=current.match.deal(deck))
    return Reply(dealt, frames_of_new_deal(dealt))


def undo(record: Record | None, _request: Fields) -> Reply:
    """Goes back to the person's last real choice in this deal, and marks the match assisted."""
    current = required(record)
    if not can_undo(current):
        raise IllegalAction("nothing_to_undo", "undo")
    kept = max(choices_of(current.deal, current.people[0]))
    earlier = replace(current, match=rewound(current.match, kept), assisted=True)
    return Reply(earlier, [turn_frame(earlier)])


def after_action(record: Record, action: str) -> Reply:
    moved = replace(record, match=record.match.apply(action))
    return Reply(moved, frames_of_action(moved))

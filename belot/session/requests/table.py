"""Requests at the table. Each makes at most one action."""

from dataclasses import replace

from belot.coach import hints
from belot.errors import IllegalAction
from belot.ladder.rivals import bots_action
from belot.progress.helped import with_help
from belot.record import Record, rewound
from belot.session import lessons
from belot.session.flow import allowed, choices_of, phase_for
from belot.session.hints import advice_picture
from belot.session.protocol.common import Random
from belot.session.protocol.table import (
    ActRequest,
    DealLine,
    Frame,
    Hint,
    LookRequest,
    Phase,
    StepRequest,
    TurnRequest,
)
from belot.session.routes import Reply, route
from belot.session.saving import save_game
from belot.session.seating import frames_of_action, frames_of_new_deal, turn_frame
from belot.session.sheet import deal_lines
from belot.session.shortcuts import shortcut_for
from belot.shuffle import deck_from_number
from belot.store.store import Store


@route
def look(record: Record, request: LookRequest) -> Reply[None]:
    if lessons.is_lesson(record):
        return lessons.look(record)
    return Reply(frames=[turn_frame(record, request.get("holder"))])


@route
def scores(record: Record) -> Reply[list[DealLine]]:
    """The deals so far. Frames leave them out, so that a move costs the same in any deal."""
    return Reply(data=deal_lines(record))


@route
def act(store: Store, record: Record, request: ActRequest) -> Reply[None]:
    """A person's bid or card."""
    _require_turn(record, request["seat"], request["action"])
    if lessons.is_lesson(record):
        return _saved(store, record, lessons.answer(record, request["action"]))
    return _saved(store, record, _after(record, request["action"]))


@route
def step(store: Store, record: Record, request: StepRequest) -> Reply[None]:
    """One move of a bot or a script, or one card of the eighth trick, which plays itself."""
    return _saved(store, record, _stepped(record, request))


def _stepped(record: Record, request: StepRequest) -> Reply[None]:
    if request.get("shortcut"):
        return _take_shortcut(record)
    if lessons.is_lesson(record):
        return lessons.step(record)
    deal = record.deal
    if deal.to_act is None or phase_for(record, deal.to_act) is not Phase.STEP:
        raise IllegalAction("not_your_turn", "step")
    level = record.players[deal.to_act].bot
    if level is None:
        return _after(record, deal.legal_actions()[0])
    return _after(record, bots_action(record, deal.to_act, level))


@route
def next_deal(store: Store, record: Record, request: Random) -> Reply[None]:
    if record.is_over:
        raise IllegalAction("match_over", "deal")
    deck = deck_from_number(int.from_bytes(request["random"][:32]))
    dealt = replace(record, match=record.match.deal(deck))
    save_game(store, record, dealt)
    return Reply(dealt, frames_of_new_deal(dealt))


@route
def undo(store: Store, record: Record) -> Reply[None]:
    """Goes back to the person's last real choice in this deal, and marks the match assisted."""
    if not allowed(record, phase_for(record, record.people[0]))["undo"]:
        raise IllegalAction("nothing_to_undo", "undo")
    kept = max(choices_of(record.deal, record.people[0]))
    earlier = replace(with_help(record), match=rewound(record.match, kept))
    save_game(store, record, earlier)
    if record.kind == "match" and record.deal.to_act is None:
        from belot.progress.counting import take_back

        take_back(store, earlier)
    return Reply(earlier, [turn_frame(earlier)])


@route
def hint(store: Store, record: Record, request: TurnRequest) -> Reply[Hint]:
    """Advice for the person whose turn it is. The record is marked as assisted."""
    _require_turn(record, request["seat"], "hint")
    if not allowed(record, Phase.PERSON)["hint"]:
        raise IllegalAction("not_offered", "hint")
    view, assisted = record.deal.view(request["seat"]), with_help(record)
    save_game(store, record, assisted)
    frame: Frame = {**turn_frame(assisted, view.seat), "event": {"type": "hinted"}}
    return Reply(assisted, [frame], advice_picture(view, hints.hint(view)))


def _saved(store: Store, before: Record, reply: Reply[None]) -> Reply[None]:
    save_game(store, before, reply.record or before)
    return reply


def _take_shortcut(record: Record) -> Reply[None]:
    shortcut = shortcut_for(record, record.deal.view(record.people[0]))
    if shortcut is None:
        raise IllegalAction("not_offered", "step")
    return _after(record, shortcut.card)


def _require_turn(record: Record, seat: int, action: str) -> None:
    if phase_for(record, seat) is not Phase.PERSON:
        raise IllegalAction("not_your_turn", action)


def _after(record: Record, action: str) -> Reply[None]:
    moved = replace(record, match=record.match.apply(action))
    return Reply(moved, frames_of_action(moved))

"""Which line stands on the carpet. The words are in locales/*/table.json."""

from belot.cards import has_belote, suit_of
from belot.table.events import Moment
from belot.table.picture import own_declarations
from belot.table.protocol import Phase, Prompt
from belot.trick import broken_duties
from belot.view import View


def prompt_for(moment: Moment, phase: Phase) -> Prompt | None:
    event, view = moment
    if event["type"] == "took":
        return {"code": "took", "seat": event["seat"], "suit": event["suit"]}
    if event["type"] == "won":
        return {"code": "won", "seat": event["seat"], "points": event["points"]}
    if phase is Phase.REDEAL:
        return {"code": "passed_out", "seat": view.dealer}
    if phase is Phase.PERSON:
        return _own_turn(view)
    return None if phase is Phase.WAIT or view.to_act == view.seat else turn_of(view.to_act)


def turn_of(seat: int | None) -> Prompt | None:
    return None if seat is None else {"code": "turn_of", "seat": seat}


def _own_turn(view: View) -> Prompt:
    if view.trump is None:
        if view.bidding.round == 1:
            return {"code": "round1", "seat": view.seat, "suit": suit_of(view.bidding.turned)}
        return {"code": "round2", "seat": view.seat}
    prompt: Prompt = {
        "code": "play_with_belote" if has_belote(view.hand, view.trump) else "play",
        "seat": view.seat,
        "suit": view.open_trick.suit_led,
        "task": _task(view),
    }
    kinds = [] if view.past_tricks else [each.kind for each in own_declarations(view)]
    return {**prompt, "code": "play_declaring", "kinds": kinds} if kinds else prompt


def _task(view: View) -> str:
    """The one duty to name: having to go higher says the most."""
    duties = list(broken_duties(view.hand, view.open_trick, view.trump, view.rules).values())
    if "must_overtrump" in duties:
        return "must_overtrump"
    return next(iter(duties), "any" if view.open_trick.cards else "lead")

"""The steps of a review: the table after each action, with all hands open."""

from belot.deal import Deal
from belot.record import Record
from belot.replay import moments_of
from belot.seats import SEATS
from belot.session.events import Moment, last_moments
from belot.session.faces import face, sorted_hand
from belot.session.flow import choices_of
from belot.session.frames import frame_of, lineup
from belot.session.picture import public_picture
from belot.session.protocol.coach import ReviewStep, StepRole
from belot.session.protocol.common import Face
from belot.session.protocol.table import Phase, TableEvent
from belot.trick import played_by


def card_choices(deal: Deal, seat: int) -> list[int]:
    """The steps that show a card which `seat` was free to choose."""
    return [place + 1 for place in choices_of(deal, seat) if place >= len(deal.bidding.bids)]


def review_steps(record: Record, whole: Deal, seat: int) -> list[ReviewStep]:
    choices = list(choices_of(whole, seat))
    return [_step(record, deal, whole, seat, choices) for deal in moments_of(whole)]


def _step(record: Record, deal: Deal, whole: Deal, seat: int, choices: list[int]) -> ReviewStep:
    view = deal.view(seat)
    shown, *later = last_moments(view) if deal.actions else [Moment({"type": "dealt"}, view)]
    return {
        **frame_of(record, shown, Phase.WAIT),
        "lineup": lineup(record),
        "hand": None,
        "speech": None,
        "hands": [_open_hand(deal, whole, holder) for holder in SEATS],
        "race": public_picture(view)["race"],  # A full trick's points count at once.
        "trickNumber": len(deal.tricks) + bool(deal.trick.cards),
        "won": later[0].event if later else None,
        "kept": _retry_place(len(deal.actions), choices),
        "role": _role(deal, shown.event, seat, choices),
    }


def _role(deal: Deal, event: TableEvent, seat: int, choices: list[int]) -> StepRole:
    if not deal.actions:
        return "opening"
    if deal.to_act is None:
        return "ending"
    if event["type"] != "played" or event["seat"] != seat:
        return "other"
    return "choice" if len(deal.actions) - 1 in choices else "forced"


def _open_hand(deal: Deal, whole: Deal, seat: int) -> list[Face]:
    """Sorted as all eight cards would be, so that no card changes place from step to step."""
    trump, held = deal.bidding.trump, deal.hand(seat)
    played = played_by(whole.tricks, seat)
    cards = sorted_hand(played if trump else held, trump)
    return [face(card, trump) for card in cards if card in held]


def _retry_place(step: int, choices: list[int]) -> int:
    """Where a retry starts: before the seat's own action, and no later than its last choice."""
    return step - 1 if step - 1 in choices else min(step, max(choices, default=0))

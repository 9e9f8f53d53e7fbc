"""The steps of a review: the table after each action, with all hands open."""

from belot.coach.holdings import holdings
from belot.coach.line import played_on
from belot.coach.protocol import BetterLine, Instead, ReviewStep, StepRole
from belot.deal import Deal
from belot.errors import Refusal
from belot.replay import moments_of
from belot.routing import BAD_REQUEST
from belot.seats import SEATS, partner_of, team_of
from belot.table.choices import choices_of
from belot.table.common import Face
from belot.table.events import Moment, last_moments
from belot.table.faces import face, sorted_hand
from belot.table.frames import frame_of, lineup
from belot.table.offers import Seen
from belot.table.picture import public_picture
from belot.table.protocol import Phase, TableEvent
from belot.trick import played_by


def line_from(deal: Deal, instead: Instead) -> Deal:
    if instead["step"] - 1 not in range(len(deal.actions)):
        raise Refusal(BAD_REQUEST, field="instead")
    return played_on(moments_of(deal)[instead["step"] - 1].apply(instead["action"]))


def compared(line: Deal, deal: Deal, seat: int) -> BetterLine:
    def scores(ended: Deal) -> list[int]:
        totals = ended.score().totals if ended.bidding.trump else (0, 0)
        return [totals[team_of(seat)], totals[1 - team_of(seat)]]

    new, old = scores(line), scores(deal)
    return {"scores": new, "played": old, "isBetter": new[0] - new[1] > old[0] - old[1]}


def review_steps(game: Seen, whole: Deal, seat: int, choices: list[int]) -> list[ReviewStep]:
    # The cards of a claim, or of a bot before a latecomer, are neither chosen nor forced.
    roles: dict[int, StepRole] = dict.fromkeys(choices_of(whole, seat), "other")
    roles |= dict.fromkeys(choices_of(whole, partner_of(seat)), "partner")
    roles |= dict.fromkeys(choices, "choice")
    return [_step(game, deal, whole, seat, choices, roles) for deal in moments_of(whole)]


def _step(
    game: Seen, deal: Deal, whole: Deal, seat: int, choices: list[int], roles: dict[int, StepRole]
) -> ReviewStep:
    view = deal.view(seat)
    shown, *later = last_moments(view) if deal.actions else [Moment({"type": "dealt"}, view)]
    return {
        **frame_of(game, shown, Phase.WAIT),
        "lineup": lineup(game),
        "hand": None,
        "speech": None,
        "hands": [_open_hand(deal, whole, holder) for holder in SEATS],
        "race": public_picture(view)["race"],  # A full trick's points count at once.
        "trickNumber": len(deal.tricks) + bool(deal.trick.cards),
        "won": later[0].event if later else None,
        "kept": _retry_place(len(deal.actions), choices),
        "role": _role(deal, shown.event, seat, roles.get(len(deal.actions) - 1)),
        "holdings": holdings(view),
    }


def _role(deal: Deal, event: TableEvent, seat: int, unforced: StepRole | None) -> StepRole:
    if not deal.actions:
        return "opening"
    if unforced == "choice":
        return unforced
    if deal.to_act is None:
        return "ending"
    if event["type"] != "played" or team_of(event["seat"]) != team_of(seat):
        return "other"
    return unforced or "forced"


def _open_hand(deal: Deal, whole: Deal, seat: int) -> list[Face]:
    """Sorted as all eight cards would be, so that no card changes place from step to step."""
    trump, held = deal.bidding.trump, deal.hand(seat)
    played = played_by(whole.tricks, seat)
    cards = sorted_hand(played if trump else held, trump)
    return [face(card, trump) for card in cards if card in held]


def _retry_place(step: int, choices: list[int]) -> int:
    """Where a retry starts: before the seat's own action, and no later than its last choice."""
    return step - 1 if step - 1 in choices else min(step, max(choices, default=0))

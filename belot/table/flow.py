"""What a seat waits for, and what its player may do meanwhile."""

from belot.table.choices import choices_in
from belot.table.offers import Seen
from belot.table.protocol import Allowed, Phase
from belot.table.shortcuts import shortcut_for


def phase_for(game: Seen, seat: int) -> Phase:
    to_act = game.record.deal.to_act
    if to_act is None:
        is_thrown_in = game.record.is_match and game.record.deal.bidding.taker is None
        return Phase.REDEAL if is_thrown_in else Phase.SHEET
    if game.is_step_due():
        return Phase.STEP
    return Phase.PERSON if to_act == seat else Phase.OTHER


def allowed(game: Seen, phase: Phase) -> Allowed:
    """What a frame offers. The requests refuse whatever it does not."""
    record, offers = game.record, game.offers
    may_review = offers.review and phase is Phase.SHEET and record.deal.bidding.taker is not None
    shortcut = shortcut_for(game) if phase is Phase.PERSON else None
    return {
        "hint": phase is Phase.PERSON if offers.help else None,
        "undo": last_choice(game) is not None if offers.help and len(record.people) == 1 else None,
        "claim": shortcut is not None and shortcut.kind == "claim",
        "review": may_review,
        "share": may_review and offers.share,
        "join": bool(free_seats(game)),
    }


def free_seats(game: Seen) -> list[int]:
    """Those that a latecomer may take from a bot."""
    record = game.record
    is_open = game.offers.latecomers and len(record.people_here) > 1 and not record.is_over
    return [seat for seat, player in enumerate(record.players) if player.bot and is_open]


def last_choice(game: Seen) -> int | None:
    """The place that Take back returns to. A finished match is history, and stays."""
    record = game.record
    if record.is_match and record.is_over:
        return None
    return max(choices_in(record, len(record.match.deals) - 1, record.people[0]), default=None)

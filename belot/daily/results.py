"""What a screen shows of a deal that is scored against the expert."""

from belot.daily.deals import PLAYER
from belot.daily.parting import parting
from belot.daily.protocol import DailyDealResult, Lead, Parting
from belot.daily.scores import Scored
from belot.record import Record, record_to_text
from belot.replay import trick_at
from belot.sharing.challenge import margin, verdict_on


def lead_of(points: int) -> Lead:
    return {"points": points, "verdict": verdict_on(points)}


def deal_result(number: int, deal: Scored, record: Record) -> DailyDealResult:
    return {
        "number": number,
        "lead": lead_of(deal.lead),
        "mine": margin(deal.mine, PLAYER),
        "experts": margin(deal.experts, PLAYER),
        "parting": _parting(deal),
        "isSamePlay": deal.mine.actions == deal.experts.actions,
        "record": record_to_text(record),
    }


def _parting(deal: Scored) -> Parting | None:
    place = parting(deal.mine, deal.experts, PLAYER)
    if place is None:
        return None
    return {
        "step": place + 1,
        "trick": trick_at(deal.mine, place) or None,
        "mine": deal.mine.actions[place],
        "experts": deal.experts.actions[place],
    }

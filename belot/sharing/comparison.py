"""This phone's result of a challenge, beside the sender's."""

from dataclasses import replace

from belot.bots.levels import GENERATION
from belot.record import record_to_text
from belot.sharing.challenge import Challenge, margin, verdict_on
from belot.sharing.earlier_play import (
    EarlierPlay,
    Received,
)
from belot.sharing.protocol import (
    Attempt,
    Comparison,
    EarlierComparison,
    ReceivedChallenge,
)
from belot.sharing.tries import record_of
from belot.table.frames import lineup
from belot.table.game import game_of
from belot.table.score_sheet import deal_lines


def compared(mine: Challenge, theirs: Challenge, source: str, now: int) -> Comparison:
    lead = margin(mine.deal, mine.seat)
    if theirs.has_result:
        lead -= margin(theirs.deal, theirs.seat)
    return {
        "source": source,
        "name": theirs.name,
        "warnings": [] if theirs.generation == mine.generation == GENERATION else ["botsChanged"],
        "verdict": verdict_on(lead),
        "lead": abs(lead),
        "mine": result_of(mine, now),
        "theirs": result_of(theirs, now) if theirs.has_result else None,
    }


def earlier_comparison(
    challenge: Challenge, earlier: EarlierPlay, now: int
) -> EarlierComparison | None:
    """Both results at once, for a phone that has already played this deal."""
    mine = earlier.own_result(challenge)
    if mine is None or not challenge.has_result:
        return None
    comparison = compared(mine, challenge, "link", now)
    return {**comparison, "wasSent": earlier.was_sent(mine)}


def result_of(challenge: Challenge, now: int) -> Attempt:
    deal = challenge.deal
    record = replace(record_of(challenge, deal.actions, now), assisted=challenge.assisted)
    return {
        **deal_lines(record)[0],
        "margin": margin(deal, challenge.seat),
        "lineup": lineup(game_of(record)),
        "record": record_to_text(record),
    }


def list_row(received: Received) -> ReceivedChallenge:
    theirs, mine = received.challenge, received.answer
    lead = margin(mine.deal, mine.seat) - margin(theirs.deal, theirs.seat) if mine else 0
    return {
        "link": received.link,
        "name": theirs.name,
        "received": received.time,
        "verdict": verdict_on(lead) if mine else None,
        "lead": abs(lead),
        "assisted": mine is not None and mine.assisted,
    }

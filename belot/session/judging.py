"""Judges a seat's cards a round at a time, so that the player can leave between any two."""

from functools import lru_cache

from belot.coach.review import Judge
from belot.deal import Deal
from belot.errors import Refusal
from belot.replay import moments_of
from belot.session.hints import advice_picture
from belot.session.protocol.coach import Finding, Judging
from belot.session.routes import BAD_REQUEST

# Remembering the last judge lets each round of a verdict go on from the one before.
_judge_of = lru_cache(maxsize=1)(Judge)


def before_judging(steps: list[int]) -> Judging:
    """Last first: late cards are the quickest to judge, so findings come sooner."""
    return {
        "status": "working" if steps else "noChoices",
        "total": len(steps),
        "pending": sorted(steps, reverse=True),
        "rounds": 0,
        "findings": [],
        "latest": None,
        "costliest": None,
    }


def after_a_round(judging: Judging, deal: Deal) -> Judging:
    card_steps = range(len(deal.bidding.bids) + 1, len(deal.actions) + 1)
    if not judging["pending"] or judging["pending"][0] not in card_steps:
        raise Refusal(BAD_REQUEST, field="judging")
    step, rounds = judging["pending"][0], judging["rounds"] + 1
    before, card = moments_of(deal)[step - 1], deal.actions[step - 1]
    view = before.view(before.trick.to_play)
    judge = _judge_of(view)
    if not judge.is_settled(card, rounds):
        return {**judging, "rounds": rounds, "latest": None}
    mistake = judge.mistake(card)
    if mistake is None:
        return _after_verdict(judging, None)
    better = advice_picture(view, mistake.better)
    return _after_verdict(judging, {"step": step, "better": better, "points": mistake.points})


def _after_verdict(judging: Judging, latest: Finding | None) -> Judging:
    pending = judging["pending"][1:]
    findings = [latest, *judging["findings"]] if latest else judging["findings"]
    costliest = max(findings, key=lambda found: (found["points"], found["step"]), default=None)
    return {
        "status": "working" if pending else "found" if findings else "clean",
        "total": judging["total"],
        "pending": pending,
        "rounds": 0,
        "findings": findings,
        "latest": latest,
        "costliest": costliest["step"] if costliest else None,
    }

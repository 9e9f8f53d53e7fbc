"""Judges a seat's choices a round at a time, so that the player can leave between any two."""

from collections.abc import Sequence

from belot.coach.calling import team_calls
from belot.coach.hindsight import as_it_happened
from belot.coach.praise import praise_for
from belot.coach.protocol import Finding, Grade, Judging
from belot.coach.verdict import Choice, Verdict, verdict_within
from belot.coach.wording import advice_picture
from belot.deal import Deal
from belot.errors import Refusal
from belot.record import Player
from belot.replay import moments_of
from belot.routing import BAD_REQUEST


def before_judging(steps: list[int], bids: int = 0) -> Judging:
    """The quickest first, so that findings come sooner: the bids, then the cards from the last."""
    return {
        "status": "working" if steps else "noChoices",
        "total": len(steps),
        "pending": sorted(steps, key=lambda step: (step > bids, -step)),
        "rounds": 0,
        "findings": [],
        "latest": None,
        "costliest": None,
    }


def after_a_round(judging: Judging, deal: Deal, players: Sequence[Player]) -> Judging:
    if not judging["pending"] or judging["pending"][0] - 1 not in range(len(deal.actions)):
        raise Refusal(BAD_REQUEST, field="judging")
    rounds = judging["rounds"] + 1
    found = finding_within(deal, players, judging["pending"][0], rounds)
    if found is None:
        return {**judging, "rounds": rounds, "latest": None}
    pending = judging["pending"][1:]
    findings = sorted([found, *judging["findings"]], key=lambda finding: finding["step"])
    mistakes = [each for each in findings if each["isMistake"]]
    # Not always a mistake, since a card that gives the deal away is one whatever it costs.
    costliest = max(findings, key=lambda each: (each["points"], each["isMistake"], each["step"]))
    return {
        "status": "working" if pending else "found" if mistakes else "clean",
        "total": judging["total"],
        "pending": pending,
        "rounds": 0,
        "findings": findings,
        "latest": found if found["isMistake"] else None,
        "costliest": costliest["step"] if mistakes else None,
    }


def finding_within(deal: Deal, players: Sequence[Player], step: int, rounds: int) -> Finding | None:
    """The finding on the action that `step` shows, if this many rounds of work are enough."""
    before, made = moments_of(deal)[step - 1], deal.actions[step - 1]
    assert before.to_act is not None
    view = before.view(before.to_act)
    found = verdict_within(Choice(view, made, team_calls(players, view.seat)), rounds)
    if found is None:
        return None
    advised, costs = found.advice.action, _costs_to_show(found, made)
    return {
        "step": step,
        "made": made,
        "points": costs[made],
        "isMistake": found.is_mistake,
        "grade": _grade(found, made),
        "advice": advice_picture(view, as_it_happened(found.advice, deal, view.seat)),
        "costs": [{"action": action, "points": cost} for action, cost in costs.items()],
        "equals": [
            action
            for action, cost in found.costs.items()
            if cost == found.costs[advised] == 0 and action != advised
        ],
        "praise": praise_for(view, made, found),
    }


def _costs_to_show(found: Verdict, made: str) -> dict[str, int]:
    """A choice that the coach stands by bears no cost, and nor does any that scores more."""
    excused = found.costs[made] if found.excuse else 0
    return {action: max(cost - excused, 0) for action, cost in found.costs.items()}


def _grade(found: Verdict, made: str) -> Grade:
    if found.gives_away:
        return "givenAway" if found.gives_away == "everywhere" else "seemsGivenAway"
    if found.is_mistake:
        return "mistake"
    if found.excuse or found.costs[made]:
        return found.excuse or "slight"
    if not any(found.costs.values()):
        return "allEqual"
    return "equal" if list(found.costs.values()).count(0) > 1 else "best"

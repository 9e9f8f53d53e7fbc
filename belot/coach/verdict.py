"""Judges one choice by what its player could know: the View alone, never the hands as they lay."""

from dataclasses import replace
from functools import lru_cache
from typing import Literal, NamedTuple

from belot.bidding import PASS
from belot.bots.bits import cards_in
from belot.bots.calls import answers, sound_calls
from belot.bots.knowledge import Knowledge
from belot.bots.manners import sound_cards
from belot.cards import points, strength
from belot.coach.advice import FORCED, JUDGEMENT, Advice, check_turn
from belot.coach.bid_reasons import explained_bid
from belot.coach.calling import without_calls
from belot.coach.causes import cause
from belot.coach.giveaway import giveaway
from belot.coach.hints import explained, hinted_action, is_for_the_match
from belot.coach.kinds import kind_of_bid, kind_of_card
from belot.coach.measure import CLEAR_MISTAKE, Measure, measure_bids, measure_cards
from belot.coach.outlook import Outlook
from belot.coach.work import ROUND_EFFORT, InRounds, Work, finished
from belot.view import View

MOST_ROUNDS = 200  # The last round does whatever work is left.
NEAR_BEST = 3  # Points.
_EQUAL = 1.5  # Points. Choices this close to the best are called equal to it.
# Early on, solving is slow, so only a card that loses this much is tried for a giveaway.
_DECISIVE_ODDS, _DECISIVE_COST = 0.3, 60
_HINT_EFFORT = ROUND_EFFORT  # At most about two rounds' worth, and mostly far less.


class Verdict(NamedTuple):
    """`lost` is 0 for a choice that is as good as the hint's, whatever the best one is worth."""

    lost: int
    is_mistake: bool
    better: tuple[str, ...]  # The right answers, with the advised one first.
    kind: str | None  # For a mistake, one of `kinds.KINDS`.
    advice: Advice  # For a mistake the advised choice, and otherwise the one that was made.
    costs: dict[str, int]  # What each legal choice gives up beside the best, which is first.
    gives_away: Literal["everywhere", "sampled"] | None = None
    excuse: Literal["hint", "match", "call"] | None = None  # Why a cost has lost nothing.


class Choice(NamedTuple):
    """`with_calls` is false beside a partner who knows nothing of them: see calling.py."""

    view: View
    action: str
    with_calls: bool = True


class Study(NamedTuple):
    """What is known of a position before asking which choice was made. A bid has no outlook."""

    view: View
    measure: Measure
    hinted: str
    outlook: Outlook | None
    with_calls: bool = True


def verdict(view: View, action: str) -> Verdict:
    return finished(_judged(Choice(view, action)))


def verdict_within(choice: Choice, rounds: int) -> Verdict | None:
    """The verdict if this many rounds of work are enough. Earlier rounds are not redone."""
    try:
        return _under_way(choice).after(rounds)
    except BaseException:
        _under_way.cache_clear()  # A generator that has raised cannot go on.
        raise


@lru_cache(maxsize=4)
def _under_way(choice: Choice) -> InRounds[Verdict]:
    return InRounds(_judged(choice), MOST_ROUNDS)


def _judged(choice: Choice) -> Work[Verdict]:
    view, action, with_calls = choice
    check_turn(view, "verdict")
    if action not in view.legal:
        raise ValueError(f"{action!r} is not one of the legal choices {', '.join(view.legal)}")
    if len(view.legal) == 1:
        return Verdict(0, False, (action,), None, Advice(action, FORCED), {action: 0})
    study = yield from studied(view)
    found = yield from judged(study._replace(with_calls=with_calls), action)
    return found if with_calls else found._replace(advice=without_calls(view, found.advice))


def studied(view: View) -> Work[Study]:
    outlook = Outlook(view) if view.trump else None
    measure = (yield from measure_cards(outlook)) if outlook else measure_bids(view)
    yield _HINT_EFFORT if outlook else 0
    hinted = hinted_action(view)
    yield _HINT_EFFORT if outlook else 0
    return Study(view, measure, hinted, outlook)


def judged(study: Study, action: str) -> Work[Verdict]:
    found, outlook = verdict_by_value(study, action), study.outlook
    if outlook is None:
        return _with_bid_reason(study, found, action) if found.is_mistake else found
    known, played = outlook.known, outlook.number(action)
    chances = {card: chance or 0 for card, chance in study.measure.chances.items()}
    loses_odds = max(chances.values()) - chances[action] >= _DECISIVE_ODDS
    may_decide = outlook.is_solved or loses_odds or found.costs[action] >= _DECISIVE_COST
    if (
        action != study.hinted
        and may_decide
        and (gift := (yield from giveaway(study.view, known, played)))
    ):
        winners = [card for card in found.costs if gift.winners >> outlook.number(card) & 1]
        right = tuple(card for card in winners if card in found.better) or (winners[0],)
        found = found._replace(
            lost=found.costs[action],
            is_mistake=True,
            better=right,
            gives_away=gift.extent,
            excuse=None,
        )
    if not found.is_mistake:
        return found
    better = outlook.number(found.better[0])
    advice = yield from cause(outlook, better, played, chances[found.better[0]] - chances[action])
    return found._replace(advice=advice, kind=kind_of_card(known, better, played))


def verdict_by_value(study: Study, action: str) -> Verdict:
    """The verdict as far as the values give it. It does not look for a mistake's cause."""
    view, measure, hinted, outlook, with_calls = study
    costs = _costs(view, measure.values)
    talks = _talks(outlook.known) if outlook and with_calls else []
    good_enough = max(NEAR_BEST, costs[hinted])
    better = tuple(each for each in costs if costs[each] <= good_enough or each in talks)
    found = Verdict(0, False, better, None, explained(view, action), costs)
    if action in talks:
        return found._replace(excuse="call")
    if not costs[action]:
        return found
    # The coach never scolds a player for following its hint, or for doing no worse.
    if costs[action] <= costs[hinted]:
        is_match_play = action == hinted and is_for_the_match(view, hinted)
        return found._replace(excuse="match" if is_match_play else "hint")
    return found._replace(lost=costs[action], is_mistake=costs[action] >= CLEAR_MISTAKE)


def _talks(known: Knowledge) -> list[str]:
    """The sound calls and answers. They cost a little, and buy a partner's trust."""
    cards = sound_cards(known) & (sound_calls(known) | answers(known))
    return [known.name(card) for card in cards_in(cards)]


def _costs(view: View, values: dict[str, float]) -> dict[str, int]:
    """The best first, and of equal cards the cheapest."""
    top = max(values.values())

    def cost(choice: str) -> int:
        return round(top - values[choice]) if top - values[choice] > _EQUAL else 0

    def merit(choice: str) -> tuple[float, ...]:
        if view.trump:
            return cost(choice), points(choice, view.trump), strength(choice, view.trump)
        return cost(choice), -values[choice]

    return {choice: cost(choice) for choice in sorted(values, key=merit)}


def _with_bid_reason(study: Study, found: Verdict, made: str) -> Verdict:
    best = found.better[0]
    advice = explained_bid(study.view, best, instead_of=made if best == PASS else None)
    if PASS not in (best, made) and advice.reason in (found.advice.reason, JUDGEMENT):
        advice = replace(advice, reason="better_trumps")
    return found._replace(advice=advice, kind=kind_of_bid(best, made))

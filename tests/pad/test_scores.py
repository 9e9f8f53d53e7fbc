"""The pad scores what people report as the engine scores what it saw played."""

import random
from collections import Counter

from belot.match import Match
from belot.rules import rule_names
from belot.scoring import LAST_TRICK_BONUS, Outcome
from belot.seats import team_of
from tests.pad.pads import entered, new_pad
from tools.harness.positions import ALL_RULES, shuffled

DEALS_FOR_EACH_SET = 16
PERSIAN_DIGITS = str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")


def played(match, rng):
    match = match.deal(shuffled(rng))
    is_thrown_in = rng.random() < 0.04
    while match.current.to_act is not None:
        match = match.apply("pass" if is_thrown_in else rng.choice(match.current.legal_actions()))
    return match


def reported(deal, rng):
    """What people who held the cards would enter, from the tricks alone."""
    taker, trump = deal.bidding.taker, deal.bidding.trump
    if taker is None:
        return "throw_in"
    team = rng.randrange(2)
    winners = [team_of(trick.winner(trump)) for trick in deal.tricks]
    won = [trick for trick, winner in zip(deal.tricks, winners, strict=True) if winner == team]
    seats = {card: seat for trick in deal.tricks for seat, card in trick.plays()}
    king, queen = seats["K" + trump], seats["Q" + trump]
    has_last = winners[-1] == team
    points = sum(trick.points(trump) for trick in won) + LAST_TRICK_BONUS * has_last
    shown = [each for each in deal.declarations if each.cards]
    return {
        "declarations": [[it.points for it in shown if it.seat % 2 == side] for side in (0, 1)],
        "taker": taker,
        "trump": trump,
        "team": team,
        "way": rng.choice(["typed", "pile"]),
        "typed": str(points).translate(rng.choice([PERSIAN_DIGITS, {}])),
        "pile": {"cards": [card for trick in won for card in trick.cards], "lastTrick": has_last},
        "belote": team_of(king) if king == queen else None,
        "capot": winners[0] if len(set(winners)) == 1 else None,
        "emptyTrick": True,
    }


def test_a_thousand_played_deals_under_every_set_of_rules():
    rng, outcomes = random.Random(0), Counter()
    for rules in ALL_RULES:
        match = None
        for _ in range(DEALS_FOR_EACH_SET):
            if match is None or match.winner is not None:
                chosen = {"target": rng.choice([301, 501, 1001]), "dealer": rng.randrange(4)}
                match = Match.start(**chosen, rules=rules)
                sheet = new_pad(**chosen, rules=rule_names(rules))
            dealer = sheet["setup"]["dealer"]
            match = played(match, rng)
            deal, score = match.current, match.current.score()
            sheet = entered(sheet, reported(deal, rng))
            line = sheet["lines"][-1]
            assert dealer == deal.bidding.dealer
            assert (line["outcome"], tuple(line["scores"])) == (score.outcome, score.totals)
            assert (tuple(sheet["totals"]), sheet["winner"]) == (match.totals, match.winner)
            assert sheet["held"] == (score.held if match.winner is None else 0)
            outcomes[score.outcome] += 1
    assert (len(ALL_RULES), outcomes.total()) == (64, 1024)
    assert set(outcomes) == set(Outcome)

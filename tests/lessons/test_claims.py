"""What each lesson's text says about its position is true, wherever that text is shown."""

import pytest

from belot.bonuses import BELOTE_BONUS
from belot.bots.bits import card_numbers, mask_of
from belot.bots.knowledge import Knowledge
from belot.bots.solver import Solver
from belot.cards import PLAIN_RANKS, of_suit, points
from belot.coach import values
from belot.lessons.script import COURSE, LESSON_IDS
from belot.scoring import LAST_TRICK_BONUS, card_points
from tests.lessons.learner import saying, start, stops

ME, AFTER, PARTNER, BEFORE = range(4)


def trump(deal):
    return deal.bidding.trump


def held(deal, seat, suit):
    return set(of_suit(deal.hand(seat), suit))


def best(deal):
    """The seat and the card that are winning the trick on the table."""
    trick = deal.trick if deal.trick.cards else deal.tricks[-1]
    return trick.winner(trump(deal)), trick.best_card(trump(deal))


def last_cards(deal):
    return set(deal.tricks[-1].cards)


def lead(deal):
    ours, theirs = card_points(deal.tricks, trump(deal))
    return ours - theirs


def trumps_out(deal):
    return set().union(*(held(deal, seat, trump(deal)) for seat in (AFTER, PARTNER, BEFORE)))


def has(deal, cards, seat=ME):
    return set(cards.split()) <= set(deal.hand(seat))


def taken(deal):
    return deal.bidding.taker, trump(deal)


def is_free(deal):
    return deal.legal_actions() == deal.hand(ME)


def unseen(deal):
    return {card for seat in (AFTER, PARTNER, BEFORE) for card in deal.hand(seat)}


def showed_out(deal, seat, suit):
    plays = [(trick.suit_led, dict(trick.plays())[seat]) for trick in deal.tricks]
    return any(led == suit != card[1] for led, card in plays)


def tricks_won(deal):
    return sum(trick.winner(trump(deal)) in (ME, PARTNER) for trick in deal.tricks)


def won_by_the_bonus(deal):
    ours, theirs = deal.score().points
    return best(deal)[0] == ME and theirs < ours < theirs + 2 * LAST_TRICK_BONUS


def may_call(deal):
    """A first discard, on a trick that the partner is winning."""
    return not deal.tricks and best(deal)[0] == PARTNER and is_free(deal)


CLAIMS = {
    "follow.welcome": lambda d: trump(d) == "H",
    "follow.cheapest": lambda d: best(d) == (AFTER, "AS") and points("9S", "H") == 0,
    "follow.lost": lambda d: lead(d) == -PLAIN_RANKS["A"],
    "follow.win": lambda d: best(d) == (AFTER, "KS") and held(d, ME, "S") == {"TS", "JS"},
    "follow.ahead": lambda d: best(d) == (ME, "TS") and len(d.tricks) == 2 and lead(d) > 0,
    "order.top": lambda d: trump(d) == "S" and not d.trick.cards,
    "order.ace": lambda d: best(d) == (AFTER, "9S") and "AS" in last_cards(d),
    "order.jack": lambda d: best(d) == (ME, "JS"),
    "order.newDeal": lambda d: taken(d) == (AFTER, "D") and has(d, "AD", AFTER),
    "order.beat": lambda d: best(d) == (AFTER, "AD") and set(d.legal_actions()) == {"9D", "JD"},
    "order.nine": lambda d: best(d) == (ME, "9D") and "AD" in last_cards(d),
    "order.small": lambda d: best(d) == (BEFORE, "TC"),
    "order.aceRules": lambda d: best(d) == (ME, "AC"),
    "trump.must": lambda d: set(d.legal_actions()) == held(d, ME, "C") and len(d.trick.cards) == 3,
    "trump.won": lambda d: best(d) == (ME, "7C") and {"AS", "TS"} < last_cards(d),
    "trump.higher": lambda d: best(d) == (BEFORE, "QC") and (PARTNER, "AD") in d.trick.plays(),
    "trump.overtrumped": lambda d: best(d) == (ME, "AC") and held(d, ME, "C") == {"8C"},
    "trump.under": lambda d: best(d) == (BEFORE, "9C") and set(d.legal_actions()) == {"TC", "7C"},
    "trump.hurts": lambda d: best(d)[0] == BEFORE and has(d, "TC"),
    "trump.free": lambda d: best(d)[0] == PARTNER and is_free(d) and not held(d, ME, "S"),
    "trump.kept": lambda d: best(d)[0] == PARTNER and len(held(d, ME, "C")) == 2,
    "bidding.first": lambda d: has(d, "JH 9H") and d.bidding.turned == "TH",
    "bidding.taker": lambda d: taken(d) == (ME, "H") and has(d, "TH") and len(d.hand(ME)) == 8,
    "bidding.lead": lambda d: d.to_act == AFTER,
    "bidding.noSpades": lambda d: not held(d, ME, "S") and d.legal_actions() == ("pass", "S"),
    "bidding.second": lambda d: d.bidding.round == 2 and has(d, "JD 9D"),
    "bidding.weakSuit": lambda d: len(held(d, ME, "H")) == len(held(d, ME, "C")) == 1,
    "bidding.stillYours": lambda d: taken(d) == (ME, "D") and has(d, "AS"),
    "belote.behind": lambda d: taken(d) == (ME, "S") and lead(d) < 0 and len(d.tricks) == 5,
    "belote.called": lambda d: d.belote == ME and len(held(d, ME, "S")) == 1,
    "belote.rebelote": lambda d: not held(d, ME, "S") and len(d.tricks) == 7,
    "belote.saved": lambda d: (
        d.score().outcome == "made" and d.score().points[0] - BELOTE_BONUS < d.score().points[1]
    ),
    "inside.stakes": lambda d: taken(d) == (AFTER, "D"),
    "inside.close": lambda d: len(d.tricks) == 6 and has(d, "AD") and not trumps_out(d),
    "inside.tooSoon": lambda d: d.score().outcome == "made" and best(d)[0] in (AFTER, BEFORE),
    "inside.stopped": lambda d: d.score().outcome == "inside" and best(d)[0] == ME,
    "take.aceKing": lambda d: held(d, ME, "H") == {"AH", "KH"} and d.bidding.turned == "7H",
    "take.wise": lambda d: [card for card in d.hand(ME) if card[0] == "A"] == ["AH"],
    "take.turnedNine": lambda d: held(d, ME, "C") == {"JC", "7C"} and has(d, "AD"),
    "take.topTwo": lambda d: trump(d) == "C" and has(d, "JC 9C") and d.bidding.turned == "9C",
    "take.whichSuit": lambda d: d.legal_actions() == ("pass", "S", "H", "C"),
    "take.fourTops": lambda d: trump(d) == "C" and has(d, "JC 9C AS AH"),
    "aces.lead": lambda d: taken(d) == (AFTER, "S") and not d.trick.cards,
    "aces.late": lambda d: best(d) == (AFTER, "8S") and "AD" in last_cards(d),
    "aces.cashed": lambda d: (
        best(d) == (ME, "AD") and "KD" in last_cards(d) and not held(d, AFTER, "D")
    ),
    "aces.second": lambda d: trump(d) == "D" and d.trick.plays() == [(BEFORE, "KH")],
    "aces.trumped": lambda d: best(d) == (AFTER, "7D") and {"AH", "TH"} < last_cards(d),
    "aces.safe": lambda d: best(d) == (ME, "AH"),
    "feed.last": lambda d: best(d) == (PARTNER, "AC") and len(d.trick.cards) == 3,
    "feed.banked": lambda d: best(d)[0] == PARTNER and "TC" in last_cards(d),
    "feed.discard": lambda d: best(d)[0] == PARTNER and is_free(d) and trump(d) == "H",
    "feed.rescued": lambda d: "TD" in last_cards(d) and not has(d, "AD"),
    "feed.notYet": lambda d: best(d) == (PARTNER, "QD") and len(d.trick.cards) == 2,
    "feed.eaten": lambda d: best(d) == (AFTER, "AD") and "TD" in last_cards(d),
    "feed.spared": lambda d: best(d) == (AFTER, "AD") and has(d, "TD"),
    "draw.start": lambda d: taken(d) == (ME, "H") and has(d, "AS TS") and len(trumps_out(d)) == 4,
    "draw.ruffed": lambda d: best(d) == (AFTER, "8H"),
    "draw.again": lambda d: len(held(d, ME, "H")) == 3 and len(trumps_out(d)) == 1,
    "draw.oneLeft": lambda d: best(d) == (AFTER, "KH"),
    "draw.cash": lambda d: "KH" in last_cards(d) and not trumps_out(d),
    "draw.helpless": lambda d: best(d)[0] == ME and len(d.tricks) == 3 and not held(d, AFTER, "S"),
    "force.follow": lambda d: taken(d) == (AFTER, "S") and best(d) == (BEFORE, "AC"),
    "force.noticed": lambda d: (AFTER, "7D") in d.tricks[-1].plays() and not held(d, AFTER, "C"),
    "force.dear": lambda d: best(d) == (AFTER, "8S") and "TC" in last_cards(d),
    "force.burnt": lambda d: len(held(d, AFTER, "S")) == 2 and len(held(d, PARTNER, "S")) == 3,
    "count.first": lambda d: trumps_out(d) == {"KH"} and held(d, ME, "H") == {"TH"},
    "count.ruffed": lambda d: best(d) == (AFTER, "KH") and "AH" in d.actions,
    "count.drawn": lambda d: not trumps_out(d) and has(d, "TS KS QS JS"),
    "count.second": lambda d: trumps_out(d) == {"TS"} and held(d, ME, "S") == {"7S"},
    "count.stranded": lambda d: best(d) == (BEFORE, "AC") and not held(d, ME, "S"),
    "count.backIn": lambda d: best(d) == (ME, "7S") and not trumps_out(d),
    "count.whose": lambda d: taken(d) == (ME, "C") and tricks_won(d) == len(d.tricks) == 3,
    "count.third": lambda d: trumps_out(d) == {"TC"} and has(d, "AC"),
    "count.crashed": lambda d: showed_out(d, AFTER, "C") and showed_out(d, BEFORE, "C"),
    "count.apart": lambda d: best(d) == (PARTNER, "TC") and tricks_won(d) == 7 and has(d, "AC"),
    "call.low": lambda d: may_call(d) and not held(d, ME, "H") and has(d, "AD"),
    "call.noTen": lambda d: not has(d, "TD"),
    "call.heard": lambda d: best(d)[0] == PARTNER and has(d, "AD"),
    "call.high": lambda d: may_call(d) and best(d)[1] == "AC" and has(d, "AS TS"),
    "call.banked": lambda d: best(d)[0] == PARTNER and "AS" in last_cards(d) and has(d, "TS"),
    "call.listen": lambda d: taken(d) == (PARTNER, "S"),
    "call.missed": lambda d: best(d) == (ME, "AC") and len(d.tricks) == 4 and "8H" in last_cards(d),
    "call.answered": lambda d: best(d) == (ME, "TH") and has(d, "AH", PARTNER),
    "defend.watch": lambda d: taken(d) == (BEFORE, "D") and not held(d, PARTNER, "C"),
    "defend.lead": lambda d: showed_out(d, PARTNER, "C") and tricks_won(d) == len(d.tricks),
    "defend.ruffed": lambda d: best(d) == (PARTNER, "AD") and has(d, "JD", BEFORE),
    "defend.danger": lambda d: (
        (tricks_won(d), len(d.tricks), d.bidding.turned) == (0, 5, "AD")
        and showed_out(d, BEFORE, "S")
        and has(d, "AD", BEFORE)
    ),
    "defend.bared": lambda d: d.score().outcome == "capot",
    "defend.stopped": lambda d: best(d) == (ME, "TD") and d.score().outcome == "made",
    "last.short": lambda d: taken(d) == (ME, "C") and has(d, "TC") and not trumps_out(d),
    "last.first": lambda d: {"AS", "TS"} < unseen(d),
    "last.tooSoon": lambda d: d.score().outcome == "inside" and best(d)[0] == AFTER,
    "last.made": won_by_the_bonus,
    "last.theirs": lambda d: (
        {card for card in unseen(d) if card[1] != "S"} == held(d, AFTER, "C") == {"9C"}
    ),
    "last.aceFirst": lambda d: d.score().outcome == "inside" and best(d) == (AFTER, "9C"),
    "last.forced": won_by_the_bonus,
    "declarations.marked": lambda d: taken(d) == (ME, "H") and has(d, "7C 8C 9C TC JH"),
    "declarations.rival": lambda d: (
        d.declarations == ((ME, "cinquante", ()), (AFTER, "tierce", ()))
    ),
    "declarations.shown": lambda d: [len(cards) for _, _, cards in d.declarations] == [4, 0],
    "declarations.partner": lambda d: (
        d.declarations == ((PARTNER, "tierce", ("QS", "KS", "AS")),) and taken(d)[0] == BEFORE
    ),
    "declarations.low": lambda d: d.trick.cards == ("7S",) and len(held(d, BEFORE, "S")) == 0,
    "declarations.banked": lambda d: best(d) == (PARTNER, "AS") and "TS" in last_cards(d),
    "seat.lastWord": lambda d: d.bidding.dealer == ME and len(d.actions) == 7,
    "seat.first": lambda d: not d.actions and d.bidding.turned == "8D" and has(d, "JH 9H 9D KD 7C"),
    "seat.waited": lambda d: taken(d) == (ME, "H") and d.to_act == ME,
    "seat.dealer": lambda d: (
        len(d.actions) == 3 and d.bidding.turned == "8D" and has(d, "JH 9H 9D KD 7C")
    ),
}
# Giving a call is an agreement, not a way to win points. It only has to cost next to nothing.
AGREEMENTS = {"call.low", "call.high"}
A_CLEAR_MARGIN = 10


@pytest.mark.parametrize("text", CLAIMS)
def test_the_text_is_true_of_its_position(text):
    for run in saying(text):
        assert CLAIMS[text](run.deal), run.deal


@pytest.mark.parametrize("lesson_id", LESSON_IDS)
def test_no_wrong_card_does_better_than_a_right_one(lesson_id):
    """With all four hands known and perfect play from there on. A first lead takes too long."""
    questions = {run.beat: run.deal for run in stops(start(lesson_id)) if run.is_asking}
    for question, deal in questions.items():
        if not deal.view(ME).played() or f"{lesson_id}.{question.say}" in AGREEMENTS:
            continue
        hands = [mask_of(hand, trump(deal)) for hand in deal.hands]
        solver = Solver(Knowledge.of(deal.view(ME)).table, hands)
        numbers = card_numbers(trump(deal))
        worth = {card: solver.play_score_after(numbers[card]) for card in deal.legal_actions()}
        right = [worth.pop(card) for card in question.right if card in worth]
        assert min(right) >= max(worth.values(), default=min(right)), question.say


@pytest.mark.parametrize("lesson_id", COURSE["advanced"])
def test_the_coach_prefers_each_right_answer_by_a_clear_margin(lesson_id):
    questions = {run.beat: run.deal for run in stops(start(lesson_id)) if run.is_asking}
    for question, deal in questions.items():
        if question.wrong:
            worth = values(deal.view(ME))
            right = min(worth.pop(action) for action in question.right)
            is_agreement = f"{lesson_id}.{question.say}" in AGREEMENTS
            least = -A_CLEAR_MARGIN if is_agreement else A_CLEAR_MARGIN
            assert right - max(worth.values()) > least, question.say

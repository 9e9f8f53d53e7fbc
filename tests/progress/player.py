"""Stands in for the page's judge. It runs in the shipped runtime too."""

import json

from belot import Match
from belot.progress.choice import position_of, read_deal
from tests.history.phone import ask_engine, data_of
from tools.harness.positions import play
from tools.harness.saves import ALONE, save_of

DECK = "QS 7C TS AC KD QC JS TC KS 9D 9S KH 8S TD QD AD 7D JD 9C 8D KC 7S 9H 7H TH QH JH 8H AH AS JC 8C"  # noqa: E501
# Seat 0 is then to play: the queen of spades wins the deal, and the ten gives it away.
BEFORE_THE_BLUNDER = (
    "pass pass pass pass pass S AC QC TD 8C 7C TC 8S 9C AH AS 7H TH AD KD 9D QD 7D 7S KS 9S "
    "8H 8D 9H QH JS JH JD"
)
# Seat 0 holds the jack, nine, ace and ten of the turned suit.
STRONG = "JH 9H AH TH AS 7S 8S 9S TS JS QS KS 7D 8D 9D TD JD QD KD AD KH QH 7H 8H 7C 8C 9C TC JC QC KC AC"  # noqa: E501


def save_with(actions, *, deck=DECK, players=ALONE, finish=False):
    """With `finish`, everybody then takes their first legal action."""
    match = play(Match.start(target=501).deal(deck.split()), actions)
    while finish and match.current.to_act is not None:
        match = match.apply(match.current.legal_actions()[0])
    return save_of(match, players)


def ledger_of(deals):
    """`deals` are the points lost by bids and by cards in each."""
    rows = [[n, 0, bids, cards, {"stingy": cards // 2}] for n, (bids, cards) in enumerate(deals)]
    return json.dumps({"version": 1, "deals": rows, "puzzles": [], "solved": []})


def long_ledger():
    return ledger_of((n * 7 % 11, (500 - n) // 20 + n * 13 % 17) for n in range(500))


def pretended(choice, lost):
    """A verdict that costs no work. With points `lost`, any other choice was better."""
    view, made = position_of(choice)
    better = [action for action in view.legal if action != made]
    mistake = {"kind": "lead", "better": better, "reason": "judgement"}
    return {
        "place": len(read_deal(choice).deal.actions) - 1,
        "seat": view.seat,
        "isBid": view.trump is None,
        "lost": lost,
        "mistake": mistake | dict.fromkeys(("kept", "suit", "percent")) if lost else None,
    }


def pretended_notes(save, lost):
    judge = Judge(each_loses=lost)
    judge.judge(save)
    return judge.notes


class Judge:
    """With `each_loses`, the verdicts are pretended."""

    def __init__(self, ask=ask_engine, *, each_loses=None):
        self._ask, self._each_loses = ask, each_loses
        self.notes = self.ledger = None
        self.weighed = []

    def ask(self, request_type, **fields):
        return data_of(self._ask(request_type, **fields))

    def count(self, match, weighed=None):
        stored = {"notes": self.notes, "ledger": self.ledger}
        count = self.ask("keep_count", **stored, match=match, weighed=weighed)
        self.notes, self.ledger = count["notes"], count["ledger"] or self.ledger
        return count

    def judge(self, match):
        """Does all the work that there is, and gives the report."""
        count = self.count(match)
        while choice := count["choice"]:
            self.weighed.append(choice)
            if self._each_loses is None:
                verdict = self.ask("weigh_choice", choice=choice, rounds=200)
            else:
                verdict = pretended(choice, self._each_loses)
            count = self.count(match, {"choice": choice, "verdict": verdict})
        return count["report"]

    def kept(self, part):
        return json.loads(self.ledger)[part] if self.ledger else []

    def puzzle(self, today):
        return self.ask("next_puzzle", ledger=self.ledger, today=today)

    def answer(self, puzzle, action, today):
        fields = {"ledger": self.ledger, "puzzle": puzzle, "action": action, "today": today}
        outcome = self.ask("answer_puzzle", **fields)
        self.ledger = outcome["ledger"]
        return outcome

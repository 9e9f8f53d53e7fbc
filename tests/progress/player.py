"""Deals to be judged, and a phone that judges them. It runs in the shipped runtime too."""

import json

from belot import Match
from belot.progress.choice import position_of, read_deal
from belot.progress.puzzle_game import PuzzleGame
from belot.progress.scale import MEASURE
from belot.record import record_to_text
from tests.phones import (
    kept,
    phone_with,
)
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
    rows = [
        [n, 0, bids, cards, {"stingy": cards // 2}, MEASURE]
        for n, (bids, cards) in enumerate(deals)
    ]
    return json.dumps({"version": 2, "deals": rows, "puzzles": [], "solved": []})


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
    return judge.phone.stored["judging"]


class Judge:
    """With `each_loses`, the verdicts are pretended."""

    def __init__(self, *, each_loses=None, **stored):
        self.phone, self._each_loses = phone_with(**stored), each_loses
        self.weighed = []

    @property
    def ledger(self):
        return self.phone.stored.get("ledger")

    @property
    def notes(self):
        return kept(self.phone, "judging")["notes"]

    def count(self, match=None, weighed=None):
        return self.phone.ask("keep_count", match=match, weighed=weighed)

    def judge(self, match=None):
        """Does all the work that there is, and gives the report."""
        count = self.count(match)
        while choice := count["choice"]:
            self.weighed.append(choice)
            if self._each_loses is None:
                verdict = self.phone.ask("weigh_choice", choice=choice, rounds=200)
            else:
                verdict = pretended(choice, self._each_loses)
            count = self.count(match, {"choice": choice, "verdict": verdict})
        return count["report"]

    def kept(self, part):
        return json.loads(self.ledger)[part] if self.ledger else []

    def puzzle(self, today):
        """The one that is due, if any. `table` is then the reply that asks it."""
        self.table = self.phone.send("start_puzzle", today=today)
        if "error" in self.table:
            assert self.table["error"]["code"] == "no_puzzle"
            return None
        return json.loads(self.table["record"])["origin"]["puzzle"]

    def answer(self, puzzle, action, today):
        record = record_to_text(PuzzleGame.asking(puzzle, today).record)
        seat = position_of(puzzle["choice"])[0].seat
        self.table = self.phone.send("act", record, seat=seat, action=action)
        return self.phone.ask("puzzle_outcome", self.table["record"])

"""A bad bid, from its verdict to a puzzle and a backup."""

from tests.progress.player import STRONG, Judge, save_with
from tools.harness.phone import Phone


def a_timid_pass_is_counted_and_comes_back(ask):
    judge = Judge()
    report = judge.judge(save_with("pass " * 8, deck=STRONG))
    assert report["deal"]["costly"]["place"]["step"] == 1
    assert judge.phone.ask("losses")["costliest"]["kind"] == "timid_pass"
    assert judge.phone.ask("rank")["dealsLeft"] == judge.phone.summaries["ledger"]["dealsLeft"]
    puzzle = judge.puzzle(today=1)
    assert ask("watch_puzzle", judge.table["record"])["frames"][-1]["hand"]["bids"] == ["pass", "H"]
    assert judge.answer(puzzle, "H", today=1)["isRight"]
    assert judge.puzzle(today=1) is None
    new = Phone()
    new.restore(judge.phone.export())
    assert new.stored["ledger"] == judge.ledger

"""A bad bid, from its verdict to a puzzle and a backup."""

from tests.history.phone import Phone
from tests.progress.player import STRONG, Judge, save_with


def a_timid_pass_is_counted_and_comes_back(ask):
    judge = Judge(ask)
    report = judge.judge(save_with("pass " * 8, deck=STRONG))
    assert report["deal"]["costly"]["place"]["step"] == 1
    assert judge.ask("losses", ledger=judge.ledger)["costliest"]["kind"] == "timid_pass"
    puzzle = judge.puzzle(today=1)
    assert ask("puzzle_table", puzzle=puzzle)["frames"][-1]["hand"]["bids"] == ["pass", "H"]
    assert judge.answer(puzzle, "H", today=1)["isRight"]
    old, new = Phone(ask=ask), Phone(ask=ask)
    old.ledger = judge.ledger
    new.restore(old.export())
    assert new.ledger == judge.ledger
    started = judge.kept("deals")[0][0]
    judge.ledger = judge.ask("forget_match", notes=None, ledger=new.ledger, started=started)[
        "ledger"
    ]
    assert judge.kept("deals") == judge.kept("puzzles") == []

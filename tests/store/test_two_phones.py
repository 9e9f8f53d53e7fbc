from functools import cache, lru_cache

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis.stateful import run_state_machine_as_test

from belot import session
from belot.daily.attempt import experts_play
from belot.errors import Refusal
from belot.history.archive import add_entries
from belot.sharing.earlier_play import EarlierPlay, played_in
from belot.store.store import Store
from tests.store.two_phones import TwoPhones

EXPERTS_PLAY = cache(experts_play)


def refusing_all_for_one(_salvage, rows, is_sound):
    if not all(map(is_sound, rows)):
        raise Refusal("record_damaged")
    return list(rows)


def latest_result(earlier, challenge, first=EarlierPlay.own_result):
    has_tried = earlier.attempt and earlier.attempt.is_over
    return played_in(earlier.attempt) if has_tried else first(earlier, challenge)


def is_revised_more(pad, other):
    return pad.revision >= other.revision


def in_reverse(store, changes=Store.changes):
    writes = [dict(reversed(group.items())) for group in reversed(changes(store)["writes"])]
    return changes(store) | {"writes": writes}


# What is replaced and by what, under the steps that bring it out soonest.
FAULTS = {
    "play damage_a_row": {
        "a bad row empties its document": ("store.document.Salvage.only", refusing_all_for_one),
        "no copy is kept of damage": ("store.store.Store.keep_copy", lambda *_: "aside:1"),
    },
    "challenge_and_answer replay_and_share": {
        "a replay replaces the first result": (
            "sharing.earlier_play.EarlierPlay.own_result",
            latest_result,
        ),
        "links bear no mark": ("sharing.earlier_play.marked", lambda fragment, _: fragment),
        "an interrupted try starts again": (
            "sharing.earlier_play.EarlierPlay.unfinished_try",
            lambda *_: None,
        ),
    },
    "part_a_pad": {"the pad changed more often wins": ("pad.pad.Pad.includes", is_revised_more)},
    "finish_on_the_other_phone": {
        "waiting matches are not exported": ("backups.requests._unarchived", lambda _: []),
        "an imported ending leaves its match": (
            "backups.requests.add_imported",
            lambda *arguments: bool(add_entries(*arguments)),
        ),
    },
    "play take_back_on_the_sheet": {
        "writes are out of order": ("store.store.Store.changes", in_reverse),
        "a line that was taken back counts": ("progress.counting._withdraw", lambda *_: None),
    },
    "keep_a_streak": {
        "a streak that can be saved is hidden": ("daily.streak._still_open", lambda s, _: s.runs),
    },
}


@pytest.fixture(autouse=True)
def _quick_years(monkeypatch):
    """Days are filed after a few of them, and the expert plays each deal once."""
    monkeypatch.setattr("belot.daily.diary.DATES_KEPT", 3)
    monkeypatch.setattr("belot.daily.diary.MOST_DATES_BEFORE_ARCHIVING", 4)
    monkeypatch.setattr("belot.daily.scores.experts_play", EXPERTS_PLAY)


def live(lives, steps=()):
    """The engine is a function, so a request that was answered before need not be worked again."""

    class Remembering(TwoPhones):
        answer = staticmethod(lru_cache(maxsize=20_000)(session.answer))
        only = steps

    budget = settings(
        max_examples=lives,
        stateful_step_count=20,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
        report_multiple_bugs=False,
    )
    run_state_machine_as_test(Remembering, settings=budget)


def test_the_laws_hold_after_every_step(request):
    live(request.config.getoption("--lives"))


@pytest.mark.slow
@pytest.mark.parametrize(("steps", "fault"), [(it, fault) for it in FAULTS for fault in FAULTS[it]])
def test_a_fault_that_is_put_back_is_found(steps, fault, monkeypatch):
    name, faulty = FAULTS[steps][fault]
    monkeypatch.setattr(f"belot.{name}", faulty)
    with pytest.raises(AssertionError):
        live(40, steps.split())

"""A write that is cut leaves nothing half done."""

from dataclasses import replace

from belot.record import record_from_text, record_to_text, rewound
from tests.ladder.climbs import at_stage, progress_of
from tests.phones import archived, phone_with, refusal
from tests.progress.player import Judge, save_with
from tools.harness.matches import setup
from tools.harness.phone import CutError, Phone
from tools.harness.records import finished
from tools.harness.saves import HANDS, save_at


def cut_at_each_write(stored, action):
    """A phone for each write of the action, as a cut just before that one leaves it."""
    phones = []
    while True:
        phone = Phone(stored)
        phone.writes_left = len(phones)
        try:
            action(phone)
        except CutError:
            phones.append(phone)
        else:
            assert len(phones) > 1
            return phones


def test_no_cut_loses_a_ladder_star():
    def close(phone):
        phone.ask("close_match", at_stage(2))

    for phone in cut_at_each_write({"match": at_stage(2)}, close):
        phone.ask("new_match", **setup())
        phone.file_everything()
        assert (phone.stored["ladder"], len(phone.archived_keys())) == (progress_of([2], [2]), 1)


def test_no_cut_marks_a_deal_as_counted_that_never_was():
    def judged(phone):
        judge = Judge(each_loses=20)
        judge.phone = phone
        judge.judge()
        return judge.kept("deals")

    stored = {"match": save_with("pass " * 8)}
    (deal,) = judged(Phone(stored))
    for phone in cut_at_each_write(stored, judged):
        assert judged(phone) == [deal]


def test_an_import_that_is_cut_leaves_no_match_to_be_finished_a_second_time():
    record, file = record_from_text(finished(1)), phone_with([finished(1)]).export()
    live = record_to_text(replace(record, match=rewound(record.match, 9)))
    for phone in cut_at_each_write({"match": live}, lambda phone: phone.restore(file)):
        assert not (phone.archived_keys() and phone.stored.get("match") == live)
        phone.restore(file)
        assert list(archived(phone).values()) == [finished(1)]
        assert phone.statistics()["wins"]["of"] == 1


def test_a_move_in_a_match_that_has_gone_on_elsewhere_changes_nothing():
    later = save_at(HANDS, "AS")
    phone = phone_with(match=later)
    assert refusal(phone.ask, "act", save_at(HANDS), seat=0, action="7S") == "changed_elsewhere"
    assert phone.stored == {"match": later}


def test_an_unfinished_match_makes_way_only_when_it_is_named():
    phone = phone_with(match=save_at(HANDS))
    for abandoning in (None, "another"):
        assert (
            refusal(phone.ask, "new_match", **setup(), abandoning=abandoning) == "match_in_the_way"
        )
    assert phone.stored == {"match": save_at(HANDS)}
    started = phone.send("new_match", **setup(), abandoning="test")
    assert phone.stored == {"match": started["record"]}

"""Damage, limits, another tab, and an archive that is out of reach."""

import json

from tests.phones import notes_in, phone_with, refusal, set_aside, with_parts
from tools.harness.matches import setup
from tools.harness.phone import Phone
from tools.harness.saves import HANDS, save_at


def damage_is_set_aside(ask):
    ladder = '{"version":1,"won":[2,1e999],"unaided":[]}'
    phone = phone_with(match="{", ladder=ladder)
    phone.ask("examine_save")
    phone.ask("summarise", keys=["ladder"])
    assert set_aside(phone) == [("match", "{"), ("ladder", ladder)]
    assert phone.summaries["ladder"]["highest"] == 2


def the_saved_match_is_not_overwritten(ask):
    phone = phone_with(match=save_at(HANDS, "AS"))
    assert refusal(phone.ask, "act", save_at(HANDS), seat=0, action="7S") == "changed_elsewhere"
    assert refusal(phone.ask, "new_match", **setup()) == "match_in_the_way"


def a_limit_refuses(ask):
    ours, theirs = ({"version": 1, "done": [letter * 6000]} for letter in "ab")
    phone = phone_with(lessons=json.dumps(ours))
    assert notes_in(phone.restore(with_parts(Phone().export(), lessons=theirs))) == ["partFull"]


def the_archive_is_out_of_reach(ask):
    phone = Phone()
    phone.has_archive = False
    assert refusal(phone.ask, "statistics") == "archive_failed"

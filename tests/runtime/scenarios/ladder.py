"""Each stage's rivals, a climb, and the suggestion of harder bots."""

from tests.ladder.climbs import at_stage
from tests.phones import (
    phone_with,
)
from tools.harness.matches import DEFAULT_NAMES, chance, next_request
from tools.harness.records import finished


def each_stage_begins(ask):
    for stage in range(1, 8):
        reply = ask("start_stage", stage=stage, defaultNames=DEFAULT_NAMES, **chance(stage))
        for _ in range(14):
            request, fields = next_request(reply)
            reply = ask(request, reply["record"], **fields)
        assert reply["changes"]["summaries"]["match"]["isAlone"]


def a_climb(ask):
    assert phone_with([at_stage(2)]).ask("ladder")["suggested"] == 3


def no_suggestion_after_one_match(ask):
    assert ask("harder_match", finished(1), keys=[])["data"] is None

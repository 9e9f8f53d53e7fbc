"""One phone's group, and the head-to-head."""

from belot.record import Player, seats_of
from tools.harness.matches import DEFAULT_NAMES
from tools.harness.records import finished


def a_remembered_group(ask):
    group = {"seats": seats_of([Player("Ana"), Player(), Player("علی"), Player()])}
    options = ask("group_options", group=group, stored=None, defaultNames=DEFAULT_NAMES)["data"]
    assert [seat["bot"] is None for seat in options["setup"]["seats"]] == [True, False] * 2


def a_head_to_head(ask):
    players = tuple(map(Player, ["Ana", "Bijan", "علی", "Dara"]))
    entry = ask("archive_entry", finished(1, players=players))["data"]
    tally = ask("tally_pairs", counts={}, summaries=[entry["summary"]])["data"]
    assert ask("head_to_head", seats=seats_of(players), **tally)["data"]["matches"] == 1

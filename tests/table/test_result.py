import pytest

from belot.errors import Refusal
from belot.record import record_from_text
from belot.table.frames import lineup
from belot.table.game import game_of
from tools.harness.matches import chance
from tools.harness.phone import handle
from tools.harness.records import finished
from tools.harness.saves import cards_short


def test_an_ending_climbs_to_the_totals_and_its_rematch_is_the_same_table():
    played = record_from_text(finished(1))
    ending = handle(finished(1), {"type": "ending"})["data"]
    assert ending["result"]["team"] == played.match.winner
    for climb, total in zip(ending["climbs"], played.match.totals, strict=True):
        assert (climb[0], climb[-1], len(climb)) == (0, total, len(played.match.deals) + 1)
    reply = handle(None, {"type": "new_match", **ending["rematch"], **chance(0)})
    again = record_from_text(reply["record"])
    assert lineup(game_of(again)) == lineup(game_of(played))
    assert again.match.standing.target == played.match.standing.target


def test_a_match_in_play_has_no_ending():
    with pytest.raises(Refusal, match="match unfinished"):
        handle(cards_short(finished(1), 5), {"type": "ending"})

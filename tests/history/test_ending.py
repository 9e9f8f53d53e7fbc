import pytest

from belot.errors import Refusal
from tools.harness.phone import handle
from tools.harness.records import finished
from tools.harness.saves import cards_short


@pytest.mark.parametrize("cards", range(5))
def test_a_match_is_finished_once_only_its_eighth_trick_is_left(cards):
    save = cards_short(finished(1), cards)
    assert handle(save, {"type": "look"})["finished"] is True
    assert handle(save, {"type": "archive_entry"})["data"]["record"] == finished(1)


def test_a_match_with_more_to_play_is_not_finished():
    for save in (cards_short(finished(1), 5), cards_short(finished(1), 2, deal=0)):
        assert handle(save, {"type": "look"})["finished"] is False
        with pytest.raises(Refusal, match="match unfinished"):
            handle(save, {"type": "archive_entry"})
    assert handle(None, {"type": "ping"})["finished"] is False

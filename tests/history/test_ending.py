import pytest

from tests.phones import archived, phone_with
from tools.harness.records import finished
from tools.harness.saves import cards_short


def as_filed(save):
    """Whether Home calls it finished, and the records that the archive gets."""
    phone = phone_with(match=save)
    phone.ask("examine_save")
    phone.ask("file_matches")
    return phone.summaries["match"]["finished"], list(archived(phone).values())


@pytest.mark.parametrize("cards", range(5))
def test_a_match_is_finished_once_only_its_eighth_trick_is_left(cards):
    assert as_filed(cards_short(finished(1), cards)) == (True, [finished(1)])


def test_a_match_with_more_to_play_is_not_finished():
    for save in (cards_short(finished(1), 5), cards_short(finished(1), 2, deal=0)):
        assert as_filed(save) == (False, [])

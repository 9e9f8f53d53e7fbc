"""Whatever a shared deal can name has its words. test_locales.py covers the refusals."""

from belot.bots.levels import LEVELS
from belot.history.entry import LADDER, MIXED_LEVELS
from belot.sharing.vocabulary import SEAT_NAMES
from tests.codes import reasons_for_illegal_actions, worded


def test_the_reasons_with_words_are_those_that_a_deal_gives():
    assert worded("sharing.reason.") == reasons_for_illegal_actions() != set()


def test_the_levels_and_seats_with_words_are_the_engines():
    assert worded("sharing.level.") == {*LEVELS, MIXED_LEVELS, LADDER}
    assert worded("sharing.seat.") == set(SEAT_NAMES)

from hashlib import sha256

import pytest

from belot.bots import make_bot
from belot.daily.dates import shifted
from belot.daily.deals import DEALS_A_DAY, PLAYER, daily_deal
from tests.breadth import amount
from tests.daily.player import NOWRUZ


def deals_of(days):
    dates = (shifted(NOWRUZ, ahead) for ahead in range(days))
    return [daily_deal(date, number) for date in dates for number in range(DEALS_A_DAY)]


def taker_if_the_player_passes(deal, level):
    bot = make_bot(level)
    while deal.to_act is not None and deal.bidding.taker is None:
        deal = deal.apply("pass" if deal.to_act == PLAYER else bot.choose(deal.view(deal.to_act)))
    return deal.bidding.taker


@pytest.mark.slow
def test_on_every_date_a_player_who_always_passes_gets_three_played_deals():
    deals = [daily.deal for daily in deals_of(amount(300, 1000))]
    assert len({deal.deck for deal in deals}) == len(deals)
    assert {taker_if_the_player_passes(deal, "club") for deal in deals} == {1, 2, 3}


@pytest.mark.parametrize("level", ["beginner", "expert"])
def test_that_does_not_hang_on_how_club_bots_bid(level):
    assert None not in {taker_if_the_player_passes(daily.deal, level) for daily in deals_of(10)}


def test_the_deals_of_a_date_never_change():
    """Stored days and shared links name only the date. Never update this digest."""
    dealt = [(*deal.deck, deal.bidding.dealer, seed) for deal, seed in deals_of(50)]
    assert sha256(repr(dealt).encode()).hexdigest()[:16] == "6918616712b21a06"

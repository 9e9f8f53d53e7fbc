"""A deal of the masters' series, carried to another phone."""

from tests.masters.player import climber, play_deal
from tools.harness.phone import Phone


def a_deal_is_scored_and_backed_up(ask):
    phone, other = climber(), Phone()
    play_deal(phone)
    shown = phone.ask("masters_series")
    assert (shown["next"], shown["leads"]) == (1, [shown["shown"]["lead"]])
    other.restore(phone.export())
    assert other.ask("masters_series") == shown

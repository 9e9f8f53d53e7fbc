"""The deal of the day: the same on every phone, with no server to hand it out."""

from hashlib import sha256
from time import gmtime, strftime

from belot.deal import Deal
from belot.seats import SEATS
from belot.sharing.challenge import Challenge
from belot.shuffle import deck_from_number

TIMES = range(253_402_300_800_000)  # in milliseconds, up to the end of the year 9999


def daily_challenge(now: int) -> Challenge:
    """The challenge of the UTC date that `now`, in milliseconds since 1970, falls on."""
    digest = sha256(strftime("%Y-%m-%d", gmtime(now // 1000)).encode()).digest()
    deal = Deal.start(deck_from_number(int.from_bytes(digest)), dealer=digest[0] % len(SEATS))
    return Challenge(deal, seat=0, seed=int.from_bytes(digest[1:5]))

"""What a keen player has kept after some years, in version 1 of each format.

A few real games are repeated under other dates, since only those that are opened get replayed.
"""

from collections.abc import Iterator
from functools import cache
from itertools import count, islice

from belot.bots import make_bot
from belot.bots.levels import GENERATION, USUAL_LEVEL
from belot.daily.attempt import Attempt, experts_play, moves_of
from belot.daily.dates import end_of, shifted
from belot.daily.day_log import Day, DayLog, log_to_data
from belot.daily.deals import DEALS_A_DAY, daily_deal
from belot.daily.link import DayResult, result_to_fragment
from belot.deal import Deal
from belot.history.entry import ArchiveEntry, entry_for
from belot.json_text import write_json
from belot.record import Player, Record, match_around, record_from_text, record_to_text, seats_of
from belot.sharing.challenge import Challenge
from belot.sharing.link import challenge_to_fragment, deck_letters
from tools.harness.records import HOUR, NOW, against, finished

FRIENDS = tuple(map(Player, ("سارا", "بیژن", "مهسا", "کوروش")))
SETTINGS = write_json(
    {"version": 1, "coach": False, "speed": "fast", "group": {"seats": seats_of(FRIENDS)}}
)
CHALLENGES_KEPT = 200

_DISTINCT_MATCHES = 50


def daily_text(years: int, friends_a_day: int, today: str) -> str:
    """Every day is finished but yesterday, which is left to be played."""
    dates = [shifted(today, -days) for days in range(365 * years + 1) if days != 1]
    attempts = _plays_of(today)
    days = {date: Day(end_of(date, 0) - 24 * HOUR, 0, GENERATION, True, attempts) for date in dates}
    friends = {date: dict(_results_sent(date, friends_a_day)) for date in dates}
    return write_json({"version": 1, "name": "", **log_to_data(DayLog(days, friends))})


@cache
def challenges_text() -> str:
    """As many as were kept, each received and answered."""
    deals = islice(_played_deals(), 1, CHALLENGES_KEPT + 1)
    return write_json({"version": 1, "deals": list(map(_answered, deals))})


def new_challenge() -> str:
    """The link of a deal that is not among those."""
    return _link_of(next(_played_deals()))


@cache
def distinct_entries() -> list[ArchiveEntry]:
    """Every other match was played by the four friends."""
    return [entry_for(_match(seed)) for seed in range(_DISTINCT_MATCHES)]


@cache
def _match(seed: int) -> Record:
    return record_from_text(finished(seed, players=FRIENDS if seed % 2 else None, target=501))


def _played_deals() -> Iterator[Deal]:
    return (deal for seed in count() for deal in _match(seed).match.deals if deal.tricks)


def _link_of(deal: Deal) -> str:
    return challenge_to_fragment(Challenge(deal, seat=0, name=FRIENDS[1].name))


def _answered(deal: Deal) -> dict[str, object]:
    link, players = _link_of(deal), against(USUAL_LEVEL)
    origin = {"challenge": link, "generation": GENERATION, "source": "link"}
    record = Record("challenge", NOW, "challenge", players, 0, match_around(deal), origin=origin)
    text = record_to_text(record)
    played = {"attempt": text, "results": {"0": text}}
    return {"deck": deck_letters(deal), "received": {link: NOW}, **played}


@cache
def _plays_of(date: str) -> tuple[Attempt, ...]:
    bot, attempts = make_bot(USUAL_LEVEL), []
    for number in range(DEALS_A_DAY):
        daily = daily_deal(date, number)
        deal = daily.deal
        while deal.to_act is not None:
            deal = deal.apply(bot.choose(deal.view(deal.to_act)))
        attempts.append(Attempt(moves_of(deal), moves_of(experts_play(daily, deal))))
    return tuple(attempts)


def _results_sent(date: str, friends: int) -> Iterator[tuple[str, str]]:
    for number in range(friends):
        sender, name = f"{number:06x}", FRIENDS[number % len(FRIENDS)].name
        yield sender, result_to_fragment(DayResult(date, sender, GENERATION, (40, -8, 72), 6, name))

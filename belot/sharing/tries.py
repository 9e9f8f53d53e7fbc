"""The record of a try at a challenge: a new one, or the one that was left unfinished."""

from dataclasses import replace

from belot.bots.levels import GENERATION
from belot.record import Player, Record, match_of_one_deal
from belot.seats import SEATS, seat_after
from belot.sharing.challenge import Challenge
from belot.sharing.earlier_play import (
    EarlierPlay,
)
from belot.sharing.game import ChallengeOrigin
from belot.sharing.link import challenge_to_fragment
from belot.sharing.protocol import (
    Source,
)


def try_at(
    challenge: Challenge, source: Source, earlier: EarlierPlay, now: int
) -> tuple[Record, bool]:
    """The record to play, and whether it was begun before. Having seen the cards assists it."""
    actions = () if challenge.has_result else challenge.deal.actions
    fresh, left = record_of(challenge, actions, now), earlier.unfinished_try(challenge)
    if left and (
        left.origin.get("source"),
        left.players,
        left.seed,
        left.deal.actions[: len(actions)],
    ) != (source, fresh.players, fresh.seed, actions):
        left = None
    record = left or fresh
    is_assisted = record.assisted or earlier.knows_the_cards(apart_from=left) or source == "text"
    origin = {**fresh.origin, "source": source}
    return replace(record, origin=origin, assisted=is_assisted), left is not None


def record_of(challenge: Challenge, actions: tuple[str, ...], now: int) -> Record:
    deal = challenge.deal
    in_turn = [Player(), *(Player(bot=level) for level in challenge.levels)]
    return Record(
        id="challenge",
        started=now,
        kind="challenge",
        players=tuple(in_turn[seat_after(seat, -challenge.seat)] for seat in SEATS),
        seed=challenge.seed,
        match=match_of_one_deal(
            deal.deck, actions, dealer=deal.bidding.dealer, rules=deal.rules, standing=deal.standing
        ),
        origin=ChallengeOrigin(challenge=challenge_to_fragment(challenge), generation=GENERATION),
    )

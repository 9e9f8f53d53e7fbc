"""A seat's frames could be sent to its own phone: they hide the rest, and speak to it alone."""

import random
from dataclasses import replace

import pytest

from belot import IllegalAction, Rules
from belot.cards import DECK, belote_pair
from belot.record import Player, record_from_text
from belot.seats import SEATS, team_of
from belot.standing import Standing
from belot.table.frames import frames_for
from belot.table.game import game_of
from tests.written_deals import MADE_82_TO_80
from tools.harness.saves import FOUR_PEOPLE, save_after

BEFORE_ANY_DEAL = {"deals": (), "standing": Standing(301)}


def with_deal(record, deck, actions=()):
    match = replace(record.match, **BEFORE_ANY_DEAL).deal(deck)
    for action in actions:
        match = match.apply(action)
    return replace(record, match=match)


def every_position(seed):
    """A random deal among four people, before any action and after each."""
    rng = random.Random(seed)
    start = record_from_text(save_after(None, players=FOUR_PEOPLE, rules=Rules()))
    record = with_deal(start, rng.sample(DECK, len(DECK)))
    yield record
    while record.deal.to_act is not None:
        record = replace(record, match=record.match.apply(rng.choice(record.deal.legal_actions())))
        yield record


def with_hidden_cards_swapped(record, seat, rng):
    """Up to three other deals in which `seat` has seen exactly the same."""
    deal, trump = record.deal, record.deal.bidding.trump
    known = {*deal.actions, *deal.hand(seat), deal.bidding.turned}
    if trump and set(belote_pair(trump)) & set(deal.actions):
        known |= set(belote_pair(trump))  # the call, or its lack, tells of the other half
    hidden = [card for card in DECK if card not in known]
    for _ in range(3 if len(hidden) > 1 else 0):
        one, other = rng.sample(hidden, 2)
        deck = [{one: other, other: one}.get(card, card) for card in deal.deck]
        try:
            yield with_deal(record, deck, deal.actions)
        except IllegalAction:
            continue


@pytest.mark.parametrize("seed", range(3))
def test_a_seats_frames_do_not_change_when_hidden_cards_are_swapped(seed):
    rng, compared = random.Random(seed), 0
    for record in every_position(seed):
        for seat in SEATS:
            frames = frames_for(game_of(record), seat)
            for swapped in with_hidden_cards_swapped(record, seat, rng):
                assert frames_for(game_of(swapped), seat) == frames
                compared += 1
    assert compared > 150


@pytest.mark.parametrize("seat", SEATS)
def test_each_of_four_people_sees_what_a_person_alone_would(seat):
    against_bots = tuple(Player(bot=None if other == seat else "beginner") for other in SEATS)
    for record in every_position(seed=seat):
        frames = frames_for(game_of(record), seat)
        alone = frames_for(game_of(replace(record, players=against_bots)), seat)
        for frame, expected in zip(frames, alone, strict=True):
            assert (frame["lineup"]["alone"], frame["lineup"]["ourTeam"]) == (seat, team_of(seat))
            assert (frame["viewer"], frame["hand"]["seat"]) == (seat, seat)
            assert frame["may"]["undo"] is None
            for part in ("event", "prompt", "table", "hand", "sheet"):
                assert frame[part] == expected[part]
        if record.deal.to_act is not None and len(record.deal.tricks) < 7:
            assert frames[-1]["phase"] == ("person" if record.deal.to_act == seat else "other")


def test_the_same_deal_is_ours_on_one_phone_and_theirs_on_the_next():
    record = record_from_text(save_after(MADE_82_TO_80, players=FOUR_PEOPLE))
    headlines = [
        frames_for(game_of(record), seat)[-1]["sheet"]["headline"]["code"] for seat in SEATS
    ]
    assert headlines == ["made.ours", "made.theirs"] * 2

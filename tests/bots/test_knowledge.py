from belot.bots.bits import TRUMPS, card_numbers, cards_in
from belot.bots.knowledge import Knowledge
from belot.seats import team_of
from tests.bots.positions import LENIENT, card_choices, own_view
from tools.harness.positions import position

HANDS = {
    0: "AS TS KS QS AD TD 7C JH",
    1: "9H AH 7D 8D 9D 8C 9C JC",
    2: "7H 8H JD QD KD QC KC TC",
    3: "7S 8S 9S JS KH QH TH AC",
}


def may_hold(deal, seat):
    known = Knowledge.of(own_view(deal))
    return {known.name(card) for card in cards_in(known.may_hold[seat])}


def test_a_sure_winner_does_win():
    sure = 0
    for deal in card_choices(150):
        trump, known = deal.bidding.trump, Knowledge.of(own_view(deal))
        if known.table.in_trick == 2 and known.table.partner_winning:
            best = card_numbers(trump)[deal.trick.best_card(trump)]
            if known.sure_to_hold(best):
                sure += 1
                third = deal.apply(deal.legal_actions()[0])
                for card in third.legal_actions():
                    winner = third.apply(card).tricks[-1].winner(trump)
                    assert team_of(winner) == team_of(known.seat)
    assert sure > 30


def test_only_the_taker_can_hold_the_turned_card():
    deal = position(HANDS, taker=1)
    assert ["9H" in may_hold(deal, seat) for seat in (1, 2, 3)] == [True, False, False]


def test_an_undertrump_denies_the_higher_trumps():
    trumps = {card for card in may_hold(position(HANDS, "AS AH 7H 7S"), 2) if card[1] == "H"}
    assert trumps == {"8H", "QH", "KH", "TH"}


def test_a_discard_allowed_by_the_house_does_not_deny_low_trumps():
    deal = position(HANDS, "AS AH JD 7S", rules=LENIENT)
    assert {"7H", "8H"} <= may_hold(deal, 2)


def test_a_belote_call_places_the_other_card():
    deal = position(HANDS, "JH AH 7H KH")
    assert ["QH" in may_hold(deal, seat) for seat in (1, 2, 3)] == [False, False, True]


def test_a_short_memory_forgets_cards_and_voids():
    known = Knowledge.of(own_view(position(HANDS, "AS AH 7H 7S")))
    hazy = known.remembered(0)
    assert known.ruffs(2, 1) and not hazy.ruffs(2, 1)
    assert (hazy.unseen & TRUMPS).bit_count() == (known.unseen & TRUMPS).bit_count() + 2

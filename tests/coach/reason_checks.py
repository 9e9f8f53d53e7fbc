"""What each reason claims, checked against the real hands with nothing from the coach or the bots.

A claim of certainty must hold for the cards as they lie. A claim that something may happen must
not be ruled out by the cards that the seat has seen.
"""

from belot.bots import trick_winner
from belot.cards import DECK, points, strength
from belot.trick import beats

HIGH_POINTS = 10


class Bid:
    def __init__(self, deal, advice):
        cards = [*deal.hand(deal.to_act), deal.bidding.turned]
        self.passes = advice.action == "pass"
        suits = deal.legal_actions()[1:] if self.passes else [advice.action]
        self.choices = ["".join(rank for rank, suit in cards if suit == named) for named in suits]
        self.trumps = self.choices[0]
        self.side_ace = sum(rank == "A" and suit != suits[0] for rank, suit in cards)
        self.likely = advice.chance is not None and round(10 * advice.chance) > 5
        self.awaited = "".join(rank for rank, suit in cards if suit == advice.suit)


class Play:
    def __init__(self, deal, advice):
        self.deal, self.card, self.kept = deal, advice.action, advice.kept
        self.seat, self.trump = deal.to_act, deal.bidding.trump
        self.partner, self.taker = (self.seat + 2) % 4, deal.bidding.taker
        self.opponents = [(self.seat + 1) % 4, (self.seat + 3) % 4]
        self.hand, self.legal = deal.hand(self.seat), deal.legal_actions()
        self.theirs = [card for seat in self.opponents for card in deal.hand(seat)]
        self.unseen = [card for card in DECK if card not in (*self.hand, *deal.actions)]
        self.suit, self.is_trump = self.card[1], self.card[1] == self.trump
        self.points = points(self.card, self.trump)

        self.leads = not deal.trick.cards
        self.best = None if self.leads else deal.trick.best_card(self.trump)
        self.partner_ahead = not self.leads and deal.trick.winner(self.trump) == self.partner
        self.goes_ahead = not self.leads and beats(self.card, self.best, self.trump)
        self.supports = self.partner_ahead and not self.goes_ahead
        self.opponent_follows = len(deal.trick.cards) < 3
        self.cannot_win = not (self.leads or self.partner_ahead) and not any(
            beats(card, self.best, self.trump) for card in self.legal
        )
        self.cheapest = self.points == min(points(card, self.trump) for card in self.legal)
        self.gives = self.points >= HIGH_POINTS or not self.cheapest
        self.keeps = self.kept in self.legal and self.kept != self.card

    def holds(self, seat, suit):
        return any(card[1] == suit for card in self.deal.hand(seat))

    def outranked_by(self, cards, card=None):
        card = card or self.card
        return any(
            other[1] == card[1] and strength(other, self.trump) > strength(card, self.trump)
            for other in cards
        )

    def may_trump(self, seat, suit):
        trump_is_out = any(card[1] == self.trump for card in self.unseen)
        return suit != self.trump and not self.holds(seat, suit) and trump_is_out

    def may_be_beaten(self, card):
        return self.opponent_follows and any(beats(out, card, self.trump) for out in self.unseen)

    def is_ours(self):
        """Whether the team wins this trick however the others play."""

        def always_ours(deal):
            if not deal.trick.cards:
                return deal.trick.leader in (self.seat, self.partner)
            return all(always_ours(deal.apply(card)) for card in deal.legal_actions())

        return always_ours(self.deal.apply(self.card))

    def partner_may_win(self):
        is_second = len(self.deal.trick.cards) == 1
        return is_second and any(beats(out, self.best, self.trump) for out in self.unseen)

    def partners_call(self):
        """The suit of the partner's first discard, if early and under this seat's winner."""
        for number, trick in enumerate(self.deal.tricks):
            plays = list(trick.plays())
            at, card = next((at, c) for at, (seat, c) in enumerate(plays) if seat == self.partner)
            if card[1] not in (self.trump, plays[0][1][1]):
                is_mine = trick_winner(plays[:at], self.trump) == self.seat
                return card[1] if number < 4 and is_mine and card[0] in "789A" else None
        return None

    def draws(self):
        return self.leads and self.is_trump and any(c[1] == self.trump for c in self.unseen)

    def is_top_side_card(self):
        return not self.is_trump and not self.outranked_by(self.theirs)


def _trump_points(ranks):
    return sum(points(rank + "S", "S") for rank in ranks)


TAKES = {
    "take_jack_and_nine": lambda b: "J" in b.trumps and "9" in b.trumps,
    "take_long_suit": lambda b: len(b.trumps) >= 4,
    "take_belote": lambda b: "K" in b.trumps and "Q" in b.trumps,
    "take_jack_and_length": lambda b: "J" in b.trumps and len(b.trumps) == 3,
    "take_jack_and_ace": lambda b: "J" in b.trumps and b.side_ace,
    "take_nine_and_length": lambda b: "9" in b.trumps and len(b.trumps) == 3,
    "take_length_and_ace": lambda b: len(b.trumps) == 3 and b.side_ace,
    "take_aces": lambda b: b.side_ace >= 2,
    "take_nine_and_ace": lambda b: "9" in b.trumps and b.side_ace,
    "take_jack_and_another": lambda b: "J" in b.trumps and len(b.trumps) == 2,
}
PASSES = {
    "pass_better_suit": lambda b: (
        len(b.choices) == 1
        and (
            len(b.awaited) > len(b.trumps)
            or _trump_points(b.awaited) > _trump_points(b.trumps)
            or any(set(top) <= set(b.awaited) - set(b.trumps) for top in ("J", "9", "KQ"))
        )
    ),
    # How these two score against a take is checked in test_reasons.py.
    "pass_scores_more": lambda b: b.likely,
    "pass_scores_as_well": lambda b: b.likely,
    "pass_would_mislead": lambda b: (
        b.likely and any(not {"J", "9"} <= set(suit) for suit in b.choices)
    ),
    "pass_no_jack_or_nine": lambda b: len(b.choices) == 1 and not set(b.trumps) & set("J9"),
    "pass_short_suit": lambda b: len(b.choices) == 1 and len(b.trumps) < 3,
    "pass_no_jack": lambda b: len(b.choices) == 1 and "J" not in b.trumps,
    "pass_no_top_trumps": lambda b: len(b.choices) == 3 and not set("".join(b.choices)) & set("J9"),
    "pass_all_short": lambda b: len(b.choices) == 3 and max(map(len, b.choices)) < 3,
    "pass_no_long_jack": lambda b: all("J" not in suit or len(suit) < 3 for suit in b.choices),
}
PLAYS = {
    "answer_call": lambda p: p.leads and p.partners_call() == p.suit,
    "give_call": lambda p: (
        p.supports
        and p.suit not in (p.trump, p.deal.trick.cards[0][1])
        and p.card[0] in "789A"
        and p.keeps
        and p.kept[1] == p.suit
        and not p.outranked_by(p.unseen, p.kept)
    ),
    "lead_sure_winner": lambda p: (
        p.leads and p.is_ours() and not any(p.holds(seat, p.trump) for seat in p.opponents)
    ),
    "draw_with_top_trump": lambda p: p.draws() and not p.outranked_by(p.unseen),
    "draw_trumps": lambda p: p.draws() and p.taker == p.seat,
    "draw_for_partner": lambda p: p.draws() and p.taker == p.partner,
    "force_a_trump": lambda p: p.leads and any(p.may_trump(seat, p.suit) for seat in p.opponents),
    "cash_ace": lambda p: p.leads and p.card[0] == "A" and p.may_be_beaten(p.card),
    "cash_top_card": lambda p: p.leads and p.is_top_side_card(),
    "lead_to_partners_void": lambda p: p.leads and p.may_trump(p.partner, p.suit),
    "make_a_void": lambda p: (
        [card for card in p.hand if card[1] == p.suit] == [p.card]
        and not p.is_trump
        and p.holds(p.seat, p.trump)
        and any(card[1] == p.suit for card in p.unseen)
    ),
    "lead_cheaply": lambda p: (
        p.leads and p.points == 0 and any(points(card, p.trump) for card in p.hand)
    ),
    "bank_points": lambda p: p.is_ours() and p.points >= HIGH_POINTS,
    "take_the_lead": lambda p: p.partner_ahead and p.goes_ahead and p.is_ours(),
    "win_for_sure": lambda p: p.goes_ahead and p.is_ours(),
    "win_and_keep": lambda p: p.goes_ahead and p.is_ours() and p.keeps and p.outranked_by([p.kept]),
    "trump_and_keep": lambda p: (
        p.goes_ahead and p.is_trump and p.keeps and p.outranked_by([p.kept])
    ),
    "trump_high": lambda p: p.is_trump and not p.outranked_by(p.hand) and p.may_be_beaten(p.card),
    "win_unless_trumped": lambda p: p.goes_ahead and p.is_top_side_card(),
    "make_them_pay": lambda p: p.goes_ahead and p.may_be_beaten(p.card),
    "feed_partner": lambda p: p.supports and p.is_ours() and p.gives,
    "back_partner": lambda p: p.supports and p.gives,
    "spare_trumps": lambda p: (
        p.supports and not p.is_trump and any(c[1] == p.trump for c in p.legal)
    ),
    "partner_not_safe": lambda p: p.supports and p.cheapest and p.may_be_beaten(p.best),
    "partner_wins_so_keep": lambda p: p.supports and p.keeps,
    "nothing_to_give": lambda p: p.supports and not any(points(c, p.trump) for c in p.legal),
    "partner_may_trump": lambda p: (
        len(p.deal.trick.cards) == 1 and p.may_trump(p.partner, p.best[1]) and p.gives
    ),
    "partner_may_win": lambda p: p.partner_may_win() and not p.goes_ahead and p.gives,
    "lose_cheaply": lambda p: p.cannot_win and p.cheapest,
    "lose_and_keep": lambda p: p.cannot_win and p.keeps and points(p.kept, p.trump) > p.points,
    "wait_with_winner": lambda p: (
        p.keeps and p.cheapest and beats(p.kept, p.best, p.trump) and p.may_be_beaten(p.kept)
    ),
}
SPECIFIC_REASONS = {*TAKES, *PASSES, *PLAYS}


def _may_be_ours(p):
    return p.kept in (*p.hand, *p.unseen, *p.deal.trick.cards)


def _capot_is_open(p, seat):
    return all(trick.winner(p.trump) % 2 == seat % 2 for trick in p.deal.tricks)


def _capot_may_be_ruffed(p):
    trump_is_out = any(card[1] == p.trump for card in (*p.unseen, *p.deal.trick.cards))
    return _capot_is_open(p, p.seat) and trump_is_out and _may_be_ours(p) and p.kept[1] != p.trump


# What a mistake's reason claims of the better card and of the one that was played.
CONTRASTS = {
    "better_not_given": lambda p, played: (
        p.kept == played != p.card and points(played, p.trump) >= HIGH_POINTS and p.unseen
    ),
    "better_not_over_partner": lambda p, played: (
        p.supports and p.kept == p.best and played[1] == p.trump != p.best[1]
    ),
    "better_keeps_trump": lambda p, played: (
        p.kept == played and played[1] == p.trump and not p.is_trump
    ),
    "better_keeps_top_card": lambda p, played: (
        p.kept == played and not p.outranked_by(p.unseen, played)
    ),
    "better_feeds": lambda p, played: p.partner_ahead and p.points > points(played, p.trump),
    "better_capot_draw": lambda p, played: (
        _capot_may_be_ruffed(p) and p.draws() and played[1] != p.trump
    ),
    "better_capot_ruff": lambda p, _: _capot_may_be_ruffed(p),
    "better_capot_beaten": lambda p, _: (
        _capot_is_open(p, p.seat) and p.kept in (*p.unseen, *p.deal.trick.cards)
    ),
    "better_capot_stopped": lambda p, _: _capot_is_open(p, p.seat + 1) and _may_be_ours(p),
}


def is_true_of_mistake(advice, deal, played):
    """A reason that speaks only of averages claims nothing that one deal could refute."""
    if advice.reason in CONTRASTS:
        return bool(CONTRASTS[advice.reason](Play(deal, advice), played))
    return advice.reason.startswith("better_") or is_true(advice, deal)


def is_true(advice, deal):
    if advice.reason in ("forced", "judgement"):
        return (len(deal.legal_actions()) == 1) == (advice.reason == "forced")
    if deal.bidding.trump:
        return PLAYS[advice.reason](Play(deal, advice))
    bid = Bid(deal, advice)
    return (PASSES if bid.passes else TAKES)[advice.reason](bid)

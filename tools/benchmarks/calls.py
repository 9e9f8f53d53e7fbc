"""Whether the call is given, answered and cheap: `python3 build.py bench calls [PART ...]`."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache

from belot import Deal
from belot.arena.duplicate import Estimate, Player, finished
from belot.bots import make_bot, trick_winner
from belot.bots.expert import usual_card
from belot.bots.habits import habitual_card
from belot.bots.knowledge import Knowledge
from belot.bots.manners import sound_cards
from belot.bots.policy import card_logits
from belot.cards import Card, of_suit, rank_of, strength, suit_of
from belot.seats import SEATS, partner_of
from belot.view import View
from tools.benchmarks.arena.duels import card_lead
from tools.benchmarks.arena.runs import Run, report, run_parts


def club(run: Run) -> None:
    _measure(run, "club", 5000, lambda _, known: habitual_card(known, sound_cards(known)))


def expert(run: Run) -> None:
    _measure(
        run,
        "expert",
        600,
        lambda view, known: usual_card(view, known, card_logits(known), sound_cards(known), 0),
    )


def _measure(run: Run, level: str, deals: int, usual: Callable[[View, Knowledge], int]) -> None:
    """Each team in turn uses the call, against the same level without it."""

    @lru_cache(maxsize=200)
    def deaf(deal: Deal) -> str:
        view = deal.view(deal.trick.to_play)
        known = Knowledge.of(view)
        return known.name(usual(view, known)) if len(view.legal) > 1 else view.legal[0]

    @lru_cache(maxsize=200)
    def calling(deal: Deal) -> str:
        if len(deal.tricks) >= 4 and deal.trick.cards:  # Too late to call, and not a lead.
            return deaf(deal)
        return make_bot(level).choose(deal.view(deal.trick.to_play))

    def played(opening: Deal, *seats: int) -> Deal:
        players: list[Player] = [calling if seat in seats else deaf for seat in SEATS]
        return finished(opening, players)

    pairs, singles = [], []
    counts: Counter[str] = Counter()
    for _, opening in run.openings(level, deals):
        both = [played(opening, team, team + 2) for team in (0, 1)]
        pairs.append((card_lead(both[0]) - card_lead(both[1])) / 2)
        singles.append((card_lead(played(opening, 0)) - card_lead(played(opening, 1))) / 2)
        counts.update(fact for seat in SEATS for fact in _facts(both[seat % 2], seat))
    for title, gains in (("both partners call", pairs), ("its partner does not", singles)):
        gain = Estimate.of(gains)
        report(f"{level}, if {title}: {gain.mean:+.2f} ± {gain.error:.2f} over {gain.samples}")
    for part, whole in (("true", "given"), ("answered", "answerable")):
        report(f"  {part}: {counts[part]} of {counts[whole]} {whole}")


def _facts(deal: Deal, seat: int) -> list[str]:
    """What became of the seat's call, read from the finished deal with nothing from the bots."""
    trump = deal.bidding.trump
    for number, trick in enumerate(deal.tricks[:4]):
        plays = list(trick.plays())
        at = [player for player, _ in plays].index(seat)
        card = plays[at][1]
        if suit_of(card) in (trump, suit_of(trick.cards[0])):
            continue
        live = [*trick.cards[at + 1 :], *(c for t in deal.tricks[number + 1 :] for c in t.cards)]
        rest = sorted(of_suit(live, suit_of(card)), key=lambda each: strength(each, trump))
        promises = rest and (rank_of(card) in "789" or rank_of(card) + rank_of(rest[-1]) == "AT")
        if not promises or trick_winner(plays[:at], trump) != partner_of(seat):
            return []
        is_true = any((seat, rest[-1]) in later.plays() for later in deal.tricks)
        return ["given", "true", *_answer(deal, seat, number, rest[-1])] if is_true else ["given"]
    return []


def _answer(deal: Deal, seat: int, called_in: int, promised: Card) -> list[str]:
    """The partner's first side lead, if it holds the suit and no opponent is seen to lack it."""
    trump, suit, partner = deal.bidding.trump, suit_of(promised), partner_of(seat)
    for number, trick in enumerate(deal.tricks):
        led = suit_of(trick.cards[0])
        if number > called_in and trick.leader == partner and led != trump:
            hand = [dict(later.plays())[partner] for later in deal.tricks[number:]]
            return ["answerable", *["answered"] * (led == suit)] if of_suit(hand, suit) else []
        lacking = [player for player, card in trick.plays() if suit_of(card) != led]
        if promised in trick.cards or (led == suit and any((p - seat) % 2 for p in lacking)):
            break
    return []


if __name__ == "__main__":
    run_parts("calls", __doc__, (club, expert))

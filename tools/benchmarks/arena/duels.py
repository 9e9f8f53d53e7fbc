"""The arena's duplicate deals with peers and by card points, and paired matches."""

from collections.abc import Iterator
from itertools import count, islice
from random import Random

from belot import Deal, Match
from belot.arena.duplicate import Player, from_both_sides, mean_lead
from belot.bots import make_bot
from belot.bots.levels import LEVELS
from belot.cards import DECK
from belot.rules import STANDARD, Rules
from belot.scoring import CAPOT_BONUS, DEAL_POINTS, LAST_TRICK_BONUS, card_points
from belot.seats import SEATS, team_of


def bot(level: str, *, bidding: str | None = None) -> Player:
    """A level, which may borrow another level's bidding."""
    player, bidder = make_bot(level), make_bot(bidding or level)

    def choose(deal: Deal) -> str:
        assert deal.to_act is not None
        return (player if deal.bidding.trump else bidder).choose(deal.view(deal.to_act))

    return choose


def decks(name: str) -> Iterator[list[str]]:
    """An endless series of decks, the same for the same name."""
    rng = Random(name)
    return (rng.sample(DECK, len(DECK)) for _ in count())


def bid_deals(bidder: Player, deal_set: str) -> Iterator[Deal]:
    """Deals at the end of their bidding, thrown-in ones included."""
    for number, deck in enumerate(decks(deal_set)):
        deal = Deal.start(deck, dealer=number % 4)
        while deal.bidding.to_bid is not None:
            deal = deal.apply(bidder(deal))
        yield deal


def openings(level: str, deal_set: str, total: int) -> Iterator[Deal]:
    """Deals that are ready for the first card, with `level` bidding for all four seats."""
    return islice((deal for deal in bid_deals(bot(level), deal_set) if deal.bidding.trump), total)


def seated(name: str, opening: Deal, seat: int, seed: int) -> Player:
    """One of our levels, "random", or one of colver's players."""
    if name in LEVELS:
        return bot(name)
    if name == "random":
        rng = Random(seed)
        return lambda deal: rng.choice(deal.legal_actions())
    from tools.benchmarks.arena.peers import Peer  # The tests use this module without colver.

    return Peer(name, opening, seat, seed)


def careless_deal(opening: Deal) -> Deal:
    """Played to its end by club bots that throw one card in three at random."""
    deal, rng, club = opening, Random(" ".join(opening.deck)), bot("club")
    while deal.to_act is not None:
        deal = deal.apply(club(deal) if rng.randrange(3) else rng.choice(deal.legal_actions()))
    return deal


def card_lead(deal: Deal) -> int:
    """Team 0's card points less team 1's, with all eight tricks counted as 252."""
    trump = deal.bidding.trump
    winners = [team_of(trick.winner(trump)) for trick in deal.tricks]
    ours, theirs = card_points(deal.tricks, trump)
    sign = 1 if winners[-1] == 0 else -1
    if len(set(winners)) == 1:
        return sign * (DEAL_POINTS + CAPOT_BONUS)
    return ours - theirs + sign * LAST_TRICK_BONUS


def duplicate(opening: Deal, pair: tuple[str, str], rival: str, seed: int) -> float:
    """The pair's lead over two rivals, averaged over playing the deal from both sides."""
    first, second = pair if seed // 4 % 2 else pair[::-1]
    line_ups = (first, rival, second, rival), (rival, first, rival, second)

    def seated_as(team: int) -> list[Player]:
        return [seated(line_ups[team][seat], opening, seat, 4 * seed + seat) for seat in SEATS]

    return mean_lead(from_both_sides(opening, seated_as), card_lead)


def paired_matches(
    ours: Player,
    theirs: Player,
    deal_set: str,
    number: int,
    rules: Rules = STANDARD,
    target: int = 501,
) -> float:
    """Our share of two matches that use the same decks, with the sides swapped."""
    wins = 0
    for team, players in enumerate(((ours, theirs), (theirs, ours))):
        match = Match.start(target=target, dealer=number % 4, rules=rules)
        supply = decks(f"{deal_set} {number}")
        while match.winner is None:
            match = match.deal(next(supply))
            while match.current and match.current.to_act is not None:
                match = match.apply(players[team_of(match.current.to_act)](match.current))
        wins += match.winner == team
    return wins / 2

"""Everything that the table shows, drawn from one seat's View."""

from belot.bonuses import Bonuses, belote_bonus, bonus_points
from belot.cards import (
    DECK,
    SUITS,
    TRUMP_RANKS,
    Suit,
    belote_pair,
    has_belote,
    of_suit,
    strength,
    suit_of,
)
from belot.deal import CARDS_BEFORE_BIDDING
from belot.declarations import Declaration, declarations_in
from belot.scoring import ANY_TRICK, DEAL_POINTS, EVERY_TRICK, points_in_play, points_to_make
from belot.seats import SEATS, TEAM_SEATS, team_of
from belot.table.events import belote_calls
from belot.table.faces import face, sorted_hand, trick_faces
from belot.table.protocol import Announced, Goal, GoneInSuit, Hand, Race, Table, TableSeat
from belot.trick import TRICKS_IN_A_DEAL, broken_duties
from belot.view import View


def public_picture(view: View) -> Table:
    """What all four seats can see. It never reads the view's hand."""
    bidding, trump = view.bidding, view.trump
    return {
        "dealer": bidding.dealer,
        "toAct": view.to_act,
        "round": bidding.round,
        "turned": face(bidding.turned, _trump_in_mind(view)),
        "trump": trump,
        "taker": view.taker,
        "seats": [_seat(view, seat) for seat in SEATS],
        "trick": trick_faces(view.open_trick, trump),
        "lastTrick": trick_faces(view.past_tricks[-1], trump) if view.past_tricks else [],
        "tricksWon": _tricks_won(view),
        "declarations": [_announced(declaration, trump) for declaration in view.declarations],
        "race": _race(view),
        "order": [{"rank": rank, "points": worth} for rank, worth in TRUMP_RANKS.items()],
        "gone": _gone(view),
        "target": view.standing.target,
        "totals": view.standing.totals,
        "held": view.standing.held,
    }


def hand_picture(view: View, *, may_act: bool) -> Hand:
    """The seat's own cards and, on its turn, what it may do and why not the rest."""
    trump = _trump_in_mind(view)
    # Sorting with the played cards too keeps the suits in place for the whole deal.
    dealt = [*view.hand, *view.played_by(view.seat)]
    belote = belote_pair(view.trump) if view.trump and has_belote(dealt, view.trump) else ()
    declared = {card: kind for _, kind, cards in own_declarations(view) for card in cards}
    bonuses = belote_bonus(belote_known_to(view)) + view.declared
    playing = may_act and view.trump is not None
    duties = broken_duties(view.hand, view.open_trick, trump, view.rules) if playing else {}
    return {
        "seat": view.seat,
        "cards": [
            {
                **face(card, trump),
                "playable": playing and card in view.legal,
                "refusal": duties.get(card),
                "belote": card in belote,
                "declared": declared.get(card),
            }
            for card in sorted_hand(dealt, trump)
            if card in view.hand
        ],
        "bids": view.legal if may_act and not playing else (),
        "forced": playing and len(view.legal) == 1,
        "suitLed": view.open_trick.suit_led,
        "goal": None if view.taker is None else _goal(view.taker, bonuses),
    }


def belote_known_to(view: View) -> int | None:
    """The seat that has called it, or the view's own if that holds the pair."""
    return view.seat if has_belote(view.hand, view.trump) else view.belote


def own_declarations(view: View) -> list[Declaration]:
    """All of the seat's own during the first trick. After it, only those that count have cards."""
    if view.rules.declarations and view.trump and not view.past_tricks:
        return declarations_in([*view.hand, *view.played_by(view.seat)], view.seat)
    return [declaration for declaration in view.declarations if declaration.seat == view.seat]


def _announced(declaration: Declaration, trump: Suit | None) -> Announced:
    seat, kind, cards = declaration
    faces = [face(card, trump) for card in cards]
    return Announced(
        seat=seat, kind=kind, cards=faces, points=declaration.points if cards else None
    )


def _trump_in_mind(view: View) -> Suit | None:
    """In the first round, cards are valued as if the turned suit were trump."""
    if view.trump is None and view.bidding.round == 1:
        return suit_of(view.bidding.turned)
    return view.trump


def _seat(view: View, seat: int) -> TableSeat:
    dealt = TRICKS_IN_A_DEAL if view.trump else CARDS_BEFORE_BIDDING
    bids = [] if view.trump else view.bidding.by_seat()
    return {
        "cards": dealt - len(view.played_by(seat)),
        "passes": sum(bidder == seat for bidder, _ in bids),
        "calls": belote_calls(view, seat),
    }


def _tricks_won(view: View) -> list[int]:
    winners = [trick.winning_team(view.trump) for trick in view.past_tricks]
    return [winners.count(team) for team in range(len(TEAM_SEATS))]


def _race(view: View) -> Race | None:
    if view.taker is None:
        return None
    return {
        "points": list(points_in_play(view.past_tricks, view.trump)),
        "of": DEAL_POINTS,
        "takers": team_of(view.taker),
        **_goal(view.taker, view.bonuses),
    }


def _goal(taker: int, bonuses: Bonuses) -> Goal:
    needed = points_to_make(taker, bonuses)
    return {
        "bonuses": list(bonus_points(bonuses)),
        "needed": min(needed, DEAL_POINTS),
        "instead": "trick" if needed == ANY_TRICK else "capot" if needed == EVERY_TRICK else None,
    }


def _gone(view: View) -> list[GoneInSuit]:
    played, trump = set(view.played()), view.trump
    rows: list[GoneInSuit] = []
    for suit in sorted(SUITS, key=lambda suit: suit != trump):
        cards = sorted(of_suit(DECK, suit), key=lambda card: -strength(card, trump))
        rows.append({"suit": suit, "cards": [(card, card in played) for card in cards]})
    return rows

"""A match as one seat may know it: written from that seat's View, and read back through the rules.

The reader draws its own table from it, so none of the host's words reach its page but the names.
"""

from dataclasses import replace
from functools import lru_cache

from belot.cards import DECK, in_deck_order
from belot.cast import known_portrait
from belot.deal import CARDS_BEFORE_BIDDING, TURNED_PLACE, Deal
from belot.declarations import Declaration, declarations_in
from belot.errors import IllegalAction, Refusal
from belot.names import tidy_name
from belot.record import OWN_SEAT, Player, Record, record_from_text, record_to_text
from belot.room.messages import UNREADABLE, KnownMatch, OpenDeal
from belot.room.sitting import person_of
from belot.seats import SEATS
from belot.table.sitters import OWN_PERSON, shared_origin, sitters_in
from belot.trick import TRICKS_IN_A_DEAL, played_by


def public_record(record: Record) -> str:
    """Without the bots' seed, and with an unshuffled deck in place of the deal in play."""
    match = record.match
    if record.deal.to_act is not None:
        match = replace(match, deals=match.deals[:-1]).deal(DECK)
    return record_to_text(
        replace(record, match=match, seed=0, assisted=False, origin=shared_origin(record))
    )


def open_deal(deal: Deal, seat: int | None) -> OpenDeal | None:
    if deal.to_act is None:
        return None
    view = deal.view(seat or 0)
    return {
        "hand": [] if seat is None else list(view.hand),
        "turned": view.bidding.turned,
        "actions": [*view.bidding.bids, *view.played()],
        "belote": view.belote,
        "declarations": [(holder, kind, list(cards)) for holder, kind, cards in view.declarations],
    }


@lru_cache(maxsize=2)  # It changes twice a deal, and is read at every move.
def finished_part(text: str, seat: int | None, token: str) -> Record:
    """The public record as this phone keeps it: with its own person at `seat`. Raises Refusal."""
    record = record_from_text(text)
    person, players = person_of(token, record.id), list(record.players)
    origin = shared_origin(record)
    if seat is not None:
        origin |= {OWN_SEAT: seat, OWN_PERSON: person}
    for sitter in sitters_in(record):
        if (sitter["person"], sitter["seat"]) == (person, seat):
            face = known_portrait(sitter["portrait"])
            players[sitter["seat"]] = Player(tidy_name(sitter["name"]), None, face)
    own = replace(record, players=tuple(players), assisted=False, origin=origin)
    if not own.is_match or own.own_seat != seat or len(own.people) == 1:
        raise Refusal(UNREADABLE, field="record")
    return own


def known_match(told: KnownMatch, token: str) -> Record:
    """Good only for the view of the told seat: the other hands are empty. Raises Refusal."""
    record = finished_part(told["record"], told["seat"], token)
    if (told["deal"] is None) != (record.deal.to_act is None):
        raise Refusal(UNREADABLE, field="deal")
    if told["deal"] is None:
        return record
    deal = _known_deal(record.deal, told["deal"], told["seat"])
    return replace(record, match=replace(record.match, deals=(*record.match.deals[:-1], deal)))


def _known_deal(blank: Deal, told: OpenDeal, seat: int | None) -> Deal:
    hand, turned = told["hand"], told["turned"]
    if not {turned, *hand} <= set(DECK):
        raise Refusal(UNREADABLE, field="hand")
    deck = [card for card in DECK if card != turned]
    deck.insert(TURNED_PLACE, turned)
    deal = Deal.start(deck, dealer=blank.bidding.dealer, rules=blank.rules)
    try:
        for action in told["actions"]:
            deal = _taken_on_trust(deal, action)
    except IllegalAction as error:
        raise Refusal(UNREADABLE, field="actions") from error
    seen = [*hand, *deal.view(seat or 0).played()]
    dealt = TRICKS_IN_A_DEAL if deal.bidding.trump else CARDS_BEFORE_BIDDING
    held = 0 if seat is None else dealt - len(played_by((*deal.tricks, deal.trick), seat))
    if deal.to_act is None or len(set(seen)) != len(seen) or len(hand) != held:
        raise Refusal(UNREADABLE, field="hand")
    hands = tuple(in_deck_order(hand) if holder == seat else () for holder in SEATS)
    return replace(
        deal,
        hands=hands,
        belote=told["belote"],
        declarations=_known_declarations(deal, told),
        standing=blank.standing,
    )


def _known_declarations(deal: Deal, told: OpenDeal) -> tuple[Declaration, ...]:
    declarations = tuple(
        Declaration(seat, kind, tuple(cards)) for seat, kind, cards in told["declarations"]
    )
    for each in declarations:
        is_due = deal.rules.declarations and played_by((*deal.tricks, deal.trick), each.seat)
        is_true = deal.tricks and declarations_in(each.cards, each.seat) == [each]
        if not is_due or (each.cards and not is_true):
            raise Refusal(UNREADABLE, field="declarations")
    return declarations


def _taken_on_trust(deal: Deal, action: str) -> Deal:
    """Only the host can tell whether a card kept its player's duties."""
    if deal.bidding.trump:
        deal = replace(deal, hands=((action,) if action in DECK else (),) * len(SEATS))
    return deal.apply(action)

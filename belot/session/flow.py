"""Who holds the phone, and what the page should do next."""

from collections.abc import Iterator

from belot.deal import Deal
from belot.record import MATCH, Record
from belot.session.protocol.table import Phase
from belot.trick import TRICKS_IN_A_DEAL


def next_step(record: Record, holder: int | None) -> Phase:
    deal = record.deal
    if deal.to_act is None:
        return Phase.SHEET
    if record.players[deal.to_act].bot or len(deal.tricks) == TRICKS_IN_A_DEAL - 1:
        return Phase.STEP
    return Phase.PERSON if open_hand(record, holder) == deal.to_act else Phase.COVER


def open_hand(record: Record, holder: int | None) -> int | None:
    """The seat whose cards may be shown. With several people, only on that person's own turn."""
    people = record.people
    if len(people) == 1:
        return people[0]
    return holder if holder in people and holder == record.deal.to_act else None


def last_person_to_act(record: Record) -> int:
    """Who has the phone in hand: the last person to choose in this deal, or else the first."""
    people = record.people
    seats = [seat for seat, _ in _turns_taken(record.deal) if seat in people]
    return seats[-1] if seats else people[0]


def offers_undo(record: Record) -> bool:
    """Only to a person alone, and not where the result is compared or scripted."""
    return len(record.people) == 1 and record.kind in (MATCH, "practice")


def can_undo(record: Record) -> bool:
    """Once the person has made a choice in this deal. A finished match is history, and stays."""
    if not offers_undo(record) or (record.kind == MATCH and record.is_over):
        return False
    return next(choices_of(record.deal, record.people[0]), None) is not None


def choices_of(deal: Deal, seat: int) -> Iterator[int]:
    """The places, among the deal's actions, at which `seat` had more than one to choose from."""
    replay = Deal.start(deal.deck, dealer=deal.bidding.dealer, rules=deal.rules)
    for place, action in enumerate(deal.actions):
        if replay.to_act == seat and len(replay.legal_actions()) > 1:
            yield place
        replay = replay.apply(action)


def _turns_taken(deal: Deal) -> list[tuple[int, str]]:
    chosen_tricks = (*deal.tricks, deal.trick)[: TRICKS_IN_A_DEAL - 1]
    return deal.bidding.by_seat() + [play for trick in chosen_tricks for play in trick.plays()]

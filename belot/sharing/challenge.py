"""A challenge: one deal, one seat, and the bots that sit in the other three."""

from dataclasses import dataclass
from typing import Literal

from belot.bots.levels import GENERATION, USUAL_LEVEL
from belot.deal import Deal
from belot.ladder.stages import stage_of
from belot.record import Record
from belot.seats import SEATS, team_of
from belot.table.game import game_of

TIMES = range(253_402_300_800_000)  # in milliseconds, up to the end of the year 9999
Verdict = Literal["ahead", "behind", "level"]


@dataclass(frozen=True)
class Challenge:
    deal: Deal  # as far as the sender played it
    seat: int
    levels: tuple[str, ...] = (USUAL_LEVEL,) * 3  # of the seats after `seat`, in the order of play
    seed: int = 0
    generation: int = GENERATION  # of the bots that the sender met
    name: str = ""  # the sender's
    assisted: bool = False  # the sender had hints, took a move back, or had seen the cards
    among_people: bool = False  # people, or the ladder's rivals, sat where these bots sit

    @property
    def has_result(self) -> bool:
        """A finished deal is played again and compared. Any other goes on from where it stops."""
        return self.deal.to_act is None

    @property
    def terms(self) -> object:
        """Two plays can be compared if these are equal."""
        deal = self.deal
        return self.seat, deal.deck, deal.bidding.dealer, deal.rules, deal.standing


def challenge_from(record: Record, deal: Deal, seat: int, name: str) -> Challenge:
    """Dares a friend to do better with what `seat` held in this deal of the record."""
    others = [record.players[other].bot for other in (*SEATS[seat + 1 :], *SEATS[:seat])]
    stand_in = next(filter(None, others), USUAL_LEVEL)
    generation = record.origin.get("generation")
    has_seen_the_cards = not game_of(record).offers.counts or record.origin.get("source") == "text"
    return Challenge(
        deal=deal,
        seat=seat,
        levels=tuple(level or stand_in for level in others),
        seed=record.seed,
        generation=generation if isinstance(generation, int) else GENERATION,
        name=name,
        assisted=record.assisted or has_seen_the_cards,
        among_people=None in others or stage_of(record) is not None,
    )


def margin(deal: Deal, seat: int) -> int:
    """By how much the seat's team won the deal. Results are compared by this."""
    totals, team = deal.score().totals, team_of(seat)
    return totals[team] - totals[1 - team]


def verdict_on(lead: int) -> Verdict:
    return "ahead" if lead > 0 else "behind" if lead < 0 else "level"

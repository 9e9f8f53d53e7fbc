"""Scoring a deal, as the rows of its score sheet."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from belot.bonuses import Bonus, Bonuses, bonus_points
from belot.cards import Suit
from belot.rules import Rules
from belot.seats import team_of
from belot.trick import TRICKS_IN_A_DEAL, Trick

LAST_TRICK_BONUS = 10
CAPOT_BONUS = 90
DEAL_POINTS = 162
# What declarations may leave a team needing, in place of a number of points.
ANY_TRICK, EVERY_TRICK = 0, DEAL_POINTS + 1

Pair: TypeAlias = tuple[int, int]  # team 0, team 1


class Outcome(StrEnum):
    MADE = "made"
    INSIDE = "inside"
    CAPOT = "capot"
    LITIGE = "litige"
    PASSED = "passed"


class Row(NamedTuple):
    """One line of the score sheet. The rows of a sheet add up to its totals."""

    code: str
    amounts: Pair


@dataclass(frozen=True)
class Score:
    """What a deal scored. `outcome` and `totals` are public."""

    outcome: Outcome
    earned: tuple[Row, ...] = ()  # what the teams won in play, which decides the outcome
    adjustments: tuple[Row, ...] = ()  # what follows from the outcome
    held: int = 0  # points that wait for a later deal
    winners: int | None = None  # the team that won the deal; none after a litige or eight passes

    @property
    def points(self) -> Pair:
        return _add(self.earned)

    @property
    def bonus_rows(self) -> tuple[Row, ...]:
        return tuple(row for row in self.earned if row.code not in ("cards", "last_trick"))

    @property
    def totals(self) -> Pair:
        return _add(self.earned + self.adjustments)


def card_points(tricks: Sequence[Trick], trump: Suit | None) -> Pair:
    """Each team's points for the cards in its tricks, without any bonus."""
    won = [0, 0]
    for trick in tricks:
        won[trick.winning_team(trump)] += trick.points(trump)
    return won[0], won[1]


def points_in_play(tricks: Sequence[Trick], trump: Suit | None) -> Pair:
    """Each team's card points, with the bonus for the last trick once that is among these."""
    ours, theirs = card_points(tricks, trump)
    if len(tricks) < TRICKS_IN_A_DEAL:
        return ours, theirs
    last = _to(tricks[-1].winning_team(trump), LAST_TRICK_BONUS)
    return ours + last[0], theirs + last[1]


def points_to_make(taker: int, bonuses: Bonuses = (), *, or_tie: bool = False) -> int:
    """The fewest of the deal's 162 points with which the takers make it, or at least tie.

    A team with no trick hands its declarations over, so it is from ANY_TRICK to EVERY_TRICK.
    """
    points, takers = bonus_points(bonuses), team_of(taker)
    level = (DEAL_POINTS + points[1 - takers] - points[takers]) // 2
    return min(max(level if or_tie else level + 1, ANY_TRICK), EVERY_TRICK)


def score_tricks(
    tricks: Sequence[Trick],
    *,
    trump: Suit,
    taker: int,
    bonuses: Bonuses,
    rules: Rules,
    held: int,
) -> Score:
    """Scores eight tricks. `held` is what earlier ties left waiting."""
    winners = [trick.winning_team(trump) for trick in tricks]
    return score_points(
        card_points(tricks, trump),
        takers=team_of(taker),
        last_trick=winners[-1],
        bonuses=bonuses,
        capot=winners[0] if len(set(winners)) == 1 else None,
        rules=rules,
        held=held,
    )


def score_points(
    cards: Pair,
    *,
    takers: int,
    last_trick: int,
    bonuses: Bonuses,
    capot: int | None,
    rules: Rules,
    held: int,
) -> Score:
    """Scores a deal from what players count at a real table, with no need of its tricks.

    `cards` is each team's card points. `takers`, `last_trick` and `capot` each name the team that
    took, won the last trick or won every trick.
    """
    defenders = 1 - takers
    belote_points = bonus_points(bonus for bonus in bonuses if not bonus.changes_hands)
    earned = (
        Row("cards", cards),
        Row("last_trick", _to(last_trick, LAST_TRICK_BONUS)),
        *(_bonus_row(bonus, capot) for bonus in bonuses),
    )
    points = _add(earned)
    outcome = _outcome(points[takers] - points[defenders], capot == takers, rules)
    kept_belote = belote_points[takers] if rules.belote_survives else 0

    rows = []
    if outcome is Outcome.CAPOT:
        rows.append(Row("capot", _to(takers, CAPOT_BONUS)))
    if outcome is Outcome.INSIDE:
        forfeit = points[takers] - belote_points[takers]
        rows.append(Row("inside", (-forfeit, forfeit) if takers == 0 else (forfeit, -forfeit)))
        rows.append(Row("belote_lost", _to(takers, kept_belote - belote_points[takers])))
        if rules.defenders_capot and capot == defenders:
            rows.append(Row("capot", _to(defenders, CAPOT_BONUS)))
    if outcome is Outcome.LITIGE:
        withheld = points[takers] - kept_belote
        rows.append(Row("held", _to(takers, -withheld)))
        winners, still_held = None, held + withheld
    else:
        winners = defenders if outcome is Outcome.INSIDE else takers
        rows.append(Row("held_paid", _to(winners, held)))
        still_held = 0
    if rules.round_to_tens:
        exact = _add((*earned, *rows))
        rows.append(Row("rounding", (_step_to_ten(exact[0]), _step_to_ten(exact[1]))))
    return Score(outcome, _worth_showing(earned), _worth_showing(rows), still_held, winners)


def _bonus_row(bonus: Bonus, capot: int | None) -> Row:
    if bonus.changes_hands and capot == 1 - bonus.team:
        return Row("declarations_handed", _to(1 - bonus.team, bonus.points))
    return Row(bonus.code, _to(bonus.team, bonus.points))


def _outcome(takers_lead: int, is_capot: bool, rules: Rules) -> Outcome:
    if is_capot:
        return Outcome.CAPOT
    if takers_lead > 0:
        return Outcome.MADE
    return Outcome.LITIGE if takers_lead == 0 and rules.litige else Outcome.INSIDE


def _to(team: int, amount: int) -> Pair:
    return (amount, 0) if team == 0 else (0, amount)


def _add(rows: Sequence[Row]) -> Pair:
    return sum(row.amounts[0] for row in rows), sum(row.amounts[1] for row in rows)


def _step_to_ten(amount: int) -> int:
    return (amount + 5) // 10 * 10 - amount


def _worth_showing(rows: Sequence[Row]) -> tuple[Row, ...]:
    return tuple(row for row in rows if any(row.amounts))

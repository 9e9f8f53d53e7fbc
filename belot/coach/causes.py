"""Why one card beats another: both are played out, and the points that differ are traced."""

from collections import Counter
from collections.abc import Iterator

from belot.bots.bits import POINTS, RICH, SUIT_MASKS, TRUMPS, cards_in, highest
from belot.bots.knowledge import Knowledge
from belot.bots.table import Table
from belot.coach.advice import JUDGEMENT, Advice
from belot.coach.card_reasons import explained_card
from belot.coach.contrasts import blunder, contrast
from belot.coach.line import next_card
from belot.coach.outlook import Outlook
from belot.coach.work import Work
from belot.scoring import CAPOT_BONUS, LAST_TRICK_BONUS
from belot.seats import team_of
from belot.trick import TRICKS_IN_A_DEAL

_TELLING_LAYOUTS, _MOST_LAYOUTS = 12, 30  # A layout tells if the two cards end differently in it.
_CLEAR_ODDS = 0.05  # A change in the chance of winning the deal that is a reason in itself.
_FIRST_LOSSES = ("first_ruffed", "first_lost_to")

# Card points, by what brought them in: a heading, and the card that it speaks of, or None.
_PointsByCause = Counter[tuple[str, int | None]]


def cause(outlook: Outlook, better: int, played: int, odds: float) -> Work[Advice]:
    """A plain blunder, or what the points gained in play come from, or else a visible fact.

    `odds` is how much likelier the better card is to win the deal.
    """
    known = outlook.known
    if plain := blunder(known, better, played):
        return plain
    gains: _PointsByCause = Counter()
    turning_points: _PointsByCause = Counter()  # Counts the tricks that decide a capot.
    for good, bad in (yield from _telling_lines(outlook, better, played)):
        if good["this_trick", None]:  # The team had this trick without spending the card.
            bad["won_by", played] -= bad["won_now_by", played]
        if good["our_capot", None] > bad["our_capot", None]:
            turning_points.update(key for key in bad if key[0] in _FIRST_LOSSES)
        if good["their_capot", None] > bad["their_capot", None]:
            turning_points.update(key for key in good if key[0] == "first_won_by")
        gains.update(good)
        gains.subtract(bad)
        # A trick won either way is not won by the better card, though it may hold more points.
        if bool(good["this_trick", None]) == bool(bad["this_trick", None]):
            gains["this_trick", None] -= good["this_trick", None] - bad["this_trick", None]

    def advice(reason: str, other: int | None) -> Advice:
        if reason in ("better_for_capot", "better_against_capot"):
            reason, other = _capot_story(known, reason, turning_points, better, played)
        return Advice(known.name(better), reason, None if other is None else known.name(other))

    total, suspects = gains["all", None], list(_suspects(known, gains, better, played))
    for reason, other, points in suspects:
        if 2 * points >= total > 0:
            return advice(reason, other)
    if odds >= _CLEAR_ODDS:
        return advice("better_odds", None)
    reason, other, points = max(suspects, key=lambda suspect: suspect[2])
    if 4 * points >= total > 0:
        return advice(reason, other)
    return contrast(known, better, played) or _own_merit(outlook, better, played)


def _telling_lines(
    outlook: Outlook, better: int, played: int
) -> Work[list[tuple[_PointsByCause, _PointsByCause]]]:
    lines = []
    for number in range(_MOST_LAYOUTS):
        good = yield from _points_by_cause(outlook, outlook.layout(number), better)
        bad = yield from _points_by_cause(outlook, outlook.layout(number), played)
        if good["all", None] != bad["all", None]:
            lines.append((good, bad))
        if len(lines) == _TELLING_LAYOUTS:
            break
    return lines


def _own_merit(outlook: Outlook, better: int, played: int) -> Advice:
    """The reason that a hint would give for the better card, unless it fits the played one too."""
    good, bad = (explained_card(outlook.view, outlook.known.name(c)) for c in (better, played))
    return Advice(good.action, JUDGEMENT) if good.reason == bad.reason else good


def _capot_story(
    known: Knowledge, reason: str, turning_points: _PointsByCause, better: int, played: int
) -> tuple[str, int | None]:
    """The trick that most often decides the capot, and the card that it turns on."""
    headings = _FIRST_LOSSES if reason == "better_for_capot" else ("first_won_by",)
    counted = [key for key in turning_points if key[0] in headings]
    heading, card = max(counted, key=turning_points.__getitem__)
    if heading == "first_won_by":
        return "better_capot_stopped", card
    if heading == "first_lost_to":
        return "better_capot_beaten", card
    draws = not known.table.in_trick and TRUMPS >> better & 1 and not TRUMPS >> played & 1
    return "better_capot_draw" if draws else "better_capot_ruff", card


def _suspects(
    known: Knowledge, gains: _PointsByCause, better: int, played: int
) -> Iterator[tuple[str, int | None, int]]:
    """Reasons, the plainest first, each with the other card that it names and what it gained."""
    leads = not known.table.in_trick
    yield "better_for_capot", None, gains["our_capot", None]
    yield "better_against_capot", None, gains["their_capot", None]
    # A small card's own points never explain a clear mistake.
    if RICH >> played & 1:
        yield "better_not_given", played, min(gains["home", played], gains["lost_now", played])
    if RICH >> better & 1:
        yield "better_brought_home", None, min(gains["home", better], gains["home_now", better])
    if not leads:
        yield "better_for_the_trick", None, gains["this_trick", None]
    elif TRUMPS >> better & 1:
        yield "better_draws_trumps", None, gains["their_ruffs", None]
    yield "better_kept_to_win", played, gains["won_by", played]
    yield "better_fewer_ruffs", None, gains["their_ruffs", None]
    for card in sorted(cards_in(known.hand & RICH), key=lambda card: -gains["home", card]):
        yield "better_saves", card, gains["home", card]
    yield "better_more_ruffs", None, gains["our_ruffs", None]
    if leads:
        yield "better_for_the_trick", None, gains["this_trick", None]
    yield "better_for_last_trick", None, gains["last_trick", None]
    yield "better_for_partner", None, gains["partners_tricks", None]
    for card in sorted(cards_in(known.hand), key=lambda card: -gains["won_by", card]):
        yield "better_sets_up", card, gains["won_by", card] * (card != better)


def _points_by_cause(outlook: Outlook, hands: list[int], card: int) -> Work[_PointsByCause]:
    """Plays the layout out after `card`. Points that go to the opponents count below zero."""
    known, by_cause = outlook.known, _PointsByCause()
    table, team = known.table.copy(), team_of(known.seat)
    belote_seat, first = table.belote_holder(hands), table.tricks_left
    while True:
        trick, is_now = table.trick | 1 << card, table.tricks_left == first
        table.play(card, belote_seat)
        if not table.in_trick:
            _enter(by_cause, known, table, trick, is_now=is_now)
        if not table.live:
            break
        card = yield from next_card(table, hands, is_solved=outlook.is_solved)
    for side, heading, sign in ((team, "our_capot", 1), (1 - team, "their_capot", -1)):
        counts = side == team_of(table.taker) or outlook.view.rules.defenders_capot
        if counts and table.tricks[side] == TRICKS_IN_A_DEAL:
            # The bonus is nobody's loss, so it moves the margin half as far as card points do.
            by_cause[heading, None] = sign * CAPOT_BONUS // 2
            by_cause["all", None] += by_cause[heading, None]
    return by_cause


def _enter(
    by_cause: _PointsByCause, known: Knowledge, table: Table, trick: int, *, is_now: bool
) -> None:
    """Writes down the trick that `table` has just gathered."""
    cards = cards_in(trick)
    points = sum(POINTS[card] for card in cards) + (0 if table.live else LAST_TRICK_BONUS)
    is_ruffed = bool(table.suit_led and TRUMPS >> table.best & 1)
    is_first = table.tricks[team_of(table.winner)] == 1
    if team_of(table.winner) != team_of(known.seat):
        if is_first:
            top = highest(trick & SUIT_MASKS[table.suit_led])
            is_ours = (table.played[known.seat] | table.played[known.partner]) >> top & 1
            loss = ("first_ruffed", top) if is_ruffed and is_ours else ("first_lost_to", table.best)
            by_cause[loss] = 1
        by_cause["their_ruffs", None] -= points * is_ruffed
        by_cause.subtract({("lost_now", card): POINTS[card] * is_now for card in cards})
        return
    if is_first:
        by_cause["first_won_by", table.best] = 1
    by_cause["all", None] += points
    by_cause["this_trick", None] += max(points, 1) * is_now
    by_cause["last_trick", None] += points * (not table.live)
    by_cause["our_ruffs", None] += points * is_ruffed
    by_cause["partners_tricks", None] += points * (table.winner == known.partner)
    by_cause["won_by", table.best] += points
    by_cause["won_now_by", table.best] += points * is_now
    by_cause.update({("home", card): POINTS[card] for card in cards})
    by_cause.update({("home_now", card): POINTS[card] * is_now for card in cards})

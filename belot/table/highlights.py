"""The moments that get a motion and a sound of their own. They follow from public events alone."""

from collections.abc import Sequence

from belot.bonuses import belote_bonus
from belot.cards import belote_pair, suit_of
from belot.record import Record
from belot.scoring import DEAL_POINTS, Outcome, points_in_play, points_to_make
from belot.seats import seat_after, team_of
from belot.table.ending import has_won
from belot.table.events import Moment
from belot.table.protocol import Headline, Highlight, HighlightCode
from belot.trick import TRICKS_IN_A_DEAL, Trick
from belot.view import View


def highlight_of(record: Record, moment: Moment) -> Highlight | None:
    """As told to the seat that `moment` is seen from."""
    event, view = moment
    if event["type"] == "played":
        code = _of_card(view, event["calls"])
        return code and told(code, team_of(event["seat"]), record, [view.seat])
    news = _of_trick(view) if event["type"] == "swept" else None
    return news and told(*news, record, [view.seat])


def retold(highlight: Highlight | None, record: Record) -> Highlight | None:
    """The same, for all the people who share a phone."""
    return highlight and told(highlight["code"], highlight["team"], record, record.people)


def told(code: HighlightCode, team: int, record: Record, people_here: Sequence[int]) -> Highlight:
    """`team` gains by it. Nobody cheers their own going inside, or the loss of the match."""
    teams = {team_of(seat) for seat in people_here}
    gains = teams == {team} if code == "inside" else team in teams
    is_lost = record.match.winner is not None and not has_won(people_here, record.match.winner)
    return {
        "code": code,
        "team": team,
        "isGoodNews": gains and not is_lost,
        "headline": headline(code, team, people_here) if code in tuple(Outcome) else None,
    }


def headline(code: str, winners: int, people_here: Sequence[int]) -> Headline:
    team = 1 - winners if code == Outcome.INSIDE else winners
    if len(people_here) > 1:
        return {"code": f"{code}.named", "team": team, "colour": team}
    # A person alone takes the colour for good or bad news.
    whose = "ours" if team == team_of(people_here[0]) else "theirs"
    return {"code": f"{code}.{whose}", "team": team, "colour": winners}


def _of_card(view: View, calls: int) -> HighlightCode | None:
    """A ruff counts when it takes the trick from an opponent."""
    if calls:
        return "belote" if calls == 1 else "rebelote"
    trick, trump = view.open_trick, view.trump
    seat, card = trick.plays()[-1]
    if not view.past_tricks and any(each.seat == seat for each in view.declarations):
        return "declares"
    if suit_of(card) != trump or trick.suit_led == trump or trick.winner(trump) != seat:
        return None
    was_winning = Trick(trick.leader, trick.cards[:-1]).winner(trump)
    return "ruff" if team_of(was_winning) != team_of(seat) else None


def _of_trick(view: View) -> tuple[HighlightCode, int] | None:
    """What the trick that was just swept away has decided, and the team that gains."""
    takers, team = team_of(view.taker or 0), team_of(view.open_trick.leader)
    won = sum(trick.winning_team(view.trump) == team for trick in view.past_tricks)
    if won == TRICKS_IN_A_DEAL and (team == takers or view.rules.defenders_capot):
        return "capot", team
    winners = _certain_winners(view, view.past_tricks)
    if winners is None or _certain_winners(view, view.past_tricks[:-1]) is not None:
        return None
    return "made" if winners == takers else "inside", winners


def _certain_winners(view: View, tricks: Sequence[Trick]) -> int | None:
    """The team that wins the deal after `tricks`, however the other cards lie and fall."""
    taker = view.taker or 0
    takers, defenders = team_of(taker), 1 - team_of(taker)
    points = points_in_play(tricks, view.trump)
    # A team with no trick may yet hand its declarations over, so it is sure of nothing.
    with_a_trick = {trick.winning_team(view.trump) for trick in tricks}
    if len(tricks) == TRICKS_IN_A_DEAL and len(with_a_trick) == 1:
        return with_a_trick.pop()
    possible = [belote_bonus(seat) + view.declared for seat in _possible_belotes(view, tricks)]
    enough = max(points_to_make(taker, bonuses) for bonuses in possible)
    if takers in with_a_trick and points[takers] >= enough:
        return takers
    # Under litige nobody wins a tie.
    escape = min(points_to_make(taker, bonuses, or_tie=view.rules.litige) for bonuses in possible)
    is_inside = defenders in with_a_trick and DEAL_POINTS - points[defenders] < escape
    return defenders if is_inside else None


def _possible_belotes(view: View, tricks: Sequence[Trick]) -> list[int | None]:
    """A seat of each team that may hold belote, and None if it may be that nobody does."""
    taker, pair = view.taker or 0, belote_pair(view.trump or "")
    if any(card in pair for trick in tricks for card in trick.cards):
        return [view.belote]
    return [None, taker] if view.bidding.turned in pair else [None, taker, seat_after(taker)]

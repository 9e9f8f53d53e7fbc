"""The faces at the table. Like the bots' lines, they follow from public events alone."""

from belot.cards import belote_pair
from belot.scoring import score_tricks
from belot.seats import SEATS, team_of
from belot.table.protocol import Expression, Speech
from belot.table.speech import BOASTS, GRUMBLES, RICH_TRICK, finished_tricks, is_fresh, was_ruffed
from belot.trick import TRICKS_IN_A_DEAL
from belot.view import View


def moods_at(view: View, speech: Speech | None) -> list[Expression]:
    """Each seat's face. A speaker's suits the line: nobody says a kind word with a long face."""
    moods = _moods(view)
    if speech:
        seat, occasion = speech["seat"], speech["line"].partition(".")[0]
        if occasion in BOASTS:
            moods[seat] = "pleased"
        elif occasion in GRUMBLES:
            moods[seat] = "dismayed"
        elif moods[seat] == "dismayed":
            moods[seat] = "calm"
    return moods


def _moods(view: View) -> list[Expression]:
    tricks, trump, taker = finished_tricks(view), view.trump, view.taker
    if trump is None or taker is None:
        return _won_by(None)
    if len(tricks) == TRICKS_IN_A_DEAL:
        score = score_tricks(
            tricks,
            trump=trump,
            taker=taker,
            bonuses=view.bonuses,
            rules=view.rules,
            held=view.standing.held,
        )
        champions = view.standing.after(score).winner
        return _won_by(score.winners if champions is None else champions)
    matters = tricks and (tricks[-1].points(trump) >= RICH_TRICK or was_ruffed(tricks[-1], trump))
    if matters and is_fresh(view):
        return _won_by(tricks[-1].winning_team(trump))
    moods = _won_by(None)
    if not tricks and is_fresh(view):
        moods[taker] = "pleased"
    for seat, card in view.open_trick.plays():
        if seat == view.belote and card in belote_pair(trump):
            moods[seat] = "pleased"
    return moods


def _won_by(team: int | None) -> list[Expression]:
    if team is None:
        return ["calm" for _ in SEATS]
    return ["pleased" if team_of(seat) == team else "dismayed" for seat in SEATS]

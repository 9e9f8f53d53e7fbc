"""What each card leads to, by a network that has seen them all played out on real deals."""

from functools import cache
from typing import NamedTuple

from belot.bots.bits import cards_in
from belot.bots.chance import LOGIT_UNIT
from belot.bots.features import PLANES, place_of, planes_of, suit_order
from belot.bots.knowledge import Knowledge
from belot.bots.network import FOLDER, Network
from belot.scoring import CAPOT_BONUS
from belot.seats import team_of
from belot.view import View

# For each card: the margin under the standard rules, and the chances of winning the deal, of
# winning every trick and of winning none.
APPRAISAL_OUTPUTS = 4 * 32
POINTS_PER_UNIT, CHANCE_UNITS = 25, 4  # What an output of one is in points, and what is certain.


class Worth(NamedTuple):
    """On average, for the seat's team."""

    margin: float  # Its score for the deal less the other team's.
    chance: float  # Of making its contract, or of putting the takers inside.


def appraised(view: View, known: Knowledge) -> dict[int, Worth]:
    """Each legal card's worth, if the seat then plays as the expert does."""
    order = suit_order(known)
    outputs = [output / LOGIT_UNIT for output in _network().run(planes_of(known, order))]
    worths = {}
    for card in cards_in(known.legal):
        margin, *chances = outputs[place_of(card, order) :: 32]
        wins, sweeps, swept = (min(max(chance / CHANCE_UNITS, 0), 1) for chance in chances)
        extra = _house_points(view, known, wins, sweeps, swept)
        worths[card] = Worth(POINTS_PER_UNIT * margin + extra, wins)
    return worths


def _house_points(view: View, known: Knowledge, wins: float, sweeps: float, swept: float) -> float:
    """What the house rules add to the margin. Ties and rounding change it too little to count."""
    rules, takers = view.rules, team_of(known.table.taker)
    made, capot, no_trick = (wins, sweeps, swept) if known.attacking else (1 - wins, swept, sweeps)
    for_takers = -CAPOT_BONUS * no_trick * rules.defenders_capot
    for bonus in known.bonuses:
        if bonus.changes_hands:
            for_takers += bonus.points * (2 * (made if bonus.team == takers else capot) - 1)
        elif bonus.team == takers:
            for_takers += bonus.points * (1 - made) * rules.belote_survives
    return (for_takers if known.attacking else -for_takers) + view.standing.held * (2 * wins - 1)


@cache
def _network() -> Network:
    return Network(FOLDER / "appraisal.bin", planes=PLANES, outputs=APPRAISAL_OUTPUTS)

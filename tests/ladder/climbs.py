"""Matches of the ladder, as saves. It runs in the shipped runtime too."""

import json

from belot.ladder.stages import STAGES
from belot.ladder.wins import LADDER, StageWins
from belot.record import Player
from tests.written_deals import CAPOT
from tools.harness.saves import save_after


def at_stage(number, *, totals=(290, 0), climber=Player(), **changes):  # noqa: B008
    """It ends with the climber's capot, which wins the match from the usual totals."""
    save = json.loads(save_after(CAPOT, players=STAGES[number - 1].seats(climber)))
    return json.dumps(save | {"totals": totals, "origin": {"stage": number}} | changes)


def progress_of(won, unaided=()):
    return LADDER.write(StageWins(frozenset(won), frozenset(unaided)))

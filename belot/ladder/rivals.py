"""What the bot in a seat does: a rival follows its temperament, and any other bot its level."""

from belot.bots import make_bot
from belot.ladder.stages import RIVAL_SEATS, stage_of
from belot.record import Record


def bots_action(record: Record, seat: int, level: str) -> str:
    stage, view = stage_of(record), record.deal.view(seat)
    if stage is None or seat not in RIVAL_SEATS:
        return make_bot(level, seed=record.seed).choose(view)
    # Imported late, so that starting the engine does not wait for the bots.
    from belot.ladder.temperaments import TEMPERAMENTS

    return TEMPERAMENTS[stage.temperament].choose(view, record.seed)

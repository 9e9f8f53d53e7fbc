import pytest

from belot import Deal, IllegalAction, Match, Rules
from belot.record import match_around
from belot.replay import moments_of, played
from belot.standing import Standing
from tests import written_deals as deals
from tools.harness.positions import written_deal

DECK, ACTIONS = written_deal(deals.LEVEL_AT_81, taker=0, dealer=1)
OPENING = Match(1, Rules(litige=True), Standing(501, (40, 122), held=81))


def test_a_deal_gives_back_every_stage_as_it_was_played():
    stages = [OPENING.deal(DECK)]
    for action in ACTIONS.replace("/", " ").split():
        stages.append(stages[-1].apply(action))
    moments = moments_of(stages[-1].current)
    assert moments == [stage.current for stage in stages]
    assert [match_around(moment) for moment in moments] == stages


def test_a_replay_stops_at_an_illegal_action_and_names_it():
    start = Deal.start(DECK)
    with pytest.raises(IllegalAction, match="'JH' is not allowed: still_bidding"):
        played(start, ["pass", "JH", "pass"])

"""Good play is named only where it clearly beats the club bot's choice."""

import pytest

from belot.bots import make_bot
from belot.coach.advice import Advice
from belot.coach.praise import praise_for
from belot.coach.verdict import Verdict
from tools.harness.positions import position

VIEW = position({0: "JH 9H AH AS TS 7D 8D KC"}).view(0)
USUAL = make_bot("club").choose(VIEW)
MADE, BEST = [card for card in VIEW.legal if card != USUAL][:2]


def praise(made, costs, *, is_mistake=False):
    found = Verdict(costs[made], is_mistake, (BEST,), None, Advice(made, "judgement"), costs)
    return praise_for(VIEW, made, found)


@pytest.mark.parametrize(
    ("cost", "usual_cost", "gain"),
    [(0, 10, 10), (3, 25, 22), (0, 9, None), (3, 12, None), (8, 40, None)],
)
def test_a_choice_must_be_near_the_best_and_well_above_the_usual(cost, usual_cost, gain):
    found = praise(MADE, {BEST: 0, MADE: cost, USUAL: usual_cost})
    assert found == (gain and {"usual": USUAL, "points": gain})


def test_neither_the_usual_choice_nor_a_mistake_is_praised():
    assert praise(USUAL, {USUAL: 0, MADE: 30}) is None
    assert praise(MADE, {BEST: 0, MADE: 2, USUAL: 30}, is_mistake=True) is None

"""No tap on the form loses a count, or gives it to the other team."""

import pytest

from tests.pad.pads import FORM, holding, new_pad

PILE = {"cards": ["JH", "AS"], "lastTrick": True}  # 41
CAPOT, OTHER_CAPOT = {"capot": 0}, {"capot": 1}
TO_PILE, TO_TYPED = {"way": "pile"}, {"way": "typed"}


@pytest.fixture(scope="module")
def tapped():
    """The verdict on a form after these taps."""
    sheet = new_pad()
    phone = holding(sheet)

    def verdict_after(form, *taps):
        verdict = {"draft": FORM | form}
        for tap in taps or [{}]:
            where = {"pad": sheet["pad"], "place": 0}
            verdict = phone.ask("check_pad_deal", **where, draft=verdict["draft"], tap=tap)
        return verdict

    return verdict_after


@pytest.mark.parametrize(
    "form",
    [
        {"typed": "۷۰", "team": 1},
        {"typed": "162", "emptyTrick": True},
        {"way": "pile", "pile": PILE, "team": 1},
    ],
)
@pytest.mark.parametrize(
    "taps", [(CAPOT, CAPOT), (CAPOT, OTHER_CAPOT, OTHER_CAPOT), (CAPOT, TO_PILE, TO_TYPED, CAPOT)]
)
def test_taking_a_capot_off_brings_the_count_back(tapped, form, taps):
    assert tapped(form, CAPOT)["score"]["rows"][-1] == ["score", 252, 0]
    before, after = tapped(form), tapped(form, *taps)
    assert (after["won"], after["score"]) == (before["won"], before["score"])
    assert "beforeCapot" not in after["draft"]


def test_a_count_made_under_a_capot_outlasts_it(tapped):
    marked = tapped({"typed": "70"}, CAPOT)["draft"]
    assert tapped(marked | {"typed": "90"})["problems"] == {"points": "not_a_capot"}
    assert tapped(marked | {"typed": "90"}, CAPOT)["won"] == [90, 72]


def test_each_way_keeps_its_own_team(tapped):
    tapping = tapped({"typed": "70", "team": 1}, TO_PILE)["draft"]
    assert tapping["team"] == 1
    both = tapping | {"team": 0, "pile": PILE}
    assert tapped(both, TO_TYPED)["won"] == [92, 70]
    assert tapped(both, TO_TYPED, TO_TYPED, TO_PILE)["won"] == [41, 121]
    assert tapped(both, CAPOT, CAPOT, TO_TYPED)["won"] == [92, 70]


@pytest.mark.parametrize(
    "entered", [{"taker": 0}, {"trump": "S"}, {"typed": "5"}, {"pile": PILE}, {"belote": 0}, CAPOT]
)
def test_a_form_is_blank_only_with_nothing_in_it(tapped, entered):
    blank = {"taker": None, "trump": None, "team": 1, "way": "pile"}
    assert tapped(blank)["isBlank"]
    assert not tapped(blank | entered)["isBlank"]

"""A deal while it is being entered: what it comes to so far, and what is wrong with it."""

import unicodedata
from typing import Annotated, Literal, NamedTuple, NotRequired, TypedDict

from belot.pad.deal import PadDeal, Pile, Team, Trump, impossibility, pile_points, shares
from belot.pad.declared import Declared, fault_in
from belot.scoring import DEAL_POINTS, Pair

_LONGEST_NUMBER = 20


Way = Literal["typed", "pile"]


class DraftCount(TypedDict):
    """`typed` or `pile` is `team`'s, as `way` says. The one out of sight is `otherWaysTeam`'s.

    `emptyTrick` says that the team with no points won a trick all the same.
    """

    team: Team
    way: Way
    typed: str
    pile: Pile
    emptyTrick: bool
    otherWaysTeam: NotRequired[Team]


class Draft(DraftCount):
    """The form. `beforeCapot` is the count that the capot took the place of."""

    taker: Annotated[int, range(4)] | None
    trump: Trump | None
    belote: Team | None
    capot: Team | None
    declarations: NotRequired[Declared]
    beforeCapot: NotRequired[DraftCount]


class CheckedDraft(NamedTuple):
    deal: PadDeal | None  # None while there are problems
    won: Pair | None  # each team's points, if they can be told
    problems: dict[str, str]  # a code for each field that is missing or wrong


def draft_of(deal: PadDeal | None) -> Draft:
    """The form that reads as this deal, or an empty one."""
    draft = Draft(
        taker=None,
        trump=None,
        team=0,
        way="typed",
        typed="",
        pile=Pile(cards=[], lastTrick=False),
        belote=None,
        capot=None,
        emptyTrick=False,
    )
    if deal is None:
        return draft
    draft["taker"], draft["trump"], draft["team"] = deal["taker"], deal["trump"], deal["team"]
    draft["belote"], draft["capot"] = deal["belote"], deal["capot"]
    if "declarations" in deal:
        draft["declarations"] = deal["declarations"]
    if not isinstance(deal["won"], int):
        draft["way"], draft["pile"] = "pile", deal["won"]
    elif deal["capot"] is None:
        draft["typed"] = str(deal["won"])
    draft["emptyTrick"] = read(draft).problems.get("points") == "maybe_capot"
    return draft


def read(draft: Draft) -> CheckedDraft:
    taker, trump, team, capot = draft["taker"], draft["trump"], draft["team"], draft["capot"]
    counted = _counted(draft)
    if counted == "no_points" and capot is not None:
        counted = DEAL_POINTS if capot == team else 0
    won, problem = None, None
    if isinstance(counted, str):
        problem = counted
    else:
        won = shares(team, counted if isinstance(counted, int) else pile_points(counted, trump))
        problem = impossibility(won, capot)
        # Usually a capot that was not marked, but not always: so the players are asked.
        if DEAL_POINTS in won and capot is None and not draft["emptyTrick"]:
            problem = "maybe_capot"
    declared = draft.get("declarations", ([], []))
    found = {
        "taker": "no_taker" if taker is None else None,
        "trump": "no_trump" if trump is None else None,
        "points": problem,
        "declarations": fault_in(declared, draft["belote"], trump),
    }
    if taker is None or trump is None or any(found.values()) or isinstance(counted, str):
        return CheckedDraft(None, won, {field: code for field, code in found.items() if code})
    deal = PadDeal(
        taker=taker, trump=trump, team=team, won=counted, belote=draft["belote"], capot=capot
    )
    if any(declared):
        deal["declarations"] = declared
    return CheckedDraft(deal, won, {})


def _counted(draft: Draft) -> int | Pile | str:
    """What the team won, or the code of the problem."""
    if draft["way"] == "pile":
        pile = draft["pile"]
        return pile if pile["cards"] or pile["lastTrick"] else "no_points"
    if len(draft["typed"]) > _LONGEST_NUMBER:
        return "not_a_number"
    # A Persian keyboard or a paste may bring marks of direction, which cannot be seen.
    typed = "".join(part for part in draft["typed"] if unicodedata.category(part) != "Cf").strip()
    if not typed:
        return "no_points"
    if not typed.isdecimal():
        return "not_a_number"
    return int(typed) if int(typed) <= DEAL_POINTS else "too_many"

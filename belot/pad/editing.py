"""The taps that change what a deal's count means. Each is undone by its opposite."""

from typing import TypedDict

from belot.pad.deal import Pile, Team
from belot.pad.draft import Draft, DraftCount, Way


class DraftTap(TypedDict, total=False):
    """On a team's Capot, which marks it or takes it off, or on a way to count."""

    capot: Team
    way: Way


def after_tap(draft: Draft, tap: DraftTap) -> Draft:
    if "capot" in tap:
        draft = _with_capot(draft, tap["capot"])
    return _counted_by(draft, tap["way"]) if "way" in tap else draft


def is_blank(draft: Draft) -> bool:
    chosen = (draft["taker"], draft["trump"], draft["belote"], draft["capot"])
    has_points = _has_count(draft) or any(draft.get("declarations", ()))
    return not has_points and all(choice is None for choice in chosen)


def _with_capot(draft: Draft, team: int) -> Draft:
    """A capot needs no count, so the count waits aside until the capot is taken off."""
    changed: Draft = {**draft, "emptyTrick": False}
    if draft["capot"] == team:
        changed["capot"] = None
        earlier = changed.pop("beforeCapot", None)
        return {**changed, **earlier} if earlier and not _has_count(draft) else changed
    changed["capot"] = team
    if _has_count(draft):
        changed["beforeCapot"] = _count_in(draft)
        changed["typed"], changed["pile"] = "", Pile(cards=[], lastTrick=False)
    return changed


def _counted_by(draft: Draft, way: Way) -> Draft:
    """A count that comes back into sight is still the team's that it was made for."""
    if way == draft["way"]:
        return draft
    team = draft.get("otherWaysTeam", draft["team"]) if _has_count_by(draft, way) else draft["team"]
    return {**draft, "way": way, "team": team, "otherWaysTeam": draft["team"], "emptyTrick": False}


def _count_in(draft: Draft) -> DraftCount:
    return DraftCount(
        team=draft["team"],
        way=draft["way"],
        typed=draft["typed"],
        pile=draft["pile"],
        emptyTrick=draft["emptyTrick"],
        otherWaysTeam=draft.get("otherWaysTeam", draft["team"]),
    )


def _has_count(draft: Draft) -> bool:
    return _has_count_by(draft, "typed") or _has_count_by(draft, "pile")


def _has_count_by(draft: Draft, way: Way) -> bool:
    pile = draft["pile"]
    return bool(draft["typed"].strip() if way == "typed" else pile["cards"] or pile["lastTrick"])

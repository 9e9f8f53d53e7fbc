"""What the player is told after an import: what it did, what it left out and what it offers."""

from collections.abc import Collection, Iterable
from typing import Literal, get_args

from belot.errors import Refusal
from belot.session.protocol.backups import (
    ImportPlan,
    ImportReport,
    MatchFault,
    MatchFaults,
    MatchOutcome,
    PartNote,
    PartOffer,
    PartOutcome,
)

FAULTS_NAMED = 3
NO_FAULTS = MatchFaults(count=0, first=[])


def with_faults(faults: MatchFaults, refusals: Iterable[Refusal]) -> MatchFaults:
    """Counts them all, and keeps those that come first in the file."""
    more = [MatchFault(code=refusal.code, details=refusal.details) for refusal in refusals]
    in_order = sorted([*faults["first"], *more], key=_match_number)
    return MatchFaults(count=faults["count"] + len(more), first=in_order[:FAULTS_NAMED])


def report_on(plan: ImportPlan, unsaved: Collection[str]) -> ImportReport:
    """`unsaved` names the parts that the page failed to store."""
    parts = {
        name: _unsaved(part) if name in unsaved else part for name, part in plan["parts"].items()
    }
    matches = {name: n for name in get_args(MatchOutcome) if (n := plan["matches"].get(name))}
    has_new_matches = "added" in matches or "repaired" in matches
    has_changed = has_new_matches or any(part["isChanged"] for part in parts.values())
    is_whole = not plan["faults"]["count"] and not any(part["fault"] for part in parts.values())
    imported: Literal["imported", "importedPartly"] = "imported" if is_whole else "importedPartly"
    return ImportReport(
        headline=imported if has_changed else "nothingNew",
        isWhole=is_whole,
        matches=matches,
        notes=[
            PartNote(part=name, code=code)
            for name, part in parts.items()
            for code in (part["note"], part["fault"])
            if code
        ],
        faults=plan["faults"],
        offers=[
            _offer({**plan, "parts": parts}, name, text)
            for name, part in parts.items()
            if (text := part["offer"])
        ],
        offersHistory=has_new_matches,
    )


def _unsaved(part: PartOutcome) -> PartOutcome:
    return {**part, "isChanged": False, "note": None, "fault": "partUnsaved"}


def _offer(plan: ImportPlan, name: str, text: str) -> PartOffer:
    taken: PartOutcome = {**plan["parts"][name], "isChanged": True, "note": name, "offer": None}
    parts = {**plan["parts"], name: taken}
    return PartOffer(part=name, plan={**plan, "writes": {name: text}, "parts": parts})


def _match_number(fault: MatchFault) -> int:
    number = fault["details"].get("match")
    return number if isinstance(number, int) else 0

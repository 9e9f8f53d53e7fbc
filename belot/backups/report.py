"""What the player is told after an import: what it did, what it left out and what it offers."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, get_args

from belot.backups.protocol import (
    FinishedImport,
    ImportReport,
    MatchFault,
    MatchFaults,
    MatchOutcome,
    PartNote,
    StepOutcome,
)
from belot.errors import Refusal
from belot.shapes import has_shape

FAULTS_NAMED = 3
NO_FAULTS = MatchFaults(count=0, first=[])


def with_faults(faults: MatchFaults, refusals: Iterable[Refusal]) -> MatchFaults:
    """Counts them all, and keeps those that come first in the file."""
    more = [MatchFault(code=refusal.code, details=refusal.details) for refusal in refusals]
    in_order = sorted([*faults["first"], *more], key=_match_number)
    return MatchFaults(count=faults["count"] + len(more), first=in_order[:FAULTS_NAMED])


def report_on(finished: FinishedImport) -> ImportReport:
    steps = [
        step if has_shape(step, StepOutcome) else failed(step["part"], "partUnsaved")
        for step in finished["outcomes"]
    ]
    counts = sum((Counter(step["matches"]) for step in steps), Counter(known=finished["known"]))
    faults = [step["fault"] for step in steps if step["fault"]]
    is_whole = not finished["faults"]["count"] and not faults
    headline: Literal["imported", "importedPartly", "nothingNew", "nothingStored"]
    if any(step["isChanged"] for step in steps):
        headline = "imported" if is_whole else "importedPartly"
    else:
        headline = "nothingStored" if {"partUnsaved", "partFull"} & {*faults} else "nothingNew"
    notes = ((step["part"], code) for step in steps for code in (*step["notes"], step["fault"]))
    return ImportReport(
        headline=headline,
        isWhole=is_whole,
        matches={name: counts[name] for name in get_args(MatchOutcome) if counts[name]},
        notes=[PartNote(part=part, code=code) for part, code in dict.fromkeys(notes) if code],
        faults=finished["faults"],
        offers=[step["part"] for step in steps if step["isOffered"]],
        offersHistory=counts.total() > counts["known"],
    )


def failed(part: str, fault: str) -> StepOutcome:
    return StepOutcome(
        part=part, isChanged=False, matches={}, notes=[], fault=fault, isOffered=False
    )


def _match_number(fault: MatchFault) -> int:
    number = fault["details"].get("match")
    return number if isinstance(number, int) else 0

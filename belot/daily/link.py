"""A day's result as the fragment of a URL (docs/sharing.md). It holds no card and no bid."""

import re
from typing import NamedTuple

from belot.daily.dates import is_date
from belot.errors import Refusal
from belot.names import MAX_NAME_CODE_POINTS, tidy_name
from belot.sharing.envelope import body_in, envelope_of, unwrapped

# A release that knows only version 1 asks for an update. web/sharing/day-link.js looks for this.
_START = "v2.day."
_BODY = re.compile(
    r"""(?P<date>[0-9-]{10}) \. (?P<sender>[0-9a-f]{6}) \. (?P<generation>[0-9]{1,9})
    \. (?P<margins>[0-9a-f]{9}) (?P<lead>[0-9a-f]{3}) \. (?P<name>0|(?:[0-9a-f]{2})+)""",
    re.VERBOSE,
)
# Added to each number, which also keeps a glance at the link from telling how a deal went.
_OFFSET = 0x800


class DayResult(NamedTuple):
    date: str
    sender: str  # tells one person's result from another's, and from this phone's own
    generation: int  # of the bots
    margins: tuple[int, ...]
    lead: int  # over the expert, in all
    name: str


def result_to_fragment(result: DayResult) -> str:
    numbers = "".join(f"{number + _OFFSET:03x}" for number in (*result.margins, result.lead))
    name = result.name.encode().hex() or "0"
    body = f"{result.date}.{result.sender}.{result.generation}.{numbers}.{name}"
    return _START + envelope_of(body)


def result_from_link(text: str) -> DayResult:
    """Reads a URL, a fragment, or a message that holds one. Raises Refusal."""
    _, start, envelope = unwrapped(text).partition(_START)
    if not start:
        raise Refusal("not_a_link")
    fields = _fields(envelope)
    written = "" if fields["name"] == "0" else fields["name"]
    name = tidy_name(bytes.fromhex(written).decode(errors="replace"))
    if len(name) > MAX_NAME_CODE_POINTS:
        raise Refusal("link_damaged")
    numbers = re.findall("...", fields["margins"] + fields["lead"])
    *margins, lead = (int(number, 16) - _OFFSET for number in numbers)
    generation = int(fields["generation"])
    return DayResult(fields["date"], fields["sender"], generation, tuple(margins), lead, name)


def date_and_sender(fragment: str) -> tuple[str, str]:
    """Of a fragment that this phone wrote. Far quicker than reading it all. Raises Refusal."""
    fields = _fields(fragment.removeprefix(_START))
    return fields["date"], fields["sender"]


def _fields(envelope: str) -> re.Match[str]:
    fields = _BODY.fullmatch(body_in(envelope))
    if fields is None or not is_date(fields["date"]):
        raise Refusal("link_damaged")
    return fields

"""The length and checksum that come before a link's fields.

With them, whatever follows a link is ignored, and a cut one is known to be cut.
"""

import re
from binascii import crc32

from belot.errors import Refusal
from belot.sharing.typed import plain_text

_ENVELOPE = re.compile(r"([0-9]{1,4})\.([0-9a-f]{8})\.([a-z0-9.-]*)")


def envelope_of(body: str) -> str:
    return f"{len(body)}.{_checksum(body)}.{body}"


def unwrapped(text: str) -> str:
    """The text without white space, since mail programs wrap long lines."""
    return "".join(plain_text(text).split())


def body_in(text: str) -> str:
    """What the envelope at the start of `text` holds. Raises Refusal."""
    envelope = _ENVELOPE.match(text)
    if envelope is None or len(envelope[3]) < int(envelope[1]):
        raise Refusal("link_cut")
    body = envelope[3][: int(envelope[1])]
    if _checksum(body) == envelope[2]:
        return body
    if body.endswith("."):  # a sentence's full stop stands where the end was
        raise Refusal("link_cut")
    raise Refusal("link_damaged")


def _checksum(body: str) -> str:
    return f"{crc32(body.encode()):08x}"

"""An endpoint as a short code, laid out in docs/sharing.md.

It has only capitals and digits, which make a small QR code and which no messenger restyles.
"""

import re
from binascii import crc32
from collections.abc import Sequence

from belot.errors import Refusal
from belot.pairing.addresses import MAX_ADDRESSES, PORTS, Address, Kind
from belot.pairing.endpoint import FINGERPRINT_BYTES, ID_BYTES, PASSWORD, USER, Endpoint

VERSION = 1
MAX_PASTED_CHARACTERS = 4000

_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
_START = re.compile("BELOT([1-9][0-9]?)([HG])(?=[A-Z0-9]{20})")
_DIGITS = str.maketrans("۰۱۲۳۴۵۶۷۸۹٠١٢٣٤٥٦٧٨٩", "0123456789" * 2)
_CHECK_BYTES = 4


def code_of(end: Endpoint) -> str:
    body = end.pairing + end.fingerprint
    for word in (end.user, end.password):
        body += bytes([len(word)]) + word.encode()
    for kind, number, port in end.addresses:
        body += bytes([kind]) + number + port.to_bytes(2)
    return sealed(body, "H" if end.is_host else "G")


def sealed(body: bytes, side: str) -> str:
    """The length goes first, so that words pasted after a code are not taken for part of it."""
    data = bytes([len(body)]) + body + _check(body, side)
    bits = "".join(f"{byte:08b}" for byte in data)
    fives = (bits[at : at + 5].ljust(5, "0") for at in range(0, len(bits), 5))
    return f"BELOT{VERSION}{side}" + "".join(_LETTERS[int(five, 2)] for five in fives)


def endpoints_in(text: str) -> list[Endpoint]:
    """Every whole code in a pasted text, in order. If there is none, the refusal says why."""
    if len(text) > MAX_PASTED_CHARACTERS:
        raise Refusal("pairing_too_long", most=MAX_PASTED_CHARACTERS)
    letters = re.sub("[^A-Za-z0-9]", "", text.translate(_DIGITS)).upper()
    found, refusal = [], Refusal("pairing_no_code")
    for start in _START.finditer(letters):
        if int(start[1]) != VERSION:
            refusal = Refusal("pairing_other_release")
            continue
        try:
            found.append(_endpoint(_unsealed(letters[start.end() :], start[2]), start[2]))
        except ValueError:
            refusal = Refusal("pairing_damaged")
    if not found:
        raise refusal
    return found


def other_end(text: str, is_host: bool, own: Sequence[Endpoint]) -> Endpoint:
    """The latest code in `text` that this phone can use. `own` are its codes that still wait."""
    found = endpoints_in(text)
    theirs = [end for end in found if end.is_host != is_host]
    if not theirs:
        if found[-1] in own:
            raise Refusal("pairing_own")
        raise Refusal("pairing_two_hosts") if is_host else Refusal("pairing_two_guests")
    if is_host:
        theirs = [end for end in theirs if end.pairing in {offer.pairing for offer in own}]
    if not theirs:
        raise Refusal("pairing_stale")
    return theirs[-1]


def _check(body: bytes, side: str) -> bytes:
    return crc32(side.encode() + body).to_bytes(_CHECK_BYTES)


def _unsealed(letters: str, side: str) -> bytes:
    def first_bytes(count: int) -> bytes:
        bits = "".join(f"{_LETTERS.index(letter):05b}" for letter in letters[: -(-count * 8 // 5)])
        return int(bits[: count * 8], 2).to_bytes(count)

    data = first_bytes(1 + first_bytes(1)[0] + _CHECK_BYTES)
    body = data[1:-_CHECK_BYTES]
    if data[-_CHECK_BYTES:] != _check(body, side):
        raise ValueError("the check fails")
    return body


def _endpoint(body: bytes, side: str) -> Endpoint:
    def take(count: int) -> bytes:
        nonlocal body
        if count > len(body):
            raise ValueError("it ends early")
        taken, body = body[:count], body[count:]
        return taken

    def word(pattern: str) -> str:
        text = take(take(1)[0]).decode()
        if not re.fullmatch(pattern, text):
            raise ValueError("SDP cannot hold this")
        return text

    pairing, fingerprint = take(ID_BYTES), take(FINGERPRINT_BYTES)
    user, password = word(USER), word(PASSWORD)
    addresses = []
    while body:
        kind = Kind(take(1)[0])
        addresses.append(Address(kind, take(kind.size), int.from_bytes(take(2))))
    if len(addresses) > MAX_ADDRESSES or any(address.port not in PORTS for address in addresses):
        raise ValueError("no browser gave these addresses")
    return Endpoint(side == "H", pairing, user, password, fingerprint, tuple(addresses))

"""A challenge as the fragment of a URL (docs/sharing.md).

It holds only letters, digits, dots and hyphens, which no messenger escapes or formats.
"""

import re

from belot.bidding import PASS
from belot.bots.levels import LEVELS
from belot.cards import DECK, SUITS
from belot.deal import Deal
from belot.errors import Refusal
from belot.names import MAX_NAME_CODE_POINTS, tidy_name
from belot.rules import rule_names, rules_named
from belot.sharing.challenge import Challenge
from belot.sharing.envelope import body_in, envelope_of, unwrapped
from belot.sharing.parsing import looks_like_a_deal
from belot.sharing.replay import replayed_deal
from belot.sharing.typed import plain_text
from belot.standing import Standing

LINK_VERSION = 1

LETTER_OF = dict(zip(DECK, "abcdefghijklmnopqrstuvwxyz234567", strict=True))
CARD_OF = {letter: card for card, letter in LETTER_OF.items()}
_BID_OF = {bid[0].lower(): bid for bid in (PASS, *SUITS)}
_NOTHING = "0"
_START = re.compile(r"(?:#|%23|^)v([0-9]{1,9})\.")
# What is left of the "v2.day." that begins a daily result.
_CUT_DAY = re.compile(r"2\.(?:d(?!ay\.)|\.*$)")
# After the envelope, where a release that does not know it ignores it.
_MARK = re.compile(r"\.by([0-9a-f]{6})")
_BODY = re.compile(
    r"""(?P<deck>[a-z2-7]{1,32}) \. (?P<dealer>[0-3]) (?P<seat>[0-3]) (?P<flags>a?p?)
    \. (?P<levels>[a-z]+-[a-z]+-[a-z]+) \. (?P<seed>[0-9]{1,10}) \. (?P<generation>[0-9]{1,9})
    \. (?P<standing>[0-9]{1,9} (?:-[0-9]{1,9}){3})
    \. (?P<bids>0|[pshdc]+) \. (?P<cards>0|[a-z2-7]+) \. (?P<name>0|(?:[0-9a-f]{2})+)
    (?P<rules>(?:\.[a-z0-9-]+)*)""",
    re.VERBOSE,
)


def challenge_to_fragment(challenge: Challenge) -> str:
    deal, standing = challenge.deal, challenge.deal.standing
    bids = deal.bidding.bids
    flags = "a" * challenge.assisted + "p" * challenge.among_people
    fields = [
        deck_letters(deal),
        f"{deal.bidding.dealer}{challenge.seat}{flags}",
        "-".join(challenge.levels),
        str(challenge.seed),
        str(challenge.generation),
        "-".join(map(str, (standing.target or 0, *standing.totals, standing.held))),
        "".join(bid[0].lower() for bid in bids),
        "".join(LETTER_OF[card] for card in deal.actions[len(bids) :]),
        challenge.name.encode().hex(),
        *(rule.replace("_", "-") for rule in rule_names(deal.rules)),
    ]
    return sealed(".".join(field or _NOTHING for field in fields))


def marked(fragment: str, mark: str) -> str:
    """Adds six hex digits that tell this phone's link from a friend's with the same moves."""
    return f"{fragment}.by{mark}" if mark else fragment


def mark_in(text: str) -> str:
    """The mark of a link that opens, or an empty text if it has none."""
    joined, body = unwrapped(text), _unsealed(text)
    found = _MARK.match(joined, joined.index(body) + len(body))
    return found[1] if found else ""


def deck_letters(deal: Deal) -> str:
    return "".join(LETTER_OF[card] for card in deal.deck)


def sealed(body: str) -> str:
    return f"v{LINK_VERSION}.{envelope_of(body)}"


def is_link(text: str) -> bool:
    """Whether pasted text means to be a link, whole or not, and not a deal's notation."""
    plain = plain_text(text).strip()
    if re.search(r"(?m)^[^#\n]*/[^#\s/]*(?:#|%23)v[0-9]", plain):
        return True
    # "#" also begins a deal's comments, and the talk around a deal may hold any address.
    has_address = re.search(r"(?m)^[^#\n]*://", plain)
    has_fragment = re.search(_START.pattern + r"(?:\s*[0-9]|\W*$)", plain)
    return bool(has_address or has_fragment) and not looks_like_a_deal(text)


def challenge_from_link(text: str) -> Challenge:
    """Reads a URL, a fragment, or a message that holds one. Raises Refusal."""
    fields = _BODY.fullmatch(_unsealed(text))
    if fields is None:
        raise Refusal("link_damaged")
    levels, seed = tuple(fields["levels"].split("-")), int(fields["seed"])
    name = tidy_name(bytes.fromhex(_unless_empty(fields["name"])).decode(errors="replace"))
    if unknown := [level for level in levels if level not in LEVELS]:
        raise Refusal("unknown_level", level=unknown[0][:24])
    if seed >= 2**32 or len(name) > MAX_NAME_CODE_POINTS:
        raise Refusal("link_damaged")
    target, ours, theirs, held = map(int, fields["standing"].split("-"))
    bids = [_BID_OF[letter] for letter in _unless_empty(fields["bids"])]
    deal = replayed_deal(
        [CARD_OF[letter] for letter in fields["deck"]],
        bids + [CARD_OF[letter] for letter in _unless_empty(fields["cards"])],
        dealer=int(fields["dealer"]),
        rules=rules_named(fields["rules"].replace("-", "_").split(".")[1:]),
        standing=Standing(target or None, (ours, theirs), held),
    )
    return Challenge(
        deal=deal,
        seat=int(fields["seat"]),
        levels=levels,
        seed=seed,
        generation=int(fields["generation"]),
        name=name,
        assisted="a" in fields["flags"],
        among_people="p" in fields["flags"],
    )


def _unsealed(text: str) -> str:
    joined = unwrapped(text)
    start = _START.search(joined)
    if start is None:
        if re.search(r"#(v[0-9]*)?\W*$", joined):
            raise Refusal("link_cut")
        raise Refusal("not_a_link")
    version = int(start[1])
    if _CUT_DAY.match(joined, start.start(1)):
        raise Refusal("link_cut")
    if version > LINK_VERSION:
        raise Refusal("link_newer", version=version)
    body = body_in(joined[start.end() :])
    if version != LINK_VERSION:
        raise Refusal("link_damaged")
    return body


def _unless_empty(field: str) -> str:
    return "" if field == _NOTHING else field

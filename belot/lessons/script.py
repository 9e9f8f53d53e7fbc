"""What a lesson is made of, and reading one from its file."""

import json
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from belot.bidding import PASS
from belot.cards import DECK, Card
from belot.deal import CARDS_BEFORE_BIDDING
from belot.package_data import read_file
from belot.rules import Rules, rules_named
from belot.seats import SEATS, seat_after
from belot.trick import TRICKS_IN_A_DEAL

# The lessons in the order they are offered, under their headings. Each is a file in course/.
COURSE = {
    "rules": ("follow", "order", "trump", "bidding", "belote", "inside"),
    "tactics": ("take", "aces", "feed", "draw", "force"),
    "advanced": ("count", "call", "defend", "last", "seat"),
    "house": ("declarations",),
}
LESSON_IDS = tuple(lesson for lessons in COURSE.values() for lesson in lessons)
BASIC = (*COURSE["rules"], *COURSE["tactics"])  # what a newcomer is led through
LEARNER = 0


class Note(NamedTuple):
    """Play stops until the learner has read this. `say` names a text in the locale files."""

    say: str


class Mistake(NamedTuple):
    say: str
    actions: tuple[str, ...]  # empty for every wrong choice that no other mistake lists
    then: tuple[str, ...]  # cards that show what it leads to, before it is taken back


class Question(NamedTuple):
    say: str
    right: tuple[str, ...]
    wrong: tuple[Mistake, ...]

    def mistake(self, action: str | None) -> Mistake | None:
        if action is None or action in self.right:
            return None
        fitting = (wrong for wrong in self.wrong if action in wrong.actions or not wrong.actions)
        return next(fitting, None)


Beat: TypeAlias = str | Note | Question  # a string is a bid or a card that plays itself


class Scene(NamedTuple):
    """One deal, or a part of one."""

    deck: tuple[Card, ...]
    dealer: int
    before: tuple[str, ...]  # actions already made when the scene opens
    beats: tuple[Beat, ...]

    @property
    def opens_in_bidding(self) -> bool:
        return all(action == PASS for action in self.before)

    def actions_before(self, beat: int) -> int:
        return len(self.before) + sum(not isinstance(past, Note) for past in self.beats[:beat])


class Lesson(NamedTuple):
    id: str
    emblem: Card  # stands for it in the list
    scenes: tuple[Scene, ...]
    rules: Rules


@cache
def lesson_named(lesson_id: str) -> Lesson:
    data = json.loads(read_file(Path(__file__).parent / "course" / f"{lesson_id}.json"))
    scenes = tuple(_scene(scene) for scene in data["scenes"])
    return Lesson(lesson_id, data["emblem"], scenes, rules_named(_words(data, "rules")))


def _scene(data: dict[str, Any]) -> Scene:
    deck = _deck(data["hands"], data["turned"], data["dealer"])
    beats = tuple(beat for entry in data["script"] for beat in _beats(entry))
    return Scene(deck, data["dealer"], _words(data, "before"), beats)


def _beats(entry: str | dict[str, Any]) -> tuple[Beat, ...]:
    if isinstance(entry, str):
        return tuple(entry.split())
    if "say" in entry:
        return (Note(entry["say"]),)
    wrong = tuple(
        Mistake(mistake["say"], _words(mistake, "for"), _words(mistake, "then"))
        for mistake in entry.get("wrong", ())
    )
    return (Question(entry["ask"], _words(entry, "right"), wrong),)


def _words(data: dict[str, Any], field: str) -> tuple[str, ...]:
    return tuple(data.get(field, "").split())


def _deck(listed: list[str], turned: Card, dealer: int) -> tuple[Card, ...]:
    """The deck that deals these hands once the seat that lists `turned` has taken.

    A hand of fewer than eight is filled with the cards that no hand lists.
    """
    hands = [listed[seat_after(dealer, turn + 1)].split() for turn in SEATS]
    spare = iter([card for card in DECK if not any(card in hand for hand in hands)])
    for hand in hands:
        hand += [next(spare) for _ in range(TRICKS_IN_A_DEAL - len(hand))]
    dealt = [[card for card in hand if card != turned] for hand in hands]
    first = (card for hand in dealt for card in hand[:CARDS_BEFORE_BIDDING])
    rest = (card for hand in dealt for card in hand[CARDS_BEFORE_BIDDING:])
    return (*first, turned, *rest)

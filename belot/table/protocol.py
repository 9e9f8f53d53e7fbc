"""The table: frames, and the requests that play a deal."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Literal, NotRequired, TypedDict

from belot.table.common import Face, Seat, Seating
from belot.table.offers import Title


class Dealt(TypedDict):
    type: Literal["dealt"]


class Turn(TypedDict):
    """The table is at rest. After "hinted", only its being assisted may be new."""

    type: Literal["turn", "hinted"]


class Passed(TypedDict):
    type: Literal["passed"]
    seat: int


class Took(TypedDict):
    type: Literal["took"]
    seat: int
    suit: str


class Played(TypedDict):
    """`calls` is 1 if the card came with "Belote", and 2 with "Rebelote"."""

    type: Literal["played"]
    seat: int
    card: str
    calls: int


class TrickWon(TypedDict):
    """A trick is "won" while it still lies on the table, and then "swept" away.

    Sweeping the first one `shows` the declarations, if any were announced.
    """

    type: Literal["won", "swept"]
    seat: int
    points: int
    shows: NotRequired[bool]


TableEvent = Dealt | Turn | Passed | Took | Played | TrickWon


class Lineup(Seating):
    """Who is playing, and at what. `inRoom`: each person has their own phone.

    A game that `counts` for nothing shows no score. `hadHelp`: a hint or a take-back made it
    `assisted`, and not a look at its cards.
    """

    title: Title
    isMatch: bool
    counts: bool
    needsAids: bool
    rules: Sequence[str]
    assisted: bool
    hadHelp: bool
    inRoom: bool


class TrickCard(Face):
    seat: int
    winning: bool


class TableSeat(TypedDict):
    """How many cards a seat holds, how often it has passed, and its calls of belote."""

    cards: int
    passes: int
    calls: int


class Goal(TypedDict):
    """Each team's `bonuses`, and with those, how many points in play the takers need.

    Declarations may leave them needing a trick or a capot `instead`.
    """

    bonuses: Sequence[int]
    needed: int
    instead: Literal["trick", "capot"] | None


class Race(Goal):
    """Each team's points in play so far. Only the bonuses that all have heard of count."""

    points: Sequence[int]
    of: int
    takers: int


class TrumpRank(TypedDict):
    rank: str
    points: int


class GoneInSuit(TypedDict):
    """A suit's cards, strongest first, each with whether it has been played."""

    suit: str
    cards: Sequence[tuple[str, bool]]


class Announced(TypedDict):
    """A declaration. It has `cards` and `points` only once it is known to count."""

    seat: int
    kind: str
    cards: Sequence[Face]
    points: int | None


class Table(TypedDict):
    """What all four seats can see. `tricksWon` counts each team's pile."""

    dealer: int
    toAct: int | None
    round: int
    turned: Face
    trump: str | None
    taker: int | None
    seats: Sequence[TableSeat]
    trick: Sequence[TrickCard]
    lastTrick: Sequence[TrickCard]
    tricksWon: Sequence[int]
    declarations: Sequence[Announced]
    race: Race | None
    order: Sequence[TrumpRank]
    gone: Sequence[GoneInSuit]
    target: int | None
    totals: Sequence[int]
    held: int


class HeldCard(Face):
    """`refusal` is the duty that playing it would break. `belote` marks half of that pair.

    `declared` is the kind of the declaration that it is in, unless that has lost.
    """

    playable: bool
    refusal: str | None
    belote: bool
    declared: str | None


class Hand(TypedDict):
    """`goal` also counts a bonus that the seat holds and has yet to call."""

    seat: int
    cards: Sequence[HeldCard]
    bids: Sequence[str]
    forced: bool
    suitLed: str | None
    goal: Goal | None


class DealResult(TypedDict):
    """`scores` are this deal's, and `totals` the match's after it."""

    outcome: str
    takers: int | None
    winners: int | None
    trump: str | None
    scores: Sequence[int]
    totals: Sequence[int]


class Headline(TypedDict):
    """What happened, the team that it speaks of, and the team whose colour it takes."""

    code: str
    team: int | None
    colour: int | None


HighlightCode = Literal["ruff", "belote", "rebelote", "declares", "made", "inside", "capot"]


class Highlight(TypedDict):
    """A moment that `team` gains by. One that decides the deal has a headline."""

    code: HighlightCode
    team: int
    isGoodNews: bool
    headline: Headline | None


class DealLine(DealResult):
    headline: Headline


class DealSums(DealResult):
    """Rows are (code, team 0, team 1), so that a new scoring rule needs only its words."""

    earned: Sequence[tuple[str, int, int]]
    points: Sequence[int]
    adjustments: Sequence[tuple[str, int, int]]


class Why(TypedDict):
    """The code and numbers of the sentence that explains a deal's outcome."""

    code: str
    takers: int
    defenders: int
    withheld: int


class SheetNote(TypedDict):
    """What the deal means for its match, where the totals alone do not say."""

    code: str
    points: NotRequired[int]


class BonusFate(TypedDict):
    """What became of a bonus when the takers went inside, or its team won no trick."""

    code: str
    fate: Literal["lost", "kept", "defenders", "handed", "no_trick"]
    points: int


class MatchResult(TypedDict):
    code: str
    team: int
    isGoodNews: bool


class ScoreSheet(DealSums):
    """`onward` is where the main button leads."""

    headline: Headline
    highlight: Highlight | None
    why: Why
    bonuses: Sequence[BonusFate]
    notes: Sequence[SheetNote]
    deals: Sequence[DealLine]
    final: bool
    onward: str
    winner: int | None
    result: MatchResult | None


class Phase(StrEnum):
    WAIT = "wait"  # more frames follow
    PERSON = "person"  # the viewer bids or plays
    OTHER = "other"  # a person on another phone bids or plays
    COVER = "cover"  # the phone goes to the viewer, whose turn it is
    STEP = "step"  # a move that needs no person is due
    REDEAL = "redeal"  # everyone has passed, and the match's next deal is due
    SHEET = "sheet"  # the deal is over


# The viewer's only legal card, or the next card of "the rest are mine".
ShortcutKind = Literal["forced", "claim"]


class Prompt(TypedDict):
    """The line on the carpet, about `seat`. `task` is a duty, "lead" or "any".

    `kinds` are the declarations that the seat's card will announce.
    """

    code: Literal[
        "took",
        "won",
        "turn_of",
        "round1",
        "round2",
        "play",
        "play_with_belote",
        "play_declaring",
        "passed_out",
    ]
    seat: int
    suit: NotRequired[str | None]
    task: NotRequired[str]
    kinds: NotRequired[Sequence[str]]
    points: NotRequired[int]


TipRule = Literal["bid", "order", "duty", "belote", "last_trick", "inside", "capot"]


class Tip(TypedDict):
    """A rule that matters now. Its `wording` suits the house rules, and quotes the `numbers`."""

    rule: TipRule
    wording: str
    numbers: Mapping[str, int]


class Allowed(TypedDict):
    """What the player may do now. Null stands for what this game never offers."""

    hint: bool | None
    undo: bool | None
    claim: bool
    review: bool
    share: bool
    join: bool


Expression = Literal["calm", "pleased", "dismayed"]


class Speech(TypedDict):
    """What the bot at `seat` is saying."""

    seat: int
    line: str


class Scene(TypedDict):
    """An event and the table after it. `viewer` is the seat that it is drawn from.

    A `shortcut` is about to be played for the viewer. If it `isClaimed`,
    the rest of the deal plays itself.
    """

    event: TableEvent
    phase: Phase
    prompt: Prompt | None
    highlight: Highlight | None
    may: Allowed
    lineup: Lineup
    viewer: int
    table: Table
    hand: Hand | None
    sheet: ScoreSheet | None
    moods: Sequence[Expression]
    speech: Speech | None
    shortcut: ShortcutKind | None
    isClaimed: bool
    tips: Sequence[Tip]


class Frame(Scene):
    """A hand on a shared phone comes with the same table `covered`, to be shown without delay."""

    covered: NotRequired[Scene]


class Hint(TypedDict):
    """The advice, and the values that its sentence may name.

    A bid has `tenths`: how often in ten the contract would be made.
    """

    action: str
    reason: str
    card: str | None
    kept: str | None
    suit: str
    points: int | None
    tenths: int | None


class LookRequest(TypedDict):
    """`holder` is the person who has just lifted the cover."""

    holder: NotRequired[Seat]


class TurnRequest(TypedDict):
    """`seat` guards against a tap that was meant for an earlier turn."""

    seat: Seat


class ActRequest(TurnRequest):
    action: str

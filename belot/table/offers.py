"""What a way to play allows, as data. Frames show it, and requests refuse the rest."""

from typing import Literal, NamedTuple, Protocol

from belot.record import Record

Title = Literal["match", "practice", "lesson", "challenge"]


class Offers(NamedTuple):
    title: Title
    onward: str = "continue"  # where the last score sheet's main button leads
    counts: bool = True  # False for a deal whose score is kept nowhere
    help: bool = False  # hints, and taking a move back
    review: bool = True  # of a finished deal, and playing it again
    share: bool = True
    shortcuts: bool = True  # cards that are played for a person who is alone
    needs_aids: bool = False  # the counting aids show, whatever the settings say
    talk: bool = True  # the bots' table talk
    latecomers: bool = False  # round one phone, a friend may take a bot's seat

    @property
    def gives_tips(self) -> bool:
        """A lesson and a puzzle have words of their own."""
        return self.title in ("match", "challenge")


class Seen(Protocol):
    """The part of a `Game` that frames are drawn from."""

    @property
    def record(self) -> Record: ...

    @property
    def offers(self) -> Offers: ...

    def is_step_due(self) -> bool: ...

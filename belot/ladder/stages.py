"""The seven stages, and which of them a record was played at."""

from typing import NamedTuple

from belot.record import Player, Record

STAGE = "stage"  # in a record's origin, and in its summary
TARGET = 301
PERSON_SEAT = 0
RIVAL_SEATS = (1, 3)


class Stage(NamedTuple):
    number: int
    rivals: tuple[str, str]  # their portraits
    temperament: str
    level: str  # the nearest one, which stands in for the rivals where no stage is known
    partner: str  # a level

    def seats(self, person: Player) -> tuple[Player, ...]:
        """The rivals keep their faces, even from a player who has chosen one of them."""
        right, left = (Player("", self.level, portrait) for portrait in self.rivals)
        if person.portrait in self.rivals:
            person = person._replace(portrait=None)
        return person, right, Player(bot=self.partner), left


STAGES = (
    Stage(1, ("bijan", "manijeh"), "timid", "beginner", "club"),
    Stage(2, ("bahram", "tahmineh"), "hasty", "beginner", "club"),
    Stage(3, ("zal", "rudabeh"), "patient", "beginner", "club"),
    Stage(4, ("sohrab", "gordafarid"), "bold", "club", "club"),
    Stage(5, ("rostam", "tahmineh"), "shrewd", "club", "expert"),
    Stage(6, ("zal", "simurgh"), "counting", "expert", "expert"),
    Stage(7, ("rostam", "white-div"), "masterly", "expert", "expert"),
)


def stage_numbered(stored: object) -> Stage | None:
    """None for damage, for a newer release's stage, and past the top."""
    return next((stage for stage in STAGES if type(stored) is int and stage.number == stored), None)


def stage_of(record: Record) -> Stage | None:
    return stage_numbered(record.origin.get(STAGE))

"""What the engine raises. Each error carries a code, which the page turns into a sentence."""

DAMAGED = "record_damaged"  # the code for any stored or imported text that cannot be read

_SHOWN_CHARACTERS = 24


class IllegalAction(ValueError):
    """The rules do not allow this action now. `reason` is a code such as "must_trump"."""

    def __init__(self, reason: str, action: object) -> None:
        super().__init__(reason, action)
        self.reason = reason
        self.action = action

    def __str__(self) -> str:
        return f"{self.action!r} is not allowed: {self.reason}"


class Refusal(ValueError):
    """Input that the engine will not take: a code, and the values that name the cause."""

    def __init__(self, code: str, **details: object) -> None:
        super().__init__(code)
        self.code = code
        self.details = details

    def __str__(self) -> str:
        named = ", ".join(f"{key} {value!r}" for key, value in self.details.items())
        return self.code.replace("_", " ") + (f": {named}" if named else "")


def shown(word: str) -> str:
    """As much of a bad word as a message should quote."""
    return word[:_SHOWN_CHARACTERS].encode(errors="replace").decode()

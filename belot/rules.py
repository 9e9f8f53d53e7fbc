"""House rules. Every one is off in the standard game."""

from collections.abc import Iterable
from dataclasses import dataclass, fields

from belot.errors import Refusal


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The house rules of a match, as docs/rules.md describes them."""

    discard_under_trump: bool = False
    belote_survives: bool = False
    litige: bool = False
    defenders_capot: bool = False
    round_to_tens: bool = False
    declarations: bool = False

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            if not isinstance(value, bool):
                raise ValueError(f"the rule {name} must be True or False, not {value!r}")


RULE_NAMES = tuple(field.name for field in fields(Rules))
STANDARD = Rules()
PRESETS = {
    "standard": STANDARD,
    "french": Rules(belote_survives=True, litige=True, defenders_capot=True),
    "french_declarations": Rules(
        belote_survives=True, litige=True, defenders_capot=True, declarations=True
    ),
}


def rule_names(rules: Rules) -> list[str]:
    """The names of the rules that are on."""
    return [name for name in RULE_NAMES if getattr(rules, name)]


def rules_named(names: Iterable[object]) -> Rules:
    """The rules with these names on. An unknown name is refused, never ignored."""
    on = {}
    for name in names:
        if name not in RULE_NAMES:
            raise Refusal("unknown_rule", rule=str(name)[:40])
        on[str(name)] = True
    return Rules(**on)


def preset_of(rules: Rules) -> str:
    return next((name for name, preset in PRESETS.items() if preset == rules), "custom")


def checked_rules(rules: Rules) -> Rules:
    if not isinstance(rules, Rules):
        raise ValueError(f"rules must be a Rules, not {type(rules).__name__}")
    return rules

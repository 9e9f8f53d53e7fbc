"""Whole matches between bots, as text. Runs in Pyodide too.

After changing a bot on purpose, raise GENERATION and run `python -m tests.bots.golden`.
"""

import json
from pathlib import Path
from random import Random

from belot import Match, Rules
from belot.bots import make_bot
from belot.bots.levels import GENERATION, LEVELS
from belot.cards import DECK
from belot.rules import RULE_NAMES

FIXTURE = Path(__file__).parents[1] / "fixtures" / "golden-games.json"


def games():
    every_rule = Rules(**dict.fromkeys(RULE_NAMES, True))
    played = {
        f"{level}, {name}": _match(level, rules)
        for level in LEVELS
        for name, rules in (("standard", Rules()), ("every house rule", every_rule))
    }
    return {"generation": GENERATION, "matches": played}


def _match(level, rules):
    rng, bot = Random(LEVELS.index(level)), make_bot(level, seed=7)
    match = Match.start(target=501, rules=rules)
    while match.winner is None:
        match = match.deal(rng.sample(DECK, len(DECK)))
        while match.current.to_act is not None:
            match = match.apply(bot.choose(match.current.view(match.current.to_act)))
    return [" ".join(deal.actions) for deal in match.deals]


if __name__ == "__main__":
    now, before = games(), json.loads(FIXTURE.read_text())
    if now != before and now["generation"] == before["generation"]:
        raise SystemExit("The games have changed: raise GENERATION in belot/bots/levels.py first.")
    FIXTURE.write_text(json.dumps(now, indent=2) + "\n")

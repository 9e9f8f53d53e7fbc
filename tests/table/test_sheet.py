"""Every sentence of the score sheet and the result is true, whatever the rules and the lineup."""

import json
from dataclasses import replace
from functools import cache

import pytest

from belot import Rules
from belot.record import Player, Record, match_of_one_deal, record_from_text
from belot.rules import PRESETS, STANDARD, rule_names
from belot.standing import Standing
from belot.table.game import game_of
from belot.table.score_sheet import score_sheet
from tests import written_deals as deals
from tests.breadth import IS_THOROUGH
from tests.phones import ask_engine
from tools.builder import ROOT
from tools.harness.positions import ALL_RULES, written_deal
from tools.harness.saves import save_after

PLAYED = [text for name, text in vars(deals).items() if name.isupper() and text != deals.EXAMPLE]
DEALS = [None, *PLAYED]
COMPANIES = ["0", "1", "02", "13", "01", "012", "0123"]
STANDINGS = [
    Standing(501, (0, 0)),
    Standing(501, (0, 81), held=81),
    Standing(501, (490, 490), held=71),
    Standing(501, (510, 510)),
]
# That rule changes only which cards may be played.
SCORINGS = [rules for rules in ALL_RULES if IS_THOROUGH or not rules.discard_under_trump]
WORDS = json.loads((ROOT / "web/locales/en/sheet.json").read_bytes())


@cache
def written(tricks, dealer):
    deck, actions = written_deal(tricks or "", taker=0, dealer=dealer)
    return deck, (actions.replace("/", "") if tricks else "pass " * 8).split()


def record_of(tricks, rules=STANDARD, standing=STANDINGS[0], dealer=3, people="0"):
    """A match's deal, which the seat after the dealer takes."""
    match = match_of_one_deal(
        *written(tricks, dealer), dealer=dealer, rules=rules, standing=standing
    )
    return Record("test", 0, "match", seated(people), 1, match)


def seated(people):
    return tuple(Player(bot=None if str(seat) in people else "club") for seat in range(4))


def true_reasons(record, sheet):
    """What each sentence claims, checked against the tricks and the sheet's own rows."""
    deal, team = record.deal, sheet["takers"]
    if team is None:
        return ["passed"] if sheet["scores"] == (0, 0) else []
    takers, defenders = sheet["points"][team], sheet["points"][1 - team]
    assert (sheet["why"]["takers"], sheet["why"]["defenders"]) == (takers, defenders)
    tricks = sum(trick.winner("H") % 2 == team for trick in deal.tricks)
    rows = {code: amounts for code, *amounts in sheet["adjustments"]}
    bonus = rows.get("capot", (0, 0))
    is_tie = takers == defenders and deal.rules.litige
    goes_on = record.kind == "match" and record.match.winner is None
    scores_belote = sheet["scores"][team] == 20
    if is_tie:
        withheld = takers - 20 * scores_belote
        assert sheet["why"]["withheld"] == withheld
        assert rows["held" if goes_on else "lapsed"][team] == -withheld
    claims = {
        "made": takers > defenders and not any(bonus),
        "capot": tricks == 8 and bonus[team],
        "inside": takers < defenders and tricks > 0,
        "inside_level": takers == defenders and not is_tie,
        "inside_no_trick": tricks == 0 and not any(bonus),
        "defenders_capot": tricks == 0 and bonus[1 - team],
        "litige": is_tie and goes_on and not scores_belote,
        "litige_belote": is_tie and goes_on and scores_belote,
        "lapsed": is_tie and not goes_on and not scores_belote,
        "lapsed_belote": is_tie and not goes_on and scores_belote,
    }
    return [code for code, is_true in claims.items() if is_true]


def true_notes(record, sheet):
    if record.kind != "match":
        return [{"code": "practice"}] if record.kind == "practice" else []
    first, second = sheet["totals"]
    earlier = record.deal.standing.held if sheet["winners"] is None else 0
    points = earlier + sheet["why"]["withheld"]
    claims = [
        ({"code": "level"}, first == second >= 501 and not sheet["final"]),
        ({"code": "both_reached"}, min(first, second) >= 501 and first != second),
        ({"code": "all_held", "points": points}, earlier and record.match.standing.held == points),
        ({"code": "all_lapsed", "points": points}, earlier and sheet["final"]),
    ]
    return [note for note, is_true in claims if is_true]


def check_voices(record, people):
    sheet = score_sheet(game_of(replace(record, players=seated(people))))
    teams, is_alone = {int(seat) % 2 for seat in people}, len(people) == 1
    headline, result = sheet["headline"], sheet["result"]
    assert sheet["deals"][-1]["headline"] == headline
    assert f"sheet.outcome.{headline['code']}" in WORDS
    event, _, voice = headline["code"].partition(".")
    if sheet["winners"] is None:
        assert headline == {"code": sheet["outcome"], "team": None, "colour": None}
    else:
        assert event == ("capot" if "capot" in sheet["why"]["code"] else sheet["outcome"])
        assert (headline["team"] == sheet["winners"]) == (event != "inside")
        own = "ours" if headline["team"] in teams else "theirs"
        expected = (own, sheet["winners"]) if is_alone else ("named", headline["team"])
        assert (voice, headline["colour"]) == expected
    assert (result is not None) == sheet["final"]
    if result:
        winner = sheet["totals"].index(max(sheet["totals"]))
        codes = ("we_lost", "we_won") if is_alone else ("bots_won", "team_won")
        won = winner in teams
        assert result == {"code": codes[won], "team": winner, "isGoodNews": won}
        assert f"sheet.result.{result['code']}" in WORDS


@pytest.mark.parametrize("rules", SCORINGS, ids=lambda rules: "+".join(rule_names(rules)))
def test_every_sentence_is_true_and_has_words(rules):
    for number, tricks in enumerate(DEALS):
        for place, standing in enumerate(STANDINGS):
            match = record_of(tricks, rules, standing, dealer=(number + place) % 4)
            for kind in ("match", "practice", "challenge"):
                record = replace(match, kind=kind)
                sheet = score_sheet(game_of(record))
                assert [sheet["why"]["code"]] == true_reasons(record, sheet)
                assert sheet["notes"] == true_notes(record, sheet)
                assert {
                    f"sheet.why.{sheet['why']['code']}",
                    f"sheet.onward.{sheet['onward']}",
                    *(f"sheet.note.{note['code']}" for note in sheet["notes"]),
                    *(f"sheet.row.{row[0]}" for row in sheet["earned"] + sheet["adjustments"]),
                } <= WORDS.keys()
            for people in COMPANIES if place == 2 else ():
                check_voices(match, people)


def test_equal_totals_at_the_target_say_why_play_goes_on():
    sheet = score_sheet(
        game_of(record_of(deals.MADE_100_TO_62, standing=Standing(501, (410, 448))))
    )
    assert (sheet["totals"], sheet["onward"]) == ((510, 510), "next_deal")
    assert sheet["notes"] == [{"code": "level"}]


def test_the_review_explains_a_tie_as_its_sheet_did():
    played = [deals.LEVEL_AT_81, deals.CAPOT, deals.LEVEL_AT_81]
    save = save_after(*played, target=501, rules=PRESETS["french"])
    assert ask_engine("review", save, deal=0)["data"]["why"]["code"] == "litige"
    save = save_after(deals.CAPOT, deals.LEVEL_AT_81, rules=Rules(litige=True))
    assert record_from_text(save).is_over
    assert ask_engine("review", save, deal=1)["data"]["why"]["code"] == "lapsed"


@pytest.mark.parametrize(("fields", "onward"), [({"fromReview": True}, "review"), ({}, "back")])
def test_a_practice_deal_says_where_its_button_leads(fields, onward):
    save = save_after(deals.MADE_82_TO_80)
    practice = record_from_text(
        ask_engine("practise", save, deal=0, seat=0, kept=0, **fields)["record"]
    )
    finished = replace(practice, match=record_from_text(save).match)
    assert score_sheet(game_of(finished))["onward"] == onward

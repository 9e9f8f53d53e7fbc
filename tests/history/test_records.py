import json
from dataclasses import replace
from itertools import groupby
from random import Random

import pytest

from belot.cards import DECK
from belot.history import record_book, records
from belot.history.entry import summary_of
from belot.record import record_from_text, record_to_text
from belot.table.score_sheet import deal_lines
from tests.keeping.samples import fixture
from tests.ladder.climbs import at_stage
from tests.phones import archived, kept, phone_with
from tools.harness.phone import Phone
from tools.harness.records import against, finished
from tools.harness.saves import FOUR_PEOPLE

MATCHES = [finished(n, players=against("club", seat=n % 4)) for n in range(1, 15)]


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    for module in (records, record_book):
        monkeypatch.setattr(module, "MATCHES_BETWEEN_COPIES", 4)
    monkeypatch.setattr(records, "REPLAYED_AT_ONCE", 3)


def records_on(phone):
    found = phone.ask("records", matches=len(phone.archived_keys()))
    while not found["isCounted"]:
        found = phone.ask("records")
    return {line["kind"]: line["achieved"] for line in found["lines"]}


def test_they_agree_with_the_score_sheets_and_name_their_matches():
    phone = phone_with([*MATCHES, finished(5_000, players=FOUR_PEOPLE)])
    scores, comebacks, results = [], [], []
    for key, text in list(archived(phone).items())[:-1]:
        record = record_from_text(text)
        team, lines = record.people[0] % 2, deal_lines(record)
        scores += [(line["scores"][team], key, deal) for deal, line in enumerate(lines)]
        results.append((record.match.winner == team, key))
        if record.match.winner == team:
            comebacks += [(x["totals"][1 - team] - x["totals"][team], key, None) for x in lines]
    runs = [list(run) for won, run in groupby(results, lambda result: result[0]) if won]
    runs = [(len(run), run[-1][1], None) for run in runs]
    found = records_on(phone)
    for kind, rows in {"bestDeal": scores, "comeback": comebacks, "winningRun": runs}.items():
        achieved = found[kind]
        best = max(rows, key=lambda row: row[0])
        assert (achieved["figure"], achieved["key"], achieved["deal"]) == best
        assert achieved["figure"] > 1


def test_only_the_players_own_capots_count_and_the_latest_opens():
    seats = json.loads(at_stage(1))["seats"]
    suffered = at_stage(1, started=3, seats=seats[-1:] + seats[:-1])
    assert set(records_on(phone_with([suffered])).values()) == {None}
    capots = records_on(phone_with([at_stage(1, started=1), at_stage(1, started=2), suffered]))
    assert [capots["capots"][name] for name in ("figure", "started", "deal")] == [2, 2, 0]


def test_a_match_that_was_finished_on_two_phones_counts_once():
    after_a_capot = record_from_text(at_stage(1, totals=(40, 0), target=301))
    endings = [record_to_text(played_on(after_a_capot, seed)) for seed in (1, 2)]
    phone = phone_with(endings)
    assert len(phone.archived_keys()) == 2
    found = records_on(phone)
    assert (found["capots"]["figure"], found["winningRun"]["figure"]) == (1, 1)


@pytest.mark.parametrize("capots", [([0], [0, 2]), ([0, 2], [0]), ([2], [0])])
def test_a_capot_counts_whichever_ending_has_it(capots):
    match, book = summary_of(record_from_text(at_stage(1))), record_book.UNOPENED
    for ending, deals in enumerate(capots):
        ended = match._replace(feats=match.feats | {"capots": deals})
        book = record_book.with_match(book, f"1-id-{ending}", ended)
    assert book["records"]["capots"]["figure"] == 2


def played_on(record, seed):
    match, rng = record.match, Random(seed)
    while match.winner is None:
        deal = match.current
        if deal.to_act is None:
            match = match.deal(rng.sample(DECK, len(DECK)))
        else:
            match = match.apply(rng.choice(deal.legal_actions()))
    return replace(record, match=match)


def test_a_deletion_or_an_older_import_is_as_if_it_had_always_been_so():
    phone = phone_with(MATCHES)
    whole, file = records_on(phone), phone.export()
    for achieved in filter(None, whole.values()):
        phone.ask("delete_match", key=achieved["key"])
        assert records_on(phone) == records_on(phone_with(archived(phone).values())) != whole
    phone.restore(file)
    assert records_on(phone) == whole


def test_no_match_is_read_twice_but_the_few_before_a_deleted_one():
    phone = phone_with(MATCHES)
    records_on(phone)

    def summaries_read():
        read = phone.send("records", matches=len(phone.archived_keys()))["changes"]["read"]
        return sum(key.startswith("archive/summary/") for key in read)

    assert summaries_read() == 0
    phone.ask("delete_match", key=phone.archived_keys()[-1])
    assert summaries_read() == 1


def test_an_earlier_releases_matches_are_replayed_once_and_a_damaged_one_is_passed_over():
    phone = phone_with(MATCHES)
    summaries, (broken, *_) = archived(phone, "summary"), phone.archived_keys()
    for key, text in summaries.items():
        earlier = {name: value for name, value in json.loads(text).items() if name != "feats"}
        phone.stored[f"archive/summary/{key}"] = summaries[key] = json.dumps(earlier)
    phone.stored[f"archive/record/{broken}"] = "{"
    others = phone_with(MATCHES[1:])
    assert records_on(phone) == records_on(others)
    assert archived(phone, "summary") == archived(others, "summary") | {broken: summaries[broken]}


@pytest.mark.parametrize("book", ["{", fixture("records-v1.json")])
def test_a_book_that_is_damaged_or_of_other_matches_is_made_again(book):
    phone = phone_with(MATCHES[:3])
    phone.stored[record_book.BOOKS] = book
    assert records_on(phone) == records_on(phone_with(MATCHES[:3]))


def test_version_1_of_the_book_and_of_a_summarys_feats_is_read():
    entry = json.loads(fixture("archive-entry-v1-feats.json"))
    phone = Phone({f"archive/summary/{entry['key']}": entry["summary"]})
    assert records_on(phone)["capots"]["figure"] == 1
    assert kept(phone, record_book.BOOKS) == json.loads(fixture("records-v1.json"))

"""Two people use their phones in any order, and the store's laws are checked after every step.

1. Damage costs only itself.
2. A result, once reached, stands.
3. Merging loses nothing, in any order.
4. A cut write leaves nothing half done.
5. Every screen counts the same things.
"""

import json
from collections import Counter
from contextlib import suppress
from functools import wraps

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from belot import session
from belot.daily.dates import shifted
from belot.progress.choice import read_deal
from belot.record import continues, record_from_text
from tests.progress.player import pretended
from tests.store.person import SEATS, Person, entered_on
from tools.harness.phone import CutError

WHO = st.integers(0, 1)
STYLE = st.integers(0, 2)
CUT = st.sampled_from([None, None, 0, 1, 2, 3])
WHOLE_DAY = (99, 99, 99)  # actions in each deal
NEVER_LOST = ("matches", "stars", "daily_deals", "friends", "links", "counted")
# A row of each document, and the facts that may go with it.
ROWS = {
    "ledger": ("deals", {"counted"}),
    "ladder": ("won", {"stars"}),
    "daily": ("friends", {"friends"}),
    "challenges": ("deals", {"links", "verdicts"}),
}


def a_mistake(choice):
    return pretended(choice, 20)


def step(**strategies):
    """A rule for either person, which may be cut at one of its first writes."""

    def make(do):
        @wraps(do)
        def run(self, who, cut, **choices):
            me = self.people[who]
            self.may_lose, self.changed = {}, {me}
            me.phone.writes_left = cut
            with suppress(CutError):
                do(self, me, self.people[1 - who], **choices)
            me.phone.writes_left = None

        del run.__wrapped__
        is_wanted = precondition(lambda self: not self.only or do.__name__ in self.only)
        return is_wanted(rule(who=WHO, cut=CUT, **strategies)(run))

    return make


class TwoPhones(RuleBasedStateMachine):
    answer = staticmethod(session.answer)
    only = ()  # the steps to choose from, if not all

    @initialize()
    def begin(self):
        self.people = [Person(name, self.answer) for name in ("Sara", "Omid!")]
        self.may_lose, self.changed = {}, set()
        self.have_merged = False
        self.made_from = {}  # each state of a pad: the states before it
        for me in self.people:
            me.start_stage(len(me.name))
            me.set_up_pad(301, isNew=True)
        self.seen = {me: me.facts() for me in self.people}

    @step(style=STYLE, actions=st.sampled_from([7, 99, 99]), is_closed=st.booleans())
    def play(self, me, _friend, style, actions, is_closed):
        cut, me.phone.writes_left = me.phone.writes_left, None
        if not me.saved() or me.phone.summaries["match"]["finished"]:
            me.start_stage(me.now)
        reply = me.play_saved(style, actions)
        if is_closed:
            me.phone.writes_left = cut
            me.ask("close_match", reply["record"])
        me.judge(a_mistake, cut)

    @step(style=STYLE)
    def take_back_on_the_sheet(self, me, _friend, style):
        cut, me.phone.writes_left = me.phone.writes_left, None
        if not me.saved():
            return
        reply = me.play_saved(style)
        me.judge(a_mistake)
        self.seen[me] = me.facts()
        if reply["frames"][-1]["may"]["undo"]:
            record = record_from_text(reply["record"])
            self.may_lose = {"counted": {(record.started, len(record.match.deals) - 1)}}
            me.phone.writes_left = cut
            me.ask("undo", reply["record"])

    @step(style=STYLE, name=st.sampled_from(["", "Sara"]), pause=st.booleans())
    def challenge_and_answer(self, me, friend, style, name, pause):
        me.phone.writes_left = None
        if not me.saved():
            return
        self.changed.add(friend)
        record = me.play_saved(0)["record"]
        deal = len(record_from_text(record).match.deals) - 1
        link = me.ask("share_deal", record, deal=deal, now=me.tick(), name=name)["fragment"]
        me.ask("share_deal", record, deal=deal, now=me.tick(), name="Another")
        # Whoever imports a backup takes on its links, so then the two cannot be told apart.
        assert me.ask("open_challenge", text=link, now=me.tick())["isOwn"] or self.have_merged
        if friend.ask("open_challenge", text=link, now=friend.tick())["isOwn"]:
            assert self.have_merged
            return
        reply = friend.phone.send("play_challenge", text=link, now=friend.tick())
        if pause:
            left = friend.play(reply, style, 12)
            reply = friend.phone.send("play_challenge", text=link, now=friend.tick())
            assert reply["record"] == left["record"] or left["frames"][-1]["sheet"]
        played = friend.play(reply, style)["record"]
        answer = friend.ask("share_deal", played, deal=0, now=friend.tick(), name="")["fragment"]
        assert (
            me.ask("open_challenge", text=answer, now=me.tick())["comparison"] or self.have_merged
        )

    @step(style=STYLE)
    def replay_and_share(self, me, _friend, style):
        for link, *_ in sorted(self.seen[me].verdicts)[:1]:
            played = me.play(me.phone.send("play_challenge", text=link, now=me.tick()), style)
            me.ask("share_deal", played["record"], deal=0, now=me.tick())

    @step(deals=st.sampled_from([WHOLE_DAY, WHOLE_DAY, (9,), (99,)]), is_late=st.booleans())
    def play_the_daily(self, me, friend, deals, is_late):
        date = shifted(me.today, -is_late)
        self.changed.add(friend)
        for person in (me, friend):
            person.dates.add(date)
        for actions in deals:
            me.play_daily(date, 0, actions)
        if me.day(date)["lead"]:
            link = me.ask("share_day", date=date, name=me.name)["fragment"]
            # A phone keeps one result for each sender, under the name that came last.
            self.may_lose = {"friends": {(date, person.name) for person in self.people}}
            friend.day(link=link)
            sent_back = friend.day(date)["friends"]
            assert not sent_back or date in friend.ask("daily_calendar", date=date)["friends"]

    @step(days=st.sampled_from([(WHOLE_DAY, (9,)), (WHOLE_DAY, WHOLE_DAY), ((9,),)]))
    def keep_a_streak(self, me, friend, days):
        self.changed.add(friend)
        for deals in days:
            for actions in deals:
                me.play_daily(me.today, 0, actions)
            me.tick(1), friend.tick(1)

    @step(days=st.sampled_from([1, 1, 1, 2, 45]))
    def change_the_date(self, me, friend, days):
        self.changed.add(friend)
        me.tick(days), friend.tick(days)

    @step(edits=st.lists(st.tuples(st.integers(0, 3), st.sampled_from(["160", "120", "90"]))))
    def enter_or_correct(self, me, _friend, edits):
        for place, points in edits[:4]:
            self.change_the_pad(me, place, points)

    @step(is_new=st.booleans())
    def set_the_pad_up_again(self, me, _friend, is_new):
        if sheet := me.pad():
            warning = me.set_up_pad(301 if is_new else 501, isNew=is_new)
            is_in_history = sheet["key"] in me.phone.archived_keys()
            me.ask("file_pad")
            assert warning or not is_in_history or sheet["key"] in me.phone.archived_keys()
            self.note_pad(me, sheet, is_changed=not is_new)

    @step(corrections=st.integers(0, 3), goes_both_ways=st.booleans())
    def part_a_pad(self, me, friend, corrections, goes_both_ways):
        """It is copied, won on one phone and corrected on the other, and copied again."""
        cut, me.phone.writes_left = me.phone.writes_left, None
        self.change_the_pad(me, 9, "160")
        self.merge(friend, me)
        self.check_every_law()
        if key := next((x["key"] for x in (friend.pad() or {}).get("waiting", ())), None):
            friend.ask("take_up_pad", key=key)
        self.change_the_pad(me, 9, "160")
        for points in ("100", "110", "130")[:corrections]:
            self.change_the_pad(friend, 0, points)
        self.changed = {me, friend}
        self.check_every_law()
        me.phone.writes_left = cut
        self.merge(me, friend)
        if goes_both_ways:
            self.merge(friend, me)

    @step(place=st.integers(0, 9))
    def delete(self, me, _friend, place):
        if keys := me.phone.archived_keys():
            key = keys[place % len(keys)]
            started = int(key.partition("-")[0])
            self.may_lose = {
                "matches": {key},
                "counted": {deal for deal in self.seen[me].counted if deal[0] == started},
                "pads": {entered_on(me.ask("open_pad", key=key))} if key.endswith("pad") else set(),
            }
            me.ask("delete_match", key=key)
            assert key not in me.history()

    @step()
    def export_and_import(self, me, friend):
        self.merge(me, friend)

    @step(style=STYLE)
    def finish_on_the_other_phone(self, me, friend, style):
        cut, me.phone.writes_left = me.phone.writes_left, None
        if not me.saved():
            return
        other = Person("spare", self.answer)
        other.phone.restore(me.phone.export())
        while other.saved() and not other.phone.summaries["match"]["finished"]:
            other.play_saved(style)
        other.phone.has_archive = False  # Its finished match has to wait, and is still exported.
        other.start_stage(1)
        other.phone.stored.pop("match")
        started, file = record_from_text(me.saved()).started, other.phone.export()
        me.phone.writes_left = cut
        me.phone.restore(file)
        assert any(int(key.partition("-")[0]) == started for key in me.history())

    @step(key=st.sampled_from(sorted(ROWS)), value=st.sampled_from(["-1", "1e999", '{"a":[]}']))
    def damage_a_row(self, me, _friend, key, value):
        stored, (part, kinds) = json.loads(me.phone.stored.get(key, "{}")), ROWS[key]
        if not stored.get(part):
            return
        without = Person("copy", self.answer)
        without.now, without.dates = me.now, me.dates
        without.phone.stored = me.phone.stored | {
            key: json.dumps(stored | {part: stored[part][1:]})
        }
        rest = without.facts()
        self.may_lose = {kind: getattr(self.seen[me], kind) - getattr(rest, kind) for kind in kinds}
        damaged = json.dumps(stored | {part: ["?", *stored[part][1:]], "unknown": "?"})
        damaged = me.phone.stored[key] = damaged.replace('"?"', value)
        me.phone.summaries.pop(key, None)
        me.was_damaged = True
        me.phone.writes_left = None
        me.facts(), me.ask("losses")
        assert damaged in me.phone.stored.values()
        assert me.phone.set_aside.pop()["of"] == key

    def change_the_pad(self, me, place, points):
        if me.pad() is None:
            me.set_up_pad(301, isNew=True)
        sheet = me.pad()
        last = len(sheet["lines"]) - (not sheet["canAdd"])
        try:
            me.enter(min(place, last), points)
        finally:
            cut, me.phone.writes_left = me.phone.writes_left, None
            self.note_pad(me, sheet, is_changed=True)
            me.phone.writes_left = cut
        me.ask("file_pad")

    def note_pad(self, me, before, is_changed):
        after, before = entered_on(me.pad()), entered_on(before)
        if is_changed:
            self.made_from.setdefault(after, set()).update(
                {before, *self.made_from.get(before, ())}
            )

    def merge(self, me, friend):
        theirs, file = friend.facts(), friend.phone.export()
        me.dates |= friend.dates
        self.have_merged = True
        self.changed = {*self.changed, me}
        # A deal that was taken back is not counted, and an unfinished day may give way.
        self.may_lose = {"daily_leads": me.unfinished_leads(self.seen[me])}
        self.may_lose["counted"] = {
            tuple(map(int, name.split("-"))) for name, _ in taken_back(me, friend)
        }
        with suppress(CutError):
            me.phone.restore(file)
        if me.phone.writes_left is None:
            self.check_every_law()
        me.phone.writes_left = None
        me.phone.restore(file)
        self.changed = {*self.changed, me}
        self.check_nothing_is_lost(theirs._replace(verdicts=set(), daily_leads=set()), me.facts())
        stored = dict(me.phone.stored)
        assert me.phone.restore(file)["headline"] == "nothingNew"
        assert me.phone.stored == stored

    @invariant()
    def check_every_law(self):
        for me in self.people:
            if me in self.changed:
                facts = me.facts()
                self.check_nothing_is_lost(self.seen[me], facts)
                self.seen[me] = facts
                check_nothing_is_half_done(me, facts)
                check_screens_agree(me)

    def check_nothing_is_lost(self, before, after):
        for kind in (*NEVER_LOST, "verdicts", "daily_leads"):
            lost = getattr(before, kind) - getattr(after, kind)
            assert lost <= self.may_lose.get(kind, set()), kind
        earlier = {state for pad in after.pads for state in self.made_from.get(pad, ())}
        assert before.pads - after.pads - earlier <= self.may_lose.get("pads", set()), "pads"


def taken_back(*people):
    return [row for person in people for row in person.ledger("takenBack")]


def check_nothing_is_half_done(me, facts):
    endings = [record_from_text(me.phone.stored[f"archive/record/{key}"]) for key in facts.matches]
    saved = me.saved() and record_from_text(me.saved())
    if saved and not me.phone.summaries["match"]["finished"]:
        assert not any(continues(ending, saved) for ending in endings), "it can be finished again"
    counted = facts.counted | {tuple(map(int, name.split("-"))) for name, _ in taken_back(me)}
    for note in json.loads(me.phone.stored.get("judging", '{"notes":[]}'))["notes"]:
        is_due = note["isCounted"] and not read_deal(note["record"]).assisted
        assert not is_due or (note["started"], note["number"]) in counted or me.was_damaged
    if sheet := me.pad():
        assert (sheet["key"] in me.history()) == (sheet["winner"] is not None)


def check_screens_agree(me):
    lines = me.history().values()
    alone = Counter(line["verdict"] for line in lines if not line["isPad"])
    wins = (me.phone.statistics() or {"wins": {"count": 0, "of": 0}})["wins"]
    assert (wins["count"], wins["of"]) == (alone["won"], alone.total())
    pads = Counter(line["winner"] for line in lines if line["isPad"])
    rivals = me.ask("head_to_head", seats=SEATS)["teams"]
    assert [team["wins"] for team in rivals] == [pads[0], pads[1]]
    assert me.streak_on_home() == me.day()["streak"] == me.streak_within_reach()
    if me.saved():
        record = record_from_text(me.saved())
        for number in record.origin.get("helped", []):
            assert [record.started, number] not in [deal[:2] for deal in me.ledger("deals")]

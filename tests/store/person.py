"""What a person does with a phone, and what its screens then show. All of it goes by requests."""

import json
from typing import NamedTuple

from belot.daily.dates import date_at, shifted
from tools.harness.matches import chance
from tools.harness.phone import Phone
from tools.harness.records import NOW

DAY = 86_400_000
SEATS = [{"name": name, "bot": None} for name in ("Ana", "Bijan", "علی", "Dara")]
FORM = {"trump": "H", "team": 0, "way": "typed", "pile": {"cards": [], "lastTrick": False}}
FORM |= {"taker": 0, "belote": None, "capot": None, "emptyTrick": False}


class Facts(NamedTuple):
    """Sets of what the screens show. Only a deletion or damage may take from the first seven."""

    matches: set
    stars: set
    daily_deals: set  # (date, number)
    friends: set  # (date, name)
    links: set
    verdicts: set  # (link, verdict, lead)
    counted: set  # (start, number)
    daily_leads: set  # (date, number, lead)
    pads: set  # each one's deals and target


class Person:
    def __init__(self, name, answer):
        self.name, self.phone = name, Phone(answer=answer)
        self.now = NOW
        self.dates = {self.today}
        self.was_damaged = False

    @property
    def today(self):
        return date_at(self.now, 0)

    def tick(self, days=0):
        self.now += days * DAY + 1_000 + len(self.name)
        self.dates.add(self.today)
        return self.now

    def ask(self, request, record=None, /, **fields):
        return self.phone.ask(request, record, **fields)

    def play(self, reply, style, actions=99):
        """To the next score sheet. `style` picks among the legal choices."""
        for _ in range(actions):
            frame, record = reply["frames"][-1], reply["record"]
            if frame["phase"] in ("sheet", "redeal"):
                break
            if frame["phase"] == "step":
                reply = self.phone.send("step", record)
                continue
            hand = frame["hand"]
            legal = hand["bids"] or [card["card"] for card in hand["cards"] if card["playable"]]
            action = legal[style % len(legal)]
            reply = self.phone.send("act", record, seat=frame["viewer"], action=action)
        return reply

    def saved(self):
        self.ask("examine_save")
        return self.phone.stored.get("match")

    def start_stage(self, seed):
        """With a head start, so that a deal or two win it."""
        abandoning = self.saved() and self.phone.summaries["match"]["id"]
        start = chance(seed) | {"now": self.tick(), "abandoning": abandoning}
        self.ask("start_stage", stage=1 + seed % 2, **start)
        record = json.loads(self.phone.stored["match"]) | {"totals": [200, 0]}
        self.phone.stored["match"] = json.dumps(record)

    def play_saved(self, style, actions=99):
        reply = self.phone.send("look", self.saved())
        frame = reply["frames"][-1]
        if frame["phase"] == "redeal" or (frame["sheet"] and not frame["sheet"]["final"]):
            reply = self.phone.send("next_deal", reply["record"], **chance(self.tick()))
        return self.play(reply, style, actions)

    def judge(self, verdict_on, cut=None):
        """Each verdict may be followed by `cut` writes."""
        count = self.ask("keep_count", match=None, weighed=None)
        while choice := count["choice"]:
            weighed = {"choice": choice, "verdict": verdict_on(choice)}
            self.phone.writes_left = cut
            count = self.ask("keep_count", match=None, weighed=weighed)

    def day(self, date=None, **more):
        return self.ask("daily_day", date=date, now=self.now, zone=0, **more)

    def play_daily(self, date, style, actions=99):
        if coming := self.day(date)["next"]:
            where = {"date": date, "number": coming["number"], "now": self.tick(), "zone": 0}
            self.play(self.phone.send("open_daily", **where), style, actions)

    def pad(self):
        return self.ask("open_pad")

    def set_up_pad(self, target, **choices):
        sheet = self.pad()
        setup = {"seats": SEATS, "target": target, "rules": [], "dealer": 0}
        start = chance(self.tick()) | {"now": self.now}
        return self.ask("set_up_pad", pad=sheet and sheet["pad"], setup=setup, **start, **choices)

    def enter(self, place, points):
        self.ask("change_pad", pad=self.pad()["pad"], place=place, change=FORM | {"typed": points})

    def open_the_app(self):
        self.phone.file_everything()
        self.ask("file_days")
        self.ask("keep_count", match=None, weighed=None)
        self.ask("summarise", keys=["match", "ladder", "daily", "ledger"])

    def history(self):
        keys = self.phone.archived_keys()
        return dict(zip(keys, self.ask("list_matches", keys=keys), strict=True))

    def all_pads(self):
        sheet = self.pad()
        filed = [key for key, line in self.history().items() if line["isPad"]]
        sheets = [self.ask("open_pad", key=key) for key in filed] + [sheet] * bool(sheet)
        for waiting in sheet["waiting"] if sheet else ():
            other = Phone(self.phone.stored)
            other.ask("take_up_pad", key=waiting["key"])
            sheets.append(other.ask("open_pad"))
        return {entered_on(sheet) for sheet in sheets if sheet["lines"]}

    def ledger(self, part):
        return json.loads(self.phone.stored.get("ledger", "{}")).get(part, [])

    def facts(self):
        self.open_the_app()
        days = [self.day(date) for date in sorted(self.dates)]
        links = self.ask("list_challenges", most=999)["challenges"]
        rungs = self.ask("ladder")["rungs"]
        leads = {(d["date"], x["number"], x["lead"]["points"]) for d in days for x in d["deals"]}
        return Facts(
            matches={key for key, line in self.history().items() if not line["isPad"]},
            stars={rung["stage"] for rung in rungs if rung["state"] in ("won", "unaided")},
            daily_deals={lead[:2] for lead in leads},
            friends={
                (day["date"], friend["name"])
                for day in days
                for friend in day["friends"]
                if not friend["isImported"]
            },
            links={line["link"] for line in links},
            verdicts={(x["link"], x["verdict"], x["lead"]) for x in links if x["verdict"]},
            counted={tuple(deal[:2]) for deal in self.ledger("deals")},
            daily_leads=leads,
            pads=self.all_pads(),
        )

    def unfinished_leads(self, facts):
        return {lead for lead in facts.daily_leads if (lead[0], 2) not in facts.daily_deals}

    def streak_on_home(self):
        runs = self.phone.summaries.get("daily", {"runs": []})["runs"]
        standing = (run for run in runs if run["since"] <= self.today <= run["through"])
        return next((run["days"] for run in standing), 0)

    def streak_within_reach(self):
        """Counted back through the calendar. Yesterday is no gap while it can be finished."""
        marks, date = self.day()["calendar"]["marks"], self.today
        for may_be_open in (date, self.day()["toFinish"]):
            if date == may_be_open and marks.get(date) != "onTime":
                date = shifted(date, -1)
        return next(n for n in range(99) if marks.get(shifted(date, -n)) != "onTime")


def entered_on(sheet):
    """The scores of deals after a win are not shown, so those are known by the pad's checksum."""
    return sheet["started"], sheet["pad"].split()[-1]

"""Stands in for the page: it stores what the engine gives it, and carries files to it.

It runs in the shipped runtime too, so it uses little of the standard library.
"""

import json
import os

from belot.session import answer
from tools.harness.records import NOW

DEFAULTS = {"version": 1, "language": "fa", "sound": True}


class Refused(Exception):
    def __init__(self, error):
        super().__init__(error)
        self.code, self.details = error["code"], error["details"]


def ask_engine(request_type, record=None, /, **fields):
    request = {"type": request_type, **fields}
    return json.loads(answer(json.dumps({"record": record, "request": request})))


def notes_in(report):
    return [note["code"] for note in report["notes"]]


def data_of(reply):
    if "error" in reply:
        raise Refused(reply["error"])
    return reply["data"]


class Phone:
    def __init__(
        self, records=(), *, ask=ask_engine, live=None, lessons=None, pad=None, **settings
    ):
        self._ask = ask
        self.archive = {}
        self.live, self.lessons, self.pad = live, lessons, pad
        self.daily = self.challenges = self.ledger = self.ladder = None
        self.settings = DEFAULTS | settings if settings else None  # none until one is changed
        self._store([self.ask("archive_entry", record) for record in records])

    def ask(self, request_type, record=None, /, **fields):
        return data_of(self._ask(request_type, record, **fields))

    def everything(self):
        return dict(self.archive), self.live, self.lessons, DEFAULTS | (self.settings or {})

    def summaries(self):
        return [self.archive[key]["summary"] for key in sorted(self.archive)]

    def statistics(self):
        total = {"counts": {}}
        for summary in self.summaries():
            total = self.ask("tally", **total, summaries=[summary])
        return self.ask("statistics", **total)

    def export(self):
        head = self.ask("export_head", now=NOW, parts=self._parts())
        parts, written = [head["opening"]], 0
        for key in sorted(self.archive):
            part = self.ask(
                "export_matches", records=[self.archive[key]["record"]], written=written
            )
            parts.append(part["text"])
            written += part["count"]
        return "".join([*parts, head["closing"]]).encode()

    def restore(self, file, *, unsaved=()):
        """The report. The parts in `unsaved` fail to be stored."""
        contents = self._read(file)
        stored = [self.archive.get(match["key"], {}) for match in contents["matches"]]
        weighed = self.ask(
            "import_matches",
            matches=contents["matches"],
            records=[entry.get("record", "") for entry in stored],
            summaries=[entry.get("summary", "") for entry in stored],
            faults=contents["faults"],
        )
        merged = self.ask(
            "merge_backup",
            outcomes=weighed["outcomes"],
            faults=weighed["faults"],
            theirs=contents["parts"],
            ours=self._parts(),
            archived=list(self.archive),
            defaultSettings=DEFAULTS,
        )
        self._store(merged["displaced"] + weighed["entries"])
        return self.carry_out(merged["plan"], unsaved=unsaved)

    def carry_out(self, plan, *, unsaved=()):
        for name, text in plan["writes"].items():
            if name not in unsaved:
                self.keep(name, text)
        return self.ask("import_report", plan=plan, unsaved=list(unsaved))

    def keep(self, part, text):
        if part == "settings":
            self.settings = (self.settings or DEFAULTS) | json.loads(text)
        else:
            setattr(self, part, text or None)

    def _read(self, file):
        path = f"/tmp/belot-backup-{os.urandom(8).hex()}"
        with open(path, "xb") as copy:  # noqa: PTH123
            copy.write(file)
        try:
            return self.ask("read_backup", path=path)
        finally:
            os.remove(path)  # noqa: PTH107

    def _parts(self):
        settings = self.settings and json.dumps(self.settings)
        names = ("lessons", "live", "pad", "daily", "challenges", "ledger", "ladder")
        return {"settings": settings, **{name: getattr(self, name) for name in names}}

    def _store(self, entries):
        self.archive |= {entry["key"]: entry for entry in entries}

"""Stands in for the page: it stores what the engine gives it, and carries files in windows.

It runs in the shipped runtime too, so it uses little of the standard library.
"""

import json
from binascii import b2a_base64

from belot.session import answer

DEFAULTS = {"version": 1, "language": "fa", "sound": True, "setup": {}}
NOW = 1_700_000_000_000


class Refused(Exception):
    def __init__(self, error):
        super().__init__(error)
        self.code, self.details = error["code"], error["details"]


def ask_engine(request_type, record=None, /, **fields):
    request = {"type": request_type, **fields}
    return json.loads(answer(json.dumps({"record": record, "request": request})))


def data_of(reply):
    if "error" in reply:
        raise Refused(reply["error"])
    return reply["data"]


class Phone:
    def __init__(self, records=(), *, ask=ask_engine, live=None, lessons=None, **settings):
        self._ask = ask
        self.archive = {}
        self.live, self.lessons, self.settings = live, lessons, DEFAULTS | settings
        self._store([self.ask("archive_entry", record) for record in records])

    def ask(self, request_type, record=None, /, **fields):
        return data_of(self._ask(request_type, record, **fields))

    def everything(self):
        return dict(self.archive), self.live, self.lessons, dict(self.settings)

    def summaries(self):
        return [self.archive[key]["summary"] for key in sorted(self.archive)]

    def statistics(self):
        counts = {}
        for summary in self.summaries():
            counts = self.ask("tally", counts=counts, summaries=[summary])
        return self.ask("statistics", counts=counts)

    def export(self):
        stored = {"settings": json.dumps(self.settings), "lessons": self.lessons, "live": self.live}
        head = self.ask("export_head", now=NOW, **stored)
        parts, written = [head["opening"]], 0
        for key in sorted(self.archive):
            part = self.ask(
                "export_matches", records=[self.archive[key]["record"]], written=written
            )
            parts.append(part["text"])
            written += part["count"]
        return "".join([*parts, head["closing"]]).encode()

    def restore(self, file):
        step, found = self.ask("scan_backup", size=len(file)), []
        while step["window"]:
            window = b2a_base64(file[slice(*step["window"])]).decode()
            step = self.ask("scan_backup", size=len(file), reading=step["reading"], bytes=window)
            found += step["matches"]
        changes = self.ask(
            "merge_backup",
            reading=step["reading"],
            found=[match["key"] for match in found],
            archived=list(self.archive),
            settings=self.settings,
            defaults=DEFAULTS,
            lessons=self.lessons,
            live=self.live,
        )
        self._store(self.ask("import_matches", matches=[found[n] for n in changes["wanted"]]))
        self.settings |= changes["settings"]
        self.lessons = changes["lessons"] or self.lessons
        self.live = changes["live"] or self.live
        return changes

    def _store(self, entries):
        self.archive |= {entry["key"]: entry for entry in entries}

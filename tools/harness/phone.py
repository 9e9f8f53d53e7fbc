"""A phone without a browser: a dictionary, and requests that read and write it.

It decides nothing. It runs in the shipped runtime too, so it uses little of the standard library.
"""

import json
import os
from collections.abc import Callable, Mapping
from typing import Any

from belot import session
from belot.session.protocol import Answer
from belot.store.parts import DisplaySettings
from belot.store.store import ARCHIVE, KEYS_AT_ONCE, LISTING, Missing, Store
from tools.harness.records import NOW

DISPLAY = DisplaySettings(
    defaults={"version": 1, "language": "fa", "sound": True}, choices={"language": ["fa", "en"]}
)
_RECORDS_AT_ONCE = 20
# As in the page, a request starts with what its type read last time.
_last_read: dict[str, list[str]] = {}


class RefusedError(Exception):
    def __init__(self, error: Mapping[str, Any]) -> None:
        super().__init__(error)
        self.code, self.details = error["code"], error["details"]


class CutError(Exception):
    """The app was closed between two writes."""


class Phone:
    def __init__(
        self, stored: Mapping[str, str] = {}, answer: Callable[[str], str] = session.answer
    ) -> None:
        self.stored = dict(stored)
        self.summaries: dict[str, Any] = {}
        self.set_aside: list[Any] = []
        self.has_archive = True
        self.writes_left: int | None = None  # before a cut
        self._answer = answer

    def send(self, request_type: str, record: str | None = None, /, **fields: object) -> Any:
        """The whole reply, once its changes are stored."""
        message = {"record": record, "request": {"type": request_type, **fields}}
        attached = {key: self.read(key) for key in _last_read.get(request_type, ())}
        while True:
            given = {**message, "stored": attached, "hasArchive": self.has_archive}
            reply = json.loads(self._answer(json.dumps(given)))
            if "needs" not in reply:
                break
            attached |= {key: self.read(key) for key in reply["needs"]}
        if "changes" in reply:
            read = reply["changes"]["read"]
            _last_read[request_type] = [key for key in read if ARCHIVE not in key]
            self._commit(reply["changes"])
        return reply

    def ask(self, request_type: str, record: str | None = None, /, **fields: object) -> Any:
        """The reply's data."""
        reply = self.send(request_type, record, **fields)
        if "error" in reply:
            raise RefusedError(reply["error"])
        return reply["data"]

    def read(self, wanted: str) -> str | list[str] | None:
        if not wanted.startswith(LISTING):
            return self.stored.get(wanted)
        prefix, after = json.loads(wanted.removeprefix(LISTING))
        keys = (key for key in self.stored if key.startswith(prefix) and key > after)
        return sorted(keys)[:KEYS_AT_ONCE]

    def archived_keys(self) -> list[str]:
        prefix = f"{ARCHIVE}summary/"
        return sorted(key.removeprefix(prefix) for key in self.stored if key.startswith(prefix))

    def statistics(self) -> Any:
        counted = self.ask("count_history", matches=len(self.archived_keys()))
        while counted is not None:
            counted = self.ask("count_history")
        return self.ask("statistics")

    def file_everything(self) -> None:
        for request in ("file_matches", "file_pad"):
            self.send(request)

    def export(self) -> bytes:
        self.file_everything()
        head = self.ask("export_head", now=NOW)
        keys = self.archived_keys() if self.has_archive else []
        lines = self.ask("export_matches", keys=keys, written=head["written"])
        return str(head["opening"] + lines["text"] + head["closing"]).encode()

    def restore(self, file: bytes, *, accepting: tuple[str, ...] = ()) -> Any:
        """The report. The player says yes to the offers of the parts in `accepting`."""
        had_play = self.ask("begin_import", size=len(file))
        contents = self._read_file(file)
        self.file_everything()
        steps, known, faults = [], 0, contents["faults"]
        for start in range(0, len(contents["matches"]), _RECORDS_AT_ONCE):
            batch = contents["matches"][start : start + _RECORDS_AT_ONCE]
            checked = self.ask("check_matches", matches=batch, faults=faults)
            steps.append(checked["step"])
            known, faults = known + checked["known"], checked["faults"]
        situation = {"hadPlay": had_play, "display": DISPLAY}
        outcomes = [
            self.ask("import_step", step=step, isAccepted=step["part"] in accepting, **situation)
            for step in (*steps, *contents["parts"])
        ]
        return self.ask("import_report", outcomes=outcomes, known=known, faults=faults)

    def _read_file(self, file: bytes) -> Any:
        path = f"/tmp/belot-backup-{os.urandom(8).hex()}"
        with open(path, "xb") as copy:  # noqa: PTH123
            copy.write(file)
        try:
            return self.ask("read_backup", path=path)
        finally:
            os.remove(path)  # noqa: PTH107

    def _commit(self, changes: Mapping[str, Any]) -> None:
        """A cut may fall between any two writes, but for those of one transaction."""
        for group in changes["writes"]:
            is_transaction = next(iter(group)).startswith(ARCHIVE)
            for writes in [group] if is_transaction else [{key: group[key]} for key in group]:
                self._write(writes)
        self.summaries |= changes["summaries"]
        self.set_aside += changes["setAside"]

    def _write(self, writes: Mapping[str, str | None]) -> None:
        if self.writes_left == 0:
            self.writes_left = None
            raise CutError
        if self.writes_left:
            self.writes_left -= 1
        for key, text in writes.items():
            self.stored.pop(key, None)
            self.summaries.pop(key, None)
            if text is not None:
                self.stored[key] = text


def phone_playing(record: str | None, answer: Callable[[str], str] = session.answer) -> Phone:
    """One that has nothing but this game, saved where its kind is."""
    fields = (
        json.loads(record) if record and record.startswith("{") and record.endswith("}") else {}
    )
    key = {"match": "match", "challenge": "challenge-deal"}.get(fields.get("kind", ""))
    key = "daily-deal" if key and fields.get("id") == "daily" else key
    return Phone({key: record} if key and record else {}, answer)


def handle(record: str | None, request: dict[str, object]) -> Answer:
    """One request about one game. A refusal is raised, and nothing passes through JSON."""
    phone = phone_playing(record)
    attached: dict[str, Any] = {}
    while True:
        try:
            return session.handle(record, request, Store(attached))
        except Missing as missing:
            attached |= {key: phone.read(key) for key in missing.keys}

"""The part of the review's benchmark that runs in Pyodide."""

import json
from time import process_time
from typing import Any

from belot.session import answer


def review_seconds(record: str, seats: list[int]) -> list[float]:
    """The processor time that each seat's whole review takes, through the page's own requests."""

    def ask(**request: object) -> Any:
        reply = answer(json.dumps({"record": record, "request": {"deal": 0, **request}}))
        return json.loads(reply)["data"]

    seconds = []
    for seat in seats:
        start = process_time()
        judging = ask(type="review", seat=seat)["judging"]
        while judging["status"] == "working":
            judging = ask(type="judge", judging=judging)
        seconds.append(process_time() - start)
    return seconds

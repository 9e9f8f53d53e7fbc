"""The part of the review's benchmark that runs in Pyodide."""

import json
from itertools import pairwise
from time import process_time
from typing import Any

from belot.session import answer


def round_seconds(record: str, seats: list[int]) -> list[list[float]]:
    """The processor time of each request that the page makes, for each seat's review."""

    def ask(**request: object) -> Any:
        reply = answer(json.dumps({"record": record, "request": {"deal": 0, **request}}))
        return json.loads(reply)["data"]

    reviews = []
    for seat in seats:
        times = [process_time()]
        judging = ask(type="review", seat=seat)["judging"]
        times.append(process_time())
        while judging["status"] == "working":
            judging = ask(type="judge", judging=judging)
            times.append(process_time())
        reviews.append([end - start for start, end in pairwise(times)])
    return reviews

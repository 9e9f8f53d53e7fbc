"""The part of the review's benchmark that runs in Pyodide."""

import json
from time import process_time

from belot.session import answer


def review_seconds(record: str, seats: list[int]) -> list[float]:
    """The processor time that each seat's whole review takes, through the page's own requests."""

    def ask(**request: object) -> dict[str, list[int]]:
        reply = answer(json.dumps({"record": record, "request": {"deal": 0, **request}}))
        data: dict[str, list[int]] = json.loads(reply)["data"]
        return data

    seconds = []
    for seat in seats:
        start = process_time()
        for step in ask(type="review", seat=seat)["choices"]:
            rounds = 1
            while not ask(type="judge", step=step, rounds=rounds):
                rounds += 1
        seconds.append(process_time() - start)
    return seconds

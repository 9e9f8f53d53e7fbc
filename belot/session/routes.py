"""Which function answers each kind of request. Features load on first use, to start quickly."""

from importlib import import_module

from belot.errors import Refusal
from belot.routing import BAD_REQUEST, ROUTES, Route

# The modules with requests, in the order in which they are searched: what a start needs is first.
FEATURES = (
    "matches.requests",
    "table.requests",
    "store.requests",
    "newcomer.requests",
    "coach.requests",
    "progress.requests",
    "lessons.requests",
    "ladder.requests",
    "practice.requests",
    "history.requests",
    "result.requests",
    "sharing.requests",
    "daily.requests",
    "masters.requests",
    "pad.requests",
    "backups.requests",
    "pairing.requests",
    "room.guest_requests",
    "room.host_requests",
)


def route_for(request_type: str) -> Route:
    for feature in FEATURES:
        if request_type not in ROUTES:
            import_module(f"belot.{feature}")
    if request_type not in ROUTES:
        raise Refusal(BAD_REQUEST, field="type")
    return ROUTES[request_type]


def every_route() -> dict[str, Route]:
    for feature in FEATURES:
        import_module(f"belot.{feature}")
    return dict(ROUTES)

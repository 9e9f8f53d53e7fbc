"""Which function answers each kind of request. Modules load on first use, to start quickly."""

from importlib import import_module
from typing import cast

from belot.errors import Refusal
from belot.session.messages import BAD_REQUEST, Handler

# Request type: the module of this package that has a function of that name.
ROUTES = {
    "ping": "setup",
    "options": "setup",
    "check_names": "setup",
    "new_match": "setup",
    "look": "turns",
    "scores": "turns",
    "act": "turns",
    "step": "turns",
    "next_deal": "turns",
    "undo": "turns",
    "practise": "practice",
    "lesson_start": "lessons",
    "lesson_look": "lessons",
    "lesson_act": "lessons",
    "lesson_step": "lessons",
    "lesson_continue": "lessons",
    "hint": "hints",
    "review": "review",
    "judge": "review",
    "archive_entry": "history",
    "list_matches": "history",
    "tally": "history",
    "statistics": "history",
    "show_hands": "history",
    "export_head": "backups",
    "export_matches": "backups",
    "check_backup_size": "backups",
    "read_backup": "backups",
    "merge_backup": "backups",
    "import_matches": "backups",
    "share_deal": "challenges",
    "open_challenge": "challenges",
    "challenge_result": "challenges",
}


def handler_for(request_type: str) -> Handler:
    if request_type not in ROUTES:
        raise Refusal(BAD_REQUEST, field="type")
    module = import_module(f"belot.session.{ROUTES[request_type]}")
    return cast(Handler, getattr(module, request_type))

"""Fills in score pads through the requests, as the page does, in the shipped runtime too."""

from tests.history.phone import ask_engine, data_of
from tools.harness.matches import chance

NAMES = ("Ana", "Bijan", "علی", "Dara")
FORM = {
    "taker": 0,
    "trump": "H",
    "team": 0,
    "way": "typed",
    "typed": "",
    "pile": {"cards": [], "lastTrick": False},
    "belote": None,
    "capot": None,
    "emptyTrick": False,
}


def new_pad(names=NAMES, *, pad=None, seed=0, ask=ask_engine, **choices):
    seats = [{"name": name, "bot": None} for name in names]
    setup = {"seats": seats, "target": 301, "rules": [], "dealer": 0, **choices}
    return data_of(ask("set_up_pad", pad=pad, setup=setup, **chance(seed)))


def changed(sheet, place, change, ask=ask_engine):
    change = change if isinstance(change, str) else FORM | change
    return data_of(ask("change_pad", pad=sheet["text"], place=place, change=change))


def entered(sheet, *deals, ask=ask_engine):
    for deal in deals:
        sheet = changed(sheet, len(sheet["lines"]), deal, ask)
    return sheet


def verdict(sheet, place=0, form=None, ask=ask_engine):
    draft = None if form is None else FORM | form
    return data_of(ask("check_pad_deal", pad=sheet["text"], place=place, draft=draft))

"""Fills in score pads through the requests, in the shipped runtime too.

A sheet here also has its pad's stored `text`, from which any number of phones can go on.
"""

from tools.harness.matches import chance
from tools.harness.phone import Phone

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


def sheet_on(phone):
    sheet = phone.ask("open_pad")
    return sheet and sheet | {"text": phone.stored["pad"]}


def holding(sheet):
    """A phone with that pad in hand, and in its history if it is won."""
    phone = Phone({"pad": sheet["text"]})
    phone.ask("file_pad")
    return phone


def set_up(phone, names=NAMES, *, seed=0, is_new=False, is_meant=False, **choices):
    """The warning, if there is one."""
    seats = [{"name": name, "bot": None} for name in names]
    setup = {"seats": seats, "target": 301, "rules": [], "dealer": 0, **choices}
    sheet = sheet_on(phone)
    fields = {"pad": sheet and sheet["pad"], "isNew": is_new, "isMeant": is_meant}
    return phone.ask("set_up_pad", setup=setup, **fields, **chance(seed))


def change_on(phone, place, change):
    change = change if isinstance(change, str) else FORM | change
    phone.ask("change_pad", pad=sheet_on(phone)["pad"], place=place, change=change)
    phone.ask("file_pad")
    return sheet_on(phone)


def new_pad(names=NAMES, **choices):
    phone = Phone()
    set_up(phone, names, is_new=True, **choices)
    return sheet_on(phone)


def changed(sheet, place, change):
    return change_on(Phone({"pad": sheet["text"]}), place, change)


def entered(sheet, *deals):
    for deal in deals:
        sheet = changed(sheet, len(sheet["lines"]), deal)
    return sheet


def verdict(sheet, place=0, form=None):
    draft = None if form is None else FORM | form
    return holding(sheet).ask("check_pad_deal", pad=sheet["pad"], place=place, draft=draft)

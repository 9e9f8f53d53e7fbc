"""A score pad, from its setup to a backup."""

from tests.history.phone import Phone
from tests.pad.pads import entered, new_pad, verdict


def a_pad_is_filled_in_and_backed_up(ask):
    options = ask("pad_options", stored=None)["data"]
    assert options["verdict"]["called"] == ["number"] * 4
    sheet = new_pad(ask=ask)
    assert verdict(sheet, 0, {"typed": "۱۶۳"}, ask)["problems"] == {"points": "too_many"}
    sheet = entered(sheet, {"typed": "۹۲"}, "throw_in", {"capot": 0}, ask=ask)
    assert ask("open_pad", pad=sheet["text"])["data"]["totals"] == [344, 70]
    phone = Phone(ask=ask)
    phone.restore(Phone(ask=ask, pad=sheet["text"]).export())
    assert list(phone.archive) == [sheet["key"]]

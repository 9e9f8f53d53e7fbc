from tools.harness.phone import Phone
from tools.harness.saves import HANDS, save_at


def a_first_tip_and_a_first_match(ask):
    phone = Phone()
    assert phone.ask("take_tip", rules=["bid"])["rule"] == "bid"
    assert phone.ask("take_tip", rules=["bid"])["rule"] is None
    assert phone.ask("is_early_match", save_at(HANDS))

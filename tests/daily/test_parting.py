from belot.daily.attempt import after_moves
from belot.daily.deals import daily_deal
from belot.daily.parting import parting


def parted(date, number, *plays):
    mine, other = (after_moves(daily_deal(date, number).deal, moves) for moves in plays)
    place = parting(mine, other, 0)
    return None if place is None else (mine.actions[place], other.actions[place])


def test_a_card_that_changed_nothing_is_passed_over():
    # The king or the eight of diamonds comes first, and the plays are abreast a trick later.
    plays = "PPPPDwqutbahgvicx7ry3jzkopn5mef26d4ls", "PPPPDrqutbahgdicefykx7wz3j2mpon4l6sv5"
    assert parted("2026-03-25", 2, *plays) == ("QD", "TS")


def test_two_ways_to_one_score_have_not_parted():
    plays = "PPPPDuqxtplnkovi3z7cy6e2wajhgdrb4ms5f", "PPPPDuqxtplnkovi3sjfrz7cy6e2wb4hgdma5"
    assert parted("2026-03-23", 0, *plays) is None

"""Whole deals, trick by trick. Hearts are trump, and the first to lead is the taker."""

# Not yet bid on. It is what Challenges gives as its example.
EXAMPLE = """\
dealer: west
south:  JH 9H AS TS 7C
east:   KS QS 8D 9D AC
north:  AH 7H AD TD 8C
west:   8H JS KD QD TC
turned: KH
stock:  QH 7S 8S 7D KC 9S JD QC TH 9C JC
"""
MADE_82_TO_80 = """
    AC 8C TC QC / 9D TH AD 7D / KH 9H JH 7H / QH KD 8H AH /
    7C JC KC 9S / 8D AS 8S TD / JS QD 7S KS / 9C TS JD QS"""
MADE_85_TO_77 = """
    AS 9S KD TS / AC 8C JC KC / 8S AH JH QS / 9C TH QC 7D /
    KS JS 9D QH / 7C 9H KH TD / 7S QD 8H TC / 7H AD 8D JD"""
MADE_100_TO_62 = """
    9D AD 7D QD / 7S TS AS 9S / KS JS QS KH / QC 7C 9C 8H /
    8D JH TD 9H / KC TC 8C TH / JD JC QH AH / 7H KD AC 8S"""
LEVEL_AT_81 = """
    AS 7S 9S QS / AH 7H QH 9H / 8H KH TH QC / 9C 7C 8C TC /
    TS 8S JS KS / AD JD TD KD / QD 7D AC 8D / 9D KC JC JH"""
SAVED_BY_BELOTE = """
    8D 9D QD AD / TS KS 8S 9S / JC 7C 9C 8C / 7S QS JH JS /
    TH AH 9H 8H / QC KD TC QH / KH 7H TD KC / JD 7D AS AC"""
BROKEN_BY_BELOTE = """
    8H QH JH AH / 7S TH AS JS / KC TC 9C AC / KD 7D 8D KH /
    8S 9S 7H QC / 8C 7C JC JD / 9H TS TD 9D / QS KS AD QD"""
LEVEL_WITH_BELOTE = """
    TD 9D AD QD / TC KC 8C AC / JS 9S KS 7S / JH 8H AH KH /
    JC 7C JD QC / KD TH 8D AS / 8S QS TS QH / 7D 9C 9H 7H"""
INSIDE_WITH_BELOTE = """
    9D 7D 8D AH / AS 9S QS KH / QH KS 9H JH / JD KD 9C QD /
    8C TC KC QC / JS 8S AC TH / TD 7C AD 8H / 7H JC 7S TS"""
CAPOT = """
    JH QH TH KH / 9C 7C KC QC / 9H 8S 8H 7D / JC KS TC 8C /
    QD KD TD JD / TS 9S 7S JS / AS AD AC QS / AH 9D 7H 8D"""
CAPOT_WITH_BELOTE = """
    AD KD 7D 9D / QH 8H AH JD / JS KS AS QS / TH 7H 9C 7S /
    KH 8C TC TD / AC KC 9S JC / 9H QC 8S 7C / JH QD TS 8D"""
CAPOT_AGAINST_BELOTE = """
    TH AH 9H KH / TS 8S JC JS / JH QH 9D 7H / KS TD JD 7S /
    QS KC QC 9S / AS QD TC AC / 8H 7D KD AD / 9C 8C 8D 7C"""
ONE_EMPTY_TRICK_LOST = """
    KS 9S QS 7S / QC AC 8H 7C / KD JD 8C QD / AH TD KH 7H /
    9H TS 8S QH / JH AD KC JC / 8D 9D 9C 7D / JS TC AS TH"""
NO_TRICK_WON = """
    JC AC 8C QC / TC 9C JD KC / 9H QH JH 7H / KS 7S 8H 9S /
    7C KD 8D AD / TD QD 7D 9D / KH 8S TH AS / JS TS AH QS"""

"""A second reading of docs/rules.md, as plain as can be. It imports nothing from the engine."""

ROW = "789TJQKA"
TRUMP_POINTS = {"J": 20, "9": 14, "A": 11, "T": 10, "K": 4, "Q": 3, "8": 0, "7": 0}
PLAIN_POINTS = {"A": 11, "T": 10, "K": 4, "Q": 3, "J": 2, "9": 0, "8": 0, "7": 0}


def declared(hand, trump):
    """Each declaration as (how good it is, its points)."""
    found, left = [], list(hand)
    for place, rank in enumerate("QKTA9J"):
        if sum(card[0] == rank for card in hand) == 4:
            found.append(((1000, place, False), {"J": 200, "9": 150}.get(rank, 100)))
            left = [card for card in left if card[0] != rank]
    for suit in "SHDC":
        for run in "".join(rank if rank + suit in left else " " for rank in ROW).split():
            if len(run) >= 3:
                points = {3: 20, 4: 50}.get(len(run), 100)
                found.append(((points, ROW.index(run[-1]), suit == trump), points))
    return found


def counted(tricks, trump):
    """Each team's points in play, tricks, belote and declarations, from (seat, card) plays."""
    points, won, belote, made = [0, 0], [0, 0], [0, 0], [[], []]
    for number, trick in enumerate(tricks, start=1):
        trumps = [play for play in trick if play[1][1] == trump]
        rivals = trumps or [play for play in trick if play[1][1] == trick[0][1][1]]
        order = list(TRUMP_POINTS if trumps else PLAIN_POINTS)
        team = min(rivals, key=lambda play: order.index(play[1][0]))[0] % 2
        won[team] += 1
        points[team] += 10 if number == 8 else 0
        for _, card in trick:
            points[team] += (TRUMP_POINTS if card[1] == trump else PLAIN_POINTS)[card[0]]
    for seat in range(4):
        hand = [card for trick in tricks for player, card in trick if player == seat]
        if "K" + trump in hand and "Q" + trump in hand:
            belote[seat % 2] = 20
        made[seat % 2] += declared(hand, trump)
    best = [max(its, default=((0,), 0)) for its in made]
    extra = [sum(p for _, p in made[team]) if best[team] > best[1 - team] else 0 for team in (0, 1)]
    return points, won, belote, extra


def scored(count, takers, rules, held):
    """The outcome, each team's score and the points then held."""
    points, won, belote, extra = count
    us, them = takers, 1 - takers
    extra = list(extra) if rules.declarations else [0, 0]
    for team in (0, 1):
        if won[team] == 0:
            extra[1 - team], extra[team] = sum(extra), 0
    total = [points[team] + belote[team] + extra[team] for team in (0, 1)]
    kept = belote[us] if rules.belote_survives else 0
    if won[us] == 8:
        outcome, ours, theirs, held = "capot", total[us] + 90 + held, total[them], 0
    elif total[us] > total[them]:
        outcome, ours, theirs, held = "made", total[us] + held, total[them], 0
    elif total[us] == total[them] and rules.litige:
        outcome, ours, theirs, held = "litige", kept, total[them], held + total[us] - kept
    else:
        whole = 252 if won[them] == 8 and rules.defenders_capot else 162
        outcome, ours, theirs, held = "inside", kept, whole + belote[them] + sum(extra) + held, 0
    if rules.round_to_tens:
        ours, theirs = ((score + 5) // 10 * 10 for score in (ours, theirs))
    return outcome, (ours, theirs) if takers == 0 else (theirs, ours), held

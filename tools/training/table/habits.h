/* A plain player with lapses. The network trains beside it and against it, so that it cannot
 * count on signals that only a copy of itself would read. */

LOCAL const double LAPSE = 0.03;

LOCAL int any_card(Game *game, Cards cards) {
    for (int skip = (int)(chance(game) * count(cards)); skip; skip--) cards &= cards - 1;
    return lowest(cards);
}

LOCAL int worth(int card) { return 8 * points_of(card) + (card & 7) + (card < 8 ? 100 : 0); }

LOCAL int cheapest(Cards cards) {
    int choice = lowest(cards);
    for (; cards; cards &= cards - 1)
        if (worth(lowest(cards)) < worth(choice)) choice = lowest(cards);
    return choice;
}

LOCAL int richest(Cards cards) {
    int choice = lowest(cards);
    for (; cards; cards &= cards - 1)
        if (worth(lowest(cards)) > worth(choice)) choice = lowest(cards);
    return choice;
}

LOCAL int habit_lead(Game *game, Cards hand, Cards top) {
    int seat = game->to_act;
    Cards trumps = hand & TRUMPS, side = hand & ~TRUMPS;
    Cards theirs = (game->may_hold[seat ^ 1] | game->may_hold[seat ^ 3]) & unseen_by(game, seat);
    if (trumps && theirs & TRUMPS && !((seat ^ game->setup.taker) & 1)) {
        if (top & TRUMPS) return highest(trumps);
        if (chance(game) < 0.5) return lowest(trumps);
    }
    if (top & side) return richest(top & side);
    if (!side) return top ? highest(top) : lowest(trumps);
    if (chance(game) < 0.5) return cheapest(side);
    return lowest(side & suit_cards(any_card(game, side) >> 3));
}

LOCAL int habit_card(Game *game) {
    Cards legal = legal_cards(game), unseen = unseen_by(game, game->to_act);
    Cards top = masters(legal, unseen), side = legal & ~TRUMPS, winners = legal & beating(game);
    bool last = game->in_trick == 3;
    if (chance(game) < LAPSE) return any_card(game, legal);
    if (!game->in_trick) return habit_lead(game, legal, top);
    if (partner_winning(game)) {
        bool trusted = last || !(above(game->best) & unseen) || chance(game) < 0.3;
        if (trusted && side) return richest(side & ~top ? side & ~top : side);
        if (trusted || !(winners & top & side)) return cheapest(legal);
    }
    if (!winners) return cheapest(legal);
    if (!last && winners & top & suit_cards(game->suit_led)) return highest(winners & top);
    if (last && winners & side && chance(game) < 0.5) return richest(winners);
    return last || winners & TRUMPS || chance(game) < 0.4 ? cheapest(winners) : cheapest(legal);
}

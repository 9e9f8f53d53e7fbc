/* The club bot's cards, and the manners that every level keeps. This follows knowledge.py,
 * manners.py, habits.py, calls.py and club.py in belot/bots/, and they explain it. */

LOCAL const Cards RICH = 0xC0C0C0F0, SIDE_TENS = 0x40404000, SIDE_ACES = 0x80808000;

typedef struct {
    const Game *game;
    int seat;
    Cards hand, legal, unseen, theirs, masters, may_hold[4];
} Known;

LOCAL Known knowledge(const Game *game) {
    int seat = game->to_act;
    Known known = {.game = game, .seat = seat, .hand = game->hands[seat]};
    known.legal = legal_cards(game);
    known.unseen = unseen_by(game, seat);
    for (int other = 0; other < 4; other++)
        known.may_hold[other] = other == seat ? 0 : game->may_hold[other] & known.unseen;
    known.theirs = known.may_hold[seat ^ 1] | known.may_hold[seat ^ 3];
    known.masters = masters(known.hand, known.unseen);
    return known;
}

LOCAL Cards either(Cards cards, Cards otherwise) { return cards ? cards : otherwise; }
LOCAL Cards suit_mates(const Known *known, int card) { return known->hand & suit_cards(card >> 3); }

LOCAL bool ruffs(const Known *known, int seat, int suit) {
    return !(known->may_hold[seat] & suit_cards(suit)) && known->may_hold[seat] & TRUMPS;
}

/* These three are asked only once a card has been led. */
LOCAL bool may_beat(const Known *known, int seat, int card) {
    Cards led = suit_cards(known->game->suit_led), possible = known->may_hold[seat];
    Cards elsewhere = known->may_hold[seat ^ 1] | known->may_hold[seat ^ 2] | known->may_hold[seat ^ 3];
    bool must_follow = count(possible & ~led) < count(known->game->hands[seat]);
    if (must_follow || (possible & led && !(elsewhere & led))) possible &= led;
    return possible & beaters(card);
}

LOCAL bool threatens(const Known *known, int seat, int card) {
    int led = known->game->suit_led;
    return known->may_hold[seat] & (ruffs(known, seat, led) ? beaters(card) : above(card) & suit_cards(led));
}

LOCAL bool holds(const Known *known, int card, bool danger(const Known *, int, int)) {
    for (int step = 1; step < 4 - known->game->in_trick; step += 2)
        if (danger(known, (known->seat + step) & 3, card)) return false;
    return true;
}

LOCAL Cards trump_leads_against_partner(const Known *known) {
    bool only_partner = known->unseen & TRUMPS && !(known->theirs & TRUMPS);
    return only_partner && !known->game->in_trick ? TRUMPS : 0;
}

LOCAL Cards trumps_on_partners_winner(const Known *known) {
    bool harmless = known->legal & ~TRUMPS & ~RICH;
    return harmless && partner_winning(known->game) && holds(known, known->game->best, threatens) ? TRUMPS : 0;
}

LOCAL Cards cards_that_keep_a_doomed_ten(const Known *known) {
    if (!partner_winning(known->game) || !holds(known, known->game->best, may_beat)) return 0;
    for (Cards tens = known->legal & SIDE_TENS; tens; tens &= tens - 1) {
        int ten = lowest(tens);
        bool exposed = ten >> 3 == known->game->suit_led || count(suit_mates(known, ten)) <= 2;
        if (exposed && known->theirs & above(ten)) return ~RICH | TRUMPS;
    }
    return 0;
}

LOCAL Cards gifts_to_opponents(const Known *known) {
    const Game *game = known->game;
    if (!game->in_trick || partner_winning(game)) return 0;
    if (game->in_trick == 1 && threatens(known, known->seat ^ 2, game->best)) return 0;
    Cards losers = known->legal & ~beating(game), kept = 0;
    for (int suit = 0; suit < 4; suit++)
        if (losers & suit_cards(suit)) kept |= bit(lowest(losers & suit_cards(suit)));
    return losers & ~(known->legal & ~RICH ? kept & ~RICH : kept);
}

LOCAL Cards needless_master_trumps(const Known *known) {
    return known->game->in_trick == 3 && known->game->suit_led ? known->masters & TRUMPS : 0;
}

LOCAL Cards sound_cards(const Known *known) {
    Cards cards = known->legal;
    cards = either(cards & ~trump_leads_against_partner(known), cards);
    cards = either(cards & ~trumps_on_partners_winner(known), cards);
    cards = either(cards & ~cards_that_keep_a_doomed_ten(known), cards);
    cards = either(cards & ~gifts_to_opponents(known), cards);
    return either(cards & ~needless_master_trumps(known), cards);
}

/* The card of least cost, and of equals the lowest from the shortest suit. */
LOCAL int least(const Known *known, Cards cards, int cost(const Known *, int)) {
    int best = INT32_MAX;
    for (; cards; cards &= cards - 1) {
        int card = lowest(cards), key = cost(known, card) << 9 | count(suit_mates(known, card)) << 5 | card;
        if (key < best) best = key;
    }
    return best & 31;
}

LOCAL int points_missing(const Known *known, int card) { return 20 - points_of(card); }

LOCAL int parting_cost(const Known *known, int card) {
    Cards rest = suit_mates(known, card) & ~bit(card);
    bool bares_ten = count(rest) == 1 && rest & SIDE_TENS & ~known->masters;
    return points_of(card) + 25 * (card < 8) + 8 * (known->masters >> card & 1) + 5 * bares_ten;
}

LOCAL int most_points(const Known *known, Cards cards) { return least(known, cards, points_missing); }
LOCAL int least_missed(const Known *known, Cards cards) { return least(known, cards, parting_cost); }

LOCAL Cards holding(const Known *known, Cards winners) {
    for (Cards cards = winners; cards; cards &= cards - 1)
        if (!holds(known, lowest(cards), threatens)) winners ^= bit(lowest(cards));
    return winners;
}

LOCAL Cards suits_ruffed_by(const Known *known, int seat) {
    Cards suits = 0;
    for (int suit = 1; suit < 4; suit++) suits |= ruffs(known, seat, suit) ? suit_cards(suit) : 0;
    return suits;
}

LOCAL bool should_draw_trumps(const Known *known, Cards trumps, Cards top) {
    int taker = known->game->setup.taker, rounds = known->game->trump_leads;
    if ((known->seat ^ taker) & 1 || !(known->theirs & TRUMPS) || rounds >= 3) return false;
    if (top & trumps) return true;
    return known->seat == taker ? count(trumps) >= 2 && trumps & ~RICH && rounds < 2 : rounds == 0;
}

LOCAL int club_lead(const Known *known, Cards cards) {
    Cards trumps = cards & TRUMPS, side = cards & ~TRUMPS, top = masters(cards, known->theirs);
    if (trumps && (!side || should_draw_trumps(known, trumps, top)))
        return top & trumps ? highest(trumps) : lowest(trumps);
    Cards ruffed = suits_ruffed_by(known, known->seat ^ 1) | suits_ruffed_by(known, known->seat ^ 3);
    if (top & side & ~ruffed) return most_points(known, top & side & ~ruffed);
    Cards low = side & ~RICH, partner_ruffs = suits_ruffed_by(known, known->seat ^ 2) & ~ruffed;
    return least_missed(known, either(low & partner_ruffs, either(low & ruffed, side)));
}

LOCAL int club_support(const Known *known, Cards cards) {
    const Game *game = known->game;
    Cards side = cards & ~TRUMPS, spare = cards & ~known->masters;
    if (!holds(known, game->best, threatens)) {
        Cards rescuers = holding(known, cards & beating(game)) & side;
        return rescuers ? most_points(known, rescuers) : least_missed(known, cards);
    }
    if (!game->suit_led && cards & TRUMPS) return spare ? most_points(known, spare) : lowest(cards);
    if (known->theirs & TRUMPS) spare |= known->masters & suit_cards(game->suit_led) & cards;
    return spare & side ? most_points(known, spare & side) : least_missed(known, cards);
}

LOCAL int club_contest(const Known *known, Cards cards) {
    const Game *game = known->game;
    Cards winners = cards & beating(game), safe = holding(known, winners);
    if (safe & ~TRUMPS) {
        Cards unsafe = safe & ~known->masters;
        return most_points(known, unsafe && !(known->theirs & TRUMPS) ? unsafe : safe);
    }
    if (safe) return lowest(safe);
    if (winners & ~RICH && game->trick_points >= 10) return lowest(winners & ~RICH);
    Cards following = cards & suit_cards(game->suit_led);
    if (following && game->in_trick == 1 && game->suit_led && ruffs(known, known->seat ^ 2, game->suit_led))
        return most_points(known, following);
    return least_missed(known, cards);
}

LOCAL int habitual_card(const Known *known, Cards cards) {
    if (!known->game->in_trick) return club_lead(known, cards);
    return partner_winning(known->game) ? club_support(known, cards) : club_contest(known, cards);
}

LOCAL Cards answers(const Known *known) {
    int seat = known->seat;
    Cards promised = known->game->calls[seat ^ 2] & known->may_hold[seat ^ 2];
    if (known->game->in_trick || !promised) return 0;
    int suit = lowest(promised) >> 3;
    return ruffs(known, seat ^ 1, suit) || ruffs(known, seat ^ 3, suit) ? 0 : suit_cards(suit);
}

LOCAL Cards calls_with(const Known *known, Cards promised) {
    Cards calls = 0;
    for (Cards cards = known->legal; cards; cards &= cards - 1)
        if (promise(known->game, lowest(cards)) & promised) calls |= bit(lowest(cards));
    return calls;
}

LOCAL int club_card(const Game *game) {
    Known known = knowledge(game);
    Cards sound = sound_cards(&known), side = sound & ~TRUMPS;
    int usual = habitual_card(&known, sound);
    if (usual < 8) return usual;
    if (side & answers(&known)) return lowest(side & answers(&known));
    if (!may_call_with(game, usual) || promise(game, usual) & known.hand) return usual;
    Cards calls = side & calls_with(&known, known.hand);
    if (!holds(&known, game->best, threatens)) calls &= ~SIDE_ACES;
    if (calls) return lowest(either(calls & SIDE_ACES, calls));
    Cards honest = side & ~calls_with(&known, ~known.hand);
    return honest & bit(usual) || !honest ? usual : habitual_card(&known, honest);
}

/* What the networks see, as planes of 32 bits. belot/bots/features.py builds the same policy
 * planes from a View and explains each of them. */

enum { POLICY_PLANES = 17, CRITIC_PLANES = 21 };

typedef struct { int suits[4]; } Order;

LOCAL Cards byte_of(Cards cards, int suit) { return cards >> 8 * suit & 0xFF; }
LOCAL Cards gauge(int level, int most) { return bit(level < most ? level : most) - 1; }

LOCAL Order canonical_order(const Game *game) {
    Cards hand = game->hands[game->to_act], unseen = unseen_by(game, game->to_act), keys[4] = {0};
    Order order = {{0, 1, 2, 3}};
    for (int suit = 1; suit < 4; suit++) {
        bool led = game->in_trick && game->suit_led == suit;
        Cards mine = byte_of(hand, suit);
        keys[suit] = led << 20 | count(mine) << 16 | mine << 8 | byte_of(unseen, suit);
        int slot = suit;
        for (; slot > 1 && keys[order.suits[slot - 1]] < keys[suit]; slot--)
            order.suits[slot] = order.suits[slot - 1];
        order.suits[slot] = suit;
    }
    return order;
}

LOCAL Cards arrange(Cards cards, Order order) {
    Cards arranged = 0;
    for (int slot = 0; slot < 4; slot++) arranged |= byte_of(cards, order.suits[slot]) << 8 * slot;
    return arranged;
}

LOCAL Cards standings(Cards cards, Cards live) {
    Cards ranked = 0;
    for (; cards; cards &= cards - 1) {
        int card = lowest(cards);
        ranked |= bit((card & 24) + count(live & above(card)));
    }
    return ranked;
}

LOCAL Cards history(const Game *game) {
    Cards plane = 0;
    for (int suit = 0; suit < 4; suit++)
        for (int offset = 0; offset < 4; offset++) {
            int seat = (game->to_act + offset) & 3;
            plane |= (Cards)(game->led[seat] >> suit & 1) << (8 * suit + offset);
            plane |= (Cards)(game->shed[seat] >> suit & 1) << (8 * suit + 4 + offset);
        }
    return plane;
}

LOCAL Cards lengths(Cards hand, Cards unseen) {
    Cards plane = 0;
    for (int suit = 0; suit < 4; suit++) {
        Cards mine = gauge(count(byte_of(hand, suit)), 3);
        plane |= (mine | gauge(count(byte_of(unseen, suit)), 5) << 3) << 8 * suit;
    }
    return plane;
}

LOCAL Cards situation(const Game *game, Order order, bool sees_belote) {
    int me = game->to_act, turned = lowest(arrange(bit(game->setup.turned), order));
    Cards plane = bit((game->setup.taker - me) & 3) | bit(4 + (-me & 3));
    plane |= bit(8 + (turned & 7)) | bit(16 + (turned >> 3)) | bit(20 + game->in_trick);
    if (game->in_trick) plane |= bit(23 + ((game->winner - me) & 3));
    if (sees_belote && game->belote_seat != NOBODY)
        plane |= bit(27 + ((game->belote_seat ^ me) & 1));
    plane |= (Cards)!game->tricks[me & 1] << 29 | (Cards)!game->tricks[~me & 1] << 30;
    return plane | (Cards)game->setup.second_round << 31;
}

LOCAL Cards progress(const Game *game) {
    int team = game->to_act & 1;
    return bit(tricks_done(game)) | gauge(game->points[team] / 10, 9) << 8 |
           gauge(game->points[!team] / 10, 9) << 17 | gauge((game->trick_points + 3) / 5, 6) << 26;
}

LOCAL Cards need(int points) {
    return points <= 0 ? bit(15) : gauge(points / 8, 12) | gauge(points % 8 / 2, 3) << 12;
}

LOCAL Cards needs(const Game *game, bool sees_belote) {
    int team = game->to_act & 1, takers = points_to_make(game, sees_belote ? game->belote_seat : NOBODY);
    int ours = team == (game->setup.taker & 1) ? takers : 163 - takers;
    return need(ours - game->points[team]) | need(163 - ours - game->points[!team]) << 16;
}

LOCAL void policy_planes(const Game *game, Order order, Cards planes[POLICY_PLANES]) {
    int me = game->to_act;
    Cards hand = game->hands[me], unseen = unseen_by(game, me);
    planes[0] = hand;
    for (int offset = 1; offset < 4; offset++) {
        planes[offset] = game->may_hold[(me + offset) & 3] & unseen;
        planes[3 + offset] = game->played[(me + offset) & 3];
    }
    planes[7] = game->trick;
    planes[8] = game->in_trick ? bit(game->best) : 0;
    planes[9] = hand & beating(game);
    planes[10] = masters(hand, unseen);
    planes[11] = standings(hand, hand | unseen);
    planes[12] = history(game);
    planes[13] = lengths(hand, unseen);
    for (int i = 0; i < 14; i++) planes[i] = arrange(planes[i], order);
    bool sees_belote = game->belote_seat == me || BELOTE & ~(hand | unseen);
    planes[14] = situation(game, order, sees_belote);
    planes[15] = progress(game);
    planes[16] = needs(game, sees_belote);
}

/* The critic sees every hand, what the table knows of each, and who plays at each seat. */
LOCAL void critic_planes(const Game *game, Order order, Cards planes[CRITIC_PLANES]) {
    int me = game->to_act;
    Cards live = game->hands[me] | unseen_by(game, me), voids = 0, players = 0;
    for (int offset = 0; offset < 4; offset++) {
        int seat = (me + offset) & 3;
        planes[offset] = game->hands[seat];
        planes[4 + offset] = standings(game->hands[seat], live);
        planes[8 + offset] = live & ~game->may_hold[seat];
        for (int suit = 0; suit < 4; suit++)
            voids |= (Cards)!byte_of(game->hands[seat], suit) << (8 * suit + offset);
        players |= (game->setup.habit_seats >> seat & 1) << offset;
        players |= (game->setup.club_seats >> seat & 1) << (4 + offset);
    }
    planes[12] = game->trick;
    planes[13] = game->in_trick ? bit(game->best) : 0;
    planes[14] = masters(planes[0] | planes[2], planes[1] | planes[3]);
    planes[15] = voids;
    planes[16] = history(game);
    for (int i = 0; i < 17; i++) planes[i] = arrange(planes[i], order);
    planes[17] = situation(game, order, true);
    planes[18] = progress(game);
    planes[19] = needs(game, true);
    planes[20] = players;
}

/* Card play under the standard rules, in the bit layout of belot/bots/bits.py:
 * a card is suit * 8 + strength, suit 0 is trump, and seat 0 leads the first trick. */

typedef uint32_t Cards;

enum { TRUMPS = 0xFF, BELOTE = 0x0C, NOBODY = -1, LAST_TRICK = 10, CAPOT = 252 };

typedef struct {
    Cards hands[4];
    int32_t taker, second_round, turned;
    int32_t habit_seats; /* One bit for each seat that habits.h plays... */
    int32_t club_seats;  /* ...and for each that club.h does. */
    int32_t mannered;    /* Whether the network chooses among the sound cards only. */
    int32_t head_start;  /* Declared points: the takers' less the defenders'. */
    int32_t pauses_at;   /* Play waits at the first choice from this card on, if it is 1 to 28. */
} Setup;

typedef struct {
    Setup setup;
    Cards hands[4], played[4], trick;
    Cards may_hold[4];   /* What the whole table can tell about each hand. */
    Cards calls[4];      /* The card that each seat has promised. */
    int led[4], shed[4]; /* One bit for each suit that a seat has led, or discarded. */
    int to_act, in_trick, suit_led, best, winner, trick_points, trump_leads;
    int points[2], tricks[2];
    int belote_seat;
    uint64_t random;
} Game;

/* A byte for each card of a suit, the strongest first. */
LOCAL const uint64_t TRUMP_POINTS = 0x140E0B0A04030000, SIDE_POINTS = 0x0B0A040302000000;

LOCAL int points_of(int card) { return (card < 8 ? TRUMP_POINTS : SIDE_POINTS) >> 8 * (card & 7) & 0xFF; }
LOCAL Cards bit(int card) { return 1u << card; }
LOCAL Cards suit_cards(int suit) { return 0xFFu << 8 * suit; }
LOCAL Cards above(int card) { return suit_cards(card >> 3) & ~1u << card; }
LOCAL int tricks_done(const Game *game) { return game->tricks[0] + game->tricks[1]; }

/* SplitMix64, as a fraction of one. */
LOCAL double chance(Game *game) {
    uint64_t mix = game->random += 0x9E3779B97F4A7C15u;
    mix = (mix ^ mix >> 30) * 0xBF58476D1CE4E5B9u;
    mix = (mix ^ mix >> 27) * 0x94D049BB133111EBu;
    return (double)((mix ^ mix >> 31) >> 11) / (double)(1ull << 53);
}

LOCAL Cards beaters(int card) { return above(card) | (card >= 8 ? TRUMPS : 0); }
LOCAL Cards beating(const Game *game) { return game->in_trick ? beaters(game->best) : 0; }

LOCAL bool partner_winning(const Game *game) {
    return game->in_trick && game->winner == (game->to_act ^ 2);
}

LOCAL Cards unseen_by(const Game *game, int seat) {
    return game->hands[seat ^ 1] | game->hands[seat ^ 2] | game->hands[seat ^ 3];
}

/* The cards that no card among `rivals` outranks in their own suit. */
LOCAL Cards masters(Cards cards, Cards rivals) {
    for (int suit = 0; suit < 4; suit++) {
        Cards in_suit = rivals & suit_cards(suit);
        if (in_suit) cards &= above(highest(in_suit)) | ~suit_cards(suit);
    }
    return cards;
}

/* The sets that a card must come from if the hand allows, the most binding first. Some are empty. */
typedef struct { Cards sets[3]; } Duties;

LOCAL Duties duties(int suit_led, int best, bool is_partners) {
    Cards trumps = suit_led && is_partners ? 0 : TRUMPS;
    Duties found = {{suit_led ? suit_cards(suit_led) : 0, beaters(best) & trumps, trumps}};
    return found;
}

LOCAL Cards dutiful(Cards hand, Duties owed) {
    for (int i = 0; i < 3; i++)
        if (hand & owed.sets[i]) return hand & owed.sets[i];
    return hand;
}

LOCAL Duties duties_now(const Game *game) {
    Duties none = {{0, 0, 0}};
    return game->in_trick ? duties(game->suit_led, game->best, partner_winning(game)) : none;
}

LOCAL Cards legal_cards(const Game *game) { return dutiful(game->hands[game->to_act], duties_now(game)); }

/* The fewest card points with which the takers make their contract. */
LOCAL int points_to_make(const Game *game, int belote_seat) {
    int belote = belote_seat == NOBODY ? 0 : (belote_seat ^ game->setup.taker) & 1 ? -20 : 20;
    return (162 - belote - game->setup.head_start) / 2 + 1;
}

LOCAL void reveal(Game *game, int holder, Cards cards) {
    for (int seat = 0; seat < 4; seat++)
        if (seat != holder) game->may_hold[seat] &= ~cards;
}

LOCAL void start(Game *game, const Setup *setup, uint64_t seed) {
    Game fresh = {.setup = *setup, .belote_seat = NOBODY, .random = seed};
    *game = fresh;
    for (int seat = 0; seat < 4; seat++) {
        game->hands[seat] = setup->hands[seat];
        game->may_hold[seat] = ~0u;
        if ((setup->hands[seat] & BELOTE) == BELOTE) game->belote_seat = seat;
    }
    reveal(game, setup->taker, bit(setup->turned));
}

LOCAL bool may_call_with(const Game *game, int card) {
    bool is_discard = card >= 8 && card >> 3 != game->suit_led;
    bool is_first = !(game->shed[game->to_act] >> 1);
    return partner_winning(game) && is_discard && is_first && tricks_done(game) < 4;
}

/* As Table.promise in belot/bots/table.py. */
LOCAL Cards promise(const Game *game, int card) {
    if (!may_call_with(game, card)) return 0;
    Cards live = game->hands[game->to_act] | unseen_by(game, game->to_act);
    if ((card & 7) == 7) return live & bit(card - 1);
    Cards rest = live & suit_cards(card >> 3) & ~bit(card);
    return rest && !points_of(card) ? bit(highest(rest)) : 0;
}

LOCAL void infer(Game *game, int card) {
    int seat = game->to_act, suit = card >> 3;
    Duties owed = duties_now(game);
    for (int i = 0; i < 3 && !(owed.sets[i] & bit(card)); i++) game->may_hold[seat] &= ~owed.sets[i];
    if (bit(card) & BELOTE) {
        if (seat == game->belote_seat) reveal(game, seat, BELOTE);
        else game->may_hold[seat] &= ~BELOTE;
    }
    if (!game->in_trick) game->calls[seat ^ 2] &= ~suit_cards(suit);
    game->calls[seat] |= promise(game, card);
    if (!game->in_trick) game->led[seat] |= 1 << suit;
    else if (suit != game->suit_led) game->shed[seat] |= 1 << suit;
}

LOCAL void play(Game *game, int card) {
    int seat = game->to_act;
    infer(game, card);
    if (!game->in_trick) game->suit_led = card >> 3;
    game->trump_leads += !game->in_trick && card < 8;
    if (!game->in_trick || beating(game) & bit(card)) {
        game->best = card;
        game->winner = seat;
    }
    game->hands[seat] ^= bit(card);
    game->played[seat] |= bit(card);
    game->trick |= bit(card);
    game->trick_points += points_of(card);
    game->to_act = (seat + 1) & 3;
    if (++game->in_trick < 4) return;

    int team = game->winner & 1;
    game->tricks[team]++;
    game->points[team] += game->trick_points + (tricks_done(game) == 8 ? LAST_TRICK : 0);
    game->to_act = game->winner;
    game->trick = game->in_trick = game->trick_points = 0;
}

/* Card play under the standard rules, in the bit layout of belot/bots/bits.py:
 * a card is suit * 8 + strength, suit 0 is trump, and seat 0 leads the first trick. */
#include <stdbool.h>
#include <stdint.h>

typedef uint32_t Cards;

enum { TRUMPS = 0xFF, BELOTE = 0x0C, NOBODY = -1, LAST_TRICK = 10, CAPOT = 252 };

typedef struct {
    Cards hands[4];
    int32_t taker, second_round, turned;
    int32_t habit_seats; /* One bit for each seat that habits.h plays... */
    int32_t club_seats;  /* ...and for each that club.h does. */
    int32_t mannered;    /* Whether the network chooses among the sound cards only. */
} Setup;

typedef struct {
    Setup setup;
    Cards hands[4], played[4], trick;
    Cards may_hold[4];   /* What the whole table can tell about each hand. */
    int led[4], shed[4]; /* One bit for each suit that a seat has led, or discarded. */
    int to_act, in_trick, suit_led, best, winner, trick_points, trump_leads;
    int points[2], tricks[2];
    int belote_seat;
    uint64_t random;
} Game;

static const int POINTS[2][8] = {{0, 0, 3, 4, 10, 11, 14, 20}, {0, 0, 0, 2, 3, 4, 10, 11}};

static int points_of(int card) { return POINTS[card >= 8][card & 7]; }
static Cards bit(int card) { return 1u << card; }
static Cards suit_cards(int suit) { return 0xFFu << 8 * suit; }
static Cards above(int card) { return suit_cards(card >> 3) & ~1u << card; }
static int count(Cards cards) { return __builtin_popcount(cards); }
static int lowest(Cards cards) { return __builtin_ctz(cards); }
static int highest(Cards cards) { return 31 - __builtin_clz(cards); }
static int tricks_done(const Game *game) { return game->tricks[0] + game->tricks[1]; }

/* SplitMix64, as a fraction of one. */
static double chance(Game *game) {
    uint64_t mix = game->random += 0x9E3779B97F4A7C15u;
    mix = (mix ^ mix >> 30) * 0xBF58476D1CE4E5B9u;
    mix = (mix ^ mix >> 27) * 0x94D049BB133111EBu;
    return (double)((mix ^ mix >> 31) >> 11) / (double)(1ull << 53);
}

static Cards beaters(int card) { return above(card) | (card >= 8 ? TRUMPS : 0); }
static Cards beating(const Game *game) { return game->in_trick ? beaters(game->best) : 0; }

static bool partner_winning(const Game *game) {
    return game->in_trick && game->winner == (game->to_act ^ 2);
}

static Cards unseen_by(const Game *game, int seat) {
    return game->hands[seat ^ 1] | game->hands[seat ^ 2] | game->hands[seat ^ 3];
}

/* The cards that no card among `rivals` outranks in their own suit. */
static Cards masters(Cards cards, Cards rivals) {
    for (int suit = 0; suit < 4; suit++) {
        Cards in_suit = rivals & suit_cards(suit);
        if (in_suit) cards &= above(highest(in_suit)) | ~suit_cards(suit);
    }
    return cards;
}

/* The sets that the seat to act must play from if it can, the most binding first. */
static int duties(const Game *game, Cards sets[3]) {
    int total = 0;
    if (!game->in_trick) return total;
    if (game->suit_led) sets[total++] = suit_cards(game->suit_led);
    if (game->suit_led && partner_winning(game)) return total;
    sets[total++] = beating(game) & TRUMPS;
    sets[total++] = TRUMPS;
    return total;
}

static Cards legal_cards(const Game *game) {
    Cards hand = game->hands[game->to_act], sets[3];
    for (int i = 0, total = duties(game, sets); i < total; i++)
        if (hand & sets[i]) return hand & sets[i];
    return hand;
}

static void reveal(Game *game, int holder, Cards cards) {
    for (int seat = 0; seat < 4; seat++)
        if (seat != holder) game->may_hold[seat] &= ~cards;
}

static void start(Game *game, const Setup *setup, uint64_t seed) {
    *game = (Game){.setup = *setup, .belote_seat = NOBODY, .random = seed};
    for (int seat = 0; seat < 4; seat++) {
        game->hands[seat] = setup->hands[seat];
        game->may_hold[seat] = ~0u;
        if ((setup->hands[seat] & BELOTE) == BELOTE) game->belote_seat = seat;
    }
    reveal(game, setup->taker, bit(setup->turned));
}

static void infer(Game *game, int card) {
    int seat = game->to_act, suit = card >> 3;
    Cards sets[3];
    for (int i = 0, total = duties(game, sets); i < total && !(sets[i] & bit(card)); i++)
        game->may_hold[seat] &= ~sets[i];
    if (bit(card) & BELOTE) {
        if (seat == game->belote_seat) reveal(game, seat, BELOTE);
        else game->may_hold[seat] &= ~BELOTE;
    }
    if (!game->in_trick) game->led[seat] |= 1 << suit;
    else if (suit != game->suit_led) game->shed[seat] |= 1 << suit;
}

static void play(Game *game, int card) {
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

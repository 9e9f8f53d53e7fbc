/* The last tricks with all hands open, as belot/bots/solver.py plays them, but with no memory. */

enum { US = 1, THEM = 2, BEYOND = 1000 };

/* Seats are counted from the one who chooses, and suits are in its planes' order. */
typedef struct {
    Cards hands[4];
    int32_t to_act, in_trick, suit_led, best, winner, trick_points;
    int32_t scorers; /* Which of US and THEM have won a trick. */
} Ending;

LOCAL Ending ending_of(const Game *game, Order order) {
    int me = game->to_act;
    Ending ending = {{0}};
    for (int offset = 0; offset < 4; offset++)
        ending.hands[offset] = arrange(game->hands[(me + offset) & 3], order);
    ending.in_trick = game->in_trick;
    ending.suit_led = game->suit_led != 0;
    ending.best = lowest(arrange(bit(game->best), order));
    ending.winner = (game->winner - me) & 3;
    ending.trick_points = game->trick_points;
    ending.scorers = (game->tricks[me & 1] ? US : 0) | (game->tricks[~me & 1] ? THEM : 0);
    return ending;
}

/* Our card points less theirs, from the open trick on, if `card` is played and then the best. */
LOCAL int lead_after(Ending at, int card, int alpha, int beta) {
    int gained = 0;
    if (!at.in_trick) at.suit_led = card >> 3;
    if (!at.in_trick || beaters(at.best) & bit(card)) at.best = card, at.winner = at.to_act;
    at.hands[at.to_act] ^= bit(card);
    at.trick_points += points_of(card);
    at.to_act = (at.to_act + 1) & 3;
    if (++at.in_trick == 4) {
        int sign = at.winner & 1 ? -1 : 1;
        at.scorers |= sign > 0 ? US : THEM;
        if (!at.hands[0])
            return sign * (at.trick_points + LAST_TRICK + (at.scorers == (US | THEM) ? 0 : CAPOT - 162));
        gained = sign * at.trick_points;
        alpha -= gained, beta -= gained;
        at.to_act = at.winner;
        at.in_trick = at.trick_points = 0;
    }
    Cards cards = at.hands[at.to_act];
    if (at.in_trick) cards = dutiful(cards, duties(at.suit_led, at.best, at.winner == (at.to_act ^ 2)));
    while (cards && alpha < beta) {
        int next = highest(cards), lead = lead_after(at, next, alpha, beta);
        if (at.to_act & 1) beta = lead < beta ? lead : beta;
        else alpha = lead > alpha ? lead : alpha;
        cards ^= bit(next);
    }
    return gained + (at.to_act & 1 ? beta : alpha);
}

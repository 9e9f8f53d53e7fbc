/* Many deals played in step, for tools/training/tables.py. Forced cards, and those of the habit
 * and club seats, are played here; every other choice is handed to the network. */
#include <math.h>

#include "play.h"
#include "features.h"
#include "habits.h"
#include "club.h"
#include "rows.h"

typedef struct {
    Cards policy[POLICY_PLANES], critic[CRITIC_PLANES];
    Cards legal;    /* In the planes' order of suits. */
    int32_t game, seat;
    int32_t lead;   /* Card points so far: the acting team's less the other's. */
    int32_t choice; /* The network's output that was played... */
    int32_t card;   /* ...and the card that it stands for. */
} Decision;

typedef struct { int32_t card_points[2], scores[2]; } Result;

int game_size(void) { return sizeof(Game); }

void start_games(Game *games, int total, const Setup *setups, const uint64_t *seeds) {
    for (int i = 0; i < total; i++) start(&games[i], &setups[i], seeds[i]);
}

static Cards choices(const Game *game) {
    if (!game->setup.mannered) return legal_cards(game);
    Known known = knowledge(game);
    return sound_cards(&known);
}

static bool play_until_choice(Game *game) {
    while (tricks_done(game) < 8) {
        Cards legal = legal_cards(game);
        if (count(legal) == 1) play(game, lowest(legal));
        else if (game->setup.habit_seats >> game->to_act & 1) play(game, habit_card(game));
        else if (game->setup.club_seats >> game->to_act & 1) play(game, club_card(game));
        else return true;
    }
    return false;
}

/* Describes the next choice of each unfinished game, and returns how many there are. */
int next_decisions(Game *games, int total, Decision *decisions) {
    int waiting = 0;
    for (int i = 0; i < total; i++) {
        Game *game = &games[i];
        if (!play_until_choice(game)) continue;
        Decision *decision = &decisions[waiting++];
        Order order = canonical_order(game);
        policy_planes(game, order, decision->policy);
        critic_planes(game, order, decision->critic);
        decision->legal = arrange(choices(game), order);
        decision->game = i;
        decision->seat = game->to_act;
        decision->lead = game->points[game->to_act & 1] - game->points[~game->to_act & 1];
    }
    return waiting;
}

/* The best legal output once Gumbel noise is added, which is a draw from their softmax. */
static int draw(Game *game, Cards legal, const float *logits, bool explore) {
    int choice = lowest(legal);
    float best = -INFINITY;
    for (; legal; legal &= legal - 1) {
        float noise = explore ? -logf((float)-log(chance(game))) : 0;
        if (logits[lowest(legal)] + noise > best) {
            choice = lowest(legal);
            best = logits[choice] + noise;
        }
    }
    return choice;
}

void decide(Game *games, int waiting, Decision *decisions, const float *logits, int explore) {
    for (int i = 0; i < waiting; i++) {
        Decision *decision = &decisions[i];
        Game *game = &games[decision->game];
        decision->choice = draw(game, decision->legal, logits + 32 * i, explore);
        int suit = canonical_order(game).suits[decision->choice >> 3];
        decision->card = 8 * suit + (decision->choice & 7);
        play(game, decision->card);
    }
}

void score_games(const Game *games, int total, Result *results) {
    for (int i = 0; i < total; i++) {
        const Game *game = &games[i];
        int takers = game->setup.taker & 1, belote[2] = {0, 0};
        int32_t *points = results[i].card_points, *scores = results[i].scores;
        if (game->belote_seat != NOBODY) belote[game->belote_seat & 1] = 20;
        for (int team = 0; team < 2; team++) {
            points[team] = game->tricks[team] == 8 ? CAPOT : game->points[team];
            scores[team] = points[team] + belote[team];
        }
        if (scores[takers] <= scores[!takers]) {
            scores[takers] = 0;
            scores[!takers] = 162 + belote[!takers];
        }
    }
}

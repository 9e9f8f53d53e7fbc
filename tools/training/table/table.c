/* Many deals played in step, for tools/training/tables.py. Forced cards, and those of the habit
 * and club seats, are played here; every other choice is handed to the network. */
#include "anywhere.h"
#include "play.h"
#include "features.h"
#include "habits.h"
#include "club.h"
#include "solver.h"

typedef struct {
    Cards policy[POLICY_PLANES], critic[CRITIC_PLANES];
    Cards legal;    /* In the planes' order of suits... */
    Order order;    /* ...which is this. */
    int32_t game, seat, tricks_left;
    int32_t lead;   /* Card points so far: the acting team's less the other's. */
    int32_t choice; /* The network's output that was played. */
    Ending ending;
} Decision;

/* Scores leave out the declared points, which only help to decide who wins the deal. */
typedef struct { int32_t card_points[2], scores[2], winners; } Result;

LOCAL bool is_paused(const Game *game) {
    int next_card = 4 * tricks_done(game) + game->in_trick + 1;
    return game->setup.pauses_at && next_card >= game->setup.pauses_at;
}

LOCAL bool play_until_choice(Game *game) {
    while (tricks_done(game) < 8) {
        Cards legal = legal_cards(game);
        if (count(legal) == 1) play(game, lowest(legal));
        else if (is_paused(game)) return false;
        else if (game->setup.habit_seats >> game->to_act & 1) play(game, habit_card(game));
        else if (game->setup.club_seats >> game->to_act & 1) play(game, club_card(game));
        else return true;
    }
    return false;
}

LOCAL Cards choices(const Game *game) {
    if (!game->setup.mannered || is_paused(game)) return legal_cards(game);
    Known known = knowledge(game);
    return sound_cards(&known);
}

LOCAL Decision decision_in(const Game *game, int number) {
    Decision decision = {.order = canonical_order(game), .game = number, .seat = game->to_act};
    policy_planes(game, decision.order, decision.policy);
    critic_planes(game, decision.order, decision.critic);
    decision.legal = arrange(choices(game), decision.order);
    decision.tricks_left = 8 - tricks_done(game);
    decision.lead = game->points[game->to_act & 1] - game->points[~game->to_act & 1];
    decision.ending = ending_of(game, decision.order);
    return decision;
}

/* The best legal output once Gumbel noise is added, which is a draw from their softmax. */
LOCAL int draw(Game *game, Cards legal, const float *logits, bool explore) {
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

LOCAL Result result_of(const Game *game) {
    Result result;
    int takers = game->setup.taker & 1, belote[2] = {0, 0};
    if (game->belote_seat != NOBODY) belote[game->belote_seat & 1] = 20;
    for (int team = 0; team < 2; team++) {
        result.card_points[team] = game->tricks[team] == 8 ? CAPOT : game->points[team];
        result.scores[team] = result.card_points[team] + belote[team];
    }
    bool made = game->tricks[takers] && result.card_points[takers] >= points_to_make(game, game->belote_seat);
    result.winners = made ? takers : !takers;
    if (!made) {
        result.scores[takers] = 0;
        result.scores[!takers] = 162 + belote[!takers];
    }
    return result;
}

EXPORTED int game_size(void) { return sizeof(Game); }

EXPORTED void start_games(Game *games, int total, const Setup *setups, const uint64_t *seeds) {
    FOR_EACH(i, total, { start(&games[i], &setups[i], seeds[i]); });
}

/* Describes the next choice of each game that can go on, and returns how many there are. */
EXPORTED int next_decisions(Game *games, int total, Decision *decisions) {
    FOR_EACH(i, total, {
        Game game = games[i];
        if (play_until_choice(&game)) decisions[claim_row()] = decision_in(&game, i);
        games[i] = game;
    });
    return rows_claimed();
}

/* The same for the games that have paused. */
EXPORTED int paused_decisions(const Game *games, int total, Decision *decisions) {
    FOR_EACH(i, total, {
        if (tricks_done(&games[i]) < 8) decisions[claim_row()] = decision_in(&games[i], i);
    });
    return rows_claimed();
}

EXPORTED void decide(Game *games, int total, Decision *decisions, const float *logits, int explore) {
    FOR_EACH(i, total, {
        Game *game = &games[decisions[i].game];
        int choice = decisions[i].choice = draw(game, decisions[i].legal, logits + 32 * i, explore);
        play(game, 8 * decisions[i].order.suits[choice >> 3] + (choice & 7));
    });
}

/* Plays each game's row of cards, up to any below zero. The network takes over the last one's seat. */
EXPORTED void resume_games(Game *games, int total, const int32_t *cards, int width) {
    FOR_EACH(i, total, {
        Game *game = &games[i];
        int seat = game->to_act;
        for (int at = 0; at < width && cards[i * width + at] >= 0; at++) {
            seat = game->to_act;
            play(game, cards[i * width + at]);
        }
        game->setup.habit_seats &= ~(1 << seat);
        game->setup.club_seats &= ~(1 << seat);
        game->setup.pauses_at = 0;
    });
}

EXPORTED void solve_endings(const Ending *endings, int total, const int32_t *choices, int32_t *leads) {
    allow_recursion();
    FOR_EACH(i, total, { leads[i] = lead_after(endings[i], choices[i], -BEYOND, BEYOND); });
}

EXPORTED void score_games(const Game *games, int total, Result *results) {
    FOR_EACH(i, total, { results[i] = result_of(&games[i]); });
}

/* Keeps track of what each hidden enemy can still be, and sends the piece that gains most from
 * meeting it. It knows which ranks are left, that a piece that has moved is no Death Trap and
 * no King, that few ranks leave the grass, and that a King starts on a throne, behind traps. */
#include "fortress.h"

#define LOOK_WORTH 2.5 /* of learning a rank */
#define PATIENCE 60    /* turns to wait for a good attack before making a poor one */

static ff_game game;
static int foe;
static double king_worth;

/* The chance that the enemy on a square has each rank, and what killing it is worth besides its value. */
static double odds[FF_HEIGHT][FF_WIDTH][FF_RANKS], bounty[FF_HEIGHT][FF_WIDTH];

static int has_thrones(void) { return memchr(game.throne, 1, sizeof game.throne) != NULL; }

static int may_be_king(const ff_piece *piece, int thrones) {
    return piece && piece->seat == foe && !piece->rank && !piece->moved && (!thrones || game.throne[piece->y][piece->x]);
}

static int guards_a_suspect(const ff_piece *piece, int thrones) {
    for (int d = 0; d < 4; d++) {
        int x = piece->x + FF_DX[d], y = piece->y + FF_DY[d];
        if (ff_may_enter(&game, FF_KING, x, y) && may_be_king(game.board[y][x], thrones)) return 1;
    }
    return 0;
}

static void weigh_enemies(void) {
    int hidden[FF_RANKS], unmoved = 0, suspects = 0, thrones = has_thrones();
    const ff_piece *king = NULL;
    for (int rank = FF_DRAGON; rank < FF_RANKS; rank++) hidden[rank] = game.ranks[rank].count - game.fallen[foe][rank];
    for (int i = 0; i < game.piece_count[foe]; i++) {
        const ff_piece *enemy = game.pieces[foe][i];
        if (enemy->rank) hidden[enemy->rank]--;
        unmoved += !enemy->rank && !enemy->moved;
        suspects += may_be_king(enemy, thrones);
    }
    /* A saved game may have its King off the thrones. */
    if (suspects == 0) thrones = 0, suspects = unmoved;
    /* A guess among many is not worth a good piece. */
    king_worth = suspects <= 4 ? 400 : 20;
    for (int i = 0; i < game.piece_count[game.seat]; i++)
        if (game.pieces[game.seat][i]->rank == FF_KING) king = game.pieces[game.seat][i];

    for (int i = 0; i < game.piece_count[foe]; i++) {
        const ff_piece *enemy = game.pieces[foe][i];
        double *chance = odds[enemy->y][enemy->x], movers = 0;
        int guard = !enemy->moved && guards_a_suspect(enemy, thrones);
        int threat = enemy->moved && abs(enemy->x - king->x) + abs(enemy->y - king->y) < 4;
        bounty[enemy->y][enemy->x] = guard && thrones ? king_worth / 2 / suspects : threat ? 10 : 0.5;
        memset(chance, 0, sizeof odds[0][0]);
        if (enemy->rank) {
            chance[enemy->rank] = 1;
            continue;
        }
        if (may_be_king(enemy, thrones)) chance[FF_KING] = 1.0 / suspects;
        if (!enemy->moved && hidden[FF_TRAP] > 0) {
            double share = guard && thrones ? 0.9 : hidden[FF_TRAP] >= unmoved ? 1 : (double)hidden[FF_TRAP] / unmoved;
            chance[FF_TRAP] = (1 - chance[FF_KING]) * share;
        }
        double rest = 1 - chance[FF_KING] - chance[FF_TRAP];
        for (int rank = FF_DRAGON; rank < FF_KING; rank++)
            if (rank != FF_TRAP && ff_may_enter(&game, rank, enemy->x, enemy->y)) movers += chance[rank] = hidden[rank];
        for (int rank = FF_DRAGON; rank < FF_KING && movers > 0; rank++)
            if (rank != FF_TRAP) chance[rank] *= rest / movers;
    }
}

/* What an attack gains on average. */
static double gain(int rank, const ff_piece *enemy) {
    double own = game.ranks[rank].value * (rank == FF_LOCKSMITH ? 3 : 1), sum = enemy->rank ? 0 : LOOK_WORTH;
    for (int other = FF_DRAGON; other < FF_RANKS; other++) {
        double prize = other == FF_KING ? king_worth : game.ranks[other].value + bounty[enemy->y][enemy->x];
        int result = ff_combat(rank, other);
        sum += odds[enemy->y][enemy->x][other] * ((result >= 0 ? prize : 0) - (result <= 0 ? own : 0));
    }
    return sum;
}

/* Reports whether an enemy that is known to win could attack a rank on a square. */
static int is_exposed(int rank, int x, int y) {
    for (int d = 0; d < 4; d++) {
        const ff_piece *other = ff_may_enter(&game, FF_DRAGON, x + FF_DX[d], y + FF_DY[d]) ? game.board[y + FF_DY[d]][x + FF_DX[d]] : NULL;
        if (other && other->seat == foe && other->rank && other->rank != FF_TRAP && ff_combat(other->rank, rank) > 0) return 1;
    }
    return 0;
}

/* Spreads out from all pieces of a rank at once, and takes up any attack that beats the best so far. */
static void search(int rank, double bias, double *best) {
    static struct { ff_move first; int x, y, steps; } queue[FF_WIDTH * FF_HEIGHT];
    char seen[FF_HEIGHT][FF_WIDTH] = {{0}};
    int size = 0;
    for (int i = 0; i < game.piece_count[game.seat]; i++) {
        const ff_piece *piece = game.pieces[game.seat][i];
        if (piece->rank != rank) continue;
        queue[size].first.piece = piece;
        queue[size].x = piece->x, queue[size].y = piece->y, queue[size++].steps = 0;
    }
    for (int next = 0; next < size; next++) {
        for (int d = 0; d < 4; d++) {
            int x = queue[next].x + FF_DX[d], y = queue[next].y + FF_DY[d], steps = queue[next].steps + 1;
            ff_move first = steps == 1 ? (ff_move){queue[next].first.piece, x, y} : queue[next].first;
            if (!ff_may_enter(&game, rank, x, y) || seen[y][x] || ff_is_barred(&game, first)) continue;
            seen[y][x] = 1;
            const ff_piece *other = game.board[y][x];
            if (!other) {
                if (steps == 1 && is_exposed(rank, x, y)) continue;
                queue[size].first = first;
                queue[size].x = x, queue[size].y = y, queue[size++].steps = steps;
            } else if (other->seat == foe) {
                double score = (gain(rank, other) + (other->rank ? 0 : bias)) / (steps + 3);
                if (score > *best) *best = score, game.order = first;
            }
        }
    }
}

int main(void) {
    int waited = 0;
    ff_start(&game);
    foe = 1 - game.seat;
    while (ff_next_turn(&game)) {
        double best = 0;
        weigh_enemies();
        game.order = ff_random_move(&game);
        for (int rank = FF_DRAGON; rank < FF_KING; rank++)
            if (rank != FF_TRAP) search(rank, waited / PATIENCE, &best);
        waited = game.order.piece && game.board[game.order.y][game.order.x] ? 0 : waited + 1;
    }
    return 0;
}

/* The C SDK of Fortress of Flags and Stratego. Whatever a robot that includes it prints goes to its log.
 *
 *     static ff_game game;
 *     ff_start(&game);
 *     while (ff_next_turn(&game))
 *         game.order = ff_random_move(&game);
 */
#ifndef FORTRESS_H
#define FORTRESS_H

#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { FF_WIDTH = 80, FF_HEIGHT = 40, FF_MOST_PIECES = 1560, FF_MOST_MOVES = FF_WIDTH + FF_HEIGHT };
/* Stratego's Marshal, Miner, Scout, Bomb, Spy and Flag have the same numbers. */
enum { FF_UNKNOWN, FF_DRAGON, FF_LOCKSMITH = 8, FF_SERPENT, FF_TRAP, FF_ASSASSIN, FF_KING, FF_RANKS };

static const int FF_DX[4] = {0, 1, 0, -1}, FF_DY[4] = {-1, 0, 1, 0};

typedef struct {
    int id, seat, x, y;
    int rank; /* FF_UNKNOWN for an enemy that has not shown it */
    int revealed, moved;
} ff_piece;

/* With no piece, it gives up. */
typedef struct {
    const ff_piece *piece;
    int x, y;
} ff_move;

typedef struct {
    int count, value;
    char enters[4];
} ff_rank;

typedef struct {
    int seat, width, height;
    int turn;                              /* the round, from 1 */
    char terrain[FF_HEIGHT][FF_WIDTH];     /* . grass, ^ rock, ~ water, # stone */
    char throne[FF_HEIGHT][FF_WIDTH];      /* 1 where a King may start; none in Stratego */
    ff_rank ranks[FF_RANKS];               /* by rank */
    ff_piece *board[FF_HEIGHT][FF_WIDTH];  /* NULL where empty */
    ff_piece *pieces[2][FF_MOST_PIECES];   /* by seat */
    int piece_count[2];
    int fallen[2][FF_RANKS];               /* by seat and rank, since this robot started */
    ff_move order;                         /* this turn's */

    ff_piece store[2 * FF_MOST_PIECES];
    ff_move barred;
    char *army;
    size_t army_size;
    uint64_t random_state;
} ff_game;

/* Weak, so that all the files that include this one share it. */
extern int ff_reply_fd;
__attribute__((weak)) int ff_reply_fd;

__attribute__((constructor(200))) static void ff_take_stdout(void) {
    if (ff_reply_fd) return;
    ff_reply_fd = dup(STDOUT_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
}

static inline char *ff_receive(void) {
    static char line[1 << 19];
    size_t size = 0;
    while (size == 0 || line[size - 1] != '\n') {
        ssize_t n = read(STDIN_FILENO, line + size, sizeof line - 1 - size);
        if (n < 0 && errno == EINTR) continue;
        if (n <= 0) exit(0);
        size += (size_t)n;
    }
    line[size] = '\0';
    return line;
}

static inline void ff_send(const char *text, size_t size) {
    while (size > 0) {
        ssize_t n = write(ff_reply_fd, text, size);
        if (n < 0 && errno != EINTR) exit(0);
        if (n > 0) text += n, size -= (size_t)n;
    }
}

/* Returns what follows a key, or "". */
static inline const char *ff_after(const char *text, const char *key) {
    const char *found = strstr(text, key);
    return found ? found + strlen(key) : "";
}

/* Reads the next whole number, and moves past it. */
static inline int ff_number(const char **at) {
    int n = 0;
    while (**at && (**at < '0' || **at > '9')) ++*at;
    while (**at >= '0' && **at <= '9') n = 10 * n + *(*at)++ - '0';
    return n;
}

/* Reads the start message. What you do between this and the first turn counts as start-up. */
static inline void ff_start(ff_game *game) {
    const char *line = ff_receive(), *at = ff_after(line, "\"terrain\":[");
    memset(game, 0, sizeof *game);
    game->seat = atoi(ff_after(line, "\"seat\":"));
    game->random_state = strtoull(ff_after(line, "\"seed\":"), NULL, 10);
    game->width = atoi(ff_after(line, "\"width\":"));
    game->height = atoi(ff_after(line, "\"height\":"));
    for (int y = 0; y < game->height; y++, at += game->width + 3) memcpy(game->terrain[y], at + 1, (size_t)game->width);
    for (int rank = FF_DRAGON; rank < FF_RANKS; rank++) {
        at = ff_after(at, "\"count\":");
        game->ranks[rank].count = ff_number(&at);
        game->ranks[rank].value = ff_number(&at);
        at = ff_after(at, "\"enters\":\"");
        memcpy(game->ranks[rank].enters, at, strcspn(at, "\""));
    }
    for (int seat = 0; seat < 2; seat++) {
        for (at = ff_after(at, "\"thrones\":"); at[1] == '['; at++) {
            int x = ff_number(&at);
            game->throne[ff_number(&at)][x] = 1;
        }
    }
}

/* Places one piece, before the first turn. Place all of them, or none and the judge will. */
static inline void ff_place(ff_game *game, int x, int y, int rank) {
    game->army = (char *)realloc(game->army, game->army_size + 80);
    game->army_size += (size_t)snprintf(game->army + game->army_size, 80, "%s{\"at\":[%d,%d],\"rank\":%d}",
                                        game->army_size ? "," : "{\"army\":[", x, y, rank);
}

static inline void ff_remove(ff_game *game, ff_piece *piece) {
    ff_piece **side = game->pieces[piece->seat];
    while (*side != piece) side++;
    *side = game->pieces[piece->seat][--game->piece_count[piece->seat]];
    game->board[piece->y][piece->x] = NULL;
    game->fallen[piece->seat][piece->rank]++;
}

static inline void ff_read_pieces(ff_game *game, const char *at) {
    memset(game->board, 0, sizeof game->board);
    game->piece_count[0] = game->piece_count[1] = 0;
    for (ff_piece *piece = game->store; at[1] == '{'; piece++, at = ff_after(at, "}")) {
        piece->id = ff_number(&at);
        piece->seat = ff_number(&at);
        piece->x = ff_number(&at);
        piece->y = ff_number(&at);
        piece->rank = ff_number(&at);
        piece->revealed = *ff_after(at, "\"revealed\":") == 't';
        piece->moved = *ff_after(at, "\"moved\":") == 't';
        game->board[piece->y][piece->x] = game->pieces[piece->seat][game->piece_count[piece->seat]++] = piece;
    }
}

static inline void ff_read_moves(ff_game *game, const char *at) {
    for (; at[1] == '{'; at = ff_after(at, "}")) {
        at = ff_after(at, "\"from\":");
        int from_x = ff_number(&at), from_y = ff_number(&at), x = ff_number(&at), y = ff_number(&at);
        ff_piece *mover = game->board[from_y][from_x], *defender = game->board[y][x];
        at = ff_after(at, "\"result\":\"");
        char result = *at; /* moved, kills, dies or both_die */
        at = ff_after(at, "\"");
        mover->moved = 1;
        if (at[0] == ',' && at[2] == 'r') mover->rank = ff_number(&at), mover->revealed = 1;
        if (defender) defender->rank = ff_number(&at), defender->revealed = 1;
        if (result == 'k' || result == 'b') ff_remove(game, defender);
        if (result == 'd' || result == 'b') {
            ff_remove(game, mover);
        } else {
            game->board[from_y][from_x] = NULL;
            game->board[mover->y = y][mover->x = x] = mover;
        }
    }
}

/* Sends your order and waits for your next turn. Returns 0 when the match is over. */
static inline int ff_next_turn(ff_game *game) {
    char reply[80] = "{\"surrender\":true}\n";
    const ff_move order = game->order;
    if (game->turn == 0) {
        ff_send(game->army, game->army_size);
        strcpy(reply, game->army ? "]}\n" : "{}\n");
    } else if (order.piece) {
        snprintf(reply, sizeof reply, "{\"id\":%d,\"to\":[%d,%d]}\n", order.piece->id, order.x, order.y);
    }
    ff_send(reply, strlen(reply));

    const char *line = ff_receive(), *at;
    if (*ff_after(line, "\"type\":\"") == 'e') return 0;
    game->turn = atoi(ff_after(line, "\"turn\":"));
    if (*(at = ff_after(line, "\"pieces\":"))) ff_read_pieces(game, at);
    else ff_read_moves(game, ff_after(line, "\"moves\":"));
    if (*(at = ff_after(line, "\"refused\":"))) fprintf(stderr, "refused: %s", at);
    game->order.piece = game->barred.piece = NULL;
    if (*(at = ff_after(line, "\"barred\":"))) {
        int id = ff_number(&at);
        game->barred.x = ff_number(&at);
        game->barred.y = ff_number(&at);
        for (int i = 0; i < game->piece_count[game->seat]; i++)
            if (game->pieces[game->seat][i]->id == id) game->barred.piece = game->pieces[game->seat][i];
    }
    return 1;
}

/* Reports whether a rank may stand on a square. */
static inline int ff_may_enter(const ff_game *game, int rank, int x, int y) {
    if (x < 0 || y < 0 || x >= game->width || y >= game->height) return 0;
    const char *enters = game->ranks[rank].enters, terrain = game->terrain[y][x];
    return terrain == enters[0] || terrain == enters[1] || terrain == enters[2];
}

/* Reports whether the rule on repetition forbids a move. */
static inline int ff_is_barred(const ff_game *game, ff_move move) {
    return move.piece == game->barred.piece && move.x == game->barred.x && move.y == game->barred.y;
}

/* Lists the legal moves of one of your pieces, and returns how many there are. */
static inline int ff_moves(const ff_game *game, const ff_piece *piece, ff_move moves[FF_MOST_MOVES]) {
    int count = 0;
    for (int d = 0; d < 4 && piece->rank != FF_TRAP && piece->rank != FF_KING; d++) {
        ff_move move = {piece, piece->x, piece->y};
        while (ff_may_enter(game, piece->rank, move.x += FF_DX[d], move.y += FF_DY[d])) {
            const ff_piece *other = game->board[move.y][move.x];
            if ((!other || other->seat != piece->seat) && !ff_is_barred(game, move)) moves[count++] = move;
            if (other || piece->rank != FF_SERPENT) break;
        }
    }
    return count;
}

/* Returns 1 if the attacker wins, -1 if the defender does, and 0 if both die. */
static inline int ff_combat(int attacker, int defender) {
    if (defender == FF_TRAP) return attacker == FF_LOCKSMITH ? 1 : -1;
    if (attacker == FF_ASSASSIN && defender == FF_DRAGON) return 1;
    return (attacker < defender) - (attacker > defender);
}

/* Returns a number from 0 to n - 1. The same seed gives the same numbers (SplitMix64). */
static inline int ff_random(ff_game *game, int n) {
    uint64_t z = game->random_state += 0x9e3779b97f4a7c15u;
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9u;
    z = (z ^ (z >> 27)) * 0x94d049bb133111ebu;
    return (int)((z ^ (z >> 31)) % (uint64_t)n);
}

/* Returns a legal move of a random piece, or one with no piece if there is none. */
static inline ff_move ff_random_move(ff_game *game) {
    ff_move moves[FF_MOST_MOVES], none = {NULL, 0, 0};
    ff_piece **own = game->pieces[game->seat];
    for (int left = game->piece_count[game->seat]; left > 0; left--) {
        int pick = ff_random(game, left), count = ff_moves(game, own[pick], moves);
        if (count > 0) return moves[ff_random(game, count)];
        ff_piece *stuck = own[pick];
        own[pick] = own[left - 1];
        own[left - 1] = stuck;
    }
    return none;
}

#endif

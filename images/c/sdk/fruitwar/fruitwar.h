/* The Fruit War SDK for C. Whatever a robot that includes it prints goes to its log.
 *
 *     fw_game game;
 *     fw_start(&game);
 *     while (fw_next_round(&game))
 *         game.throwers[0].target = 2;
 */
#ifndef FRUITWAR_H
#define FRUITWAR_H

#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { FW_THROWERS = 3, FW_HIDE = -1 };

/* One of yours. */
typedef struct {
    int hp;     /* 0 once it is out of play */
    int hidden; /* hides in a row so far */
    int target; /* this round's order: an enemy position, or FW_HIDE, which it starts as */
} fw_thrower;

/* What the last round showed of an enemy. */
typedef struct {
    int seen;   /* 0 if it hid or was out already; the rest is then not known */
    int target; /* where it threw; -1 if it hid once too often */
    int hp;     /* at 0 or less it is out */
} fw_enemy;

typedef struct {
    int seat;
    uint64_t seed;
    int rounds, coward_limit;
    int round;                        /* from 0 */
    fw_thrower throwers[FW_THROWERS]; /* by position */
    fw_enemy enemies[FW_THROWERS];    /* by position */
    uint64_t random_state;
} fw_game;

/* Weak, so that all the files that include this one share it. */
extern int fw_reply_fd;
__attribute__((weak)) int fw_reply_fd;

__attribute__((constructor(200))) static void fw_take_stdout(void) {
    if (fw_reply_fd) return;
    fw_reply_fd = dup(STDOUT_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
}

/* Returns the next message. The judge sends one at a time, so one read nearly always does. */
static inline char *fw_receive(void) {
    static char line[4096];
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

/* Returns the start of a key's value. */
static inline const char *fw_value(const char *text, const char *key) {
    const char *found = strstr(text, key);
    return found ? found + strlen(key) : "";
}

static inline int fw_int(const char *text, const char *key) { return atoi(fw_value(text, key)); }

/* Reads the start message. What you do between this and the first round counts as start-up. */
static inline void fw_start(fw_game *game) {
    const char *line = fw_receive();
    memset(game, 0, sizeof *game);
    game->seat = fw_int(line, "\"seat\":");
    game->seed = game->random_state = strtoull(fw_value(line, "\"seed\":"), NULL, 10);
    game->rounds = fw_int(line, "\"rounds\":");
    game->coward_limit = fw_int(line, "\"coward_limit\":");
    game->round = -1;
}

static inline void fw_send_orders(const fw_game *game) {
    char line[64] = "{}\n", *end = line + 3;
    if (game->round >= 0) {
        end = (char *)memcpy(line, "{\"throws\":[", 11) + 11;
        for (int p = 0; p < FW_THROWERS; p++) {
            int target = game->throwers[p].target;
            if (target == FW_HIDE) end = (char *)memcpy(end, "null", 4) + 4;
            else if (target >= 0 && target <= 9) *end++ = (char)('0' + target);
            else end += snprintf(end, 12, "%d", target);
            *end++ = ',';
        }
        end = (char *)memcpy(end - 1, "]}\n", 3) + 3;
    }
    while (write(fw_reply_fd, line, (size_t)(end - line)) < 0)
        if (errno != EINTR) exit(0);
}

static inline void fw_read_enemies(fw_game *game, const char *at) {
    memset(game->enemies, 0, sizeof game->enemies);
    for (int p = 0; p < FW_THROWERS && (*at == '[' || *at == ','); p++) {
        if (at[1] != '{') {
            at += strlen(",null");
            continue;
        }
        game->enemies[p].seen = 1;
        game->enemies[p].target = fw_int(at, "\"target\":");
        game->enemies[p].hp = fw_int(at, "\"hp\":");
        at = fw_value(at, "}");
    }
}

/* Sends your orders and waits for the next round. Returns 0 when the match is over. */
static inline int fw_next_round(fw_game *game) {
    fw_send_orders(game);
    const char *line = fw_receive();
    fw_read_enemies(game, fw_value(line, "\"enemies\":"));
    if (*fw_value(line, "\"type\":\"") == 'e') return 0;
    game->round = fw_int(line, "\"turn\":");
    for (int p = 0; p < FW_THROWERS; p++) {
        game->throwers[p].hp = game->throwers[p].hidden = 0;
        game->throwers[p].target = FW_HIDE;
    }
    for (const char *at = fw_value(line, "\"throwers\":"); *at == '[' || *at == ','; at = fw_value(at, "}")) {
        fw_thrower *thrower = &game->throwers[fw_int(at, "\"position\":")];
        thrower->hp = fw_int(at, "\"hp\":");
        thrower->hidden = fw_int(at, "\"hidden\":");
    }
    return 1;
}

/* Returns a number from 0 to n - 1. The same seed gives the same numbers (SplitMix64). */
static inline int fw_random(fw_game *game, int n) {
    uint64_t z = game->random_state += 0x9e3779b97f4a7c15u;
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9u;
    z = (z ^ (z >> 27)) * 0x94d049bb133111ebu;
    return (int)((z ^ (z >> 31)) % (uint64_t)n);
}

#endif

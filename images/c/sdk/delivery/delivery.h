/* The Delivery SDK for C and C++: a model of what the robot knows, and shortest paths.
 * Whatever a robot that includes it prints goes to its log.
 *
 *     dl_world world;
 *     dl_start(&world);
 *     while (dl_next_turn(&world))
 *         dl_move(&world, 1, DL_EAST);
 *
 * A tile is one number, dl_tile(&world, x, y). A ring of wall lies around the board.
 */
#ifndef DELIVERY_H
#define DELIVERY_H

#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { DL_NONE = -1, DL_NORTH, DL_EAST, DL_SOUTH, DL_WEST };
enum { DL_FAR = INT_MAX / 256, DL_MAX_FIELDS = 256, DL_FIELD_BYTES = 24 << 20 };

typedef struct {
    long long id;
    int weight;      /* 0 until you have stood on its tile; the destination is DL_NONE till then */
    int destination;
    int tile;        /* where it lies, as far as you know, or DL_NONE */
    int holder;      /* the index of the robot that carries it, or DL_NONE */
    int seen;        /* the last turn in which it was on your tile */
} dl_package;

typedef struct {
    long long id;
    int tile, alive;
    int carrying; /* how many packages */
} dl_robot;

typedef struct {
    uint64_t key, used;
    int *steps;
} dl_field;

typedef struct {
    int width, height, tile_count;
    char *tiles;     /* . @ # or ~, by tile */
    char *visited;   /* by tile: have you stood there? */
    char *reachable; /* by tile: can you walk there? */
    int *bases, base_count;

    uint64_t seed;
    char debug[128]; /* the setting of that name. With the word trace in it, all messages go to the log */
    int turn;
    long long capacity, money, score, load;
    int tile; /* yours */
    int me;   /* your index among the robots */
    dl_robot *robots;
    int robot_count;
    dl_package *packages; /* all that you have heard of */
    int package_count;
    int changes; /* grows whenever you learn something new about packages */

    /* The SDK's own. */
    char *line;
    size_t line_size;
    int *slots, slot_count, *queue, answered;
    uint64_t clock;
    dl_field fields[DL_MAX_FIELDS];
} dl_world;

static inline int dl_tile(const dl_world *w, int x, int y) { return y * (w->width + 2) + x; }
static inline int dl_x(const dl_world *w, int tile) { return tile % (w->width + 2); }
static inline int dl_y(const dl_world *w, int tile) { return tile / (w->width + 2); }
static inline int dl_is_dry(const dl_world *w, int tile) { return w->tiles[tile] == '.' || w->tiles[tile] == '@'; }

/* The neighbour of a tile on the board. */
static inline int dl_next(const dl_world *w, int tile, int direction) {
    int step = direction % 2 ? 1 : w->width + 2;
    return direction < DL_SOUTH ? tile + step : tile - step;
}

/* Is it known to fit into so much room, and to have a destination that you can reach? */
static inline int dl_is_deliverable(const dl_world *w, const dl_package *p, long long room) {
    return p->weight > 0 && p->weight <= room && w->reachable[p->destination];
}

static inline uint64_t dl_mix(uint64_t z) {
    z = (z + 0x9e3779b97f4a7c15u) * 0xbf58476d1ce4e5b9u;
    z = (z ^ (z >> 27)) * 0x94d049bb133111ebu;
    return z ^ (z >> 31);
}

/* The steps from each tile to the nearest of the goals, or DL_FAR. The latest 24 MB of answers are
 * remembered, so asking again costs nothing. An answer stays valid for at least four more calls. */
static inline const int *dl_distances(dl_world *w, const int *goals, int count) {
    uint64_t key = 1;
    for (int i = 0; i < count; i++) key += dl_mix((uint64_t)goals[i]);
    dl_field *field = w->fields;
    for (int i = 0; i < DL_MAX_FIELDS && i < DL_FIELD_BYTES / 4 / w->tile_count && field->key != key; i++)
        if (w->fields[i].key == key || w->fields[i].used < field->used) field = &w->fields[i];
    field->used = ++w->clock;
    if (field->key == key) return field->steps;

    if (!field->steps) field->steps = (int *)malloc(sizeof(int) * (size_t)w->tile_count);
    int *steps = field->steps, queued = 0;
    field->key = key;
    for (int tile = 0; tile < w->tile_count; tile++) steps[tile] = DL_FAR;
    for (int i = 0; i < count; i++)
        if (steps[goals[i]] && dl_is_dry(w, goals[i])) steps[w->queue[queued++] = goals[i]] = 0;
    for (int done = 0; done < queued; done++)
        for (int direction = DL_NORTH; direction <= DL_WEST; direction++) {
            int from = w->queue[done], to = dl_next(w, from, direction);
            if (steps[to] == DL_FAR && dl_is_dry(w, to)) steps[w->queue[queued++] = to] = steps[from] + 1;
        }
    return steps;
}

/* Your first step on a shortest path to the nearest goal. DL_NONE if you are on one, or can reach none. */
static inline int dl_towards(dl_world *w, const int *goals, int count) {
    if (count == 0) return DL_NONE;
    const int *steps = dl_distances(w, goals, count);
    for (int direction = DL_NORTH; direction <= DL_WEST; direction++)
        if (steps[dl_next(w, w->tile, direction)] < steps[w->tile]) return direction;
    return DL_NONE;
}

/* Weak, so that all the files that include this one share it. */
extern FILE *dl_replies;
__attribute__((weak)) FILE *dl_replies;

__attribute__((constructor(200))) static void dl_take_stdout(void) {
    if (dl_replies) return;
    dl_replies = fdopen(dup(STDOUT_FILENO), "w");
    dup2(STDERR_FILENO, STDOUT_FILENO);
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
}

/* Only a turn's first command counts. */
static inline void dl_send(dl_world *w, const char *reply) {
    if (w->answered++) return;
    if (strstr(w->debug, "trace")) fprintf(stderr, "> %s\n", reply);
    fprintf(dl_replies, "%s\n", reply);
    fflush(dl_replies);
}

static inline void dl_move(dl_world *w, long long bid, int direction) {
    char reply[64];
    snprintf(reply, sizeof reply, "{\"bid\":%lld,\"move\":\"%c\"}", bid, "NESW"[direction & 3]);
    dl_send(w, reply);
}

static inline void dl_send_list(dl_world *w, long long bid, const char *verb, const int *packages, int count) {
    char *reply = (char *)malloc(64 + 22 * (size_t)count);
    char *end = reply + snprintf(reply, 60, "{\"bid\":%lld,\"%s\":[", bid, verb);
    for (int i = 0; i < count; i++) end += snprintf(end, 22, i ? ",%lld" : "%lld", w->packages[packages[i]].id);
    memcpy(end, "]}", 3);
    dl_send(w, reply);
    free(reply);
}

/* These take indexes into w->packages. */
static inline void dl_pick(dl_world *w, long long bid, const int *packages, int count) { dl_send_list(w, bid, "pick", packages, count); }
static inline void dl_drop(dl_world *w, long long bid, const int *packages, int count) { dl_send_list(w, bid, "drop", packages, count); }

/* Moves a cursor past the next key, and reads the number there if it is one. */
static inline long long dl_read(char **at, const char *key) {
    *at = strstr(*at, key) + strlen(key);
    return strtoll(*at, at, 10);
}

static inline int dl_read_tile(const dl_world *w, char **at) {
    long long x = dl_read(at, "\"x\":"), y = dl_read(at, "\"y\":");
    return x > w->width || y > w->height ? 0 : dl_tile(w, (int)x, (int)y);
}

/* Moves a cursor on to a list's next object, or says that there is none. */
static inline int dl_has_item(char **at) {
    *at += strspn(*at, "},");
    return **at == '{';
}

static inline int *dl_slot(dl_world *w, long long id) {
    uint64_t i = dl_mix((uint64_t)id);
    for (;; i++) {
        int *slot = &w->slots[i & (uint64_t)(w->slot_count - 1)];
        if (*slot == 0 || w->packages[*slot - 1].id == id) return slot;
    }
}

/* Finds a package by its id, or adds it. The pointer is valid until the next is added. */
static inline dl_package *dl_package_of(dl_world *w, long long id) {
    if (2 * w->package_count >= w->slot_count) {
        free(w->slots);
        w->slot_count = w->slot_count ? 2 * w->slot_count : 256;
        w->slots = (int *)calloc((size_t)w->slot_count, sizeof(int));
        w->packages = (dl_package *)realloc(w->packages, sizeof(dl_package) * (size_t)w->slot_count / 2);
        for (int i = 0; i < w->package_count; i++) *dl_slot(w, w->packages[i].id) = i + 1;
    }
    int *slot = dl_slot(w, id);
    if (*slot == 0) {
        dl_package unknown = {id, 0, DL_NONE, DL_NONE, DL_NONE, 0};
        w->packages[w->package_count] = unknown;
        *slot = ++w->package_count;
    }
    return &w->packages[*slot - 1];
}

static inline int dl_robot_of(dl_world *w, long long id) {
    for (int i = 0; i < w->robot_count; i++)
        if (w->robots[i].id == id) return i;
    dl_robot newcomer = {id, 0, 0, 0};
    w->robots = (dl_robot *)realloc(w->robots, sizeof(dl_robot) * (size_t)(w->robot_count + 1));
    w->robots[w->robot_count] = newcomer;
    return w->robot_count++;
}

static inline void dl_read_event(dl_world *w, char **at, int robot) {
    char kind = (*at)[strlen("{\"type\":\"")];
    if (kind == 'm') {
        *at = strchr(*at, '}');
        return;
    }
    dl_package *p = dl_package_of(w, dl_read(at, "\"package\":"));
    int tile = dl_read_tile(w, at);
    w->changes++;
    w->robots[robot].carrying += kind == 'p' ? 1 : -1;
    if (kind == 'p') {
        p->holder = robot;
        p->tile = DL_NONE;
    } else if (p->holder == robot) { /* or one that is listed earlier has picked it up since */
        p->holder = DL_NONE;
        p->tile = tile == p->destination ? DL_NONE : tile;
    }
}

static inline void dl_read_robots(dl_world *w, char **at) {
    for (int i = 0; i < w->robot_count; i++) w->robots[i].alive = 0;
    for (dl_read(at, "\"robots\":["); dl_has_item(at);) {
        int i = dl_robot_of(w, dl_read(at, "\"id\":"));
        w->robots[i].tile = dl_read_tile(w, at);
        w->robots[i].alive = dl_is_dry(w, w->robots[i].tile);
        if (**at != ',') continue;
        for (dl_read(at, "\"events\":["); dl_has_item(at);) dl_read_event(w, at, i);
        ++*at;
    }
    w->tile = w->robots[w->me].tile;
}

static inline void dl_read_packages(dl_world *w, char **at) {
    for (dl_read(at, "\"packages\":["); dl_has_item(at);) {
        dl_package *p = dl_package_of(w, dl_read(at, "\"id\":"));
        w->changes += p->weight == 0;
        p->destination = dl_read_tile(w, at);
        p->weight = (int)dl_read(at, "\"weight\":");
        p->tile = w->tile;
        p->holder = DL_NONE;
        p->seen = w->turn;
    }
    w->load = 0;
    for (dl_package *p = w->packages; p < w->packages + w->package_count; p++) {
        if (p->holder == w->me) w->load += p->weight;
        if (p->tile == w->tile && p->seen != w->turn) { /* it was delivered here */
            p->tile = DL_NONE;
            w->changes++;
        }
    }
    w->changes += w->tiles[w->tile] == '@' && !w->visited[w->tile];
    w->visited[w->tile] = 1;
}

static inline char *dl_receive(dl_world *w) {
    if (getline(&w->line, &w->line_size, stdin) < 0) exit(0);
    if (strstr(w->debug, "trace")) fprintf(stderr, "< %s", w->line);
    w->answered = 0;
    return w->line;
}

static inline void dl_read_board(dl_world *w, char **at) {
    w->width = (int)dl_read(at, "\"width\":");
    w->height = (int)dl_read(at, "\"height\":");
    size_t count = (size_t)(w->tile_count = (w->width + 2) * (w->height + 2));
    w->tiles = (char *)memset(malloc(count), '#', count);
    w->visited = (char *)calloc(count, 1);
    w->reachable = (char *)calloc(count, 1);
    w->queue = (int *)malloc(sizeof(int) * count);
    w->bases = (int *)malloc(sizeof(int) * count);
    dl_read(at, "\"board\":[");
    for (int y = 1; y <= w->height; y++, *at += w->width + 3) memcpy(w->tiles + dl_tile(w, 1, y), *at + 1, (size_t)w->width);
    for (int tile = 0; tile < w->tile_count; tile++)
        if (w->tiles[tile] == '@') w->bases[w->base_count++] = tile;
}

/* Reads the start message. What you do between this and the first turn counts as start-up. */
static inline void dl_start(dl_world *w) {
    memset(w, 0, sizeof *w);
    char *at = dl_receive(w);
    w->me = (int)dl_read(&at, "\"seat\":");
    w->seed = (uint64_t)dl_read(&at, "\"seed\":");
    dl_read_board(w, &at);
    w->capacity = dl_read(&at, "\"capacity\":");
    w->money = dl_read(&at, "\"money\":");
    dl_read_robots(w, &at);
    sscanf(at, "],\"debug\":\"%127[^\"]", w->debug);
    if (strstr(w->debug, "trace")) fprintf(stderr, "< %s", w->line);
    const int *steps = dl_distances(w, &w->tile, 1);
    for (int tile = 0; tile < w->tile_count; tile++) w->reachable[tile] = steps[tile] < DL_FAR;
}

/* Waits for the next turn and brings the world up to date. Returns 0 when your game is over.
 * If you gave no command in the last turn, you waited. */
static inline int dl_next_turn(dl_world *w) {
    dl_send(w, w->turn ? "{\"drop\":[]}" : "{}");
    char *at = dl_receive(w);
    int ended = strncmp(at, "{\"type\":\"end\"", 13) == 0;
    if (!ended) w->turn = (int)dl_read(&at, "\"turn\":");
    w->score = dl_read(&at, "\"score\":");
    w->money = dl_read(&at, "\"money\":");
    dl_read_robots(w, &at);
    if (!ended) dl_read_packages(w, &at);
    return !ended;
}

/* With the word view in the setting debug, draws into the log what you know, and your thought. */
static inline void dl_view(const dl_world *w, const char *thought) {
    enum { COLUMNS = 79, ROWS = 41 };
    if (!strstr(w->debug, "view")) return;
    char *picture = (char *)memcpy(malloc((size_t)w->tile_count), w->tiles, (size_t)w->tile_count);
    for (int i = 0; i < w->base_count; i++) picture[w->bases[i]] = w->visited[w->bases[i]] ? 'o' : '@';
    for (const dl_package *p = w->packages; p < w->packages + w->package_count; p++) {
        if (p->tile != DL_NONE) picture[p->tile] = p->weight ? '*' : '?';
        if (p->holder == w->me && p->weight) picture[p->destination] = '+';
    }
    printf("turn %d, score %lld, money %lld, load %lld of %lld: %s\n", w->turn, w->score, w->money, w->load, w->capacity, thought);
    for (const dl_robot *r = w->robots; r < w->robots + w->robot_count; r++) {
        if (r->alive) picture[r->tile] = (char)('0' + r->id % 10);
        printf("robot %lld at (%d,%d) %s %d\n", r->id, dl_x(w, r->tile), dl_y(w, r->tile), r->alive ? "carries" : "died with", r->carrying);
    }
    picture[w->tile] = 'H';
    int columns = w->width < COLUMNS ? w->width : COLUMNS, rows = w->height < ROWS ? w->height : ROWS;
    int left = dl_x(w, w->tile) - columns / 2, bottom = dl_y(w, w->tile) - rows / 2;
    left = left < 1 ? 1 : left > w->width - columns ? w->width - columns + 1 : left;
    bottom = bottom < 1 ? 1 : bottom > w->height - rows ? w->height - rows + 1 : bottom;
    for (int y = bottom + rows - 1; y >= bottom; y--) printf("%.*s\n", columns, picture + dl_tile(w, left, y));
    free(picture);
}

#endif

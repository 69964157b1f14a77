/* Hal with a PlanB. It chooses the load and route that deliver the most weight a turn, keeps
 * away from water where a rival could push it in, and bids when the order of play matters.
 *
 * --set debug=trace logs every message, and --set debug=view what it knows in each turn. */
#include "delivery.h"

/* These bound the thinking in one turn, whatever the map. */
enum { MAX_STOPS = 16, MAX_OFFERS = 64, MAX_SOURCES = 8, MAX_SEEDS = 8, EXACT_TILES = 40000, MEMO_SIZE = 1 << 16 };
/* How many turns it will lose to caution before it takes a risk. */
enum { PATIENCE = 6 };
/* How many turns it leaves a pile to a rival that has pushed it there. */
enum { TRUCE = 10 };

static dl_world w;

/* ---- Distances ---- */

/* By tile, the steps to the nearest place where there may be more to fetch. */
static int *to_source;

static int crow(int a, int b) { return abs(dl_x(&w, a) - dl_x(&w, b)) + abs(dl_y(&w, a) - dl_y(&w, b)); }

/* Exact on a small map. On a large one there is no time for that, and a guess is close. */
static int distance(int a, int b) {
    static struct { int a, b, steps; } memo[MEMO_SIZE];
    if (w.tile_count > EXACT_TILES) return crow(a, b);
    int slot = (int)(dl_mix((uint64_t)a << 32 | (uint64_t)b) % MEMO_SIZE);
    if (memo[slot].a != a || memo[slot].b != b) {
        memo[slot].a = a;
        memo[slot].b = b;
        memo[slot].steps = dl_distances(&w, &b, 1)[a];
    }
    return memo[slot].steps;
}

/* ---- Trips ---- */

/* A trip takes on packages at its start, delivers all at its stops, and ends at a source. */
typedef struct {
    int start, stops[MAX_STOPS], stop_count;
    int taken[MAX_OFFERS], taken_count;
    long long weight;
    int turns;
} trip;

static double rate(const trip *t) { return (double)t->weight / (t->turns + 1); }

static int onward(const trip *t, int from, int stop) { return stop < t->stop_count ? distance(from, t->stops[stop]) : to_source[from]; }

/* The turns that a stop would add, and its best place: DL_NONE if the trip stops there already. */
static int detour(const trip *t, int tile, int *place) {
    int least = DL_FAR;
    *place = DL_NONE;
    for (int i = 0; i < t->stop_count; i++)
        if (t->stops[i] == tile) return 0;
    for (int i = 0; i <= t->stop_count && t->stop_count < MAX_STOPS; i++) {
        int from = i ? t->stops[i - 1] : t->start;
        int extra = distance(from, tile) + 1 + onward(t, tile, i) - onward(t, from, i);
        if (extra < least) least = extra, *place = i;
    }
    return least < 0 ? 0 : least;
}

static void add_package(trip *t, const dl_package *p) {
    int place, extra = detour(t, p->destination, &place);
    t->weight += p->weight;
    if (place == DL_NONE) return;
    memmove(t->stops + place + 1, t->stops + place, sizeof(int) * (size_t)(t->stop_count++ - place));
    t->stops[place] = p->destination;
    t->turns += extra;
}

/* The trip that delivers what is on board, by way of a tile. */
static trip loaded_trip(int start) {
    trip t = {.start = start, .turns = distance(w.tile, start) + to_source[start]};
    for (int i = 0; i < w.package_count; i++)
        if (w.packages[i].holder == w.me && w.packages[i].weight > 0) add_package(&t, &w.packages[i]);
    return t;
}

static int is_taken(const trip *t, int package) {
    for (int i = 0; i < t->taken_count; i++)
        if (t->taken[i] == package) return 1;
    return 0;
}

static void take(trip *t, int package) {
    t->taken[t->taken_count++] = package;
    add_package(t, &w.packages[package]);
}

/* What a package would bring for each turn that it adds, or 0 if it cannot come along. */
static double worth(const trip *t, int package) {
    const dl_package *p = &w.packages[package];
    int place;
    if (p->weight > w.capacity - t->weight || is_taken(t, package)) return 0;
    int extra = detour(t, p->destination, &place);
    return extra >= DL_FAR ? 0 : p->weight / (extra + 1.0);
}

static void fill(trip *t, const int *offers, int count) {
    for (;;) {
        int best = DL_NONE;
        double most = 0.7 * rate(t); /* less than the trip's own rate, since the good packages run out */
        for (int i = 0; i < count; i++) {
            double value = worth(t, offers[i]);
            if (value > most) most = value, best = offers[i];
        }
        if (best == DL_NONE) return;
        take(t, best);
    }
}

/* Keeps the items of the lowest ranks, in order. */
static int keep_best(int *items, double *ranks, int count, int most, int item, double rank) {
    int i = count < most ? count++ : most;
    for (; i > 0 && ranks[i - 1] > rank; i--)
        if (i < most) items[i] = items[i - 1], ranks[i] = ranks[i - 1];
    if (i < most) items[i] = item, ranks[i] = rank;
    return count;
}

/* The best trip that takes on packages at a tile. Each of the likeliest is tried as the first. */
static trip best_trip(int source) {
    int offers[MAX_OFFERS], count = 0;
    double ranks[MAX_OFFERS];
    for (int i = 0; i < w.package_count; i++) {
        const dl_package *p = &w.packages[i];
        if (p->tile == source && dl_is_deliverable(&w, p, w.capacity - w.load))
            count = keep_best(offers, ranks, count, MAX_OFFERS, i, (crow(source, p->destination) + 4.0) / p->weight);
    }
    trip base = loaded_trip(source), best = {.start = source};
    base.turns++;
    for (int seed = 0; seed < count && seed < MAX_SEEDS; seed++) {
        if (worth(&base, offers[seed]) == 0) continue;
        trip t = base;
        take(&t, offers[seed]);
        fill(&t, offers, count);
        if (t.turns - to_source[t.stops[t.stop_count - 1]] < w.money && rate(&t) > rate(&best)) best = t;
    }
    return best;
}

/* ---- The plan ---- */

static trip plan;
static int goal;
/* A fight over a pile can last for ever, so it keeps away from this tile for a while. */
static int disputed, truce_end;

/* Lists the nearest tiles with packages to fetch, and works out to_source. */
static int find_sources(int *nearest) {
    int *all = malloc(sizeof(int) * (size_t)(w.package_count + w.base_count + 1)), total = 0, count = 0;
    char *listed = calloc((size_t)w.tile_count, 1);
    double ranks[MAX_SOURCES];
    for (int i = 0; i < w.base_count; i++)
        if (!w.visited[w.bases[i]] && w.reachable[w.bases[i]]) listed[all[total++] = w.bases[i]] = 1;
    for (const dl_package *p = w.packages; p < w.packages + w.package_count; p++)
        if (p->tile != DL_NONE && !listed[p->tile] && dl_is_deliverable(&w, p, w.capacity)) listed[all[total++] = p->tile] = 1;
    const int *steps = dl_distances(&w, all, total);
    for (int tile = 0; tile < w.tile_count; tile++) to_source[tile] = steps[tile] < DL_FAR ? steps[tile] : 0;
    for (int i = 0; i < total; i++) count = keep_best(nearest, ranks, count, MAX_SOURCES, all[i], crow(w.tile, all[i]));
    free(all);
    free(listed);
    return count;
}

static void make_plan(void) {
    int sources[MAX_SOURCES], count = find_sources(sources);
    plan = loaded_trip(w.tile);
    goal = plan.stop_count ? plan.stops[0] : DL_NONE;
    for (int i = 0; i < count; i++) {
        int source = sources[i];
        if (w.turn < truce_end && crow(source, disputed) <= 1) continue;
        trip t = best_trip(source);
        if (w.tiles[source] == '@' && !w.visited[source] && w.load == 0) /* a guess: a full load, across half the map */
            t = (trip){.start = source, .weight = w.capacity, .turns = distance(w.tile, source) + (w.width + w.height) / 2};
        if (rate(&t) > rate(&plan)) plan = t, goal = source;
    }
}

/* With nothing to fetch: rob a rival, or look where one has dropped something. */
static int scavenge(void) {
    int best = DL_NONE, least = DL_FAR;
    for (const dl_robot *r = w.robots; r < w.robots + w.robot_count; r++)
        if (r->alive && r->carrying > 0 && r->tile != w.tile && w.reachable[r->tile] && crow(w.tile, r->tile) < least) least = crow(w.tile, best = r->tile);
    if (best != DL_NONE) return best;
    for (const dl_package *p = w.packages; p < w.packages + w.package_count; p++)
        if (p->tile != DL_NONE && p->weight == 0 && w.reachable[p->tile] && crow(w.tile, p->tile) < least) least = crow(w.tile, best = p->tile);
    return best;
}

/* ---- Rivals ---- */

static const dl_robot *rival_within(int steps, int tile) {
    for (int r = 0; r < w.robot_count; r++)
        if (r != w.me && w.robots[r].alive && crow(w.robots[r].tile, tile) <= steps) return &w.robots[r];
    return NULL;
}

/* Could a rival, after so many steps, push a robot on the tile into water? */
static int is_exposed(int tile, int steps) {
    for (int direction = DL_NORTH; direction <= DL_WEST; direction++) {
        int behind = dl_next(&w, tile, (direction + 2) % 4);
        if (w.tiles[dl_next(&w, tile, direction)] == '~' && dl_is_dry(&w, behind) && rival_within(steps, behind)) return 1;
    }
    return 0;
}

/* The move that pushes a rival into water. */
static int fatal_push(void) {
    for (int direction = DL_NORTH; direction <= DL_WEST; direction++) {
        int tile = dl_next(&w, w.tile, direction);
        if (rival_within(0, tile) && w.tiles[dl_next(&w, tile, direction)] == '~') return direction;
    }
    return DL_NONE;
}

/* Money is also time, so the bid is 1 unless a rival is close enough for the order to matter. */
static long long bid(int is_vital) {
    long long wish = is_vital ? w.money / 40 + 3 : rival_within(1, w.tile) ? 3 : 1;
    return wish > 1 && wish * 4 < w.money ? wish : 1;
}

/* Steps towards a tile, or waits, whichever is best once the risk of water is counted. */
static void walk(int target) {
    static int stalled;
    const int *steps = dl_distances(&w, &target, 1);
    int caution = stalled < PATIENCE ? 8 : 1, best = DL_NONE;
    int least = 2 * steps[w.tile] + caution * is_exposed(w.tile, 1) + 100 * is_exposed(w.tile, 0);
    for (int direction = DL_NORTH; direction <= DL_WEST; direction++) {
        int tile = dl_next(&w, w.tile, direction);
        if (!dl_is_dry(&w, tile)) continue;
        int is_futile = rival_within(0, tile) && w.tiles[dl_next(&w, tile, direction)] == '#';
        int cost = 2 * steps[tile] + caution * is_exposed(tile, 1) + 5 * is_futile;
        if (cost < least) least = cost, best = direction;
    }
    if (best == DL_NONE || steps[dl_next(&w, w.tile, best)] > steps[w.tile]) stalled += 2;
    else if (stalled > 0) stalled--;
    if (best == DL_NONE) return;
    /* With no load to lose, a push from behind does no harm. */
    int is_vital = is_exposed(w.tile, 0), is_contested = w.load > 0 || rival_within(0, dl_next(&w, w.tile, best));
    dl_move(&w, is_vital || is_contested ? bid(is_vital) : 1, best);
}

/* The load that its last command should have left it with. */
static long long expected_load;

static int was_robbed(void) {
    int robbed = w.load < expected_load;
    expected_load = w.load;
    return robbed;
}

/* After turns on end at a rival's side, it makes for a random tile nearby. Returns that tile while it does. */
static int refuge(void) {
    static int tile, until, crowded, began;
    if (crow(w.tile, began) > 2) crowded = 0, began = w.tile;
    crowded += rival_within(1, w.tile) != NULL;
    for (int tries = 0; crowded > PATIENCE && tries < 50; tries++) {
        w.seed = dl_mix(w.seed);
        int x = dl_x(&w, w.tile) + (int)(w.seed % 11) - 5, y = dl_y(&w, w.tile) + (int)(w.seed / 11 % 11) - 5;
        if (x < 1 || y < 1 || x > w.width || y > w.height || !w.reachable[dl_tile(&w, x, y)]) continue;
        tile = dl_tile(&w, x, y);
        until = w.turn + PATIENCE;
        crowded = 0;
    }
    return w.turn < until ? tile : DL_NONE;
}

static const char *decide(void) {
    static int planned = -1;
    int due[MAX_OFFERS], due_count = 0, direction = fatal_push();
    if (direction != DL_NONE) {
        dl_move(&w, bid(1), direction);
        return "push a rival into the water";
    }
    if (was_robbed()) disputed = w.tile, truce_end = w.turn + TRUCE;
    if (planned != w.changes || goal == w.tile || w.turn == truce_end) make_plan();
    planned = w.changes;
    int away = refuge();
    if (away != DL_NONE) {
        walk(away);
        return "break off a fight";
    }
    if (!is_exposed(w.tile, 0)) {
        for (int i = 0; i < w.package_count && due_count < MAX_OFFERS; i++)
            if (w.packages[i].holder == w.me && w.packages[i].destination == w.tile) due[due_count++] = i;
        if (due_count > 0) {
            expected_load = 0;
            dl_drop(&w, bid(0), due, due_count);
            return "deliver";
        }
        if (goal == w.tile) {
            expected_load = plan.weight;
            dl_pick(&w, bid(0), plan.taken, plan.taken_count);
            return "take on the best load";
        }
    }
    int target = goal != DL_NONE || w.turn < truce_end ? goal : scavenge();
    walk(target != DL_NONE ? target : w.tile);
    return goal == DL_NONE ? "scavenge" : goal == plan.start ? "fetch the next load" : "follow the route";
}

int main(void) {
    dl_start(&w);
    to_source = malloc(sizeof(int) * (size_t)w.tile_count);
    while (dl_next_turn(&w)) dl_view(&w, decide());
    return 0;
}

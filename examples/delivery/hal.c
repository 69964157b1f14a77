/* Hal, after Allen Ball's entry in the 2002 ICFP contest. Its one plan, PlanA, takes the first of
 * seven rules that applies. It does nothing to protect itself.
 *
 * --set debug=trace logs every message, and --set debug=view what Hal knows in each turn. */
#include "delivery.h"

static dl_world w;

/* A rule's packages or tiles. */
static int *list, count;

static int is_occupied(int tile) {
    for (int r = 0; r < w.robot_count; r++)
        if (w.robots[r].alive && w.robots[r].tile == tile) return 1;
    return 0;
}

/* Heads for the nearest tile of the list. The SDK remembers the paths. */
static int travel(void) {
    int direction = dl_towards(&w, list, count);
    if (direction == DL_NONE) return 0;
    /* Pinning a robot to a wall in every turn would hold both there for good. */
    int ahead = dl_next(&w, w.tile, direction);
    int is_pinning = is_occupied(ahead) && w.tiles[dl_next(&w, ahead, direction)] == '#';
    if (!is_pinning || w.turn % 4 == 0) dl_move(&w, 1, direction);
    return 1;
}

static int could_be_pushed(void) {
    for (int direction = DL_NORTH; direction <= DL_WEST; direction++)
        if (is_occupied(dl_next(&w, w.tile, direction))) return 1;
    return 0;
}

static int deliver(void) {
    for (int i = 0; i < w.package_count; i++)
        if (w.packages[i].holder == w.me && w.packages[i].destination == w.tile) list[count++] = i;
    if (count > 0) dl_drop(&w, could_be_pushed() && w.money > 1 ? 2 : 1, list, count);
    return count > 0;
}

static int pick_up(void) {
    long long room = w.capacity - w.load;
    for (int i = 0; i < w.package_count; i++)
        if (w.packages[i].tile == w.tile && dl_is_deliverable(&w, &w.packages[i], room)) {
            room -= w.packages[i].weight;
            list[count++] = i;
        }
    if (count > 0) dl_pick(&w, 1, list, count);
    return count > 0;
}

static int carry(void) {
    for (int i = 0; i < w.package_count; i++)
        if (w.packages[i].holder == w.me && w.packages[i].weight > 0) list[count++] = w.packages[i].destination;
    return travel();
}

static int fetch_weighed(void) {
    for (int i = 0; i < w.package_count; i++)
        if (w.packages[i].tile != DL_NONE && dl_is_deliverable(&w, &w.packages[i], w.capacity)) list[count++] = w.packages[i].tile;
    return travel();
}

static int explore(void) {
    for (int i = 0; i < w.base_count; i++)
        if (!w.visited[w.bases[i]]) list[count++] = w.bases[i];
    return travel();
}

/* A package that a rival dropped has most likely been delivered, which is why this rule comes late. */
static int fetch_unweighed(void) {
    for (int i = 0; i < w.package_count; i++)
        if (w.packages[i].tile != DL_NONE && w.packages[i].weight == 0) list[count++] = w.packages[i].tile;
    return travel();
}

static int chase(void) {
    int most = 0;
    for (int r = 0; r < w.robot_count; r++)
        if (r != w.me && w.robots[r].alive && w.robots[r].carrying > most) {
            most = w.robots[r].carrying;
            list[0] = w.robots[r].tile;
            count = 1;
        }
    return travel();
}

static const struct {
    int (*applies)(void);
    const char *thought;
} plan_a[] = {
    {deliver, "rule 1, drop what is bound for this tile"},
    {pick_up, "rule 2, pick up what fits"},
    {carry, "rule 3, head for the closest destination"},
    {fetch_weighed, "rule 4, fetch packages of known weight"},
    {explore, "rule 5, look at the closest new base"},
    {fetch_unweighed, "rule 6, fetch packages of unknown weight"},
    {chase, "rule 7, go after the rival with the most packages"},
};

static const char *decide(void) {
    list = realloc(list, sizeof(int) * (size_t)(w.package_count + w.base_count + 1));
    for (size_t rule = 0; rule < sizeof plan_a / sizeof *plan_a; rule++) {
        count = 0;
        if (plan_a[rule].applies()) return plan_a[rule].thought;
    }
    return "nothing to do";
}

int main(void) {
    dl_start(&w);
    while (dl_next_turn(&w)) dl_view(&w, decide());
    return 0;
}

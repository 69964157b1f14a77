/* A Delivery robot. What it prints goes to its log. */
#include "delivery.h"

enum { MOST = 20000 };
static int due[MOST], fitting[MOST], goals[MOST];

int main(void) {
    dl_world w;
    dl_start(&w);
    while (dl_next_turn(&w)) {
        int due_count = 0, fitting_count = 0, goal_count = 0;
        for (int i = 0; i < w.package_count && i < MOST; i++) {
            dl_package *p = &w.packages[i];
            if (p->holder == w.me && p->destination == w.tile) due[due_count++] = i;
            else if (p->holder == w.me) goals[goal_count++] = p->destination;
            else if (p->tile == w.tile && dl_is_deliverable(&w, p, w.capacity - w.load)) fitting[fitting_count++] = i;
            else if (p->tile != DL_NONE && w.load == 0 && dl_is_deliverable(&w, p, w.capacity)) goals[goal_count++] = p->tile;
        }
        for (int i = 0; i < w.base_count && w.load == 0 && goal_count < MOST; i++)
            if (!w.visited[w.bases[i]]) goals[goal_count++] = w.bases[i];

        /* Try picking packages that are bound the same way, or a higher bid next to a rival. */
        int direction = dl_towards(&w, goals, goal_count);
        if (due_count > 0) dl_drop(&w, 1, due, due_count);
        else if (fitting_count > 0) dl_pick(&w, 1, fitting, fitting_count);
        else if (direction != DL_NONE) dl_move(&w, 1, direction);
    }
    return 0;
}

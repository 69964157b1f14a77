// A Delivery robot. What it prints goes to its log.
#include <vector>

#include "delivery.h"

int main() {
    dl_world w;
    dl_start(&w);
    while (dl_next_turn(&w)) {
        std::vector<int> due, fitting, goals;
        for (int i = 0; i < w.package_count; i++) {
            const dl_package &p = w.packages[i];
            if (p.holder == w.me && p.destination == w.tile) due.push_back(i);
            else if (p.holder == w.me) goals.push_back(p.destination);
            else if (p.tile == w.tile && dl_is_deliverable(&w, &p, w.capacity - w.load)) fitting.push_back(i);
            else if (p.tile != DL_NONE && w.load == 0 && dl_is_deliverable(&w, &p, w.capacity)) goals.push_back(p.tile);
        }
        for (int i = 0; i < w.base_count && w.load == 0; i++)
            if (!w.visited[w.bases[i]]) goals.push_back(w.bases[i]);

        // Try picking packages that are bound the same way, or a higher bid next to a rival.
        int direction = dl_towards(&w, goals.data(), int(goals.size()));
        if (!due.empty()) dl_drop(&w, 1, due.data(), int(due.size()));
        else if (!fitting.empty()) dl_pick(&w, 1, fitting.data(), int(fitting.size()));
        else if (direction != DL_NONE) dl_move(&w, 1, direction);
    }
}

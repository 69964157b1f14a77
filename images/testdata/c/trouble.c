#include "fruitwar.h"

static char *volatile kept;

__attribute__((noinline)) static void explode(void) { *kept = 1; }

__attribute__((noinline)) static int descend(int depth) { return depth < 0 ? 0 : descend(depth + 1) / (depth + 2) + (kept != NULL); }

static void take(size_t size) {
    kept = malloc(size);
    for (size_t i = 0; i < size; i += 1024) kept[i] = 1;
}

int main(void) {
    puts("debug before");
    fflush(stdout);
    fw_game game;
    fw_start(&game);
    while (fw_next_round(&game)) {
        printf("debug round %d\n", game.round);
        if (game.rounds == 101) explode();
        if (game.rounds == 102) return descend(0);
        if (game.rounds == 103) take((size_t)1 << 40);
        if (game.rounds == 104) take(8 << 20);
        int sum = game.round;
        for (int p = 0; p < FW_THROWERS; p++)
            if (game.enemies[p].seen) sum += (p + 1) * (game.enemies[p].hp + 2 * game.enemies[p].target + 5);
        for (int p = 0; p < FW_THROWERS; p++) {
            int choice = (sum + game.throwers[p].hp + game.throwers[p].hidden + p) % 4;
            if (choice < 3) game.throwers[p].target = choice;
        }
    }
    return 0;
}

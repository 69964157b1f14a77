/* All three throw at one enemy, and move on when it was not there to be hit. */
#include "fruitwar.h"

int main(void) {
    fw_game game;
    fw_start(&game);
    int target = fw_random(&game, FW_THROWERS);
    while (fw_next_round(&game)) {
        if (!game.enemies[target].seen || game.enemies[target].hp <= 0)
            target = (target + 1 + fw_random(&game, FW_THROWERS - 1)) % FW_THROWERS;
        for (int p = 0; p < FW_THROWERS; p++) game.throwers[p].target = target;
    }
    return 0;
}

/* Each thrower picks a target at random, and hides one round in four. */
#include "fruitwar.h"

int main(void) {
    fw_game game;
    fw_start(&game);
    while (fw_next_round(&game)) {
        for (int p = 0; p < FW_THROWERS; p++) {
            fw_thrower *thrower = &game.throwers[p];
            int may_hide = thrower->hidden < game.coward_limit;
            thrower->target = may_hide && fw_random(&game, 4) == 0 ? FW_HIDE : fw_random(&game, FW_THROWERS);
        }
    }
    return 0;
}

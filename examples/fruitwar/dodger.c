/* Each thrower hides for nearly as long as it may, then throws once. Matches between two go the full length. */
#include "fruitwar.h"

int main(void) {
    fw_game game;
    fw_start(&game);
    while (fw_next_round(&game)) {
        for (int p = 0; p < FW_THROWERS; p++) {
            fw_thrower *thrower = &game.throwers[p];
            if (thrower->hidden >= game.coward_limit - fw_random(&game, 2)) thrower->target = fw_random(&game, FW_THROWERS);
        }
    }
    return 0;
}

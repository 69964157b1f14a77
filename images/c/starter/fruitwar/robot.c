/* A Fruit War robot. What it prints goes to its log. */
#include "fruitwar.h"

int main(void) {
    fw_game game;
    fw_start(&game);
    while (fw_next_round(&game)) {
        /* game.enemies shows what each enemy did in the last round. */
        for (int position = 0; position < FW_THROWERS; position++) {
            /* Try a fixed target, or FW_HIDE. */
            game.throwers[position].target = fw_random(&game, FW_THROWERS);
        }
    }
    return 0;
}

/* Moves a random piece at random. */
#include "fortress.h"

static ff_game game;

int main(void) {
    ff_start(&game);
    while (ff_next_turn(&game)) game.order = ff_random_move(&game);
    return 0;
}

/* A robot for Fortress of Flags or Stratego. What it prints goes to its log. */
#include "fortress.h"

static ff_game game;

int main(void) {
    ff_start(&game);
    /* The judge places your army, unless you call ff_place for each piece here. */
    while (ff_next_turn(&game)) {
        game.order = ff_random_move(&game);
        /* An attack is better. Try ff_combat on enemies whose rank is known. */
        for (int i = 0; i < game.piece_count[game.seat]; i++) {
            ff_move moves[FF_MOST_MOVES];
            int count = ff_moves(&game, game.pieces[game.seat][i], moves);
            for (int m = 0; m < count; m++)
                if (game.board[moves[m].y][moves[m].x]) game.order = moves[m];
        }
    }
    return 0;
}

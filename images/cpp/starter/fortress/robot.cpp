// A robot for Fortress of Flags or Stratego. What it prints goes to its log.
#include <span>

#include "fortress.h"

static ff_game game;

int main() {
    ff_start(&game);
    // The judge places your army, unless you call ff_place for each piece here.
    while (ff_next_turn(&game)) {
        game.order = ff_random_move(&game);
        // An attack is better. Try ff_combat on enemies whose rank is known.
        for (const ff_piece *piece : std::span(game.pieces[game.seat], game.piece_count[game.seat])) {
            ff_move moves[FF_MOST_MOVES];
            for (const ff_move &move : std::span(moves, ff_moves(&game, piece, moves)))
                if (game.board[move.y][move.x]) game.order = move;
        }
    }
}

"""Marches its strongest piece to the nearest enemy that is not known to beat it."""

from __future__ import annotations

import fortress

game = fortress.Game()


def charge(piece: fortress.Piece) -> fortress.Move | None:
    """The first move of a shortest way to an attack."""
    ground = game.open_to[piece.rank]
    queue = [(move.to, move) for move in game.moves(piece)]
    seen = {square for square, _ in queue}
    for (x, y), first in queue:
        other = game.board.get((x, y))
        if other is None:
            for dx, dy in fortress.STEPS:
                square = (x + dx, y + dy)
                if square in ground and square not in seen:
                    seen.add(square)
                    queue.append((square, first))
        elif other.seat != game.seat and (not other.rank or fortress.combat(piece.rank, other.rank) >= 0):
            return first
    return None


while game.next_turn():
    strongest_first = sorted(game.mine, key=lambda piece: piece.rank)
    game.play(next(filter(None, map(charge, strongest_first)), None) or game.random_move())

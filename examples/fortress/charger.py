"""Marches its strongest piece to the nearest enemy that is not known to beat it."""

from __future__ import annotations

import fortress
from fortress import Move, Piece, Square

game = fortress.Game()


def is_prey(piece: Piece, other: Piece) -> bool:
    return other.seat != game.seat and (not other.rank or fortress.combat(piece.rank, other.rank) >= 0)


def charge(piece: Piece) -> list[Move]:
    """The moves of a shortest way to an attack, the last one first."""
    ground = game.open_to[piece.rank]
    queue = [move.to for move in game.moves(piece)]
    came_from: dict[Square, Square] = dict.fromkeys(queue, piece.at)
    for square in queue:
        other = game.board.get(square)
        if other is None:
            for dx, dy in fortress.STEPS:
                onward = (square[0] + dx, square[1] + dy)
                if onward in ground and onward not in came_from:
                    came_from[onward] = square
                    queue.append(onward)
        elif is_prey(piece, other):
            way = []
            while square != piece.at:
                way.append(Move(piece, square))
                square = came_from[square]
            return way
    return []


plan: list[Move] = []
while game.next_turn():
    # A search costs far more than a step, so a plan is kept for as long as it can be followed.
    if not plan or plan[-1].piece not in game.mine or plan[-1] not in game.moves(plan[-1].piece):
        strongest_first = sorted(game.mine, key=lambda piece: piece.rank)
        plan = next(filter(None, map(charge, strongest_first)), [])
    game.play(plan.pop() if plan else game.random_move())

"""The Python SDK of Fortress of Flags and Stratego. Whatever a robot that imports it prints goes to its log.

    game = fortress.Game()
    while game.next_turn():
        game.play(game.random_move())
"""

from __future__ import annotations

import json
import os
import random
import sys
from typing import Any, NamedTuple

# Stratego's Marshal, Miner, Scout, Bomb, Spy and Flag have the same numbers.
UNKNOWN, DRAGON, LOCKSMITH, SERPENT, TRAP, ASSASSIN, KING = 0, 1, 8, 9, 10, 11, 12
STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))

Square = tuple[int, int]

sys.stdout = sys.stderr


class Piece:
    """A piece on the field. An enemy's rank is UNKNOWN until it shows it."""

    __slots__ = ("id", "seat", "at", "rank", "revealed", "moved")

    def __init__(self, seen: dict[str, Any]) -> None:
        self.id: int = seen["id"]
        self.seat: int = seen["seat"]
        self.at: Square = _square(seen["at"])
        self.rank: int = seen["rank"]
        self.revealed: bool = seen["revealed"]
        self.moved: bool = seen["moved"]

    def __repr__(self) -> str:
        return f"Piece(id={self.id}, seat={self.seat}, at={self.at}, rank={self.rank})"


class Move(NamedTuple):
    piece: Piece
    to: Square


def combat(attacker: int, defender: int) -> int:
    """1 if the attacker's rank wins, -1 if the defender's does, and 0 if both die."""
    if defender == TRAP:
        return 1 if attacker == LOCKSMITH else -1
    if attacker == ASSASSIN and defender == DRAGON:
        return 1
    return (attacker < defender) - (attacker > defender)


class Game:
    """A match. What you do between making it and the first turn counts as start-up."""

    def __init__(self) -> None:
        self._replies = os.fdopen(os.dup(1), "w")
        os.dup2(2, 1)
        start = _receive()
        self.seat: int = start["seat"]
        self.rules: dict[str, Any] = start["rules"]
        self.turn = 0
        self.board: dict[Square, Piece] = {}
        self.mine: list[Piece] = []
        self.enemies: list[Piece] = []
        self.fallen: list[Piece] = []  # of both sides, their ranks known
        self._reply: dict[str, Any] = {}
        self._barred: tuple[int, Square] | None = None
        rows = self.rules["terrain"]
        ground = {
            enters: {(x, y) for y, row in enumerate(rows) for x, terrain in enumerate(row) if terrain in enters}
            for enters in {rank["enters"] for rank in self.rules["ranks"]}
        }
        # The squares that each rank may stand on.
        self.open_to: dict[int, set[Square]] = {rank["rank"]: ground[rank["enters"]] for rank in self.rules["ranks"]}
        # With the random module seeded, any match can be played again exactly.
        random.seed(start["seed"])

    def place(self, army: dict[Square, int]) -> None:
        """Sets up your army, as a rank for each square, before the first turn. Otherwise the judge does."""
        self._reply = {"army": [{"at": at, "rank": rank} for at, rank in army.items()]}

    def play(self, move: Move | None) -> None:
        """Chooses this turn's move. Without one you give up."""
        self._reply = {"id": move.piece.id, "to": move.to} if move else {"surrender": True}

    def moves(self, piece: Piece | None = None) -> list[Move]:
        """The legal moves of one of your pieces, or of all."""
        if piece is None:
            return [move for own in self.mine for move in self.moves(own)]
        found = []
        ground = self.open_to[piece.rank]
        for dx, dy in STEPS if piece.rank not in (TRAP, KING) else ():
            to = piece.at
            while (to := (to[0] + dx, to[1] + dy)) in ground:
                other = self.board.get(to)
                if (other is None or other.seat != self.seat) and (piece.id, to) != self._barred:
                    found.append(Move(piece, to))
                if other or piece.rank != SERPENT:
                    break
        return found

    def random_move(self) -> Move | None:
        """A legal move of a random piece, if there is one."""
        moves = self.moves(random.choice(self.mine)) or self.moves()
        return random.choice(moves) if moves else None

    def next_turn(self) -> bool:
        """Sends your move and waits for your next turn. False when the match is over."""
        print(json.dumps(self._reply), file=self._replies, flush=True)
        self.play(None)
        message = _receive()
        self.turn = message["turn"]
        if "pieces" in message:
            pieces = [Piece(seen) for seen in message["pieces"]]
            self.board = {piece.at: piece for piece in pieces}
            self.mine = [piece for piece in pieces if piece.seat == self.seat]
            self.enemies = [piece for piece in pieces if piece.seat != self.seat]
        else:
            for move in message["moves"]:
                self._apply(move)
        if "refused" in message:
            print("refused:", message["refused"])
        barred = message.get("barred")
        self._barred = (barred["id"], _square(barred["to"])) if barred else None
        return bool(message["type"] == "turn")

    def _apply(self, move: dict[str, Any]) -> None:
        mover, to, result = self.board.pop(_square(move["from"])), _square(move["to"]), move["result"]
        mover.moved = True
        if "rank" in move:
            mover.rank, mover.revealed = move["rank"], True
        if defender := self.board.get(to):
            defender.rank, defender.revealed = move["defender"], True
            if result != "dies":
                self._remove(self.board.pop(to))
        if result in ("dies", "both_die"):
            self._remove(mover)
        else:
            mover.at = to
            self.board[to] = mover

    def _remove(self, piece: Piece) -> None:
        (self.mine if piece.seat == self.seat else self.enemies).remove(piece)
        self.fallen.append(piece)


def _square(pair: list[int]) -> Square:
    return pair[0], pair[1]


def _receive() -> Any:
    return json.loads(sys.stdin.buffer.readline() or sys.exit())

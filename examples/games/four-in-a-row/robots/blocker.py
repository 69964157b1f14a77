"""Makes or blocks the longest line that it can."""

import json
import random
import sys


def longest(board: list[str], x: int, disc: str) -> int:
    """The longest line that a disc dropped into column x would be part of."""
    y = max(y for y, row in enumerate(board) if row[x] == ".")

    def run(dx: int, dy: int) -> int:
        n = 1
        while 0 <= y + n * dy < len(board) and 0 <= x + n * dx < len(board[0]) and board[y + n * dy][x + n * dx] == disc:
            n += 1
        return n - 1

    return max(1 + run(dx, dy) + run(-dx, -dy) for dx, dy in ((1, 0), (0, 1), (1, 1), (1, -1)))


def choose(board: list[str], legal: list[int], mine: str) -> int:
    theirs = "O" if mine == "X" else "X"
    random.shuffle(legal)
    return max(legal, key=lambda x: max(longest(board, x, mine) + 0.5, longest(board, x, theirs)))


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        random.seed(message["seed"])
        print("{}", flush=True)
    elif message["type"] == "turn":
        print(json.dumps({"column": choose(message["board"], message["legal"], message["you"])}), flush=True)

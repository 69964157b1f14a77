"""The referee. Each line that it writes is a step, and the judge answers with the robots' replies."""

import json
from typing import Any

DISCS = "XO"
EMPTY = "."
Board = list[list[str]]


def step(board: Board, **more: Any) -> None:
    """Puts the board into the replay, along with requests or a result."""
    frame = {"text": "\n".join("".join(row) for row in board)}
    print(json.dumps({"frame": frame, "live": True, **more}), flush=True)


def has_four(board: Board, x: int, y: int) -> bool:
    """Says whether the disc at x, y is part of a line of four."""
    for dx, dy in (1, 0), (0, 1), (1, 1), (1, -1):
        cells = [(x + n * dx, y + n * dy) for n in range(-3, 4)]
        line = "".join(board[j][i] for i, j in cells if 0 <= j < len(board) and 0 <= i < len(board[0]))
        if board[y][x] * 4 in line:
            return True
    return False


def win(seat: int) -> dict[str, list[int]]:
    return {"scores": [1 - seat, seat]}


def main() -> None:
    settings = json.loads(input())["settings"]
    columns, rows = settings["columns"], settings["rows"]
    board = [[EMPTY] * columns for _ in range(rows)]
    for turn in range(columns * rows):
        seat = turn % 2
        legal = [x for x in range(columns) if board[0][x] == EMPTY]
        message = {"type": "turn", "turn": turn, "you": DISCS[seat], "board": ["".join(row) for row in board], "legal": legal}
        step(board, requests=[{"seat": seat, "message": message}])

        answer = json.loads(input())["replies"][0]
        if answer["fault"]:
            return step(board, result=win(1 - seat))
        # A robot may send anything, so check the type as well as the value.
        x = answer["reply"].get("column")
        if type(x) is not int or x not in legal:
            fault = {"seat": seat, "message": f"column is {json.dumps(x)}, want one of {legal}"}
            return step(board, faults=[fault], result=win(1 - seat))

        y = max(y for y in range(rows) if board[y][x] == EMPTY)
        board[y][x] = DISCS[seat]
        if has_four(board, x, y):
            return step(board, result=win(seat))
    step(board, result={"scores": [0.5, 0.5]})


main()

# An agent that knows only the contest's rules. It never flushes, writes a file, and crashes on QUIT.
import random
import sys

STEPS = {"UP": (0, -1), "DOWN": (0, 1), "LEFT": (-1, 0), "RIGHT": (1, 0)}


def hear():
    line = sys.stdin.readline()
    if line.startswith("QUIT"):
        sys.exit(line)
    return line[:-1]


random.seed(1)
colour, opponent, width, height = hear().split(" ")
open("notes.txt", "w").write(opponent)
rows = ["7BFB87B8B7", "86B54s38B7", "5948312495", "9699569969"]
for row in rows if colour == "RED" else rows[::-1]:
    print(row + " \r")
while True:
    hear()
    board = [hear() for _ in range(10)]
    moves = [
        (random.random() + (board[y + dy][x + dx] == "#") + 0.3 * (dy == (1 if colour == "RED" else -1)), f"{x} {y} {word}")
        for y in range(10)
        for x in range(10)
        for word, (dx, dy) in STEPS.items()
        if board[y][x] in "123456789s" and 0 <= x + dx < 10 and 0 <= y + dy < 10 and board[y + dy][x + dx] in ".#"
    ]
    move = max(moves)[1] + random.choice(["", " 1"]) if moves else "NO_MOVE"
    print(move)
    assert hear().startswith(move + " ")

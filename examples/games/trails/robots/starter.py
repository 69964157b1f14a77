"""Rides to any free cell next to it."""

import random
import sys

MOVES = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}

width, height, me, seed = map(int, input().split())
free = {(x, y) for y in range(height) for x, cell in enumerate(input()) if cell == "."}
random.seed(seed)

for line in sys.stdin:
    numbers = [int(word) for word in line.split()]
    riders = list(zip(numbers[::2], numbers[1::2]))
    free -= set(riders)
    x, y = riders[me]
    safe = [move for move, (dx, dy) in MOVES.items() if (x + dx, y + dy) in free]
    print(random.choice(safe or ["N"]), flush=True)

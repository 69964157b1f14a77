"""Prints how far each robot of a Delivery match travelled.

    ringside replay dump match.replay | python3 distance.py
"""

import sys

names: dict[int, str] = {}
positions: dict[int, tuple[int, int]] = {}
distances: dict[int, int] = {}

for line in sys.stdin:
    if line.startswith("I "):
        _, number, name = line.rstrip("\n").split(" ", 2)
        names[int(number)] = name
    elif line.startswith("R "):
        robot, x, y = map(int, line.split()[2:5])
        last_x, last_y = positions.get(robot, (x, y))
        distances[robot] = distances.get(robot, 0) + abs(x - last_x) + abs(y - last_y)
        positions[robot] = (x, y)

for robot, name in sorted(names.items()):
    print(f"{name} (robot {robot}) travelled {distances.get(robot, 0)} tiles.")

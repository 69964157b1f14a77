"""The referee of Trails. Its robots read and write plain lines."""

import json
import random
from typing import Any

MOVES = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
Cell = tuple[int, int]


def send(**step: Any) -> None:
    print(json.dumps(step), flush=True)


def picture(grid: list[list[str]], riders: dict[int, Cell]) -> str:
    rows = [row[:] for row in grid]
    for seat, (x, y) in riders.items():
        rows[y][x] = "ABCD"[seat]
    return "\n".join("".join(row) for row in rows)


def main() -> None:
    start = json.loads(input())
    grid = [list(row) for row in start["settings"]["map"].split()]
    free = {(x, y) for y, row in enumerate(grid) for x, cell in enumerate(row) if cell == "."}
    seats = range(start["seats"])
    riders = dict(enumerate(random.Random(start["seed"]).sample(sorted(free), len(seats))))
    scores = [0 for _ in seats]

    ground = picture(grid, {})
    greetings = [f"{len(grid[0])} {len(grid)} {seat} {start['seeds'][seat] % 2**31}\n{ground}" for seat in seats]
    send(turn=0, requests=[{"seat": seat, "message": greetings[seat], "lines": 0} for seat in seats])
    input()

    turn = 0
    faults: list[dict[str, Any]] = []
    while len(riders) > 1:
        for seat, (x, y) in riders.items():
            grid[y][x] = "abcd"[seat]
            free.remove((x, y))
        places = " ".join("%d %d" % riders.get(seat, (-1, -1)) for seat in seats)
        send(turn=turn, frame=picture(grid, riders), live=True, faults=faults, requests=[{"seat": seat, "message": places} for seat in riders])

        goals, faults = {}, []
        for answer in json.loads(input())["replies"]:
            if answer["fault"]:
                continue
            seat, move = answer["seat"], answer["lines"][0].strip().upper()
            if move in MOVES:
                goals[seat] = riders[seat][0] + MOVES[move][0], riders[seat][1] + MOVES[move][1]
            else:
                faults.append({"seat": seat, "message": f"the move is {move[:20]!r}, want N, E, S or W"})
        riders = {seat: goal for seat, goal in goals.items() if goal in free and list(goals.values()).count(goal) == 1}
        turn += 1
        for seat in riders:
            scores[seat] = turn
    send(turn=turn, frame=picture(grid, riders), live=True, faults=faults, result={"scores": scores})


main()

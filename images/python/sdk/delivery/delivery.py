"""The Delivery SDK for Python: a model of what the robot knows, and shortest paths.

Whatever a robot that imports it prints goes to its log. A position is a tuple (x, y).

    world = delivery.World()
    while world.next_turn():
        world.move("E", bid=1)
"""

from __future__ import annotations

import json
import os
import random
import sys
from array import array
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

Position = tuple[int, int]

_REMEMBERED_TILES = 6_000_000

sys.stdout = sys.stderr


@dataclass(eq=False)
class Robot:
    id: int
    position: Position
    alive: bool = True
    carrying: int = 0
    """How many packages."""


@dataclass(eq=False)
class Package:
    id: int
    weight: int = 0
    """0, and the destination None, until you have stood on its tile."""
    destination: Position | None = None
    position: Position | None = None
    """Where it lies, as far as you know."""
    holder: Robot | None = None


class _Search:
    """Steps to the nearest goal, worked out only as far as anyone has asked."""

    def __init__(self, dry: bytes, stride: int, goals: Iterable[int]) -> None:
        self.open, self.stride, self.depth = bytearray(dry), stride, 0
        self.steps = array("i", [-1]) * len(dry)
        self.edge = [goal for goal in goals if dry[goal]]
        for goal in self.edge:
            self.open[goal] = self.steps[goal] = 0

    def reach(self, tile: int) -> int:
        steps, is_open, stride = self.steps, self.open, self.stride
        while steps[tile] < 0 and self.edge:
            self.depth = depth = self.depth + 1
            edge, self.edge = self.edge, []
            add = self.edge.append
            for at in edge:
                for to in (at + stride, at + 1, at - stride, at - 1):
                    if is_open[to]:
                        is_open[to], steps[to] = 0, depth
                        add(to)
        return steps[tile]


class World:
    """Reads the start message. What you do between this and the first turn counts as start-up."""

    def __init__(self) -> None:
        self._replies = os.fdopen(os.dup(1), "w")
        os.dup2(2, 1)
        start = _receive()
        rules = start["rules"]
        self.width: int = rules["width"]
        self.height: int = rules["height"]
        self.capacity: int = rules["capacity"]
        self.money: int = rules["money"]
        self.debug: str = rules["debug"]
        self.turn = self.score = 0
        self.robots = {r["id"]: Robot(r["id"], (r["x"], r["y"])) for r in rules["robots"]}
        self.me: Robot = self.robots[rules["robots"][start["seat"]]["id"]]
        self.packages: dict[int, Package] = {}
        """All that you have heard of, by id."""
        self.piles: dict[Position, list[Package]] = {}
        """Those that lie on the ground, as far as you know."""
        self.carried: list[Package] = []
        self.visited: set[Position] = set()
        self._rows: list[str] = rules["board"]
        self.bases = [(x, y) for y, row in enumerate(self._rows, 1) if "@" in row for x, t in enumerate(row, 1) if t == "@"]
        self._stride = self.width + 2
        walled = "#" * (self._stride + 1) + "##".join(self._rows) + "#" * (self._stride + 1)
        self._dry = walled.encode().translate(bytes.maketrans(b".@#~", b"\1\1\0\0"))
        self._searches: dict[frozenset[Position], _Search] = {}
        self._home = _Search(self._dry, self._stride, [self._index(self.me.position)])
        self._command: dict[str, Any] = {}
        random.seed(start["seed"])

    @property
    def here(self) -> list[Package]:
        """The packages on your tile."""
        return self.piles.get(self.me.position, [])

    @property
    def room(self) -> int:
        """The weight that you can still take on."""
        return self.capacity - sum(package.weight for package in self.carried)

    def tile(self, position: Position) -> str:
        """One of . @ # and ~. All beyond the board is wall."""
        x, y = position
        return self._rows[y - 1][x - 1] if 1 <= x <= self.width and 1 <= y <= self.height else "#"

    def fits(self, package: Package, room: int) -> bool:
        """Is it known to fit into so much room, and to have a destination that you can reach?"""
        return package.destination is not None and package.weight <= room and self._home.reach(self._index(package.destination)) >= 0

    def distance(self, start: Position, goals: Iterable[Position | None]) -> int | None:
        """The steps from a tile to the nearest goal, or None. Paths are remembered, so asking again is cheap."""
        steps = self._search(goals).reach(self._index(start))
        return steps if steps >= 0 else None

    def towards(self, goals: Iterable[Position | None]) -> str | None:
        """Your first step to the nearest goal. None if you are on one, or can reach none."""
        search, at = self._search(goals), self._index(self.me.position)
        steps = search.reach(at)
        for direction, to in zip("NESW", (at + self._stride, at + 1, at - self._stride, at - 1)):
            if 0 <= search.steps[to] < steps:
                return direction
        return None

    def move(self, direction: str, bid: int = 1) -> None:
        self._command = {"bid": bid, "move": direction}

    def pick(self, packages: Iterable[Package], bid: int = 1) -> None:
        self._command = {"bid": bid, "pick": [package.id for package in packages]}

    def drop(self, packages: Iterable[Package], bid: int = 1) -> None:
        self._command = {"bid": bid, "drop": [package.id for package in packages]}

    def next_turn(self) -> bool:
        """Sends your command (with none, you wait) and brings the world up to date. False when your game is over."""
        print(json.dumps(self._command), file=self._replies, flush=True)
        self.drop([])
        message = _receive()
        self.score, self.money = message["score"], message["money"]
        for robot in self.robots.values():
            robot.alive = False
        for news in message["robots"]:
            self._follow(news)
        if message["type"] == "end":
            return False
        self.turn = message["turn"]
        self._look(message["packages"])
        return True

    def _index(self, position: Position) -> int:
        return position[1] * self._stride + position[0] if self.tile(position) != "#" else 0

    def _search(self, goals: Iterable[Position | None]) -> _Search:
        key = frozenset(goal for goal in goals if goal)
        search = self._searches.pop(key, None) or _Search(self._dry, self._stride, map(self._index, key))
        self._searches[key] = search
        if len(self._searches) > min(_REMEMBERED_TILES // len(self._dry), 500):
            del self._searches[next(iter(self._searches))]
        return search

    def _package(self, number: int) -> Package:
        return self.packages.get(number) or self.packages.setdefault(number, Package(number))

    def _place(self, package: Package, position: Position | None, holder: Robot | None) -> None:
        if package.position:
            self.piles[package.position].remove(package)
            if not self.piles[package.position]:
                del self.piles[package.position]
        if package.holder is self.me:
            self.carried.remove(package)
        package.position, package.holder = position, holder
        if position:
            self.piles.setdefault(position, []).append(package)
        if holder is self.me:
            self.carried.append(package)

    def _follow(self, news: dict[str, Any]) -> None:
        position = (news["x"], news["y"])
        robot = self.robots.setdefault(news["id"], Robot(news["id"], position))
        robot.position, robot.alive = position, self.tile(position) != "~"
        for event in news["events"]:
            if event["type"] == "move":
                continue
            package, at = self._package(event["package"]), (event["x"], event["y"])
            robot.carrying += 1 if event["type"] == "pick" else -1
            if event["type"] == "pick":
                self._place(package, None, robot)
            elif package.holder is robot:  # or one that is listed earlier has picked it up since
                self._place(package, None if at == package.destination else at, None)

    def _look(self, listed: list[dict[str, int]]) -> None:
        self.visited.add(self.me.position)
        for package in self.piles.pop(self.me.position, []):
            package.position = None
        for item in listed:
            package = self._package(item["id"])
            package.weight, package.destination = item["weight"], (item["x"], item["y"])
            self._place(package, self.me.position, None)


def _receive() -> Any:
    return json.loads(sys.stdin.buffer.readline() or sys.exit())

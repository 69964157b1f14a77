"""The Tanks SDK for Python. Whatever a robot that imports it prints goes to its log.

    tank = tanks.Tank()
    while tank.next_turn():
        tank.turn_radar(math.inf)
        for enemy in tank.scans:
            tank.aim_at(enemy.x, enemy.y)
            tank.fire(1)

(0, 0) is the field's bottom left corner. Angles are in radians, clockwise from north.
"""

from __future__ import annotations

import json
import math
import os
import random
import sys
from collections.abc import Iterable
from typing import Any, NamedTuple

EVENTS = ("scan", "hit_by_bullet", "hit_wall", "hit_tank", "bullet_hit", "bullet_hit_bullet", "bullet_missed", "tank_death", "message")

_INFINITE = 1e308  # JSON has no infinity
_encode = json.JSONEncoder(separators=(",", ":"), allow_nan=False).encode
_decode = json.JSONDecoder().raw_decode

sys.stdout = sys.stderr


def relative(angle: float) -> float:
    """The same direction, the short way round: between -pi and pi."""
    return math.remainder(angle, math.tau)


def bullet_speed(power: float) -> float:
    return 20 - 3 * power


class Scan(NamedTuple):
    """A tank that the radar has just swept over."""

    tank: int
    name: str
    mate: bool
    x: float
    y: float
    direction: float
    distance: float
    heading: float
    velocity: float
    energy: float


class Tank:
    """Your tank, through all the rounds of a battle. An order lasts until it is done or replaced.

    A droid has no radar and 20 more energy. A basic tank takes no damage from walls.
    """

    def __init__(self, *, droid: bool = False, basic: bool = False, sentry: bool = False) -> None:
        self._replies = os.fdopen(os.dup(1), "wb")
        os.dup2(2, 1)
        start = _receive()
        self.rules: dict[str, Any] = start["rules"]
        self.width: int = self.rules["width"]
        self.height: int = self.rules["height"]
        self.member: int = start.get("member", 0)  # in a team, 0 is the leader
        self.saved: Any = start.get("data")  # what save() kept in an earlier match
        self.round = self.time = self.number = self.others = 0
        self.x = self.y = self.heading = self.gun_heading = self.radar_heading = 0.0
        self.velocity = self.energy = self.gun_heat = 0.0
        self.move_left = self.turn_left = self.gun_turn_left = self.radar_turn_left = 0.0
        self.over = False  # the round is over for you, and orders do nothing
        self.tanks: list[dict[str, Any]] = []  # by number: "name", and "mate" if it is one
        self.bullets: list[list[float]] = []  # yours: id, x, y, and for a spent one the tank hit or -1
        self.events: list[dict[str, Any]] = []  # as the protocol gives them
        self.scans: list[Scan] = []
        self._orders: dict[str, Any] = {"droid": droid, "basic": basic, "sentry": sentry}
        # With the random module seeded, any match can be played again exactly.
        random.seed(start["seed"])

    def next_turn(self, until: str | None = None, ignore: Iterable[str] = ()) -> bool:
        """Sends your orders and waits for a turn. False when the battle is over.

        With until ("move", "turn", "gun", "radar" or "event"), turns go by until that
        order is done, or there is an event that is not one to ignore.
        """
        if until:
            self._orders.update(until=until, ignore=sum(1 << EVENTS.index(name) for name in set(ignore)))
        self._replies.write(_encode(self._orders).encode() + b"\n")
        self._replies.flush()
        self._orders = {}
        message = _receive()
        if message["type"] == "end":
            return False
        if "round" in message:
            self.round, self.number, self.tanks = message["round"], message["you"], message["tanks"]
        self.x, self.y, self.heading, self.gun_heading, self.radar_heading, self.velocity, self.energy, self.gun_heat = message["me"]
        self.move_left, self.turn_left, self.gun_turn_left, self.radar_turn_left = message["left"]
        self.time, self.others, self.over = message["turn"], message["others"], "over" in message
        self.bullets, self.events = message.get("bullets", []), message.get("events", [])
        self.scans = [self._scan(event) for event in self.events if event["type"] == "scan" and "turn" not in event]
        return True

    def _scan(self, event: dict[str, Any]) -> Scan:
        direction, distance, seen = self.heading + event["bearing"], event["distance"], self.tanks[event["tank"]]
        x, y = self.x + distance * math.sin(direction), self.y + distance * math.cos(direction)
        return Scan(event["tank"], seen["name"], "mate" in seen, x, y, direction, distance, event["heading"], event["velocity"], event["energy"])

    def felt(self, kind: str) -> list[dict[str, Any]]:
        """This turn's events of one kind, such as "hit_wall"."""
        return [event for event in self.events if event["type"] == kind]

    def direction_to(self, x: float, y: float) -> float:
        return math.atan2(x - self.x, y - self.y)

    def _order(self, key: str, amount: float) -> None:
        self._orders[key] = max(min(amount, _INFINITE), -_INFINITE)

    def move(self, distance: float) -> None:
        """Drives so far, backwards if negative."""
        self._order("move", distance)

    def turn(self, angle: float) -> None:
        self._order("turn", angle)

    def turn_gun(self, angle: float) -> None:
        self._order("gun", angle)

    def turn_radar(self, angle: float) -> None:
        self._order("radar", angle)

    def aim_at(self, x: float, y: float) -> None:
        self.turn_gun(relative(self.direction_to(x, y) - self.gun_heading))

    def fire(self, power: float, target: Scan | None = None) -> None:
        """Shoots along the gun, if it is cool. Power runs from 0.1 to 3. A basic tank may name a target."""
        self._order("fire", power)
        if target:
            self._orders["target"] = target.tank

    def scan(self) -> None:
        """Looks along the radar even if nothing moves."""
        self._orders["scan"] = True

    def limit(self, velocity: float = 8, turn_rate: float = math.tau) -> None:
        self._order("max_velocity", velocity)
        self._order("max_turn", turn_rate)

    def adjust(self, gun_for_body: bool = True, radar_for_body: bool = True, radar_for_gun: bool = True) -> None:
        """Keeps the gun and the radar from being turned by what carries them, for this round."""
        self._orders["adjust"] = gun_for_body + 2 * radar_for_body + 4 * radar_for_gun

    def colour(self, body: str = "", gun: str = "", radar: str = "", bullet: str = "", scan: str = "") -> None:
        """Takes colours like "#ff8000"."""
        self._orders["colours"] = [body, gun, radar, bullet, scan]

    def send(self, data: Any, to: str | None = None) -> None:
        """Sends anything that JSON holds to all mates, or to those whose names start with `to`."""
        self._orders.setdefault("send", []).append({"to": to, "data": data})

    def save(self, data: Any) -> None:
        """Keeps anything that JSON holds for the next ladder match, where the arena allows it."""
        self._orders["save"] = data

    def draw(self, path: str, colour: str = "#ffffff", fill: bool = False) -> None:
        """Shows an SVG path, such as "M10 10L50 80", in your own view of the replay. It needs the setting paint."""
        if self.rules["paint"]:
            self._orders.setdefault("draw", []).append({"path": path, "colour": colour, "fill": fill, "width": 1})

    def draw_text(self, text: str, x: float, y: float, colour: str = "#ffffff") -> None:
        if self.rules["paint"]:
            self._orders.setdefault("draw", []).append({"text": text, "x": x, "y": y, "colour": colour, "size": 12})


def _receive() -> Any:
    line = sys.stdin.buffer.readline()
    if not line:
        sys.exit()
    return _decode(line.decode())[0]

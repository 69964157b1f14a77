"""The Fruit War SDK for Python. Whatever a robot that imports it prints goes to its log.

    game = fruitwar.Game()
    while game.next_round():
        for thrower in game.throwers:
            thrower.throw_at(2)
"""

from __future__ import annotations

import json
import os
import random
import sys

POSITIONS = 3

_ORDERS = {0: b"0", 1: b"1", 2: b"2"}
_HIDE = b"null"
_decode = json.JSONDecoder().raw_decode

sys.stdout = sys.stderr


class Thrower:
    """One of yours. It hides unless it gets an order in this round."""

    __slots__ = ("position", "hp", "hidden", "_order")

    def __init__(self, position: int) -> None:
        self.position = position
        self.hp = 0
        self.hidden = 0  # hides in a row so far
        self._order = _HIDE

    def throw_at(self, target: int) -> None:
        try:
            self._order = _ORDERS[target]
        except KeyError:
            raise ValueError(f"throw_at({target!r}): the target must be 0, 1 or 2") from None

    def hide(self) -> None:
        self._order = _HIDE

    def __repr__(self) -> str:
        return f"Thrower(position={self.position}, hp={self.hp}, hidden={self.hidden})"


class Enemy:
    """What the last round showed of an enemy."""

    __slots__ = ("target", "hp")

    def __init__(self, target: int, hp: int) -> None:
        self.target = target  # -1 if it hid once too often
        self.hp = hp  # at 0 or less it is out

    def __repr__(self) -> str:
        return f"Enemy(target={self.target}, hp={self.hp})"


class Game:
    """A match. What you do between making it and the first round counts as start-up."""

    def __init__(self) -> None:
        self._replies = os.dup(1)
        os.dup2(2, 1)
        start = _decode(_receive())[0]
        self.seat: int = start["seat"]
        self.seed: int = start["seed"]
        self.rounds: int = start["rules"]["rounds"]
        self.coward_limit: int = start["rules"]["coward_limit"]
        self.round = -1
        self.throwers: list[Thrower] = []  # those in play
        self._all = (Thrower(0), Thrower(1), Thrower(2))
        self._shown: list[dict[str, int] | None] | None = None
        self._enemies: list[Enemy | None] | None = None
        # With the random module seeded, any match can be played again exactly.
        random.seed(self.seed)

    @property
    def enemies(self) -> list[Enemy | None]:
        """What the last round showed, by position: None if that enemy hid or was out already."""
        if self._enemies is None:
            shown = self._shown or [None] * POSITIONS
            self._enemies = [Enemy(e["target"], e["hp"]) if e else None for e in shown]
        return self._enemies

    def next_round(self) -> bool:
        """Sends your orders and waits for the next round. False when the match is over."""
        a, b, c = everyone = self._all
        reply = b'{"throws":[%b,%b,%b]}\n' % (a._order, b._order, c._order)
        os.write(self._replies, reply if self.round >= 0 else b"{}\n")
        a._order = b._order = c._order = _HIDE
        a.hp = b.hp = c.hp = 0
        message = _decode(_receive())[0]
        self._shown, self._enemies = message["enemies"], None
        if message["type"] == "end":
            return False
        self.round = message["turn"]
        self.throwers = []
        for state in message["throwers"]:
            thrower = everyone[state["position"]]
            thrower.hp = state["hp"]
            thrower.hidden = state["hidden"]
            self.throwers.append(thrower)
        return True


def _receive() -> str:
    """The judge sends one message at a time, so one read nearly always does."""
    line = os.read(0, 400)
    while line[-1:] != b"\n":
        more = os.read(0, 4096)
        if not more:
            sys.exit()
        line += more
    return line.decode()

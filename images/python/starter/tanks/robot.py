"""Drives about, looks around, and shoots at what it sees."""

import math
import random

import tanks

tank = tanks.Tank()
while tank.next_turn():
    if tank.time == 0:  # a new round
        tank.colour("#e08020")
        tank.adjust()
        tank.turn_radar(math.inf)

    if tank.move_left == 0:
        tank.move(random.uniform(-300, 300))
        tank.turn(random.uniform(-2, 2))

    for enemy in tank.scans:
        tank.aim_at(enemy.x, enemy.y)

    if tank.gun_turn_left == 0:
        tank.fire(1)

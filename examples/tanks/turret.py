"""Stands still, keeps its radar on the enemy, and shoots at where it is."""

import math

import tanks

tank = tanks.Tank()
while tank.next_turn():
    tank.adjust()
    tank.turn_radar(math.inf)
    for enemy in tank.scans:
        tank.turn_radar(2 * tanks.relative(enemy.direction - tank.radar_heading))
        tank.aim_at(enemy.x, enemy.y)
        tank.fire(2)

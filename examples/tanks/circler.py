"""Circles the enemy, so that shots aimed at where it is pass behind it."""

import math

import tanks

tank = tanks.Tank()
way = 1
while tank.next_turn():
    tank.adjust()
    tank.turn_radar(math.inf)
    if tank.felt("hit_wall") or tank.felt("hit_tank"):
        way = -way
    for enemy in tank.scans:
        tank.turn_radar(2 * tanks.relative(enemy.direction - tank.radar_heading))
        tank.turn(tanks.relative(enemy.direction + math.pi / 2 - tank.heading))
        tank.move(100 * way)
        tank.aim_at(enemy.x, enemy.y)
        tank.fire(2)

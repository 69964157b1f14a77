"""Circles the enemy, and shoots at where it will be when the bullet gets there."""

import math

import tanks

POWER = 2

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

        ahead = enemy.velocity * enemy.distance / tanks.bullet_speed(POWER)
        x = min(max(enemy.x + ahead * math.sin(enemy.heading), 18), tank.width - 18)
        y = min(max(enemy.y + ahead * math.cos(enemy.heading), 18), tank.height - 18)
        tank.draw(f"M{tank.x} {tank.y}L{x} {y}")
        tank.aim_at(x, y)
        tank.fire(POWER)

"""A team of three. The leader picks the weakest enemy, and tells the others where it is going."""

import math

import tanks

POWER = 2.5

tank = tanks.Tank()
seen: dict[int, tanks.Scan] = {}
way = 1
while tank.next_turn():
    if tank.time == 0:
        seen.clear()
        tank.colour("#30a060" if tank.member else "#f0c020")
        tank.adjust()
        tank.turn_radar(math.inf)
    if tank.felt("hit_wall") or tank.felt("hit_tank"):
        way = -way
    seen.update((scan.tank, scan) for scan in tank.scans)
    for death in tank.felt("tank_death"):
        seen.pop(death["tank"], None)

    enemies = [scan for scan in seen.values() if not scan.mate]
    target = min(enemies, key=lambda enemy: enemy.energy, default=None)
    for order in tank.felt("message"):
        target = tanks.Scan(*order["data"])
    if not target:
        continue
    if tank.member == 0:
        tank.send(target)

    distance = math.hypot(target.x - tank.x, target.y - tank.y)
    ahead = target.velocity * distance / tanks.bullet_speed(POWER)
    tank.aim_at(target.x + ahead * math.sin(target.heading), target.y + ahead * math.cos(target.heading))
    closing = 0.6 * way if distance > 200 else 0
    tank.turn(tanks.relative(tank.direction_to(target.x, target.y) + math.pi / 2 - closing - tank.heading))
    tank.move(100 * way)

    mates = [tank.direction_to(scan.x, scan.y) for scan in seen.values() if scan.mate]
    if abs(tank.gun_turn_left) < 0.1 and all(abs(tanks.relative(mate - tank.gun_heading)) > 0.3 for mate in mates):
        tank.fire(POWER)

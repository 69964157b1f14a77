"""Sits still and waits to be shot: target practice."""

import tanks

tank = tanks.Tank()
while tank.next_turn(until="event", ignore=tanks.EVENTS):
    pass

"""A Delivery robot. What it prints goes to its log."""

import delivery

world = delivery.World()
while world.next_turn():
    room = world.room
    due = [package for package in world.carried if package.destination == world.me.position]
    fitting = [package for package in world.here if world.fits(package, room)]
    if world.carried:
        goals = [package.destination for package in world.carried]
    else:
        goals = [at for at, pile in world.piles.items() if any(world.fits(package, room) for package in pile)]
        goals += [base for base in world.bases if base not in world.visited]

    # Try picking packages that are bound the same way, or a higher bid next to a rival.
    if due:
        world.drop(due)
    elif fitting:
        world.pick(fitting)
    elif direction := world.towards(goals):
        world.move(direction, bid=1)

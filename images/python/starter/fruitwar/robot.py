"""A Fruit War robot. What it prints goes to its log."""

import random

import fruitwar

game = fruitwar.Game()
while game.next_round():
    # game.enemies shows what each enemy did in the last round.
    for thrower in game.throwers:
        # Try a fixed target, or thrower.hide().
        thrower.throw_at(random.randrange(3))

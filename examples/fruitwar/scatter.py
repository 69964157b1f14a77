"""Step 1: every thrower picks a target of its own, at random."""

import random

import fruitwar

game = fruitwar.Game()
while game.next_round():
    for thrower in game.throwers:
        thrower.throw_at(random.randrange(3))

"""Step 2: all throw at one enemy until it is out."""

import fruitwar

game = fruitwar.Game()
standing = [0, 1, 2]
while game.next_round():
    for position, enemy in enumerate(game.enemies):
        if enemy and enemy.hp <= 0:
            standing.remove(position)
    for thrower in game.throwers:
        thrower.throw_at(standing[0])

"""Step 3: like the gang, but a thrower that was just thrown at hides."""

import fruitwar

game = fruitwar.Game()
standing = [0, 1, 2]
while game.next_round():
    under_fire = set()
    for position, enemy in enumerate(game.enemies):
        if enemy and enemy.hp <= 0:
            standing.remove(position)
        elif enemy:
            under_fire.add(enemy.target)
    for thrower in game.throwers:
        if thrower.position in under_fire and thrower.hidden < game.coward_limit:
            thrower.hide()
        else:
            thrower.throw_at(standing[0])

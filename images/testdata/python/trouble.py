import fruitwar


def explode():
    raise RuntimeError("boom")


def descend(depth):
    return descend(depth + 1) + 1


print("debug before", flush=True)
kept = []
game = fruitwar.Game()
while game.next_round():
    print("debug round", game.round)
    if game.rounds == 101:
        explode()
    if game.rounds == 102:
        descend(0)
    if game.rounds in (103, 104):
        kept.append(b"x" * (1 << 40 if game.rounds == 103 else 8 << 20))
    total = game.round + sum((p + 1) * (e.hp + 2 * e.target + 5) for p, e in enumerate(game.enemies) if e)
    for thrower in game.throwers:
        if (choice := (total + thrower.hp + thrower.hidden + thrower.position) % 4) < 3:
            thrower.throw_at(choice)

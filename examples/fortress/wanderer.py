"""Moves a random piece at random."""

import fortress

game = fortress.Game()
while game.next_turn():
    game.play(game.random_move())

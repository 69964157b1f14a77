"""A robot for Fortress of Flags or Stratego. What it prints goes to its log."""

import random

import fortress

game = fortress.Game()
# The judge places your army, unless you call game.place here.
while game.next_turn():
    # Try fortress.combat on enemies whose rank is known.
    attacks = [move for move in game.moves() if move.to in game.board]
    game.play(random.choice(attacks) if attacks else game.random_move())

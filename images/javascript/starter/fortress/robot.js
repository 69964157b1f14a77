// A robot for Fortress of Flags or Stratego. What it prints goes to its log.
const fortress = require("./fortress.js");

const game = new fortress.Game();
// The judge places your army, unless you call game.place for each piece here.
while (game.nextTurn()) {
  const moves = game.moves();
  // Try fortress.combat on enemies whose rank is known.
  const attack = moves.find(({ x, y }) => game.board[y][x]);
  game.play(attack ?? moves[game.random(moves.length)]);
}

const fruitwar = require("./fruitwar");

const kept = [];

function explode() {
  throw new Error("boom");
}

function descend(depth) {
  return descend(depth + 1) + 1;
}

console.log("debug before");
const game = new fruitwar.Game();
while (game.nextRound()) {
  process.stdout.write(`debug round ${game.round}\n`);
  if (game.rounds === 101) explode();
  if (game.rounds === 102) descend(0);
  if (game.rounds === 103) kept.push(Buffer.alloc(2 ** 31, 1));
  if (game.rounds === 104) kept.push(new Array(1 << 20).fill(0.5));
  const sum = game.enemies.reduce((total, enemy, p) => total + (enemy ? (p + 1) * (enemy.hp + 2 * enemy.target + 5) : 0), game.round);
  for (const thrower of game.throwers) {
    const choice = (sum + thrower.hp + thrower.hidden + thrower.position) % 4;
    if (choice < 3) thrower.throwAt(choice);
  }
}

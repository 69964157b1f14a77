// A Fruit War robot. What it prints goes to its log.
const fruitwar = require("./fruitwar.js");

const game = new fruitwar.Game();
while (game.nextRound()) {
  // game.enemies shows what each enemy did in the last round.
  for (const thrower of game.throwers) {
    // Try a fixed target, or thrower.hide().
    thrower.throwAt(game.random(fruitwar.POSITIONS));
  }
}

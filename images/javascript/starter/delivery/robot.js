// A Delivery robot. What it prints goes to its log.
const delivery = require("./delivery.js");

const world = new delivery.World();

function goals() {
  if (world.carried.length > 0) return world.carried.map((item) => item.destination);
  const lying = [...world.packages.values()].filter((item) => item.tile !== null && world.fits(item));
  return [...lying.map((item) => item.tile), ...world.bases.filter((base) => !world.visited.has(base))];
}

while (world.nextTurn()) {
  const due = world.carried.filter((item) => item.destination === world.me.tile);
  const fitting = world.here.filter((item) => world.fits(item));
  const direction = world.towards(goals());

  // Try picking packages that are bound the same way, or a higher bid next to a rival.
  if (due.length > 0) world.drop(due);
  else if (fitting.length > 0) world.pick(fitting);
  else if (direction) world.move(direction, 1);
}

// A person's side of Delivery: keys to move, and a button for each package to pick up or drop.
Ringside.controls((seat) => {
  "use strict";

  const KEYS = { KeyW: "N", KeyA: "W", KeyS: "S", KeyD: "E", ArrowUp: "N", ArrowLeft: "W", ArrowDown: "S", ArrowRight: "E" };
  const BIDS = [1, 5, 25, 100, -1];
  const MOST_BUTTONS = 12;
  const known = new Map();
  const carried = new Set();
  let rules, me, last;
  let bid = BIDS[0];

  const order = (command) => seat.send({ bid, ...command });
  const load = () => [...carried].map((id) => known.get(id));
  const due = () => load().filter(({ x, y }) => x === me.x && y === me.y);
  const label = ({ id, x, y, weight }) => `${id}: ${weight} to (${x},${y})`;
  const pick = (packages) => order({ pick: packages.map(({ id }) => id) });
  const drop = (packages) => order({ drop: packages.map(({ id }) => id) });

  function message(news) {
    if (news.type === "start") {
      rules = news.rules;
      me = rules.robots[seat.number];
      return;
    }
    last = news;
    me = news.robots.find(({ id }) => id === me.id) ?? me;
    for (const event of me.events ?? []) {
      if (event.type === "pick") carried.add(event.package);
      if (event.type === "drop") carried.delete(event.package);
    }
    for (const item of news.packages ?? []) known.set(item.id, item);
  }

  function key({ code }) {
    const action = code in KEYS ? () => order({ move: KEYS[code] }) : { KeyE: () => pick(last.packages), KeyQ: () => drop(due()) }[code];
    if (seat.asked) action?.();
    return Boolean(action);
  }

  function update() {
    if (!last) return;
    if (last.type === "end") {
      seat.say(`You have left the game with ${last.score}: ${last.reason}.`);
      seat.buttons({});
      return;
    }
    const weight = load().reduce((sum, item) => sum + item.weight, 0);
    seat.say(`At (${me.x},${me.y}) with ${weight} of ${rules.capacity} aboard. Score ${last.score}, money ${last.money}. ` +
      "W A S D move, E picks up all that fit, and Q drops those that belong here, or waits.");
    seat.buttons(Object.fromEntries([
      ...Object.entries({ North: "N", West: "W", South: "S", East: "E" }).map(([name, move]) => [name, () => order({ move })]),
      [`Bid ${bid}`, () => (bid = BIDS[(BIDS.indexOf(bid) + 1) % BIDS.length])],
      ["Finish", () => window.confirm("Leave the game with your score?") && seat.send({ quit: "done" })],
      ...last.packages.slice(0, MOST_BUTTONS).map((item) => [`Pick up ${label(item)}`, () => pick([item])]),
      ...load().slice(0, MOST_BUTTONS).map((item) => [`Drop ${label(item)}`, () => drop([item])]),
    ]));
  }

  return { message, key, update };
});

// A person's side of Fruit War: an order for each thrower, which stands until it is changed.
Ringside.controls((seat) => {
  "use strict";

  const ORDERS = [0, 1, 2, null];
  const throws = [0, 1, 2];
  let throwers = [];

  const cycle = (position) => (throws[position] = ORDERS[(ORDERS.indexOf(throws[position]) + 1) % ORDERS.length]);
  const go = () => seat.send({ throws });

  return {
    message: (news) => (throwers = news.throwers ?? []),
    reply: (sent) => Object.assign(throws, sent.throws),
    key({ key }) {
      if (key === "Enter") go();
      else if (["0", "1", "2"].includes(key)) cycle(Number(key));
      else return false;
      return true;
    },
    update() {
      const cowards = throwers.filter(({ position, hidden }) => hidden === 5 && throws[position] === null);
      const warning = cowards.map(({ position }) => `Thrower ${position} is out if it hides again. `).join("");
      seat.say(seat.asked ? `${warning}Change an order with its button or the keys 0, 1 and 2. Enter plays the round; hold it to play on.` : "Waiting for the other side.");
      seat.buttons(Object.fromEntries([["Play the round", go], ...throwers.map(({ position }) => [
        `${position} ${throws[position] === null ? "hides" : `throws at ${throws[position]}`}`, () => cycle(position),
      ])]));
    },
  };
});

// A person's side of tanks. They drive a tank themselves, or their keys and mouse go to an interactive robot.
Ringside.controls((seat) => {
  "use strict";

  const FAR = 1e6;
  const TICK_MS = 30;
  // A reply takes a few turns to show in the messages.
  const LAG_TURNS = 4;
  const GUN_FREE_OF_BODY = 1;
  // java.awt's key codes are the browser's, but for these.
  const AWT_CODES = { Enter: 10, Delete: 127, Insert: 155, Comma: 44, Minus: 45, Period: 46, Slash: 47, Semicolon: 59, Equal: 61, BracketLeft: 91, Backslash: 92, BracketRight: 93 };
  const DRIVE = { KeyW: [1, 0], ArrowUp: [1, 0], KeyS: [-1, 0], ArrowDown: [-1, 0], KeyA: [0, -1], ArrowLeft: [0, -1], KeyD: [0, 1], ArrowRight: [0, 1] };
  const held = new Map();
  let input = [];
  let aim, button, tapped, sending, lastOrders;
  let power = 2;
  let sinceAimed = 0;

  async function send(reply) {
    sending = true;
    await seat.send(reply);
    sending = false;
  }

  function drive({ me, left }) {
    if (!me || sending) return;
    const [x, y, , gun, , , , heat] = me;
    const push = (axis) => Math.sign([...held.keys()].reduce((sum, code) => sum + (DRIVE[code]?.[axis] ?? 0), 0)) * FAR;
    const orders = { move: push(0), turn: push(1), adjust: GUN_FREE_OF_BODY };
    const off = aim ? Math.atan2(aim.x - x, aim.y - y) - gun : 0;
    const turn = Math.atan2(Math.sin(off), Math.cos(off));
    if (++sinceAimed > LAG_TURNS && left[2] === 0 && Math.abs(turn) > 0.01) [orders.gun, sinceAimed] = [turn, 0];
    if (heat === 0 && (tapped || button || held.has("Space"))) [orders.fire, tapped] = [power, false];
    // A wall or a new round wipes the orders that stood.
    const wiped = (orders.move !== 0 && left[0] === 0) || (orders.turn !== 0 && left[1] === 0);
    if (wiped || orders.fire || JSON.stringify(orders) !== lastOrders) send(orders);
    lastOrders = JSON.stringify(orders);
  }

  function flush() {
    if (!input.length) return;
    if (sending) setTimeout(flush, TICK_MS);
    else send({ input: input.splice(0) });
  }

  function tell(event) {
    if (!seat.steers) return;
    // Of a run of movements, only the last matters.
    if (event.type === input.at(-1)?.type && /moved|dragged/.test(event.type)) input.pop();
    if (input.push(event) === 1) setTimeout(flush, TICK_MS / 2);
    input = input.slice(-50);
  }

  const keyEvent = (type, { code, keyCode, key }) => ({ type, code: AWT_CODES[code] ?? keyCode, char: key.length === 1 ? key : "" });
  const wanted = ({ code }) => (seat.steers ? !/^(Tab|Escape|F\d+)$/.test(code) : code in DRIVE || code === "Space");

  function release(event) {
    if (held.delete(event.code)) tell(keyEvent("key_released", event));
    return wanted(event);
  }

  return {
    realTime: true,
    message: drive,
    release,
    blur: () => [...held.values()].forEach(release),
    key(event) {
      if (!wanted(event)) return false;
      held.set(event.code, event);
      if (event.code === "Space") tapped = true;
      tell(keyEvent("key_pressed", event));
      if (event.key.length === 1) tell(keyEvent("key_typed", event));
      return true;
    },
    pointer(event, point) {
      aim = seat.viewer.fieldPoint?.(point) ?? aim;
      button = event.buttons > 0;
      if (event.type === "pointerdown") tapped = true;
      const types = { pointerdown: ["pressed"], pointerup: ["released", "clicked"], pointermove: [button ? "dragged" : "moved"], wheel: ["wheel"] };
      for (const type of types[event.type] ?? []) tell({ type: `mouse_${type}`, ...aim, button: Math.max(1, event.button + 1), rotation: Math.sign(event.deltaY ?? 0) });
    },
    update() {
      seat.say(seat.steers ? "Your keys and mouse go to the robot." : "W and S drive, A and D turn, the mouse aims, and a click or Space fires. The battle waits while this page is closed.");
      seat.buttons(seat.steers ? {} : { [`Power ${power}`]: () => (power = power % 3 + 1) });
    },
  };
});

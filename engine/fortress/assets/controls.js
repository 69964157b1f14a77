// A person's side of Fortress of Flags and Stratego: placing the army, then moving by mouse or keys.
Ringside.controls((seat) => {
  "use strict";

  const [SERPENT, TRAP, KING] = [9, 10, 12];
  const STEPS = [[0, -1], [-1, 0], [0, 1], [1, 0]];
  const KEYS = { KeyW: 0, KeyA: 1, KeyS: 2, KeyD: 3, ArrowUp: 0, ArrowLeft: 1, ArrowDown: 2, ArrowRight: 3 };
  const { viewer } = seat;
  const { overlay, keyOf } = viewer;
  const same = (a, b) => keyOf(a) === keyOf(b);
  const draftName = `army at ${location.pathname}`;
  let rules, state, barred, chosenID;
  let army = [];
  let warning = "";

  function show(frame) {
    state = viewer.apply(state, frame);
    seat.show(frame);
    if (frame.defender) seat.note(`${frame.turn}. ${viewer.explain(rules, frame)}`);
  }

  const home = () => rules.homes[seat.number];
  const placing = () => seat.asked?.type === "start";
  const terrain = ([x, y]) => rules.terrain[y]?.[x] ?? "#";
  const atHome = ([x, y]) => x >= home().left && x <= home().right && y >= home().top && y <= home().bottom && terrain([x, y]) === ".";

  const mixed = (items) => items.map((item) => [Math.random(), item]).sort((a, b) => a[0] - b[0]).map(([, item]) => item);

  // shuffle puts the King on a throne, or in the back row, with traps beside it. Two more thrones are ringed as decoys.
  function shuffle() {
    const squares = mixed(rules.terrain.flatMap((row, y) => [...row].map((_, x) => [x, y])).filter(atHome));
    const { thrones, top, bottom } = home();
    const centres = thrones.length ? mixed(thrones).slice(0, 3) : [squares.find((at) => at[1] === (seat.number ? bottom : top))];
    const ring = ([x, y]) => [[x, y], ...STEPS.map(([dx, dy]) => [x + dx, y + dy])].filter(atHome);
    const order = [...new Map([...centres.flatMap(ring), ...squares].map((at) => [keyOf(at), at])).values()];
    const ranks = rules.ranks.flatMap(({ rank, count }) => Array(count).fill(rank));
    const guards = ranks.includes(TRAP) ? ranks.splice(ranks.indexOf(TRAP), Math.min(ring(centres[0]).length - 1, rules.ranks[TRAP - 1].count)) : [];
    army = [ranks.pop(), ...guards, ...mixed(ranks)].map((rank, i) => ({ at: order[i], rank }));
    keepDraft();
  }

  function keepDraft() {
    overlay.chosen = null;
    sessionStorage.setItem(draftName, JSON.stringify(army));
  }

  function rearrange(at) {
    const [held, other] = [overlay.chosen, at].map((square) => square && army.find((piece) => same(piece.at, square)));
    if (!held) {
      overlay.chosen = other?.at ?? null;
      return;
    }
    const kingTo = held.rank === KING ? at : other?.rank === KING ? held.at : null;
    if (!atHome(at)) warning = "That is not grass in your own home. ";
    else if (kingTo && home().thrones.length && !home().thrones.some((throne) => same(throne, kingTo))) warning = "The King must be on a golden throne. ";
    else {
      if (other) other.at = held.at;
      held.at = at;
    }
    keepDraft();
  }

  function reach(piece, [dx, dy]) {
    const squares = [];
    for (let at = piece.at; piece.rank !== TRAP && piece.rank !== KING;) {
      at = [at[0] + dx, at[1] + dy];
      const other = state.board.get(keyOf(at));
      if (!rules.ranks[piece.rank - 1].enters.includes(terrain(at)) || other?.seat === seat.number) break;
      if (barred?.id !== piece.id || !same(barred.to, at)) squares.push(at);
      if (other || piece.rank !== SERPENT) break;
    }
    return squares;
  }
  const targets = (piece) => STEPS.flatMap((step) => reach(piece, step));
  const own = () => [...state.board.values()].filter((piece) => piece.seat === seat.number && piece.rank);
  const chosen = () => own().find((piece) => piece.id === chosenID);

  function update() {
    if (!rules) return;
    overlay.army = placing() ? army.map((piece) => ({ ...piece, seat: seat.number })) : [];
    if (placing()) {
      seat.say(`${warning}Place your army: click a piece, then another or a free square. Scroll to zoom.`);
      seat.buttons({ Start: () => seat.send({ army }), Shuffle: shuffle });
    } else {
      const piece = chosen();
      overlay.chosen = piece?.at ?? null;
      overlay.targets = piece && seat.asked ? targets(piece) : [];
      const advice = piece ? `Your ${rules.ranks[piece.rank - 1].name}: click a marked square, or use W A S D. With Shift, a ${rules.ranks[SERPENT - 1].name} runs.` : "Click a piece, or pick one with Q and E.";
      seat.say(state.end ? viewer.verdict(rules, state.end) : seat.asked ? `${warning}Your move. ${advice}` : "Waiting for the other side.");
      seat.buttons(state.end ? {} : { Surrender: () => seat.asked && window.confirm("Surrender this game?") && seat.send({ surrender: true }) });
    }
    warning = "";
  }

  function message(news) {
    if (news.type === "start") {
      rules = news.rules;
      show({ turn: 0, rules, pieces: [] });
      if (!rules.place[seat.number]) return;
      army = JSON.parse(sessionStorage.getItem(draftName));
      if (!army) shuffle();
    } else if (news.type === "turn") {
      if (news.pieces) show({ turn: state.turn, rules, pieces: news.pieces });
      barred = news.barred;
      warning = news.refused ? `Refused: ${news.refused}. ` : "";
    }
  }

  // A spectator's whole field would hide this side's ranks, so only the first is used, with those that were placed.
  function frame(seen) {
    if (!seen.rules || seen.last) show(seen.last ?? seen);
    else show({ ...seen, pieces: seen.pieces.map((piece) => ({ ...piece, rank: army.find(({ at }) => same(at, piece.at))?.rank ?? 0 })) });
  }

  function click(point) {
    const at = viewer.squareAt(point);
    if (placing()) rearrange(at);
    else if (overlay.targets.some((target) => same(target, at))) seat.send({ id: chosenID, to: at });
    else chosenID = state.board.get(keyOf(at))?.id;
  }

  function key({ code, shiftKey }) {
    if (placing() || !state) return false;
    if (code === "KeyQ" || code === "KeyE") {
      const free = own().filter((piece) => targets(piece).length).sort((a, b) => keyOf(a.at) - keyOf(b.at));
      if (code === "KeyQ") free.reverse();
      chosenID = free[(free.findIndex((piece) => piece.id === chosenID) + 1) % free.length]?.id;
      return true;
    }
    if (!(code in KEYS)) return false;
    const step = viewer.stepOf(STEPS[KEYS[code]]);
    const piece = chosen();
    const way = piece && seat.asked ? reach(piece, step) : [];
    const to = shiftKey ? way.at(-1) : way.find((at) => same(at, [piece.at[0] + step[0], piece.at[1] + step[1]]));
    if (to) seat.send({ id: chosenID, to });
    else if (piece) warning = "It cannot go that way. ";
    return true;
  }

  return {
    message, frame, click, key, update,
    reply: (sent) => (army = sent.army ?? army),
    // With a fixed army there is nothing to ask.
    needsNoAnswer: (news) => news.type === "start" && !rules.place[seat.number],
  };
});

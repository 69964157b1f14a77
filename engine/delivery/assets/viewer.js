// Delivery's picture: a map with robots, their trails, loads and bids, and a table of how they stand.
Ringside.viewer((stage, match) => {
  "use strict";

  const WIDTH = 960;
  const TRAIL = 80;
  const INK = "#191c2d";
  const CRATE = "#c98a3d";
  const COLORS = ["#e0382e", "#2467e0", "#178a4a", "#c92fa0", "#e97a00", "#00929e", "#7d45cf", "#6f9200"];
  const GROUND = { ".": [240, 232, 211], "@": [255, 205, 70], "#": [78, 82, 106], "~": [120, 184, 232] };
  const STEPS = { N: [0, 1], E: [1, 0], S: [0, -1], W: [-1, 0] };

  const keyOf = ({ x, y }) => x * 2048 + y;
  const colorOf = (seat) => COLORS[seat % COLORS.length];

  // ---- The state after a frame ----

  function open(frame) {
    const state = { opening: frame, packages: new Map(), piles: new Map(), dropped: new Set(), robots: new Map() };
    for (const [id, x, y, toX, toY, weight] of frame.packages ?? []) {
      const item = { id, to: { x: toX, y: toY }, weight, knownTo: new Set() };
      state.packages.set(id, item);
      putDown(state, item, { x, y });
    }
    return state;
  }

  function putDown(state, item, at) {
    if (!state.piles.has(keyOf(at))) state.piles.set(keyOf(at), { ...at, items: new Set() });
    item.pile = state.piles.get(keyOf(at));
    item.pile.items.add(item);
  }

  function handle(state, robot, kind, id, at, turn) {
    if (!state.packages.has(id)) state.packages.set(id, { id, knownTo: new Set() });
    const item = state.packages.get(id);
    if (kind === "D") robot.load.delete(item);
    if (kind === "P") {
      item.pile?.items.delete(item);
      if (item.pile?.items.size === 0) state.piles.delete(keyOf(item.pile));
      state.dropped.delete(item);
      robot.load.add(Object.assign(item, { pile: null, holder: robot }));
    } else if (item.holder === robot) { // or a robot that is listed earlier has picked it up since
      state.dropped.add(Object.assign(item, { holder: null, droppedAt: at, droppedIn: turn }));
      if (item.to && keyOf(item.to) !== keyOf(at)) putDown(state, item, at);
    }
  }

  function follow(state, frame) {
    state.turn = frame.turn;
    for (const robot of state.robots.values()) robot.present = false;
    for (const now of frame.robots) {
      const seat = state.opening.seats.indexOf(now.id);
      const robot = state.robots.get(seat) ?? { seat, load: new Set(), visited: new Map(), trail: [], now };
      state.robots.set(seat, robot);
      let at = { x: robot.now.x, y: robot.now.y };
      const words = now.events?.split(" ") ?? [];
      for (const [i, word] of words.entries()) {
        if (STEPS[word]) at = { x: at.x + STEPS[word][0], y: at.y + STEPS[word][1] };
        if (word === "P" || word === "D") handle(state, robot, word, Number(words[i + 1]), at, frame.turn);
      }
      Object.assign(robot, { before: robot.now, now, present: true });
      if (robot.trail.push(now) > TRAIL) robot.trail.shift();
    }
    for (const robot of state.robots.values()) {
      if (!robot.present || robot.now.end) continue;
      robot.visited.set(keyOf(robot.now), frame.turn);
      for (const item of state.piles.get(keyOf(robot.now))?.items ?? []) item.knownTo.add(robot.seat);
    }
  }

  let current = { index: -1 };

  // stateAt stops at a seat's last turn, since it learnt nothing after that. A spectator has no state before a board comes.
  function stateAt(index, seat) {
    if (index < current.index || match.frames[current.index] !== current.frame || seat !== current.seat) current = { index: -1, seat };
    while (current.index < index && !current.state?.robots.get(seat)?.now.end) {
      current.frame = match.frames[++current.index];
      if (current.frame.board && !current.state) current.state = open(current.frame);
      if (current.state) follow(current.state, current.frame);
    }
    return current.state;
  }

  // ---- The map ----

  let map;
  let c;

  function makeMap(rows) {
    const [columns, count] = [rows[0].length, rows.length];
    const height = Math.round(Math.max(300, Math.min(600, WIDTH * count / columns)));
    const size = Math.min(WIDTH / (columns + 1), height / (count + 1), 64);
    const picture = Object.assign(document.createElement("canvas"), { width: columns, height: count });
    const pixels = new ImageData(columns, count).data;
    const bases = [];
    rows.forEach((row, r) => {
      for (let x = 0; x < columns; x++) {
        pixels.set(GROUND[row[x]], 4 * (r * columns + x));
        pixels[4 * (r * columns + x) + 3] = 255;
        if (row[x] === "@") bases.push({ x: x + 1, y: count - r });
      }
    });
    picture.getContext("2d").putImageData(new ImageData(pixels, columns), 0, 0);
    const begin = stage.canvas({ width: WIDTH, height, zoom: true });
    const table = stage.element.appendChild(document.createElement("div"));
    table.style.cssText = "display:grid;grid-template-columns:repeat(auto-fill,minmax(15rem,1fr));gap:.5rem 1rem;padding:.6rem 1rem;font-size:.8rem;line-height:1.35;max-height:14rem;overflow:auto";
    return { rows, columns, count, size, picture, bases, begin, table, left: (WIDTH - columns * size) / 2, top: (height - count * size) / 2 };
  }

  const middle = ({ x, y }) => [map.left + (x - 0.5) * map.size, map.top + (map.count - y + 0.5) * map.size];

  function drawGround(visible, pixels) {
    const { rows, columns, count, size, left, top } = map;
    c.imageSmoothingEnabled = pixels < 1;
    c.drawImage(map.picture, left, top, columns * size, count * size);
    if (pixels < 9) return;
    const range = (from, length, most) => [Math.max(0, Math.floor(from / size)), Math.min(most, Math.ceil((from + length) / size))];
    const [x0, x1] = range(visible.x - left, visible.width, columns);
    const [r0, r1] = range(visible.y - top, visible.height, count);
    for (let r = r0; r < r1; r++) {
      for (let x = x0; x < x1; x++) {
        const shade = (fill, dx, dy, width, height) => {
          c.fillStyle = fill;
          c.fillRect(left + (x + dx) * size, top + (r + dy) * size, width * size, height * size);
        };
        const [tile, above] = [rows[r][x], rows[r - 1]?.[x]];
        if (tile === "." && (x + r) % 2) shade("#0000000a", 0, 0, 1, 1);
        if (tile === "~" && (x * 7 + r * 3) % 5 === 0) shade("#ffffff70", 0.2, 0.45, 0.55, 0.08);
        if (tile === "#" && above !== "#") shade("#ffffff30", 0, 0, 1, 0.16);
        else if (tile !== above && (above === "#" || (tile === "~" && above))) shade("#00000022", 0, 0, 1, 0.16);
      }
    }
  }

  function shape(build, fill, stroke, width) {
    c.beginPath();
    build();
    Object.assign(c, { fillStyle: fill, strokeStyle: stroke, lineWidth: width });
    if (fill) c.fill();
    if (stroke) c.stroke();
  }
  const disc = (x, y, radius, ...style) => shape(() => c.arc(x, y, radius, 0, 2 * Math.PI), ...style);
  const box = (x, y, width, height, round, ...style) => shape(() => c.roundRect(x - width / 2, y - height / 2, width, height, round), ...style);
  const line = (points, stroke, width) => shape(() => points.forEach((point) => c.lineTo(...point)), null, stroke, width);

  // Text is set at one size and scaled, because browsers do not draw tiny fonts.
  function write(text, x, y, size, fill) {
    c.save();
    c.translate(x, y);
    c.scale(size / 20, size / 20);
    Object.assign(c, { font: "800 20px Manrope, system-ui, sans-serif", textAlign: "center", textBaseline: "middle", fillStyle: fill });
    c.fillText(text, 0, 1);
    c.restore();
  }

  function tag(text, x, y, size, fill, color) {
    box(x, y, size * (0.62 * text.length + 0.6), size * 1.35, size * 0.4, fill, INK, size / 12);
    write(text, x, y, size, color);
  }

  // A view says what may be shown: all, or what one seat's robot knew.
  function viewOf(state, seat) {
    const viewer = state.robots.get(seat);
    const knows = (item) => Boolean(item.to) && (!viewer || item.knownTo.has(seat) || item.holder === viewer);
    const doubtful = [...state.dropped].filter((item) => !knows(item) && !(viewer?.visited.get(keyOf(item.droppedAt)) >= item.droppedIn));
    const unseen = viewer || match.live ? map.bases.filter((base) => !viewer?.visited.has(keyOf(base))) : [];
    return { knows, owns: (robot) => !viewer || robot === viewer, doubts: [...doubtful.map((item) => item.droppedAt), ...unseen] };
  }

  function drawPackages(state, view, unit) {
    const side = Math.max(map.size * 0.72, unit * 0.3);
    const targets = new Map();
    const piles = [...state.piles.values()].map((pile) => [pile, [...pile.items].filter(view.knows)]);
    for (const [, items] of piles) for (const item of items) targets.set(keyOf(item.to), item.to);
    for (const to of targets.values()) disc(...middle(to), map.size * 0.13, `${CRATE}aa`);
    for (const [pile, items] of piles) {
      if (items.length === 0) continue;
      box(...middle(pile), side, side, side / 7, CRATE, INK, side / 12);
      if (map.size >= unit / 2) write(String(items.length), ...middle(pile), side * (items.length > 99 ? 0.4 : 0.66), "#fff");
    }
    for (const at of new Map(view.doubts.map((place) => [keyOf(place), place])).values()) {
      if (!state.piles.has(keyOf(at)) || ![...state.piles.get(keyOf(at)).items].some(view.knows)) write("?", ...middle(at), side * 1.1, INK);
    }
  }

  function drawPaths(robot, [x, y], view, unit) {
    const color = colorOf(robot.seat);
    const shift = (robot.seat % 4 - 1.5) * map.size * 0.09;
    const trail = [...robot.trail.slice(0, -1).map(middle), [x, y]].map(([a, b]) => [a + shift, b + shift]);
    for (const share of [1, 0.5, 0.2]) line(trail.slice(-Math.ceil(TRAIL * share)), `${color}44`, unit * 0.16);
    for (const to of new Map([...robot.load].filter(view.knows).map((item) => [keyOf(item.to), item.to])).values()) {
      c.setLineDash([unit * 0.15, unit * 0.25]);
      line([[x, y], middle(to)], `${color}88`, unit * 0.05);
      c.setLineDash([]);
      disc(...middle(to), Math.max(map.size, unit * 0.5) * 0.3, "#fff", color, unit * 0.12);
    }
  }

  function drawRobot(robot, [x, y], view, unit, progress) {
    const { now, before } = robot;
    const sinking = now.end && now.end !== "Game over";
    const size = unit * (sinking ? 1 - 0.35 * progress : 1);
    if (now.pushed) {
      const spikes = Array.from({ length: 21 }, (_, i) => [i * Math.PI / 10, unit * (i % 2 ? 0.62 : 0.8 + 0.2 * progress)]);
      shape(() => spikes.forEach(([turn, reach]) => c.lineTo(x + reach * Math.cos(turn), y + reach * Math.sin(turn))), "#ffe14d", "#d8321f", unit * 0.07);
    }
    if (sinking) disc(x, y, unit * (0.5 + 0.4 * progress), null, "#fff", unit * 0.09);
    box(x, y, size * 0.92, size * 0.92, size * 0.28, colorOf(robot.seat), INK, size * 0.07);
    write(sinking ? "✕" : String(robot.seat + 1), x, y, size * 0.62, "#fff");
    if (robot.load.size > 0) tag(String(robot.load.size), x + unit * 0.5, y + unit * 0.42, unit * 0.42, CRATE, "#fff");
    if (!view.owns(robot)) return;
    if (now.bid && now.bid !== 1) tag(`$${now.bid}`, x, y - unit * 0.9, unit * 0.5, "#fff", INK);
    if (now.score > before.score) tag(`+${now.score - before.score}`, x, y - unit * (1.3 + 0.4 * progress), unit * 0.55, "#178a4a", "#fff");
  }

  // ---- The table ----

  function describe(robot, view, capacity) {
    const { now, load } = robot;
    const own = view.owns(robot) && now.score !== undefined;
    const weight = [...load].every(view.knows) ? `${[...load].reduce((sum, item) => sum + item.weight, 0)}/${capacity}` : "?";
    const command = own && now.bid ? `bid ${now.bid}: ${now.command}` : now.events ?? "";
    const fate = own ? now.end : now.end && "out";
    return [
      `${robot.seat + 1} ${match.seats[robot.seat]}`,
      own ? String(now.score) : "?",
      `money ${own ? now.money : "?"} · load ${weight} in ${load.size} · (${now.x},${now.y})`,
      fate ?? (robot.present ? `${command}${now.pushed && own ? " · pushed" : ""}` : "out"),
    ];
  }

  function drawTable(state, view) {
    const robots = [...state.robots.values()];
    while (map.table.children.length > robots.length) map.table.lastChild.remove();
    robots.forEach((robot, i) => {
      const card = map.table.children[i] ?? map.table.appendChild(document.createElement("div"));
      card.style.cssText = `display:grid;grid-template-columns:1fr auto;padding-left:.5rem;border-left:4px solid ${colorOf(robot.seat)}`;
      describe(robot, view, state.opening.capacity).forEach((text, part) => {
        const cell = card.children[part] ?? card.appendChild(document.createElement(part < 2 ? "b" : "span"));
        cell.style.cssText = `overflow:hidden;white-space:nowrap;text-overflow:ellipsis;${part < 2 ? "font-size:.95rem" : "grid-column:1/3;opacity:.8"}`;
        cell.textContent = text.slice(0, 120) || "\u00a0";
      });
    });
  }

  function draw(frame, { index, progress, seat }) {
    const state = frame && stateAt(index, seat);
    if (!state) return;
    if (!map) map = makeMap(state.opening.board);
    const { context, visible, scale } = map.begin();
    c = Object.assign(context, { lineJoin: "round", lineCap: "round" });
    // A robot is as large as its tile, but never too small to see.
    const unit = Math.max(map.size, 17 * window.devicePixelRatio / scale);
    const view = viewOf(state, seat);
    const t = state.turn === frame.turn ? progress : 1;
    const present = [...state.robots.values()].filter((robot) => robot.present);
    const place = ({ before, now }) => middle({ x: before.x + (now.x - before.x) * t, y: before.y + (now.y - before.y) * t });
    drawGround(visible, map.size * scale);
    for (const robot of present) drawPaths(robot, place(robot), view, unit);
    drawPackages(state, view, unit);
    for (const robot of present) drawRobot(robot, place(robot), view, unit, t);
    drawTable(state, view);
  }

  return { draw, frameMS: 140, seatViews: true, turn: (frame) => frame?.turn, textLines: (_, index) => ({ first: index, count: 1 }) };
});

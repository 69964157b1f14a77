// The field of Fortress of Flags and of Stratego: shields with emblems on a painted map.
Ringside.viewer((stage, match) => {
  "use strict";

  const TRAP = 10;
  const KING = 12;
  const SPRITE = 128;
  const PAINT = { Blue: { face: "#2f6fe0", edge: "#16337a", text: "#8fbcff" }, Red: { face: "#dc3d33", edge: "#711712", text: "#ff9388" } };
  const disc = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
  const star = (x, y, r) => `M${[0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map((i) => {
    const reach = i % 2 ? r * 0.45 : r;
    return `${x + reach * Math.sin(i * Math.PI / 5)} ${y - reach * Math.cos(i * Math.PI / 5)}`;
  }).join("L")}z`;
  const chevrons = (n) => Array.from({ length: n }, (_, i) => `M3 ${15 - n * 3 + i * 6}l9-4l9 4v4l-9-4l-9 4z`).join("");
  const MASK = "M1 8q11-4 22 0q0 10-7 10l-4-3l-4 3q-7 0-7-10zM5 11q1 4 5 2q-1-3-5-2zM19 11q-4-1-5 2q4 2 5-2z";
  // Emblems fill a box of 24 by 24.
  const EMBLEMS = {
    Dragon: "M1 23q1-10 7-14L4 2l8 5l1-6l3 7l7 4v3h-8l6 3l-2 2l-6-1l1 4zM13 10l3 2h-3z",
    Ogre: "M2 20l3 3l8-7c5 1 10-3 9-9c-1-5-8-6-11-2c-2 3-2 5-1 8zM15 6h2v2h-2zM17 10h2v2h-2zM13 10h2v2h-2z",
    Ship: "M1 16h22l-5 7H6zM11 1v13H3zM13 4l8 10h-8z",
    Pegasus: "M2 22C2 10 10 3 23 2c0 3-2 6-6 7h4c-1 3-4 5-8 5h4c-2 4-7 5-11 4l-1 4z",
    Imp: "M3 1l6 6h6l6-6v12c0 6-5 10-9 10s-9-4-9-10zM6 11l5 3H6zM18 11v3h-5zM8 17h8l-4 3z",
    Skeleton: `M12 1a10 9 0 0 1 10 9c0 4-2 6-5 7v6H7v-6c-3-1-5-3-5-7a10 9 0 0 1 10-9z${disc(8, 10, 2.6)}${disc(16, 10, 2.6)}M12 13l2 3h-4zM9.5 19h1v4h-1zM13.5 19h1v4h-1z`,
    Swordsman: "M12 0l3 4v11h5v3h-6.5v6h-3v-6H4v-3h5V4z",
    Locksmith: `${disc(12, 6.5, 6)}${disc(12, 6.5, 2.4)}M10.3 12.3h3.4V16H19v2.5h-5.3V21H18v2.5h-7.7z`,
    Serpent: "M23 5l-5 3h-7c-3 0-3 2 0 2h4c9 1 9 12 0 12H1l4-4h10c3 0 3-4 0-4h-4C2 13 2 3 11 3h3q5-3 9 2zM16 4h2v2h-2z",
    "Death Trap": "M1 10Q12-6 23 10l-3-3l-2 4l-3-5l-3 5l-3-5l-3 5l-2-4zM1 14l3 3l2-4l3 5l3-5l3 5l3-5l2 4l3-3Q12 30 1 14z",
    Assassin: MASK,
    King: "M1 5l6 6l5-9l5 9l6-6l-3 13H4zM4 20h16v3H4z",
    Marshal: star(12, 13, 12),
    General: star(6, 13, 6.5) + star(18, 13, 6.5),
    Colonel: `M12 1l9 11l-9 11l-9-11z${star(12, 12.5, 5)}`,
    Major: "M12 1l9 11l-9 11l-9-11z",
    Captain: chevrons(3),
    Lieutenant: chevrons(2),
    Sergeant: chevrons(1),
    Miner: "M1 10Q12-5 23 10q-5-3-9.5-3v16h-3V7Q6 7 1 10z",
    Scout: `M0 12q12-16 24 0q-12 16-24 0z${disc(12, 12, 5)}${disc(12, 12, 2.4)}`,
    Bomb: `${disc(10, 15, 8)}M13 6l3-3l4 4l-3 3z${star(21, 3, 3)}`,
    Spy: MASK,
    Flag: "M3 1h3v22H3zM7 2q4-2 8 0t7 0v11q-3 2-7 0t-8 0z",
  };

  const keyOf = (at) => at[1] * 1000 + at[0];
  const slug = (name) => name.toLowerCase().replaceAll(" ", "-");
  const scatter = (x, y, n) => Math.abs(Math.sin(x * 12.9898 + y * 78.233 + n * 37.719) * 43758.5453) % 1;
  const clamp = (t) => Math.max(0, Math.min(1, t));

  // overlay is for a person's controls: an army being placed, the chosen square and where it may go.
  const overlay = { army: [], chosen: null, targets: [] };
  const uploaded = new Map();
  const sprites = new Map();
  let scene;

  function apply(state, frame) {
    if (frame.rules) {
      const board = new Map(frame.pieces.map((piece) => [keyOf(piece.at), { ...piece }]));
      return { rules: frame.rules, board, turn: frame.turn, move: null, fighters: [], end: null };
    }
    if (!state) return null;
    state.turn = frame.turn;
    if (frame.end) return Object.assign(state, { end: frame.end });
    const [mover, defender] = [frame.from, frame.to].map((at) => state.board.get(keyOf(at)));
    if (!mover) return state;
    if (frame.rank) Object.assign(mover, { rank: frame.rank, revealed: true });
    if (defender) Object.assign(defender, { rank: frame.defender, revealed: true });
    Object.assign(mover, { at: frame.to, moved: true });
    state.board.delete(keyOf(frame.from));
    if (frame.result === "both_die") state.board.delete(keyOf(frame.to));
    else if (frame.result !== "dies") state.board.set(keyOf(frame.to), mover);
    return Object.assign(state, { move: frame, fighters: [defender, mover].filter(Boolean) });
  }

  // explain says why a combat ended as it did.
  function explain({ colours, ranks }, { seat, rank, defender, result }) {
    const [one, other] = [`${colours[seat]} ${ranks[rank - 1].name}`, `${colours[1 - seat]} ${ranks[defender - 1].name}`];
    if (defender === KING) return `${one} takes the ${other}.`;
    if (defender === TRAP) return result === "kills" ? `${one} clears a ${other}.` : `${one} dies on a ${other}, which only a ${ranks[7].name} can clear.`;
    if (result === "both_die") return `${one} attacks ${other}: equal ranks, so both fall.`;
    if (result === "kills" && rank > defender) return `${one} strikes first, and so kills the ${other}.`;
    return `${one} attacks ${other} and ${result === "kills" ? "wins" : "falls"}: rank ${Math.min(rank, defender)} beats rank ${Math.max(rank, defender)}.`;
  }

  function verdict({ colours, ranks }, { scores, reason, material }) {
    const winner = scores.indexOf(1);
    const loser = winner < 0 ? "Each side" : colours[1 - winner];
    const why = {
      king: `The ${ranks[KING - 1].name} is taken`, no_flags: `${loser} has nothing left that moves`, no_moves: `${loser} had no legal move`,
      limit: `The limit is reached, with material ${material[0]} to ${material[1]}`, surrender: `${loser} gave up`, setup: `${loser} failed to set up`,
      illegal: `${loser} moved illegally`, timeout: `${loser} ran out of time`, exit: `${loser} crashed`,
    };
    return `${winner < 0 ? "A draw" : `${colours[winner]} wins`}. ${why[reason] ?? reason}.`;
  }

  function offscreen(width, height) {
    return Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  }

  function fill(c, path, colour) {
    c.fillStyle = colour;
    c.fill(new Path2D(path), "evenodd");
  }

  // sprite is a piece's picture. A small one has room for its symbol only.
  function sprite(rules, seat, rank, small) {
    const name = `${seat} ${rank} ${small}`;
    if (sprites.has(name)) return sprites.get(name);
    const c = offscreen(SPRITE, SPRITE);
    const { face, edge } = PAINT[rules.colours[seat]] ?? PAINT.Red;
    const about = rules.ranks[rank - 1];
    const piece = slug(about?.name ?? "hidden");
    const picture = uploaded.get(`${slug(rules.colours[seat])}-${piece}`) ?? uploaded.get(piece);
    const ink = rank === KING ? "#ffd23e" : rank === TRAP ? "#17131f" : "#fffaf0";
    c.scale(SPRITE / 32, SPRITE / 32);
    fill(c, "M2 2h28v16q0 10-14 14Q2 28 2 18z", edge);
    fill(c, "M3.5 3h25v14.5q0 9-12.5 12.5Q3.5 26.5 3.5 17.5z", face);
    fill(c, "M3.5 3H16v27Q3.5 26.5 3.5 17.5z", "#ffffff1c");
    if (picture) {
      const scale = 22 / Math.max(picture.width, picture.height);
      c.drawImage(picture, 16 - picture.width * scale / 2, 15 - picture.height * scale / 2, picture.width * scale, picture.height * scale);
    } else if (!about) {
      fill(c, "M16 8l6 7l-6 7l-6-7zM16 12l-2.6 3l2.6 3l2.6-3z", "#ffffff55");
    } else if (!small || rank === KING || rank === TRAP) {
      c.save();
      c.transform(0.76, 0, 0, 0.76, 7.2, 6.4);
      fill(c, EMBLEMS[about.name] ?? "", ink);
      c.restore();
    }
    if (about && rank !== KING && rank !== TRAP) {
      const whole = small && !picture;
      if (!whole) fill(c, disc(6, 6, 5.8), "#fffaf0");
      Object.assign(c, { font: `800 ${whole ? 25 : 9.5}px Manrope, system-ui, sans-serif`, textAlign: "center", fillStyle: whole ? ink : edge });
      c.fillText(about.symbol.toUpperCase(), whole ? 16 : 6, whole ? 24 : 9.4);
    }
    sprites.set(name, c.canvas);
    return c.canvas;
  }

  function paintSquare(c, terrain, x, y, near) {
    const luck = (n) => scatter(x, y, n);
    fill(c, "M0 0h16v16H0z", (x + y) % 2 ? "#8fbf68" : "#86b75f");
    if (terrain === ".") {
      if (luck(1) < 0.22) fill(c, `M${3 + luck(2) * 8} ${7 + luck(3) * 7}l-1-3l2 2l.5-3.5l1 3.5l2-2l-1 3z`, "#6ea24c");
    } else if (terrain === "~") {
      const shore = new Path2D();
      const corners = [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(([dx, dy]) => (near(dx, 0) === "~" || near(0, dy) === "~" ? 0 : 6));
      shore.roundRect(0, 0, 16, 16, corners);
      fill(c, shore, "#58b4d8");
      if (near(0, -1) !== "~") fill(c, `M${corners[0]} 0H${16 - corners[1]}v1.6H${corners[0]}z`, "#3f95bd");
      if (luck(1) < 0.6) fill(c, `M${2 + luck(2) * 4} ${5 + luck(3) * 7}q2-2 4 0t4 0q-2 3-4 1t-4-1z`, "#c9eefa");
    } else if (terrain === "^") {
      const peak = 6 + luck(1) * 4;
      fill(c, "M0 0h16v16H0z", "#b09f7c");
      fill(c, `M.5 15L${peak} 1.5L15.5 15z`, "#d6c7a4");
      fill(c, `M${peak} 1.5L15.5 15H${peak + 1}z`, "#85745a");
    } else {
      fill(c, "M0 0h16v16H0z", "#3b3f52");
      fill(c, "M.5.5h15v7H.5zM0 8.5h7.5v7H0zM8.5 8.5H16v7H8.5z", luck(1) < 0.5 ? "#565b72" : "#5e647c");
    }
  }

  // survey finds the part of the field that is in play, and adds the canvas and the lines around it.
  function survey(rules) {
    const rows = rules.terrain.map((row) => row.search(/[^#]/));
    const left = Math.max(0, Math.min(...rows.filter((x) => x >= 0)) - 1);
    const top = Math.max(0, rows.findIndex((x) => x >= 0) - 1);
    const [columns, count] = [rules.width - 2 * left, rules.height - 2 * top];
    const width = Math.max(columns, count * 1.7);
    const line = (style) => {
      const element = stage.element.appendChild(document.createElement("div"));
      Object.assign(element.style, { display: "flex", gap: "1rem", justifyContent: "space-between", alignItems: "center", padding: ".45rem .8rem", ...style });
      return element;
    };
    const banners = [...rules.colours].map(() => document.createElement("span"));
    line({ fontWeight: 800 }).append(...banners);
    const begin = stage.canvas({ width, height: count, zoom: true });
    const footer = line({ minHeight: "2.8rem", fontSize: ".9rem" });
    return { rules, left, top, columns, count, margin: (width - columns) / 2, begin, banners, footer, news: footer.appendChild(document.createElement("span")), grounds: new Map() };
  }

  // turned gives a square as it lies when the field is seen from the other end, which undoes itself.
  const turned = ([x, y]) => (scene.flipped ? [scene.rules.width - 1 - x, scene.rules.height - 1 - y] : [x, y]);

  function ground() {
    const { rules, left, top, columns, count } = scene;
    const size = Math.min(96, Math.floor(2600 / Math.max(columns, count) / 16) * 16);
    const c = offscreen(columns * size, count * size);
    const terrain = (x, y) => turned([x, y]).reduceRight((part, index) => part?.[index], rules.terrain);
    const enter = (x, y) => c.setTransform(size / 16, 0, 0, size / 16, (x - left) * size, (y - top) * size);
    for (let y = top; y < top + count; y++) {
      for (let x = left; x < left + columns; x++) {
        enter(x, y);
        paintSquare(c, terrain(x, y), x, y, (dx, dy) => terrain(x + dx, y + dy));
      }
    }
    for (const throne of rules.homes.flatMap((home) => home.thrones)) {
      enter(...turned(throne));
      fill(c, "M0 0h16v16H0z", "#e9cf7a");
      fill(c, "M3 5l3 3l2-5l2 5l3-3l-1 7H4z", "#b58f25");
    }
    return c.canvas;
  }

  function saveFile(state) {
    const token = (x, y) => {
      const piece = state.board.get(keyOf([x, y]));
      return piece ? "BR"[piece.seat] + String(piece.rank).padStart(2, "0") : "000";
    };
    const { width, height, map } = state.rules;
    const rows = Array.from({ length: width }, (_, row) => Array.from({ length: height }, (_, y) => token(width - 1 - row, y)).join(" "));
    const href = URL.createObjectURL(new Blob([[map, ...rows, ""].join("\n")]));
    Object.assign(document.createElement("a"), { href, download: `turn-${state.turn}.sav` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  }

  function writeAround(state, seat) {
    const { rules } = state;
    const pieces = [...state.board.values()];
    const set = (element, text) => element.textContent !== text && (element.textContent = text);
    scene.banners.forEach((banner, place) => {
      const side = scene.flipped ? 1 - place : place;
      const army = pieces.filter((piece) => piece.seat === side);
      const open = (seat === null || seat === side) && army.every((piece) => piece.rank);
      const worth = open ? `, worth ${army.reduce((sum, piece) => sum + rules.ranks[piece.rank - 1].value, 0)}` : "";
      banner.style.color = PAINT[rules.colours[side]]?.text;
      set(banner, `${match.seats[side]}${pieces.length ? ` · ${army.length} pieces${worth}` : ""}`);
    });
    set(scene.news, state.end ? verdict(rules, state.end) : state.move?.defender ? explain(rules, state.move) : "");
    scene.state = state;
    if (rules.map && !match.live && !scene.save) {
      scene.save = scene.footer.appendChild(Object.assign(document.createElement("button"), { type: "button", textContent: "Save as .sav" }));
      Object.assign(scene.save.style, { flex: "none", border: "1px solid #fff5", borderRadius: "6px", background: "none", cursor: "pointer" });
      scene.save.addEventListener("click", () => saveFile(scene.state));
    }
  }

  function draw(state, { progress, seat }) {
    if (!state) return;
    scene = scene ?? survey(state.rules);
    const { rules, move } = state;
    // A side's own end is on the left of the long field, and at the bottom of the square one.
    scene.flipped = seat === (rules.map ? 1 : 0);
    writeAround(state, seat);
    const { context: c, scale } = scene.begin();
    c.translate(scene.margin - scene.left, -scene.top);
    c.imageSmoothingQuality = "medium";
    if (!scene.grounds.has(scene.flipped)) scene.grounds.set(scene.flipped, ground());
    c.drawImage(scene.grounds.get(scene.flipped), scene.left, scene.top, scene.columns, scene.count);
    const tint = (at, colour) => {
      c.fillStyle = colour;
      c.fillRect(...turned(at), 1, 1);
    };
    const put = (piece, at, size = 1) => {
      const [x, y] = turned(at);
      const known = seat === null || seat === piece.seat || piece.revealed;
      c.drawImage(sprite(rules, piece.seat, known ? piece.rank : 0, scale * size < 26), x + (1 - size) / 2, y + (1 - size) / 2, size, size);
      if (piece.revealed) fill(c, disc(x + 0.5 + size * 0.34, y + 0.5 - size * 0.34, 0.11), "#ffd23e");
    };
    if (move) [move.from, move.to].forEach((at) => tint(at, "#fff3a0b0"));
    if (overlay.chosen) tint(overlay.chosen, "#ffffff");
    for (const piece of [...state.board.values(), ...overlay.army]) if (!state.fighters.includes(piece)) put(piece, piece.at);

    // The mover slides in. In a combat the two then stand side by side, and the loser fades.
    const slid = clamp(progress / (move?.defender ? 0.4 : 0.8));
    const fought = move?.defender ? clamp((progress - 0.4) / 0.6) : 0;
    const swell = Math.sin(fought * Math.PI);
    for (const piece of state.fighters) {
      const moves = piece.id === move.id;
      const at = move.to.map((to, axis) => (moves ? move.from[axis] + (to - move.from[axis]) * slid : to));
      const size = 1 + swell * Math.max(0.2, scene.columns / 40);
      at[0] += swell * size * (moves ? -0.45 : 0.45);
      c.globalAlpha = state.board.get(keyOf(move.to)) === piece ? 1 : clamp((1 - fought) * 2.5);
      put(piece, at, size);
    }
    c.globalAlpha = 1;
    if (move?.result === "both_die" && fought === 1) fill(c, star(...turned(move.to).map((n) => n + 0.5), 0.4), "#17131f99");
    for (const at of overlay.targets) {
      const [x, y] = turned(at).map((n) => n + 0.5);
      fill(c, state.board.has(keyOf(at)) ? disc(x, y, 0.6) + disc(x, y, 0.48) : disc(x, y, 0.2), "#fff");
    }
  }

  async function loadArt(address) {
    const response = await fetch(address);
    for (const { piece, url } of response.ok ? (await response.json()).items : []) {
      const picture = Object.assign(new Image(), { src: url });
      await picture.decode();
      uploaded.set(piece, picture);
    }
    sprites.clear();
    stage.redraw();
  }
  if (match.art) loadArt(match.art);

  return {
    draw, apply, overlay, explain, verdict, keyOf, frameMS: 320, seatViews: true,
    isKey: (frame) => Boolean(frame.rules),
    turn: (frame) => frame?.turn,
    textLines: (_, index) => ({ first: index, count: 1 }),
    squareAt: ({ x, y }) => turned([Math.floor(x - scene.margin + scene.left), Math.floor(y + scene.top)]),
    stepOf: (step) => step.map((n) => (scene.flipped ? -n : n)),
  };
});

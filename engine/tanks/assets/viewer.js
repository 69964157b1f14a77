// The picture of Tanks: a floodlit steel deck at night, with the standings beside it.
Ringside.viewer((stage, match) => {
  "use strict";

  // Reading frames, as playback.go does.

  const [X, Y, BODY, GUN, RADAR, , VELOCITY, ENERGY] = [0, 1, 2, 3, 4, 5, 6, 7];
  const QUANTITIES = 8;
  const DIGIT = new Map([..."ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"].map((letter, i) => [letter, i]));
  const RADIANS = Math.PI / 180;
  // How many turns each thing stays in sight.
  const LIFE = { shot: 4, hit: 14, clash: 10, miss: 8, bump: 8, death: 45 };
  const TRAIL = 40;

  const modulo = (n, m) => ((n % m) + m) % m;
  const clamp = (n, least, most) => Math.max(least, Math.min(most, n));
  const mix = (a, b, t) => a + (b - a) * t;
  const swing = (from, to) => modulo(to - from + 180, 360) - 180;
  const scatter = (n) => Math.abs(Math.sin(n * 12.9898) * 43758.5453) % 1;

  function newRound(key) {
    const zeros = () => new Float64Array(QUANTITIES);
    const tanks = key.tanks.map((tank) => ({ ...tank, whole: zeros(), change: zeros(), now: zeros(), before: zeros(), trail: [], colours: [], score: 0 }));
    return { key, tanks, turn: -1, shots: 0, bullets: [], effects: [], table: [], decided: false };
  }

  function moveBullets(state, frame) {
    state.bullets = state.bullets.filter((bullet) => !bullet.spent);
    for (const [owner, heading, power] of frame.fired ?? []) {
      const [x, y] = state.tanks[owner].now;
      const speed = 20 - 3 * Math.max(power, 0.1);
      state.bullets.push({ number: state.shots++, owner, power, x, y, dx: Math.sin(heading * RADIANS) * speed, dy: Math.cos(heading * RADIANS) * speed, age: 0 });
      state.tanks[owner].fired = state.turn;
    }
    for (const bullet of state.bullets) {
      bullet.x += bullet.dx;
      bullet.y += bullet.dy;
      bullet.age++;
    }
    for (const [number, what, victim] of frame.spent ?? []) {
      const bullet = state.bullets.find((one) => one.number === number);
      bullet.spent = true;
      const [x, y] = [clamp(bullet.x, 0, state.key.width), clamp(bullet.y, 0, state.key.height)];
      state.effects.push({ kind: ["hit", "clash", "miss"][what], x, y, turn: state.turn, power: bullet.power });
      if (what === 0) state.tanks[victim].hurt = state.turn;
    }
  }

  function moveTanks(state, frame) {
    const scale = 10 ** state.key.digits;
    let next = 0;
    // Values pass 2^32, where shifts would wrap.
    const unpack = () => {
      let packed = 0;
      for (let weight = 1, digit = 32; digit >= 32; weight *= 32) {
        digit = DIGIT.get(frame.d[next++]);
        packed += (digit % 32) * weight;
      }
      return Math.floor(packed / 2) * (packed % 2 ? -1 : 1);
    };
    for (const tank of state.tanks) {
      tank.before.set(tank.now);
      if (tank.dead) continue;
      for (let q = 0; q < QUANTITIES; q++) {
        let change = tank.change[q] + unpack();
        tank.whole[q] += change;
        if (q >= BODY && q <= RADAR) {
          tank.whole[q] = modulo(tank.whole[q], 360 * scale);
          change %= 360 * scale;
        }
        if (q < VELOCITY && !frame.key) tank.change[q] = change;
        tank.now[q] = tank.whole[q] / scale;
      }
      if (frame.key) tank.before.set(tank.now);
      if (state.turn % 2 === 0 && tank.trail.push([tank.before[X], tank.before[Y], tank.before[BODY]]) > TRAIL) tank.trail.shift();
    }
  }

  function apply(previous, frame) {
    const state = frame.key ? newRound(frame.key) : previous;
    state.turn++;
    state.frame = frame;
    if (state.effects.length) state.effects = state.effects.filter((effect) => state.turn - effect.turn < LIFE[effect.kind]);
    moveBullets(state, frame);
    moveTanks(state, frame);
    const mark = (kind, tank) => state.effects.push({ kind, x: state.tanks[tank].now[X], y: state.tanks[tank].now[Y], turn: state.turn, power: 1 });
    for (const tank of frame.bumped ?? []) mark("bump", tank);
    for (const tank of frame.died ?? []) {
      state.tanks[tank].dead = true;
      mark("death", tank);
    }
    for (const tank in frame.colours) state.tanks[tank].colours = frame.colours[tank];
    for (const [tank, score] of frame.scores ?? []) state.tanks[tank].score = score;
    if (frame.table) Object.assign(state, { table: frame.table, decided: !frame.key });
    return state;
  }

  // The field. Its y runs up and the canvas's down, so each y is drawn as -y, from an origin at the bottom left.

  const RIM = 14;
  const NIGHT = "#10141f";
  const CHALK = "#f3f1ea";
  const FAINT = "#9aa4bd";
  const SEAT_COLOURS = ["#ff5a4e", "#4c9bff", "#ffc42e", "#3ed598", "#c17dff", "#ff8fc7", "#3fe0e8", "#ff9440", "#b5e548", "#e6e1d3"];
  const HULL = new Path2D("M-9-18H9L13-11V15L10 18H-10L-13 15V-11z");
  const TURRET = new Path2D("M-5-9H5L9-3V6L5 10H-5L-9 6V-3z");
  const DISH = new Path2D("M-9-5Q0 5 9-5Q0-1-9-5z");

  let begin, field, c;

  const seatColour = (seat) => SEAT_COLOURS[seat] ?? `hsl(${seat * 137.5} 80% 68%)`;
  const font = (size) => `800 ${size}px Manrope, system-ui, sans-serif`;

  function at(x, y, heading, draw) {
    c.save();
    c.translate(x, -y);
    c.rotate(heading * RADIANS);
    draw();
    c.restore();
  }
  function block(x, y, width, height, fill) {
    c.fillStyle = fill;
    c.fillRect(x, y, width, height);
  }
  function plate(shape, fill) {
    c.fillStyle = fill;
    c.fill(shape);
    c.strokeStyle = NIGHT;
    c.lineWidth = 1.4;
    c.stroke(shape);
  }
  function disc(x, y, radius, fill) {
    c.beginPath();
    c.arc(x, y, Math.max(0, radius), 0, 2 * Math.PI);
    c.fillStyle = fill;
    c.fill();
  }
  function ring(radius, colour, width) {
    c.beginPath();
    c.arc(0, 0, radius, 0, 2 * Math.PI);
    c.strokeStyle = colour;
    c.lineWidth = width;
    c.stroke();
  }
  function fade(x, y, radius, ...colours) {
    const gradient = c.createRadialGradient(x, y, 0, x, y, radius);
    colours.forEach((colour, i) => gradient.addColorStop(i / (colours.length - 1), colour));
    return gradient;
  }
  function write(text, x, y, size, fill) {
    c.font = font(size);
    c.textAlign = "center";
    c.strokeStyle = "#10141fcc";
    c.lineWidth = size / 4;
    const half = Math.min(c.measureText(text).width, field.width) / 2;
    const inside = [text, clamp(x, half, field.width - half), y, field.width];
    c.strokeText(...inside);
    c.fillStyle = fill;
    c.fillText(...inside);
  }

  function drawDeck({ key: { width, height, sentry_border: band }, tanks }) {
    block(-RIM, -height - RIM, width + 2 * RIM, height + 2 * RIM, "#0b0e16");
    c.strokeStyle = "#b8922e";
    c.lineWidth = 5;
    c.setLineDash([14, 14]);
    c.strokeRect(-5, -height - 5, width + 10, height + 10);
    c.setLineDash([]);
    block(0, -height, width, height, "#252d40");
    c.beginPath();
    c.rect(0, -height, width, height);
    c.clip();
    const side = 100;
    for (let x = 0; x < width; x += side) {
      for (let y = 0; y < height; y += side) {
        block(x + 1, -y - side + 1, side - 2, side - 2, ["#2a3348", "#2c364c", "#293145"][Math.floor(scatter(x * 7 + y + 1) * 3)]);
        for (const [dx, dy] of [[7, 9], [91, 9], [7, 93], [91, 93]]) block(x + dx, -y - dy, 2, 2, "#3d4964");
      }
    }
    at(width / 2, height / 2, 0, () => [70, 78].forEach((radius) => ring(radius, "#ffffff0d", 3)));
    if (!tanks.some((tank) => tank.sentry)) return;
    c.strokeStyle = "#ff5a4e1c";
    c.lineWidth = band;
    c.strokeRect(band / 2, band / 2 - height, width - band, height - band);
  }

  function drawTrail(tank) {
    c.strokeStyle = "#10141f";
    c.lineWidth = 6;
    const piece = TRAIL / 4;
    for (let end = tank.trail.length, strength = 0.3; end > 0; end -= piece, strength -= 0.07) {
      c.globalAlpha = strength;
      c.beginPath();
      for (const side of [-14, 14]) {
        tank.trail.slice(Math.max(0, end - piece - 1), end).forEach(([x, y, heading], i) =>
          c[i ? "lineTo" : "moveTo"](x + side * Math.cos(heading * RADIANS), -y + side * Math.sin(heading * RADIANS)));
      }
      c.stroke();
    }
    c.globalAlpha = 1;
  }

  // The arc is what the radar swept in this turn, as far as it sees.
  function drawScan(tank, pose, strength) {
    const range = 1200;
    const swept = swing(tank.before[RADAR], tank.now[RADAR]) * RADIANS;
    at(pose.x, pose.y, pose.radar - 90, () => {
      c.beginPath();
      c.moveTo(0, 0);
      c.arc(0, 0, range, 0, -swept, swept > 0);
      c.fillStyle = c.strokeStyle = tank.colours[4] || seatColour(tank.seat);
      c.globalAlpha = strength;
      c.fill();
      c.globalAlpha = 3 * strength;
      c.fillRect(0, -0.5, range, 1);
    });
  }

  function drawWreck(tank) {
    at(tank.now[X], tank.now[Y], tank.now[BODY], () => {
      disc(0, 0, 44, fade(0, 0, 44, "#05070cdd", "#05070c88", "#05070c00"));
      c.globalAlpha = 0.55;
      plate(HULL, "#343947");
      disc(0, 0, 6, "#05070c");
      block(-6, 12, 12, 3, seatColour(tank.seat));
    });
  }

  function drawTank(tank, pose, time) {
    const own = seatColour(tank.seat);
    const [body, gun, radar] = tank.colours;
    const sinceShot = time - (tank.fired ?? -Infinity);
    at(pose.x + 2, pose.y - 3, pose.body, () => block(-18, -18, 36, 37, "#05070c66"));
    at(pose.x, pose.y, pose.body, () => {
      const rolled = modulo(pose.x * Math.sin(pose.body * RADIANS) + pose.y * Math.cos(pose.body * RADIANS), 5);
      for (const x of [-18, 10]) {
        block(x, -18, 8, 36, "#0c0f18");
        for (let y = -13 - rolled; y < 16; y += 5) block(x + 1, y, 6, 2, "#69738c");
      }
      plate(HULL, body || own);
      block(-12, 7, 24, 9, "#00000038");
      block(-8, -17, 16, 3, "#ffffff55");
      for (const x of [-7, -1, 5]) block(x, 11, 2, 5, "#10141f99");
      c.globalAlpha = clamp(1 - (time - (tank.hurt ?? -Infinity)) / 5, 0, 0.8);
      plate(HULL, "#fff");
    });
    at(pose.x, pose.y, pose.gun, () => {
      const recoil = 6 * clamp(1 - sinceShot / 8, 0, 1);
      block(-3, -29 + recoil, 6, 24, NIGHT);
      block(-1.8, -28 + recoil, 3.6, 24, gun || "#cfd6e6");
      block(-4, -31 + recoil, 8, 5, NIGHT);
      block(-3, -30 + recoil, 6, 3, gun || "#cfd6e6");
      plate(TURRET, gun || own);
      if (!gun) plate(TURRET, "#ffffff40");
      if (sinceShot < LIFE.shot) disc(0, -36, 16, fade(0, -36, 16 * (1 - sinceShot / LIFE.shot), "#fffbe6", "#ffb02ecc", "#ff5a4e00"));
    });
    at(pose.x, pose.y, pose.radar, () => {
      if (!tank.droid) plate(DISH, radar || CHALK);
      disc(0, 1, 2.4, tank.leader ? "#ffc42e" : NIGHT);
    });
  }

  function drawLabel(tank, pose, size) {
    const energy = tank.now[ENERGY];
    const above = pose.y < field.height - 34 - 2 * size;
    const top = above ? -pose.y - 36 : 30 - pose.y;
    block(pose.x - 21, top - 1, 42, 6, NIGHT);
    block(pose.x - 20, top, 40 * Math.min(1, energy / 100), 4, energyColour(energy));
    const name = [...tank.name.replace(/^([a-z]\w*\.)+(?=[A-Z])/, "")].slice(0, 18).join("");
    write(`${name}  ${energy > 0 ? energy.toFixed(1) : "disabled"}`, pose.x, above ? top - 5 : top + 6 + size, size, seatColour(tank.seat));
  }

  const energyColour = (energy) => (energy > 50 ? "#3ed598" : energy > 20 ? "#ffc42e" : "#ff5a4e");

  function drawBullet(bullet, owner, t) {
    const [x, y] = [bullet.x - bullet.dx * (1 - t), -(bullet.y - bullet.dy * (1 - t))];
    const [radius, tail] = [1.8 + bullet.power, Math.min(2, bullet.age - 1 + t)];
    const colour = owner.colours[3] || seatColour(owner.seat);
    c.globalAlpha = 0.35;
    c.beginPath();
    c.moveTo(x, y);
    c.lineTo(x - bullet.dx * tail, y + bullet.dy * tail);
    c.strokeStyle = colour;
    c.lineWidth = radius * 1.2;
    c.stroke();
    c.globalAlpha = 1;
    disc(x, y, radius, colour);
    disc(x, y, radius / 2, "#fff");
  }

  function drawEffect({ kind, x, y, turn, power }, time) {
    const age = (time - turn) / LIFE[kind];
    const reach = { hit: 16 + 8 * power, clash: 18, miss: 10, bump: 30, death: 95 }[kind] * (1 - (1 - age) ** 3);
    at(x, y, 0, () => {
      c.globalAlpha = 1 - age;
      if (kind === "bump") return ring(16 + reach / 2, "#cfd6e688", 2);
      if (kind === "death") {
        ring(reach * 1.7, "#ffe9b0", 5 * (1 - age));
        for (let i = 0; i < 7; i++) disc(Math.cos(i) * reach * 0.5, Math.sin(i) * reach * 0.5, reach * (0.2 + scatter(turn + i) / 5), "#0b0e1688");
      }
      c.globalCompositeOperation = "lighter";
      disc(0, 0, reach, fade(0, 0, reach + 0.1, "#fffbe6", kind === "clash" ? "#7cc4ffcc" : "#ff9a2ecc", "#e8302000"));
      for (let i = 0; i < (kind === "death" ? 22 : 7); i++) {
        const [angle, far] = [scatter(turn + x + i) * 7, reach * (0.7 + scatter(y + i))];
        disc(Math.cos(angle) * far, Math.sin(angle) * far, 2.6 * (1 - age), "#ffd27a");
      }
    });
  }

  // Shapes come from a robot, and may be anything.
  function drawShapes(shapes) {
    for (const shape of Array.isArray(shapes) ? shapes : []) {
      c.save();
      c.fillStyle = c.strokeStyle = CHALK;
      c.fillStyle = c.strokeStyle = shape?.colour;
      c.lineWidth = Number(shape?.width) || 1;
      if (typeof shape?.path === "string") {
        c.scale(1, -1);
        c[shape.fill ? "fill" : "stroke"](new Path2D(shape.path));
      } else if (typeof shape?.text === "string") {
        c.font = `${Number(shape.size) || 12}px system-ui, sans-serif`;
        c.textAlign = "left";
        c.fillText(shape.text, Number(shape.x), -Number(shape.y));
      }
      c.restore();
    }
  }

  function drawField(state, t, drawings, unitsAPixel) {
    const time = state.turn + t;
    const turned = (tank, q) => tank.before[q] + swing(tank.before[q], tank.now[q]) * t;
    const living = state.tanks.filter((tank) => !tank.dead).map((tank) => [tank, {
      x: mix(tank.before[X], tank.now[X], t), y: mix(tank.before[Y], tank.now[Y], t), body: turned(tank, BODY), gun: turned(tank, GUN), radar: turned(tank, RADAR),
    }]);
    drawDeck(state);
    state.tanks.forEach((tank) => (tank.dead ? drawWreck(tank) : drawTrail(tank)));
    for (const [tank, pose] of living) if (!tank.droid) drawScan(tank, pose, living.length > 4 ? 0.04 : 0.08);
    for (const bullet of state.bullets) drawBullet(bullet, state.tanks[bullet.owner], t);
    for (const [tank, pose] of living) drawTank(tank, pose, time);
    for (const effect of state.effects) drawEffect(effect, time);
    for (const { shapes } of drawings) drawShapes(shapes);
    for (const [tank, pose] of living) drawLabel(tank, pose, 11 * unitsAPixel);
  }

  // The standings are elements, so that they stay readable on a phone and beside a zoomed field.

  function add(parent, tag, style, text = "") {
    const element = parent.appendChild(document.createElement(tag));
    Object.assign(element.style, style);
    element.textContent = text;
    return element;
  }
  const say = (element, text) => element.textContent === text || (element.textContent = text);
  const points = (score) => Math.round(score).toLocaleString("en");
  const ONE_LINE = { overflow: "hidden", whiteSpace: "nowrap", textOverflow: "ellipsis" };

  function newBoard({ tanks }) {
    const board = add(stage.element, "div", { flex: "1 1 11rem", minWidth: "0", maxHeight: "75vh", overflow: "auto", padding: ".7rem .8rem", fontSize: "13px", lineHeight: "1.3" });
    board.className = "tanks-board";
    const round = add(board, "div", { fontSize: "17px", fontWeight: "800" });
    const turn = add(board, "div", { ...ONE_LINE, color: FAINT, marginBottom: ".6rem" });
    const list = add(board, "div", { display: "grid", gridTemplateColumns: "repeat(auto-fill, minmax(9rem, 1fr))", gap: ".45rem .9rem" });
    const rows = match.seats.map((name, seat) => {
      const row = add(list, "div", { display: "grid", gridTemplateColumns: "minmax(0, 1fr) auto", gap: "2px .5rem", paddingLeft: ".5rem", borderLeft: `4px solid ${seatColour(seat)}` });
      row.title = name;
      add(row, "b", ONE_LINE, name);
      const score = add(row, "b", { fontVariantNumeric: "tabular-nums", textAlign: "right" });
      const gauges = add(row, "div", { display: "flex", gap: "2px", alignItems: "center" });
      const members = tanks.flatMap((tank, i) => (tank.seat === seat ? [i] : []));
      const bars = members.map(() => add(add(gauges, "div", { flex: "1", height: "5px", background: "#ffffff1f" }), "div", { height: "100%" }));
      return { row, score, members, bars, wins: add(row, "span", { color: FAINT, fontSize: "11px", textAlign: "right" }) };
    });
    return (state) => {
      say(round, `Round ${state.key.round + 1} of ${state.key.rounds}`);
      const left = new Set(state.tanks.filter((tank) => !tank.dead && !tank.sentry).map((tank) => tank.seat));
      say(turn, state.decided && left.size === 1 ? `Won by ${match.seats[[...left][0]]}` : `Turn ${state.turn}`);
      const scores = rows.map(({ members }, seat) => (state.decided ? state.table[seat].score : members.reduce((sum, i) => sum + state.tanks[i].score, 0)));
      rows.forEach(({ row, score, members, bars, wins }, seat) => {
        Object.assign(row.style, { order: scores.filter((other) => other > scores[seat]).length, opacity: members.every((i) => state.tanks[i].dead) ? 0.5 : 1 });
        say(score, points(scores[seat]));
        say(wins, `${state.table[seat]?.placings[0] ?? 0} won`);
        members.forEach((i, k) => {
          const energy = state.tanks[i].dead ? 0 : state.tanks[i].now[ENERGY];
          Object.assign(bars[k].style, { width: `${Math.min(100, energy)}%`, background: energyColour(energy) });
        });
      });
    };
  }

  function newResults({ seats, figures = [] }) {
    const cover = add(stage.element, "div", { position: "absolute", inset: "0", display: "grid", placeItems: "safe center", overflow: "auto", padding: ".5rem", background: "#0b0e16f0" });
    cover.className = "tanks-results";
    const table = add(cover, "table", { width: "auto", borderCollapse: "collapse", fontSize: "14px", color: CHALK });
    const columns = { Survival: ["survival", "last_survivor"], Bullets: ["bullet_damage", "bullet_bonus"], Ramming: ["ram_damage", "ram_bonus"], "1st": ["firsts"], "2nd": ["seconds"], "3rd": ["thirds"] };
    const line = (tag, texts, style) => {
      const row = add(table, "tr", {});
      const cell = { ...ONE_LINE, maxWidth: "14rem", padding: ".3rem .6rem", border: "0", borderBottom: "1px solid #ffffff22", background: "none", ...style };
      return texts.map((text, i) => add(row, tag, { ...cell, textAlign: i === 1 ? "left" : "right" }, text));
    };
    line("th", ["", "Robot", "Score", ...Object.keys(columns)], { color: FAINT, fontSize: "11px" });
    for (const seat of [...seats.keys()].sort((a, b) => seats[a].place - seats[b].place)) {
      const { place, score, fault } = seats[seat];
      const parts = Object.values(columns).map((names) => points(names.reduce((sum, name) => sum + (figures[seat]?.[name] ?? 0), 0)));
      const cells = line("td", [place, match.seats[seat], fault ? fault.kind.replace("_", " ") : points(score), ...parts], { fontWeight: place === 1 ? "800" : "500" });
      cells[1].style.color = seatColour(seat);
    }
    return cover;
  }

  let showBoard, results;

  // A running match tells the field's size only with its first keyframe.
  function setUp(key) {
    field = key;
    Object.assign(stage.element.style, { display: "flex", flexWrap: "wrap", alignItems: "flex-start", background: NIGHT });
    begin = stage.canvas({ width: key.width + 2 * RIM, height: key.height + 2 * RIM, zoom: true });
    Object.assign(stage.element.querySelector("canvas").style, { flex: "99 1 26rem", width: "0" });
    showBoard = newBoard(key);
  }

  function draw(state, { progress, ended, drawings = [] }) {
    if (state) {
      if (!field) setUp(state.key);
      const { context, scale } = begin();
      c = context;
      c.save();
      c.translate(RIM, RIM + field.height);
      c.lineJoin = "round";
      drawField(state, progress, drawings, window.devicePixelRatio / scale);
      c.restore();
      showBoard(state);
    }
    if (ended && !results) results = newResults(match.result);
    if (ended && !state) results.style.position = "static";
    if (results) results.style.display = ended ? "grid" : "none";
  }

  // The round log has a line for each round, each death, and each seat once a round is decided.
  const linesBefore = [0];
  function textLines(state, index) {
    for (let i = linesBefore.length - 1; i <= index && state; i++) {
      const { key, died, table } = match.frames[i];
      linesBefore.push(linesBefore[i] + (died?.length ?? 0) + (key ? 1 : table?.length ?? 0));
    }
    return { first: (linesBefore[index + 1] ?? 1) - 1, count: 1 };
  }

  let hiss;

  function sound({ frame, tanks, key }, { audio }) {
    const start = audio.currentTime;
    const play = (source, tank, length, volume, last = source) => {
      const level = new GainNode(audio, { gain: volume / Math.sqrt(tanks.length) });
      level.gain.exponentialRampToValueAtTime(0.001, start + length);
      const pan = tanks[tank] ? 1.4 * tanks[tank].now[X] / key.width - 0.7 : 0;
      last.connect(level).connect(new StereoPannerNode(audio, { pan })).connect(audio.destination);
      source.start(start);
      source.stop(start + length);
    };
    const tone = (tank, type, from, to, length, volume) => {
      const source = new OscillatorNode(audio, { type, frequency: from });
      source.frequency.exponentialRampToValueAtTime(to, start + length);
      play(source, tank, length, volume);
    };
    const blast = (tank, frequency, length, volume) => {
      if (!hiss) {
        hiss = new AudioBuffer({ length: 48000, sampleRate: 48000 });
        hiss.copyToChannel(Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1), 0);
      }
      const source = new AudioBufferSourceNode(audio, { buffer: hiss });
      play(source, tank, length, volume, source.connect(new BiquadFilterNode(audio, { frequency })));
    };
    const few = (events = []) => events.slice(0, 3);
    for (const [tank, , power] of few(frame.fired)) tone(tank, "triangle", 620 - 130 * power, 60, 0.09 + 0.04 * power, 0.25);
    for (const [, what, victim] of few(frame.spent)) {
      if (what === 0) blast(victim, 1400, 0.22, 0.4);
      if (what === 1) tone(victim, "sine", 1900, 1300, 0.12, 0.1);
    }
    for (const tank of few(frame.bumped)) tone(tank, "square", 90, 50, 0.06, 0.06);
    for (const tank of few(frame.died)) blast(tank, 380, 1, 1.2);
  }

  return {
    draw, apply, sound, textLines, frameMS: 1000 / 30,
    isKey: (frame) => Boolean(frame.key),
    drawings: /^(true|t|1)$/i.test(match.settings?.paint?.trim() ?? ""),
    fieldPoint: ({ x, y }) => ({ x: x - RIM, y: (field?.height ?? 0) + RIM - y }),
  };
});

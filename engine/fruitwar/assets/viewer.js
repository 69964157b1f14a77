// Fruit War's picture: foxes with apples and raccoons with plums, in baskets on either side of a brook.
Ringside.viewer((stage, match) => {
  "use strict";

  const WIDTH = 960;
  const HEIGHT = 540;
  const FULL_HP = 100;
  const COWARD_LIMIT = 5;
  const INK = "#2b2140";
  const TEAMS = [
    { color: "#e8453c", fur: "#f58a3c", mask: null, fruit: "#e8352c", facing: 1 },
    { color: "#3b7bf0", fur: "#a9b1c6", mask: "#4a4763", fruit: "#7148d6", facing: -1 },
  ];
  // The parts of a round's animation.
  const RELEASE = 0.2;
  const IMPACT = 0.7;

  const begin = stage.canvas({ width: WIDTH, height: HEIGHT });
  let c;

  const part = (t, from, to) => Math.max(0, Math.min(1, (t - from) / (to - from)));
  const mix = (a, b, t) => a + (b - a) * t;
  const ease = (t) => t * t * (3 - 2 * t);
  const scatter = (n) => Math.abs(Math.sin(n * 12.9898) * 43758.5453) % 1;
  const throws = (order) => order >= "0" && order <= "2";
  const spot = (side, position) => ({ x: WIDTH / 2 - TEAMS[side].facing * (212 + position * 48), y: 214 + position * 130 });

  function paint(path, fill, outline = 0) {
    const shape = typeof path === "string" ? new Path2D(path) : path;
    c.fillStyle = fill;
    if (fill) c.fill(shape);
    c.strokeStyle = INK;
    c.lineWidth = outline;
    if (outline) c.stroke(shape);
  }
  function line(path, color, width) {
    c.strokeStyle = color;
    c.lineWidth = width;
    c.stroke(new Path2D(path));
  }
  function oval(x, y, rx, ry, fill, outline) {
    const shape = new Path2D();
    shape.ellipse(x, y, rx, ry, 0, 0, 2 * Math.PI);
    paint(shape, fill, outline);
  }
  function box(x, y, width, height, radius, fill, outline) {
    const shape = new Path2D();
    shape.roundRect(x, y, width, height, radius);
    paint(shape, fill, outline);
  }
  function write(text, x, y, size, fill, { align = "center", room = WIDTH, halo } = {}) {
    c.font = `800 ${size}px Manrope, system-ui, sans-serif`;
    c.textAlign = align;
    c.textBaseline = "middle";
    const letters = [...text].slice(0, 80);
    while (letters.length > 1 && c.measureText(letters.join("")).width > room) letters.splice(-2, 2, "…");
    c.strokeStyle = halo;
    c.lineWidth = 5;
    if (halo) c.strokeText(letters.join(""), x, y);
    c.fillStyle = fill;
    c.fillText(letters.join(""), x, y);
  }
  function at(x, y, draw) {
    c.save();
    c.translate(x, y);
    draw();
    c.restore();
  }

  function drawTree(x, y, size, fruit) {
    at(x, y, () => {
      c.scale(size, size);
      box(-5, -34, 10, 36, 3, "#8a5a3b");
      for (const [dx, dy, r] of [[-22, -44, 23], [22, -44, 23], [0, -62, 28], [0, -42, 20]]) oval(dx, dy, r, r, "#3f9a55");
      oval(-7, -68, 16, 14, "#56b067");
      for (const [dx, dy] of [[-26, -42], [-4, -52], [14, -70], [25, -44], [6, -34]]) oval(dx, dy, 4, 4, fruit);
    });
  }

  function drawOrchard(time) {
    const sky = c.createLinearGradient(0, 0, 0, 190);
    sky.addColorStop(0, "#8fd3f4");
    sky.addColorStop(1, "#fdf3d0");
    box(0, 0, WIDTH, 200, 0, sky);
    for (let i = 0; i < 4; i++) {
      at((i * 290 + time * 2) % 1160 - 100, 84 + (i % 2) * 20, () => paint("M-44 8a14 14 0 0 1 16-16a21 21 0 0 1 40-4a17 17 0 0 1 30 20z", "#ffffffcc"));
    }
    paint("M0 140Q150 96 330 138T660 128T960 126V220H0z", "#a5d88a");
    paint("M0 172Q240 146 480 164T960 160V540H0z", "#86c968");
    paint("M0 300Q240 272 480 292T960 288V540H0z", "#7cc160");
    paint("M0 420Q240 392 480 412T960 408V540H0z", "#72b958");
    for (const [x, y, size] of [[52, 186, 1.2], [148, 168, 0.85], [372, 162, 0.62]]) {
      drawTree(x, y, size, TEAMS[0].fruit);
      drawTree(WIDTH - x, y + 2, size, TEAMS[1].fruit);
    }
    for (let i = 0; i < 46; i++) {
      const [x, y] = [scatter(i + 1) * WIDTH, 205 + scatter(i + 100) * 330];
      if (i % 3) line(`M${x - 5} ${y - 6}l3 6l2-9l2 9l3-6`, "#5ba648", 2);
      else {
        oval(x, y, 4.5, 4.5, "#fffdf4");
        oval(x, y, 1.8, 1.8, "#ffc42e");
      }
    }
    const brook = "M472 163C440 220 500 260 456 330S380 450 420 545H550C510 460 560 400 546 330S470 220 490 164z";
    line(brook, "#e9dca4", 10);
    paint(brook, "#62bfea");
    for (let i = 0; i < 7; i++) {
      const depth = (i / 7 + time / 40) % 1;
      line(`M${474 + Math.sin(depth * 7 - 1) * 18} ${190 + depth * 350}q6 4 ${8 + depth * 16} 0`, "#ffffffaa", 2.5);
    }
  }

  function drawFruit(x, y, team, spin) {
    at(x, y, () => {
      c.rotate(spin);
      paint("M0-8C10-15 16-1 10 8Q5 14 0 11Q-5 14-10 8C-16-1-10-15 0-8z", team.fruit, 2.2);
      paint("M0-9Q2-19 11-17Q9-9 0-9z", "#59c05c", 1.6);
      oval(-5, -2, 2, 3, "#ffffff99");
    });
  }

  function drawHead(team, mood) {
    for (const ear of [-1, 1]) {
      const round = `M${ear * 8}-20Q${ear * 32}-48 ${ear * 28}-8z`;
      paint(team.mask ? round : `M${ear * 6}-20L${ear * 27}-42L${ear * 28}-8z`, team.fur, 2.5);
      paint(`M${ear * 16}-20L${ear * 23.5}-${team.mask ? 27 : 31}L${ear * 24}-16z`, INK);
    }
    const skull = "M-35 6Q-30-25 0-25T35 6Q20 25 0 25T-35 6z";
    paint(skull, team.fur);
    paint("M-35 6Q-10-2 3 12Q14-2 35 6Q20 25 0 25T-35 6z", "#fff6e8");
    if (team.mask) paint("M-30 2Q-16-13 3-5Q20-13 31 2Q18 13 3 4Q-14 13-30 2z", team.mask);
    paint("M-27-13Q0-21 27-13L22-19Q0-31-22-19z", team.color);
    paint(skull, null, 2.5);
    for (const x of [-9, 15]) {
      const lid = team.mask ? "#fff" : INK;
      if (mood === "out") line(`M${x - 4}-5l8 8m0-8l-8 8`, lid, 2.5);
      else if (mood === "hurt") line(`M${x + (x < 0 ? -4 : 4)}-5l${x < 0 ? 8 : -8} 4l${x < 0 ? -8 : 8} 4`, lid, 2.5);
      else if (mood === "glad") line(`M${x - 5} 1q5-8 10 0`, lid, 2.5);
      else {
        oval(x, -1, 5.5, 6, "#fff");
        oval(x + 1.6, -1, 3.4, 4, INK);
        oval(x + 2.6, -2.6, 1.2, 1.2, "#fff");
      }
    }
    oval(4, 10, 4.2, 3, INK);
    if (mood === "calm") line("M-2 16q6 5 11 0", INK, 2);
    else oval(4, 18, 4.5, 3.4, "#a8324a");
  }

  function drawBasket(team, position) {
    paint("M-42 0H42L35 40Q0 50-35 40z", "#dca35c", 2.5);
    line("M-39 16Q0 23 39 16M-37 29Q0 37 37 29M-26 4l4 38M26 4l-4 38M-9 4l1 40M9 4l-1 40", "#b57c3c", 2);
    box(-46, -5, 92, 12, 6, "#efc17e", 2.5);
    oval(0, 26, 13, 13, team.color, 2);
    write(String(position), 0, 26.5, 17, "#fff");
  }

  // drawThrower draws one animal. duck is 0 when it stands and 1 under its lid; swing runs through a throw.
  function drawThrower(side, position, { duck, swing, mood, hop, coward }) {
    const team = TEAMS[side];
    const { x, y } = spot(side, position);
    oval(x, y + 44, 50, 10, "#00000022");
    at(x + (mood === "hurt" ? Math.sin(hop * 30) * 3 : 0), y, () => {
      at(0, 0, () => {
        c.scale(team.facing, 1);
        c.clip(new Path2D("M-90-140H90V0H-90z"));
        if (coward) {
          line("M-14 0L-22-62", INK, 3);
          paint("M-22-62q14-8 24-2t22-2l4 26q-12 8-22 2t-24 2z", "#fff", 2.2);
          return;
        }
        c.translate(0, duck * 92 + (mood === "out" ? 22 : mood === "glad" ? -8 : 0));
        oval(0, 4, 23, 26, team.fur, 2.5);
        oval(2, 8, 13, 20, "#fff6e8");
        const arms = mood === "glad" ? [-2.5, -0.64] : swing === null ? [] : [mix(-2.7, -0.2, ease(swing))];
        for (const angle of arms) {
          const hand = { x: Math.cos(angle) * 58, y: Math.sin(angle) * 58 - 8 };
          for (const [color, width] of [[INK, 14], [team.fur, 9]]) line(`M0-6L${hand.x} ${hand.y}`, color, width);
          if (swing !== null && swing < 0.6) drawFruit(hand.x, hand.y - 6, team, 0);
        }
        c.translate(0, -36);
        c.rotate(mood === "out" ? -0.4 : mood === "hurt" ? -0.15 : 0);
        drawHead(team, mood);
        if (mood === "out") for (const dx of [-22, 0, 22]) write("★", dx, -46 + Math.abs(dx) / 4, 15, "#ffd84d", { halo: INK });
      });
      if (duck > 0 && !coward) {
        c.globalAlpha = duck;
        box(-38, -17, 76, 16, 4, INK);
        for (const dx of [-9, 9]) {
          oval(dx + team.facing * 6, -10, 5, 4, "#fff");
          oval(dx + team.facing * 8, -10, 2.2, 2.6, INK);
        }
        at(0, mix(-50, -16, duck), () => {
          oval(0, -19, 7, 5, team.color, 2.2);
          paint("M-46 0Q-40-18 0-18T46 0z", "#efc17e", 2.5);
          line("M-22-2q2-9 8-13M22-2q-2-9-8-13M0-2v-13", "#c9934f", 2);
        });
        c.globalAlpha = 1;
      }
      drawBasket(team, position);
    });
  }

  function drawGauge(side, position, hp, hides, known) {
    const { x, y } = spot(side, position);
    at(x - TEAMS[side].facing * 96, y + 12, () => {
      box(-36, -22, 72, 54, 11, "#fffdf4e8");
      write(known ? String(hp) : "?", 0, -7, 21, INK);
      box(-28, 6, 56, 8, 4, "#2b214022");
      if (known && hp > 0) box(-28, 6, Math.max(5, 56 * hp / FULL_HP), 8, 4, hp > 50 ? "#2ea866" : hp > 20 ? "#f0a820" : "#e8453c");
      for (let i = 0; i < COWARD_LIMIT; i++) oval(i * 11 - 22, 23, 3.2, 3.2, known && i < hides ? INK : "#2b214022");
    });
  }

  function drawShot(side, position, target, hit, t) {
    const team = TEAMS[side];
    const from = spot(side, position);
    const to = spot(1 - side, target);
    const end = { x: to.x - team.facing * 16, y: to.y - 40 + (position - 1) * 12 };
    const arc = (f) => ({ x: mix(from.x + team.facing * 30, end.x, f), y: mix(from.y - 44, end.y, f) - (64 + side * 22) * 4 * f * (1 - f) });
    const flown = part(t, RELEASE, IMPACT);
    const after = part(t, IMPACT, 1);
    if (t < RELEASE) return;
    // The dotted path stays, so that a still picture shows who threw at whom.
    c.globalAlpha = hit || t < IMPACT ? 0.8 : 0.3;
    for (let f = 0.04; f < flown - 0.02; f += 0.03) oval(arc(f).x, arc(f).y, 2.6, 2.6, team.fruit);
    c.globalAlpha = 1;
    if (t < IMPACT) drawFruit(arc(flown).x, arc(flown).y, team, team.facing * flown * 9);
    else if (!hit) drawFruit(end.x - team.facing * after * (52 + position * 17), end.y + after * (150 * after - 74), team, after * 5 + position);
    else {
      for (let i = 0; i < 7; i++) {
        const [angle, reach] = [i * 0.9 + position, 10 + ease(after) * (14 + scatter(i + position) * 18)];
        oval(end.x + Math.cos(angle) * reach, end.y + Math.sin(angle) * reach, 7 - after * 4, 7 - after * 4, team.fruit);
      }
    }
  }

  function drawBanner(side, score) {
    const { color, facing } = TEAMS[side];
    const x = (offset) => WIDTH / 2 - facing * offset;
    box(Math.min(x(62), x(462)), 14, 400, 46, 12, color, 2.5);
    write(match.seats[side] ?? "", x(446), 37, 22, "#fff", { align: side ? "right" : "left", room: 290 });
    write(String(score), x(78), 37, 28, "#fff", { align: side ? "left" : "right" });
  }

  function drawVerdict({ seats }) {
    const winner = seats[0].place === seats[1].place ? -1 : Number(seats[1].place < seats[0].place);
    const faults = seats.flatMap(({ fault }, side) => (fault ? [`${match.seats[side]}: ${fault.kind.replace("_", " ")}`] : []));
    box(300, 392, 360, 108, 18, "#fffdf4", 3);
    write(winner < 0 ? "Draw" : `${match.seats[winner]} wins`, 480, 428, 30, TEAMS[winner]?.color ?? INK, { room: 330 });
    write(faults.join(", ") || `${seats[0].score} : ${seats[1].score}`, 480, 468, faults.length ? 18 : 26, INK, { room: 330 });
  }

  // thrower gathers what became of one thrower in a round.
  function thrower(index, side, position) {
    const orderIn = (i) => match.frames[i]?.orders[side][position];
    // A spectator who joins late has no frame before the first.
    const hpAfter = (i) => Math.max(0, match.frames[i < 0 && match.frames[0]?.turn ? 0 : i]?.hp[side][position] ?? FULL_HP);
    let last = index;
    while (orderIn(last) === "_") last--;
    let hides = 0;
    while (orderIn(last - hides) === "H") hides++;
    return { order: orderIn(index), hid: orderIn(index - 1) === "H", before: hpAfter(index - 1), after: hpAfter(index), hides };
  }

  function draw(frame, { index, progress: t, seat, ended }) {
    c = begin().context;
    c.lineCap = c.lineJoin = "round";
    drawOrchard(index + t);
    const landed = t >= IMPACT;
    const sides = [0, 1].map((side) => [0, 1, 2].map((position) => thrower(index, side, position)));
    const each = (visit) => [0, 1, 2].forEach((position) => [0, 1].forEach((side) => visit(sides[side][position], side, position)));
    const hpOf = (one) => (landed ? one.after : one.before);
    const known = (one, side) => seat === null || seat === side || throws(one.order) || hpOf(one) === 0;
    const won = (side) => ended && match.result.seats[side].place < match.result.seats[1 - side].place;

    each((one, side, position) => {
      const out = hpOf(one) === 0;
      const hurt = landed && one.after < one.before && throws(one.order);
      drawThrower(side, position, {
        duck: out || won(side) ? 0 : mix(Number(one.hid), Number(one.order === "H"), ease(part(t, 0, one.order === "H" ? 0.25 : 0.1))),
        swing: throws(one.order) && !landed ? part(t, 0, RELEASE / 0.6) : null,
        mood: out ? "out" : won(side) ? "glad" : hurt ? "hurt" : "calm",
        hop: 1 - t,
        coward: out && one.hides > COWARD_LIMIT,
      });
      drawGauge(side, position, hpOf(one), one.hides, known(one, side));
    });
    if (!ended) {
      each((one, side, position) => {
        if (throws(one.order)) drawShot(side, position, Number(one.order), throws(sides[1 - side][one.order].order), t);
      });
      each((one, side, position) => {
        if (!landed || one.after === one.before) return;
        const { x, y } = spot(side, position);
        const words = throws(one.order) ? `−${one.before - one.after}` : "Coward!";
        write(words, x - TEAMS[side].facing * 96, y - 22 - part(t, IMPACT, 1) * 10, 24, "#fff", { halo: INK });
      });
    }
    sides.forEach((team, side) => drawBanner(side, team.every((one) => known(one, side)) ? team.reduce((sum, one) => sum + hpOf(one), 0) : "?"));
    box(428, 10, 104, 54, 12, "#fffdf4", 2.5);
    write("ROUND", 480, 25, 11, INK);
    write(String(frame?.turn ?? 0), 480, 45, 24, INK);
    if (ended) drawVerdict(match.result);
  }

  const frameMS = 700;

  function sound(frame, { audio, index, speed }) {
    function chirp(type, from, to, when, length, volume) {
      const start = audio.currentTime + when * frameMS / 1000 / speed;
      const tone = new OscillatorNode(audio, { type });
      const level = new GainNode(audio);
      tone.frequency.setValueAtTime(from, start);
      tone.frequency.exponentialRampToValueAtTime(to, start + length);
      level.gain.setValueAtTime(volume, start);
      level.gain.exponentialRampToValueAtTime(0.001, start + length);
      tone.connect(level).connect(audio.destination);
      tone.start(start);
      tone.stop(start + length);
    }
    for (const side of [0, 1]) {
      const team = [0, 1, 2].map((position) => thrower(index, side, position));
      if (team.some((one) => throws(one.order))) chirp("sine", 320 + side * 110, 760 + side * 160, RELEASE, 0.14, 0.05);
      if (team.some((one) => one.after < one.before)) chirp("triangle", 210 + side * 40, 55, IMPACT, 0.13, 0.25);
      if (team.some((one) => one.before > 0 && one.after === 0)) chirp("square", 620, 90, IMPACT, 0.55, 0.07);
    }
  }

  return { draw, sound, frameMS, seatViews: true, turn: (frame) => frame.turn, textLines: (frame, index) => ({ first: index * 5, count: 5 }) };
});

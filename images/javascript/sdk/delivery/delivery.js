// The Delivery SDK for JavaScript: a model of what the robot knows, and shortest paths.
// Whatever a robot that loads it prints goes to its log. A tile is one number, world.tileAt(x, y).
"use strict";

const fs = require("fs");

const FAR = 1 << 30;
const REMEMBERED_TILES = 6e6;

Object.defineProperty(process, "stdout", { configurable: true, get: () => process.stderr });

const buffer = Buffer.alloc(1 << 16);

/** The judge sends one message at a time. */
function receive() {
  let line = "";
  while (!line.endsWith("\n")) {
    const size = fs.readSync(0, buffer);
    if (size === 0) process.exit(0);
    line += buffer.toString("latin1", 0, size);
  }
  return JSON.parse(line);
}

/** What you do between making it and the first turn counts as start-up. */
class World {
  constructor() {
    const { seat, seed, rules } = receive();
    const { width, height, capacity, money, debug } = rules;
    Object.assign(this, { seed, width, height, capacity, money, debug, turn: 0, score: 0, room: capacity });
    /** One of . @ # and ~ for each tile. A ring of wall lies around the board. */
    this.tiles = "#".repeat(width + 3) + rules.board.join("##") + "#".repeat(width + 3);
    this.bases = [...this.tiles.matchAll(/@/g)].map((found) => found.index);
    this.visited = new Set();
    /** By id: {id, tile, alive, carrying}. */
    this.robots = new Map();
    /** By id: {id, weight, destination, tile, holder}. What you do not know, or it does not have, is null. */
    this.packages = new Map();
    /** The packages on your tile, and those that you carry. */
    this.here = [];
    this.carried = [];
    this._command = {};
    this._fields = new Map();
    this.me = rules.robots.map((robot) => this._follow(robot))[seat];
    this._offsets = { N: width + 2, E: 1, S: -width - 2, W: -1 };
    this._queue = new Int32Array(this.tiles.length);
    this._fromStart = this.distances([this.me.tile]);
  }

  tileAt(x, y) {
    return x > this.width || y > this.height ? 0 : y * (this.width + 2) + x;
  }

  positionOf(tile) {
    return { x: tile % (this.width + 2), y: Math.floor(tile / (this.width + 2)) };
  }

  /** Is it known to fit into the room that you have, and to have a destination that you can reach? */
  fits(item, room = this.room) {
    return item.weight !== null && item.weight <= room && this._fromStart[item.destination] < FAR;
  }

  /** By tile, the steps to the nearest goal, or FAR. The latest 24 MB of answers are remembered. */
  distances(goals) {
    const distinct = [...new Set(goals)].sort((a, b) => a - b);
    const key = distinct.join();
    const steps = this._fields.get(key) ?? this._search(distinct);
    this._fields.delete(key);
    this._fields.set(key, steps);
    if (this._fields.size > Math.min(REMEMBERED_TILES / steps.length, 500)) this._fields.delete(this._fields.keys().next().value);
    return steps;
  }

  /** Your first step to the nearest goal. It is undefined if you are on one, or can reach none. */
  towards(goals) {
    const steps = this.distances(goals);
    return [..."NESW"].find((direction) => steps[this.me.tile + this._offsets[direction]] < steps[this.me.tile]);
  }

  move(direction, bid = 1) {
    this._command = { bid, move: direction };
  }

  pick(packages, bid = 1) {
    this._command = { bid, pick: packages.map((item) => item.id) };
  }

  drop(packages, bid = 1) {
    this._command = { bid, drop: packages.map((item) => item.id) };
  }

  /** Sends your command (with none, you wait) and brings the world up to date. False when your game is over. */
  nextTurn() {
    fs.writeFileSync(1, JSON.stringify(this._command) + "\n");
    this.drop([]);
    const { type, turn = this.turn, score, money, robots, packages } = receive();
    Object.assign(this, { turn, score, money });
    for (const robot of this.robots.values()) robot.alive = false;
    for (const news of robots) this._follow(news);
    if (type !== "end") this._look(packages);
    return type !== "end";
  }

  _search(goals) {
    const steps = new Int32Array(this.tiles.length).fill(FAR);
    const offsets = Object.values(this._offsets);
    let queued = 0;
    const visit = (tile, count) => {
      if (steps[tile] === FAR && (this.tiles[tile] === "." || this.tiles[tile] === "@")) steps[(this._queue[queued++] = tile)] = count;
    };
    for (const goal of goals) visit(goal, 0);
    for (let done = 0; done < queued; done++) {
      for (const offset of offsets) visit(this._queue[done] + offset, steps[this._queue[done]] + 1);
    }
    return steps;
  }

  _package(id) {
    if (!this.packages.has(id)) this.packages.set(id, { id, weight: null, destination: null, tile: null, holder: null });
    return this.packages.get(id);
  }

  _follow({ id, x, y, events = [] }) {
    const robot = this.robots.get(id) ?? { id, carrying: 0 };
    this.robots.set(id, Object.assign(robot, { tile: this.tileAt(x, y), alive: this.tiles[this.tileAt(x, y)] !== "~" }));
    for (const event of events.filter(({ type }) => type !== "move")) {
      const item = this._package(event.package);
      const tile = this.tileAt(event.x, event.y);
      robot.carrying += event.type === "pick" ? 1 : -1;
      if (event.type === "pick") Object.assign(item, { holder: robot, tile: null });
      // A robot that is listed earlier may have picked it up since.
      else if (item.holder === robot) Object.assign(item, { holder: null, tile: tile === item.destination ? null : tile });
    }
    return robot;
  }

  _look(listed) {
    const { tile } = this.me;
    this.visited.add(tile);
    this.carried = [];
    for (const item of this.packages.values()) {
      if (item.tile === tile) item.tile = null;
      if (item.holder === this.me) this.carried.push(item);
    }
    this.room = this.carried.reduce((room, item) => room - item.weight, this.capacity);
    this.here = listed.map(({ id, x, y, weight }) => Object.assign(this._package(id), { weight, destination: this.tileAt(x, y), tile }));
  }
}

module.exports = { FAR, World };

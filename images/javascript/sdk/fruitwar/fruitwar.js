// The Fruit War SDK for JavaScript. Whatever a robot that loads it prints goes to its log.
"use strict";

const fs = require("fs");

const POSITIONS = 3;

Object.defineProperty(process, "stdout", { configurable: true, get: () => process.stderr });

const buffer = Buffer.alloc(4096);

/** The judge sends one message at a time, so one read nearly always does. */
function receive() {
  let line = "";
  while (!line.endsWith("\n")) {
    const size = fs.readSync(0, buffer);
    if (size === 0) process.exit(0);
    line += buffer.toString("latin1", 0, size);
  }
  return JSON.parse(line);
}

/** One of yours. It hides unless it gets an order in this round. */
class Thrower {
  constructor({ position, hp, hidden }) {
    this.position = position;
    this.hp = hp;
    /** Hides in a row so far. */
    this.hidden = hidden;
    this.target = null;
  }

  throwAt(target) {
    if (target !== 0 && target !== 1 && target !== 2) throw new RangeError(`throwAt(${target}): the target must be 0, 1 or 2`);
    this.target = target;
  }

  hide() {
    this.target = null;
  }
}

/** A match. What you do between making it and the first round counts as start-up. */
class Game {
  constructor() {
    const start = receive();
    this.seat = start.seat;
    this.seed = start.seed;
    this.rounds = start.rules.rounds;
    this.cowardLimit = start.rules.coward_limit;
    this.round = -1;
    /** @type {Thrower[]} Those in play. */
    this.throwers = [];
    /** @type {({target: number, hp: number} | null)[]} By position; null if that enemy hid or was out already. */
    this.enemies = [null, null, null];
    this.randomState = start.seed % 2 ** 32;
  }

  /** Sends your orders and waits for the next round. False when the match is over. */
  nextRound() {
    const throws = [null, null, null];
    for (const thrower of this.throwers) throws[thrower.position] = thrower.target;
    fs.writeSync(1, JSON.stringify(this.round < 0 ? {} : { throws }) + "\n");
    const message = receive();
    this.enemies = message.enemies || [null, null, null];
    if (message.type === "end") return false;
    this.round = message.turn;
    this.throwers = message.throwers.map((state) => new Thrower(state));
    return true;
  }

  /** A whole number from 0 to n - 1. The same seed gives the same numbers. */
  random(n) {
    this.randomState = (Math.imul(this.randomState, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.randomState / 2 ** 32) * n);
  }
}

module.exports = { Game, Thrower, POSITIONS };

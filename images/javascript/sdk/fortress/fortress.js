// The JavaScript SDK of Fortress of Flags and Stratego. Whatever a robot that loads it prints goes to its log.
"use strict";

const fs = require("fs");

// Stratego's Marshal, Miner, Scout, Bomb, Spy and Flag have the same numbers.
const [UNKNOWN, DRAGON, LOCKSMITH, SERPENT, TRAP, ASSASSIN, KING] = [0, 1, 8, 9, 10, 11, 12];
const STEPS = [{ dx: 0, dy: -1 }, { dx: 1, dy: 0 }, { dx: 0, dy: 1 }, { dx: -1, dy: 0 }];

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

/** 1 if the attacker's rank wins, -1 if the defender's does, and 0 if both die. */
function combat(attacker, defender) {
  if (defender === TRAP) return attacker === LOCKSMITH ? 1 : -1;
  return attacker === ASSASSIN && defender === DRAGON ? 1 : Math.sign(defender - attacker);
}

/** A match. What you do between making it and the first turn counts as start-up. */
class Game {
  constructor() {
    const { seat, seed, rules } = receive();
    Object.assign(this, { seat, seed, rules, turn: 0 });
    /** Each piece is {id, seat, x, y, rank, revealed, moved}. An enemy's rank is UNKNOWN until it shows it. */
    this.mine = [];
    this.enemies = [];
    this.fallen = [];
    /** board[y][x] is a piece or null. */
    this.board = rules.terrain.map((row) => Array.from(row, () => null));
    this._reply = {};
    this._barred = undefined;
    this._randomState = seed % 2 ** 32;
  }

  /** Places one piece, before the first turn. Place all of them, or none and the judge will. */
  place(x, y, rank) {
    this._reply = { army: [...(this._reply.army ?? []), { at: [x, y], rank }] };
  }

  /** Chooses this turn's move. Without one you give up. */
  play(move) {
    this._reply = move ? { id: move.piece.id, to: [move.x, move.y] } : { surrender: true };
  }

  mayEnter(rank, x, y) {
    const { width, height, ranks, terrain } = this.rules;
    return x >= 0 && y >= 0 && x < width && y < height && ranks[rank - 1].enters.includes(terrain[y][x]);
  }

  /** The legal moves of some of your pieces, or of all, as {piece, x, y}. */
  moves(pieces = this.mine) {
    const moves = [];
    for (const piece of pieces) {
      if (piece.rank === TRAP || piece.rank === KING) continue;
      const barred = this._barred?.id === piece.id ? this._barred.to : null;
      for (const { dx, dy } of STEPS) {
        for (let x = piece.x + dx, y = piece.y + dy; this.mayEnter(piece.rank, x, y); x += dx, y += dy) {
          const other = this.board[y][x];
          if (other?.seat !== this.seat && !(barred?.[0] === x && barred[1] === y)) moves.push({ piece, x, y });
          if (other || piece.rank !== SERPENT) break;
        }
      }
    }
    return moves;
  }

  /** A whole number from 0 to n - 1. The same seed gives the same numbers. */
  random(n) {
    this._randomState = (Math.imul(this._randomState, 1664525) + 1013904223) >>> 0;
    return Math.floor((this._randomState / 2 ** 32) * n);
  }

  /** Sends your move and waits for your next turn. False when the match is over. */
  nextTurn() {
    fs.writeFileSync(1, JSON.stringify(this._reply) + "\n");
    this.play(null);
    const { type, turn, pieces, moves, barred, refused } = receive();
    this.turn = turn;
    this._barred = barred;
    for (const { id, seat, at: [x, y], rank, revealed, moved } of pieces ?? []) {
      this.board[y][x] = { id, seat, x, y, rank, revealed, moved };
      this._side(seat).push(this.board[y][x]);
    }
    if (!pieces) for (const move of moves) this._apply(move);
    if (refused) console.error("refused:", refused);
    return type === "turn";
  }

  _side(seat) {
    return seat === this.seat ? this.mine : this.enemies;
  }

  _apply({ from, to: [x, y], result, rank, defender }) {
    const mover = this.board[from[1]][from[0]];
    const other = this.board[y][x];
    mover.moved = true;
    if (rank) Object.assign(mover, { rank, revealed: true });
    if (other) Object.assign(other, { rank: defender, revealed: true });
    if (other && result !== "dies") this._remove(other);
    if (result === "dies" || result === "both_die") this._remove(mover);
    else {
      this.board[mover.y][mover.x] = null;
      this.board[y][x] = Object.assign(mover, { x, y });
    }
  }

  _remove(piece) {
    const side = this._side(piece.seat);
    this.fallen.push(...side.splice(side.indexOf(piece), 1));
    this.board[piece.y][piece.x] = null;
  }
}

module.exports = { UNKNOWN, DRAGON, LOCKSMITH, SERPENT, TRAP, ASSASSIN, KING, combat, Game };

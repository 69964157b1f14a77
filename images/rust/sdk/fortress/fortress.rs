//! The Rust SDK of Fortress of Flags and Stratego. Whatever a robot that has `mod fortress;` prints goes to its log.
#![allow(dead_code)]

use std::fs::File;
use std::io::{self, Write};
use std::os::fd::FromRawFd;
use std::sync::OnceLock;

// Stratego's Marshal, Miner, Scout, Bomb, Spy and Flag have the same numbers.
pub const UNKNOWN: usize = 0;
pub const DRAGON: usize = 1;
pub const LOCKSMITH: usize = 8;
pub const SERPENT: usize = 9;
pub const TRAP: usize = 10;
pub const ASSASSIN: usize = 11;
pub const KING: usize = 12;

/// x and y, from 0 at the top left.
pub type Square = (i32, i32);

/// A piece on the field. An enemy's rank is `UNKNOWN` until it shows it.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub id: u32,
    pub seat: usize,
    pub at: Square,
    pub rank: usize,
    pub revealed: bool,
    pub moved: bool,
}

/// A piece's id and the square that it goes to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Move {
    pub id: u32,
    pub to: Square,
}

#[derive(Debug, Default)]
pub struct Rank {
    pub count: u32,
    pub value: u32,
    /// The terrain that it may stand on.
    pub enters: Vec<u8>,
}

/// 1 if the attacker's rank wins, -1 if the defender's does, and 0 if both die.
pub fn combat(attacker: usize, defender: usize) -> i32 {
    match (attacker, defender) {
        (LOCKSMITH, TRAP) | (ASSASSIN, DRAGON) => 1,
        (_, TRAP) => -1,
        _ => defender.cmp(&attacker) as i32,
    }
}

/// Gives the same numbers for the same seed (SplitMix64).
#[derive(Default)]
pub struct Random(u64);

impl Random {
    /// A number from 0 to `n - 1`.
    pub fn below(&mut self, n: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let z = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((z ^ (z >> 31)) % n as u64) as usize
    }
}

#[derive(Default)]
pub struct Game {
    pub seat: usize,
    pub random: Random,
    pub width: i32,
    pub height: i32,
    /// The rows from the top: . grass, ^ rock, ~ water, # stone.
    pub terrain: Vec<Vec<u8>>,
    /// By rank.
    pub ranks: [Rank; KING + 1],
    /// By seat, where its King may start. Stratego has none.
    pub thrones: [Vec<Square>; 2],
    /// The round, from 1.
    pub turn: u32,
    pub fallen: Vec<Piece>,
    /// This turn's move. Without one you give up.
    pub order: Option<Move>,
    pieces: Vec<Piece>,
    /// By square, an index into `pieces`.
    board: Vec<Option<usize>>,
    army: Vec<String>,
    barred: Option<Move>,
}

impl Game {
    /// Reads the start message. What you do between this and the first turn counts as start-up.
    pub fn start() -> Game {
        replies();
        let line = receive();
        let at = &mut Cursor(&line);
        let mut game = Game { seat: at.number(), random: Random(at.number()), ..Game::default() };
        (game.width, game.height) = at.after("\"width\":").square();
        game.board = vec![None; (game.width * game.height) as usize];
        at.after("\"terrain\":");
        game.terrain = (0..game.height).map(|_| at.text().into()).collect();
        for rank in &mut game.ranks[DRAGON..] {
            *rank = Rank { count: at.after("\"count\":").number(), value: at.number(), enters: at.after(":").text().into() };
        }
        for thrones in &mut game.thrones {
            at.after("\"thrones\":[");
            while at.0.starts_with(['[', ',']) {
                thrones.push(at.square());
                at.after("]");
            }
        }
        game
    }

    /// Places one piece, before the first turn. Place all of them, or none and the judge will.
    pub fn place(&mut self, (x, y): Square, rank: usize) {
        self.army.push(format!("{{\"at\":[{x},{y}],\"rank\":{rank}}}"));
    }

    pub fn mine(&self) -> impl Iterator<Item = &Piece> {
        self.pieces.iter().filter(|piece| piece.seat == self.seat)
    }

    pub fn enemies(&self) -> impl Iterator<Item = &Piece> {
        self.pieces.iter().filter(|piece| piece.seat != self.seat)
    }

    /// The piece on a square of the field.
    pub fn on(&self, at: Square) -> Option<&Piece> {
        self.board[self.index(at)].map(|i| &self.pieces[i])
    }

    pub fn may_enter(&self, rank: usize, (x, y): Square) -> bool {
        let terrain = self.terrain.get(y as usize).and_then(|row| row.get(x as usize));
        terrain.is_some_and(|terrain| self.ranks[rank].enters.iter().any(|open| open == terrain))
    }

    /// The legal moves of some of your pieces, such as `game.mine()`.
    pub fn moves<'a>(&self, pieces: impl IntoIterator<Item = &'a Piece>) -> Vec<Move> {
        let mut moves = Vec::new();
        for piece in pieces.into_iter().filter(|piece| piece.rank != TRAP && piece.rank != KING) {
            for (dx, dy) in [(0, -1), (1, 0), (0, 1), (-1, 0)] {
                let mut to = (piece.at.0 + dx, piece.at.1 + dy);
                while self.may_enter(piece.rank, to) {
                    let (other, found) = (self.on(to), Move { id: piece.id, to });
                    if other.is_none_or(|other| other.seat != self.seat) && self.barred != Some(found) {
                        moves.push(found);
                    }
                    if other.is_some() || piece.rank != SERPENT {
                        break;
                    }
                    to = (to.0 + dx, to.1 + dy);
                }
            }
        }
        moves
    }

    /// Sends your move and waits for your next turn. False when the match is over.
    pub fn next_turn(&mut self) -> bool {
        match self.order.take() {
            _ if self.turn == 0 && self.army.is_empty() => send("{}"),
            _ if self.turn == 0 => send(&format!("{{\"army\":[{}]}}", self.army.join(","))),
            Some(Move { id, to: (x, y) }) => send(&format!("{{\"id\":{id},\"to\":[{x},{y}]}}")),
            None => send("{\"surrender\":true}"),
        }
        let line = receive();
        let field = |key| line.split_once(key).map(|(_, rest)| Cursor(rest));
        self.turn = Cursor(&line).number();
        if let Some(mut at) = field("\"pieces\":[") {
            while at.has_item() {
                self.read_piece(&mut at);
            }
        } else if let Some(mut at) = field("\"moves\":[") {
            while at.has_item() {
                self.read_move(&mut at);
            }
        }
        self.barred = field("\"barred\":").map(|mut at| Move { id: at.number(), to: at.square() });
        if let Some(reason) = field("\"refused\":") {
            eprint!("refused: {}", reason.0);
        }
        line.starts_with("{\"type\":\"turn\"")
    }

    fn index(&self, (x, y): Square) -> usize {
        (y * self.width + x) as usize
    }

    fn read_piece(&mut self, at: &mut Cursor) {
        let (id, seat, square, rank) = (at.number(), at.number(), at.square(), at.number());
        let [revealed, moved] = [(); 2].map(|()| at.after(":").0.starts_with('t'));
        self.put(square, Some(self.pieces.len()));
        self.pieces.push(Piece { id, seat, at: square, rank, revealed, moved });
        at.after("}");
    }

    fn read_move(&mut self, at: &mut Cursor) {
        let (from, to, result) = (at.after("\"from\":").square(), at.square(), at.after(":").text());
        for (square, key) in [(from, ",\"rank\""), (to, ",\"defender\"")] {
            if let (Some(i), true) = (self.board[self.index(square)], at.0.starts_with(key)) {
                (self.pieces[i].rank, self.pieces[i].revealed) = (at.number(), true);
            }
        }
        at.after("}");
        if result == "kills" || result == "both_die" {
            self.remove(to);
        }
        if result == "dies" || result == "both_die" {
            self.remove(from);
        } else if let Some(i) = self.put(from, None) {
            self.put(to, Some(i));
            (self.pieces[i].at, self.pieces[i].moved) = (to, true);
        }
    }

    /// Sets a square of the board, and returns what it held.
    fn put(&mut self, at: Square, piece: Option<usize>) -> Option<usize> {
        let index = self.index(at);
        std::mem::replace(&mut self.board[index], piece)
    }

    fn remove(&mut self, at: Square) {
        let Some(i) = self.put(at, None) else { return };
        self.fallen.push(self.pieces.swap_remove(i));
        if let Some(swapped) = self.pieces.get(i) {
            self.put(swapped.at, Some(i));
        }
    }
}

/// A cursor in one of the judge's messages, whose fields always come in the same order.
#[derive(Clone, Copy)]
struct Cursor<'a>(&'a str);

impl<'a> Cursor<'a> {
    /// Moves past the next such text. Past the end, the cursor is empty.
    fn after(&mut self, text: &str) -> &mut Self {
        self.0 = self.0.split_once(text).map_or("", |(_, rest)| rest);
        self
    }

    /// Reads the next whole number.
    fn number<N: std::str::FromStr + Default>(&mut self) -> N {
        let rest = self.0.trim_start_matches(|c: char| !c.is_ascii_digit());
        self.0 = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        rest[..rest.len() - self.0.len()].parse().unwrap_or_default()
    }

    fn square(&mut self) -> Square {
        (self.number(), self.number())
    }

    /// Reads the next quoted text.
    fn text(&mut self) -> &'a str {
        let (text, rest) = self.after("\"").0.split_once('"').unwrap_or_default();
        self.0 = rest;
        text
    }

    /// Moves into a list's next object, or out of the list if it has no more.
    fn has_item(&mut self) -> bool {
        let rest = self.0.trim_start_matches(['}', ',']);
        self.0 = &rest[1..];
        rest.starts_with('{')
    }
}

fn send(reply: &str) {
    if replies().write_all(format!("{reply}\n").as_bytes()).is_err() {
        std::process::exit(0);
    }
}

fn receive() -> String {
    let mut line = String::new();
    if io::stdin().read_line(&mut line).unwrap_or(0) == 0 {
        std::process::exit(0);
    }
    line
}

unsafe extern "C" {
    fn dup(descriptor: i32) -> i32;
    fn dup2(from: i32, to: i32) -> i32;
}

/// The judge's end of standard output, which from the first call on leads to the log.
fn replies() -> &'static File {
    static REPLIES: OnceLock<File> = OnceLock::new();
    // SAFETY: nothing else owns the new descriptor.
    REPLIES.get_or_init(|| unsafe {
        let replies = File::from_raw_fd(dup(1));
        dup2(2, 1);
        replies
    })
}

extern "C" fn take_stdout() {
    replies();
}

#[used]
#[cfg_attr(target_os = "linux", unsafe(link_section = ".init_array"))]
static BEFORE_MAIN: extern "C" fn() = take_stdout;

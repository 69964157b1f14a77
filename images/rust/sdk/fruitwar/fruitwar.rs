//! The Fruit War SDK for Rust. Whatever a robot that has `mod fruitwar;` prints goes to its log.
#![allow(dead_code)]

use std::fs::File;
use std::io::{self, Write};
use std::os::fd::FromRawFd;
use std::sync::OnceLock;

pub const POSITIONS: usize = 3;

/// One of yours. It hides unless it gets an order in this round.
#[derive(Clone, Debug)]
pub struct Thrower {
    pub position: usize,
    pub hp: i32,
    /// Hides in a row so far.
    pub hidden: i32,
    /// This round's order: an enemy position, or `None` to hide.
    pub target: Option<usize>,
}

/// What the last round showed of an enemy.
#[derive(Clone, Copy, Debug)]
pub struct Enemy {
    /// Where it threw; `None` if it hid once too often.
    pub target: Option<usize>,
    /// At 0 or less it is out.
    pub hp: i32,
}

/// Gives the same numbers for the same seed (SplitMix64).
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

pub struct Game {
    pub seat: usize,
    pub seed: u64,
    pub rounds: i32,
    pub coward_limit: i32,
    pub random: Random,
    /// From 0.
    pub round: i32,
    /// Those in play.
    pub throwers: Vec<Thrower>,
    /// By position; `None` if that enemy hid or was out already.
    pub enemies: [Option<Enemy>; POSITIONS],
}

impl Game {
    /// Reads the start message. What you do between this and the first round counts as start-up.
    pub fn start() -> Game {
        replies();
        let line = receive();
        let seed = number(&line, "\"seed\":") as u64;
        Game {
            seat: number(&line, "\"seat\":") as usize,
            seed,
            rounds: number(&line, "\"rounds\":") as i32,
            coward_limit: number(&line, "\"coward_limit\":") as i32,
            random: Random(seed),
            round: -1,
            throwers: Vec::new(),
            enemies: [None; POSITIONS],
        }
    }

    /// Sends your orders and waits for the next round. False when the match is over.
    pub fn next_round(&mut self) -> bool {
        if replies().write_all(self.orders().as_bytes()).is_err() {
            return false;
        }
        let line = receive();
        self.enemies = read_enemies(value(&line, "\"enemies\":"));
        if value(&line, "\"type\":").starts_with("\"end\"") {
            return false;
        }
        self.round = number(&line, "\"turn\":") as i32;
        let listed = value(&line, "\"throwers\":").split(']').next().unwrap_or("");
        self.throwers = listed.split_terminator('}').map(read_thrower).collect();
        true
    }

    fn orders(&self) -> String {
        if self.round < 0 {
            return "{}\n".to_string();
        }
        let mut throws = [(); POSITIONS].map(|()| "null".to_string());
        for thrower in &self.throwers {
            if let Some(target) = thrower.target {
                throws[thrower.position] = target.to_string();
            }
        }
        format!("{{\"throws\":[{}]}}\n", throws.join(","))
    }
}

fn read_thrower(text: &str) -> Thrower {
    Thrower {
        position: number(text, "\"position\":") as usize,
        hp: number(text, "\"hp\":") as i32,
        hidden: number(text, "\"hidden\":") as i32,
        target: None,
    }
}

fn read_enemies(mut text: &str) -> [Option<Enemy>; POSITIONS] {
    [(); POSITIONS].map(|()| {
        if !text.starts_with(['[', ',']) {
            return None;
        }
        if let Some(rest) = text[1..].strip_prefix("null") {
            text = rest;
            return None;
        }
        let target = usize::try_from(number(text, "\"target\":")).ok();
        let hp = number(text, "\"hp\":") as i32;
        text = value(text, "}");
        Some(Enemy { target, hp })
    })
}

fn receive() -> String {
    let mut line = String::new();
    if io::stdin().read_line(&mut line).unwrap_or(0) == 0 {
        std::process::exit(0);
    }
    line
}

fn value<'a>(text: &'a str, key: &str) -> &'a str {
    text.split_once(key).map_or("", |(_, rest)| rest)
}

fn number(text: &str, key: &str) -> i64 {
    let digits = value(text, key).split([',', '}']).next();
    digits.and_then(|digits| digits.parse().ok()).unwrap_or(0)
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

//! The Delivery SDK for Rust: a model of what the robot knows, and shortest paths.
//! Whatever a robot that has `mod delivery;` prints goes to its log.
#![allow(dead_code)]

use std::collections::{BTreeMap, HashSet};
use std::fs::File;
use std::io::{self, Write};
use std::os::fd::FromRawFd;
use std::sync::OnceLock;

const FAR: u32 = u32::MAX;
const REMEMBERED_TILES: usize = 6_000_000;

/// x and y. (1, 1) is the south-west corner.
pub type Point = (usize, usize);

#[derive(Clone, Copy, Debug, Default)]
pub struct Robot {
    pub id: u64,
    pub at: Point,
    pub alive: bool,
    /// How many packages.
    pub carrying: i32,
}

/// A package, as far as you know it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Package {
    pub id: u64,
    /// 0, and the destination `None`, until you have stood on its tile.
    pub weight: i64,
    pub destination: Option<Point>,
    /// Where it lies.
    pub at: Option<Point>,
    /// The id of the robot that carries it.
    pub holder: Option<u64>,
}

#[derive(Default)]
pub struct World {
    pub seed: u64,
    pub width: usize,
    pub height: usize,
    pub bases: Vec<Point>,
    pub capacity: i64,
    pub debug: String,
    pub turn: u32,
    pub money: i64,
    pub score: i64,
    /// The weight that you can still take on.
    pub room: i64,
    pub me: Robot,
    /// By id, you among them.
    pub robots: BTreeMap<u64, Robot>,
    /// All that you have heard of, by id.
    pub packages: BTreeMap<u64, Package>,
    /// Those on your tile.
    pub here: Vec<Package>,
    pub carried: Vec<Package>,
    pub visited: HashSet<Point>,
    /// With a ring of wall around them.
    tiles: Vec<u8>,
    from_start: Vec<u32>,
    /// Goals and each tile's steps to the nearest of them, the latest last.
    fields: Vec<(Vec<usize>, Vec<u32>)>,
    command: String,
}

impl World {
    /// Reads the start message. What you do between this and the first turn counts as start-up.
    pub fn start() -> World {
        replies();
        let line = receive();
        let at = &mut Cursor(&line);
        let seat: usize = at.number();
        let mut world = World { seed: at.number(), width: at.number(), height: at.number(), command: "{}".into(), ..World::default() };
        at.after("\"board\":");
        let (rows, edge): (Vec<_>, _) = ((0..world.height).map(|_| at.text()).collect(), "#".repeat(world.width + 3));
        world.tiles = format!("{edge}{}{edge}", rows.join("##")).into();
        world.bases = (1..).zip(rows).flat_map(|(y, row)| row.match_indices('@').map(move |(x, _)| (x + 1, y))).collect();
        (world.capacity, world.money) = (at.number(), at.number());
        at.after("\"robots\":[");
        let seats: Vec<_> = std::iter::from_fn(|| at.has_item().then(|| world.read_robot(at))).collect();
        (world.me, world.room, world.debug) = (world.robots[&seats[seat]], world.capacity, at.after(":").text().into());
        world.from_start = world.search(&[world.index(world.me.at)]);
        world
    }

    /// One of . @ # and ~. All beyond the board is wall.
    pub fn tile(&self, at: Point) -> char {
        self.tiles[self.index(at)].into()
    }

    /// Is it known to fit into your room, and to have a destination that you can reach?
    pub fn fits(&self, package: &Package) -> bool {
        package.weight <= self.room && package.destination.is_some_and(|to| self.from_start[self.index(to)] < FAR)
    }

    /// The steps from a tile to the nearest goal. The latest 24 MB of paths are remembered, so asking again is cheap.
    pub fn distance(&mut self, from: Point, goals: &[Point]) -> Option<u32> {
        let from = self.index(from);
        Some(self.steps(goals)[from]).filter(|&steps| steps < FAR)
    }

    /// Your first step to the nearest goal: N, E, S or W. `None` if you are on one, or can reach none.
    pub fn towards(&mut self, goals: &[Point]) -> Option<char> {
        let from = self.index(self.me.at);
        let (around, steps) = (self.around(from), self.steps(goals));
        "NESW".chars().zip(around).find(|&(_, to)| steps[to] < steps[from]).map(|(direction, _)| direction)
    }

    pub fn go(&mut self, direction: char, bid: i64) {
        self.command = format!("{{\"bid\":{bid},\"move\":\"{direction}\"}}");
    }

    pub fn pick(&mut self, packages: &[Package], bid: i64) {
        self.order("pick", packages, bid);
    }

    pub fn drop(&mut self, packages: &[Package], bid: i64) {
        self.order("drop", packages, bid);
    }

    /// Sends your command (with none, you wait) and brings the world up to date. False when your game is over.
    pub fn next_turn(&mut self) -> bool {
        send(&self.command);
        self.drop(&[], 1);
        let line = receive();
        let at = &mut Cursor(&line);
        let playing = at.after(":").text() == "turn";
        if playing {
            self.turn = at.number();
        }
        (self.score, self.money) = (at.after("\"score\":").number(), at.number());
        self.robots.values_mut().for_each(|robot| robot.alive = false);
        at.after("\"robots\":[");
        while at.has_item() {
            let id = self.read_robot(at);
            at.after("[");
            while at.has_item() {
                self.read_event(at, id);
            }
        }
        self.me = self.robots[&self.me.id];
        if playing {
            self.look(at.after("["));
        }
        playing
    }

    fn order(&mut self, verb: &str, packages: &[Package], bid: i64) {
        let ids: Vec<_> = packages.iter().map(|package| package.id).collect();
        self.command = format!("{{\"bid\":{bid},\"{verb}\":{ids:?}}}");
    }

    fn index(&self, (x, y): Point) -> usize {
        if (1..=self.width).contains(&x) && (1..=self.height).contains(&y) { y * (self.width + 2) + x } else { 0 }
    }

    fn around(&self, tile: usize) -> [usize; 4] {
        [tile + self.width + 2, tile + 1, tile - self.width - 2, tile - 1]
    }

    fn steps(&mut self, goals: &[Point]) -> &[u32] {
        let mut goals: Vec<_> = goals.iter().map(|&goal| self.index(goal)).collect();
        goals.sort_unstable();
        goals.dedup();
        let steps = match self.fields.iter().rposition(|(known, _)| *known == goals) {
            Some(i) => self.fields.remove(i).1,
            None => self.search(&goals),
        };
        if self.fields.len() >= (REMEMBERED_TILES / steps.len()).min(500) {
            self.fields.remove(0);
        }
        self.fields.push((goals, steps));
        &self.fields[self.fields.len() - 1].1
    }

    fn search(&self, goals: &[usize]) -> Vec<u32> {
        let (mut steps, mut edge, mut depth) = (vec![FAR; self.tiles.len()], goals.to_vec(), 0);
        while !edge.is_empty() {
            for tile in std::mem::take(&mut edge) {
                if steps[tile] == FAR && matches!(self.tiles[tile], b'.' | b'@') {
                    steps[tile] = depth;
                    edge.extend(self.around(tile));
                }
            }
            depth += 1;
        }
        steps
    }

    fn package(&mut self, id: u64) -> &mut Package {
        self.packages.entry(id).or_insert(Package { id, ..Package::default() })
    }

    fn read_robot(&mut self, at: &mut Cursor) -> u64 {
        let (id, point) = (at.number(), at.point());
        let carrying = self.robots.get(&id).map_or(0, |robot| robot.carrying);
        self.robots.insert(id, Robot { id, at: point, alive: self.tile(point) != '~', carrying });
        id
    }

    fn read_event(&mut self, at: &mut Cursor, robot: u64) {
        let kind = at.after(":").text();
        if kind == "move" {
            at.after("}");
            return;
        }
        self.robots.entry(robot).or_default().carrying += if kind == "pick" { 1 } else { -1 };
        let (package, point) = (self.package(at.number()), Some(at.point()));
        if kind == "pick" {
            (package.holder, package.at) = (Some(robot), None);
        } else if package.holder == Some(robot) {
            // Otherwise a robot that is listed earlier has picked it up since.
            (package.holder, package.at) = (None, point.filter(|_| point != package.destination));
        }
    }

    fn look(&mut self, at: &mut Cursor) {
        let me = self.me;
        self.visited.insert(me.at);
        self.here.clear();
        self.carried.clear();
        for package in self.packages.values_mut() {
            package.at.take_if(|point| *point == me.at);
            if package.holder == Some(me.id) {
                self.carried.push(*package);
            }
        }
        self.room = self.capacity - self.carried.iter().map(|package| package.weight).sum::<i64>();
        while at.has_item() {
            let seen = Package { id: at.number(), destination: Some(at.point()), weight: at.number(), at: Some(me.at), holder: None };
            self.packages.insert(seen.id, seen);
            self.here.push(seen);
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

    fn point(&mut self) -> Point {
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

mod fruitwar;

use std::hint::black_box;

#[inline(never)]
fn explode() {
    panic!("boom");
}

#[inline(never)]
fn descend(depth: i64) -> i64 {
    if depth < 0 { 0 } else { black_box(descend(black_box(depth + 1))) + 1 }
}

fn main() {
    println!("debug before");
    let mut kept = Vec::new();
    let mut game = fruitwar::Game::start();
    while game.next_round() {
        println!("debug round {}", game.round);
        match game.rounds {
            101 => explode(),
            102 => println!("{}", descend(0)),
            103 => kept.push(black_box(vec![1u8; 1 << 40])),
            104 => kept.push(black_box(vec![1u8; 8 << 20])),
            _ => {}
        }
        let mut sum = game.round;
        for (p, enemy) in game.enemies.iter().enumerate() {
            sum += enemy.map_or(0, |e| (p as i32 + 1) * (e.hp + 2 * e.target.map_or(-1, |t| t as i32) + 5));
        }
        for thrower in &mut game.throwers {
            let choice = ((sum + thrower.hp + thrower.hidden) as usize + thrower.position) % 4;
            thrower.target = (choice < 3).then_some(choice);
        }
    }
}

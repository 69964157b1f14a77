//! A Fruit War robot. What it prints goes to its log.
mod fruitwar;

fn main() {
    let mut game = fruitwar::Game::start();
    while game.next_round() {
        // game.enemies shows what each enemy did in the last round.
        for thrower in &mut game.throwers {
            // Try a fixed target, or None to hide.
            thrower.target = Some(game.random.below(fruitwar::POSITIONS));
        }
    }
}

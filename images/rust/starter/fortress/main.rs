//! A robot for Fortress of Flags or Stratego. What it prints goes to its log.
mod fortress;

fn main() {
    let mut game = fortress::Game::start();
    // The judge places your army, unless you call game.place for each piece here.
    while game.next_turn() {
        let moves = game.moves(game.mine());
        // Try fortress::combat on enemies whose rank is known.
        game.order = moves.iter().copied().find(|attack| game.on(attack.to).is_some());
        if game.order.is_none() && !moves.is_empty() {
            game.order = Some(moves[game.random.below(moves.len())]);
        }
    }
}

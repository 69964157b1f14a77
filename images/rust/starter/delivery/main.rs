//! A Delivery robot. What it prints goes to its log.
mod delivery;

use delivery::{Point, World};

fn main() {
    let mut world = World::start();
    while world.next_turn() {
        let due: Vec<_> = world.carried.iter().copied().filter(|package| package.destination == Some(world.me.at)).collect();
        let fitting: Vec<_> = world.here.iter().copied().filter(|package| world.fits(package)).collect();

        // Try picking packages that are bound the same way, or a higher bid next to a rival.
        if !due.is_empty() {
            world.drop(&due, 1);
        } else if !fitting.is_empty() {
            world.pick(&fitting, 1);
        } else if let Some(direction) = world.towards(&goals(&world)) {
            world.go(direction, 1);
        }
    }
}

fn goals(world: &World) -> Vec<Point> {
    if !world.carried.is_empty() {
        return world.carried.iter().filter_map(|package| package.destination).collect();
    }
    let piles = world.packages.values().filter(|package| world.fits(package)).filter_map(|package| package.at);
    piles.chain(world.bases.iter().copied().filter(|base| !world.visited.contains(base))).collect()
}

mod wire;

fn main() {
    wire::play(aim::TARGET);
}

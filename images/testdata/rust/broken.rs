fn main() {

    missing();
}

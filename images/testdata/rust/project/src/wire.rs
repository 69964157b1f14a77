pub fn play(target: u8) {
    for _ in std::io::stdin().lines().map_while(Result::ok).take_while(|line| !line.contains("\"end\"")) {
        println!("{{\"throws\":[{target},{target},{target}]}}");
    }
}

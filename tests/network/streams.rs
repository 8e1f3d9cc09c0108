use std::io::Write;
use std::process::{Command, Stdio};

#[test]
fn closed_output_streams_cause_no_panic() {
    let long = format!(
        "{{\"network\": {}}}",
        watari::to_json(&watari::network::presets::listing("random:200").unwrap())
    );
    for (verb, input, code) in [
        ("run", "{}", 0),
        ("run", "{", 1),
        ("link", &long, 0),
        ("import", "graph { a -- b }", 0),
        ("jobs", "memory,local_time,pooled_time\n1,2,3", 0),
        ("unknown", "", 2),
    ] {
        let (reader, closed) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(env!("CARGO_BIN_EXE_watari"));
        command.args([verb, "-"]).stdin(Stdio::piped());
        let mut child = command.stdout(closed.try_clone().unwrap()).stderr(closed).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(code), "{verb}");
    }
}

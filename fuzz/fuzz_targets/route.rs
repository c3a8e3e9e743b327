//! Someone else's route, as JSON and as moves. Only the command reads the JSON.
#![no_main]

use mazeway::Maze;
use mazeway_fuzz::assert_printable;

const LEVEL: &str = "S.a#@\n.>A.L\n@#..E\n";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let folder = tempfile::tempdir().expect("a scratch folder");
    let [level, route] = ["level.txt", "route.json"].map(|name| folder.path().join(name));
    std::fs::write(&level, LEVEL)
        .and_then(|()| std::fs::write(&route, bytes))
        .expect("room to write");
    let status =
        mazeway::cli::run(["mazeway".into(), "verify".into(), level, "--path".into(), route]);
    assert!(status <= 2);

    let maze: Maze = LEVEL.parse().expect("the level is well formed");
    let _ = maze.verify_moves(&String::from_utf8_lossy(bytes)).inspect_err(assert_printable);
});

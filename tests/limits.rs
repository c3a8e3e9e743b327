//! Each limit from just under and just over, and a system that will not take the output.
#![cfg(all(target_os = "linux", feature = "cli"))]

use std::process::Command;

/// Runs a script in an empty folder, each process capped at 2 GB and a minute of processor time.
/// It gives the status and all that was printed.
fn shell(script: &str) -> (i32, String) {
    let folder = tempfile::tempdir().unwrap();
    let setup = format!(
        "exec 2>&1; ulimit -v 2000000 -t 60; mazeway() {{ '{}' \"$@\"; }}
         repeat() {{ yes -- \"$1\" | head -n \"$2\" | tr -d '\\n'; }}",
        env!("CARGO_BIN_EXE_mazeway")
    );
    let mut bash = Command::new("bash");
    let output =
        bash.args(["-c", &format!("{setup}\n{script}")]).current_dir(&folder).output().unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    assert!(!printed.contains("panicked"), "{printed}");
    (output.status.code().unwrap(), printed)
}

#[track_caller]
fn assert_cost(maze: &str, flags: &str, cost: usize) {
    let (status, printed) =
        shell(&format!("({maze}) > maze; mazeway solve maze --format number {flags}"));
    assert_eq!((status, printed.lines().last()), (0, Some(cost.to_string().as_str())), "{printed}");
}

#[track_caller]
fn assert_refused(maze: &str, flags: &str, words: &[&str]) {
    let (status, printed) =
        shell(&format!("({maze}) > maze; mazeway solve maze --format number {flags}"));
    assert!(status == 2 && words.iter().all(|word| printed.contains(word)), "{status}: {printed}");
}

#[test]
fn a_side_may_be_65536_and_no_more() {
    assert_cost("printf S; repeat . 65534; echo E", "", 65_535);
    assert_refused("printf S; repeat . 65535; echo E", "", &["65537", "65536"]);
    assert_cost("echo S; yes . | head -n 65534; echo E", "", 65_535);
    assert_refused("echo S; yes . | head -n 65535; echo E", "", &["65537", "65536"]);
}

#[test]
fn a_maze_may_have_two_to_the_thirty_cells_and_no_more() {
    assert!(mazeway::Maze::new(32_768, 32_768).is_ok());
    let header = r"printf 'type octile\nheight 32769\nwidth 32768\nmap\n'";
    assert_refused(header, "", &["1073774592", "1073741824"]);
}

#[test]
fn a_picture_may_have_two_to_the_twenty_eight_pixels_and_no_more() {
    // The header passes, and only then is the picture found to be cut off.
    assert_refused(r"printf 'P5 16384 16384 255\n'", "", &["cut off"]);
    assert_refused(r"printf 'P5 16384 16385 255\n'", "", &["268451840", "268435456"]);
}

#[test]
fn arrays_may_nest_eight_deep_and_no_more() {
    assert_cost("repeat [ 7; printf '[0,0],[1,0]'; repeat ] 7", "", 2);
    assert_refused("repeat [ 8; printf '[0,0],[1,0]'; repeat ] 8", "", &["9", "8"]);
}

#[test]
fn free_levers_have_no_limit() {
    assert_cost("printf S; repeat L. 20; echo E", "", 41);
    assert_cost("printf S; repeat L. 21; echo E", "", 43);
}

#[test]
fn a_search_that_finds_no_memory_gives_way_to_a_leaner_one_or_is_refused() {
    let field = "printf S9; repeat . 5998; echo; yes $(repeat . 6000) | head -n 5998; repeat . 5999; echo E";
    let run = |command| {
        shell(&format!("({field}) > maze; ulimit -v 500000; mazeway {command} maze --diagonal"))
    };
    let (status, printed) = run("solve --format number");
    assert_eq!((status, printed.trim()), (0, "8483.867161"));
    let (status, printed) = run("distances");
    assert!(status == 2 && printed.contains("out of memory"), "{status}: {printed}");
}

#[test]
fn the_state_limit_refuses_or_answers_rightly() {
    let level = "echo c.a.S.b.ABC.E";
    assert_cost(level, "--max-states 100000", 16);
    assert_refused(level, "--max-states 2", &["limit of 2", "--max-states"]);
}

#[test]
fn a_full_disk_leaves_the_old_picture_and_nothing_else() {
    let script = "echo S.E > maze; echo old > out.png
        (trap '' XFSZ; ulimit -f 1; mazeway solve maze -o out.png --format number > /dev/null)
        echo $? $(ls -A) $(cat out.png)";
    let (_, printed) = shell(script);
    assert!(printed.contains("out.png") && printed.contains("cannot write"), "{printed}");
    assert!(printed.ends_with("2 maze out.png old\n"), "{printed}");
}

#[test]
fn output_that_cannot_be_written_is_an_error() {
    for script in
        ["echo S.E | mazeway solve > /dev/full", "echo S.E | mazeway solve -o /proc/out.svg"]
    {
        let (status, printed) = shell(script);
        assert!(status == 2 && printed.contains("cannot write"), "{status}: {printed}");
    }
}

#[test]
fn an_interrupt_leaves_the_old_file_or_the_whole_new_one() {
    let script = format!(
        "generate='{} generate --rows 1501 --cols 1501 --seed 1 -o'
        $generate whole.txt; echo old > old.txt
        for delay in 0.01 0.03 0.06 0.1 0.2; do
          cp old.txt out.txt; timeout -s INT $delay $generate out.txt
          cmp -s out.txt old.txt || cmp out.txt whole.txt || exit 1
        done",
        env!("CARGO_BIN_EXE_mazeway")
    );
    let (status, printed) = shell(&script);
    assert_eq!(status, 0, "{printed}");
}

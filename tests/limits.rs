//! Each limit from just under and just over, and a system that will not take the output.
#![cfg(all(target_os = "linux", feature = "cli"))]

use std::fs;
use std::os::unix::process::ExitStatusExt;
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
fn a_lack_of_memory_is_an_error_wherever_it_strikes() {
    let tower = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/mazes/tower.ldtk");
    let zeros = "repeat 0, 8000000";
    let level = format!(r#"sed '/"levels"/q' '{tower}'; echo '{{"x": ['; {zeros}; echo '0]}}]}}'"#);
    let map = format!(r#"echo '{{"tiledversion": "1.10", "layers": ['; {zeros}; echo '0]}}'"#);
    for (file, command, start) in [
        // The library asks first, so these name their file.
        (level.as_str(), "solve file", "error: file: "),
        (map.as_str(), "solve file", "error: file: "),
        ("repeat RL 8000000", "verify maze --answer - < file", "error: the answer: "),
        (r"printf 'P4 16000 16000\n'; head -c 32000000 /dev/zero", "solve file", "error: "),
        (
            "true",
            "generate --rows 20001 --cols 20001 --algorithm kruskal --seed 1 -o out.txt",
            "error: ",
        ),
    ] {
        let script = format!(
            "echo S.E > maze; ({file}) > file; (ulimit -v 200000; mazeway {command}); echo $? $(ls -A)"
        );
        let (_, printed) = shell(&script);
        let is_told = printed.starts_with(&format!("{start}out of memory"));
        assert!(is_told && printed.ends_with(" MB\n2 file maze\n"), "{command}: {printed}");
    }
}

#[test]
fn an_input_may_hold_262144_mazes_and_no_more() {
    for (maze, line) in [(r"$'SE\n'", 524_289), ("'[[0,0]]'", 262_145)] {
        let solve = |count: usize| {
            let lines = (line - 1) / 262_144 * count;
            shell(&format!(
                "yes {maze} | head -n {lines} | mazeway solve --cases --case 9 --format number"
            ))
        };
        let (status, printed) = solve(262_144);
        assert_eq!((status, printed.lines().last()), (0, Some("1")), "{printed}");
        let (status, printed) = solve(262_145);
        let words = format!("line {line}, column 1: too many mazes");
        assert!(status == 2 && printed.contains(&words), "{printed}");
    }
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
fn an_interrupt_in_the_middle_of_a_write_leaves_the_old_file_and_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let (out, files) = (folder.path().join("out.txt"), || fs::read_dir(&folder).unwrap().count());
    // One may come too late, once the file is whole.
    let has_landed = (0..20).any(|_| {
        fs::write(&out, "old").unwrap();
        let mut generate = Command::new(env!("CARGO_BIN_EXE_mazeway"));
        generate.args("generate --rows 3001 --cols 3001 --seed 1 -o".split(' ')).arg(&out);
        let mut child = generate.spawn().unwrap();
        while files() == 1 && child.try_wait().unwrap().is_none() {}
        Command::new("bash").args(["-c", &format!("kill -INT {}", child.id())]).output().unwrap();
        let (status, size) = (child.wait().unwrap(), fs::metadata(&out).unwrap().len());
        assert_eq!(files(), 1);
        assert!(size == 3001 * 3002 || size == 3 && status.signal() == Some(2), "{size}, {status}");
        size == 3
    });
    assert!(has_landed);
}

#[test]
fn no_file_is_replaced_that_was_not_meant_to_be() {
    let refused = |script: &str, words: &str| {
        let (status, printed) = shell(&format!("{script}; echo status $?; cat maze.svg"));
        assert!(
            status == 0 && printed.contains(words) && printed.ends_with("status 2\nS.E\n"),
            "{printed}"
        );
    };
    refused("echo S.E > maze.svg; mazeway solve -o maze.svg < maze.svg", "overwrite the input");
    refused(
        "echo S.E > maze.svg; chmod a-w maze.svg; echo SE | mazeway solve -o maze.svg",
        "read-only",
    );
    let linked =
        "mkdir in; ln -s real.svg in/link.svg; echo SE | mazeway solve -o in/link.svg >/dev/null";
    let (status, printed) =
        shell(&format!("{linked}; readlink in/link.svg; head -c 4 in/real.svg"));
    assert_eq!((status, printed.as_str()), (0, "real.svg\n<svg"));
}

#[test]
fn output_that_is_lost_is_a_failure() {
    for arguments in ["solve maze", "--help"] {
        let (status, printed) = shell(&format!("echo S.E > maze; mazeway {arguments} 1< maze"));
        assert!(status == 2 && printed.contains("cannot write the output"), "{printed}");
    }
}

#[test]
fn an_endless_grid_is_refused_as_it_is_read() {
    let (status, printed) = shell("ulimit -v 500000; yes ........ | mazeway solve");
    assert!(status == 2 && printed.contains("too many lines"), "{printed}");
}

#[test]
fn every_endless_input_is_refused_within_bounded_memory() {
    let endless = [
        ("echo '; mazeway 1: --diagonal'; yes ........", "too many lines"),
        ("yes '+--+--+'", "too many lines"),
        (r"yes .... | tr '\n' '\r'", "too many lines"),
        (r"tr '\0' 1 < /dev/zero", "too many bytes in a line"),
        ("echo [; yes [0,0,0],", "too many lists"),
        ("echo [[; yes 0,0,0,", "too many items in a list"),
        (r#"printf '{"grid": ["S'; tr '\0' . < /dev/zero"#, "too many bytes in an item"),
        (r"printf '\x89PNG\r\n\x1a\n'; yes", "corrupt"),
        (r"printf 'P5 9 9 255\n'; yes", "too many bytes in a picture of this size"),
        ("printf '<svg>'; yes", "too many bytes in an SVG"),
        (r"printf 'S.\xff'; yes", "not valid UTF-8"),
    ];
    for (input, words) in endless {
        let (status, printed) = shell(&format!("ulimit -v 500000; ({input}) | mazeway solve"));
        assert!(status == 2 && printed.contains(words), "{input}: {printed}");
    }
    for (command, words) in [
        ("yes R | mazeway verify maze --answer -", "<stdin>: too many bytes in an answer"),
        ("mazeway verify maze --path /dev/zero", "/dev/zero: too many bytes in an answer"),
        ("mazeway batch maze /dev/zero", "/dev/zero: too many bytes in a scenario"),
    ] {
        let (status, printed) = shell(&format!("echo S.E > maze; ulimit -v 500000; {command}"));
        assert!(status == 2 && printed.contains(words), "{command}: {printed}");
    }
}

#[test]
fn a_long_input_within_the_limits_is_read_to_its_end() {
    let row = "$(repeat . 6000)";
    let lines = format!("echo S{row}; yes .{row} | head -n 5998; echo {row}E");
    let one_line = format!(r#"printf '["S%s",' {row}; repeat \".{row}\", 5998; echo \"{row}E\"]"#);
    for input in [lines, one_line] {
        let printed = shell(&format!("({input}) | mazeway solve --format number"));
        assert_eq!(printed, (0, "11999\n".into()));
    }
}

#[test]
fn names_and_arguments_never_steer_the_terminal() {
    let (_, json) = shell("echo S.E | mazeway solve --format json --hold 'a\u{9b}\u{202e}b'");
    assert!(json.contains(r#""a\u009b\u202eb""#), "{json}");
    let (status, printed) = shell(r"mazeway solve --format $'\xe2\x80\xae\e[2Jx' --color always");
    assert!(status == 2 && printed.contains(r"\u{202e}\u{1b}[2Jx"), "{printed}");
}

#[test]
fn a_flag_of_the_program_under_test_is_no_choice_of_colour() {
    let (status, printed) = shell("mazeway stress --seed 1 ./no-such-program --color always");
    assert!(status == 2 && printed.starts_with("error:"), "{printed}");
}

#[test]
fn help_and_usage_errors_obey_the_choice_of_colour() {
    for arguments in ["--help", "solve --no-such-flag"] {
        let has_colour = |choice| {
            shell(&format!("CLICOLOR_FORCE=1 NO_COLOR= mazeway --color {choice} {arguments}"))
                .1
                .contains('\x1b')
        };
        assert_eq!(["always", "never"].map(has_colour), [true, false], "{arguments}");
    }
}

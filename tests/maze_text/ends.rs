//! Ends that are inferred, and the header line.

use mazeway::{ErrorKind, Pos};

use crate::{assert_fails, assert_reads, read, read_with};

#[test]
fn ends_are_inferred_and_stated() {
    assert_reads("..\n#.", "S.\n#E\n", "start (0,0), exit (1,1)");
    assert_reads("#.##\n#...\n####", "#S##\n#..E\n####\n", "openings");
    assert_reads("..##\n...#\n##.#", "SS##\nS..#\n##E#\n", "start (0,0) to (1,0), exit (2,2)");
    assert_reads(".#.#", "S#E#\n", "openings");
    assert_reads("101\n101\n101", "#S#\n#.#\n#E#\n", "--legend 1=floor,0=wall");
    let blocked = read("10\n00").unwrap();
    assert!(blocked.notes().join("\n").contains("--legend 1=floor,0=wall"));
    assert_eq!(
        blocked.maze().solve().unwrap().reason().unwrap().kind().to_string(),
        "start-blocked"
    );
    let closed = read("###\n#.#\n###").unwrap();
    assert!(closed.notes()[0].contains("--start and --exit"));
    assert_eq!(closed.maze().solve().unwrap_err().kind(), ErrorKind::Usage);
    assert!(read("S..").unwrap().maze().solve().unwrap_err().message().contains("no exit"));
    let moved = read_with("S.E.", |options| options.exits = vec![Pos::new(0, 3)]).unwrap();
    assert_eq!(moved.maze().to_string(), "S..E\n");
    assert!(read_with("S.E", |options| options.starts = vec![Pos::new(1, 0)]).is_err());
}

#[test]
fn a_header_line_carries_settings_that_options_override() {
    let text =
        "Title\n\n; mazeway 1: --spend-keys --breaks=2 --legend ‘*=wall,~=wall’ --exit 0,3\nS*~.";
    assert_reads(text, "; mazeway 1: --spend-keys --breaks 2\nS##E\n", "title");
    let overridden = read_with(text, |options| {
        (options.spend_keys, options.breaks) = (Some(false), Some(0));
        options.legend = "~=floor".parse().unwrap();
        options.exits = vec![Pos::new(0, 2)];
    });
    assert_eq!(overridden.unwrap().maze().to_string(), "S#E.\n");
    assert_reads("; mazeway is a solver\nS.E", "S.E\n", "");
    assert_fails("; mazeway 2: --diagonal\nS.E", (1, 11), "version 2");
    assert_fails("; mazeway: --diagonal\nS.E", (1, 10), "; mazeway 1:");
    assert_fails("; mazeway 1: --diagonal -o x.png\nS.E", (1, 25), "'-o' cannot stand");
    assert_fails("; mazeway 1: --breaks\nS.E", (1, 14), "needs a value");
    assert_fails("; mazeway 1: --legend '*=wall\nS.E", (1, 14), "never closed");
}

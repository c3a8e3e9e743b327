//! What people are shown of hexes, floors, boxes and the other mechanics.

use mazeway::{Cell, Direction, Document, Drawing, Maze, ReadOptions};

fn level(flags: &str, rows: &str) -> Maze {
    format!("; mazeway 1: {flags}\n{rows}").parse().unwrap()
}

fn text(flags: &str, rows: &str) -> String {
    let maze = level(flags, rows);
    let text = Document::from(maze.clone()).to_text(&maze.solve().unwrap(), false);
    text.lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
}

#[test]
fn summaries_name_events_and_count_what_is_too_common_to_list() {
    for (flags, rows, summary) in [
        ("--legend b=box,t=target", "S.b.t", "3 steps, 2 pushes: start (0,0) → end (0,3)"),
        (
            "--minimise pushes --legend b=box,t=target",
            "S.b.t",
            "3 steps, cost 2 in pushes: start (0,0) → end (0,3)",
        ),
        ("--slide --minimise moves", "S..E", "3 steps, cost 1 in moves: start (0,0) → exit (0,3)"),
        ("--legend t=timed:1110", "StE", "4 steps, 2 waits: start (0,0) → exit (0,2)"),
        (
            "--fewest-turns --count-routes",
            "S..\n..E",
            "3 steps, 1 turn: start (0,0) → exit (1,2); 3 cheapest routes, over 6 cells",
        ),
        (
            "--legend W=warp:x,w=landing:x,h=hub:y",
            "SW#wh#hE",
            "5 steps: start (0,0) → warp x to (0,3) → hub y to (0,6) → exit (0,7)",
        ),
        (
            "--legend k=lever:2+switch:x,H=gate:x",
            "SkHE",
            "3 steps: start (0,0) → lever 2 (0,1) → switch x (0,1) → exit (0,3)",
        ),
        (
            "--floors 2",
            "S#\n\n.E",
            "2 steps: start (0,0) on floor 0 → climb to (1,0) on floor 1 → exit (1,1) on floor 1",
        ),
        (
            "--floors 2",
            "S#\n\n#E",
            "no route: the exit at (1,1) cannot be reached; (1,1) is on floor 1",
        ),
    ] {
        let maze = level(flags, rows);
        assert_eq!(maze.solve().unwrap().summary(&maze), summary);
    }
}

#[test]
fn a_long_count_of_routes_is_cut_short() {
    let mut maze = Maze::new(51, 51).unwrap();
    maze.set_starts([(0, 0)]).unwrap();
    maze.set_exits([(50, 50)]).unwrap();
    maze.rules_mut().count_routes = true;
    // 100 choose 50.
    assert!(maze.solve().unwrap().summary(&maze).contains("about 1.00e29 cheapest routes"));
}

#[test]
fn text_pictures_keep_the_shape_of_the_grid() {
    for (flags, rows, picture) in [
        ("--movement hex", "S#\n.#\n#.\n.#\n#E", "S #\n ↘ #\n# ↙\n ↘ #\n# E\n"),
        ("--floors 2", "S.#\n#.E", "floor 0    floor 1\nS─↕ #      # ↕─E\n↕ a change of floor\n"),
        ("--wrap horizontal", ".S#E.", "──S # E──\n"),
        ("--movement knight", "S####\n##.##\n####E", "S # # # #\n# # ↘ # #\n# # # # E\neach arrow"),
        ("--size 2", "SE.\n...", "S─E ▫\n▫ ▫ ▫\n"),
        (
            "--legend b=box,t=target",
            "Sb..t",
            "S─b───• ■\n• the route ends here   ■ a box ends here",
        ),
        ("--legend i=ice", "SiE\n#i#", "S───E\n# ~ #\n~ ice\n"),
    ] {
        let drawn = text(flags, rows);
        assert!(drawn.starts_with(picture), "{flags}\n{drawn}");
    }
}

#[test]
fn json_names_floors_only_where_there_are_several() {
    let json = |flags, rows| {
        let (maze, mut out) = (level(flags, rows), Vec::new());
        Document::from(maze.clone()).write_json(&maze.solve().unwrap(), &mut out).unwrap();
        serde_json::from_slice::<serde_json::Value>(&out).unwrap()
    };
    let solved = json("--floors 2", "S#\n.E");
    assert_eq!(solved["floors"], serde_json::json!([0, 1, 1]));
    assert_eq!(solved["events"][0]["floor"], 1);
    assert_eq!(json("--floors 2", "S#\n#E")["reason"]["floor"], 1);
    assert!(!json("--breaks 1", "S#\n#E").to_string().contains("floor"));
}

#[test]
fn captions_claim_no_more_than_is_proven() {
    let maze = level("--minimise moves --count-routes --floors 2", "S.\n.E");
    let svg = Drawing::new(&maze).solution(&maze.solve().unwrap()).to_svg();
    for words in ["Fewest moves: 2 steps", "to (1,1) on floor 1", "2 cheapest routes", ">floor 0<"]
    {
        assert!(svg.contains(words), "{words}: {svg}");
    }
    let maze: Maze = "SE\n..".parse().unwrap();
    let detour = maze.verify_moves("DRU").unwrap().to_solution(&maze).unwrap();
    assert!(Drawing::new(&maze).solution(&detour).to_svg().contains("A route that wins: 3 steps"));
}

#[test]
fn maze_text_has_telling_symbols_and_parts_its_floors() {
    let mut maze = level("--floors 2", "S....\n....E");
    let joined = Cell::Joined(vec![Cell::Box, Cell::Target]);
    let cells = [Cell::Ice, joined, Cell::Conveyor(Direction::North), Cell::Switch("red".into())];
    (1..).zip(cells).for_each(|(col, cell)| maze.set_cell((0, col), cell).unwrap());
    maze.set_cell((1, 0), Cell::Gate("red".into())).unwrap();
    maze.set_cell((1, 1), Cell::Cost(0)).unwrap();
    let text = maze.to_string();
    assert!(text.ends_with("\nS~*⇑r\n\nR0..E\n"), "{text}");
    assert_eq!(text.parse(), Ok(maze));
}

#[test]
fn blank_lines_may_stand_between_floors_of_one_height() {
    let read = |text: &str| {
        let mut options = ReadOptions::default();
        Document::read(text.as_bytes(), options.set("floors", "2").unwrap())
            .map(Document::into_maze)
    };
    let stacked = read("S.\n..\n..\n.E").unwrap();
    for text in [
        "S.\n..\n\n..\n.E\n",
        "; mazeway 1: --exact\nS.\n..\n\n..\n.E",
        "A title\n\nS .\r\n. .\r\n\r\n\r\n. .\r\n. E",
    ] {
        assert_eq!(read(text).as_ref(), Ok(&stacked), "{text}");
    }
    assert_eq!(read("S.\n\n.E").unwrap().rows(), 2);
    assert!(read("S.\n..\n..\n\n.E").is_err());
}

#[test]
fn keys_that_are_held_joined_or_only_collected_raise_no_doubt() {
    for text in ["--hold a\nSAE", "--legend k=lever+key:a\nSkAE", "--collect-keys\nSaE"] {
        let document =
            Document::read(format!("; mazeway 1: {text}").as_bytes(), &Default::default());
        assert!(document.unwrap().notes().is_empty(), "{text}");
    }
}

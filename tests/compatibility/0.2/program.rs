//! A program written against release 0.2. It must compile and pass unchanged.

use std::time::Duration;

use mazeway::*;

type Outcome = Result<(), Box<dyn std::error::Error + Send + Sync>>;

const SAVED: &str = "tests/compatibility/0.2/saved";

fn cost(maze: &Maze) -> Result<Option<f64>, Error> {
    Ok(maze.solve()?.route().map(|route| route.cost().to_f64()))
}

fn read(text: &str, name: &str, value: &str) -> Result<Document, Error> {
    Document::read(text.as_bytes(), ReadOptions::default().set(name, value)?)
}

fn saved(name: &str) -> Result<Maze, Error> {
    Ok(Document::load(format!("{SAVED}/{name}.txt"), &ReadOptions::default())?.into_maze())
}

#[test]
fn names_every_cell_as_a_legend_does() -> Outcome {
    let name = || "x".to_owned();
    let both = Cell::Joined(vec![Cell::Box, Cell::Target]);
    assert_eq!(both.parts(), [Cell::Box, Cell::Target]);
    for (cell, meaning) in [
        (Cell::Ice, "ice"),
        (Cell::Conveyor(Direction::North), "conveyor:up"),
        (Cell::Hub(name()), "hub:x"),
        (Cell::Warp(name()), "warp:x"),
        (Cell::Landing(name()), "landing:x"),
        (Cell::Switch(name()), "switch:x"),
        (Cell::Gate(name()), "gate:x"),
        (Cell::OpenGate(name()), "open-gate:x"),
        (Cell::Plate(name()), "plate:x"),
        (Cell::Fire, "fire"),
        (Cell::Timed(vec![false, true]), "timed:01"),
        (Cell::Patrol(Direction::West), "patrol:left"),
        (Cell::Stairs, "stairs"),
        (Cell::Cost(0), "cost:0"),
        (both, "box+target"),
    ] {
        assert_eq!((cell.to_string().as_str(), meaning.parse::<Cell>()?), (meaning, cell));
    }
    Ok(())
}

#[test]
fn opens_what_was_saved() -> Outcome {
    let levels = ["boxes", "floors", "forced", "hazards", "keys", "leaps", "slide"];
    for (name, best) in levels.into_iter().zip([12, 24, 26, 10, 14, 5, 11]) {
        let level = saved(&format!("levels/{name}"))?;
        assert_eq!(cost(&level)?, Some(best.into()), "{name}");
        assert_eq!(level.to_string().parse::<Maze>()?, level, "{name}");
    }
    let floors = saved("levels/floors")?;
    let Rules { movement, wrap, floors: count, turn_cost, facing, .. } = *floors.rules();
    assert_eq!((movement, wrap, count), (Movement::Hex, Wrap::Horizontal, 2u32));
    assert_eq!((turn_cost, facing, floors.floor_of((3, 1))), (3u32, Some(Direction::East), 1));

    let keys = saved("levels/keys")?;
    let Rules { wide_doors, collect_keys, fewest_turns, count_routes, .. } = *keys.rules();
    assert!(wide_doors && collect_keys && fewest_turns && count_routes);
    assert!(keys.hold() == ["a"] && keys.spend() == ["a"] && keys.exit_rule() == ExitRule::Start);

    let leaps = saved("levels/leaps")?;
    let Rules { movement, size, within, .. } = *leaps.rules();
    assert_eq!((movement, size, within), (Movement::Offsets, 2u32, 1u32));
    assert!(leaps.offsets().len() == 3 && leaps.offsets().contains(&(2, 1)));

    let Rules { slide, good_enough, .. } = *saved("levels/slide")?.rules();
    assert_eq!((slide, good_enough), (true, Some(Duration::from_secs(60))));
    assert_eq!(saved("levels/boxes")?.rules().minimise, Minimise::Moves);

    let mut noise = Generator::new(7, 15);
    noise.algorithm(GeneratorAlgorithm::Noise).density(0.4).keys(1);
    assert_eq!(noise.generate(7)?, saved("noise")?);
    Ok(())
}

#[test]
fn sets_rules_and_goals() -> Outcome {
    let mut maze: Maze = "SAAE#a".parse()?;
    maze.set_hold(["a"]);
    assert_eq!(cost(&maze)?, Some(3.0));
    maze.set_spend(["a"]);
    assert_eq!(cost(&maze)?, None);
    maze.set_offsets([(0, 3)])?;
    assert_eq!(cost(&maze)?, Some(1.0));
    maze.set_exit_rule(ExitRule::Anywhere);
    assert_eq!(cost(&maze)?, Some(0.0));
    let exits = [ExitRule::Marked, ExitRule::Border, ExitRule::OtherBorder];
    assert_eq!(exits.map(|rule| rule.to_string()), ["marked", "border", "other-border"]);
    let wraps = [Wrap::None, Wrap::Vertical, Wrap::Both];
    assert_eq!(["none".parse()?, "vertical".parse()?, "both".parse::<Wrap>()?], wraps);
    assert_eq!((Movement::default(), "knight".parse()?), (Movement::Square, Movement::Knight));
    assert_eq!((Minimise::default(), "pushes".parse()?), (Minimise::Cost, Minimise::Pushes));

    let mut open: Maze = "S..\n..E".parse()?;
    let rules = open.rules_mut();
    (rules.fewest_turns, rules.count_routes) = (true, true);
    let solution = Solver::new(&open).smooth(true).solve()?;
    let route = solution.route().ok_or("no route")?;
    assert_eq!(
        (route.turns(), solution.routes(), solution.route_cells()),
        (Some(1), Some("3"), Some(6))
    );
    assert_eq!(route.smoothed(), Some(&[Pos::new(0, 0), Pos::new(1, 2)][..]));
    assert!(route.smoothed_jumps().is_empty() && open.line_of_sight((0, 0), (1, 2)));
    assert!(solution.to_gif(&open)?.starts_with(b"GIF"));
    assert_eq!(saved("levels/slide")?.solve()?.lower_bound(), Some(11.into()));
    Ok(())
}

#[test]
fn explains_checks_and_grades() -> Outcome {
    let legend = "s=switch:x,g=gate:x,w=warp:y,l=landing:y,b=box,t=target";
    let solution = read("Ssw#lgbt", "legend", legend)?.maze().solve()?;
    let kinds = solution.route().ok_or("no route")?.events().iter().map(|event| event.kind);
    assert!(kinds.eq([EventKind::Switch, EventKind::Warp, EventKind::Push]));
    let climb = read("S\nE", "floors", "2")?.maze().solve()?;
    assert_eq!(climb.route().ok_or("no route")?.events()[0].kind, EventKind::Floor);

    for (cell, kind) in [
        ("?=fire", ReasonKind::Harm),
        ("?=box", ReasonKind::Boxes),
        ("?=gate:x", ReasonKind::Gate),
        ("?=conveyor:left", ReasonKind::Forced),
    ] {
        let solution = read("S?E", "legend", cell)?.maze().solve()?;
        assert_eq!(solution.reason().map(Reason::kind), Some(kind));
    }
    let shut = "S.#L#.#E".parse::<Maze>()?.solve()?;
    let reason = shut.reason().ok_or("no reason")?;
    assert!(reason.walls_give_route() == Some(false) && reason.remedy().is_some());

    assert!("a.S>.AE".parse::<Maze>()?.check()?.is_softlock_shortest());
    let maze: Maze = "S3E".parse()?;
    assert!(maze.verify_answer("right, right")?.is_accepted());
    assert!(!Solver::new(&maze).verify_answer("no path")?.is_accepted());
    assert_eq!(maze.distances()?.farthest(), Some(4.into()));
    assert_eq!(Solver::new(&maze).max_cost(3.0).distances()?.get((0, 2)), None);
    Ok(())
}

#[test]
fn moves_units_in_a_game() -> Outcome {
    let mut solver = Solver::new(&"..99..\n..99..\n......".parse::<Maze>()?);
    let units = [Pos::new(0, 0), Pos::new(0, 1), Pos::new(0, 5)];
    let trip: Trip = Trip::new(units[0]).to(units[2]);
    let mut price = |trip: Trip| -> Result<Option<f64>, Error> {
        Ok(solver.travel(&trip)?.route().map(|route| route.cost().to_f64()))
    };
    assert_eq!(price(trip.mover(&Mover::new().pays(9, 1)))?, Some(5.0));
    assert_eq!(price(trip.mover(&Mover::default().avoids(9).size(2)).within(1))?, None);
    assert_eq!(price(trip.blocked(&units).within(1))?, Some(8.0));
    assert_eq!(price(trip.to_any(&units[1..]).smooth(true))?, Some(1.0));
    assert!(matches!(solver.travel(&trip.max_cost(1.0))?, Journey::NoRoute));
    assert!(matches!(solver.travel(&trip.max_cost(1.0).nearest(true))?, Journey::StopsShort(_)));
    assert!(matches!(solver.travel(&trip.budget(1))?, Journey::Unfinished));
    assert!(matches!(solver.resume(1000)?, Journey::Arrives(route) if route.steps() == 9));

    let mut reach: Reach = solver.reach(&Trip::new((2, 0)).max_cost(2.0))?;
    assert_eq!((reach.cells().len(), reach.cost((2, 2))), (6, Some(2.into())));
    assert_eq!(reach.previous((2, 2)), Some(Pos::new(2, 1)));
    assert_eq!(reach.route((2, 2)).map(Route::steps), Some(2));

    let mut solver = Solver::new(&"SA#Ea".parse::<Maze>()?);
    let digger = Mover::new().hold("a").pays_for_walls(5);
    let journey = solver.travel(&Trip::new((0, 0)).to((0, 3)).mover(&digger))?;
    assert_eq!(journey.route().map(Route::cost), Some(7.into()));
    Ok(())
}

#[test]
fn reads_doubts_and_maps() -> Outcome {
    let document = Document::read(b"S.E.A", &ReadOptions::default())?;
    let doubt: &Doubt = &document.doubts()[0];
    assert_eq!(
        (doubt.kind(), doubt.place()),
        (DoubtKind::Symbol, Some(Place::Cell(Pos::new(0, 4))))
    );
    assert_eq!(doubt.to_string(), doubt.message());
    assert!(!matches!(
        Pos::new(0, 4).into(),
        Place::Text { line: 1, column: 5, .. } | Place::Pixel([4, 0])
    ));
    let kinds = [DoubtKind::Skipped, DoubtKind::Walls, DoubtKind::Ends, DoubtKind::Rules];
    assert_eq!(kinds.map(|kind| kind.to_string()), ["skipped", "walls", "ends", "rules"]);
    assert!(read("S.E.A", "strict", "true").is_err());

    let mut options = ReadOptions::default();
    (options.literal, options.follow_line, options.page) = (true, false, None::<u32>);
    let plan = Document::read(b"P1 3 2 0 1 0 0 0 0\n", &options)?;
    assert_eq!(plan.maze().cell((0, 1)), Some(Cell::Wall));

    let formats = [InputFormat::Ldtk, InputFormat::Ros, InputFormat::Sokoban];
    assert_eq!(formats.map(InputFormat::name), ["ldtk", "ros", "sokoban"]);
    assert_eq!(Document::level_names("examples/mazes/tower.ldtk")?, ["Cellar", "Attic"]);

    let mut options = ReadOptions::default();
    options.set("start-xy", "-0.75,0.25")?.set("exit-xy", "0.75,0.25")?;
    let office = Document::load("examples/mazes/office.yaml", &options)?;
    let solution = office.maze().solve()?;
    let route = solution.route().ok_or("no route")?;
    assert_eq!((office.metres(route), office.xy_of((2, 2))), (Some(2.5), Some([-0.75, 0.25])));
    assert_eq!(office.waypoints(route).ok_or("no waypoints")?[0], [-0.75, 0.25]);
    assert_eq!(office.cell_at_xy([0.75, 0.25]), Some(Pos::new(2, 5)));
    Ok(())
}

#[test]
fn answers_judges() -> Outcome {
    let mut options = ReadOptions::default();
    options.preset = Some(Preset::Boj4485);
    let caves = Document::read_cases(b"2\n5 1\n9 2\n2\n0 7\n3 0\n0\n", &options)?;
    assert_eq!([caves[0].judge()?, caves[1].judge()?], ["Problem 1: 8", "Problem 2: 3"]);
    assert_eq!(caves[0].count(caves[0].maze().solve()?.route().ok_or("no route")?), 8.into());
    assert!(caves[0].verify_answer("8")?.is_accepted());
    options.preset = Some(Preset::Boj14442);
    assert_eq!(Document::load_cases(format!("{SAVED}/boj-14442.txt"), &options)?.len(), 1);

    let solution = read("######\n#@ $.#\n######", "preset", "sokoban")?.maze().solve()?;
    assert_eq!(Preset::Sokoban.moves(solution.route().ok_or("no route")?)?, "rR");
    let presets = [
        Preset::Sokoban,
        Preset::Aoc2016Day24,
        Preset::Aoc2019Day18,
        Preset::Aoc2021Day15,
        Preset::Aoc2024Day16,
        Preset::AtcoderAbc184E,
        Preset::Boj1261,
        Preset::Boj4179,
        Preset::Boj4485,
        Preset::Boj6087,
        Preset::Boj6593,
        Preset::Boj7576,
        Preset::Boj14442,
        Preset::Cses1194,
        Preset::Leetcode505,
        Preset::Leetcode864,
        Preset::Leetcode994,
        Preset::Leetcode1263,
        Preset::Leetcode1293,
        Preset::Leetcode1926,
        Preset::Leetcode2290,
        Preset::Programmers67259,
        Preset::Programmers169199,
    ];
    assert!(presets.iter().all(|preset| Preset::ALL.contains(preset)));
    Ok(())
}

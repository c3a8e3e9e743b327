//! A program written against release 0.1. It must compile and pass unchanged.

use mazeway::*;

type Outcome = Result<(), Box<dyn std::error::Error + Send + Sync>>;

fn cost(maze: &Maze) -> Result<Option<Cost>, Error> {
    Ok(maze.solve()?.route().map(Route::cost))
}

#[test]
fn solves_and_explains() -> Outcome {
    let maze: Maze = "SOOOL\nXXXXO\nOOOOO\nOXXXX\nOOOOE".parse()?;
    let solution: Solution = maze.solve()?;
    let route: &Route = solution.route().ok_or("no route")?;
    assert!(solution.is_solved() && solution.is_optimal() && !solution.engine().is_empty());
    assert_eq!((route.steps(), route.cost().to_f64(), route.path().count()), (16, 16.0, 17));
    assert_eq!((route.start(), route.end()), (Pos::new(0, 0), Pos { row: 4, col: 4 }));
    assert_eq!((route.turning_points().count(), route.moves()?.as_str()), (6, "RRRRDDLLLLDDRRRR"));
    let Event { step, at, kind, .. } = route.events()[0];
    assert_eq!((step, at, kind), (4, (0, 4).into(), EventKind::Lever));

    let shut = Solver::new(&"S.#E".parse()?).nearest(true).max_states(1000).solve()?;
    let reason: &Reason = shut.reason().ok_or("no reason")?;
    assert_eq!((reason.kind(), reason.at()), (ReasonKind::ExitUnreachable, Some(Pos::new(0, 3))));
    assert_eq!(reason.walls(), Some(&[Obstacle::Cell(Pos::new(0, 2))][..]));
    assert_eq!((reason.reachable()?.count(), shut.nearest().map(Route::steps)), (2, Some(1)));

    let error: Error = "S?E".parse::<Maze>().unwrap_err();
    assert_eq!((error.kind(), error.line(), error.column()), (ErrorKind::Input, Some(1), Some(2)));
    assert!(!error.message().is_empty() && error.hint().is_some());
    Ok(())
}

#[test]
fn builds_and_edits_mazes() -> Outcome {
    let mut maze = Maze::from_walls(3, 3, |at| at == Pos::new(1, 1))?;
    maze.set_starts([(0, 0)])?;
    maze.set_exits([Pos::new(2, 2)])?;
    maze.set_cell((0, 1), Cell::Cost(5))?;
    maze.set_cell((1, 0), Cell::OneWay(Direction::South))?;
    let rules: &mut Rules = maze.rules_mut();
    (rules.diagonal, rules.corners, rules.diagonal_cost) =
        (true, Corners::One, DiagonalCost::Sqrt2);
    let best = cost(&maze)?.ok_or("no route")?;
    assert_eq!((best.straight(), best.diagonal(), best.to_string().as_str()), (2, 1, "3.414214"));
    assert_eq!((maze.rows(), maze.cols(), maze.cell((1, 1))), (3, 3, Some(Cell::Wall)));

    let mut solver = Solver::new(&Maze::new(3, 3)?);
    solver.progress(&Progress::new()).set_cell((0, 1), Cell::Wall)?;
    assert_eq!(solver.route((0, 0), (0, 2))?.map(Route::steps), Some(4));

    let prepared = Prepared::new(solver.maze())?;
    let mut router: Router = std::thread::spawn(move || prepared.router()).join().unwrap();
    assert_eq!(router.cost((0, 0), (0, 2))?, Some(Cost::from(4)));
    assert_eq!(router.route((0, 0), (0, 1))?, None);
    Ok(())
}

#[test]
fn checks_grades_and_measures() -> Outcome {
    let mut level: Maze = ".A.Sa.A.E".parse()?;
    level.rules_mut().spend_keys = true;
    let check: Check = level.check()?;
    assert!(check.is_solvable() && !check.is_sound() && check.unreachable().is_empty());
    assert_eq!((check.cost(), check.softlock().map(Route::steps)), (Some(5.into()), Some(4)));
    let verdict: Verdict = level.verify_moves("RRRRR")?;
    assert!(verdict.is_legal() && verdict.is_complete() && verdict.is_optimal());
    assert_eq!(level.verify([(0, 3), (0, 2), (0, 1)])?.failed_step(), Some(2));

    let maze: Maze = "S9E\n...".parse()?;
    let (distances, field): (Distances, FlowField) = (maze.distances()?, maze.flow_field()?);
    assert_eq!((distances.get((0, 2)), distances.max()), (Some(4.into()), Some(9.into())));
    assert_eq!(field.next((0, 0)), Some(Pos::new(1, 0)));
    Ok(())
}

#[test]
fn watches_generates_and_draws() -> Outcome {
    let maze: Maze = "0 0\n0 1\n0 0".parse()?;
    let mut solver = Solver::new(&maze);
    solver.algorithm(Algorithm::Backtrack).order("ESWN".parse::<Order>()?);
    let marks: Marks = solver.marks()?;
    assert_eq!(marks.row(0).collect::<Vec<u8>>(), [3, 2]);
    let mut cells = Vec::new();
    let solution = solver.trace(|event: SearchEvent| cells.push(event.at()))?;
    assert!(cells.contains(&Pos::new(0, 1)) && solution.visited() == Some(5));
    let mut replay: Replay = solver.replay()?;
    replay.seek(replay.last_step());
    assert_eq!((replay.visited(), replay.states().len()), (5, 6));
    assert!(Drawing::new(&maze).solution(&solution).to_svg().contains("<svg"));

    let made = Generator::new(9, 15).algorithm(GeneratorAlgorithm::Kruskal).keys(1).generate(7)?;
    assert_eq!(made, include_str!("saved/generated.txt").parse()?);
    Ok(())
}

#[test]
fn opens_what_was_saved() -> Outcome {
    let document = Document::load("tests/compatibility/saved/level.txt", &ReadOptions::default())?;
    let level: &Maze = document.maze();
    assert_eq!(level.cell((0, 2)), Some(Cell::Key("red".into())));
    assert_eq!(level.cell((2, 3)), Some(Cell::NumberedLever(2)));
    assert_eq!((level.rules().spend_keys, level.rules().breaks), (true, 1));
    assert_eq!(cost(level)?, Some(58.into()));
    assert_eq!(&level.to_string().parse::<Maze>()?, level);

    let lines: Maze = include_str!("saved/lines.txt").parse()?;
    assert!(lines.has_wall_between((0, 0), (0, 1)));
    assert_eq!(cost(&lines)?, Some(3.into()));

    let mut options = ReadOptions::default();
    (options.input, options.preset) =
        (Some(InputFormat::Text), Some("boj-2178".parse::<Preset>()?));
    options.legend = "2=cost:7".parse::<Legend>()?;
    assert_eq!(cost(&Document::read(b"121", &options)?.into_maze())?, Some(8.into()));
    Ok(())
}

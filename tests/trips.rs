//! Each option of a trip, against the plain search of a maze that has it built in.

#[path = "common/dice.rs"]
mod dice;

use dice::Dice;
use mazeway::tuning::{Shortcuts, Tuning};
use mazeway::{
    Cell, Corners, Cost, DiagonalCost, Direction, Journey, Maze, Movement, Mover, Pos, Route,
    Solver, Trip, Wrap,
};

fn cells(maze: &Maze) -> impl Iterator<Item = Pos> + Clone + use<> {
    let cols = maze.cols();
    (0..maze.rows() * cols).map(move |index| Pos::new(index / cols, index % cols))
}

fn any_pos(maze: &Maze, dice: &mut Dice) -> Pos {
    Pos::new(dice.below(maze.rows()), dice.below(maze.cols()))
}

fn any_cell(dice: &mut Dice) -> Cell {
    let name = dice.pick(&["a", "b"]).to_owned();
    match dice.below(20) {
        0..4 => Cell::Wall,
        4..7 => Cell::Floor,
        7..13 => Cell::Cost(dice.pick(&[2, 2, 2, 3, 3, 3, 9, 9, 4000, 0])),
        13 => dice.pick(&[Cell::Lever, Cell::Key(name.clone()), Cell::Switch(name)]),
        14 | 15 => Cell::Door(name),
        16 => dice.pick(&[Cell::Gate(name.clone()), Cell::OpenGate(name)]),
        17 => Cell::OneWay(dice.pick(&[Direction::East, Direction::North])),
        _ => Cell::Hub(name),
    }
}

fn any_map(dice: &mut Dice) -> Maze {
    let small = (2 + 2 * dice.below(6), 2 + dice.below(12));
    let (rows, cols) = if dice.below(20) == 0 { dice.pick(&[(4, 135), (40, 4)]) } else { small };
    let mut maze = Maze::new(rows, cols).unwrap();
    for _ in 0..dice.below(rows * cols / 2) {
        maze.set_cell(any_pos(&maze, dice), any_cell(dice)).unwrap();
    }
    let rules = maze.rules_mut();
    match dice.below(8) {
        0..4 => rules.diagonal = true,
        4 => rules.movement = dice.pick(&[Movement::Hex, Movement::Knight]),
        _ => {}
    }
    rules.corners = dice.pick(&[Corners::Never, Corners::Never, Corners::One, Corners::Both]);
    rules.diagonal_cost = dice.pick(&[DiagonalCost::Sqrt2, DiagonalCost::Sqrt2, DiagonalCost::One]);
    rules.wrap = if dice.below(10) == 0 { Wrap::Both } else { Wrap::None };
    rules.floors = if dice.below(10) == 0 { 2 } else { 1 };
    maze
}

/// A trip's options, as plain data.
#[derive(Debug)]
struct Plan {
    start: Pos,
    targets: Vec<Pos>,
    blocked: Vec<Pos>,
    size: usize,
    within: u32,
    has_key: bool,
    prices: Vec<(u16, Option<u16>)>,
    wall_price: Option<u16>,
    max_cost: f64,
}

impl Plan {
    fn any(maze: &Maze, dice: &mut Dice) -> Self {
        let mut some =
            |counts: &[usize]| Vec::from_iter((0..dice.pick(counts)).map(|_| any_pos(maze, dice)));
        let (start, targets, mut blocked) =
            (some(&[1])[0], some(&[1, 1, 1, 3, 10]), some(&[0, 2, 8]));
        blocked.push(start);
        let prices = [(2, None), (3, Some(1)), (1, Some(4)), (9, Some(0))];
        Self {
            start,
            targets,
            blocked,
            size: dice.pick(&[1, 1, 1, 1, 2, 3]),
            within: dice.pick(&[0, 0, 1, 3]),
            has_key: dice.below(2) == 0,
            prices: prices.into_iter().filter(|_| dice.below(5) == 0).collect(),
            wall_price: dice.pick(&[None, None, None, Some(2)]),
            max_cost: dice.pick(&[f64::INFINITY, f64::INFINITY, 6.0, 3.5]),
        }
    }

    fn mover(&self) -> Mover {
        let mover = Mover::new().size(self.size as u32).hold(if self.has_key { "a" } else { "z" });
        let mover = self.wall_price.into_iter().fold(mover, Mover::pays_for_walls);
        self.prices.iter().fold(mover, |mover, &(ground, price)| match price {
            Some(price) => mover.pays(ground, price),
            None => mover.avoids(ground),
        })
    }

    fn trip<'a>(&'a self, mover: &'a Mover) -> Trip<'a> {
        let trip = Trip::new(self.start).to_any(&self.targets).mover(mover).blocked(&self.blocked);
        trip.within(self.within).max_cost(self.max_cost)
    }

    fn covers(&self, maze: &Maze, own: Pos, at: Pos) -> bool {
        (own.row..own.row + self.size).contains(&at.row)
            && (own.col..own.col + self.size).contains(&at.col)
            && maze.floor_of(own) == maze.floor_of(at)
    }

    /// Where the mover stands when it is at a target.
    fn footings(&self, maze: &Maze) -> Vec<Pos> {
        let is_at = |own: Pos, target: Pos| {
            own == target || self.within > 0 && self.covers(maze, own, target)
        };
        cells(maze).filter(|&own| self.targets.iter().any(|&target| is_at(own, target))).collect()
    }

    /// The level whose own player has this trip to make.
    fn level(&self, maze: &Maze) -> Maze {
        let mut level = maze.clone();
        for at in cells(maze) {
            let (ground, thing) = match maze.cell(at).unwrap() {
                Cell::Wall => (None, Cell::Floor),
                Cell::Cost(cost) => (Some(cost), Cell::Floor),
                Cell::Lever | Cell::Key(_) | Cell::Switch(_) => (Some(1), Cell::Floor),
                thing => (Some(1), thing),
            };
            let own = self.prices.iter().find(|price| Some(price.0) == ground);
            let price = own.map_or(ground.or(self.wall_price), |price| price.1);
            let is_barred = matches!(thing, Cell::Gate(_))
                || matches!(&thing, Cell::Door(name) if name != "a" || !self.has_key)
                || self.blocked.contains(&at) && !self.covers(maze, self.start, at);
            let cell = price
                .filter(|_| !is_barred)
                .map(|price| Cell::Joined(vec![Cell::Cost(price), thing]));
            level.set_cell(at, cell.unwrap_or(Cell::Wall)).unwrap();
        }
        // A player cannot start in a doorway, but a mover with the key may stand in one.
        if let Some(cell) =
            level.cell(self.start).filter(|cell| cell.parts().contains(&Cell::Door("a".into())))
        {
            let mut parts = cell.parts().to_vec();
            *parts.last_mut().unwrap() = Cell::OpenGate("a".into());
            level.set_cell(self.start, Cell::Joined(parts)).unwrap();
        }
        level.set_hold(["a"]);
        level.set_starts([self.start]).unwrap();
        level.set_exits(self.footings(maze)).unwrap();
        (level.rules_mut().size, level.rules_mut().within) = (self.size as u32, self.within);
        level
    }

    fn affords(&self, cost: &Cost) -> bool {
        cost.to_f64() <= self.max_cost
    }
}

fn plain(level: &Maze) -> Solver {
    Solver::new(level).tuning(Tuning { off: Shortcuts::all(), ..Tuning::default() }).clone()
}

#[track_caller]
fn assert_cheapest_to_its_end(level: &Maze, route: &Route) {
    let mut level = level.clone();
    level.set_exits([route.end()]).unwrap();
    level.rules_mut().within = 0;
    let verdict = plain(&level).verify(route.path()).unwrap();
    assert!(verdict.is_optimal() && verdict.cost() == Some(route.cost()), "{verdict}\n{level}");
}

/// Runs `test` on seeded trips, several to a solver and with edits between them, and counts those
/// for which it says so.
fn on_trips(seed: u64, mut test: impl FnMut(&mut Solver, &Plan, &mut Dice) -> bool) -> usize {
    let (mut dice, mut count) = (Dice::new(seed), 0);
    for round in 0..400 {
        let mut solver = Solver::new(&any_map(&mut dice));
        // Enough movers, now and then, for their charts to be handed on.
        for _ in 0..if round % 40 == 0 { 60 } else { 5 } {
            let plan = Plan::any(solver.maze(), &mut dice);
            count += usize::from(test(&mut solver, &plan, &mut dice));
            solver.set_cell(any_pos(solver.maze(), &mut dice), any_cell(&mut dice)).unwrap();
        }
    }
    count
}

#[track_caller]
fn assert_best(maze: &Maze, plan: &Plan, journey: Journey) -> bool {
    let level = plan.level(maze);
    let best =
        plain(&level).solve().unwrap().route().map(Route::cost).filter(|it| plan.affords(it));
    assert_eq!(journey.route().map(Route::cost), best, "{plan:?}\n{maze}");
    if let Some(route) = journey.route() {
        assert_eq!(journey, Journey::Arrives(route));
        assert!(plain(&level).verify(route.path()).unwrap().is_optimal(), "{plan:?}\n{maze}");
    }
    best.is_some()
}

#[test]
fn a_trip_is_the_cheapest() {
    let arrived = on_trips(1, |solver, plan, _| {
        let maze = solver.maze().clone();
        assert_best(&maze, plan, solver.travel(&plan.trip(&plan.mover())).unwrap())
    });
    assert!((1000..2200).contains(&arrived), "{arrived}");
}

#[test]
fn a_trip_on_a_budget_outlasts_edits_and_other_trips() {
    let resumed = on_trips(2, |solver, plan, dice| {
        let (mover, mut slices) = (plan.mover(), 0);
        let mut is_over =
            solver.travel(&plan.trip(&mover).budget(0)).unwrap() != Journey::Unfinished;
        while !is_over {
            if slices < 4 {
                solver.set_cell(any_pos(solver.maze(), dice), any_cell(dice)).unwrap();
                let other = Plan::any(solver.maze(), dice);
                solver.travel(&other.trip(&other.mover())).unwrap();
            }
            let maze = solver.maze().clone();
            let journey = solver.resume(1 + dice.below(4)).unwrap();
            is_over = journey != Journey::Unfinished;
            slices += 1;
            if is_over {
                assert_best(&maze, plan, journey);
            }
        }
        assert!(solver.resume(1).is_err());
        slices > 2
    });
    assert!(resumed > 600, "{resumed}");
}

#[test]
fn a_reach_has_every_cell_in_range_with_its_route() {
    let wide = on_trips(3, |solver, plan, dice| {
        let level = plan.level(solver.maze());
        let distances = plain(&level).distances().unwrap();
        let cost = |at| distances.get(at).filter(|cost| plan.affords(cost));
        let mut reach = solver.reach(&plan.trip(&plan.mover())).unwrap();
        assert_eq!(reach.cells(), Vec::from_iter(cells(&level).filter(|&at| cost(at).is_some())));
        assert!(cells(&level).all(|at| reach.cost(at) == cost(at)), "{plan:?}\n{level}");
        let to = any_pos(&level, dice);
        assert_eq!(reach.route(to).map(Route::end), cost(to).map(|_| to));
        reach.route(to).inspect(|route| assert_cheapest_to_its_end(&level, route));
        let before =
            reach.route(to).and_then(|route| route.path().nth(route.steps().checked_sub(1)?));
        assert_eq!(reach.previous(to), before);
        reach.cells().len() > 5
    });
    assert!(wide > 1000, "{wide}");
}

#[test]
fn a_trip_that_cannot_arrive_gets_as_near_as_it_can() {
    let short = on_trips(4, |solver, plan, _| {
        let (maze, mover) = (solver.maze().clone(), plan.mover());
        let (level, rules, footings) = (plan.level(&maze), maze.rules(), plan.footings(&maze));
        let arrives = solver.travel(&plan.trip(&mover)).unwrap().route().is_some();
        let journey = solver.travel(&plan.trip(&mover).nearest(true)).unwrap();
        if arrives {
            return !assert_best(&maze, plan, journey);
        }
        let distances = plain(&level).distances().unwrap();
        let squared = |a: Pos, b: &Pos| a.row.abs_diff(b.row).pow(2) + a.col.abs_diff(b.col).pow(2);
        let rank = |at: Pos| {
            let cost = distances.get(at).filter(|cost| plan.affords(cost))?;
            Some((footings.iter().map(|target| squared(at, target)).min(), cost))
        };
        let nearest = cells(&maze).filter_map(rank).min();
        let Journey::StopsShort(route) = journey else {
            assert_eq!((journey, nearest), (Journey::NoRoute, None), "{plan:?}\n{maze}");
            return false;
        };
        assert_cheapest_to_its_end(&level, route);
        let is_flat =
            rules.movement != Movement::Hex && rules.wrap == Wrap::None && rules.floors == 1;
        assert!(!is_flat || rank(route.end()) == nearest, "{plan:?}\n{maze}");
        true
    });
    assert!(short > 200, "{short}");
}

/// The share of the line between two centres that lies in a cell, if it touches the cell at all.
fn share_in(from: Pos, to: Pos, at: Pos) -> Option<f64> {
    let (mut first, mut last) = (0.0_f64, 1.0_f64);
    for (from, to, at) in [(from.row, to.row, at.row), (from.col, to.col, at.col)] {
        let (gap, near) = (to as f64 - from as f64, at as f64 - from as f64);
        let sides = [(near - 0.5) / gap, (near + 0.5) / gap];
        (first, last) = (first.max(sides[0].min(sides[1])), last.min(sides[0].max(sides[1])));
    }
    (first <= last + 1e-12).then(|| (last - first).max(0.0))
}

fn line_cost(level: &Maze, line: &[Pos]) -> f64 {
    let price = |at| match level.cell(at).unwrap().parts()[0] {
        Cell::Cost(cost) => f64::from(cost),
        _ => 1.0,
    };
    let cost = |ends: &[Pos]| {
        let (rows, cols) = (ends[0].row.abs_diff(ends[1].row), ends[0].col.abs_diff(ends[1].col));
        let shares =
            cells(level).filter_map(|at| Some(share_in(ends[0], ends[1], at)? * price(at)));
        shares.sum::<f64>() * (rows as f64).hypot(cols as f64)
    };
    line.windows(2).map(cost).sum()
}

#[test]
fn a_line_of_sight_touches_no_wall() {
    let mut dice = Dice::new(5);
    for _ in 0..300 {
        let maze = Maze::from_walls(9, 13, |_| dice.below(12) == 0).unwrap();
        for _ in 0..20 {
            let (from, to) = (any_pos(&maze, &mut dice), any_pos(&maze, &mut dice));
            let mut touched = cells(&maze).filter(|&at| share_in(from, to, at).is_some());
            let is_clear = touched.all(|at| maze.cell(at) != Some(Cell::Wall));
            assert_eq!(maze.line_of_sight(from, to), is_clear, "{from} {to}\n{maze}");
        }
    }
    let mut fenced = Maze::new(2, 3).unwrap();
    fenced.set_wall_between((1, 0), (1, 1), true).unwrap();
    let sees = |to: (usize, usize)| fenced.line_of_sight((0, 0), to);
    assert_eq!([(1, 0), (1, 1), (1, 2), (2, 0)].map(sees), [true, false, true, false]);
}

#[test]
fn a_smooth_route_touches_no_wall_and_costs_no_more() {
    let straightened = on_trips(6, |solver, plan, _| {
        let (maze, mover) = (solver.maze().clone(), plan.mover());
        let (level, trip) = (plan.level(&maze), plan.trip(&mover).smooth(true));
        if maze.rules().movement != Movement::Square {
            assert!(solver.travel(&trip).unwrap_err().message().contains("not defined together"));
            return false;
        }
        let Some(route) = solver.travel(&trip).unwrap().route() else { return false };
        let (path, waypoints) = (Vec::from_iter(route.path()), route.smoothed().unwrap());
        let places = waypoints.iter().map(|at| path.iter().position(|cell| cell == at).unwrap());
        let places = Vec::from_iter(places);
        assert!(places.is_sorted() && places[0] == 0 && places.last() == Some(&route.steps()));
        assert!(route.events().iter().all(|event| places.contains(&event.step)));
        for pair in places.windows(2).filter(|pair| pair[1] > pair[0] + 1) {
            let (stretch, line) = (&path[pair[0]..=pair[1]], [path[pair[0]], path[pair[1]]]);
            let touched = cells(&level).filter(|&at| share_in(line[0], line[1], at).is_some());
            let mut under = touched.flat_map(|own| cells(&level).map(move |at| (own, at)));
            let is_hit =
                |(own, at)| plan.covers(&maze, own, at) && level.cell(at) == Some(Cell::Wall);
            assert!(!under.any(is_hit), "{plan:?}\n{maze}");
            let has_door =
                |&at: &Pos| matches!(maze.cell(at), Some(Cell::Door(_) | Cell::OpenGate(_)));
            let saved = line_cost(&level, stretch) - line_cost(&level, &line);
            assert!(saved > -1e-6 || line.iter().any(has_door), "{plan:?}\n{maze}");
        }
        waypoints.len() < route.turning_points().count()
    });
    assert!(straightened > 50, "{straightened}");
}

#[test]
fn a_blocker_on_a_portal_closes_it_and_nothing_else() {
    let mut solver = Solver::new(&"S@....@E".parse().unwrap());
    let steps = |solver: &mut Solver, to| solver.route((0, 0), (0, to)).unwrap().map(Route::steps);
    solver.set_cell((0, 6), Cell::Wall).unwrap();
    assert_eq!([steps(&mut solver, 5), steps(&mut solver, 7)], [Some(5), None]);
    solver.set_cell((0, 6), Cell::Portal("@".into())).unwrap();
    assert_eq!(solver.maze(), &"S@....@E".parse().unwrap());
    assert_eq!(steps(&mut solver, 7), Some(3));
    let blockers = [Pos::new(0, 6)];
    let trip = Trip::new((0, 0)).to((0, 5)).blocked(&blockers);
    assert_eq!(solver.travel(&trip).unwrap().route().map(Route::steps), Some(5));
}

#[test]
fn a_trip_leaves_levers_and_boxes_alone() {
    let mut maze: Maze = "L.S..\n....E".parse().unwrap();
    maze.set_cell((0, 3), Cell::Box).unwrap();
    maze.set_cell((1, 0), Cell::Target).unwrap();
    let mut solver = Solver::new(&maze);
    let route = solver.travel(&Trip::new((0, 2)).to((0, 4))).unwrap().route().unwrap();
    assert_eq!((route.steps(), route.events()), (4, &[][..]));
}

#[test]
fn a_trip_that_makes_no_sense_is_refused_by_name() {
    let mut solver = Solver::new(&Maze::new(2, 2).unwrap());
    let (trip, outside, point) =
        (Trip::new((0, 0)).to((1, 1)), [Pos::new(2, 0)], Mover::new().size(0));
    let mut refusal = |trip: Trip| solver.travel(&trip).unwrap_err().message().to_owned();
    assert_eq!(refusal(trip.blocked(&outside)), "the blocked cell (2,0) is outside the 2×2 maze");
    assert_eq!(refusal(trip.to(outside[0])), "the target (2,0) is outside the 2×2 maze");
    assert_eq!(refusal(trip.max_cost(f64::NAN)), "a cost is 0 or more, not NaN");
    assert_eq!(refusal(trip.mover(&point)), "a mover's size is at least 1");
    solver.set_cell((0, 1), Cell::Ice).unwrap();
    assert_eq!(
        solver.travel(&trip).unwrap_err().message(),
        "a trip cannot honour the ice at (0,1)"
    );
}

#[test]
fn a_target_beyond_the_limit_takes_no_search() {
    let mut solver = Solver::new(&Maze::new(100, 100).unwrap());
    let trip = Trip::new((0, 0)).to((99, 99)).max_cost(10.0).budget(1);
    assert_eq!(solver.travel(&trip).unwrap(), Journey::NoRoute);
}

#[test]
fn an_unfinished_trip_sees_far_edits_that_bear_on_it() {
    let targets = [Pos::new(0, 99), Pos::new(0, 98)];
    for (count, opened) in [(1, targets[0]), (1, targets[1]), (2, targets[1])] {
        let mut solver =
            Solver::new(&Maze::from_walls(1, 100, |at| at.col == 99 || at == opened).unwrap());
        solver
            .travel(&Trip::new((0, 0)).to_any(&targets[..count]).nearest(true).budget(10))
            .unwrap();
        solver.set_cell(opened, Cell::Floor).unwrap();
        let journey = solver.resume(1000).unwrap();
        assert_eq!(journey.route().map(Route::end), Some(opened));
        assert_eq!(matches!(journey, Journey::Arrives(_)), targets[..count].contains(&opened));
    }
    let mut solver = Solver::new(&"@.........#@...\n..........#.#..".parse().unwrap());
    let ogre = Mover::new().size(2);
    let trip = Trip::new((0, 0)).to((0, 13)).mover(&ogre).budget(2);
    assert_eq!(solver.travel(&trip).unwrap(), Journey::Unfinished);
    solver.set_cell((1, 12), Cell::Floor).unwrap();
    assert_eq!(solver.resume(1000).unwrap().route().map(Route::steps), Some(3));
}

#[test]
fn a_route_over_free_ground_does_not_wander() {
    let (mut maze, skater) = (Maze::new(30, 30).unwrap(), Mover::new().pays(1, 0));
    let trip = Trip::new((0, 0)).to((3, 9)).mover(&skater);
    assert_eq!(Solver::new(&maze).travel(&trip).unwrap().route().map(Route::steps), Some(12));
    maze.rules_mut().minimise = mazeway::Minimise::Pushes;
    assert_eq!(Solver::new(&maze).route((0, 0), (3, 9)).unwrap().map(Route::steps), Some(12));
}

#[test]
fn waypoints_keep_a_step_back_onto_a_switch_and_name_their_jumps() {
    let mut maze: Maze = "S..@#@.E".parse().unwrap();
    maze.set_cell((0, 1), Cell::Switch("g".into())).unwrap();
    maze.set_cell((0, 2), Cell::OpenGate("g".into())).unwrap();
    let solution = Solver::new(&maze).smooth(true).solve().unwrap();
    let route = solution.route().unwrap();
    let cols = Vec::from_iter(route.smoothed().unwrap().iter().map(|at| at.col));
    assert_eq!((&cols[..], route.smoothed_jumps()), (&[0, 1, 0, 1, 2, 3, 5, 7][..], &[6][..]));
}

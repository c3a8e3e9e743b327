//! Every answer about random mixes of all rules, against the oracle.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use mazeway::tuning::{Shortcuts, Tuning};
use mazeway::{Cell, Maze, Obstacle, Pos, Reason, ReasonKind, Route, Solver};

use crate::levels::Dice;
use crate::oracle::{Oracle, Price, State, is_lever, positions};

type Family = fn(&mut Dice) -> Maze;

/// Solvers of a maze: as users get it, with one shortcut off, with a random few off and little
/// patience, and with nothing but the general engine's best-first search.
pub fn solvers(maze: &Maze, dice: &mut Dice) -> [Solver; 4] {
    let all: Vec<Shortcuts> = Shortcuts::all().iter().collect();
    let few = all.iter().copied().filter(|_| dice.below(3) == 0).collect();
    let (one, patience) = (dice.pick(&all), dice.pick(&[0, 1, 8, 40]));
    let usual = Tuning::default();
    let tunings = [
        usual,
        Tuning { off: one | Shortcuts::FEW_LAYERS | Shortcuts::LAYERED, ..usual },
        Tuning { off: few, patience, ..usual },
        Tuning { off: Shortcuts::all(), ..usual },
    ];
    tunings.map(|tuning| Solver::new(maze).tuning(tuning).clone())
}

/// Runs `test` on seeded levels, and counts the kinds of case that it says it met.
/// `MAZEWAY_EFFORT=50` makes that fifty times as many levels.
fn on_levels(scale: u64, test: impl Fn(&Oracle, &mut Dice) -> String) -> BTreeMap<String, usize> {
    let scale = scale * std::env::var("MAZEWAY_EFFORT").map_or(1, |times| times.parse().unwrap());
    let families: [(Family, u64); 7] = [
        (Dice::mixed, 100),
        (Dice::many_alike, 4),
        (Dice::many_names, 2),
        (Dice::many_levers, 6),
        (Dice::bare, 2),
        (Dice::wide, 1),
        (Dice::quarry, 4),
    ];
    let mut met = BTreeMap::new();
    for (family, share) in families {
        for seed in 0..scale * share {
            let mut dice = Dice::new(seed);
            let oracle = Oracle::new(&family(&mut dice));
            let run = std::panic::AssertUnwindSafe(|| test(&oracle, &mut dice));
            let case = std::panic::catch_unwind(run);
            let case = case.unwrap_or_else(|_| panic!("seed {seed}:\n{}", oracle.maze));
            *met.entry(case).or_default() += 1;
        }
    }
    met
}

#[track_caller]
fn replayed(oracle: &Oracle, route: &Route) -> State {
    let (last, price) = oracle.replay(&route.path().collect::<Vec<_>>()).expect("a legal route");
    assert_eq!(price, route.cost().into());
    last
}

#[test]
fn routes_are_cheapest_and_reasons_are_right() {
    let engines = RefCell::new(BTreeSet::new());
    let met = on_levels(20, |oracle, dice| {
        let solutions = solvers(&oracle.maze, dice).map(|mut solver| solver.solve().unwrap());
        let (solution, best) = (&solutions[0], oracle.best());
        let gist = |reason: &Reason| {
            let reached: Vec<_> = reason.reachable().unwrap().collect();
            (reason.kind(), reason.walls_give_route(), reached)
        };
        for forced in &solutions {
            engines.borrow_mut().insert(forced.engine());
            assert_eq!(forced.route().map(|route| route.cost().into()), best);
            assert!(forced.route().is_none_or(|route| oracle.is_won(replayed(oracle, route))));
            assert_eq!(forced.reason().map(gist), solution.reason().map(gist));
        }
        let Some(reason) = solution.reason() else { return "solved".to_owned() };
        let (kind, at) = oracle.reason();
        assert_eq!((reason.kind(), reason.at()), (kind, at.or(reason.at())));
        let play = oracle.play(true, false);
        let reached = positions(&oracle.maze).filter(|&at| play.reaches(at));
        assert_eq!(reason.reachable().unwrap().collect::<Vec<_>>(), reached.collect::<Vec<_>>());
        match kind {
            ReasonKind::LeverUnreachable | ReasonKind::ExitUnreachable => {
                assert_fewest_walls(oracle, reason)
            }
            ReasonKind::Locked | ReasonKind::OutOfKeys => assert_door(oracle, reason),
            _ => assert_eq!(reason.walls(), None),
        }
        kind.to_string()
    });
    assert_eq!(met.len(), 8, "{met:?}");
    assert_eq!(
        engines.take(),
        ["flood", "general", "jump", "layered", "levers", "puzzle", "relay", "terrain", "weighted"]
            .into()
    );
}

fn assert_door(oracle: &Oracle, reason: &Reason) {
    let door = reason.at().unwrap();
    let Some(Cell::Door(name)) = oracle.maze.cell(door) else { panic!("{door} is no door") };
    if reason.kind() == ReasonKind::Locked {
        let play = oracle.with_lasting_keys().play(true, false);
        let keys = oracle.find(|cell| *cell == Cell::Key(name.clone()));
        let can_be_had = keys.into_iter().any(|key| play.reaches(key));
        assert_eq!(can_be_had, reason.to_string().contains("fetches its key"), "{reason}");
    }
}

/// Removing the walls connects the target, and where trying is feasible, no fewer would.
fn assert_fewest_walls(oracle: &Oracle, reason: &Reason) {
    let maze = &oracle.maze;
    let is_lever = reason.kind() == ReasonKind::LeverUnreachable;
    let targets = if is_lever { vec![reason.at().unwrap()] } else { maze.exits().to_vec() };
    let starts: Vec<_> = oracle.beginnings().iter().map(|state| state.at).collect();
    let without = |walls: &[Obstacle]| {
        let mut opened = maze.clone();
        for wall in walls {
            match *wall {
                Obstacle::Cell(at) => opened.set_cell(at, Cell::Floor).unwrap(),
                Obstacle::Between(a, b) => opened.set_wall_between(a, b, false).unwrap(),
                _ => unreachable!(),
            }
        }
        opened
    };
    let connects = |walls: &[Obstacle]| {
        let mut opened = without(walls);
        opened.set_starts(starts.clone()).unwrap();
        let mut oracle = Oracle::new(&opened);
        oracle.doors_open = true;
        oracle.play(true, false).cheapest(|state| targets.contains(&state.at)).is_some()
    };
    let mut all: Vec<_> =
        oracle.find(|cell| *cell == Cell::Wall).into_iter().map(Obstacle::Cell).collect();
    for a in positions(maze) {
        let sides = [Pos::new(a.row, a.col + 1), Pos::new(a.row + 1, a.col)].into_iter();
        all.extend(sides.filter(|&b| maze.has_wall_between(a, b)).map(|b| Obstacle::Between(a, b)));
    }
    let Some(walls) = reason.walls() else { return assert!(!connects(&all)) };
    assert!(walls.iter().all(|wall| all.contains(wall)) && connects(walls), "{walls:?}");
    assert_eq!(reason.walls_give_route(), Some(Oracle::new(&without(walls)).best().is_some()));
    if walls.len() <= 4 && all.len() <= 24 {
        for fewer in subsets(&all, walls.len() - 1) {
            assert!(!connects(&fewer), "{fewer:?} are fewer than {walls:?}");
        }
    }
}

fn subsets(walls: &[Obstacle], size: usize) -> Vec<Vec<Obstacle>> {
    if size == 0 {
        return vec![Vec::new()];
    }
    let ending_at = |last| {
        subsets(&walls[..last], size - 1)
            .into_iter()
            .map(move |rest| [rest, vec![walls[last]]].concat())
    };
    (0..walls.len()).flat_map(ending_at).collect()
}

#[test]
fn checks_find_the_shortest_soft_lock_and_all_that_is_unreachable() {
    let met = on_levels(16, |oracle, dice| {
        let play = oracle.play(true, true);
        let mut prizes = oracle.find(|cell| is_lever(cell) || matches!(cell, Cell::Key(_)));
        prizes.extend(oracle.maze.exits());
        let missed = positions(&oracle.maze).filter(|at| prizes.contains(at) && !play.reaches(*at));
        let (missed, winnable) = (missed.collect::<Vec<_>>(), oracle.winnable(&play));
        let lost = |state| winnable.contains(&true) && !winnable[play.index[&state]];
        let mut solvers = Vec::from(solvers(&oracle.maze, dice));
        let untabled =
            Tuning { off: Shortcuts::FEW_BITS | Shortcuts::UNDOING, ..Tuning::default() };
        solvers.push(Solver::new(&oracle.maze).tuning(untabled).clone());
        let checks: Vec<_> = solvers.iter_mut().map(|solver| solver.check().unwrap()).collect();
        for check in &checks {
            assert_eq!(check.unreachable(), missed);
            assert_eq!(check.is_solvable(), winnable.contains(&true));
            let steps = check.softlock().map(|walk| Price(walk.steps() as u64, 0));
            assert_eq!(steps, play.cheapest(lost));
            check.softlock().inspect(|walk| assert_stuck(oracle, walk, lost));
        }
        let check = &checks[0];
        format!("{} {:?}", check.is_solvable(), check.softlock().map(|walk| walk.steps().min(1)))
    });
    assert_eq!(met.len(), 4, "{met:?}");
}

fn assert_stuck(oracle: &Oracle, walk: &Route, lost: impl Fn(State) -> bool) {
    assert!(lost(replayed(oracle, walk)));
    let path: Vec<_> = walk.path().collect();
    assert!((1..path.len()).all(|end| !oracle.is_won(oracle.replay(&path[..end]).unwrap().0)));
}

#[test]
fn settling_for_any_route_a_check_says_less_but_nothing_false() {
    let met = on_levels(16, |oracle, _| {
        let off = Shortcuts::FEW_BITS | Shortcuts::FEW_LAYERS | Shortcuts::LAYERED;
        let mut solver = Solver::new(&oracle.maze);
        solver.tuning(Tuning { off, settles_for_any: true, ..Tuning::default() });
        let check = solver.check().unwrap();
        let play = oracle.play(true, true);
        let winnable = oracle.winnable(&play);
        let lost = |state| winnable.contains(&true) && !winnable[play.index[&state]];
        assert_eq!(check.is_solvable(), winnable.contains(&true));
        assert!(check.cost().is_none_or(|cost| Some(cost.into()) == oracle.best()));
        assert!(
            check.solution().route().is_none_or(|route| oracle.is_won(replayed(oracle, route)))
        );
        assert_eq!(check.softlock().is_some(), play.cheapest(lost).is_some());
        check.softlock().inspect(|walk| assert_stuck(oracle, walk, lost));
        match (check.is_softlock_shortest(), check.is_solvable(), check.cost()) {
            (false, ..) => "some soft-lock",
            (_, true, None) => "some route",
            _ => "exact",
        }
        .to_owned()
    });
    assert_eq!(met.len(), 3, "{met:?}");
}

#[test]
fn nearest_goes_as_close_as_it_can_by_the_cheapest_way() {
    let met = on_levels(20, |oracle, _| {
        let solution = Solver::new(&oracle.maze).nearest(true).solve();
        assert_eq!(solution.is_err(), !oracle.find(is_lever).is_empty());
        let Ok(solution) = solution else { return "refused".to_owned() };
        let gap = |at: Pos| {
            let squared =
                |exit: &Pos| exit.row.abs_diff(at.row).pow(2) + exit.col.abs_diff(at.col).pow(2);
            oracle.maze.exits().iter().map(squared).min()
        };
        let play = oracle.play(false, true);
        let best = play.states.iter().map(|&(state, price)| (gap(state.at), price)).min();
        let route = solution.route().or(solution.nearest());
        assert_eq!(route.map(|route| (gap(replayed(oracle, route).at), route.cost().into())), best);
        format!("{} {}", solution.is_solved(), solution.nearest().is_some())
    });
    assert_eq!(met.len(), 4, "{met:?}");
}

#[test]
fn verdicts_agree_on_wandering_and_stumbling_walks() {
    let met = on_levels(12, |oracle, dice| {
        let (maze, best) = (&oracle.maze, oracle.best());
        let solved = maze.solve().unwrap().route().filter(|_| dice.below(2) == 0).cloned();
        let mut path =
            solved.map_or(vec![dice.pick(maze.starts())], |route| route.path().collect());
        for _ in 0..dice.pick(&[0, 2, 2, 12]) {
            let moves = oracle.replay(&path).map_or(Vec::new(), |(state, _)| oracle.moves(state));
            let last = path[path.len() - 1];
            let [row, col] =
                [last.row, last.col].map(|place| place.wrapping_add(dice.below(3)).wrapping_sub(1));
            let stumbles = moves.is_empty() || dice.below(8) == 0;
            path.push(if stumbles { Pos::new(row, col) } else { dice.pick(&moves).0.at });
        }
        let (verdict, truth) = (maze.verify(path.clone()).unwrap(), oracle.replay(&path));
        assert_eq!(verdict.failed_step(), truth.err());
        assert_eq!(verdict.cost().map(Price::from), truth.ok().map(|(_, price)| price));
        assert_eq!(verdict.best().map(Price::from), best);
        let won = truth.ok().filter(|&(state, _)| oracle.is_won(state));
        assert_eq!(verdict.is_complete(), won.is_some());
        assert_eq!(verdict.is_optimal(), won.is_some_and(|(_, price)| Some(price) == best));
        if let Some(moves) = verdict.route().and_then(|route| route.moves().ok()) {
            let spelled = maze.verify_moves(&moves).unwrap();
            assert!(spelled.is_legal() && (spelled.is_optimal() || !verdict.is_optimal()));
        }
        format!("{} {} {}", verdict.is_legal(), verdict.is_complete(), verdict.is_optimal())
    });
    assert_eq!(met.len(), 4, "{met:?}");
}

#[test]
fn distances_are_the_least_over_all_states() {
    on_levels(12, |oracle, dice| {
        let play = oracle.play(false, false);
        let least = positions(&oracle.maze).map(|at| play.cheapest(|state| state.at == at));
        let least: Vec<_> = least.collect();
        for mut solver in solvers(&oracle.maze, dice) {
            let distances = solver.distances().unwrap();
            assert_eq!(
                distances.iter().map(|cost| cost.map(Price::from)).collect::<Vec<_>>(),
                least
            );
        }
        String::new()
    });
}

#[test]
fn the_flow_field_leads_a_player_with_empty_hands_the_cheapest_way() {
    on_levels(8, |oracle, dice| {
        let (field, mut bare) = (oracle.maze.flow_field().unwrap(), oracle.maze.clone());
        for at in oracle.find(|cell| is_lever(cell) || matches!(cell, Cell::Key(_))) {
            bare.set_cell(at, Cell::Floor).unwrap();
        }
        bare.rules_mut().breaks = 0;
        for _ in 0..4 {
            let from = dice.pos(&bare);
            bare.set_starts([from]).unwrap();
            let (oracle, path) = (Oracle::new(&bare), field.path(from).collect::<Vec<_>>());
            if oracle.beginnings().is_empty() && bare.cell(from) != Some(Cell::Wall) {
                continue;
            }
            let walked = (!path.is_empty()).then(|| oracle.replay(&path).unwrap());
            assert!(walked.is_none_or(|(last, _)| oracle.is_won(last)));
            assert_eq!(walked.map(|(_, price)| price), oracle.best(), "{from}");
            assert_eq!(field.distances().get(from).map(Price::from), oracle.best());
        }
        String::new()
    });
}

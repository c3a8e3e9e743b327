//! How to search: what belongs to a solver, and is never saved.

use super::COUNT;
use crate::search::classic::{Algorithm, Order};
use crate::settings::{Kind, Questions, Setting};

const TEXTBOOK: Questions = Questions::SOLVE.and(Questions::WATCH);

pub(super) const ROWS: &[Setting] = &[
    Setting::new(
        "algorithm",
        Kind::Choice(|| Algorithm::ALL.iter().map(|a| a.name()).collect()),
        "NAME",
    )
    .help("A textbook search, or auto (the default) for the fastest")
    .common()
    .search(TEXTBOOK, |solver, value| value.parsed().map(|name| _ = solver.algorithm(name))),
    Setting::new("order", Kind::parsed::<Order>(), "DIRECTIONS")
        .help("The order in which a textbook search tries neighbours (default ESWN, or RDLU)")
        .common()
        .search(TEXTBOOK, |solver, value| value.parsed().map(|order| _ = solver.order(order))),
    Setting::switch("nearest")
        .help("With no route, go to the cell nearest an exit")
        .common()
        .search(Questions::SOLVE, |solver, value| value.get().map(|on| _ = solver.nearest(on))),
    Setting::switch("smooth")
        .help("Also give waypoints, joined by straight lines that touch no wall and cost no more")
        .search(Questions::SOLVE, |solver, value| value.get().map(|on| _ = solver.smooth(on))),
    Setting::new("max-states", COUNT, "N")
        .help("Refuse a puzzle once its search reaches this many states (default 50000000)")
        .search(Questions::ALL, |solver, value| value.get().map(|n| _ = solver.max_states(n))),
    Setting::new("max-cost", Kind::Real, "N")
        .help("Stop at this cost, and give none to the cells beyond")
        .common()
        .search(Questions::DISTANCES, |solver, value| {
            value.get().map(|most| _ = solver.max_cost(most))
        }),
];

//! A map, a zero byte, and a scenario for it. Each query runs on both engines.
#![no_main]

use mazeway::{InputFormat, Prepared, Scenario, Solver};
use mazeway_fuzz::{assert_printable, exercise, options, read};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut files = bytes.splitn(2, |&byte| byte == 0);
    let (map, scenario) = (files.next().unwrap_or_default(), files.next().unwrap_or_default());
    let Some(document) = read(map, &options(Some(InputFormat::MovingAi), 0)) else { return };
    exercise(&document);
    let maze = document.maze();
    let Ok(scenario) = Scenario::read(scenario, maze).inspect_err(assert_printable) else { return };
    let Ok(prepared) = Prepared::new(maze) else { return };
    let (mut solver, mut router) = (Solver::new(maze), prepared.router());
    for query in scenario.queries() {
        let online =
            solver.route(query.start, query.exit).map(|route| route.map(|route| route.cost()));
        assert_eq!(router.cost(query.start, query.exit), online);
    }
});

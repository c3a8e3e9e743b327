//! The ends and the rules: what belongs to a maze, and is saved with it.

use crate::grid::Pos;
use crate::maze::DiagonalCost;
use crate::settings::{Kind, Setting, Value};

pub(super) const ROWS: &[Setting] = &[
    Setting::new("start", Kind::Cells(&[]), "ROW,COL")
        .help("Start here, in place of the marked starts (repeatable)")
        .rule(
            |maze| maze.starts().to_vec().into(),
            |maze, value| maze.set_starts(value.get::<Vec<Pos>>()?),
        )
        .under("Input"),
    Setting::new("exit", Kind::Cells(&[]), "ROW,COL")
        .help("End here, in place of the marked exits (repeatable)")
        .rule(
            |maze| maze.exits().to_vec().into(),
            |maze, value| maze.set_exits(value.get::<Vec<Pos>>()?),
        )
        .under("Input"),
    Setting::switch("diagonal")
        .help("Allow eight moves in place of four")
        .rule(
            |maze| maze.rules().diagonal.into(),
            |maze, value| value.get().map(|on| maze.rules_mut().diagonal = on),
        )
        .always_stated(),
    Setting::new("diagonal-cost", Kind::parsed::<DiagonalCost>(), "COST")
        .help("What a diagonal costs, times the cell it enters: sqrt2 (default) or 1")
        .rule(
            |maze| Value::shown(maze.rules().diagonal_cost),
            |maze, value| value.parsed().map(|cost| maze.rules_mut().diagonal_cost = cost),
        )
        .always_stated(),
    Setting::new("corners", Kind::Choice(|| vec!["never", "one", "both"]), "HOW")
        .help("How many of the two cells beside a diagonal may be a wall or a door (default never)")
        .rule(
            |maze| Value::shown(maze.rules().corners),
            |maze, value| value.parsed().map(|corners| maze.rules_mut().corners = corners),
        )
        .always_stated(),
    Setting::switch("spend-keys")
        .help("Opening a door uses up one key, and that door stays open")
        .rule(
            |maze| maze.rules().spend_keys.into(),
            |maze, value| value.get().map(|on| maze.rules_mut().spend_keys = on),
        )
        .always_stated(),
    Setting::new("breaks", Kind::Whole(0, u32::MAX as u64), "N")
        .help("Let up to N steps enter a wall")
        .rule(
            |maze| maze.rules().breaks.into(),
            |maze, value| value.get().map(|count| maze.rules_mut().breaks = count),
        )
        .always_stated(),
];

//! The ends and the rules: what belongs to a maze, and is saved with it.

use std::time::Duration;

use crate::error::{Error, by_name, printable};
use crate::grid::{Direction, Pos};
use crate::maze::{DiagonalCost, ExitRule, Maze, Movement};
use crate::settings::{Kind, Setting, Value};

pub(super) const ROWS: &[Setting] = &[
    Setting::new("start", Kind::Cells(&[]), "ROW,COL")
        .help("Start here, in place of the marked starts (repeatable)")
        .rule(
            |maze| maze.starts().to_vec().into(),
            |maze, value| maze.set_starts(value.get::<Vec<Pos>>()?),
        )
        .under("Input"),
    Setting::new("exit", Kind::Cells(&["border", "other-border", "anywhere", "start"]), "ROW,COL")
        .help("End here, in place of the marked exits (repeatable); or border, other-border, anywhere or start")
        .rule(
            |maze| match maze.exit_rule() {
                ExitRule::Marked => maze.exits().to_vec().into(),
                rule => Value::shown(rule),
            },
            |maze, value| match value {
                Value::Cells(exits) => maze.set_exits(exits.iter().copied()),
                word => word.parsed().map(|rule| maze.set_exit_rule(rule)),
            },
        )
        .under("Input"),
    Setting::new("movement", Kind::Offsets(&["four", "eight", "hex", "knight"]), "MOVES")
        .help("How a player moves: four, eight, hex, knight, or ROWS,COLS offsets as in '0,1 1,0 2,1'")
        .rule(movement, set_movement),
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
    Setting::new("wrap", Kind::Choice(|| vec!["none", "horizontal", "vertical", "both"]), "EDGES")
        .help("Leaving by one edge enters at the other")
        .rule(|maze| Value::shown(maze.rules().wrap), |maze, value| value.parsed().map(|given| maze.rules_mut().wrap = given))
        .rare(),
    Setting::new("floors", Kind::Whole(1, u32::MAX as u64), "N")
        .help("The rows are N floors of equal height, one under the other")
        .rule(|maze| maze.rules().floors.into(), |maze, value| value.get().map(|given| maze.rules_mut().floors = given))
        .rare(),
    Setting::new("size", Kind::Whole(1, u32::MAX as u64), "N")
        .help("The player is N×N, and is where its top-left cell is")
        .rule(|maze| maze.rules().size.into(), |maze, value| value.get().map(|given| maze.rules_mut().size = given))
        .rare(),
    Setting::new("turn-cost", Kind::Whole(0, u32::MAX as u64), "N")
        .help("A step adds N for each notch that it turns from the last")
        .rule(|maze| maze.rules().turn_cost.into(), |maze, value| value.get().map(|given| maze.rules_mut().turn_cost = given))
        .rare(),
    Setting::new("facing", Kind::Choice(|| Direction::ALL.map(Direction::compass_point).into()), "WAY")
        .help("The facing at the start; without it the first step turns for free")
        .rule(|maze| maze.rules().facing.map(|way| way.compass_point().to_owned()).into(), |maze, value| {
let way = |name: String| by_name("facing", &Direction::ALL, Direction::compass_point, &name);
value.get::<Option<String>>()?.map(way).transpose().map(|way| maze.rules_mut().facing = way)
})
        .rare(),
    Setting::switch("slide")
        .help("Every cell is ice: a step goes on until something stops it")
        .rule(|maze| maze.rules().slide.into(), |maze, value| value.get().map(|given| maze.rules_mut().slide = given))
        .rare(),
    Setting::new("hold", Kind::Names, "NAME,...")
        .help("The keys that are held at the start")
        .rule(|maze| maze.hold().to_vec().into(), |maze, value| value.get::<Vec<String>>().and_then(|names| key_names(maze, names)).map(|names| maze.set_hold(names)))
        .rare(),
    Setting::new("spend", Kind::Names, "NAME,...")
        .help("Only these kinds of key are used up")
        .rule(|maze| maze.spend().to_vec().into(), |maze, value| value.get::<Vec<String>>().and_then(|names| key_names(maze, names)).map(|names| maze.set_spend(names)))
        .rare(),
    Setting::switch("wide-doors")
        .help("Door cells of one name that share a side are one door")
        .rule(|maze| maze.rules().wide_doors.into(), |maze, value| value.get().map(|given| maze.rules_mut().wide_doors = given))
        .rare(),
    Setting::new("within", Kind::Whole(0, u32::MAX as u64), "N")
        .help("Any cell at most N moves from an exit, on an empty board, will do")
        .rule(|maze| maze.rules().within.into(), |maze, value| value.get().map(|given| maze.rules_mut().within = given))
        .rare(),
    Setting::switch("collect-keys")
        .help("Every key must be picked up, as if it were also a lever")
        .rule(|maze| maze.rules().collect_keys.into(), |maze, value| value.get().map(|given| maze.rules_mut().collect_keys = given))
        .rare(),
    Setting::new("minimise", Kind::Choice(|| vec!["cost", "moves", "pushes"]), "WHAT")
        .help("Count only the chosen moves, or only the pushes")
        .rule(|maze| Value::shown(maze.rules().minimise), |maze, value| value.parsed().map(|given| maze.rules_mut().minimise = given))
        .rare(),
    Setting::switch("fewest-turns")
        .help("Among the cheapest routes, take one with the fewest changes of direction")
        .rule(|maze| maze.rules().fewest_turns.into(), |maze, value| value.get().map(|given| maze.rules_mut().fewest_turns = given))
        .rare(),
    Setting::switch("count-routes")
        .help("Count the cheapest routes, and the cells that lie on any")
        .rule(|maze| maze.rules().count_routes.into(), |maze, value| value.get().map(|given| maze.rules_mut().count_routes = given))
        .rare(),
    Setting::new("good-enough", Kind::Real, "SECONDS")
        .help("If the best route is not proven in this time, give the best found and a lower bound")
        .rule(|maze| maze.rules().good_enough.map(|time| time.as_secs_f64()).into(), |maze, value| {
let time = |seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX);
value.get::<Option<f64>>().map(|given| maze.rules_mut().good_enough = given.map(time))
})
        .rare(),
];

/// Four moves and eight are told by `diagonal`.
fn movement(maze: &Maze) -> Value {
    match maze.rules().movement {
        Movement::Square => Value::Unset,
        Movement::Offsets => Value::Offsets(
            maze.offsets().iter().map(|&(rows, cols)| (rows as i32, cols as i32)).collect(),
        ),
        named => Value::shown(named),
    }
}

fn set_movement(maze: &mut Maze, value: &Value) -> Result<(), Error> {
    let offsets = value.get::<Vec<(i32, i32)>>().unwrap_or_default();
    maze.set_offsets(offsets.into_iter().map(|(rows, cols)| (rows as isize, cols as isize)))?;
    let word = value.get::<String>().unwrap_or_default();
    maze.rules_mut().diagonal = word == "eight";
    if !["", "four", "eight"].contains(&&*word) {
        maze.rules_mut().movement = word.parse()?;
    }
    Ok(())
}

/// A name that fits no door is allowed, so that one setting serves many levels. But a door is shown
/// in capitals, and that spelling would silently fit none.
fn key_names(maze: &Maze, names: Vec<String>) -> Result<Vec<String>, Error> {
    let has_door =
        |name: &str| maze.features().any(|(_, cell)| cell.is_door() && cell.name() == Some(name));
    let is_misspelt = |name: &&String| {
        let lower = name.to_lowercase();
        lower != **name && has_door(&lower) && !has_door(name)
    };
    match names.iter().find(is_misspelt) {
        Some(name) => Err(Error::usage(format!("no key is named '{}'", printable(name)))
            .with_hint(format!("that door's key is '{}'", printable(&name.to_lowercase())))),
        None => Ok(names),
    }
}

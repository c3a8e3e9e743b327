//! The ends and the rules: what belongs to a maze, and is saved with it.

use std::time::Duration;

use crate::error::{Error, by_name, printable};
use crate::grid::{Direction, Pos};
use crate::maze::{DiagonalCost, ExitRule, Maze, Movement};
use crate::settings::{Kind, Setting, Value};

const ENDS: &str = "Ends";
const MOVEMENT: &str = "Movement";
const KEYS: &str = "Keys and doors";
const GOALS: &str = "Goals";

const EXIT_WORDS: &[&str] = &["border", "other-border", "anywhere", "start"];
const FROM_0: Kind = Kind::Whole(0, u32::MAX as u64);
const FROM_1: Kind = Kind::Whole(1, u32::MAX as u64);

pub(super) const ROWS: &[Setting] = &[
    Setting::new("start", Kind::Cells(&[]), "ROW,COL")
        .help("Start here, in place of the marks (repeatable)")
        .rule(
            |maze| maze.starts().to_vec().into(),
            |maze, value| maze.set_starts(value.get::<Vec<Pos>>()?),
        )
        .under(ENDS)
        .common(),
    Setting::new("exit", Kind::Cells(EXIT_WORDS), "ROW,COL")
        .help(
            "End here, in place of the marks (repeatable)\n\n\
             In place of a cell it takes border, other-border (which leaves out the starts), \
             anywhere (once the levers and targets are done) or start.",
        )
        .rule(exit, set_exit)
        .under(ENDS)
        .common(),
    Setting::new("movement", Kind::Offsets(&["four", "eight", "hex", "knight"]), "MOVES")
        .help(
            "four (the default), eight, hex or knight\n\n\
             It also takes a list of leaps, each as ROWS,COLS, as in '0,1 1,0 2,1'.",
        )
        .rule(movement, set_movement)
        .under(MOVEMENT)
        .common(),
    Setting::switch("diagonal")
        .help("Allow eight moves in place of four")
        .rule(
            |maze| maze.rules().diagonal.into(),
            |maze, value| value.get().map(|on| maze.rules_mut().diagonal = on),
        )
        .under(MOVEMENT)
        .common()
        .always_stated(),
    Setting::new("diagonal-cost", Kind::parsed::<DiagonalCost>(), "COST")
        .help("What a diagonal costs, times the cell it enters: sqrt2 (default) or 1")
        .rule(
            |maze| Value::shown(maze.rules().diagonal_cost),
            |maze, value| value.parsed().map(|cost| maze.rules_mut().diagonal_cost = cost),
        )
        .under(MOVEMENT)
        .always_stated(),
    Setting::new("corners", Kind::Choice(|| vec!["never", "one", "both"]), "HOW")
        .help("How many of the two cells beside a diagonal may be a wall or a door (default never)")
        .rule(
            |maze| Value::shown(maze.rules().corners),
            |maze, value| value.parsed().map(|corners| maze.rules_mut().corners = corners),
        )
        .under(MOVEMENT)
        .always_stated(),
    Setting::switch("spend-keys")
        .help("A door uses up one key, and then stays open")
        .rule(
            |maze| maze.rules().spend_keys.into(),
            |maze, value| value.get().map(|on| maze.rules_mut().spend_keys = on),
        )
        .under(KEYS)
        .common()
        .always_stated(),
    Setting::new("breaks", FROM_0, "N")
        .help("Let up to N steps enter a wall")
        .rule(
            |maze| maze.rules().breaks.into(),
            |maze, value| value.get().map(|count| maze.rules_mut().breaks = count),
        )
        .under(MOVEMENT)
        .common()
        .always_stated(),
    Setting::new("wrap", Kind::Choice(|| vec!["none", "horizontal", "vertical", "both"]), "EDGES")
        .help("Leaving by one edge enters at the other")
        .rule(
            |maze| Value::shown(maze.rules().wrap),
            |maze, value| value.parsed().map(|wrap| maze.rules_mut().wrap = wrap),
        )
        .under(MOVEMENT),
    Setting::new("floors", FROM_1, "N")
        .help("The rows are N floors of equal height, one under the other")
        .rule(
            |maze| maze.rules().floors.into(),
            |maze, value| value.get().map(|floors| maze.rules_mut().floors = floors),
        )
        .under(MOVEMENT),
    Setting::new("size", FROM_1, "N")
        .help("The player is N×N, and is where its top-left cell is")
        .rule(
            |maze| maze.rules().size.into(),
            |maze, value| value.get().map(|size| maze.rules_mut().size = size),
        )
        .under(MOVEMENT),
    Setting::new("turn-cost", FROM_0, "N")
        .help("A step adds N for each notch that it turns from the last")
        .rule(
            |maze| maze.rules().turn_cost.into(),
            |maze, value| value.get().map(|cost| maze.rules_mut().turn_cost = cost),
        )
        .under(MOVEMENT),
    Setting::new("facing", Kind::Choice(compass_points), "WAY")
        .help("The facing at the start; without it the first step turns for free")
        .rule(facing, set_facing)
        .under(MOVEMENT),
    Setting::switch("slide")
        .help("Every cell is ice: a step goes on until something stops it")
        .rule(
            |maze| maze.rules().slide.into(),
            |maze, value| value.get().map(|on| maze.rules_mut().slide = on),
        )
        .under(MOVEMENT),
    Setting::new("hold", Kind::Names, "NAME,...")
        .help("The keys that are held at the start")
        .rule(
            |maze| maze.hold().to_vec().into(),
            |maze, value| key_names(maze, value.get()?).map(|names| maze.set_hold(names)),
        )
        .under(KEYS),
    Setting::new("spend", Kind::Names, "NAME,...")
        .help("Only these kinds of key are used up")
        .rule(
            |maze| maze.spend().to_vec().into(),
            |maze, value| key_names(maze, value.get()?).map(|names| maze.set_spend(names)),
        )
        .under(KEYS),
    Setting::switch("wide-doors")
        .help("Door cells of one name that share a side are one door")
        .rule(
            |maze| maze.rules().wide_doors.into(),
            |maze, value| value.get().map(|on| maze.rules_mut().wide_doors = on),
        )
        .under(KEYS),
    Setting::new("within", FROM_0, "N")
        .help("Any cell at most N moves from an exit, on an empty board, will do")
        .rule(
            |maze| maze.rules().within.into(),
            |maze, value| value.get().map(|moves| maze.rules_mut().within = moves),
        )
        .under(ENDS),
    Setting::switch("collect-keys")
        .help("Every key must be picked up, as if it were also a lever")
        .rule(
            |maze| maze.rules().collect_keys.into(),
            |maze, value| value.get().map(|on| maze.rules_mut().collect_keys = on),
        )
        .under(GOALS),
    Setting::new("minimise", Kind::Choice(|| vec!["cost", "moves", "pushes"]), "WHAT")
        .help("Count only the chosen moves, or only the pushes")
        .rule(
            |maze| Value::shown(maze.rules().minimise),
            |maze, value| value.parsed().map(|what| maze.rules_mut().minimise = what),
        )
        .under(GOALS),
    Setting::switch("fewest-turns")
        .help("Among the cheapest routes, take one with the fewest changes of direction")
        .rule(
            |maze| maze.rules().fewest_turns.into(),
            |maze, value| value.get().map(|on| maze.rules_mut().fewest_turns = on),
        )
        .under(GOALS),
    Setting::switch("count-routes")
        .help("Count the cheapest routes, and the cells that lie on any")
        .rule(
            |maze| maze.rules().count_routes.into(),
            |maze, value| value.get().map(|on| maze.rules_mut().count_routes = on),
        )
        .under(GOALS),
    Setting::new("good-enough", Kind::Real, "SECONDS")
        .help("If the best route is not proven in this time, give the best found and a lower bound")
        .rule(|maze| maze.rules().good_enough.map(|time| time.as_secs_f64()).into(), set_time)
        .under(GOALS),
];

fn exit(maze: &Maze) -> Value {
    match maze.exit_rule() {
        ExitRule::Marked => maze.exits().to_vec().into(),
        rule => Value::shown(rule),
    }
}

fn set_exit(maze: &mut Maze, value: &Value) -> Result<(), Error> {
    match value {
        Value::Cells(exits) => maze.set_exits(exits.iter().copied()),
        word => word.parsed().map(|rule| maze.set_exit_rule(rule)),
    }
}

fn compass_points() -> Vec<&'static str> {
    Direction::ALL.map(Direction::compass_point).into()
}

fn facing(maze: &Maze) -> Value {
    maze.rules().facing.map(|way| way.compass_point().to_owned()).into()
}

fn set_facing(maze: &mut Maze, value: &Value) -> Result<(), Error> {
    let way = |name: String| by_name("facing", &Direction::ALL, Direction::compass_point, &name);
    maze.rules_mut().facing = value.get::<Option<String>>()?.map(way).transpose()?;
    Ok(())
}

fn set_time(maze: &mut Maze, value: &Value) -> Result<(), Error> {
    let time = |seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX);
    maze.rules_mut().good_enough = value.get::<Option<f64>>()?.map(time);
    Ok(())
}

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

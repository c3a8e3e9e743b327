//! Every public item of release 0.1 (commit 3246d37), with its signature and its traits, as rustdoc
//! listed them. The test is that this compiles.

#![allow(dead_code, clippy::all)]

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use mazeway::*;

macro_rules! implements {
    ($type:ty: $($bounds:tt)+) => {
        const _: () = {
            const fn holds<T: $($bounds)+>() {}
            holds::<$type>()
        };
    };
}

#[test]
fn every_feature_is_still_offered() {
    for feature in ["cli", "pictures", "tiled", "threads"] {
        assert!(
            include_str!("../../Cargo.toml").contains(&format!("\n{feature} = [")),
            "{feature}"
        );
    }
}

mod algorithm {
    use super::*;

    implements!(Algorithm: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
    implements!(Algorithm: Clone + Copy + Debug + Default + PartialEq + Eq + Hash + Display + FromStr<Err = Error>);
    const _: &[Algorithm] = &[
        Algorithm::Auto,
        Algorithm::Backtrack,
        Algorithm::Bfs,
        Algorithm::Bidirectional,
        Algorithm::Dijkstra,
        Algorithm::Astar,
        Algorithm::Greedy,
        Algorithm::DeadEnd,
    ];
    const _: &[Algorithm] = Algorithm::ALL;
    const fn name(this: Algorithm) -> &'static str {
        Algorithm::name(this)
    }
}

mod cell {
    use super::*;

    implements!(Cell: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
    implements!(Cell: Clone + Debug + PartialEq + Eq + Hash);
    const _: fn(u16) -> Cell = Cell::Cost;
    const _: fn(u32) -> Cell = Cell::NumberedLever;
    const _: fn(String) -> Cell = Cell::Key;
    const _: fn(String) -> Cell = Cell::Door;
    const _: fn(String) -> Cell = Cell::Portal;
    const _: fn(Direction) -> Cell = Cell::OneWay;
    const _: &[Cell] = &[Cell::Wall, Cell::Floor, Cell::Lever];
}

mod cell_state {
    use super::*;

    implements!(CellState: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
    implements!(CellState: Clone + Copy + Debug + PartialEq + Eq + Hash);
    const _: &[CellState] = &[
        CellState::Unvisited,
        CellState::Queued,
        CellState::Visited,
        CellState::VisitedBackward,
        CellState::GivenUp,
        CellState::Route,
        CellState::EarlierRoute,
    ];
}

mod check {
    use super::*;

    implements!(Check: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
    implements!(Check: Clone + Debug + Display);
    const _: fn(&Check) -> bool = Check::is_sound;
    const _: fn(&Check) -> bool = Check::is_solvable;
    const _: fn(&Check) -> Option<Cost> = Check::cost;
    const _: fn(&Check) -> &Solution = Check::solution;
    const _: fn(&Check) -> Option<&Route> = Check::softlock;
    const _: fn(&Check) -> &[Pos] = Check::unreachable;
}

mod corners {
    use super::*;

    implements!(Corners: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
    implements!(Corners: Clone + Copy + Debug + Default + PartialEq + Eq + Hash + Display + FromStr<Err = Error>);
    const _: &[Corners] = &[Corners::Never, Corners::One, Corners::Both];
}

mod cost {
    use super::*;

    implements!(Cost: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
    implements!(Cost: Clone + Copy + Debug + Default + PartialEq + Eq + Hash + From<u64> + std::ops::Add<Output = Cost> + std::ops::AddAssign + Ord + PartialOrd + Display);
    const _: fn(Cost) -> f64 = Cost::to_f64;
    const fn straight(this: Cost) -> u64 {
        Cost::straight(this)
    }
    const fn diagonal(this: Cost) -> u64 {
        Cost::diagonal(this)
    }
}

mod diagonal_cost {
    use super::*;

    implements!(DiagonalCost: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
    implements!(DiagonalCost: Clone + Copy + Debug + Default + PartialEq + Eq + Hash + Display + FromStr<Err = Error>);
    const _: &[DiagonalCost] = &[DiagonalCost::Sqrt2, DiagonalCost::One];
}

mod direction {
    use super::*;

    implements!(Direction: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
    implements!(Direction: Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash);
    const _: &[Direction] = &[
        Direction::East,
        Direction::South,
        Direction::West,
        Direction::North,
        Direction::SouthEast,
        Direction::SouthWest,
        Direction::NorthWest,
        Direction::NorthEast,
    ];
    const _: fn(Direction) = |(Direction::East
                              | Direction::South
                              | Direction::West
                              | Direction::North
                              | Direction::SouthEast
                              | Direction::SouthWest
                              | Direction::NorthWest
                              | Direction::NorthEast)| ();
    const fn offset(this: Direction) -> (isize, isize) {
        Direction::offset(this)
    }
}

mod distances {
    use super::*;

    implements!(Distances: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
    implements!(Distances: Clone + Debug);
    const _: fn(&Distances) -> usize = Distances::rows;
    const _: fn(&Distances) -> usize = Distances::cols;
    const _: fn(&Distances) -> Option<Cost> = Distances::max;
    fn get(this: &Distances, at: impl Into<Pos>) -> Option<Cost> {
        Distances::get(this, at)
    }
    fn iter(this: &Distances) -> impl ExactSizeIterator<Item = Option<Cost>> + Clone {
        Distances::iter(this)
    }
}

mod document {
    use super::*;

    implements!(Document: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
    implements!(Document: Clone + Debug + From<Maze>);
    const _: fn(&Document) -> Option<Unit> = Document::unit;
    #[cfg(feature = "pictures")]
    const _: fn(&Document, &Route) -> Option<Vec<[u32; 2]>> = Document::pixels;
    #[cfg(feature = "pictures")]
    const _: fn(&Document, [u32; 2]) -> Option<Pos> = Document::cell_at;
    const _: fn(&mut Document) -> &mut Maze = Document::maze_mut;
    const _: fn(&Document) -> Option<Preset> = Document::preset;
    const _: fn(Document) -> Maze = Document::into_maze;
    const _: fn(&Document) -> &Maze = Document::maze;
    const _: fn(&Document) -> &[String] = Document::notes;
    const _: fn(&[u8], &ReadOptions) -> Result<Document, Error> = Document::read;
    const _: fn(&Document, &Solution, bool) -> String = Document::to_text;
    #[cfg(feature = "pictures")]
    fn pixel_of(this: &Document, at: impl Into<Pos>) -> Option<[u32; 2]> {
        Document::pixel_of(this, at)
    }
    fn load(path: impl AsRef<std::path::Path>, options: &ReadOptions) -> Result<Document, Error> {
        Document::load(path, options)
    }
    fn write_json(
        this: &Document,
        solution: &Solution,
        out: impl std::io::Write,
    ) -> std::io::Result<()> {
        Document::write_json(this, solution, out)
    }
}

mod drawing {
    use super::*;

    implements!(Drawing<'static>: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
    implements!(Drawing<'static>: Clone + Debug);
    fn new<'a>(maze: &'a Maze) -> Drawing<'a> {
        Drawing::new(maze)
    }
    fn of<'a>(document: &'a Document) -> Drawing<'a> {
        Drawing::of(document)
    }
    fn plain<'a>(maze: &'a Maze) -> Result<Drawing<'a>, Error> {
        Drawing::plain(maze)
    }
    fn solution<'a>(this: Drawing<'a>, solution: &'a Solution) -> Drawing<'a> {
        Drawing::solution(this, solution)
    }
    fn marks<'a>(this: Drawing<'a>, marks: &'a Marks) -> Drawing<'a> {
        Drawing::marks(this, marks)
    }
    fn check<'a>(this: Drawing<'a>, check: &'a Check) -> Drawing<'a> {
        Drawing::check(this, check)
    }
    fn distances<'a>(this: Drawing<'a>, distances: &'a Distances) -> Drawing<'a> {
        Drawing::distances(this, distances)
    }
    fn replay<'a>(this: Drawing<'a>, replay: &'a Replay) -> Drawing<'a> {
        Drawing::replay(this, replay)
    }
    fn to_svg<'a>(this: &Drawing<'a>) -> String {
        Drawing::to_svg(this)
    }
    #[cfg(feature = "pictures")]
    fn to_png<'a>(this: &Drawing<'a>) -> Vec<u8> {
        Drawing::to_png(this)
    }
}

mod error {
    use super::*;

    implements!(Error: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
    implements!(Error: Clone + Debug + PartialEq + Eq + Display + std::error::Error);
    const _: fn(&Error) -> ErrorKind = Error::kind;
    const _: fn(&Error) -> &str = Error::message;
    const _: fn(&Error) -> Option<&str> = Error::hint;
    const _: fn(&Error) -> Option<usize> = Error::line;
    const _: fn(&Error) -> Option<usize> = Error::column;
}

mod error_kind {
    use super::*;

    implements!(ErrorKind: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
    implements!(ErrorKind: Clone + Copy + Debug + PartialEq + Eq + Hash);
    const _: &[ErrorKind] = &[
        ErrorKind::Input,
        ErrorKind::Usage,
        ErrorKind::Limit,
        ErrorKind::Io,
        ErrorKind::Cancelled,
    ];
}

mod event {
    use super::*;

    implements!(Event: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
    implements!(Event: Clone + Copy + Debug + PartialEq + Eq + Hash);
    const _: fn(Event) -> usize = |value| value.step;
    const _: fn(Event) -> Pos = |value| value.at;
    const _: fn(Event) -> EventKind = |value| value.kind;
}

mod event_kind {
    use super::*;

    implements!(EventKind: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
    implements!(EventKind: Clone + Copy + Debug + PartialEq + Eq + Hash + Display);
    const _: &[EventKind] =
        &[EventKind::Lever, EventKind::Key, EventKind::Door, EventKind::Portal, EventKind::Break];
}

mod flow_field {
    use super::*;

    implements!(FlowField: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
    implements!(FlowField: Clone + Debug);
    const _: fn(&FlowField) -> &Distances = FlowField::distances;
    fn next(this: &FlowField, at: impl Into<Pos>) -> Option<Pos> {
        FlowField::next(this, at)
    }
    fn path(this: &FlowField, from: impl Into<Pos>) -> impl Iterator<Item = Pos> + Clone {
        FlowField::path(this, from)
    }
}

mod generator {
    use super::*;

    implements!(Generator: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
    implements!(Generator: Clone + Debug);
    const _: fn(usize, usize) -> Generator = Generator::new;
    const _: fn(&mut Generator, GeneratorAlgorithm) -> &mut Generator = Generator::algorithm;
    const _: fn(&mut Generator, f64) -> &mut Generator = Generator::braid;
    const _: fn(&mut Generator, usize) -> &mut Generator = Generator::levers;
    const _: fn(&mut Generator, usize) -> &mut Generator = Generator::keys;
    const _: fn(&mut Generator, bool) -> &mut Generator = Generator::line_art;
    const _: fn(&Generator, u64) -> Result<Maze, Error> = Generator::generate;
    fn progress<'this>(this: &'this mut Generator, progress: &Progress) -> &'this mut Generator {
        Generator::progress(this, progress)
    }
}

mod generator_algorithm {
    use super::*;

    implements!(GeneratorAlgorithm: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
    implements!(GeneratorAlgorithm: Clone + Copy + Debug + Default + PartialEq + Eq + Hash + Display + FromStr<Err = Error>);
    const _: &[GeneratorAlgorithm] = &[
        GeneratorAlgorithm::Backtracker,
        GeneratorAlgorithm::Kruskal,
        GeneratorAlgorithm::Prim,
        GeneratorAlgorithm::Wilson,
        GeneratorAlgorithm::Eller,
        GeneratorAlgorithm::Division,
        GeneratorAlgorithm::Caves,
    ];
    const _: &[GeneratorAlgorithm] = GeneratorAlgorithm::ALL;
    const fn name(this: GeneratorAlgorithm) -> &'static str {
        GeneratorAlgorithm::name(this)
    }
}

mod input_format {
    use super::*;

    implements!(InputFormat: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
    implements!(InputFormat: Clone + Copy + Debug + PartialEq + Eq + Hash + Display + FromStr<Err = Error>);
    const _: &[InputFormat] = &[
        InputFormat::Text,
        InputFormat::MovingAi,
        InputFormat::LineArt,
        InputFormat::Picture,
        InputFormat::Tiled,
    ];
    const _: &[InputFormat] = InputFormat::ALL;
    const fn name(this: InputFormat) -> &'static str {
        InputFormat::name(this)
    }
}

mod legend {
    use super::*;

    implements!(Legend: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
    implements!(Legend: Clone + Debug + Default + PartialEq + Eq + FromStr<Err = Error> + Display);
}

mod marks {
    use super::*;

    implements!(Marks: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
    implements!(Marks: Clone + Debug);
    const _: fn(&Marks) -> &Solution = Marks::solution;
    fn row(this: &Marks, row: usize) -> impl Iterator<Item = u8> {
        Marks::row(this, row)
    }
}

mod maze {
    use super::*;

    implements!(Maze: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
    implements!(Maze: Clone + Debug + PartialEq + Eq + FromStr<Err = Error> + Display);
    const _: fn(&Maze) -> Result<Check, Error> = Maze::check;
    const _: fn(&Maze) -> Result<Distances, Error> = Maze::distances;
    const _: fn(&Maze) -> Result<FlowField, Error> = Maze::flow_field;
    const _: fn(&Maze) -> Result<Solution, Error> = Maze::solve;
    const _: fn(&Maze, &str) -> Result<Verdict, Error> = Maze::verify_moves;
    const _: fn(usize, usize) -> Result<Maze, Error> = Maze::new;
    const _: fn(&Maze) -> usize = Maze::rows;
    const _: fn(&Maze) -> usize = Maze::cols;
    const _: fn(&Maze) -> &[Pos] = Maze::starts;
    const _: fn(&Maze) -> &[Pos] = Maze::exits;
    const _: fn(&Maze) -> &Rules = Maze::rules;
    const _: fn(&mut Maze) -> &mut Rules = Maze::rules_mut;
    const _: fn(usize, usize, &[u8]) -> Result<Maze, Error> = Maze::from_wall_bytes;
    const _: fn(usize, usize, &[u16]) -> Result<Maze, Error> = Maze::from_costs;
    const _: fn(&mut Maze) = Maze::set_default_ends;
    implements!(Document: From<Maze>);
    fn verify(this: &Maze, path: impl IntoIterator<Item: Into<Pos>>) -> Result<Verdict, Error> {
        Maze::verify(this, path)
    }
    fn from_walls(
        rows: usize,
        cols: usize,
        is_wall: impl FnMut(Pos) -> bool,
    ) -> Result<Maze, Error> {
        Maze::from_walls(rows, cols, is_wall)
    }
    fn cell(this: &Maze, at: impl Into<Pos>) -> Option<Cell> {
        Maze::cell(this, at)
    }
    fn set_cell(this: &mut Maze, at: impl Into<Pos>, cell: Cell) -> Result<(), Error> {
        Maze::set_cell(this, at, cell)
    }
    fn has_wall_between(this: &Maze, a: impl Into<Pos>, b: impl Into<Pos>) -> bool {
        Maze::has_wall_between(this, a, b)
    }
    fn set_wall_between(
        this: &mut Maze,
        a: impl Into<Pos>,
        b: impl Into<Pos>,
        wall: bool,
    ) -> Result<(), Error> {
        Maze::set_wall_between(this, a, b, wall)
    }
    fn set_starts(
        this: &mut Maze,
        starts: impl IntoIterator<Item: Into<Pos>>,
    ) -> Result<(), Error> {
        Maze::set_starts(this, starts)
    }
    fn set_exits(this: &mut Maze, exits: impl IntoIterator<Item: Into<Pos>>) -> Result<(), Error> {
        Maze::set_exits(this, exits)
    }
    fn features(this: &Maze) -> impl ExactSizeIterator<Item = (Pos, &Cell)> + Clone {
        Maze::features(this)
    }
}

mod obstacle {
    use super::*;

    implements!(Obstacle: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
    implements!(Obstacle: Clone + Copy + Debug + PartialEq + Eq + Hash);
    const _: fn(Pos) -> Obstacle = Obstacle::Cell;
    const _: fn(Pos, Pos) -> Obstacle = Obstacle::Between;
}

mod order {
    use super::*;

    implements!(Order: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
    implements!(Order: Clone + Copy + Debug + PartialEq + Eq + Hash + Default + FromStr<Err = Error>);
}

mod pos {
    use super::*;

    implements!(Pos: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
    implements!(Pos: Clone + Copy + Debug + Default + PartialEq + Eq + PartialOrd + Ord + Hash + From<(usize, usize)> + Display + FromStr<Err = Error>);
    const _: fn(Pos) -> usize = |value| value.row;
    const _: fn(Pos) -> usize = |value| value.col;
    const _: fn(usize, usize) -> Pos = |row, col| Pos { row, col };
    implements!((usize, usize): From<Pos>);
    const fn new(row: usize, col: usize) -> Pos {
        Pos::new(row, col)
    }
}

mod prepared {
    use super::*;

    implements!(Prepared: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
    implements!(Prepared: Clone + Debug);
    const _: fn(&Maze) -> Result<Prepared, Error> = Prepared::new;
    const _: fn(&Maze, &Progress) -> Result<Prepared, Error> = Prepared::with_progress;
    const _: fn(&Prepared) -> &Maze = Prepared::maze;
    const _: fn(&Prepared) -> &'static str = Prepared::engine;
    const _: fn(&Prepared) -> Option<&str> = Prepared::fallback;
    const _: fn(&Prepared) -> usize = Prepared::bytes;
    const _: fn(&Prepared) -> Router = Prepared::router;
}

mod preset {
    use super::*;

    implements!(Preset: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
    implements!(Preset: Clone + Copy + Debug + PartialEq + Eq + Hash + Display + FromStr<Err = Error>);
    const _: &[Preset] = &[
        Preset::Programmers159993,
        Preset::Programmers1844,
        Preset::Boj2178,
        Preset::Boj2206,
        Preset::Boj1194,
        Preset::Leetcode1091,
        Preset::Cses1193,
    ];
    const _: &[Preset] = Preset::ALL;
    const _: fn(Preset, &Route) -> Cost = Preset::count;
    const fn name(this: Preset) -> &'static str {
        Preset::name(this)
    }
}

mod progress {
    use super::*;

    implements!(Progress: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
    implements!(Progress: Clone + Debug + Default);
    const _: fn() -> Progress = Progress::new;
    const _: fn(&Progress) = Progress::cancel;
    const _: fn(&Progress) -> f64 = Progress::fraction;
}

mod query {
    use super::*;

    implements!(Query: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
    implements!(Query: Clone + Copy + Debug + PartialEq);
    const _: fn(Query) -> Pos = |value| value.start;
    const _: fn(Query) -> Pos = |value| value.exit;
    const _: fn(Query) -> Option<f64> = |value| value.cost;
    const _: fn(Query) -> usize = |value| value.line;
    const _: fn(&Query, Option<Cost>) -> bool = Query::agrees_with;
}

mod read_options {
    use super::*;

    implements!(ReadOptions: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
    implements!(ReadOptions: Clone + Debug + Default);
    const _: fn(ReadOptions) -> Option<InputFormat> = |value| value.input;
    const _: fn(ReadOptions) -> Legend = |value| value.legend;
    const _: fn(ReadOptions) -> Option<Preset> = |value| value.preset;
    const _: fn(ReadOptions) -> usize = |value| value.skip_lines;
    const _: fn(ReadOptions) -> bool = |value| value.exact;
    const _: fn(ReadOptions) -> Vec<Pos> = |value| value.starts;
    const _: fn(ReadOptions) -> Vec<Pos> = |value| value.exits;
    const _: fn(ReadOptions) -> bool = |value| value.no_default_ends;
    const _: fn(ReadOptions) -> Option<bool> = |value| value.diagonal;
    const _: fn(ReadOptions) -> Option<DiagonalCost> = |value| value.diagonal_cost;
    const _: fn(ReadOptions) -> Option<Corners> = |value| value.corners;
    const _: fn(ReadOptions) -> Option<bool> = |value| value.spend_keys;
    const _: fn(ReadOptions) -> Option<u32> = |value| value.breaks;
    const _: fn(ReadOptions) -> Vec<[u32; 2]> = |value| value.start_px;
    const _: fn(ReadOptions) -> Vec<[u32; 2]> = |value| value.exit_px;
    const _: fn(ReadOptions) -> Option<u8> = |value| value.threshold;
    const _: fn(ReadOptions) -> bool = |value| value.invert;
    const _: fn(ReadOptions) -> Vec<String> = |value| value.wall_layers;
    const _: fn(ReadOptions) -> Vec<u32> = |value| value.floor_tiles;
    const _: fn(ReadOptions) -> Vec<u32> = |value| value.wall_tiles;
    const _: fn(&ReadOptions, &mut Maze) -> Result<(), Error> = ReadOptions::apply;
}

mod reason {
    use super::*;

    implements!(Reason: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
    implements!(Reason: Clone + Debug + Display);
    const _: fn(&Reason) -> ReasonKind = Reason::kind;
    const _: fn(&Reason) -> Option<Pos> = Reason::at;
    const _: fn(&Reason) -> Option<&[Obstacle]> = Reason::walls;
    fn reachable(this: &Reason) -> Result<impl Iterator<Item = Pos>, Error> {
        Reason::reachable(this)
    }
}

mod reason_kind {
    use super::*;

    implements!(ReasonKind: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
    implements!(ReasonKind: Clone + Copy + Debug + PartialEq + Eq + Hash + Display);
    const _: &[ReasonKind] = &[
        ReasonKind::StartBlocked,
        ReasonKind::ExitBlocked,
        ReasonKind::LeverUnreachable,
        ReasonKind::ExitUnreachable,
        ReasonKind::Locked,
        ReasonKind::OutOfKeys,
        ReasonKind::Stranded,
    ];
}

mod replay {
    use super::*;

    implements!(Replay: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
    implements!(Replay: Clone + Debug);
    const _: fn(&Replay) -> &Maze = Replay::maze;
    const _: fn(&Replay) -> Algorithm = Replay::algorithm;
    const _: fn(&Replay) -> &Solution = Replay::solution;
    const _: fn(&Replay) -> usize = Replay::step;
    const _: fn(&Replay) -> usize = Replay::last_step;
    const _: fn(&mut Replay, usize) = Replay::seek;
    const _: fn(&Replay) -> &[CellState] = Replay::states;
    const _: fn(&Replay) -> Option<Pos> = Replay::at;
    const _: fn(&Replay) -> usize = Replay::visited;
    const _: fn(&Replay) -> usize = Replay::leg;
    const _: fn(&Replay) -> usize = Replay::legs;
    const _: fn(&Replay) -> String = Replay::leg_title;
    const _: fn(&Replay) -> String = Replay::sentence;
    const _: fn(&Replay) -> &'static str = Replay::waiting_title;
    const _: fn(&Replay) -> usize = Replay::waiting_count;
    const _: fn(&Replay, usize) -> Vec<Waiting> = Replay::waiting;
    #[cfg(feature = "pictures")]
    const _: fn(&Replay) -> Vec<u8> = Replay::to_gif;
}

mod route {
    use super::*;

    implements!(Route: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
    implements!(Route: Clone + Debug + PartialEq + Eq);
    const _: fn(&Route) -> Pos = Route::start;
    const _: fn(&Route) -> Pos = Route::end;
    const _: fn(&Route) -> usize = Route::steps;
    const _: fn(&Route) -> Cost = Route::cost;
    const _: fn(&Route) -> &[Event] = Route::events;
    const _: fn(&Route) -> Result<String, Error> = Route::moves;
    fn path(this: &Route) -> impl Iterator<Item = Pos> + Clone {
        Route::path(this)
    }
    fn turning_points(this: &Route) -> impl Iterator<Item = Pos> + Clone {
        Route::turning_points(this)
    }
}

mod router {
    use super::*;

    implements!(Router: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
    implements!(Router: Clone + Debug);
    fn solve_between(
        this: &mut Router,
        start: impl Into<Pos>,
        exit: impl Into<Pos>,
    ) -> Result<Solution, Error> {
        Router::solve_between(this, start, exit)
    }
    fn progress<'this>(this: &'this mut Router, progress: &Progress) -> &'this mut Router {
        Router::progress(this, progress)
    }
    fn route(
        this: &mut Router,
        start: impl Into<Pos>,
        exit: impl Into<Pos>,
    ) -> Result<Option<&Route>, Error> {
        Router::route(this, start, exit)
    }
    fn cost(
        this: &mut Router,
        start: impl Into<Pos>,
        exit: impl Into<Pos>,
    ) -> Result<Option<Cost>, Error> {
        Router::cost(this, start, exit)
    }
}

mod rules {
    use super::*;

    implements!(Rules: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
    implements!(Rules: Clone + Copy + Debug + Default + PartialEq + Eq + Hash);
    const _: fn(Rules) -> bool = |value| value.diagonal;
    const _: fn(Rules) -> DiagonalCost = |value| value.diagonal_cost;
    const _: fn(Rules) -> Corners = |value| value.corners;
    const _: fn(Rules) -> bool = |value| value.spend_keys;
    const _: fn(Rules) -> u32 = |value| value.breaks;
}

mod scenario {
    use super::*;

    implements!(Scenario: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
    implements!(Scenario: Clone + Debug + PartialEq);
    const _: fn(&[u8], &Maze) -> Result<Scenario, Error> = Scenario::read;
    const _: fn(&Scenario) -> &[Query] = Scenario::queries;
}

mod search_event {
    use super::*;

    implements!(SearchEvent: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
    implements!(SearchEvent: Clone + Copy + Debug + PartialEq + Eq);
    const _: fn(&SearchEvent) -> SearchEventKind = SearchEvent::kind;
    const _: fn(&SearchEvent) -> Pos = SearchEvent::at;
    const _: fn(&SearchEvent) -> Option<Pos> = SearchEvent::from;
    const _: fn(&SearchEvent) -> Cost = SearchEvent::cost;
    const _: fn(&SearchEvent) -> bool = SearchEvent::is_backward;
}

mod search_event_kind {
    use super::*;

    implements!(SearchEventKind: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
    implements!(SearchEventKind: Clone + Copy + Debug + PartialEq + Eq + Hash);
    const _: &[SearchEventKind] = &[
        SearchEventKind::Leg,
        SearchEventKind::Enter,
        SearchEventKind::GiveUp,
        SearchEventKind::Queue,
        SearchEventKind::Improve,
        SearchEventKind::Take,
        SearchEventKind::Fill,
        SearchEventKind::Meet,
        SearchEventKind::Arrive,
        SearchEventKind::Retrace,
        SearchEventKind::Exhausted,
    ];
}

mod solution {
    use super::*;

    implements!(Solution: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
    implements!(Solution: Clone + Debug);
    const _: fn(&Solution) -> bool = Solution::is_solved;
    const _: fn(&Solution) -> Option<&Route> = Solution::route;
    const _: fn(&Solution) -> Option<&Reason> = Solution::reason;
    const _: fn(&Solution) -> Option<&Route> = Solution::nearest;
    const _: fn(&Solution) -> bool = Solution::is_optimal;
    const _: fn(&Solution) -> &'static str = Solution::engine;
    const _: fn(&Solution) -> Option<usize> = Solution::visited;
    const _: fn(&Solution, &Maze) -> String = Solution::summary;
}

mod solver {
    use super::*;

    implements!(Solver: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
    implements!(Solver: Clone + Debug);
    const _: fn(&mut Solver) -> Result<Check, Error> = Solver::check;
    const _: fn(&mut Solver) -> Result<Distances, Error> = Solver::distances;
    const _: fn(&mut Solver) -> Result<FlowField, Error> = Solver::flow_field;
    const _: fn(&mut Solver) -> Result<Solution, Error> = Solver::solve;
    const _: fn(&mut Solver, &str) -> Result<Verdict, Error> = Solver::verify_moves;
    const _: fn(&mut Solver) -> Result<Marks, Error> = Solver::marks;
    const _: fn(&mut Solver) -> Result<Replay, Error> = Solver::replay;
    const _: fn(&Maze) -> Solver = Solver::new;
    const _: fn(&mut Solver, Algorithm) -> &mut Solver = Solver::algorithm;
    const _: fn(&mut Solver, Order) -> &mut Solver = Solver::order;
    const _: fn(&mut Solver, bool) -> &mut Solver = Solver::nearest;
    const _: fn(&mut Solver, usize) -> &mut Solver = Solver::max_states;
    const _: fn(&Solver) -> &Maze = Solver::maze;
    fn solve_between(
        this: &mut Solver,
        start: impl Into<Pos>,
        exit: impl Into<Pos>,
    ) -> Result<Solution, Error> {
        Solver::solve_between(this, start, exit)
    }
    fn verify(
        this: &mut Solver,
        path: impl IntoIterator<Item: Into<Pos>>,
    ) -> Result<Verdict, Error> {
        Solver::verify(this, path)
    }
    fn trace(this: &mut Solver, observer: impl FnMut(SearchEvent)) -> Result<Solution, Error> {
        Solver::trace(this, observer)
    }
    fn progress<'this>(this: &'this mut Solver, progress: &Progress) -> &'this mut Solver {
        Solver::progress(this, progress)
    }
    fn set_cell(this: &mut Solver, at: impl Into<Pos>, cell: Cell) -> Result<(), Error> {
        Solver::set_cell(this, at, cell)
    }
    fn route(
        this: &mut Solver,
        start: impl Into<Pos>,
        exit: impl Into<Pos>,
    ) -> Result<Option<&Route>, Error> {
        Solver::route(this, start, exit)
    }
}

mod unit {
    use super::*;

    implements!(Unit: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
    implements!(Unit: Clone + Copy + Debug + PartialEq + Eq + Hash);
    const _: &[Unit] = &[Unit::Cell, Unit::Pixel];
    const fn name(this: Unit) -> &'static str {
        Unit::name(this)
    }
}

mod verdict {
    use super::*;

    implements!(Verdict: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
    implements!(Verdict: Clone + Debug + Display);
    const _: fn(&Verdict) -> bool = Verdict::is_legal;
    const _: fn(&Verdict) -> bool = Verdict::is_complete;
    const _: fn(&Verdict) -> bool = Verdict::is_optimal;
    const _: fn(&Verdict) -> Option<Cost> = Verdict::cost;
    const _: fn(&Verdict) -> Option<Cost> = Verdict::best;
    const _: fn(&Verdict) -> Option<usize> = Verdict::failed_step;
    const _: fn(&Verdict) -> Option<&Route> = Verdict::route;
    const _: fn(&Verdict, &Maze) -> Option<Solution> = Verdict::to_solution;
}

mod waiting {
    use super::*;

    implements!(Waiting: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
    implements!(Waiting: Clone + Copy + Debug + Display);
    const _: fn(&Waiting) -> Pos = Waiting::at;
}

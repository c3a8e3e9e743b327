//! `mazeway batch`.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use clap::{Args, ValueEnum, ValueHint};
use serde::Serialize;
use serde_json::value::RawValue;

use super::bar::with_bar;
use super::failure::note;
use super::flags::ReadFlags;
use super::input::Input;
use super::{Answer, Failure, output};
use crate::error::Error;
use crate::read::file;
use crate::search::flood::on_one_thread;
use crate::search::jump::JumpPointSearch;
use crate::words::counted;
use crate::{Cost, Document, Maze, Prepared, Progress, Query, Route, Scenario};

/// Scenarios run from short queries to long ones, so threads take them a few at a time.
const QUERIES_PER_TURN: usize = 16;
/// A query has about this many cells charted around it.
const CELLS_PER_QUERY: usize = 1 << 15;
const MISMATCHES_SHOWN: usize = 5;
/// About four million queries.
const MAX_SCENARIO_BYTES: u64 = 256 << 20;

/// Answer every query of a Moving AI scenario file
///
/// Prints one cost a line, in the file's order, with -1 for no route. Under Moving AI's own rules,
/// the exit status is 1 if any cost differs from the file's by more than 0.01.
#[derive(Debug, Args)]
#[command(mut_arg("start", |flag| flag.hide(true)), mut_arg("exit", |flag| flag.hide(true)))]
pub(super) struct Batch {
    /// The map, in any format; - reads standard input
    #[arg(value_hint = ValueHint::FilePath)]
    map: PathBuf,
    /// The scenario file; - reads standard input
    #[arg(value_name = "SCEN", value_hint = ValueHint::FilePath)]
    scenario: PathBuf,
    /// Build an index first, which makes each query many times faster
    #[arg(long)]
    prepare: bool,
    /// How many threads answer queries (default: one for each core)
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// What to print
    #[arg(long, value_enum, default_value_t)]
    format: Printed,
    #[command(flatten)]
    read: ReadFlags,
}

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
enum Printed {
    /// One cost a line
    #[default]
    #[value(alias = "number")]
    Text,
    /// The costs and the summary as one JSON object
    Json,
}

struct Report {
    costs: Vec<Option<Cost>>,
    /// `None` where the rules are not those that the file's costs are for.
    mismatches: Option<usize>,
    engine: &'static str,
    preparing: Duration,
    querying: Duration,
}

#[derive(Serialize)]
struct ReportJson {
    costs: Vec<Box<RawValue>>,
    compared: bool,
    mismatches: usize,
    engine: &'static str,
    prepare_seconds: f64,
    mean_query_us: Box<RawValue>,
}

impl Batch {
    pub(super) fn run(self) -> Result<Answer, Failure> {
        let mut options = self.read.options();
        if !options.starts.is_empty() || options.has_exit() {
            let message = "batch takes its ends from the scenario, not from --start or --exit";
            return Err(Error::usage(message).into());
        }
        if self.map == Path::new("-") && self.scenario == Path::new("-") {
            return Err(Error::usage("the map and the scenario cannot both be piped in").into());
        }
        options.no_default_ends = true;
        let input = Input::open(Some(&self.map), &options)?;
        let maze = input.document.maze();
        let (scenario_name, scenario) = open_scenario(&self.scenario, maze)?;
        let queries = scenario.queries();

        let clock = Instant::now();
        let layers = self.layers(&input.document, queries).map_err(|error| input.blame(error))?;
        let preparing = if self.prepare { clock.elapsed() } else { Duration::ZERO };
        if let Some(reason) = layers.iter().find_map(Prepared::fallback).filter(|_| self.prepare) {
            input.note(&format!("{reason}, so each query is searched online"));
        }

        let threads = self.threads.or(thread::available_parallelism().ok()).map_or(1, usize::from);
        let answers = with_bar("searching", |progress| answer(&layers, queries, threads, progress));
        let (costs, [charting, querying]) = answers.map_err(|error| input.blame(error))?;
        let preparing = preparing + charting;
        let own_rules = JumpPointSearch::serves(maze, &[], &[]) && input.document.legend.is_empty();
        let mismatches = own_rules.then(|| note_mismatches(&scenario_name, queries, &costs));
        let report = Report { costs, mismatches, engine: layers[0].engine(), preparing, querying };
        output::print(|out| match self.format {
            Printed::Text => report.numbers().try_for_each(|cost| writeln!(out, "{cost}")),
            Printed::Json => input.write_json(out, report.json()?),
        })?;
        // A failure to write here has nowhere left to be reported.
        let _ = report.write_summary(&mut io::stderr());
        Ok((mismatches.unwrap_or(0) == 0).into())
    }

    /// The land, and then the water if any query starts there.
    fn layers(&self, document: &Document, queries: &[Query]) -> Result<Vec<Prepared>, Error> {
        let mut mazes = vec![document.maze().clone()];
        if let Some(water) = &document.water
            && queries.iter().any(|query| water.get(query.start))
        {
            mazes.push(Maze::from_floor(water.clone())?);
            *mazes[1].rules_mut() = *document.maze().rules();
        }
        let prepare = |maze| match self.prepare {
            true => with_bar("preparing", |progress| Prepared::with_progress(maze, progress)),
            false => Ok(Prepared::without_index(maze)),
        };
        mazes.iter().map(prepare).collect()
    }
}

fn open_scenario(path: &Path, maze: &Maze) -> Result<(String, Scenario), Failure> {
    let path = Some(path).filter(|&path| path != Path::new("-"));
    let name = path.map_or("<stdin>".to_owned(), |path| path.display().to_string());
    let bytes = file::read_at_most(path, MAX_SCENARIO_BYTES, "a scenario");
    match bytes.and_then(|bytes| Scenario::read(&bytes, maze)) {
        Ok(scenario) => Ok((name, scenario)),
        Err(error) => Err(Failure::in_file(name, error)),
    }
}

/// Each query's cost; the time that a thread spent on charting the map, where there are queries
/// enough to cover it; and the time that all threads together spent on finding the routes.
fn answer(
    layers: &[Prepared],
    queries: &[Query],
    threads: usize,
    progress: &Progress,
) -> Result<(Vec<Option<Cost>>, [Duration; 2]), Error> {
    progress.begin(queries.len() as u64);
    let mut costs = vec![Ok(None); queries.len()];
    let turns = queries.chunks(QUERIES_PER_TURN).zip(costs.chunks_mut(QUERIES_PER_TURN));
    let helpers = threads.min(turns.len()).saturating_sub(1);
    let turns = Mutex::new(turns);
    let work = || {
        let mut routers: Vec<_> = layers.iter().map(Prepared::router).collect();
        let (clock, maze) = (Instant::now(), layers[0].maze());
        let covers_map = queries.len() >= maze.rows() * maze.cols() / CELLS_PER_QUERY;
        let is_charted = covers_map && routers[0].solver.warm_up();
        let (charting, mut spent) = (clock.elapsed() * u32::from(is_charted), Duration::ZERO);
        while let Some((queries, costs)) = turns.lock().ok().and_then(|mut turns| turns.next()) {
            let clock = Instant::now();
            for (query, cost) in queries.iter().zip(&mut *costs) {
                let layer = layers.iter().rposition(|layer| layer.maze().is_floor(query.start));
                let route = routers[layer.unwrap_or(0)].route(query.start, query.exit);
                *cost = route.map(|route| route.map(Route::cost));
            }
            spent += clock.elapsed();
            if progress.advance(queries.len() as u64).is_err() || costs.iter().any(Result::is_err) {
                break;
            }
        }
        [charting, spent]
    };
    let work = || on_one_thread(work);
    let spent = thread::scope(|scope| {
        // If the system has fewer threads to give, those take all the turns.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
        let helpers: Vec<_> = (0..helpers).map_while(spawn).collect();
        let own = work();
        helpers.into_iter().fold(own, |[charting, sum], helper| {
            [charting, sum + helper.join().expect("no query panics")[1]]
        })
    });
    progress.check()?;
    Ok((costs.into_iter().collect::<Result<_, _>>()?, spent))
}

/// Counts the costs that differ from the file's, and shows the first few.
fn note_mismatches(file: &str, queries: &[Query], costs: &[Option<Cost>]) -> usize {
    let mismatches = queries.iter().zip(costs).filter(|(query, cost)| !query.agrees_with(**cost));
    for (query, cost) in mismatches.clone().take(MISMATCHES_SHOWN) {
        let (line, start, exit) = (query.line, query.start, query.exit);
        let stated = query.cost.map_or("no route".to_owned(), |cost| cost.to_string());
        let found = cost.map_or("there is no route".to_owned(), |cost| format!("it is {cost}"));
        let text =
            format!("line {line}: from {start} to {exit} the file says {stated}, but {found}");
        note(Some(file), &format!("warning: {text}"));
    }
    mismatches.count()
}

impl Report {
    fn numbers(&self) -> impl Iterator<Item = String> {
        self.costs.iter().map(|cost| cost.map_or("-1".to_owned(), |cost| cost.to_string()))
    }

    fn mean_query_us(&self) -> f64 {
        self.querying.as_secs_f64() * 1e6 / self.costs.len().max(1) as f64
    }

    fn json(&self) -> serde_json::Result<ReportJson> {
        // Numbers go in as text has them, with its decimals.
        Ok(ReportJson {
            costs: self.numbers().map(RawValue::from_string).collect::<Result<_, _>>()?,
            compared: self.mismatches.is_some(),
            mismatches: self.mismatches.unwrap_or(0),
            engine: self.engine,
            prepare_seconds: self.preparing.as_secs_f64(),
            mean_query_us: RawValue::from_string(format!("{:.3}", self.mean_query_us()))?,
        })
    }

    fn write_summary(&self, out: &mut dyn Write) -> io::Result<()> {
        let queries = counted(self.costs.len(), "query");
        let mismatches = match self.mismatches {
            None => "not compared (the file's costs are for Moving AI's own rules)".to_owned(),
            Some(count) => counted(count, "mismatch"),
        };
        let (seconds, micros) = (self.preparing.as_secs_f64(), self.mean_query_us());
        let times = format!("{seconds:.3} s preparing, {micros:.1} µs a query");
        writeln!(out, "{queries}, {mismatches}, {times} ({})", self.engine)
    }
}

//! Times mazeway beside its peers, interleaved, and checks every answer.

mod astar;
mod cliffs;
mod game;
mod general;
mod grids;
mod levels;
mod mechanics;
mod moving_ai;
mod one_route;
mod plain;
mod puzzles;
mod reading;
mod scale;
mod terrain;
mod timing;
mod yardstick;

use std::io::Write;
use std::path::PathBuf;

use clap::Parser;

#[derive(Parser)]
#[command(about)]
enum Suite {
    /// Corner to corner on large grids, against the yardstick and the `pathfinding` crate
    OneRoute(one_route::Args),
    /// Random ends on the same grids, near and far, with and without a route
    AnyQuery(one_route::Args),
    /// Many routes on Moving AI maps, online and prepared, against the `pathfinding` crate
    MovingAi(moving_ai::Args),
    /// The same on generated grids of growing size
    ManyRoutes(moving_ai::ScaleArgs),
    /// Reading a large grid from a file, in each of its usual spellings
    Reading {
        #[arg(long, default_value_t = 4097)]
        side: usize,
    },
    /// Levers, keys, doors, breaks and costs, as processes and against the `pathfinding` crate
    Puzzles(puzzles::Args),
    /// Turning, sliding, fire, hexes, leaps and floors, against the `pathfinding` crate
    Mechanics(mechanics::Args),
    /// Near and far queries on patches of mud, online and prepared, against a careful A*
    Terrain(terrain::Args),
    /// 200 units on changing terrain, frame by frame, against the same
    Game(game::Args),
    /// Large mazes with a few things in them, as processes, against a plain search
    Cliffs(cliffs::Args),
    /// The general engine alone, against a plain search of a bit a state
    General(general::Args),
    /// One side of that race, as a process
    #[command(hide = true)]
    Contestant(general::Contestant),
    /// A 5×5 maze, and each engine at its usual size and at ten times the cells
    Scale,
    /// Prints one of the benchmark's grids
    Make { kind: String, side: usize, seed: u64 },
    /// Solves a file with the yardstick, as the process to compare with
    Yardstick { file: PathBuf },
}

fn main() -> std::io::Result<()> {
    match Suite::parse() {
        Suite::OneRoute(args) => one_route::run(&args)?,
        Suite::AnyQuery(args) => one_route::run_any_query(&args),
        Suite::MovingAi(args) => moving_ai::run(&args)?,
        Suite::ManyRoutes(args) => moving_ai::run_scale(&args),
        Suite::Reading { side } => reading::run(side)?,
        Suite::Puzzles(args) => puzzles::run(&args)?,
        Suite::Mechanics(args) => mechanics::run(&args).map_err(std::io::Error::other)?,
        Suite::Terrain(args) => terrain::run(&args).map_err(std::io::Error::other)?,
        Suite::Game(args) => game::run(&args).map_err(std::io::Error::other)?,
        Suite::Cliffs(args) => cliffs::run(&args)?,
        Suite::General(args) => general::run(&args)?,
        Suite::Contestant(args) => general::contest(&args)?,
        Suite::Scale => scale::run()?,
        Suite::Make { kind, side, seed } => {
            std::io::stdout().write_all(&grids::make(&kind, side, seed))?;
        }
        Suite::Yardstick { file } => {
            let (steps, _) = yardstick::steps(&std::fs::read(file)?);
            println!("{}", steps.map_or(-1, |steps| steps as i64));
        }
    }
    Ok(())
}

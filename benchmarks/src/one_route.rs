//! One route across a large grid, from each corner to the opposite one.

use std::time::Duration;

use mazeway::{Maze, Pos};

use crate::grids::{self, KINDS, WALL};
use crate::timing::{millis, timed};
use crate::yardstick;

#[derive(clap::Args)]
pub struct Args {
    /// Rows and columns of each grid; odd
    #[arg(long, default_value_t = 4097)]
    side: usize,
}

pub fn run(args: &Args) -> std::io::Result<()> {
    for kind in KINDS {
        let text = grids::make(kind, args.side, 1);
        let (expected, baseline) = yardstick::steps(&text);
        let mut maze = Maze::from_walls(args.side, args.side, |at| {
            text[at.row * (args.side + 1) + at.col] == WALL
        })
        .unwrap();
        maze.set_starts([Pos::new(0, 0)]).unwrap();
        maze.set_exits([Pos::new(args.side - 1, args.side - 1)]).unwrap();
        let (solution, time): (_, Duration) = timed(|| maze.solve().unwrap());
        assert_eq!(solution.route().map(|route| route.steps()), expected);
        println!("{kind} {:.1} {:.1}", millis(baseline), millis(time));
    }
    Ok(())
}

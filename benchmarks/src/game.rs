//! A game loop. In each frame some cells change, and every unit plans a route around the others and
//! takes a step. The baseline writes the units into its map once a frame.

use mazeway::{Cell, Error, Pos, Solver, Trip};

use crate::astar::{Astar, Terrain, assert_same};
use crate::grids::Rng;
use crate::timing::{millis, timed};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value_t = 100)]
    frames: usize,
}

const SIDE: usize = 256;
const UNITS: usize = 200;
const EDITS_A_FRAME: usize = 20;

/// The mean time of a frame for the baseline and for mazeway, in ms.
fn play(frames: usize, reach: usize, eight: bool) -> Result<[f64; 2], Error> {
    let (terrain, mut rng, mut spent) = (Terrain::new(SIDE, 1), Rng(1), [0.0; 2]);
    let mut solver = Solver::new(&terrain.maze(eight)?);
    let mut errands = terrain.queries(reach, UNITS * frames).into_iter();
    let mut units = Vec::from_iter(errands.by_ref().take(UNITS));
    let mut astar = Astar::new(terrain, eight);
    for _ in 0..frames {
        let edit =
            |_| (Pos::new(rng.below(SIDE), rng.below(SIDE)), [0, 1, 1, 1, 2, 5][rng.below(6)]);
        let places = Vec::from_iter(units.iter().map(|unit| unit[0]));
        let edits =
            Vec::from_iter((0..EDITS_A_FRAME).map(edit).filter(|it| !places.contains(&it.0)));
        let (theirs, their_time) = timed(|| {
            edits.iter().for_each(|&(at, cost)| *astar.terrain.cost(at) = cost);
            let under =
                Vec::from_iter(places.iter().map(|&at| std::mem::take(astar.terrain.cost(at))));
            let costs = Vec::from_iter(units.iter().zip(&under).map(|(&[from, to], &own)| {
                *astar.terrain.cost(from) = own.max(1);
                let cost = (*astar.terrain.cost(to) > 0).then(|| astar.search(from, to)).flatten();
                *astar.terrain.cost(from) = 0;
                cost
            }));
            places.iter().zip(under).rev().for_each(|(&at, cost)| *astar.terrain.cost(at) = cost);
            costs
        });
        let (ours, our_time) = timed(|| {
            for &(at, cost) in &edits {
                solver
                    .set_cell(at, if cost == 0 { Cell::Wall } else { Cell::Cost(cost.into()) })?;
            }
            let plan = |&[from, to]: &[Pos; 2]| {
                let journey = solver.travel(&Trip::new(from).to(to).blocked(&places))?;
                Ok(journey.route().map(|route| (route.cost().to_f64(), route.path().nth(1))))
            };
            units.iter().map(plan).collect::<Result<Vec<_>, Error>>()
        });
        for ((unit, theirs), ours) in units.iter_mut().zip(theirs).zip(ours?) {
            assert_same(theirs, ours.map(|ours| ours.0));
            // A unit that has arrived, or cannot, makes room for a new one.
            let mut newcomers = errands.by_ref().filter(|it| *astar.terrain.cost(it[0]) > 0);
            let onward = ours.and_then(|ours| ours.1).map(|next| [next, unit[1]]);
            *unit = onward.or_else(|| newcomers.next()).unwrap_or(*unit);
        }
        spent = [spent[0] + millis(their_time), spent[1] + millis(our_time)];
    }
    Ok(spent.map(|total| total / frames as f64))
}

pub fn run(args: &Args) -> Result<(), Error> {
    println!("| Targets | Moves | `astar`, ms a frame | mazeway | × |\n|---|--:|--:|--:|--:|");
    for (name, reach) in [("Within 24 cells", 24), ("Anywhere", SIDE)] {
        for eight in [false, true] {
            let ([theirs, ours], moves) =
                (play(args.frames, reach, eight)?, if eight { 8 } else { 4 });
            println!("| {name} | {moves} | {theirs:.1} | {ours:.1} | {:.1} |", theirs / ours);
        }
    }
    Ok(())
}

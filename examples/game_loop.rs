//! A wolf, a duck and an ogre chase a hero over one map, which changes as they go.
//!
//!     cargo run --example game_loop

use mazeway::{Cell, Error, Maze, Mover, Pos, Solver, Trip};

/// Ground that costs 9 is water.
const MAP: &str = "\
..........#.............
..........#....9999.....
...####...#...999999....
......#.......999999....
......#........9999.....
..........#.............
..........#.............";
const WATER: u16 = 9;
const BRIDGE: Pos = Pos::new(3, 10);

fn main() -> Result<(), Error> {
    let mut solver = Solver::new(&MAP.parse::<Maze>()?);
    let walker = Mover::new().avoids(WATER);
    let chasers =
        [('w', walker.clone()), ('d', Mover::new().pays(WATER, 1)), ('O', walker.size(2))];
    let (mut places, hero) = ([(0, 0), (6, 0), (3, 0)].map(Pos::from), Pos::new(3, 22));
    for frame in 0..32 {
        // A portcullis narrows the gap for a while, and the ogre has to wait.
        let gap = if (4..16).contains(&frame) { Cell::Wall } else { Cell::Floor };
        solver.set_cell(BRIDGE, gap)?;
        for (unit, (_, mover)) in chasers.iter().enumerate() {
            let taken = Vec::from_iter(covered(places).map(|(at, _)| at).chain([hero]));
            let trip = Trip::new(places[unit]).to(hero).within(1).nearest(true);
            if let Some(route) = solver.travel(&trip.mover(mover).blocked(&taken))?.route() {
                places[unit] = route.path().nth(1).unwrap_or(places[unit]);
            }
        }
        if frame % 10 == 1 {
            let shown = covered(places).map(|(at, unit)| (at, chasers[unit].0));
            println!("frame {frame}\n{}", picture(solver.maze(), shown.chain([(hero, '@')])));
        }
    }
    Ok(())
}

/// Each cell that a unit stands on, with that unit. The last is the ogre.
fn covered([wolf, duck, ogre]: [Pos; 3]) -> impl Iterator<Item = (Pos, usize)> {
    let bulk = (0..4).map(move |part| (Pos::new(ogre.row + part / 2, ogre.col + part % 2), 2));
    [(wolf, 0), (duck, 1)].into_iter().chain(bulk)
}

fn picture(maze: &Maze, units: impl Iterator<Item = (Pos, char)>) -> String {
    let ground = |at| match maze.cell(at) {
        Some(Cell::Wall) => '#',
        Some(Cell::Cost(WATER)) => '~',
        _ => '.',
    };
    let row = |row| Vec::from_iter((0..maze.cols()).map(|col| ground((row, col))).chain(['\n']));
    let mut rows = Vec::from_iter((0..maze.rows()).map(row));
    units.for_each(|(at, symbol)| rows[at.row][at.col] = symbol);
    rows.concat().into_iter().collect()
}

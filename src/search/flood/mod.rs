//! Shortest routes of four moves on uniform cost, 64 nodes to a machine word.
//!
//! The length of a route is the distance between its ends plus twice its steps that lead the wrong
//! way (Hadlock, "A shortest path algorithm for grid graphs", 1977). So the search need only count
//! those: a level is all that can be reached with so many of them, and it is filled by shifts and
//! masks over bitboards of 8×8 nodes. One flood spreads from each end until they meet.
//! Where corridors prove too narrow for that to pay, [`corridors`] takes over.

mod bitboard;
mod corridors;
mod front;
pub(crate) mod layered;
mod load;
mod meet;
mod pair;
mod searcher;
#[cfg(test)]
mod tests;
mod trace;
mod wave;
mod window;

use self::bitboard::{Blocks, Lines};
use self::load::Loader;
#[cfg(any(feature = "cli", test))]
pub(crate) use self::pair::on_one_thread;
pub(super) use self::pair::{Rounds, both};
use self::searcher::{Finding, Searcher};
use self::window::{Nodes, Window};
use crate::error::Error;
use crate::grid::{BitPlane, Pos, memory};
use crate::maze::{Maze, Needs, Walk};
use crate::progress::Progress;

pub(crate) const SERVES: Needs = Needs::FENCES;

type Planes<'a> = (&'a BitPlane, Option<&'a [BitPlane; 2]>);

/// Scratch memory, kept between searches.
#[derive(Clone, Debug, Default)]
pub(crate) struct Flood {
    loader: Loader,
    blocks: Vec<Blocks>,
    lines: Vec<Lines>,
    /// The starts and the exits that are on floor.
    ends: [Vec<Pos>; 2],
    searcher: Searcher,
    /// The most nodes for which there is known to be memory.
    afforded: usize,
}

impl Flood {
    /// Writes a shortest walk from any start to any exit, and says if there is one. It searches ever
    /// larger windows around the ends, so that a short route costs little in any maze.
    pub(crate) fn search(
        &mut self,
        maze: &Maze,
        starts: &[Pos],
        exits: &[Pos],
        progress: &Progress,
        walk: &mut Walk,
    ) -> Result<bool, Error> {
        self.search_planes((maze.floor(), maze.fences()), starts, exits, progress, walk)
    }

    /// The work of all its searches so far, as the cells that a plain sweep would take as long over.
    pub(crate) fn effort(&self) -> usize {
        self.searcher.effort
    }

    /// The same search over any floor, and walls between its cells.
    pub(crate) fn search_planes(
        &mut self,
        ground @ (floor, _): Planes,
        starts: &[Pos],
        exits: &[Pos],
        progress: &Progress,
        walk: &mut Walk,
    ) -> Result<bool, Error> {
        for (open, given) in self.ends.iter_mut().zip([starts, exits]) {
            open.clear();
            open.extend(given.iter().filter(|&&end| floor.get(end)));
            open.sort_unstable();
        }
        let direct = match [&self.ends[0][..], &self.ends[1][..]] {
            [[], _] | [_, []] => return Ok(false),
            [[start], [exit]] => start.gaps(*exit).0 + start.gaps(*exit).1,
            _ => 0,
        };
        if let Some(&both) =
            self.ends[0].iter().find(|start| self.ends[1].binary_search(start).is_ok())
        {
            walk.restart(both);
            return Ok(true);
        }
        let mut margin = (direct / 4).max(16);
        loop {
            let window = Window::around(floor, self.ends.iter().flatten().copied(), margin);
            let (found, needed) = match self.search_window(ground, &window, progress, walk)? {
                // A route that strays from the box around its ends is longer by twice as much.
                Finding::Route => (true, (walk.steps() - direct) / 2),
                Finding::Apart { reach } => (false, reach),
            };
            if needed <= margin || window == Window::whole(floor) {
                return Ok(found);
            }
            margin = if found { needed } else { 4 * margin };
        }
    }

    fn search_window(
        &mut self,
        (floor, fences): Planes,
        window: &Window,
        progress: &Progress,
        walk: &mut Walk,
    ) -> Result<Finding, Error> {
        let Self { loader, blocks, lines, ends, searcher, afforded } = self;
        let lattice = || {
            Nodes::lattice(floor, window)
                .filter(|nodes| ends.iter().all(|ends| nodes.treats_alike(ends)))
        };
        let nodes = fences.is_none().then(lattice).flatten().unwrap_or(Nodes::every_cell(window));
        let count = window.rows.len() * window.cols.len() / nodes.pitch.pow(2);
        searcher.effort = searcher.effort.saturating_add(count / 16);
        if count > *afforded {
            memory::ensure_room(count / 2 * 3)?;
            *afforded = count;
        }
        for (sources, ends) in searcher.sources.iter_mut().zip(&*ends) {
            sources.clear();
            sources.extend(ends.iter().flat_map(|&end| nodes.doorways(floor, end)));
        }
        if searcher.sources.iter().any(Vec::is_empty) {
            return Ok(Finding::Apart { reach: 0 });
        }
        if let Some(fences) = fences {
            loader.fenced(floor, fences, window, lines);
        } else if nodes.pitch == 2 {
            loader.lattice(floor, window, &nodes, lines);
        } else {
            loader.blocks(floor, window, blocks);
            return searcher.run(blocks, &nodes, ends, progress, walk);
        }
        searcher.run(lines, &nodes, ends, progress, walk)
    }
}

/// Makes `memory` hold `len` zeros. Fresh zeroed pages cost nothing until they are touched.
fn zero<T: Clone + Default>(memory: &mut Vec<T>, len: usize) {
    if memory.capacity() < len {
        *memory = vec![T::default(); len];
    } else {
        memory.clear();
        memory.resize(len, T::default());
    }
}

//! Seeded puzzle levels, built on the benchmark's grids. But for Sokoban, the start is the first cell
//! and the exit the last.

use crate::grids::{self, FLOOR, Rng, WALL};

const LETTERS: &[u8; 19] = b"abcdfhijkmnpqrtuwyz";

pub struct Level {
    pub side: usize,
    pub cells: Vec<u8>,
    rng: Rng,
}

/// A perfect maze, hung from its start.
struct Tree {
    parent: Vec<usize>,
    /// The cells from the start to the exit.
    route: Vec<usize>,
    /// For each cell, the place on the route at which its branch leaves.
    fork: Vec<usize>,
}

impl Level {
    pub fn new(kind: &str, side: usize, seed: u64) -> Self {
        let mut cells = grids::make(kind, side, seed);
        cells.retain(|&symbol| symbol != b'\n');
        (cells[0], cells[side * side - 1]) = (FLOOR, FLOOR);
        Self { side, cells, rng: Rng(!seed) }
    }

    pub fn exit(&self) -> usize {
        self.cells.len() - 1
    }

    pub fn text(&self) -> Vec<u8> {
        let mut cells = self.cells.clone();
        if !cells.iter().any(|cell| b"@+".contains(cell)) {
            (cells[0], cells[self.exit()]) = (b'S', b'E');
        }
        cells.chunks(self.side).collect::<Vec<_>>().join(&b'\n')
    }

    pub fn around(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let (side, col) = (self.side, cell % self.side);
        let (east, west) = ((col + 1 < side).then(|| cell + 1), (col > 0).then(|| cell - 1));
        let south = Some(cell + side).filter(|&below| below < side * side);
        [east, south, west, cell.checked_sub(side)].into_iter().flatten()
    }

    pub fn open_around(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.around(cell).filter(|&to| self.cells[to] != WALL)
    }

    /// A random cell of bare floor that `suits`.
    fn spot(&mut self, suits: impl Fn(usize) -> bool) -> usize {
        loop {
            let cell = 1 + self.rng.below(self.exit() - 1);
            if self.cells[cell] == FLOOR && suits(cell) {
                return cell;
            }
        }
    }

    fn tree(&self) -> Tree {
        let (mut parent, mut order) = (vec![0; self.cells.len()], vec![0]);
        for next in 0.. {
            let Some(&cell) = order.get(next) else { break };
            let from = parent[cell];
            for child in self.open_around(cell).filter(|&to| to != from) {
                parent[child] = cell;
                order.push(child);
            }
        }
        let back = |&cell: &usize| (cell > 0).then(|| parent[cell]);
        let mut route: Vec<_> = std::iter::successors(Some(self.exit()), back).collect();
        route.reverse();
        let mut fork = vec![usize::MAX; self.cells.len()];
        route.iter().enumerate().for_each(|(place, &cell)| fork[cell] = place);
        for cell in order {
            if fork[cell] == usize::MAX {
                fork[cell] = fork[parent[cell]];
            }
        }
        Tree { parent, route, fork }
    }

    /// Spreads doors over the second half of the route, and puts each key in a side branch anywhere
    /// before its door. Gives the cells that a winner must walk over.
    fn lock(&mut self, tree: &Tree, letters: &[u8]) -> Vec<bool> {
        let (half, mut needed) = (tree.route.len() / 2, vec![false; self.cells.len()]);
        tree.route.iter().for_each(|&cell| needed[cell] = true);
        for (index, letter) in letters.iter().enumerate() {
            let place = half + index * half / letters.len();
            self.cells[tree.route[place]] = letter.to_ascii_uppercase();
            let mut cell =
                self.spot(|cell| tree.fork[cell] < place && tree.route[tree.fork[cell]] != cell);
            self.cells[cell] = *letter;
            while !std::mem::replace(&mut needed[cell], true) {
                cell = tree.parent[cell];
            }
        }
        needed
    }
}

/// Levers scattered over a maze with loops.
pub fn levers(side: usize, count: usize, seed: u64) -> Level {
    let mut level = Level::new("braided", side, seed);
    for _ in 0..count {
        let cell = level.spot(|_| true);
        level.cells[cell] = b'L';
    }
    level
}

/// A room in which one cell in `walls` is a wall, with levers on cells that the start can get to.
pub fn hall(side: usize, walls: usize, count: usize, seed: u64) -> Level {
    let mut level = Level { side, cells: vec![FLOOR; side * side], rng: Rng(!seed) };
    // No two walls touch, so none cuts the room.
    for cell in (0..side * side).filter(|cell| cell / side % 2 == 1 && cell % side % 2 == 1) {
        if level.rng.below(walls) < 4 {
            level.cells[cell] = WALL;
        }
    }
    for _ in 0..count {
        let cell = level.spot(|_| true);
        level.cells[cell] = b'L';
    }
    level
}

/// A Sokoban level in such a room, made by pulling boxes off their targets at random.
pub fn sokoban(side: usize, count: usize, seed: u64) -> Level {
    let mut level = hall(side, 6, count, seed);
    let mut boxes: Vec<bool> = level.cells.iter().map(|&cell| cell == b'L').collect();
    let mut player = 0;
    for _ in 0..200 * side * side {
        let free: Vec<usize> = level.open_around(player).filter(|&to| !boxes[to]).collect();
        let to = free[level.rng.below(free.len())];
        let behind = level.around(player).find(|&cell| cell + to == 2 * player && boxes[cell]);
        // The player must not shut themselves in.
        let has_room = level.open_around(to).any(|cell| cell != player && !boxes[cell]);
        if let Some(behind) = behind.filter(|_| has_room) {
            boxes.swap(behind, player);
        }
        player = to;
    }
    for (at, cell) in level.cells.iter_mut().enumerate().filter(|(_, cell)| **cell != WALL) {
        let symbols = if *cell == b'L' { b".*+" } else { b"-$@" };
        *cell = symbols[usize::from(boxes[at]) + 2 * usize::from(at == player)];
    }
    level
}

/// A perfect maze in which every key is needed. The one-way cells point into side branches.
pub fn keys(side: usize, count: usize, one_ways: usize, seed: u64) -> Level {
    let mut level = Level::new("kruskal", side, seed);
    let tree = level.tree();
    let needed = level.lock(&tree, &LETTERS[..count]);
    for _ in 0..one_ways {
        let cell = level.spot(|cell| !needed[cell]);
        level.cells[cell] = match cell as isize - tree.parent[cell] as isize {
            1 => b'>',
            -1 => b'<',
            0.. => b'v',
            _ => b'^',
        };
    }
    level
}

/// Keys of one kind, each needed for a door on the route. The other doors only waste one.
pub fn spent(side: usize, keys: usize, doors: usize, seed: u64) -> Level {
    let mut level = Level::new("kruskal", side, seed);
    let tree = level.tree();
    let needed = level.lock(&tree, &vec![b'a'; keys]);
    for _ in keys..doors {
        let cell = level.spot(|cell| !needed[cell]);
        level.cells[cell] = b'A';
    }
    level
}

/// A cost from 1 to 9 on every cell of a grid's floor, or of an open field.
pub fn costs(kind: Option<&str>, side: usize, seed: u64) -> Level {
    let open = || Level { side, cells: vec![FLOOR; side * side], rng: Rng(!seed) };
    let mut level = kind.map_or_else(open, |kind| Level::new(kind, side, seed));
    let exit = level.exit();
    for cell in level.cells[1..exit].iter_mut().filter(|cell| **cell == FLOOR) {
        *cell = b'1' + level.rng.below(9) as u8;
    }
    level
}

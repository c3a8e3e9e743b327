//! A maze compiled for searching: four bytes a cell say where one may go and what it costs.

use rustc_hash::FxHashMap;

use crate::grid::{Direction, Pos};
use crate::maze::{Cell, Corners, Cost, DiagonalCost, Game, Maze, Walk};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tile {
    /// A bit for each [`Direction`] in which a step from here is legal.
    moves: u8,
    marks: u8,
    pub cost: u16,
}

impl Tile {
    pub(crate) const WALL: u8 = 1;
    pub(crate) const PORTAL: u8 = 2;
    /// The other marks mean what a search wants them to: here, a cell that touches the inventory.
    pub(crate) const STOP: u8 = 4;
    pub(crate) const GOAL: u8 = 8;
    /// A cell where play ends once every lever is pulled.
    pub(crate) const FINISH: u8 = 16;

    #[inline]
    pub(crate) fn is(self, marks: u8) -> bool {
        self.marks & marks != 0
    }

    /// How many breaks it takes to enter.
    #[inline]
    pub(crate) fn breaks(self) -> u32 {
        u32::from(self.marks & Self::WALL)
    }

    #[inline]
    pub(crate) fn price(self, slanted: bool) -> Cost {
        let cost = u64::from(self.cost);
        // What a wall costs beyond 1 is a toll, which is the same from every side.
        let stretched = if self.is(Self::WALL) { 1 } else { cost };
        if slanted { Cost::new(cost - stretched, stretched) } else { Cost::new(cost, 0) }
    }
}

/// Cells are numbered in reading order. Doors are open until [`shut`](Self::shut).
#[derive(Clone, Debug)]
pub(crate) struct Terrain {
    tiles: Vec<Tile>,
    cols: u32,
    /// What each direction adds, wrapping, to a cell's number.
    offsets: [u32; 8],
    /// The directions that cost √2 times the cell.
    slanted: u8,
    twins: FxHashMap<u32, u32>,
    dearest: u16,
    has_breaks: bool,
    /// Moves are turned round, so each pays for the cell that it leaves.
    backward: bool,
}

impl Terrain {
    pub(crate) fn new(game: &Game) -> Self {
        let (maze, rules) = (game.maze(), game.maze().rules());
        let cols = maze.cols() as isize;
        let mut terrain = Self {
            tiles: plain_tiles(maze),
            cols: cols as u32,
            offsets: Direction::ALL.map(|way| (way.offset().0 * cols + way.offset().1) as u32),
            slanted: if rules.diagonal && rules.diagonal_cost == DiagonalCost::Sqrt2 {
                0xf0
            } else {
                0
            },
            twins: FxHashMap::default(),
            dearest: maze.costs().and_then(|costs| costs.iter().copied().max()).unwrap_or(1),
            has_breaks: rules.breaks > 0,
            backward: false,
        };
        if maze.fences().is_some() {
            (0..terrain.cells()).for_each(|cell| terrain.consult(maze, maze.position(cell)));
        }
        for (at, feature) in maze.features() {
            if let Some(twin) = game.twin(at) {
                terrain.twins.insert(terrain.cell(at), terrain.cell(twin));
                terrain.mark(terrain.cell(at), Tile::PORTAL);
            } else if matches!(feature, Cell::Door(_) | Cell::OneWay(_)) {
                let around = Direction::ALL.into_iter().map(|way| at.moved(way, 1));
                around.filter(|&at| maze.contains(at)).for_each(|at| terrain.consult(maze, at));
            }
        }
        terrain
    }

    /// Takes a cell's moves from the rules themselves.
    fn consult(&mut self, maze: &Maze, at: Pos) {
        let legal = maze.rules().directions().iter().filter(|&&way| maze.step(at, way).is_ok());
        let moves = legal.fold(0, |moves, &way| moves | 1 << way as u8);
        self.tiles[maze.index(at)].moves =
            if self.has_breaks || maze.is_floor(at) { moves } else { 0 };
    }

    /// The same moves, each costing 1.
    pub(crate) fn in_steps(mut self) -> Self {
        self.tiles.iter_mut().for_each(|tile| tile.cost = 1);
        Self { slanted: 0, dearest: 1, ..self }
    }

    /// Every move turned round, for searching toward the seeds.
    pub(crate) fn reversed(&self) -> Self {
        let mut reversed = Self { backward: !self.backward, ..self.clone() };
        for (cell, tile) in (0..).zip(&mut reversed.tiles) {
            tile.moves = self.steps_into(cell).fold(0, |moves, (_, way)| moves | 1 << (way ^ 2));
        }
        reversed
    }

    /// Takes away every step into a cell.
    pub(crate) fn shut(&mut self, cell: u32) {
        for (way, offset) in self.offsets.into_iter().enumerate() {
            if let Some(tile) = self.tiles.get_mut(cell.wrapping_sub(offset) as usize) {
                tile.moves &= !(1 << way);
            }
        }
    }

    pub(crate) fn price_walls(&mut self, cost: u16) {
        self.tiles.iter_mut().filter(|tile| tile.is(Tile::WALL)).for_each(|tile| tile.cost = cost);
        self.dearest = self.tiles.iter().map(|tile| tile.cost).max().unwrap_or(1);
    }

    /// Takes away each step into an unmarked cell whose only move leads straight back, and so on up
    /// every dead end. Of a maze without loops, only the ways between marks are left.
    pub(crate) fn close_dead_ends(&mut self) {
        for first in 0..self.tiles.len() {
            let (mut cell, mut tile) = (first as u32, self.tiles[first]);
            while (tile.marks == 0) & tile.moves.is_power_of_two() {
                let way = tile.moves.trailing_zeros() as usize;
                cell = cell.wrapping_add(self.offsets[way]);
                let (before, back) = (&mut self.tiles[cell as usize], 1 << (way ^ 2));
                if before.moves & back == 0 {
                    break;
                }
                before.moves &= !back;
                tile = *before;
            }
        }
    }

    pub(crate) fn mark(&mut self, cell: u32, marks: u8) {
        self.tiles[cell as usize].marks |= marks;
    }

    pub(crate) fn unmark(&mut self, cell: u32, marks: u8) {
        self.tiles[cell as usize].marks &= !marks;
    }

    pub(crate) fn cells(&self) -> usize {
        self.tiles.len()
    }

    #[inline]
    pub(crate) fn cell(&self, at: Pos) -> u32 {
        at.row as u32 * self.cols + at.col as u32
    }

    #[inline]
    pub(crate) fn position(&self, cell: u32) -> Pos {
        Pos::new((cell / self.cols) as usize, (cell % self.cols) as usize)
    }

    #[inline]
    pub(crate) fn tile(&self, cell: u32) -> Tile {
        self.tiles[cell as usize]
    }

    pub(crate) fn dearest(&self) -> u16 {
        self.dearest
    }

    pub(crate) fn is_whole(&self) -> bool {
        self.slanted == 0
    }

    pub(crate) fn has_breaks(&self) -> bool {
        self.has_breaks
    }

    /// Calls `visit` with where each move leads, the tile it pays for, and whether at √2 times.
    #[inline(always)]
    pub(crate) fn each_move(&self, cell: u32, mut visit: impl FnMut(u32, Tile, bool)) {
        let tile = self.tile(cell);
        // A jump is a ninth direction, so that `visit` is inlined only once.
        let mut moves = u32::from(tile.moves) | u32::from(tile.is(Tile::PORTAL)) << 8;
        while moves != 0 {
            let way = moves.trailing_zeros();
            moves &= moves - 1;
            let to = match self.offsets.get(way as usize) {
                Some(&offset) => cell.wrapping_add(offset),
                None => self.twin(cell),
            };
            let paid = if self.backward { tile } else { self.tile(to) };
            visit(to, paid, u32::from(self.slanted) >> way & 1 != 0);
        }
    }

    #[cold]
    fn twin(&self, portal: u32) -> u32 {
        self.twins[&portal]
    }

    /// Each cell from which a move enters this one, and whether that costs √2 times the cell.
    #[inline]
    pub(crate) fn moves_into(&self, cell: u32) -> impl Iterator<Item = (u32, bool)> {
        let steps = self.steps_into(cell).map(|(from, way)| (from, self.slanted >> way & 1 != 0));
        steps.chain(self.tile(cell).is(Tile::PORTAL).then(|| (self.twin(cell), false)))
    }

    #[inline]
    fn steps_into(&self, cell: u32) -> impl Iterator<Item = (u32, u8)> {
        (0..8).filter_map(move |way| {
            let from = cell.wrapping_sub(self.offsets[usize::from(way)]);
            (self.tiles.get(from as usize)?.moves >> way & 1 != 0).then_some((from, way))
        })
    }

    /// The walk through these cells, each reached from the last by its cheapest move.
    pub(crate) fn walk(&self, cells: &[u32]) -> Walk {
        let mut walk = Walk::new(self.position(cells[0]));
        for pair in cells.windows(2) {
            let (tile, offset) = (self.tile(pair[0]), pair[1].wrapping_sub(pair[0]));
            let jumps = tile.is(Tile::PORTAL) && self.twin(pair[0]) == pair[1];
            let moves = if jumps { tile.moves & !self.slanted } else { tile.moves };
            match (0..8).find(|&way| moves >> way & 1 != 0 && self.offsets[way] == offset) {
                Some(way) => walk.push_run(Direction::ALL[way], 1),
                None => walk.push_jump(self.position(pair[1])),
            }
        }
        walk
    }
}

/// The tiles as if there were only walls and floor, a row at a time in loops that vectorise.
fn plain_tiles(maze: &Maze) -> Vec<Tile> {
    const INSIDE: u8 = 2;
    const FLOOR: u8 = 1;
    let (cols, rules) = (maze.cols(), maze.rules());
    let unpack = |row: usize, line: &mut [u8]| {
        if row == maze.rows() {
            return line.fill(0);
        }
        for (chunk, word) in line[1..=cols].chunks_mut(64).zip(maze.floor().row(row)) {
            (0..).zip(chunk).for_each(|(bit, cell)| *cell = INSIDE | (word >> bit) as u8 & FLOOR);
        }
    };
    let needed = if rules.breaks > 0 { INSIDE } else { FLOOR };
    let free_corners = match rules.corners {
        Corners::Never => 2,
        Corners::One => 1,
        Corners::Both => 0,
    };
    let allowed = if rules.diagonal { 0xff } else { 0x0f };
    let [mut above, mut here, mut below] = [(); 3].map(|()| vec![0; cols + 2]);
    let ones = vec![1; cols];
    let mut tiles = Vec::with_capacity(maze.rows() * cols);
    unpack(0, &mut here);
    for row in 0..maze.rows() {
        unpack(row + 1, &mut below);
        let costs = maze.costs().map_or(&ones[..], |costs| &costs[row * cols..][..cols]);
        let (up, mid, down) = (&above[..cols + 2], &here[..cols + 2], &below[..cols + 2]);
        tiles.extend((0..cols).map(|col| {
            let open = |cell: u8| u8::from(cell & needed != 0);
            let cut =
                |to, a: u8, b: u8| open(to) & u8::from((a & FLOOR) + (b & FLOOR) >= free_corners);
            let (east, south, west, north) = (mid[col + 2], down[col + 1], mid[col], up[col + 1]);
            let moves = open(east)
                | open(south) << 1
                | open(west) << 2
                | open(north) << 3
                | cut(down[col + 2], south, east) << 4
                | cut(down[col], south, west) << 5
                | cut(up[col], north, west) << 6
                | cut(up[col + 2], north, east) << 7;
            let marks = (!mid[col + 1] & FLOOR) * Tile::WALL;
            Tile { moves: (moves & allowed) * open(mid[col + 1]), marks, cost: costs[col] }
        }));
        (above, here, below) = (here, below, above);
    }
    tiles
}

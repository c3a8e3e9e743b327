//! A maze in black and white with a green start and a red exit, as the picture reader takes it.

use super::palette::{self, BLACK, WHITE};
use super::scene::{Item, Mosaic, Scene};
use crate::grid::Pos;
use crate::maze::Maze;
use crate::write::Tiling;

const WANTED: usize = 1000;

pub(super) struct Sheet {
    /// A thin wall is one tile wide, and a cell with its wall is this many.
    span: usize,
    /// Columns and rows of tiles.
    tiles: [usize; 2],
    /// These three are in pixels.
    tile: u32,
    margin: u32,
    pub size: [u32; 2],
}

impl Sheet {
    pub(super) fn new(maze: &Maze) -> Self {
        let (longer, fenced) = (maze.rows().max(maze.cols()), maze.fences().is_some());
        let span = if fenced { (WANTED / longer).clamp(4, 10) } else { 1 };
        let tile = (WANTED / (longer * span)).clamp(1, if fenced { 3 } else { 20 }) as u32;
        let tiles = [maze.cols(), maze.rows()].map(|n| n * span + usize::from(fenced));
        let margin = tile * span.max(2) as u32;
        Self { span, tiles, tile, margin, size: tiles.map(|n| n as u32 * tile + 2 * margin) }
    }
}

pub(super) fn scene(maze: &Maze) -> Scene {
    let Sheet { span, tiles: [cols, rows], tile, margin, size } = Sheet::new(maze);
    let tiling = Tiling::of(maze);
    let line = |n: usize| n / span * tiling.pitch() + usize::from(!n.is_multiple_of(span));
    let inner = |n: usize| (1 + span / 4..span - span / 4).contains(&(n % span));
    let mut shades = Vec::with_capacity(rows * cols);
    for row in 0..rows {
        shades.extend((0..cols).map(|col| {
            let at = tiling.cells(maze, Pos::new(line(row), line(col))).map(|[at, _]| at);
            match at.filter(|&at| maze.is_floor(at)) {
                None => 1,
                Some(_) if tiling.is_doubled() && !(inner(row) && inner(col)) => 0,
                Some(at) if maze.starts().binary_search(&at).is_ok() => 2,
                Some(at) if maze.is_exit(at) => 3,
                Some(_) => 0,
            }
        }));
    }
    let palette = vec![WHITE, BLACK, palette::START_MARK, palette::EXIT_MARK];
    let mut scene = Scene::of_maze(maze, size[0], size[1]);
    scene.items.push(Item::Mosaic(Mosaic { corner: [margin; 2], tile, cols, shades, palette }));
    scene
}

//! Random mazes on tilings of the plane, as the tests' own truth.

use std::collections::BTreeMap;
use std::f32::consts::TAU;

use mazeway::{Document, Pos};

use crate::{Dice, ensure};

pub type Point = [f32; 2];

#[derive(Clone, Copy)]
pub struct Side {
    pub ends: [Point; 2],
    pub cell: usize,
    /// `None` on the outline.
    pub other: Option<usize>,
    pub is_wall: bool,
}

/// In units of a corridor's width.
pub struct Plan {
    pub centres: Vec<Point>,
    pub sides: Vec<Side>,
    /// For each cell but the first, the cell that the carving came from.
    parents: Vec<usize>,
}

pub fn middle(points: &[Point]) -> Point {
    [0, 1].map(|axis| points.iter().map(|point| point[axis]).sum::<f32>() / points.len() as f32)
}

pub fn distance(a: Point, b: Point) -> f32 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

fn pairs(rows: usize, cols: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| (row, col)))
}

fn polar(radius: f32, turns: f32) -> Point {
    [radius * (turns * TAU).cos(), radius * (turns * TAU).sin()]
}

impl Plan {
    pub fn square(rows: usize, cols: usize, dice: &mut Dice) -> Self {
        let cell = |(row, col)| {
            [[0, 0], [1, 0], [1, 1], [0, 1]].map(|[x, y]| [(col + x) as f32, (row + y) as f32])
        };
        Self::carve(pairs(rows, cols).map(|at: (usize, usize)| cell(at).to_vec()).collect(), dice)
    }

    pub fn hexagonal(rows: usize, cols: usize, dice: &mut Dice) -> Self {
        let cell = |(row, col): (usize, usize)| {
            let centre =
                [col as f32 * 1.2, (row as f32 + (col % 2) as f32 / 2.0) * 0.8 * 3f32.sqrt()];
            let corners = (0..6).map(|corner| polar(0.8, corner as f32 / 6.0));
            corners.map(|[x, y]| [centre[0] + x, centre[1] + y]).collect()
        };
        Self::carve(pairs(rows, cols).map(cell).collect(), dice)
    }

    pub fn triangular(rows: usize, dice: &mut Dice) -> Self {
        let corner = |row: usize, place: usize| {
            [1.3 * (place as f32 - row as f32 / 2.0), row as f32 * 0.65 * 3f32.sqrt()]
        };
        let cell = |(row, place): (usize, usize)| match (place / 2, place % 2) {
            (at, 0) => vec![corner(row, at), corner(row + 1, at + 1), corner(row + 1, at)],
            (at, _) => vec![corner(row, at), corner(row, at + 1), corner(row + 1, at + 1)],
        };
        Self::carve(
            pairs(rows, 2 * rows).filter(|&(row, place)| place <= 2 * row).map(cell).collect(),
            dice,
        )
    }

    /// The first cell is the room in the middle.
    pub fn round(rings: usize, dice: &mut Dice) -> Self {
        let count = |ring: usize| 6 << (ring + 1).ilog2();
        let arc = |ring: usize, from: f32, to: f32| {
            let (count, radius) = (count(ring) as f32, ring as f32 + 1.0);
            let steps = (from * count).round() as usize..=(to * count).round() as usize;
            steps.map(move |step| polar(radius, step as f32 / count))
        };
        let mut cells = vec![arc(1, 0.0, 1.0).skip(1).collect::<Vec<_>>()];
        for ring in 1..=rings {
            for place in 0..count(ring) {
                let [from, to] = [place, place + 1].map(|edge| edge as f32 / count(ring) as f32);
                cells.push(arc(ring, from, to).chain(arc(ring + 1, from, to).rev()).collect());
            }
        }
        Self::carve(cells, dice)
    }

    fn carve(cells: Vec<Vec<Point>>, dice: &mut Dice) -> Self {
        let mut by_middle = BTreeMap::<[i32; 2], Side>::new();
        for (cell, corners) in cells.iter().enumerate() {
            for (index, &corner) in corners.iter().enumerate() {
                let ends = [corner, corners[(index + 1) % corners.len()]];
                let key = middle(&ends).map(|part| (part * 7.77 + 0.123).floor() as i32);
                let new = Side { ends, cell, other: None, is_wall: true };
                by_middle.entry(key).and_modify(|side| side.other = Some(cell)).or_insert(new);
            }
        }
        let mut sides: Vec<Side> = by_middle.into_values().collect();
        let mut ways = vec![Vec::new(); cells.len()];
        for (index, side) in sides.iter().enumerate() {
            if let Some(other) = side.other {
                ways[side.cell].push((index, other));
                ways[other].push((index, side.cell));
            }
        }
        // Growing from the newest cell makes long corridors; from any, many short dead ends.
        let from_newest = dice.one_in(2);
        let (mut parents, mut active) = (vec![usize::MAX; cells.len()], vec![0]);
        parents[0] = 0;
        while !active.is_empty() {
            let chosen =
                if from_newest { active.len() - 1 } else { dice.roll(0..=active.len() - 1) };
            let cell = active[chosen];
            let fresh: Vec<_> =
                ways[cell].iter().filter(|way| parents[way.1] == usize::MAX).collect();
            if fresh.is_empty() {
                active.remove(chosen);
            } else {
                let &(side, next) = dice.pick(&fresh);
                (sides[side].is_wall, parents[next]) = (false, cell);
                active.push(next);
            }
        }
        Self { centres: cells.iter().map(|corners| middle(corners)).collect(), sides, parents }
    }

    /// Takes down some inner walls, which makes loops.
    pub fn braid(&mut self, dice: &mut Dice) {
        for side in self.sides.iter_mut().filter(|side| side.other.is_some()) {
            side.is_wall &= !dice.one_in(8);
        }
    }

    /// Opens the outline, well away from any opening that it has.
    pub fn open(&mut self, dice: &mut Dice) -> Side {
        let outline = || (0..self.sides.len()).filter(|&index| self.sides[index].other.is_none());
        let is_far = |&index: &usize| {
            let mut open = outline().map(|other| &self.sides[other]).filter(|side| !side.is_wall);
            open.all(|side| {
                distance(self.centres[side.cell], self.centres[self.sides[index].cell]) > 1.9
            })
        };
        let index = dice.pick(&outline().filter(is_far).collect::<Vec<_>>());
        self.sides[index].is_wall = false;
        self.sides[index]
    }

    /// The doorways on the one way between two cells of a maze with no loops.
    pub fn doorways(&self, from: usize, to: usize) -> Vec<Side> {
        let to_root = |cell| {
            std::iter::successors(Some(cell), |&cell| (cell != 0).then(|| self.parents[cell]))
        };
        let is_on_way =
            |cell: usize| to_root(from).any(|c| c == cell) != to_root(to).any(|c| c == cell);
        let is_used = |side: &&Side| {
            side.other.is_some_and(|other| {
                let child = if self.parents[other] == side.cell { other } else { side.cell };
                !side.is_wall && is_on_way(child)
            })
        };
        self.sides.iter().filter(is_used).copied().collect()
    }

    /// For a square plan.
    pub fn pos(&self, cell: usize) -> Pos {
        Pos::new(self.centres[cell][1] as usize, self.centres[cell][0] as usize)
    }

    /// A square plan as blocks, 2n + 1 a side. True is wall.
    pub fn blocks(&self) -> Vec<Vec<bool>> {
        let last = self.pos(self.centres.len() - 1);
        let row = |row: usize| {
            (0..2 * last.col + 3).map(|col| row.is_multiple_of(2) || col % 2 == 0).collect()
        };
        let mut blocks: Vec<Vec<bool>> = (0..2 * last.row + 3).map(row).collect();
        for side in &self.sides {
            let [x, y] = middle(&side.ends).map(|part| (part * 2.0) as usize);
            blocks[y][x] = side.is_wall;
        }
        blocks
    }

    /// Holds a maze that was read against a square plan, wall by wall.
    pub fn compare(&self, document: &Document, [start, exit]: [usize; 2]) -> Result<(), String> {
        let (maze, last) = (document.maze(), self.pos(self.centres.len() - 1));
        let size = (last.row + 1, last.col + 1);
        ensure((maze.rows(), maze.cols()) == size, format!("the size should be {size:?}"))?;
        for (side, other) in self.sides.iter().filter_map(|side| Some((side, side.other?))) {
            let (a, b) = (self.pos(side.cell), self.pos(other));
            ensure(
                maze.has_wall_between(a, b) == side.is_wall,
                format!("wrong between {a} and {b}"),
            )?;
        }
        ensure(document.unit().is_none() || document.doubts().is_empty(), "it is in doubt")?;
        let ends = ([self.pos(start)], [self.pos(exit)]);
        ensure(
            maze.starts() == ends.0 && maze.exits() == ends.1,
            format!("the ends should be {ends:?}"),
        )
    }
}

//! Which cells a shape covers. A cell is one unit wide and one high.

use crate::error::Error;

/// `[x, y]`.
pub(in crate::read) type Point = [f64; 2];
/// The `[x, y]` of a cell, which may lie outside the maze.
pub(in crate::read) type Square = [i64; 2];

/// Keeps a position on a grid line from falling either way by rounding.
const NUDGE: f64 = 1e-6;
const FAR: f64 = 1e9;
/// How many cells all of a level's shapes may cover or pass.
const MAX_COVERED: u64 = 1 << 22;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::read) enum Lattice {
    Square,
    /// Odd rows sit half a cell to the right. `pitch` is from row to row, in cells' widths.
    Hex {
        pitch: f64,
    },
}

#[derive(Clone, Debug)]
pub(in crate::read) enum Shape {
    /// Two opposite corners. However thin, it covers a line of cells.
    Upright([Point; 2]),
    Polygon(Vec<Point>),
    Polyline(Vec<Point>),
}

#[derive(Clone, Debug, Default)]
pub(in crate::read) struct Cover {
    /// Those whose middles are in the shape or on its outline.
    pub cells: Vec<Square>,
    /// The steps that its outline crosses: from a cell along x (0) or y (1).
    pub cuts: Vec<(Square, usize)>,
}

/// What is left of [`MAX_COVERED`].
#[derive(Default)]
pub(in crate::read) struct Allowance(u64);

impl Allowance {
    pub(in crate::read) fn spend(&mut self, cells: u64) -> Result<(), Error> {
        self.0 = self.0.saturating_add(cells);
        match self.0 > MAX_COVERED {
            true => Err(Error::limit("too many cells under objects", self.0, MAX_COVERED)),
            false => Ok(()),
        }
    }
}

fn bounded(value: f64) -> f64 {
    if value.is_nan() { FAR } else { value.clamp(-FAR, FAR) }
}

/// The cells along one axis whose middles are from `low` to `high`.
fn middles(low: f64, high: f64) -> std::ops::Range<i64> {
    (low - 0.5 - NUDGE).ceil() as i64..(high - 0.5 + NUDGE).floor() as i64 + 1
}

fn length(range: &std::ops::Range<i64>) -> u64 {
    (range.end - range.start).max(0) as u64
}

impl Lattice {
    pub(in crate::read) fn shift(self, row: i64) -> f64 {
        if self != Self::Square && row & 1 == 1 { 0.5 } else { 0.0 }
    }

    pub(in crate::read) fn cell_at(self, point: Point) -> Square {
        let [x, y] = point.map(|value| bounded(value + NUDGE));
        let in_row = |row: i64| [(x - self.shift(row)).floor() as i64, row];
        let Self::Hex { pitch } = self else { return in_row(y.floor() as i64) };
        let distance = |[col, row]: Square| {
            (col as f64 + 0.5 + self.shift(row) - x).hypot((row as f64 + 0.5 - y) * pitch)
        };
        let [above, below] = [0, 1].map(|down| in_row((y - 0.5).floor() as i64 + down));
        if distance(above) < distance(below) { above } else { below }
    }
}

impl Shape {
    /// A polygon, or an upright rectangle if these are the four corners of one.
    pub(in crate::read) fn of_corners(corners: [Point; 4]) -> Self {
        let is_upright = (0..4).all(|corner| {
            let (from, to) = (corners[corner], corners[(corner + 1) % 4]);
            (0..2).any(|axis| (from[axis] - to[axis]).abs() < NUDGE)
        });
        if is_upright {
            Self::Upright([corners[0], corners[2]])
        } else {
            Self::Polygon(corners.into())
        }
    }

    /// The least and the greatest of its coordinates.
    fn bounds(&self) -> [Point; 2] {
        let points = match self {
            Self::Upright(corners) => &corners[..],
            Self::Polygon(points) | Self::Polyline(points) => points,
        };
        [(FAR, f64::min as fn(f64, f64) -> f64), (-FAR, f64::max)].map(|(first, pick)| {
            [0, 1].map(|axis| points.iter().map(|point| bounded(point[axis])).fold(first, pick))
        })
    }

    pub(in crate::read) fn middle(&self) -> Point {
        let [low, high] = self.bounds();
        [0, 1].map(|axis| low[axis].midpoint(high[axis]))
    }

    pub(in crate::read) fn cover(
        &self,
        lattice: Lattice,
        allowance: &mut Allowance,
    ) -> Result<Cover, Error> {
        match self {
            Self::Upright(_) if lattice == Lattice::Square => self.block(allowance),
            &Self::Upright([[x, y], [u, v]]) => {
                trace(&[[x, y], [u, y], [u, v], [x, v]], true, lattice, allowance)
            }
            Self::Polygon(points) => trace(points, true, lattice, allowance),
            Self::Polyline(points) => trace(points, false, lattice, allowance),
        }
    }

    fn block(&self, allowance: &mut Allowance) -> Result<Cover, Error> {
        let (bounds, under) = (self.bounds(), Lattice::Square.cell_at(self.middle()));
        let [cols, rows] = [0, 1].map(|axis| {
            let [first, end] = bounds.map(|corner| (corner[axis] + NUDGE).round() as i64);
            if first < end { first..end } else { under[axis]..under[axis] + 1 }
        });
        allowance.spend(length(&cols) * length(&rows))?;
        let cells = rows.flat_map(|y| cols.clone().map(move |x| [x, y])).collect();
        Ok(Cover { cells, cuts: Vec::new() })
    }
}

/// Follows each edge across the lines that join the cells' middles, then fills between crossings.
fn trace(
    points: &[Point],
    is_closed: bool,
    lattice: Lattice,
    allowance: &mut Allowance,
) -> Result<Cover, Error> {
    let (mut cover, mut crossings) = (Cover::default(), Vec::new());
    let ends = points.iter().skip(1).chain(points.first().filter(|_| is_closed));
    let axes = if lattice == Lattice::Square { 0..2 } else { 0..1 };
    for (from, to) in points.iter().zip(ends).map(|(from, to)| (from.map(bounded), to.map(bounded)))
    {
        allowance.spend(1)?;
        for (along, across) in axes.clone().map(|axis| (axis, 1 - axis)) {
            let rise = to[across] - from[across];
            let lines = middles(from[across].min(to[across]), from[across].max(to[across]));
            allowance.spend(length(&lines))?;
            for line in lines {
                let level = line as f64 + 0.5;
                let share = if rise == 0.0 { 0.0 } else { (level - from[across]) / rise };
                let place = from[along] + share.clamp(0.0, 1.0) * (to[along] - from[along]);
                let place = place - lattice.shift(line);
                let mut cell = [line; 2];
                cell[along] = (place - 0.5 + NUDGE).floor() as i64;
                match middles(place, place).is_empty() {
                    true => cover.cuts.push((cell, along)),
                    false => cover.cells.push(cell),
                }
                if is_closed && along == 0 && (from[1] <= level) != (to[1] <= level) {
                    crossings.push((line, place));
                }
            }
        }
    }
    crossings.sort_unstable_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    for &[(row, left), (_, right)] in crossings.as_chunks().0 {
        let cols = middles(left, right);
        allowance.spend(length(&cols))?;
        cover.cells.extend(cols.map(|col| [col, row]));
    }
    cover.cells.sort_unstable();
    cover.cells.dedup();
    if lattice != Lattice::Square && !cover.cells.is_empty() {
        cover.cuts.clear();
    }
    Ok(cover)
}

//! Where the cells of a robot's map lie, in metres.

use super::Document;
use crate::grid::Pos;
use crate::maze::Route;

/// x runs along the rows and y up the columns, before the yaw turns both anticlockwise.
#[derive(Clone, Copy, Debug)]
pub(crate) struct World {
    resolution: f64,
    /// The x, y and yaw of the bottom left corner.
    origin: [f64; 3],
    /// Columns and rows.
    size: [usize; 2],
}

/// To the micrometre, so that 3 × 0.05 prints as 0.15.
fn tidy(metres: f64) -> f64 {
    (metres * 1e6).round() / 1e6 + 0.0
}

impl World {
    #[cfg(feature = "ros")]
    pub(crate) fn new(resolution: f64, origin: [f64; 3], size: [usize; 2]) -> Self {
        Self { resolution, origin, size }
    }

    /// The bottom left corner and the top right one.
    #[cfg(feature = "ros")]
    pub(crate) fn corners(&self) -> [[f64; 2]; 2] {
        [[0.0; 2], self.size.map(|cells| cells as f64)].map(|cells| self.point(cells))
    }

    /// The point that is so many cells to the right of the origin, and so many up.
    fn point(&self, cells: [f64; 2]) -> [f64; 2] {
        let ([x, y, yaw], [right, up]) = (self.origin, cells.map(|cells| cells * self.resolution));
        let (sin, cos) = yaw.sin_cos();
        [x + right * cos - up * sin, y + right * sin + up * cos].map(tidy)
    }

    pub(crate) fn cell_at(&self, point: [f64; 2]) -> Option<Pos> {
        let ([x, y], (sin, cos)) =
            ([0, 1].map(|axis| point[axis] - self.origin[axis]), self.origin[2].sin_cos());
        // The nudge keeps a point on a cell's edge from falling either way by rounding.
        let cells =
            [x * cos + y * sin, y * cos - x * sin].map(|metres| metres / self.resolution + 1e-6);
        let is_inside = (0..2).all(|axis| (0.0..self.size[axis] as f64).contains(&cells[axis]));
        is_inside.then(|| Pos::new(self.size[1] - 1 - cells[1] as usize, cells[0] as usize))
    }
}

impl Document {
    /// The length of a route in metres, if the maze is a ROS map.
    ///
    /// ```
    /// let mut options = mazeway::ReadOptions::default();
    /// options.set("start-xy", "-0.75,0.25")?.set("exit-xy", "0.75,0.25")?;
    /// let document = mazeway::Document::load("examples/mazes/office.yaml", &options)?;
    /// let solution = document.maze().solve()?;
    /// assert_eq!(document.metres(solution.route().unwrap()), Some(2.5));
    /// assert_eq!(document.xy_of(document.maze().exits()[0]), Some([0.75, 0.25]));
    /// assert_eq!(document.cell_at_xy([0.75, 0.25]), Some(document.maze().exits()[0]));
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    pub fn metres(&self, route: &Route) -> Option<f64> {
        let resolution = self.world?.resolution;
        let legs = route.path().zip(route.path().skip(1));
        let cells = legs.map(|(from, to)| {
            (from.row.abs_diff(to.row) as f64).hypot(from.col.abs_diff(to.col) as f64)
        });
        Some(tidy(cells.sum::<f64>() * resolution))
    }

    /// A route's ends and turns as `[x, y]` in metres, if the maze is a ROS map and holds the route.
    pub fn waypoints(&self, route: &Route) -> Option<Vec<[f64; 2]>> {
        route.turning_points().map(|at| self.xy_of(at)).collect()
    }

    /// The `[x, y]` in metres of the middle of a cell, if the maze is a ROS map and has that cell.
    pub fn xy_of(&self, at: impl Into<Pos>) -> Option<[f64; 2]> {
        let (world, at) = (self.world?, at.into());
        let cells = || [at.col as f64 + 0.5, (world.size[1] - at.row) as f64 - 0.5];
        (at.row < world.size[1] && at.col < world.size[0]).then(|| world.point(cells()))
    }

    /// The cell at `[x, y]` in metres, if the maze is a ROS map and reaches there.
    pub fn cell_at_xy(&self, point: [f64; 2]) -> Option<Pos> {
        self.world?.cell_at(point)
    }
}

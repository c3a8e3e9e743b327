//! From the pixels of Tiled's view to cells, for each orientation.

use serde_json::Value;

use crate::error::Error;
use crate::read::editor::fields::{number, pair, text};
use crate::read::editor::{Lattice, Point, Square};

#[derive(Clone, Copy, Debug)]
pub(super) struct Grid {
    /// A cell's width and height on the screen.
    pub tile: Point,
    form: Form,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Form {
    Orthogonal,
    Isometric,
    /// A maze shifts its odd rows. Tiled may shift columns, which then become the rows, and may
    /// shift the even ones, which then move on by one.
    Hexagonal {
        by_columns: bool,
        is_even: bool,
        pitch: f64,
    },
}

impl Grid {
    pub(super) fn of(map: &Value) -> Result<Self, Error> {
        let tile = pair(map, ["tilewidth", "tileheight"])?;
        let form = match text(map, "orientation") {
            "" | "orthogonal" | "oblique" => Form::Orthogonal,
            "isometric" => Form::Isometric,
            "hexagonal" => {
                let by_columns = text(map, "staggeraxis") == "x";
                let (length, side) =
                    (tile[usize::from(!by_columns)], number(map, "hexsidelength")?);
                let pitch = (((length - side) / 2.0).floor() + side).max(1.0);
                Form::Hexagonal { by_columns, is_even: text(map, "staggerindex") == "even", pitch }
            }
            other => {
                return Err(Error::input(format!(
                    "the map is {other:.40}; only orthogonal, isometric and hexagonal maps are read"
                )));
            }
        };
        Ok(Self { tile, form })
    }

    pub(super) fn isometric(tile: Point) -> Self {
        Self { tile, form: Form::Isometric }
    }

    pub(super) fn is_isometric(&self) -> bool {
        self.form == Form::Isometric
    }

    pub(super) fn lattice(&self) -> Lattice {
        match self.form {
            Form::Hexagonal { by_columns, pitch, .. } => {
                Lattice::Hex { pitch: pitch / self.breadth(by_columns) }
            }
            _ => Lattice::Square,
        }
    }

    /// From one hexagon to the next in its row. Tiled makes it even.
    fn breadth(&self, by_columns: bool) -> f64 {
        ((self.tile[usize::from(by_columns)] / 2.0).floor() * 2.0).max(2.0)
    }

    /// Where an object's coordinates are on the screen.
    pub(super) fn project(&self, [x, y]: Point) -> Point {
        match self.form {
            Form::Isometric => [(x - y) / 2.0 * self.tile[0] / self.tile[1], (x + y) / 2.0],
            _ => [x, y],
        }
    }

    /// A point of the screen, in cells.
    pub(super) fn locate(&self, [x, y]: Point) -> Point {
        let [right, down] = [x / self.tile[0], y / self.tile[1]];
        match self.form {
            Form::Orthogonal => [right, down],
            Form::Isometric => [down + right, down - right],
            Form::Hexagonal { by_columns, is_even, pitch } => {
                let [along, across] = if by_columns { [y, x] } else { [x, y] };
                let row = (across - self.tile[usize::from(!by_columns)] / 2.0) / pitch + 0.5;
                [along / self.breadth(by_columns), row + f64::from(is_even)]
            }
        }
    }

    /// A move on the screen, in cells.
    pub(super) fn span(&self, by: Point) -> Point {
        let (from, to) = (self.locate([0.0; 2]), self.locate(by));
        [to[0] - from[0], to[1] - from[1]]
    }

    /// A direction along the map's x and y, as one along the maze's columns and rows.
    pub(super) fn steer(&self, [x, y]: Point) -> Point {
        if matches!(self.form, Form::Hexagonal { by_columns: true, .. }) { [y, x] } else { [x, y] }
    }

    /// The cell of the tile `[x, y]`.
    pub(super) fn cell(&self, [x, y]: Square) -> Square {
        match self.form {
            Form::Hexagonal { by_columns: true, is_even, .. } => [y, x + i64::from(is_even)],
            Form::Hexagonal { is_even, .. } => [x, y + i64::from(is_even)],
            _ => [x, y],
        }
    }

    /// How a position is found from a tile, unless its row is y and its column x.
    pub(super) fn explain(&self, origin: Square) -> Option<String> {
        let (by_columns, is_even) = match self.form {
            Form::Hexagonal { by_columns, is_even, .. } => (by_columns, is_even),
            _ => (false, false),
        };
        let [col, row] = [origin[0], origin[1] - i64::from(is_even)];
        match by_columns {
            true => Some(format!(
                "a position's row is the tile's x and its column the tile's y, and (0,0) is the \
                 map's tile {row},{col}"
            )),
            false if [col, row] == [0, 0] => None,
            false => Some(format!("position (0,0) is the map's tile {col},{row}")),
        }
    }
}

/// Turns a point clockwise about the origin.
pub(super) fn rotated([x, y]: Point, degrees: f64) -> Point {
    let (sin, cos) = degrees.rem_euclid(360.0).to_radians().sin_cos();
    [x * cos - y * sin, x * sin + y * cos]
}

pub(super) fn moved([x, y]: Point, [right, down]: Point) -> Point {
    [x + right, y + down]
}

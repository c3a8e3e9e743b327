//! The outlines of objects, and of tiles' collision shapes.

use std::f64::consts::FRAC_PI_2;

use serde_json::Value;

use super::geometry::{moved, rotated};
use crate::error::Error;
use crate::read::editor::fields::{list, number, pair, text};
use crate::read::editor::{Point, Shape};

/// Leaves a curve within a thousandth of its radius.
const QUARTER_STEPS: u8 = 18;

#[derive(Clone, Debug)]
pub(super) struct Outline {
    pub points: Vec<Point>,
    form: Form,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Form {
    Rectangle,
    Closed,
    Open,
}

/// XML says so with an empty element, and JSON with true.
pub(super) fn is_set(value: &Value) -> bool {
    !matches!(value, Value::Null | Value::Bool(false))
}

impl Outline {
    pub(super) fn rectangle([width, height]: Point) -> Self {
        let points = vec![[0.0, 0.0], [width, 0.0], [width, height], [0.0, height]];
        Self { points, form: Form::Rectangle }
    }

    /// An object that shows no tile, on the screen. `field` gives its fields, and `project` takes
    /// its coordinates to the screen, where Tiled turns it.
    pub(super) fn of<'a>(
        field: impl Fn(&str) -> &'a Value,
        project: impl Fn(Point) -> Point,
    ) -> Result<Self, Error> {
        let number = |name| number(field(name), name);
        let (size, at) = ([number("width")?, number("height")?], [number("x")?, number("y")?]);
        let has = |name| is_set(&field(name)[name]);
        let outline = match () {
            () if has("polygon") => Self::through(field("polygon"), "polygon", Form::Closed)?,
            () if has("polyline") => Self::through(field("polyline"), "polyline", Form::Open)?,
            () if size == [0.0; 2] => Self::rectangle(size),
            () if has("ellipse") => Self::rounded(size, size.map(|side| side / 2.0)),
            () if has("capsule") => Self::rounded(size, [size[0].min(size[1]) / 2.0; 2]),
            () => Self::rectangle(size),
        };
        let rotation = number("rotation")?;
        Ok(outline.map(|point| moved(rotated(project(point), rotation), project(at))))
    }

    fn through(node: &Value, name: &str, form: Form) -> Result<Self, Error> {
        let spelled = text(&node[name], "points").split_whitespace().map(|point| {
            let coordinate = |text: &str| text.parse().ok().filter(|value: &f64| value.is_finite());
            let parsed =
                point.split_once(',').and_then(|(x, y)| Some([coordinate(x)?, coordinate(y)?]));
            parsed.ok_or_else(|| Error::input(format!("'{point:.40}' is no point of a {name}")))
        });
        let listed = list(node, name).iter().map(|point| pair(point, ["x", "y"]));
        let points: Vec<Point> = spelled.chain(listed).collect::<Result<_, _>>()?;
        Ok(if points.is_empty() { Self::rectangle([0.0; 2]) } else { Self { points, form } })
    }

    /// A rectangle whose corners are quarters of an ellipse.
    fn rounded(size: Point, radii: Point) -> Self {
        let corners = [[1.0, 1.0], [0.0, 1.0], [0.0, 0.0], [1.0, 0.0]].into_iter().zip(0u8..);
        let points = corners.flat_map(|(corner, quarter)| {
            (0..=QUARTER_STEPS).map(move |step| {
                let turns = f64::from(quarter) + f64::from(step) / f64::from(QUARTER_STEPS);
                let way = [(turns * FRAC_PI_2).cos(), (turns * FRAC_PI_2).sin()];
                [0, 1].map(|axis| {
                    corner[axis] * (size[axis] - 2.0 * radii[axis])
                        + (1.0 + way[axis]) * radii[axis]
                })
            })
        });
        Self { points: points.collect(), form: Form::Closed }
    }

    pub(super) fn map(&self, change: impl Fn(Point) -> Point) -> Self {
        Self { points: self.points.iter().copied().map(change).collect(), form: self.form }
    }

    /// As an object, which takes a line of cells even if it is a thin rectangle.
    pub(super) fn into_object(self) -> Shape {
        match self.points[..] {
            [a, b, c, d] if self.form == Form::Rectangle => Shape::of_corners([a, b, c, d]),
            _ => self.into_exact(),
        }
    }

    pub(super) fn into_exact(self) -> Shape {
        if self.form == Form::Open {
            Shape::Polyline(self.points)
        } else {
            Shape::Polygon(self.points)
        }
    }
}

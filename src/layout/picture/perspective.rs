//! How a flat sheet lies in a picture: a homography.

/// `[x, y]`, with the top-left pixel spanning 0 to 1.
pub(crate) type Point = [f32; 2];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Perspective {
    forward: [[f64; 3]; 3],
    backward: [[f64; 3]; 3],
}

impl Perspective {
    /// `forward` takes `[x, y, 1]` on the sheet to the picture.
    pub(crate) fn new(forward: [[f64; 3]; 3]) -> Self {
        let cofactor = |row: usize, col: usize| {
            let at = |down: usize, right: usize| forward[(row + down) % 3][(col + right) % 3];
            at(1, 1) * at(2, 2) - at(1, 2) * at(2, 1)
        };
        let determinant: f64 = (0..3).map(|col| forward[0][col] * cofactor(0, col)).sum();
        let backward = [0, 1, 2].map(|row| [0, 1, 2].map(|col| cofactor(col, row) / determinant));
        Self { forward, backward }
    }

    pub(crate) fn scaling(factor: f32) -> Self {
        let factor = f64::from(factor);
        Self::new([[factor, 0.0, 0.0], [0.0, factor, 0.0], [0.0, 0.0, 1.0]])
    }

    /// The same view in a picture that is `factor` times as large.
    pub(crate) fn enlarged(self, factor: f32) -> Self {
        let [x, y, depth] = self.forward;
        let scaled = |row: [f64; 3]| row.map(|part| part * f64::from(factor));
        Self::new([scaled(x), scaled(y), depth])
    }

    /// The same view, with the sheet measured from `origin`.
    pub(crate) fn measured_from(self, origin: Point) -> Self {
        let [x, y] = origin.map(f64::from);
        Self::new(self.forward.map(|[a, b, c]| [a, b, a * x + b * y + c]))
    }

    /// `None` beyond the horizon.
    pub(crate) fn in_picture(&self, on_sheet: Point) -> Option<Point> {
        project(&self.forward, on_sheet)
    }

    /// `None` beyond the horizon.
    pub(crate) fn on_sheet(&self, in_picture: Point) -> Option<Point> {
        project(&self.backward, in_picture)
    }
}

#[inline]
fn project(matrix: &[[f64; 3]; 3], [x, y]: Point) -> Option<Point> {
    let [x, y, depth] = matrix.map(|[a, b, c]| a * f64::from(x) + b * f64::from(y) + c);
    (depth > 1e-3).then(|| [(x / depth) as f32, (y / depth) as f32])
}

pub(crate) fn distance(a: Point, b: Point) -> f32 {
    ((a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1])).sqrt()
}

pub(crate) fn between(from: Point, to: Point, share: f32) -> Point {
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_and_back_is_the_same_point() {
        let view = Perspective::new([[0.9, -0.3, 40.0], [0.2, 1.1, 7.0], [4e-4, -2e-4, 1.0]]);
        let moved = view.measured_from([10.0, 20.0]).enlarged(3.0);
        let seen = moved.in_picture([90.0, 180.0]).unwrap();
        assert!(distance(seen, view.in_picture([100.0, 200.0]).unwrap().map(|x| x * 3.0)) < 1e-3);
        assert!(distance(moved.on_sheet(seen).unwrap(), [90.0, 180.0]) < 1e-3);
        assert_eq!(view.in_picture([-3000.0, 0.0]), None);
    }
}

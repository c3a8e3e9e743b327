//! A reading with its ends chosen, and the answer that it leads to.

use super::ends::{self, Ends};
use super::no_maze;
use super::reading::Reading;
use crate::error::Error;
use crate::layout::{Notes, Point, between, distance};
use crate::read::ReadOptions;
use crate::solver::Solver;

pub(super) struct Attempt {
    pub reading: Reading,
    pub ends: Ends,
    /// Down the middle of the corridors, in the picture. `None` if there is no route, or no ends.
    pub line: Option<Vec<Point>>,
    pub steps: usize,
    /// The user gave an end.
    pub is_given: bool,
}

impl Reading {
    /// Refuses what looks like no maze, unless the user or the marks say that it is one.
    pub(super) fn check_is_maze(&self, options: &ReadOptions) -> Result<(), Error> {
        let has_ends = options.start_px.len() + options.exit_px.len() > 0 || self.has_both_marks();
        if !self.is_surely_maze && !has_ends && options.wants_default_ends() {
            return Err(no_maze("nothing in it has an outer wall with corridors inside"));
        }
        Ok(())
    }
}

impl Attempt {
    /// Ends that cannot be placed are left out, to be complained of if this reading is chosen.
    pub(super) fn new(reading: Reading, options: &ReadOptions) -> Result<Self, Error> {
        let ends = (reading.check_is_maze(options))
            .and_then(|()| ends::choose(&reading, options, &mut Notes::default()))
            .unwrap_or_default();
        let is_given = options.start_px.len() + options.exit_px.len() > 0
            || options.starts.len() + options.exits.len() > 0;
        let mut attempt = Self { reading, ends, line: None, steps: 0, is_given };
        if attempt.has_ends() {
            let (mut solver, [starts, exits]) = (Solver::new(&attempt.reading.maze), &attempt.ends);
            if solver.search(starts, exits)?.found {
                let line = attempt.reading.geometry.polyline(&solver.route);
                attempt.line = Some(line.into_iter().map(middle_of).collect());
                attempt.steps = solver.route.steps();
            }
        }
        Ok(attempt)
    }

    pub(super) fn has_ends(&self) -> bool {
        self.ends.iter().all(|cells| !cells.is_empty())
    }

    pub(super) fn corridor(&self) -> f32 {
        self.reading.geometry.corridor
    }

    pub(super) fn length(&self) -> f32 {
        self.line.iter().flat_map(|line| line.windows(2)).map(|leg| distance(leg[0], leg[1])).sum()
    }

    /// Points along the route, at most `gap` apart.
    pub(super) fn points(&self, gap: f32) -> Vec<Point> {
        let line = self.line.as_deref().unwrap_or_default();
        let legs = line.windows(2).flat_map(|leg| {
            let count = (distance(leg[0], leg[1]) / gap).ceil();
            (0..count as usize).map(move |part| between(leg[0], leg[1], part as f32 / count))
        });
        legs.chain(line.last().copied()).collect()
    }

    /// Whether both have the same two ends, to within `reach`, whichever way round.
    pub(super) fn has_ends_of(&self, other: &Self, reach: f32) -> bool {
        let pixels = |attempt: &Self| {
            attempt.ends.each_ref().map(|cells| -> Vec<Point> {
                cells.iter().map(|&at| middle_of(attempt.reading.geometry.pixel_of(at))).collect()
            })
        };
        let meet = |a: &[Point], b: &[Point]| {
            a.iter().any(|&a| b.iter().any(|&b| distance(a, b) <= reach))
        };
        let ([a, b], [c, d]) = (pixels(self), pixels(other));
        meet(&a, &c) && meet(&b, &d) || meet(&a, &d) && meet(&b, &c)
    }

    /// Where this route first strays more than `reach` from the other.
    pub(super) fn parting(&self, other: &Self, reach: f32) -> Option<Point> {
        let square = |point: Point| point.map(|part| (part / reach) as i32);
        let mut squares = rustc_hash::FxHashMap::<_, Vec<Point>>::default();
        for point in other.points(reach / 3.0) {
            squares.entry(square(point)).or_default().push(point);
        }
        self.points(reach / 3.0).into_iter().find(|&point| {
            let [x, y] = square(point);
            let near = (0..9).filter_map(|at| squares.get(&[x + at % 3 - 1, y + at / 3 - 1]));
            near.flatten().all(|&other| distance(point, other) > reach)
        })
    }
}

pub(super) fn middle_of(pixel: [u32; 2]) -> Point {
    pixel.map(|part| part as f32 + 0.5)
}

//! The answer that a photographed lattice gives, with its unclear walls settled.

use super::attempt::Attempt;
use super::audit::{Concern, Fault};
use super::photo::{Grid, Photo, Polarity};
use super::tree;
use crate::error::Error;
use crate::grid::Pos;
use crate::layout::{Point, distance};
use crate::read::ReadOptions;

pub(super) struct OnGrid {
    pub attempt: Attempt,
    pub concern: Option<Concern>,
    /// It has many cells and just one way between any two, which a misread wall would spoil.
    pub is_perfect: bool,
    /// It is of tiles with lines between them.
    pub has_joints: bool,
    /// The share of the picture's edges that lie along its walls.
    pub fit: f32,
}

impl OnGrid {
    /// `first` is the reading of the picture at its full size, which sees the smallest marks.
    pub(super) fn find(
        photo: &Photo,
        first: Option<&Attempt>,
        options: &ReadOptions,
    ) -> Result<Option<Self>, Error> {
        let first = first.map(|first| &first.reading);
        let on_cells = first.filter(|first| !first.is_on_pixels() && first.is_surely_maze);
        let tile_walls = on_cells.map_or(Polarity::Dark, |first| first.polarity);
        let Some(grid) = Grid::find(photo, tile_walls) else { return Ok(None) };
        let mut attempts = Vec::new();
        for version in &grid.versions {
            let mut reading = grid.reading(version, photo);
            if let Some(first) = first.filter(|it| it.has_both_marks() && !reading.has_both_marks())
            {
                reading.spots.clone_from(&first.spots);
            }
            attempts.push(Attempt::new(reading, options)?);
        }
        let has_perfect_maze = |attempt: &Attempt| tree::is_perfect(&attempt.reading.maze);
        let merit = |it: &Attempt| {
            (has_perfect_maze(it), it.line.is_some(), it.has_ends(), it.reading.arrows.len())
        };
        // Of equals the last is taken, which is to be the likeliest.
        let best = (0..attempts.len()).rev().max_by_key(|&index| merit(&attempts[index]));
        let best = best.expect("a grid has a version");
        let attempt = attempts.remove(best);
        let is_perfect = has_perfect_maze(&attempt);
        let is_rival = |(index, other): &(usize, &Attempt)| {
            let is_as_likely = match is_perfect {
                true => has_perfect_maze(other),
                // A maze is meant to have a way through, so to lose it is no likely reading.
                false => other.line.is_some() || *index < best,
            };
            is_as_likely
                && other.reading.arrows.len() >= attempt.reading.arrows.len()
                && other.has_ends()
                && (other.steps, &other.ends) != (attempt.steps, &attempt.ends)
        };
        let concern = attempts.iter().enumerate().find(is_rival).and_then(|(_, rival)| {
            let shorter = [&attempt, rival].into_iter().filter(|it| it.line.is_some());
            let route = shorter.min_by_key(|it| it.steps)?.points(attempt.corridor() / 2.0);
            let gap =
                |at: &Point| route.iter().map(|&on| distance(on, *at)).fold(f32::MAX, f32::min);
            let at = grid.unsure().min_by(|a, b| gap(a).total_cmp(&gap(b)))?;
            Some(Concern { fault: Fault::Unclear, at })
        });
        Ok(Some(Self {
            attempt,
            concern,
            is_perfect,
            has_joints: grid.has_joints,
            fit: grid.explained,
        }))
    }

    /// Whether another reading's answer is this one: its route is legal here, and no longer.
    pub(super) fn bears_out(&self, other: &Attempt) -> bool {
        let Attempt { reading, steps, line, .. } = &self.attempt;
        let (maze, corridor) = (&reading.maze, self.attempt.corridor());
        let pitch = {
            let [a, b] =
                [0, 1].map(|col| reading.geometry.pixel_of(Pos::new(maze.rows() / 2, col)));
            distance(a.map(|part| part as f32), b.map(|part| part as f32)).max(corridor)
        };
        if !other.has_ends_of(&self.attempt, 1.3 * pitch) || line.is_some() != other.line.is_some()
        {
            return false;
        }
        let pixels = other.points(corridor / 4.0).into_iter().map(|at| at.map(|part| part as u32));
        let mut cells: Vec<Pos> = pixels.filter_map(|at| reading.geometry.cell_at(at)).collect();
        cells.dedup();
        let is_step = |a: Pos, b: Pos| maze.is_floor(b) && !maze.has_wall_between(a, b);
        let mut taken = 0;
        cells.windows(2).all(|pair| {
            let (from, to, (rows, cols)) = (pair[0], pair[1], pair[0].gaps(pair[1]));
            let corners = [Pos::new(from.row, to.col), Pos::new(to.row, from.col)];
            taken += rows + cols;
            rows.max(cols) == 1 && corners.iter().any(|&by| is_step(from, by) && is_step(by, to))
        }) && (steps.saturating_sub(2)..=steps + 2 + steps / 20).contains(&taken)
    }
}

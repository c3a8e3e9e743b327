//! Finds how a rectangular maze is tilted from its walls alone, whatever lies around it.
//!
//! The walls that run one way meet in a vanishing point, and those that run the other way in a
//! second. Each is first voted for by the directions of the edges, and then moved until the edges,
//! seen from it, fall into the sharpest lines.

use super::edges::{Edge, dot, unit};
use crate::layout::{Perspective, Point};

/// The lines through one vanishing point. Places are measured from the middle of the picture.
#[derive(Clone, Copy)]
struct Pencil {
    /// A unit vector across the line through the middle.
    across: Point,
    /// How fast the lines part, for each pixel along them.
    flare: f32,
}

/// In radians, the step between the directions that are voted on.
const TURN: f32 = 0.035;
/// The step between flares, as the parting over half of the picture.
const FLARE: f32 = 0.08;

impl Pencil {
    fn along(self) -> Point {
        [-self.across[1], self.across[0]]
    }

    fn turned(self, by: f32) -> Self {
        let along = self.along();
        Self { across: unit([0, 1].map(|axis| self.across[axis] + along[axis] * by)), ..self }
    }

    /// Which line a point is on: where that passes the middle.
    fn line_of(self, at: Point) -> f32 {
        dot(at, self.across) / (1.0 + self.flare * dot(at, self.along())).max(0.1)
    }

    /// About the angle between an edge and the line that it is on.
    fn misfit(self, edge: &Edge) -> f32 {
        let slant = self.line_of(edge.at) * self.flare;
        (dot(edge.normal, self.across) * slant + dot(edge.normal, self.along())).abs()
    }

    fn votes(self, edges: &[Edge]) -> f32 {
        let vote = |edge: &Edge| edge.weight * (1.0 - (self.misfit(edge) / 0.07).powi(2)).max(0.0);
        edges.iter().map(vote).sum()
    }

    fn sharpness(self, edges: &[Edge], bin: f32, half: f32) -> f32 {
        let mut counts = vec![0.0; (4.0 * half / bin) as usize + 2];
        for edge in edges {
            let place = (self.line_of(edge.at) + 2.0 * half) / bin;
            if place >= 0.0
                && let Some([low, high, ..]) = counts.get_mut(place as usize..)
            {
                let share = place - (place as usize) as f32;
                *low += edge.weight * (1.0 - share);
                *high += edge.weight * share;
            }
        }
        // Two bins together, so that it matters little where the bins happen to part.
        counts.windows(4).map(|near| (near[0] + near[1] - near[2] - near[3]).powi(2)).sum()
    }

    fn sharpened(mut self, edges: &[Edge], half: f32) -> Self {
        let own: Vec<Edge> = edges.iter().filter(|edge| self.misfit(edge) < 0.2).copied().collect();
        let own = thinned(&own, 4000);
        for (reach, step) in [(8, 1.0f32 / 7.0), (2, 1.0 / 14.0), (2, 1.0 / 35.0), (2, 1.0 / 90.0)]
        {
            let bin = (half * TURN * step * 0.6).max(0.7);
            let steps = move || (-reach..=reach).map(move |count| count as f32 * step);
            let nearby = steps().flat_map(|turn| {
                let turned = self.turned(turn * TURN);
                steps().map(move |by| Self { flare: self.flare + by * FLARE / half, ..turned })
            });
            self = best(nearby, |pencil| pencil.sharpness(&own, bin, half)).unwrap_or(self);
        }
        self
    }
}

/// The view in which the picture's two main families of edges are upright and level.
pub(super) fn find(edges: &[Edge], size: [usize; 2]) -> Option<Perspective> {
    let middle = size.map(|side| side as f32 / 2.0);
    let half = middle[0].max(middle[1]);
    let centred = |edge: &Edge| Edge { at: [0, 1].map(|n| edge.at[n] - middle[n]), ..*edge };
    let edges: Vec<Edge> =
        edges.iter().filter(|edge| edge.is_straight && edge.weight > 0.1).map(centred).collect();
    let mut voters = thinned(&edges, 1500);
    let upright = Pencil { across: [1.0, 0.0], flare: 0.0 };
    let turns = std::iter::successors(Some(upright), |pencil| Some(pencil.turned(TURN)));
    let all = turns.take((std::f32::consts::PI / TURN) as usize + 1).flat_map(|pencil| {
        (-8..=8).map(move |count| Pencil { flare: count as f32 * FLARE / half, ..pencil })
    });
    let everyone: f32 = voters.iter().map(|edge| edge.weight).sum();
    let first = best(all.clone(), |pencil| pencil.votes(&voters))?;
    let first_votes = first.votes(&voters);
    voters.retain(|edge| first.misfit(edge) > 0.3);
    let crossing = all.filter(|pencil| dot(pencil.across, first.across).abs() < 0.75);
    let second = best(crossing, |pencil| pencil.votes(&voters))?;
    if first_votes + second.votes(&voters) <= 0.25 * everyone {
        return None;
    }
    let mut pencils = [first, second].map(|pencil| pencil.sharpened(&edges, half));
    pencils.sort_by(|a, b| b.along()[0].abs().total_cmp(&a.along()[0].abs()));
    // Each column of the matrix is a vanishing point: first of the level lines, then of the upright.
    let [x, y] = [0, 1].map(|axis| {
        let (along, flare) = (pencils[axis].along(), pencils[axis].flare);
        let point = [along[0] - flare * middle[0], along[1] - flare * middle[1], -flare];
        point.map(|part| f64::from(part * along[axis].signum()))
    });
    let origin = [middle[0], middle[1], 1.0].map(f64::from);
    Some(Perspective::new([0, 1, 2].map(|row| [x[row], y[row], origin[row]])))
}

fn thinned(edges: &[Edge], most: usize) -> Vec<Edge> {
    // The golden ratio's multiples cannot fall in step with a lattice.
    let share = most as f64 / edges.len() as f64;
    let is_kept = |index: usize| (index as f64 * 0.618_033_988_75).fract() < share;
    edges.iter().enumerate().filter(|pair| is_kept(pair.0)).map(|pair| *pair.1).collect()
}

fn best(pencils: impl Iterator<Item = Pencil>, score: impl Fn(Pencil) -> f32) -> Option<Pencil> {
    let scored = pencils.map(|pencil| (score(pencil), pencil));
    scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|pair| pair.1)
}

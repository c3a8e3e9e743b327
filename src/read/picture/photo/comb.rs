//! The regular spacing of the edges along one axis of a sheet.

use super::field::Polarity;
use super::sheet::Sheet;

const MIN_PITCH: f32 = 4.5;
const PHASES: usize = 48;

/// Where edges cross an axis, and their weight: those into the dark, and those into the light.
pub(super) struct Profile {
    peaks: [Vec<(f32, f32)>; 2],
    length: f32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Comb {
    pub pitch: f32,
    /// One place at which each kind of edge recurs.
    phases: [f32; 2],
    /// The share of the edges that it explains, beyond what chance would.
    pub score: f32,
}

/// The middles of a lattice's lines along one axis, all across the sheet.
#[derive(Clone, Debug)]
pub(super) struct Ruling {
    pub lines: Vec<f32>,
    pub pitch: f32,
    pub wall: f32,
}

impl Comb {
    /// The middle and the width of the bands of one shade.
    pub(super) fn band(self, polarity: Polarity) -> (f32, f32) {
        let [dark, light] = self.phases;
        let (start, end) = if polarity == Polarity::Dark { (dark, light) } else { (light, dark) };
        let width = (end - start).rem_euclid(self.pitch);
        (start + width / 2.0, width)
    }

    /// The same with a thin light band, if it has one, shrunk to nothing.
    pub(super) fn without_light_seams(self) -> Self {
        match self.band(Polarity::Light) {
            (middle, width) if width < 0.3 * self.pitch => Self { phases: [middle; 2], ..self },
            _ => self,
        }
    }

    pub(super) fn halved(self) -> Self {
        Self { pitch: self.pitch / 2.0, ..self }
    }
}

impl Profile {
    pub(super) fn of(sheet: &Sheet, axis: usize) -> Self {
        let mut bins = [(); 2].map(|()| vec![(0.0, 0.0); sheet.size[axis]]);
        for edge in sheet.edges.iter().filter(|edge| edge.normal[axis].abs() > 0.95) {
            let bin = &mut bins[usize::from(edge.normal[axis] > 0.0)][edge.at[axis] as usize];
            *bin = (bin.0 + edge.at[axis] * edge.weight, bin.1 + edge.weight);
        }
        let peaks = bins.map(|bins| {
            let ground = bins.iter().map(|bin| bin.1).sum::<f32>() / bins.len() as f32 / 2.0;
            let above = bins.into_iter().filter(|bin| bin.1 > ground);
            above.map(|(moment, weight)| (moment / weight, weight - ground)).collect()
        });
        Self { peaks, length: sheet.size[axis] as f32 }
    }

    /// The likeliest spacings.
    pub(super) fn combs(&self) -> Vec<Comb> {
        let next = |pitch: &f32| Some(pitch * (1.0 + (pitch / self.length / 10.0).min(0.004)));
        let pitches = std::iter::successors(Some(MIN_PITCH), next);
        let mut all: Vec<Comb> =
            pitches.take_while(|&pitch| pitch < self.length / 3.5).map(|p| self.comb(p)).collect();
        let best = all.iter().copied().max_by(|a, b| a.score.total_cmp(&b.score));
        let least = best.map_or(0.0, |best| best.score * 0.55).max(0.2);
        all.retain(|comb| comb.score > least);
        // A fraction of the true pitch explains every wall too, and some of the clutter as well.
        let merit = |comb: &Comb| comb.score * comb.pitch.sqrt().sqrt();
        all.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
        let mut chosen: Vec<Comb> = Vec::new();
        for comb in best.filter(|best| best.score > least).into_iter().chain(all) {
            let is_new = |known: &Comb| (known.pitch / comb.pitch - 1.0).abs() > 0.12;
            if chosen.len() < 4 && chosen.iter().all(is_new) {
                chosen.push(comb);
            }
        }
        chosen
    }

    /// Folds the profile at `pitch`, and finds the phase at which each kind of edge gathers.
    fn comb(&self, pitch: f32) -> Comb {
        let reach = ((1.0 / pitch + 0.09).min(0.25) * PHASES as f32) as usize;
        let [dark, light] = self.peaks.each_ref().map(|peaks| {
            let mut folded = [0.0; PHASES];
            for &(at, weight) in peaks {
                folded[(at / pitch * PHASES as f32) as usize % PHASES] += weight;
            }
            let tooth =
                |off: usize| 1.0 - (off.abs_diff(reach) as f32 / (reach + 1) as f32).powi(2);
            let gathered = |first: usize| -> f32 {
                (0..=2 * reach).map(|off| folded[(first + off) % PHASES] * tooth(off)).sum()
            };
            let all = (0..PHASES).map(|first| (gathered(first), first));
            let (most, first) = all.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
            let by_chance = (0..=2 * reach).map(tooth).sum::<f32>() / PHASES as f32;
            let share = most / folded.iter().sum::<f32>().max(1e-6);
            (((first + reach) as f32 + 0.5) / PHASES as f32 * pitch, share - by_chance)
        });
        Comb { pitch, phases: [dark.0, light.0], score: dark.1.midpoint(light.1) }
    }

    /// The lines through the bands of one shade. Each is moved to the edges near it, since paper
    /// curls and lenses bend.
    pub(super) fn ruling(&self, comb: Comb, polarity: Polarity) -> Ruling {
        let (pitch, (middle, wall)) = (comb.pitch, comb.band(polarity));
        let faces = [-1.0, 1.0].map(|side| side * polarity.sign() * wall / 2.0);
        let snapped = |line: f32| {
            let (mut moment, mut total) = (0.0, 1.0);
            for (peaks, face) in self.peaks.iter().zip(faces) {
                let first = peaks.partition_point(|peak| peak.0 < line + face - pitch / 5.0);
                let near = peaks[first..].iter().map(|&(at, weight)| (at - line - face, weight));
                for (off, weight) in near.take_while(|peak| peak.0 < pitch / 5.0) {
                    (moment, total) = (moment + off * weight, total + weight);
                }
            }
            line + moment / total
        };
        let lines = (-1..).map(|count| middle.rem_euclid(pitch) + count as f32 * pitch);
        let lines = lines.take_while(|&line| line < self.length + pitch).map(snapped).collect();
        Ruling { lines, pitch, wall }
    }
}

impl Ruling {
    pub(super) fn cells(&self) -> usize {
        self.lines.len() - 1
    }

    pub(super) fn corridor(&self) -> f32 {
        self.pitch - self.wall
    }

    pub(super) fn middle(&self, cell: usize) -> f32 {
        self.lines[cell].midpoint(self.lines[cell + 1])
    }

    /// How far from its line a wall may lie.
    pub(super) fn slack(&self) -> f32 {
        (0.14 * self.pitch).min(0.22 * self.corridor())
    }

    pub(super) fn cell_at(&self, place: f32) -> Option<usize> {
        let after = self.lines.partition_point(|&line| line <= place);
        (1..self.lines.len()).contains(&after).then(|| after - 1)
    }

    /// Whether a place in a cell is clear of the walls on both sides.
    pub(super) fn is_inner(&self, cell: usize, place: f32) -> bool {
        let room = (place - self.lines[cell]).min(self.lines[cell + 1] - place);
        room > self.wall / 2.0 + self.slack().max(1.0)
    }
}

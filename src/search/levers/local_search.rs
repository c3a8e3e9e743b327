//! Short tours, without proof: 2-opt and Or-opt moves toward near stops, kicked on by double bridges
//! (Martin, Otto and Felten's large steps). Equal tours are accepted, to drift across a grid's ties.

use super::ground::NEVER;
use super::legs::Legs;
use crate::error::Error;
use crate::search::effort::Effort;

const NEIGHBOURS: usize = 8;
/// The most stops in each of the three stretches that a kick reorders.
const STRETCH: usize = 16;
/// After so many kicks for each stop with no gain, a longer tour is accepted.
const PATIENCE: usize = 2;

pub(super) struct LocalSearch<'a> {
    legs: &'a Legs,
    /// For each stop, those that it has the shortest legs to.
    near: Vec<Vec<usize>>,
    /// Stop 0 stays first.
    tour: Vec<usize>,
    places: Vec<usize>,
    /// The stops whose legs have changed.
    pending: Vec<usize>,
    fruitless: usize,
    dice: u64,
}

impl<'a> LocalSearch<'a> {
    pub(super) fn new(legs: &'a Legs, tour: &[usize]) -> Self {
        let near = |from| {
            let mut others: Vec<usize> = (0..legs.stops).filter(|&to| to != from).collect();
            others.sort_by_key(|&to| legs.get(from, to));
            others[..others.len().min(NEIGHBOURS)].to_vec()
        };
        let (near, places) = ((0..legs.stops).map(near).collect(), vec![0; legs.stops]);
        let (tour, pending) = (tour.to_vec(), tour.to_vec());
        let mut search = Self { legs, near, tour, places, pending, fruitless: 0, dice: 1 };
        search.note_places(0..legs.stops);
        search.descend();
        search
    }

    pub(super) fn tour(&self) -> &[usize] {
        &self.tour
    }

    /// Kicks the tour and mends it, and gives the length of the one that it keeps.
    pub(super) fn kick(&mut self, effort: &mut Effort) -> Result<i64, Error> {
        let (stops, before) = (self.legs.stops, self.tour.clone());
        let old = self.legs.total(&before);
        let longest = STRETCH.min((stops - 1) / 3);
        effort.spend(4 * stops)?;
        if longest == 0 {
            return Ok(old);
        }
        let [a, b, c] = [(); 3].map(|()| 1 + self.roll(longest));
        let first = self.roll(stops - a - b - c);
        self.swap_stretches([first, first + a, first + a + b + c]);
        self.swap_stretches([first, first + b, first + b + c]);
        let (steps, mut new) = (self.descend(), self.legs.total(&self.tour));
        let is_stuck = self.fruitless > PATIENCE * stops && new != NEVER && new > old;
        self.fruitless = if new < old || is_stuck { 0 } else { self.fruitless + 1 };
        if new > old && !is_stuck {
            (self.tour, new) = (before, old);
            self.note_places(0..stops);
        }
        effort.spend(steps).map(|()| new)
    }

    fn roll(&mut self, sides: usize) -> usize {
        self.dice = self.dice.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.dice >> 33) as usize % sides
    }

    /// Makes moves until none gains, and gives the steps that it took.
    fn descend(&mut self) -> usize {
        let mut steps = 0;
        while let Some(stop) = self.pending.pop() {
            let cut = self.places[stop];
            if let Some((low, high)) = self.gainful_reversal(cut) {
                self.wake(&[low, high]);
                self.tour[low + 1..=high].reverse();
                self.note_places(low + 1..high + 1);
            } else if let Some(cuts) = self.gainful_swap(cut) {
                self.swap_stretches(cuts);
            }
            steps += 12 * NEIGHBOURS;
        }
        steps
    }

    /// The leg from the stop at one place to the stop after another. Sums of them cannot overflow.
    #[inline]
    fn link(&self, from: usize, cut: usize) -> i64 {
        let to = self.tour.get(cut + 1).copied().unwrap_or(0);
        self.legs.get(self.tour[from], to).min(NEVER / 8)
    }

    #[inline]
    fn before(&self, place: usize) -> usize {
        place.checked_sub(1).unwrap_or(self.legs.stops - 1)
    }

    fn gainful_reversal(&self, place: usize) -> Option<(usize, usize)> {
        let near = self.near[self.tour[place]].iter().take_while(|_| self.legs.is_symmetric);
        (near.map(|&stop| self.places[stop]))
            .flat_map(|other| [(place, other), (self.before(place), self.before(other))])
            .map(|(a, b)| (a.min(b), a.max(b)))
            .find(|&(low, high)| {
                high > low + 1
                    && self.link(low, high - 1) + self.link(low + 1, high)
                        < self.link(low, low) + self.link(high, high)
            })
    }

    /// Three cuts, in order, such that the two stretches between them are better exchanged.
    fn gainful_swap(&self, a: usize) -> Option<[usize; 3]> {
        let cuts_near = |cut: usize| {
            self.near[self.tour[cut]].iter().map(|&stop| self.before(self.places[stop]))
        };
        let ahead = |cut: usize| if cut < a { cut + self.legs.stops } else { cut };
        for b in cuts_near(a) {
            let gain = self.link(a, a) - self.link(a, b);
            if gain <= 0 {
                break;
            }
            for c in cuts_near(b).filter(|&c| ahead(c) > ahead(b)) {
                if gain + self.link(b, b) + self.link(c, c) > self.link(b, c) + self.link(c, a) {
                    let mut cuts = [a, b, c];
                    cuts.sort_unstable();
                    return Some(cuts);
                }
            }
        }
        None
    }

    fn swap_stretches(&mut self, cuts @ [a, b, c]: [usize; 3]) {
        self.wake(&cuts);
        self.tour[a + 1..=c].rotate_left(b - a);
        self.note_places(a + 1..c + 1);
    }

    fn wake(&mut self, cuts: &[usize]) {
        let sides = cuts.iter().flat_map(|&cut| [cut, (cut + 1) % self.legs.stops]);
        self.pending.extend(sides.map(|place| self.tour[place]));
    }

    fn note_places(&mut self, places: std::ops::Range<usize>) {
        places.for_each(|place| self.places[self.tour[place]] = place);
    }
}

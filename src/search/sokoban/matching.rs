//! The fewest pushes that give each target a box of its own, were no box in another's way: an
//! assignment problem, solved by the Hungarian method. One augmenting path mends it after a push.

use super::board::{Board, FAR, Square};

/// The price of a box that cannot get to its target. It is more than any sum of real ones.
const IMPOSSIBLE: i64 = 1 << 40;
const NONE: usize = usize::MAX;

/// A target, or a place for a box that is left over.
#[derive(Clone, Copy)]
struct Place {
    potential: i64,
    /// The number of its box.
    holder: usize,
    // For the search for a path:
    slack: i64,
    before: usize,
    is_on_tree: bool,
}

#[derive(Default)]
pub(super) struct Matching {
    places: Vec<Place>,
    box_potentials: Vec<i64>,
}

#[inline]
fn price(pushes: &[u16], place: usize) -> i64 {
    pushes.get(place).map_or(0, |&count| if count == FAR { IMPOSSIBLE } else { count.into() })
}

impl Matching {
    /// Makes room for this many boxes, of which none is yet assigned.
    pub(super) fn clear(&mut self, boxes: usize) {
        let empty = Place { potential: 0, holder: NONE, slack: 0, before: NONE, is_on_tree: false };
        self.places.clear();
        self.places.resize(boxes, empty);
        self.box_potentials.resize(boxes, 0);
    }

    /// Becomes the matching of `boxes`, which differ from those of `other` in the one `moved`.
    #[inline]
    pub(super) fn mend(&mut self, other: &Self, board: &Board, boxes: &[Square], moved: usize) {
        self.places.clone_from(&other.places);
        self.box_potentials.clone_from(&other.box_potentials);
        let held = self.places.iter_mut().filter(|place| place.holder == moved);
        held.for_each(|place| place.holder = NONE);
        self.assign(board, boxes, moved);
    }

    /// Gives one more box a place, moving others along the cheapest augmenting path.
    pub(super) fn assign(&mut self, board: &Board, boxes: &[Square], newcomer: usize) {
        let Self { places, box_potentials } = self;
        places.iter_mut().for_each(|place| (place.slack, place.is_on_tree) = (i64::MAX, false));
        box_potentials[newcomer] = 0;
        let (mut holder, mut last) = (newcomer, NONE);
        while holder != NONE {
            let (pushes, mut least) = (board.pushes_to_targets(boxes[holder]), (i64::MAX, NONE));
            for (number, place) in places.iter_mut().enumerate().filter(|at| !at.1.is_on_tree) {
                let slack = price(pushes, number) - box_potentials[holder] - place.potential;
                if slack < place.slack {
                    (place.slack, place.before) = (slack, last);
                }
                if place.slack < least.0 {
                    least = (place.slack, number);
                }
            }
            box_potentials[newcomer] += least.0;
            for place in places.iter_mut() {
                if place.is_on_tree {
                    box_potentials[place.holder] += least.0;
                    place.potential -= least.0;
                } else {
                    place.slack -= least.0;
                }
            }
            (last, holder) = (least.1, places[least.1].holder);
            places[last].is_on_tree = true;
        }
        while last != NONE {
            let before = places[last].before;
            places[last].holder = places.get(before).map_or(newcomer, |place| place.holder);
            last = before;
        }
    }

    /// `None` if some target can have no box.
    #[inline]
    pub(super) fn pushes(&self) -> Option<u32> {
        let places: i64 = self.places.iter().map(|place| place.potential).sum();
        u32::try_from(places + self.box_potentials.iter().sum::<i64>()).ok()
    }
}

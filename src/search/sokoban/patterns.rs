//! A pattern database (Culberson and Schaeffer): the least cost of putting any few boxes on targets,
//! were the others gone. It knows the walks between pushes, and every deadlock of so few boxes.

use super::board::{Board, FAR, Square};
use crate::error::Error;
use crate::search::effort::Effort;

const MOST_BOXES: usize = 6;
const MOST_ENTRIES: u64 = 1 << 27;
/// A state looks up every group of its boxes, so they must be few.
const MOST_GROUPS: u64 = 256;
const STEPS_PER_ENTRY: usize = 16;

/// In rising order, and then the wall.
type Group = [Square; MOST_BOXES];
/// A group, its index and the player.
type Entry = (Group, u32, Square);

pub(super) struct Patterns {
    size: usize,
    /// What a box on each square adds while it is outside the group. Where moves count it is
    /// nothing, since its pushes may be the group's walks.
    alone: Vec<i32>,
    /// What a box on each square adds to the index of its group, for each place in the group.
    offsets: Vec<[u32; MOST_BOXES]>,
    /// By group and then by the player's square.
    costs: Vec<u16>,
}

fn choose(all: usize, some: usize) -> u64 {
    let times =
        |ways: u64, one| ways.saturating_mul(all.saturating_sub(one) as u64) / (one as u64 + 1);
    (0..some).fold(1, times)
}

fn entries(board: &Board, size: usize) -> u64 {
    let live = (0..board.wall()).filter(|&square| !board.is_fatal(square)).count();
    choose(live, size).saturating_mul(board.wall().into())
}

impl Patterns {
    /// About the effort that it takes to table groups of this size; `None` if it is not to be done.
    pub(super) fn price(board: &Board, size: usize) -> Option<u64> {
        let (boxes, entries) = (board.boxes.len(), entries(board, size));
        let fits = entries <= MOST_ENTRIES && choose(boxes, size) <= MOST_GROUPS;
        (fits && size <= boxes.min(MOST_BOXES) && board.spare_boxes() == 0)
            .then(|| entries * STEPS_PER_ENTRY as u64)
    }

    /// A breadth-first search backwards, by steps and pulls, from every group that is on targets.
    pub(super) fn new(
        board: &Board,
        size: usize,
        walks_count: bool,
        effort: &mut Effort,
    ) -> Result<Self, Error> {
        let (wall, mut live, mut offsets) = (board.wall(), 0, Vec::new());
        for square in 0..wall {
            let offset = |place: usize| choose(live, place + 1).wrapping_mul(wall.into()) as u32;
            offsets.push(std::array::from_fn(offset));
            live += usize::from(!board.is_fatal(square));
        }
        let entries = entries(board, size) as usize;
        effort.reserve(3 * entries)?;
        let nearest = |square| board.pushes_to_targets(square).iter().copied().fold(FAR, u16::min);
        let alone = (0..wall).map(|at| if walks_count { 0 } else { nearest(at).into() }).collect();
        let mut table = Self { size, alone, offsets, costs: vec![FAR; entries] };
        let mut groups = vec![[wall; MOST_BOXES]];
        for place in 0..size {
            let longer = |group: Group| {
                let first = place.checked_sub(1).map_or(0, |last| group[last] + 1);
                (first..wall).filter(|&square| board.is_target(square)).map(move |target| {
                    std::array::from_fn(|at| if at == place { target } else { group[at] })
                })
            };
            groups = groups.into_iter().flat_map(longer).collect();
        }
        let (mut wave, mut next) = (Vec::new(), Vec::new());
        for group in groups {
            for player in (0..wall).filter(|player| !group.contains(player)) {
                table.reach((group, table.index(&group), player), 0, &mut wave);
            }
        }
        let mut cost = 0;
        while !wave.is_empty() {
            let dearer = (cost + 1).min(FAR - 1);
            while let Some((group, index, player)) = wave.pop() {
                if table.costs[index as usize + player as usize] < cost {
                    continue;
                }
                let around = board.around(player);
                let is_blocked = around.map(|side| side == wall || group.contains(&side));
                for way in (0..4).filter(|&way| !is_blocked[way]) {
                    let (walked, queue) =
                        if walks_count { (dearer, &mut next) } else { (cost, &mut wave) };
                    table.reach((group, index, around[way]), walked, queue);
                    if is_blocked[way ^ 1] && around[way ^ 1] != wall {
                        let mut pulled =
                            group.map(|at| if at == around[way ^ 1] { player } else { at });
                        pulled.sort_unstable();
                        table.reach((pulled, table.index(&pulled), around[way]), dearer, &mut next);
                    }
                }
                effort.spend(STEPS_PER_ENTRY)?;
            }
            std::mem::swap(&mut wave, &mut next);
            cost = dearer;
        }
        Ok(table)
    }

    #[inline]
    fn index(&self, group: &Group) -> u32 {
        (0..self.size).map(|place| self.offsets[group[place] as usize][place]).sum()
    }

    #[inline]
    fn reach(&mut self, state: Entry, cost: u16, wave: &mut Vec<Entry>) {
        let known = &mut self.costs[state.1 as usize + state.2 as usize];
        if cost < *known {
            *known = cost;
            wave.push(state);
        }
    }

    /// The highest bound that any group gives, or `None` if one is stuck. The boxes are in rising
    /// order, and none is on a dead square.
    #[inline]
    pub(super) fn rest(&self, boxes: &[Square], player: Square) -> Option<u32> {
        let all: i32 = boxes.iter().map(|&square| self.alone[square as usize]).sum();
        let most = self.most(boxes, self.size - 1, player.into(), all);
        (most != i32::MAX).then_some(most as u32)
    }

    /// Over every way to fill the places of a group up to this one.
    fn most(&self, boxes: &[Square], place: usize, index: usize, others: i32) -> i32 {
        let with = |last: usize| {
            let square = boxes[last] as usize;
            let (index, others) =
                (index + self.offsets[square][place] as usize, others - self.alone[square]);
            match place {
                0 if self.costs[index] == FAR => i32::MAX,
                0 => i32::from(self.costs[index]) + others,
                _ => self.most(&boxes[..last], place - 1, index, others),
            }
        };
        (place..boxes.len()).map(with).fold(0, i32::max)
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.costs[..])
    }
}

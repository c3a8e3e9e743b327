//! Four moves on uniform cost with a few things in the maze: floods from one to the next.
//!
//! A leg between two stops is flooded only once it lies on the best route by what is known so far,
//! and until then has a lower bound (lazy shortest paths: Dellin and Srinivasa, 2016). Doors are
//! walls or floor by the keys held, so there may be any number. A one-way cell is floor until some
//! leg goes through it the wrong way, and only then becomes a stop.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::budget::Budget;
use super::flood::Flood;
use super::members;
use super::tuning::Shortcuts;
use crate::error::Error;
use crate::grid::{BitPlane, Direction, Pos};
use crate::maze::mechanics::{Door, Item};
use crate::maze::{Actions, Cell, Model, Move, Needs, Walk};

const SERVES: Needs = Needs::of(&[
    Needs::FENCES,
    Needs::ONE_WAY,
    Needs::PORTALS,
    Needs::LEVERS,
    Needs::KEYS,
    Needs::HELD_KEYS,
    Needs::WIDE_DOORS,
]);

/// With more stops than this, one sweep from each is quicker than a flood for each pair.
const MOST_STOPS: usize = 6;
/// The stops that stand for all the starts and for all the exits.
const STARTS: usize = 0;
const EXITS: usize = 1;
const NEVER: u64 = u64::MAX / 2;

pub(crate) fn serves(model: &Model, budget: Budget) -> bool {
    let stops = model.items().iter().filter(|(_, item)| !item.is_door()).count();
    let (maze, patience) = (model.maze(), budget.tuning.patience);
    let (cells, arrows) =
        (maze.rows() * maze.cols(), maze.features().len().saturating_sub(model.items().len()));
    budget.tuning.allows(Shortcuts::RELAY)
        && model.needs().are_within(SERVES)
        && stops + model.portals().cells().count() <= MOST_STOPS
        && cells >= patience / 16
        // Among more one-way cells, every leg would go the wrong way through some.
        && arrows <= 2 * MOST_STOPS + maze.rows() + maze.cols()
}

/// Somewhere to walk to, and what comes of it.
struct Stop {
    /// A leg to it ends on one of these, and a leg from it starts on one of those.
    entrances: Vec<Pos>,
    leavings: Vec<Pos>,
    /// The move between the two, for a portal or a one-way cell.
    passage: Option<Move>,
    item: Option<Item>,
}

impl Stop {
    fn at(cells: Vec<Pos>, item: Option<Item>) -> Self {
        Self { entrances: cells.clone(), leavings: cells, passage: None, item }
    }

    fn through(entrance: Pos, passage: Move, leaving: Pos) -> Self {
        Self {
            entrances: vec![entrance],
            leavings: vec![leaving],
            passage: Some(passage),
            item: None,
        }
    }
}

/// What one flood showed. Its length is a lower bound wherever no more doors are open.
struct Leg {
    ends: [usize; 2],
    open: u64,
    length: u64,
    /// The walk with the keys that it needs, unless there is none or it is not legal.
    walk: Option<(Walk, u64)>,
}

/// A leg of a plan, with the doors that are open to it.
type Stage = ([usize; 2], u64);

struct Relay<'a> {
    model: &'a Model,
    budget: Budget<'a>,
    stops: Vec<Stop>,
    legs: Vec<Leg>,
    /// Each door that a key fits, with that key's bit; and all those bits.
    doors: Vec<(Pos, u64)>,
    keys: u64,
    /// With walls for the shut doors, and for the one-way cells that are stops.
    floor: BitPlane,
    flood: Flood,
}

/// The fewest actions that win, if any do. The outer `None` leaves the level to another engine.
pub(crate) fn cheapest(model: &Model, budget: Budget) -> Result<Option<Option<Actions>>, Error> {
    let (mut relay, maze) = (Relay::new(model, budget), model.maze());
    let allowance = maze.rows() * maze.cols() * relay.stops.len() + (1 << 16);
    while relay.flood.effort() < allowance && relay.stops.len() <= 2 * MOST_STOPS {
        let Some(plan) = relay.best_plan() else { return Ok(Some(None)) };
        match plan.iter().find(|&&stage| relay.walk_of(stage).is_none()) {
            Some(&stage) => relay.measure(stage)?,
            None => return Ok(Some(Some(relay.actions_of(&plan)))),
        }
    }
    Ok(None)
}

impl<'a> Relay<'a> {
    fn new(model: &'a Model, budget: Budget<'a>) -> Self {
        let maze = model.maze();
        let starts = model.beginnings().map(|state| state.at).collect();
        let mut stops = vec![Stop::at(starts, None), Stop::at(maze.exits().to_vec(), None)];
        let (mut floor, mut doors) = (maze.floor().clone(), Vec::new());
        for &(at, item) in model.items() {
            match item {
                Item::Door(Door::Lasting { key }) => doors.push((at, 1 << key)),
                Item::Door(_) => floor.set(at, false),
                _ => stops.push(Stop::at(vec![at], Some(item))),
            }
        }
        for end in model.portals().cells() {
            stops.extend(model.jumps(end).map(|twin| Stop::through(end, Move::Jump, twin)));
        }
        let keys = doors.iter().fold(0, |all, door| all | door.1);
        Self { model, budget, stops, legs: Vec::new(), doors, keys, floor, flood: Flood::default() }
    }

    /// The legs that were flooded with at least these doors open.
    fn easier(&self, (ends, open): Stage) -> impl Iterator<Item = &Leg> {
        self.legs.iter().filter(move |leg| leg.ends == ends && leg.open & open == open)
    }

    /// The shortest walk, if that is known.
    fn walk_of(&self, stage: Stage) -> Option<&Walk> {
        let mut walks = self.easier(stage).filter_map(|leg| leg.walk.as_ref());
        walks.find(|(_, needed)| needed & stage.1 == *needed).map(|(walk, _)| walk)
    }

    fn bound(&self, stage @ ([from, to], _): Stage) -> u64 {
        let direct = match (&self.stops[from].leavings[..], &self.stops[to].entrances[..]) {
            ([from], [to]) => from.row.abs_diff(to.row) as u64 + from.col.abs_diff(to.col) as u64,
            _ => 0,
        };
        self.easier(stage).map(|leg| leg.length).fold(direct, u64::max)
    }

    /// Dijkstra's search over stops and inventories, with the bounds for lengths.
    fn best_plan(&self) -> Option<Vec<Stage>> {
        let mut parents = vec![None; self.stops.len() << self.model.inventory_bits()];
        let place = |(stop, inventory): (usize, u64)| inventory as usize * self.stops.len() + stop;
        let mut queue = BinaryHeap::from([Reverse((0, (STARTS, 0), (STARTS, 0)))]);
        while let Some(Reverse((length, state @ (stop, inventory), parent))) = queue.pop() {
            if parents[place(state)].is_some() {
                continue;
            }
            parents[place(state)] = Some(parent);
            if stop == EXITS {
                let back =
                    |&state: &(usize, u64)| parents[place(state)].filter(|_| state.0 != STARTS);
                let states = Vec::from_iter(std::iter::successors(Some(state), back));
                let stage = |pair: &[(usize, u64)]| ([pair[1].0, pair[0].0], pair[1].1 & self.keys);
                return Some(states.windows(2).rev().map(stage).collect());
            }
            for (next, Stop { item, passage, .. }) in self.stops.iter().enumerate().skip(EXITS) {
                let mut after = [inventory];
                item.inspect(|item| item.effect(&[inventory]).apply(&mut after));
                let is_of_use = match next {
                    EXITS => self.model.is_done(&after),
                    _ => passage.is_some() || after != [inventory],
                };
                let leg = if is_of_use {
                    self.bound(([stop, next], inventory & self.keys))
                } else {
                    NEVER
                };
                if leg < NEVER {
                    let length = length + leg + u64::from(passage.is_some());
                    queue.push(Reverse((length, (next, after[0]), state)));
                }
            }
        }
        None
    }

    /// Floods a leg. If doors bar it, this finds out which keys it cannot do without, so that not
    /// every set of keys need be tried.
    fn measure(&mut self, stage @ (ends, open): Stage) -> Result<(), Error> {
        if self.flood(stage)? {
            return Ok(());
        }
        for key in members(self.keys & !open) {
            let all_but_one = (ends, self.keys & !(1 << key));
            if self.easier(all_but_one).next().is_none() {
                self.flood(all_but_one)?;
            }
        }
        Ok(())
    }

    /// Adds a leg, and says whether it has a length.
    fn flood(&mut self, (ends, open): Stage) -> Result<bool, Error> {
        let (maze, mut walk) = (self.model.maze(), Walk::default());
        let (from, to) = (&self.stops[ends[0]].leavings, &self.stops[ends[1]].entrances);
        self.doors.iter().for_each(|&(at, key)| self.floor.set(at, open & key != 0));
        // A one-way cell that is a stop can still be left.
        let closed = Vec::from_iter(from.iter().copied().filter(|&at| !self.floor.get(at)));
        closed.iter().for_each(|&at| self.floor.set(at, true));
        let ground = (&self.floor, maze.fences());
        let found = self.flood.search_planes(ground, from, to, self.budget.progress, &mut walk)?;
        closed.iter().for_each(|&at| self.floor.set(at, false));
        let (mut needed, mut wrong_way) = (0, None);
        for (way, at) in walk.moves().filter(|&(_, at)| found && maze.has_feature(at)) {
            match maze.feature(at) {
                Some(&Cell::OneWay(arrow)) if way != Move::Step(arrow) => {
                    wrong_way = Some((at, arrow))
                }
                _ => {
                    needed |= self
                        .doors
                        .binary_search_by_key(&at, |door| door.0)
                        .map_or(0, |place| self.doors[place].1)
                }
            }
        }
        let length = if found { walk.steps() as u64 } else { NEVER };
        let walk = (found && wrong_way.is_none()).then_some((walk, needed));
        self.legs.push(Leg { ends, open, length, walk });
        wrong_way.inspect(|&(at, arrow)| self.heed(at, arrow));
        Ok(found)
    }

    /// Makes a stop of a one-way cell. The walks that were found through it are legal, and stay.
    fn heed(&mut self, at: Pos, arrow: Direction) {
        self.floor.set(at, false);
        if let Some(before) = self.model.maze().open_side(at, arrow.opposite()) {
            self.stops.push(Stop::through(before, Move::Step(arrow), at));
        }
    }

    fn actions_of(&self, plan: &[Stage]) -> Actions {
        let mut legs =
            plan.iter().filter_map(|&stage| Some((stage.0[1], self.walk_of(stage)?))).peekable();
        let mut walk = Walk::new(legs.peek().expect("a plan has a leg").1.start());
        for (stop, leg) in legs {
            walk.append(leg);
            self.stops[stop].passage.inspect(|&way| walk.push(way, self.stops[stop].leavings[0]));
        }
        Actions::of(&walk)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::Route;
    use crate::progress::Progress;
    use crate::search::budget::MAX_STATES;
    use crate::search::reference::{Dice, best_cost, winning_cost};
    use crate::search::tuning::Tuning;

    #[test]
    fn floods_end_to_end_give_the_best_route() {
        let (mut dice, mut answers) = (Dice::new(1), [0; 3]);
        let tuning = Tuning { patience: 0, ..Tuning::default() };
        let progress = Progress::UNWATCHED;
        let budget = Budget::new(MAX_STATES, &progress, tuning);
        for _ in 0..4000 {
            let (rows, cols, walls) = (1 + dice.below(9), 2 + dice.below(9), dice.below(30));
            let mut maze = dice.maze(rows, cols, walls);
            for _ in 0..dice.below(12) {
                let (name, arrow) =
                    (dice.pick(&["a", "b"]).to_owned(), dice.pick(&Direction::STRAIGHT));
                let things = [
                    Cell::Key(name.clone()),
                    Cell::Lever,
                    Cell::NumberedLever(dice.below(2) as u32),
                ];
                let cell = match dice.below(3) {
                    0 => Cell::Door(name),
                    1 => Cell::OneWay(arrow),
                    _ => dice.pick(&things),
                };
                maze.set_cell(dice.pos(&maze), cell).unwrap();
            }
            let (a, b) = (dice.pos(&maze), dice.pos(&maze));
            match dice.below(5) {
                0 if a != b => [a, b]
                    .into_iter()
                    .try_for_each(|at| maze.set_cell(at, Cell::Portal("p".into()))),
                1 => maze.set_starts([a, b]),
                2 => maze.set_exits([a, b]),
                3 => maze.set_wall_between((a.row, 0), (a.row, 1), true),
                _ => Ok(()),
            }
            .unwrap();
            let model = Model::new(&maze).unwrap();
            let answer =
                serves(&model, budget).then(|| cheapest(&model, budget).unwrap()).flatten();
            answers[answer.as_ref().map_or(0, |actions| 1 + usize::from(actions.is_some()))] += 1;
            if let Some(actions) = answer {
                let cost = actions.map(|it| winning_cost(&maze, &Route::found(&model, &it).walk));
                assert_eq!(cost, best_cost(&maze), "{maze}");
            }
        }
        assert!(answers[0] < 400 && answers[1] > 800 && answers[2] > 800, "{answers:?}");
    }
}

//! The legal moves of a player's whole state: where they stand and what they carry.

use std::collections::BTreeMap;
use std::ops::Range;

use super::item::{self, Effect, Item};
use super::{Cell, Cost, Maze, Refusal};
use crate::error::Error;
use crate::grid::{Direction, Pos};

pub(crate) const MAX_FREE_LEVERS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Step(Direction),
    /// From a portal to its twin.
    Jump,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub at: Pos,
    pub inventory: Inventory,
}

/// What a player has done that matters later. [`Game`] says what each bit means.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Inventory {
    bits: Box<[u64]>,
    breaks_used: u32,
}

/// A maze with its levers, keys, doors and portals looked up, ready to be played.
#[derive(Clone, Debug)]
pub(crate) struct Game<'m> {
    maze: &'m Maze,
    items: BTreeMap<Pos, Item>,
    twins: BTreeMap<Pos, Pos>,
    /// The levers hold the first bits.
    levers: usize,
    bits: usize,
}

impl<'m> Game<'m> {
    pub(crate) fn new(maze: &'m Maze) -> Result<Self, Error> {
        Self::relaxed(maze, true, |_| true)
    }

    /// The game without levers.
    pub(crate) fn roaming(maze: &'m Maze) -> Result<Self, Error> {
        Self::relaxed(maze, false, |_| true)
    }

    /// An easier game: doors stand open unless `is_locked` says so of their name, and levers count
    /// only if `with_levers`.
    pub(crate) fn relaxed(
        maze: &'m Maze,
        with_levers: bool,
        is_locked: impl Fn(&str) -> bool,
    ) -> Result<Self, Error> {
        maze.check_rules()?;
        let mut game =
            Self { maze, items: BTreeMap::new(), twins: twins(maze)?, levers: 0, bits: 0 };
        if with_levers {
            game.number_levers()?;
        }
        game.number_keys_and_doors(is_locked);
        Ok(game)
    }

    fn number_levers(&mut self) -> Result<(), Error> {
        let mut levers: Vec<(Option<u32>, Pos)> = (self.maze.features())
            .filter_map(|(at, cell)| match cell {
                Cell::Lever => Some((None, at)),
                Cell::NumberedLever(number) => Some((Some(*number), at)),
                _ => None,
            })
            .collect();
        levers.sort_unstable();
        let mut after = 0..0;
        for group in levers.chunk_by(|a, b| a.0 == b.0) {
            if group.len() > MAX_FREE_LEVERS {
                return Err(Error::limit(
                    "too many levers in free order",
                    group.len(),
                    MAX_FREE_LEVERS,
                )
                .with_hint("give some of them an order, as in --legend '1=lever:1,2=lever:2'"));
            }
            let bits = self.claim(group.len());
            for (bit, &(_, at)) in bits.clone().zip(group) {
                self.items.insert(at, Item::Lever { bit, after: after.clone() });
            }
            if group[0].0.is_some() {
                after = bits;
            }
        }
        self.levers = self.bits;
        Ok(())
    }

    fn number_keys_and_doors(&mut self, is_locked: impl Fn(&str) -> bool) {
        let mut by_name: BTreeMap<&str, (Vec<Pos>, Vec<Pos>)> = BTreeMap::new();
        for (at, cell) in self.maze.features() {
            match cell {
                Cell::Key(name) => by_name.entry(name).or_default().0.push(at),
                Cell::Door(name) => by_name.entry(name).or_default().1.push(at),
                _ => {}
            }
        }
        by_name.retain(|name, (_, door_cells)| !door_cells.is_empty() && is_locked(name));
        for (key_cells, door_cells) in by_name.into_values() {
            // One door cannot use up its keys, so they may as well last.
            if self.maze.rules().spend_keys && door_cells.len() > 1 && !key_cells.is_empty() {
                let (keys, doors) = (self.claim(key_cells.len()), self.claim(door_cells.len()));
                self.items.extend(keys.clone().zip(key_cells).map(|(bit, at)| {
                    (at, Item::SpentKey { bit, keys: keys.clone(), doors: doors.clone() })
                }));
                self.items.extend(doors.clone().zip(door_cells).map(|(bit, at)| {
                    (at, Item::SpendingDoor { bit, keys: keys.clone(), doors: doors.clone() })
                }));
            } else {
                let key = (!key_cells.is_empty()).then(|| self.claim(1).start);
                self.items.extend(
                    key_cells.into_iter().filter_map(|at| Some((at, Item::Key { bit: key? }))),
                );
                self.items.extend(door_cells.into_iter().map(|at| (at, Item::Door { key })));
            }
        }
    }

    fn claim(&mut self, count: usize) -> Range<usize> {
        self.bits += count;
        self.bits - count..self.bits
    }

    pub(crate) fn maze(&self) -> &'m Maze {
        self.maze
    }

    /// How many bits an inventory has.
    pub(crate) fn bits(&self) -> usize {
        self.bits
    }

    /// The cells that read or change an inventory, in reading order.
    pub(crate) fn items(&self) -> impl ExactSizeIterator<Item = (Pos, &Item)> + Clone {
        self.items.iter().map(|(&at, item)| (at, item))
    }

    /// The state of a player put down at `start`, unless that is a wall or a door.
    pub(crate) fn begin(&self, start: Pos) -> Option<State> {
        let mut inventory =
            Inventory { bits: vec![0; self.bits.div_ceil(64)].into(), breaks_used: 0 };
        let placed = !self.maze.is_solid(start) && self.enter(&mut inventory, start).is_ok();
        placed.then_some(State { at: start, inventory })
    }

    /// Every move that might be legal somewhere.
    pub(crate) fn moves(&self) -> impl Iterator<Item = Move> + use<> {
        let steps = self.maze.rules().directions().iter().map(|&direction| Move::Step(direction));
        steps.chain((!self.twins.is_empty()).then_some(Move::Jump))
    }

    /// Where a move leads and what it costs, for a player who can pay for any door or break.
    #[inline]
    pub(crate) fn destination(&self, from: Pos, way: Move) -> Result<(Pos, Cost), Refusal> {
        match way {
            Move::Step(direction) => self.maze.step(from, direction),
            Move::Jump => {
                self.twin(from).map(|twin| (twin, Cost::from(1))).ok_or(Refusal::NoPortal)
            }
        }
    }

    /// Makes a move and gives its cost. A refused move leaves the state as it was.
    #[inline]
    pub(crate) fn play(&self, state: &mut State, way: Move) -> Result<Cost, Refusal> {
        let (to, cost) = self.destination(state.at, way)?;
        self.enter(&mut state.inventory, to)?;
        state.at = to;
        Ok(cost)
    }

    /// Pays for a cell and takes what it holds. A refusal leaves the inventory as it was.
    #[inline]
    pub(crate) fn enter(&self, inventory: &mut Inventory, at: Pos) -> Result<(), Refusal> {
        if !self.maze.is_floor(at) {
            if inventory.breaks_used == self.maze.rules().breaks {
                return Err(Refusal::Wall);
            }
            inventory.breaks_used += 1;
        }
        match self.item(at).map(|item| item.effect(&inventory.bits)) {
            Some(Effect::Locked) => return Err(Refusal::Locked),
            Some(Effect::Gains(bits)) => item::add(&mut inventory.bits, bits),
            Some(Effect::Nothing) | None => {}
        }
        Ok(())
    }

    #[inline]
    fn item(&self, at: Pos) -> Option<&Item> {
        self.maze.feature(at).and_then(|_| self.items.get(&at))
    }

    pub(crate) fn twin(&self, portal: Pos) -> Option<Pos> {
        self.twins.get(&portal).copied()
    }

    /// Whether there is a lever at `at` that has counted.
    pub(crate) fn is_pulled(&self, inventory: &Inventory, at: Pos) -> bool {
        matches!(self.item(at), Some(Item::Lever { bit, .. }) if item::has(&inventory.bits, *bit))
    }

    pub(crate) fn all_pulled(&self, inventory: &Inventory) -> bool {
        self.opens_exits(&inventory.bits)
    }

    /// Whether an inventory with these bits has every lever.
    #[inline]
    pub(crate) fn opens_exits(&self, bits: &[u64]) -> bool {
        item::count(bits, &(0..self.levers)) == self.levers
    }

    pub(crate) fn is_won(&self, state: &State) -> bool {
        self.maze.is_exit(state.at) && self.all_pulled(&state.inventory)
    }
}

fn twins(maze: &Maze) -> Result<BTreeMap<Pos, Pos>, Error> {
    let mut by_name: BTreeMap<&str, Vec<Pos>> = BTreeMap::new();
    for (at, cell) in maze.features() {
        if let Cell::Portal(name) = cell {
            by_name.entry(name).or_default().push(at);
        }
    }
    let mut twins = BTreeMap::new();
    for (name, ends) in by_name {
        let [a, b] = ends[..] else {
            let found =
                if ends.len() == 1 { "no twin".into() } else { format!("{} ends", ends.len()) };
            return Err(Error::input(format!("portal {name} at {} has {found}", ends[0]))
                .with_hint("each portal appears exactly twice"));
        };
        twins.extend([(a, b), (b, a)]);
    }
    Ok(twins)
}

//! The rules written out afresh, and plain searches over every state of a level. Nothing here is
//! shared with the library, so a misread rule shows as a difference.

use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;

use mazeway::{Cell, Corners, Cost, DiagonalCost, Maze, Pos, ReasonKind};
use rustc_hash::FxHashMap;

/// Straight and diagonal parts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Price(pub u64, pub u64);

impl Price {
    pub fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl From<Cost> for Price {
    fn from(cost: Cost) -> Self {
        Self(cost.straight(), cost.diagonal())
    }
}

impl Ord for Price {
    fn cmp(&self, other: &Self) -> Ordering {
        let whole = i128::from(self.0) - i128::from(other.0);
        let roots = i128::from(other.1) - i128::from(self.1);
        (whole * whole.abs()).cmp(&(2 * roots * roots.abs()))
    }
}

impl PartialOrd for Price {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub at: Pos,
    /// A bit for each of `Oracle::things`: pulled, taken or opened.
    done: u128,
    breaks: u32,
}

pub struct Oracle {
    pub maze: Maze,
    cells: FxHashMap<Pos, Cell>,
    things: Vec<(Pos, Cell)>,
    pub doors_open: bool,
}

/// Every state that play reaches, cheapest first.
pub struct Play {
    pub states: Vec<(State, Price)>,
    pub index: FxHashMap<State, usize>,
}

impl Play {
    pub fn cheapest(&self, wanted: impl Fn(State) -> bool) -> Option<Price> {
        self.states.iter().find(|(state, _)| wanted(*state)).map(|&(_, price)| price)
    }

    pub fn reaches(&self, at: Pos) -> bool {
        self.cheapest(|state| state.at == at).is_some()
    }
}

pub fn positions(maze: &Maze) -> impl Iterator<Item = Pos> + use<> {
    let cols = maze.cols();
    (0..maze.rows() * cols).map(move |cell| Pos::new(cell / cols, cell % cols))
}

pub fn is_lever(cell: &Cell) -> bool {
    matches!(cell, Cell::Lever | Cell::NumberedLever(_))
}

impl Oracle {
    pub fn new(maze: &Maze) -> Self {
        let cells: Vec<_> = positions(maze).map(|at| (at, maze.cell(at).unwrap())).collect();
        let is_thing = |cell: &Cell| is_lever(cell) || matches!(cell, Cell::Key(_) | Cell::Door(_));
        let things = cells.clone().into_iter().filter(|(_, cell)| is_thing(cell)).collect();
        Self { maze: maze.clone(), cells: cells.into_iter().collect(), things, doors_open: false }
    }

    pub fn find(&self, wanted: impl Fn(&Cell) -> bool) -> Vec<Pos> {
        positions(&self.maze).filter(|at| wanted(&self.cells[at])).collect()
    }

    fn mask(&self, wanted: impl Fn(Pos, &Cell) -> bool) -> u128 {
        let things = self.things.iter().enumerate().filter(|(_, (at, cell))| wanted(*at, cell));
        things.map(|(bit, _)| 1 << bit).sum()
    }

    fn is_solid(&self, at: Pos) -> bool {
        matches!(self.cells[&at], Cell::Wall | Cell::Door(_))
    }

    fn enter(&self, mut state: State, to: Pos) -> Option<State> {
        let (spends, own) = (self.maze.rules().spend_keys, || self.mask(|at, _| at == to));
        let keys = |name| self.mask(|_, cell| matches!(cell, Cell::Key(other) if other == name));
        match &self.cells[&to] {
            Cell::Wall if state.breaks == self.maze.rules().breaks => return None,
            Cell::Wall => state.breaks += 1,
            Cell::Lever => state.done |= own(),
            &Cell::NumberedLever(number) => {
                let lower =
                    self.mask(|_, cell| matches!(*cell, Cell::NumberedLever(n) if n < number));
                state.done |= if state.done & lower == lower { own() } else { 0 };
            }
            Cell::Key(_) | Cell::Door(_) if self.doors_open => {}
            Cell::Key(name) => state.done |= if spends { own() } else { keys(name) },
            Cell::Door(name) if !spends && state.done & keys(name) == 0 => return None,
            door @ Cell::Door(name) if spends && state.done & own() == 0 => {
                let opened = state.done & self.mask(|_, cell| cell == door);
                if (state.done & keys(name)).count_ones() <= opened.count_ones() {
                    return None;
                }
                state.done |= own();
            }
            _ => {}
        }
        Some(State { at: to, ..state })
    }

    pub fn begin(&self, start: Pos) -> Option<State> {
        let placed = self.maze.starts().contains(&start) && !self.is_solid(start);
        self.enter(State { at: start, done: 0, breaks: 0 }, start).filter(|_| placed)
    }

    pub fn beginnings(&self) -> Vec<State> {
        self.maze.starts().iter().filter_map(|&start| self.begin(start)).collect()
    }

    pub fn is_won(&self, state: State) -> bool {
        self.maze.exits().contains(&state.at)
            && self.mask(|_, cell| is_lever(cell)) & !state.done == 0
    }

    /// Every legal move, a jump first.
    pub fn moves(&self, state: State) -> Vec<(State, Price)> {
        let (rules, from, mut moves) = (self.maze.rules(), state.at, Vec::new());
        if let portal @ Cell::Portal(_) = &self.cells[&from] {
            let twins = self.find(|cell| cell == portal).into_iter().filter(|&at| at != from);
            moves.extend(twins.map(|at| (State { at, ..state }, Price(1, 0))));
        }
        for (down, right) in (0..9).map(|way| (way / 3 - 1, way % 3 - 1)) {
            let to =
                Pos::new(from.row.wrapping_add_signed(down), from.col.wrapping_add_signed(right));
            let diagonal = down != 0 && right != 0;
            if diagonal && !rules.diagonal {
                continue;
            }
            let cost = match self.cells.get(&to) {
                None => continue,
                Some(Cell::OneWay(arrow)) if arrow.offset() != (down, right) => continue,
                Some(&Cell::Cost(cost)) => u64::from(cost),
                Some(_) => 1,
            };
            let beside = [Pos::new(from.row, to.col), Pos::new(to.row, from.col)];
            let is_fenced =
                |by| self.maze.has_wall_between(from, by) || self.maze.has_wall_between(by, to);
            let corners = beside.map(|at| self.is_solid(at) || is_fenced(at));
            let legal = match (diagonal, corners, rules.corners) {
                (false, ..) => to != from && !self.maze.has_wall_between(from, to),
                (true, [a, b], Corners::Never) => !a && !b,
                (true, [a, b], Corners::One) => !(a && b),
                (true, ..) => !beside.into_iter().all(is_fenced),
            };
            let slanted = diagonal && rules.diagonal_cost == DiagonalCost::Sqrt2;
            let price = if slanted { Price(0, cost) } else { Price(cost, 0) };
            moves.extend(self.enter(state, to).filter(|_| legal).map(|next| (next, price)));
        }
        moves
    }

    /// The last state and the price of a path, or the step at which it is illegal.
    pub fn replay(&self, path: &[Pos]) -> Result<(State, Price), usize> {
        let mut now = (self.begin(path[0]).ok_or(0_usize)?, Price::default());
        for (step, &to) in path.iter().enumerate().skip(1) {
            let next = self.moves(now.0).into_iter().find(|(next, _)| next.at == to).ok_or(step)?;
            now = (next.0, now.1.plus(next.1));
        }
        Ok(now)
    }

    /// Dijkstra's search, in steps or in cost, that may go on after a win.
    pub fn play(&self, in_steps: bool, ends_on_winning: bool) -> Play {
        let mut offers = self.beginnings();
        let mut queue: BinaryHeap<_> =
            (0..offers.len()).map(|id| Reverse((Price(0, 0), id))).collect();
        let mut play = Play { states: Vec::new(), index: FxHashMap::default() };
        while let Some(Reverse((price, id))) = queue.pop() {
            let state = offers[id];
            if *play.index.entry(state).or_insert(play.states.len()) < play.states.len() {
                continue;
            }
            play.states.push((state, price));
            if !(ends_on_winning && self.is_won(state)) {
                for (next, cost) in self.moves(state) {
                    queue.push(Reverse((
                        price.plus(if in_steps { Price(1, 0) } else { cost }),
                        offers.len(),
                    )));
                    offers.push(next);
                }
            }
        }
        play
    }

    pub fn best(&self) -> Option<Price> {
        self.play(false, true).cheapest(|state| self.is_won(state))
    }

    /// For each state of a play that ends on winning, whether it can be won from there.
    pub fn winnable(&self, play: &Play) -> Vec<bool> {
        let (mut before, mut pending) = (vec![Vec::new(); play.states.len()], Vec::new());
        for (id, &(state, _)) in play.states.iter().enumerate() {
            if self.is_won(state) {
                pending.push(id);
            } else {
                self.moves(state).iter().for_each(|(next, _)| before[play.index[next]].push(id));
            }
        }
        let mut winnable = vec![false; play.states.len()];
        while let Some(id) = pending.pop() {
            if !std::mem::replace(&mut winnable[id], true) {
                pending.extend(&before[id]);
            }
        }
        winnable
    }

    /// The first lever that no walk gets to, or else the first exit if none of them is got to.
    pub fn cut_off(&self) -> Option<Pos> {
        let (play, exits) = (self.play(true, false), self.maze.exits());
        let lever = self.find(is_lever).into_iter().find(|&lever| !play.reaches(lever));
        lever.or((!exits.iter().any(|&exit| play.reaches(exit))).then_some(exits[0]))
    }

    pub fn with_lasting_keys(&self) -> Self {
        let mut maze = self.maze.clone();
        maze.rules_mut().spend_keys = false;
        Self::new(&maze)
    }

    /// The reason for a level that cannot be won, and its cell where only one would be right.
    pub fn reason(&self) -> (ReasonKind, Option<Pos>) {
        let (starts, exits) = (self.maze.starts(), self.maze.exits());
        let open = Self { doors_open: true, ..Self::new(&self.maze) };
        if self.beginnings().is_empty() {
            (ReasonKind::StartBlocked, Some(starts[0]))
        } else if exits.iter().all(|exit| self.cells[exit] == Cell::Wall) {
            (ReasonKind::ExitBlocked, Some(exits[0]))
        } else if let Some(at) = open.cut_off() {
            let lever = is_lever(&self.cells[&at]);
            (
                if lever { ReasonKind::LeverUnreachable } else { ReasonKind::ExitUnreachable },
                Some(at),
            )
        } else if self.with_lasting_keys().cut_off().is_some() {
            (ReasonKind::Locked, None)
        } else if self.with_lasting_keys().best().is_some() {
            (ReasonKind::OutOfKeys, None)
        } else {
            (ReasonKind::Stranded, None)
        }
    }
}

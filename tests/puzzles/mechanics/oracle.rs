//! Every rule, written out afresh and as plainly as can be. Nothing is shared with the library.

use std::collections::{BTreeMap, BTreeSet};

use mazeway::{
    Cell, Corners, DiagonalCost, Direction, ExitRule, Maze, Minimise, Movement, Pos, Wrap,
};

use crate::oracle::{Price, is_lever, positions};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct State {
    pub at: Pos,
    /// Only for a round trip.
    home: Pos,
    /// Levers pulled, keys taken and doors opened.
    pub done: BTreeSet<Pos>,
    flipped: BTreeSet<String>,
    pub boxes: BTreeSet<Pos>,
    breaks: u32,
    facing: Option<usize>,
    burning: BTreeSet<Pos>,
    /// Counted round 12, which every timed cell's digits divide.
    tick: usize,
    guards: Vec<(Pos, (isize, isize))>,
}

/// A chosen move and all that it forces.
#[derive(Clone, Debug)]
pub struct Played {
    pub state: State,
    pub price: Price,
    pub cells: Vec<Pos>,
    pub turns: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Act {
    /// By the place of its way in the list.
    Step(usize),
    Climb(isize),
    Jump(Pos),
    Wait,
}

pub struct World {
    pub maze: Maze,
    parts: BTreeMap<Pos, Vec<Cell>>,
    height: usize,
    /// Clockwise, where turning has a meaning. A hex's are those of its direction.
    ways: Vec<(isize, isize)>,
}

const EIGHT: [(isize, isize); 8] =
    [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];

impl World {
    pub fn new(maze: &Maze) -> Self {
        let rules = maze.rules();
        let ways = match rules.movement {
            Movement::Hex => EIGHT.into_iter().filter(|way| way.1 != 0).collect(),
            Movement::Knight => (0..25)
                .map(|n| (n / 5 - 2, n % 5 - 2))
                .filter(|(a, b): &(isize, isize)| (a * b).abs() == 2)
                .collect(),
            Movement::Offsets => maze.offsets().to_vec(),
            _ => EIGHT.into_iter().step_by(if rules.diagonal { 1 } else { 2 }).collect(),
        };
        let parts =
            positions(maze).map(|at| (at, maze.cell(at).unwrap().parts().to_vec())).collect();
        Self { maze: maze.clone(), parts, height: maze.rows() / rules.floors as usize, ways }
    }

    pub fn find(&self, wanted: impl Fn(&Cell) -> bool) -> Vec<Pos> {
        self.parts
            .iter()
            .filter(|(_, parts)| parts.iter().any(&wanted))
            .map(|(&at, _)| at)
            .collect()
    }

    fn has(&self, at: Pos, cell: &Cell) -> bool {
        self.parts.get(&at).is_some_and(|parts| parts.contains(cell))
    }

    pub fn is_wall(&self, at: Pos) -> bool {
        let size = self.maze.rules().size as usize;
        let square: Vec<Pos> =
            (0..size * size).map(|n| Pos::new(at.row + n / size, at.col + n % size)).collect();
        square.iter().any(|&cell| {
            !self.parts.contains_key(&cell)
                || self.has(cell, &Cell::Wall)
                || cell.row / self.height != at.row / self.height
                || square.iter().any(|&other| self.maze.has_wall_between(cell, other))
        })
    }

    /// The cell that an offset leads to, and whether it goes round an edge.
    fn shifted(&self, at: Pos, (down, mut right): (isize, isize)) -> Option<(Pos, bool)> {
        let (rules, row) = (self.maze.rules(), at.row % self.height);
        if rules.movement == Movement::Hex && down != 0 && (right > 0) != (row % 2 == 1) {
            right = 0;
        }
        let (new_row, new_col) = (row as isize + down, at.col as isize + right);
        let (rows, cols) = (self.height as isize, self.maze.cols() as isize);
        let (row_in, col_in) = ((0..rows).contains(&new_row), (0..cols).contains(&new_col));
        let legal = (row_in || matches!(rules.wrap, Wrap::Vertical | Wrap::Both))
            && (col_in || matches!(rules.wrap, Wrap::Horizontal | Wrap::Both));
        let to = Pos::new(
            at.row - row + new_row.rem_euclid(rows) as usize,
            new_col.rem_euclid(cols) as usize,
        );
        legal.then_some((to, !(row_in && col_in)))
    }

    fn open_toward(&self, at: Pos, offset: (isize, isize)) -> Option<Pos> {
        let (to, _) = self.shifted(at, offset)?;
        (!self.is_wall(to) && !self.maze.has_wall_between(at, to)).then_some(to)
    }

    fn climbed(&self, at: Pos, floors: isize) -> Option<Pos> {
        let to = Pos::new(at.row.checked_add_signed(floors * self.height as isize)?, at.col);
        self.parts.contains_key(&to).then_some(to)
    }

    fn is_shut(&self, state: &State, at: Pos) -> bool {
        self.parts[&at].iter().any(|part| {
            let (Cell::Gate(name) | Cell::OpenGate(name)) = part else { return false };
            let pressed = state.boxes.iter().any(|&at| self.has(at, &Cell::Plate(name.clone())));
            matches!(part, Cell::Gate(_)) ^ state.flipped.contains(name) ^ pressed
        })
    }

    fn whole_door(&self, at: Pos, door: &Cell) -> BTreeSet<Pos> {
        let mut cells = BTreeSet::from([at]);
        let is_hex = self.maze.rules().movement == Movement::Hex;
        let sides: Vec<_> =
            if is_hex { self.ways.clone() } else { EIGHT.into_iter().step_by(2).collect() };
        while self.maze.rules().wide_doors {
            let touches = |a: Pos, b: Pos| {
                sides.iter().any(|&side| self.shifted(a, side).is_some_and(|(to, _)| to == b))
            };
            let joins = |&other: &Pos| {
                !cells.contains(&other)
                    && cells.iter().any(|&at| touches(at, other) || touches(other, at))
            };
            let Some(more) = self.find(|cell| cell == door).into_iter().find(joins) else { break };
            cells.insert(more);
        }
        cells
    }

    fn enter(&self, mut state: State, to: Pos, may_break: bool) -> Option<State> {
        let maze = &self.maze;
        if self.is_wall(to) {
            state.breaks += 1;
            (may_break && state.breaks <= maze.rules().breaks).then_some(())?;
        }
        (!self.is_shut(&state, to) && !state.boxes.contains(&to)).then_some(())?;
        for part in &self.parts[&to] {
            match part {
                Cell::Switch(name) if !state.flipped.remove(name) => {
                    _ = state.flipped.insert(name.clone())
                }
                Cell::Door(name) => {
                    let keys = self.find(|cell| *cell == Cell::Key(name.clone()));
                    let held = maze.hold().iter().filter(|&held| held == name).count();
                    let taken = held + keys.iter().filter(|key| state.done.contains(key)).count();
                    let spends = if maze.spend().is_empty() {
                        maze.rules().spend_keys
                    } else {
                        maze.spend().contains(name)
                    };
                    // A door is noted apart from its cell, which may hold a lever too.
                    let token = |door: Pos| {
                        self.whole_door(door, part)
                            .first()
                            .map(|at| Pos::new(100 + at.row, at.col))
                            .unwrap()
                    };
                    let opened: BTreeSet<_> = self
                        .find(|cell| cell == part)
                        .into_iter()
                        .map(token)
                        .filter(|door| state.done.contains(door))
                        .collect();
                    (opened.contains(&token(to)) || taken > opened.len()).then_some(())?;
                    state.done.extend(spends.then(|| token(to)));
                }
                Cell::Key(_) | Cell::Lever => _ = state.done.insert(to),
                Cell::NumberedLever(number) => {
                    let lower = self
                        .find(|cell| matches!(cell, Cell::NumberedLever(other) if other < number));
                    state.done.extend(lower.iter().all(|at| state.done.contains(at)).then_some(to));
                }
                _ => {}
            }
        }
        Some(State { at: to, ..state })
    }

    fn is_harmed(&self, state: &State) -> bool {
        let is_armed =
            |part: &Cell| matches!(part, Cell::Timed(digits) if digits[state.tick % digits.len()]);
        state.burning.contains(&state.at)
            || self.parts[&state.at].iter().any(is_armed)
            || state.guards.iter().any(|guard| guard.0 == state.at)
    }

    fn pass_time(&self, mut state: State, from: Pos) -> Option<State> {
        state.tick = if self.find(|cell| matches!(cell, Cell::Timed(_))).is_empty() {
            0
        } else {
            (state.tick + 1) % 12
        };
        for at in state.burning.clone() {
            state
                .burning
                .extend(EIGHT.into_iter().step_by(2).filter_map(|side| self.open_toward(at, side)));
        }
        for (at, way) in &mut state.guards {
            if self.open_toward(*at, *way).is_none() {
                *way = (-way.0, -way.1);
            }
            let before = std::mem::replace(at, self.open_toward(*at, *way).unwrap_or(*at));
            ((before, *at) != (state.at, from)).then_some(())?;
        }
        (!self.is_harmed(&state)).then_some(state)
    }

    pub fn begin(&self, at: Pos) -> Option<State> {
        let rules = self.maze.rules();
        let guard = |(&at, parts): (&Pos, &Vec<Cell>)| {
            parts.iter().find_map(|part| {
                if let Cell::Patrol(way) = part { Some((at, way.offset())) } else { None }
            })
        };
        let state = State {
            home: if self.maze.exit_rule() == ExitRule::Start { at } else { Pos::default() },
            boxes: self.find(|cell| *cell == Cell::Box).into_iter().collect(),
            burning: self.find(|cell| *cell == Cell::Fire).into_iter().collect(),
            guards: self.parts.iter().filter_map(guard).collect(),
            facing: rules
                .facing
                .and_then(|way| self.ways.iter().position(|&own| own == way.offset()))
                .filter(|_| self.faces()),
            ..State::default()
        };
        (!self.parts[&at].iter().any(|part| matches!(part, Cell::Door(_)))).then_some(())?;
        self.enter(state, at, false).filter(|state| !self.is_harmed(state))
    }

    pub fn beginnings(&self) -> Vec<State> {
        self.maze.starts().iter().filter_map(|&start| self.begin(start)).collect()
    }

    fn faces(&self) -> bool {
        self.maze.rules().turn_cost > 0 || self.maze.rules().fewest_turns
    }

    /// One tick but for its time: the state, the price, and whether it pushes.
    fn act(&self, mut state: State, act: Act, is_forced: bool) -> Option<(State, Price, bool)> {
        let (rules, from) = (self.maze.rules(), state.at);
        let (to, offset) = match act {
            Act::Wait => return Some((state, Price(1, 0), false)),
            Act::Jump(to) => return Some((self.enter(state, to, !is_forced)?, Price(1, 0), false)),
            Act::Climb(floors) => {
                let (to, stairs) =
                    (self.climbed(from, floors)?, self.find(|cell| *cell == Cell::Stairs));
                (stairs.is_empty() || stairs.contains(&from) && stairs.contains(&to))
                    .then_some((to, None))?
            }
            Act::Step(way) => {
                let (to, wraps) = self.shifted(from, self.ways[way])?;
                let is_fenced = rules.movement == Movement::Square
                    && !wraps
                    && self.maze.has_wall_between(from, to);
                state.facing = self.faces().then_some(way);
                (!is_fenced).then_some((to, Some(self.ways[way])))?
            }
        };
        let mut cost = 1;
        for part in &self.parts[&to] {
            match part {
                Cell::OneWay(arrow) => (Some(arrow.offset()) == offset).then_some(())?,
                Cell::Cost(own) if !self.is_wall(to) => cost = u64::from(*own),
                _ => {}
            }
        }
        let is_diagonal =
            rules.diagonal && offset.is_some_and(|(down, right)| down != 0 && right != 0);
        let is_corner = |at: Pos| {
            self.is_wall(at)
                || self.parts[&at]
                    .iter()
                    .any(|part| matches!(part, Cell::Door(_) | Cell::Gate(_) | Cell::OpenGate(_)))
        };
        if is_diagonal {
            let (down, right) = offset?;
            let is_barred = |at: Pos, way| {
                self.shifted(at, way)
                    .is_some_and(|(next, wraps)| !wraps && self.maze.has_wall_between(at, next))
            };
            let sides = [
                (Pos::new(from.row, to.col), (0, right), (down, 0)),
                (Pos::new(to.row, from.col), (down, 0), (0, right)),
            ];
            let fenced =
                sides.map(|(by, first, then)| is_barred(from, first) || is_barred(by, then));
            (fenced != [true; 2]).then_some(())?;
            let corners = [0, 1].map(|side| fenced[side] || is_corner(sides[side].0));
            let most = [Corners::Never, Corners::One, Corners::Both]
                .iter()
                .position(|&rule| rule == rules.corners)?;
            (corners.into_iter().filter(|&is| is).count() <= most).then_some(())?;
        }
        let mut pushed = None;
        if state.boxes.contains(&to) {
            use Cell::*;
            let beyond = self.open_toward(to, offset.filter(|_| !is_forced)?)?;
            let takes = |part: &Cell| {
                matches!(
                    part,
                    Floor
                        | Cost(_)
                        | Ice
                        | Target
                        | Plate(_)
                        | Gate(_)
                        | OpenGate(_)
                        | Box
                        | Patrol(_)
                )
            };
            let has_room = self.parts[&beyond].iter().all(takes) && !state.boxes.contains(&beyond);
            (has_room && !self.is_shut(&state, beyond) && !self.is_shut(&state, to))
                .then_some(())?;
            state.boxes.remove(&to);
            pushed = Some(beyond);
        }
        state = self.enter(state, to, !is_forced)?;
        state.boxes.extend(pushed);
        let slanted = is_diagonal && rules.diagonal_cost == DiagonalCost::Sqrt2;
        Some((state, if slanted { Price(0, cost) } else { Price(cost, 0) }, pushed.is_some()))
    }

    fn forced_after(&self, act: Act, at: Pos) -> Option<Act> {
        let way_of =
            |direction: &Direction| self.ways.iter().position(|&way| way == direction.offset());
        let parts = self.parts[&at].iter().filter(|_| act != Act::Wait);
        let warp = |part: &Cell| match part {
            Cell::Warp(name) => {
                Some(Act::Jump(self.find(|cell| *cell == Cell::Landing(name.clone()))[0]))
            }
            _ => None,
        };
        let conveyor = |part: &Cell| {
            if let Cell::Conveyor(way) = part { way_of(way).map(Act::Step) } else { None }
        };
        let slides =
            matches!(act, Act::Step(_)) && (self.maze.rules().slide || self.has(at, &Cell::Ice));
        parts.clone().find_map(warp).or(parts.clone().find_map(conveyor)).or(slides.then_some(act))
    }

    fn play(&self, state: &State, chosen: Act) -> Option<Played> {
        let (rules, count) = (self.maze.rules(), self.ways.len());
        let mut played =
            Played { state: state.clone(), price: Price(0, 0), cells: Vec::new(), turns: 0 };
        if let (Act::Step(way), Some(last)) = (chosen, state.facing) {
            played.price.0 = u64::from(rules.turn_cost)
                * way.abs_diff(last).min(count - way.abs_diff(last)) as u64;
        }
        let (mut next, mut pushes) = (Some(chosen), 0);
        while let Some(act) = next {
            let Some((after, price, pushed)) =
                self.act(played.state.clone(), act, !played.cells.is_empty())
            else {
                break;
            };
            played.turns +=
                usize::from(played.state.facing.is_some() && played.state.facing != after.facing);
            played.state = self.pass_time(after, played.state.at)?;
            played.cells.push(played.state.at);
            (played.price, pushes) = (played.price.plus(price), pushes + u64::from(pushed));
            (played.cells.len() < 300).then_some(())?;
            next = self.forced_after(act, played.state.at);
        }
        match rules.minimise {
            Minimise::Moves => played.price = Price(1, 0),
            Minimise::Pushes => played.price = Price(pushes, 0),
            _ => {}
        }
        (!played.cells.is_empty()).then_some(played)
    }

    pub fn moves(&self, state: &State) -> Vec<Played> {
        let mut acts: Vec<Act> =
            (0..self.ways.len()).map(Act::Step).chain([Act::Climb(1), Act::Climb(-1)]).collect();
        let comes_and_goes =
            !self.find(|cell| matches!(cell, Cell::Timed(_) | Cell::Patrol(_))).is_empty();
        acts.extend(comes_and_goes.then_some(Act::Wait));
        for end in self.parts[&state.at]
            .iter()
            .filter(|part| matches!(part, Cell::Portal(_) | Cell::Hub(_)))
        {
            acts.extend(
                self.find(|cell| cell == end)
                    .into_iter()
                    .filter(|&to| to != state.at)
                    .map(Act::Jump),
            );
        }
        acts.into_iter().filter_map(|act| self.play(state, act)).collect()
    }

    pub fn is_won(&self, state: &State) -> bool {
        let (maze, targets) = (&self.maze, self.find(|cell| *cell == Cell::Target));
        let must = self.find(|cell| {
            is_lever(cell) || maze.rules().collect_keys && matches!(cell, Cell::Key(_))
        });
        if !must.iter().all(|at| state.done.contains(at))
            || !targets.iter().all(|at| state.boxes.contains(at))
        {
            return false;
        }
        let is_edge = |at: &Pos| {
            [0, maze.cols() - 1].contains(&at.col)
                || [0, self.height - 1].contains(&(at.row % self.height))
        };
        let exits = match maze.exit_rule() {
            ExitRule::Border => {
                positions(maze).filter(|&at| is_edge(&at) && !self.is_wall(at)).collect()
            }
            ExitRule::Start => vec![state.home],
            _ if maze.exits().is_empty() => return true,
            _ => maze.exits().to_vec(),
        };
        let mut near = BTreeSet::from([state.at]);
        for _ in 0..maze.rules().within {
            for from in near.clone() {
                near.extend(self.ways.iter().filter_map(|&way| Some(self.shifted(from, way)?.0)));
                near.extend([1, -1].into_iter().filter_map(|floors| self.climbed(from, floors)));
            }
        }
        exits.iter().any(|exit| near.contains(exit))
    }
}

//! A search's events, packed, with what is needed to undo each.

use rustc_hash::FxHashMap;

use super::CellState;
use crate::analysis::Solution;
use crate::error::Error;
use crate::grid::{BitPlane, Pos};
use crate::search::classic::{Node, SearchEvent, SearchEventKind};
use crate::solver::Solver;

/// At 24 bytes a step, about 600 MB.
const MAX_STEPS: usize = 25_000_000;

#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub kind: SearchEventKind,
    at: [u16; 2],
    from: [u16; 2],
    /// Rounded, since they are only shown.
    pub cost: f32,
    pub priority: f32,
    /// For a step that puts a cell on the stack or queue, the step that takes it off.
    pub leaves: u32,
    /// The state of the cell before this step.
    pub before: CellState,
    pub backward: bool,
    pub novelty: Novelty,
}

/// What is new about the cell that a step reaches.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Novelty(u8);

impl Novelty {
    pub(super) fn is_first_visit(self) -> bool {
        self.0 & 1 != 0
    }

    pub(super) fn changes_layer(self) -> bool {
        self.0 & 2 != 0
    }

    fn is_by_a_move(self) -> bool {
        self.0 & 4 != 0
    }
}

impl Step {
    pub(super) fn at(&self) -> Pos {
        Pos::new(self.at[0].into(), self.at[1].into())
    }

    pub(super) fn from(&self) -> Option<Pos> {
        self.novelty.is_by_a_move().then(|| Pos::new(self.from[0].into(), self.from[1].into()))
    }

    /// The state that this step leaves its cell in.
    pub(super) fn after(&self) -> CellState {
        use SearchEventKind::*;
        match self.kind {
            Enter | Retrace => CellState::Route,
            Queue | Improve => CellState::Queued,
            Take if self.backward => CellState::VisitedBackward,
            Take => CellState::Visited,
            GiveUp | Fill => CellState::GivenUp,
            Leg | Meet | Arrive | Exhausted => self.before,
        }
    }

    /// By how much the stack or queue grows.
    pub(super) fn growth(&self) -> isize {
        use SearchEventKind::*;
        isize::from(matches!(self.kind, Enter | Queue))
            - isize::from(matches!(self.kind, GiveUp | Take))
    }
}

#[derive(Debug)]
pub(super) struct Tape {
    pub steps: Vec<Step>,
    pub legs: Vec<Leg>,
    pub solution: Solution,
}

#[derive(Debug)]
pub(super) struct Leg {
    /// The place of its first step on the tape.
    pub first: usize,
    /// How many cells the earlier legs visited.
    pub visited_before: usize,
}

impl Tape {
    pub(super) fn record(solver: &mut Solver) -> Result<Self, Error> {
        let (rows, cols) = (solver.maze.rows(), solver.maze.cols());
        let (mut steps, mut legs) = (Vec::<Step>::new(), Vec::new());
        let (mut states, mut seen) = (Vec::new(), BitPlane::empty(rows, cols));
        let mut waiting: FxHashMap<Node, usize> = FxHashMap::default();
        let (mut count, mut visited) = (0, 0);
        let solution = solver.trace(|event| {
            use SearchEventKind::*;
            count += 1;
            if count > MAX_STEPS {
                return;
            }
            let (place, at) = (steps.len(), event.at());
            if event.kind == Leg {
                legs.push(self::Leg { first: place, visited_before: visited });
                states = vec![CellState::Unvisited; rows * cols];
                waiting.clear();
            }
            let replaced = match event.kind {
                Enter | Queue | Improve => waiting.insert(event.node, place),
                GiveUp | Take => waiting.remove(&event.node),
                _ => None,
            };
            if let Some(replaced) = replaced {
                steps[replaced].leaves = place as u32;
            }
            let first_visit = matches!(event.kind, Enter | Queue | Fill) && !seen.get(at);
            if first_visit {
                seen.set(at, true);
                visited += 1;
            }
            let state = &mut states[at.row * cols + at.col];
            let step = pack(&event, *state, first_visit);
            *state = step.after();
            steps.push(step);
        })?;
        if count > MAX_STEPS {
            return Err(Error::limit("too many search steps to replay", count, MAX_STEPS));
        }
        Ok(Self { steps, legs, solution })
    }
}

fn pack(event: &SearchEvent, before: CellState, first_visit: bool) -> Step {
    let short = |at: Pos| [at.row as u16, at.col as u16];
    let changes = event.other.is_some_and(|from| from.layer != event.node.layer);
    // A wait is a move that comes from its own cell.
    let moves = changes || event.from().is_some_and(|from| from != event.at());
    Step {
        kind: event.kind,
        at: short(event.at()),
        from: short(event.from().unwrap_or(event.at())),
        cost: event.cost.to_f64() as f32,
        priority: event.priority.to_f64() as f32,
        leaves: u32::MAX,
        before,
        backward: event.backward,
        novelty: Novelty(u8::from(first_visit) | u8::from(changes) << 1 | u8::from(moves) << 2),
    }
}

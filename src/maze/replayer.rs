//! From actions to a route, by playing them.

use rustc_hash::FxHashSet;

use super::route::{CHOSEN, Choices};
use super::{
    Action, Actions, Cell, Cost, Event, EventKind, Model, Move, Needs, Refusal, Route, State, Tick,
    Walk,
};
use crate::grid::Pos;

/// The step that fails, counted from 1, and why. 0 means the start.
type Fault = (usize, Refusal);

/// Scratch memory for one model.
#[derive(Clone, Debug)]
pub(crate) struct Replayer {
    state: State,
    /// The cells that have made their one event of a kind.
    met: FxHashSet<(Pos, EventKind)>,
}

impl Route {
    /// Plays actions by the rules, for their cells, cost, events and last state.
    pub(crate) fn play(model: &Model, actions: &Actions) -> Result<(Self, State), Fault> {
        let mut route = Self::plain(Walk::default(), model.maze().rules());
        let mut replayer = Replayer::new(model);
        replayer.play(model, actions, &mut route).map(|()| (route, replayer.state))
    }

    /// The route of actions that a search found, and so are legal.
    pub(crate) fn found(model: &Model, actions: &Actions) -> Self {
        Self::play(model, actions).expect("a search's actions are legal").0
    }
}

impl Replayer {
    pub(crate) fn new(model: &Model) -> Self {
        Self { state: model.blank(), met: FxHashSet::default() }
    }

    /// Makes `route` that of these actions, in the memory that it has.
    pub(crate) fn play(
        &mut self,
        model: &Model,
        actions: &Actions,
        route: &mut Route,
    ) -> Result<(), Fault> {
        let (Self { state, met }, needs) = (self, model.needs());
        model.put_down_in(state, actions.start()).map_err(|_| (0, Refusal::Wall))?;
        met.clear();
        let mut choices = route.restart(actions, Cost::ZERO, needs.intersects(CHOSEN));
        note_events(route, model, state, None, met);
        let (mut turns, mut facing) = (0, model.facing().way(&state.layer));
        for action in actions.iter() {
            if let (Action::Step(way), None) = (action, &choices)
                && let Some((to, cost)) = model.plain_step(state.at, way)
            {
                route.walk.push(model.name_of(action), to);
                (state.at, route.cost) = (to, route.cost + cost);
                continue;
            }
            let mut pushes = false;
            let cost = model.play_watched(state, action, |tick, state| {
                turns += usize::from(model.facing().has_turned(&mut facing, &state.layer));
                pushes |= tick.pushes;
                route.walk.push(tick.shape, state.at);
                note_events(route, model, state, Some(tick), met);
            });
            route.cost += cost.map_err(|refusal| (route.steps() + 1, refusal))?;
            choices.iter_mut().for_each(|it| it.moves.push((model.name_of(action), pushes)));
        }
        if let Some(Choices { turns: counted, .. }) = choices.as_deref_mut() {
            *counted = needs.contains(Needs::FEWEST_TURNS).then_some(turns);
        }
        route.choices = choices;
        Ok(())
    }
}

/// Adds what has just happened in `state`.
#[inline]
fn note_events(
    route: &mut Route,
    model: &Model,
    state: &State,
    tick: Option<Tick>,
    met: &mut FxHashSet<(Pos, EventKind)>,
) {
    let (maze, at) = (model.maze(), state.at);
    let (step, shape) = (route.steps(), tick.map(|tick| tick.shape));
    let mut note = |kind| route.events.push(Event { step, at, kind });
    match shape {
        Some(Move::Wait) => return,
        Some(Move::Climb) => note(EventKind::Floor),
        Some(Move::Jump) if matches!(maze.pieces_at(at), [.., Cell::Landing(_)]) => {
            note(EventKind::Warp)
        }
        Some(Move::Jump) => note(EventKind::Portal),
        _ if tick.is_some_and(|tick| tick.pushes) => note(EventKind::Push),
        _ => {}
    }
    if !maze.is_floor(at) {
        note(EventKind::Break);
    }
    let is_collected = maze.rules().collect_keys && maze.feature(at).is_some_and(Cell::is_key);
    for piece in maze.pieces_at(at) {
        let kind = match piece {
            Cell::Switch(_) => EventKind::Switch,
            Cell::Key(_) => EventKind::Key,
            Cell::Door(_) => EventKind::Door,
            _ if piece.is_lever()
                && !is_collected
                && model.levers().is_pulled(&state.layer, at) =>
            {
                EventKind::Lever
            }
            _ => continue,
        };
        if kind == EventKind::Switch || met.insert((at, kind)) {
            note(kind);
        }
    }
}

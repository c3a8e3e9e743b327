//! A route as an animation, with the boxes, gates and hazards as they stand at each tick.

use std::borrow::Cow;

use super::caption::Paragraph;
use super::gif::{BUDGET, animation, sampled};
use super::scene::Scene;
use super::subject::Subject;
use super::{compose, palette};
use crate::analysis::Solution;
use crate::error::Error;
use crate::grid::{BitPlane, Direction, Pos};
use crate::maze::{Cell, Maze, Model, Move, Route, State, Walk};
use crate::write::phrases;

/// In a larger maze, a cell that burns is coloured and has no flame of its own.
const MAX_CELLS_WITH_FLAMES: usize = 2500;

impl Solution {
    /// This solution of `maze` as an animated GIF, which plays the route with whatever moves along
    /// with it. With no route to play, it is one picture of the reason.
    ///
    /// ```
    /// let maze: mazeway::Maze = "; mazeway 1: --legend b=box,t=target\nS.b.t".parse()?;
    /// assert!(maze.solve()?.to_gif(&maze)?.starts_with(b"GIF89a"));
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    pub fn to_gif(&self, maze: &Maze) -> Result<Vec<u8>, Error> {
        let still = Subject::solution(maze, self);
        let Some(route) = self.route().or(self.nearest()) else {
            return Ok(animation([compose::on_grid(maze, &still, BUDGET)].into_iter()));
        };
        let playback = Playback::new(maze, route)?;
        Ok(animation(playback.moments.iter().map(|moment| playback.scene(moment, &still))))
    }
}

pub(super) struct Playback<'a> {
    maze: &'a Maze,
    route: &'a Route,
    model: Model,
    pub moments: Vec<Moment>,
}

pub(super) struct Moment {
    tick: usize,
    state: State,
    deed: Option<&'static str>,
}

impl<'a> Playback<'a> {
    pub(super) fn new(maze: &'a Maze, route: &'a Route) -> Result<Self, Error> {
        let model = Model::new(maze)?;
        let foreign = || Error::usage("the route is not a legal one in this maze");
        let mut state = model.begin(route.start()).ok_or_else(foreign)?;
        let mut shown = sampled(route.steps(), maze).skip(1).peekable();
        let (mut moments, mut tick) =
            (vec![Moment { tick: 0, state: state.clone(), deed: None }], 0);
        for action in route.actions().iter() {
            if !model.actions(state.at).any(|known| known == action) {
                return Err(foreign());
            }
            let chosen_at = tick + 1;
            let played = model.play_watched(&mut state, action, |done, state| {
                tick += 1;
                let deed = match done.shape {
                    _ if done.pushes => Some("push a box"),
                    Move::Wait => Some("wait"),
                    _ => (tick > chosen_at).then_some("carried along"),
                };
                let is_shown = shown.next_if_eq(&tick).is_some();
                moments.extend(is_shown.then(|| Moment { tick, state: state.clone(), deed }));
            });
            played.map_err(|_| foreign())?;
        }
        Ok(Self { maze, route, model, moments })
    }

    fn scene(&self, moment: &Moment, still: &Subject) -> Scene {
        let (maze, route, tick) = (self.maze, self.route, moment.tick);
        let mut walk = Walk::new(route.start());
        route.walk.moves().take(tick).for_each(|(way, to)| walk.push(way, to));
        let mut subject = Subject { player: Some(moment.state.at), ..Subject::default() };
        let colour = still.walk.as_ref().map_or(palette::ROUTE, |walk| walk.1);
        subject.walk = Some((Cow::Owned(walk), colour));
        let burning = self.burning(tick as u32);
        let level = self.level_at(moment, burning.as_ref());
        subject.region = burning.map(|cells| (cells, palette::BURNING));

        let events = phrases::landmarks(route).filter(|event| event.step == tick);
        let events = events.map(|event| phrases::event(maze, event));
        let deeds = moment.deed.map(str::to_owned).into_iter().chain(events);
        let words = deeds.fold(format!("Step {tick} of {}", route.steps()), |a, b| a + ", " + &b);
        subject.caption.headline.clone_from(&still.caption.headline);
        subject.caption.paragraphs.push(Paragraph { words, fixed_lines: Some(1) });
        compose::on_grid(&level, &subject, BUDGET)
    }

    pub(super) fn burning(&self, tick: u32) -> Option<BitPlane> {
        self.maze.pieces().find(|(_, cell)| **cell == Cell::Fire)?;
        let mut cells = BitPlane::empty(self.maze.rows(), self.maze.cols());
        let alight = self.maze.floor().ones().filter(|&at| self.model.hazards().burns(at, tick));
        alight.for_each(|at| cells.set(at, true));
        Some(cells)
    }

    /// The level that would begin as this one stands at a moment.
    pub(super) fn level_at(&self, moment: &Moment, burning: Option<&BitPlane>) -> Maze {
        let (model, layer, tick) = (&self.model, &moment.state.layer, moment.tick);
        let mut level = self.maze.clone();
        let mut movers = Vec::from_iter(model.boxes().positions(layer).map(|at| (at, Cell::Box)));
        for (at, cell) in self.maze.features() {
            let stays = cell.parts().iter().filter_map(|part| match part {
                Cell::Box => None,
                Cell::Patrol(way) => {
                    movers.extend(self.guard(at, *way, tick as u32));
                    None
                }
                Cell::Gate(name) | Cell::OpenGate(name) => {
                    let is_shut = model.switches().is_shut(model.boxes(), layer, at);
                    Some(if is_shut { Cell::Gate } else { Cell::OpenGate }(name.clone()))
                }
                Cell::Timed(digits) => {
                    let (past, coming) = digits.split_at(tick % digits.len());
                    Some(Cell::Timed([coming, past].concat()))
                }
                _ => Some(part.clone()),
            });
            level
                .set_cell(at, Cell::Joined(stays.collect()))
                .expect("it was a cell with more in it");
        }
        let has_flames = level.rows() * level.cols() <= MAX_CELLS_WITH_FLAMES;
        let alight = burning.filter(|_| has_flames).into_iter().flat_map(BitPlane::ones);
        movers.extend(alight.filter(|&at| !level.has_feature(at)).map(|at| (at, Cell::Fire)));
        for (at, mover) in movers {
            let joined = Cell::Joined(level.cell(at).into_iter().chain([mover]).collect());
            // Of two guards who share a cell, one is enough to draw.
            let _ = level.set_cell(at, joined);
        }
        level
    }

    /// Where the guard from this post is, facing the way of its next step.
    fn guard(&self, post: Pos, first_way: Direction, tick: u32) -> Option<(Pos, Cell)> {
        let guard = self.model.hazards().guards_in_line(post).find(|guard| guard.post == post)?;
        let way = Direction::between(guard.at(tick), guard.at(tick + 1));
        Some((guard.at(tick), Cell::Patrol(way.unwrap_or(first_way))))
    }
}

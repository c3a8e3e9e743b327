//! A level that could be won but for its hazards, boxes, gates or forced moves. They are taken away
//! one kind after another, and the kind whose going gives a route is blamed, at its place on that route.

use super::Finding;
use crate::analysis::ReasonKind;
use crate::error::Error;
use crate::grid::Pos;
use crate::maze::{Cell, Maze, Model, Needs, Route};
use crate::search::budget::{Budget, is_limit};
use crate::solver::exact;
use crate::words::counted;

const KINDS: [Needs; 6] =
    [Needs::FIRE, Needs::TIMED, Needs::PATROLS, Needs::BOXES, Needs::GATES, Needs::FORCING];

/// `None` where the level cannot be won even without them.
pub(super) fn explain(maze: &Maze, budget: Budget) -> Result<Option<Finding>, Error> {
    let mut kinds: Vec<Needs> =
        KINDS.into_iter().filter(|&kind| maze.needs().intersects(kind)).collect();
    let Some(last) = kinds.pop() else { return Ok(None) };
    if let Some(finding) = too_few_live_boxes(maze)? {
        return Ok(Some(finding));
    }
    let eased_route = |ignored| exact::best_or_any(&Model::without(maze, ignored)?, budget);
    let Some(freest) = eased_route(Needs::OBSTACLES | Needs::SCORING)? else { return Ok(None) };
    let (mut ignored, mut blamed) = (Needs::SCORING, (last, freest));
    for kind in kinds {
        match eased_route(ignored | kind) {
            Ok(None) => ignored |= kind,
            Ok(Some(route)) => {
                blamed = (kind, route);
                break;
            }
            Err(error) if is_limit(&error) => return Ok(Some(unexplained())),
            Err(error) => return Err(error),
        }
    }
    let (kind, route) = blamed;
    let model = Model::without(maze, ignored | Needs::GOALS)?;
    let reach =
        budget.attempt(25 * budget.tuning.patience, |budget| exact::reach(&model, budget))?;
    let stop = reach.as_ref().and_then(|reach| route.path().position(|at| !reach.get(at)));
    let no_exit = reach.is_some_and(|reach| !maze.exits().iter().any(|&exit| reach.get(exit)));
    let scene = Scene { maze, model: &model, route, stop, no_exit };
    let finding = match kind {
        Needs::FIRE => scene.fire(),
        Needs::TIMED => scene.timed(),
        Needs::PATROLS => scene.guard(),
        Needs::BOXES => scene.boxes(),
        Needs::GATES => scene.gate(),
        _ => scene.forced(),
    };
    Ok(Some(finding.unwrap_or_else(unexplained)))
}

pub(super) fn burnt(exit: Pos) -> Finding {
    Finding::new(ReasonKind::Harm, exit, "the fire gets to every exit first".into())
}

fn unexplained() -> Finding {
    let message =
        "the walls and doors would allow a route, but the other rules together do not".to_owned();
    Finding { kind: ReasonKind::Stranded, at: None, message }
}

fn too_few_live_boxes(maze: &Maze) -> Result<Option<Finding>, Error> {
    let model = Model::without(maze, maze.needs() - Needs::BOXES)?;
    let (boxes, layer) = (model.boxes(), model.blank().layer);
    if !model.is_lost(&layer) {
        return Ok(None);
    }
    let (count, targets) = (boxes.positions(&layer).count(), boxes.targets());
    let (at, message) = match boxes.positions(&layer).find(|&at| !boxes.is_live(at)) {
        Some(at) if count >= targets.len() => {
            (at, format!("the box at {at} can never reach a target"))
        }
        _ => (
            targets[0],
            format!(
                "the level has {} for {}",
                counted(count, "box"),
                counted(targets.len(), "target")
            ),
        ),
    };
    Ok(Some(Finding::new(ReasonKind::Boxes, at, message)))
}

/// A route that wins once the blamed kind is gone.
struct Scene<'a> {
    maze: &'a Maze,
    /// With the blamed kind still there.
    model: &'a Model,
    route: Route,
    /// The first step of the route whose cell no real walk gets to, if that is known.
    stop: Option<usize>,
    no_exit: bool,
}

impl Scene<'_> {
    /// The culprit that is nearest before where play stops, or else the first on the route.
    fn culprit<T>(&self, find: impl Fn(Pos) -> Option<T>) -> Option<T> {
        let before =
            self.stop.and_then(|stop| self.route.path().take(stop + 1).filter_map(&find).last());
        before.or_else(|| self.route.path().find_map(find))
    }

    fn piece(&self, is_wanted: impl Fn(&Cell) -> bool) -> Option<(Pos, &Cell)> {
        self.culprit(|at| {
            self.maze.pieces_at(at).iter().find(|piece| is_wanted(piece)).map(|piece| (at, piece))
        })
    }

    fn fire(&self) -> Option<Finding> {
        let outruns_walls = self
            .maze
            .needs()
            .intersects(Needs::PORTALS | Needs::HUBS | Needs::WARPS | Needs::BREAKS);
        if let Some(&exit) = self.maze.exits().first().filter(|_| self.no_exit && !outruns_walls) {
            return Some(burnt(exit));
        }
        let (_, at) = (0..)
            .zip(self.route.path())
            .find(|&(tick, at)| self.model.hazards().burns(at, tick))?;
        let message = format!("the fire cuts off every route; on the best, it gets to {at} first");
        Some(Finding::new(ReasonKind::Harm, at, message))
    }

    fn timed(&self) -> Option<Finding> {
        let (at, _) = self.piece(|piece| matches!(piece, Cell::Timed(_)))?;
        Some(Finding::new(
            ReasonKind::Harm,
            at,
            format!("no timing gets a player through the timed cell at {at} and on to a win"),
        ))
    }

    fn guard(&self) -> Option<Finding> {
        let hazards = self.model.hazards();
        let post = self
            .culprit(|at| Some(hazards.guards_in_line(at).find(|guard| guard.passes(at))?.post))?;
        Some(Finding::new(
            ReasonKind::Harm,
            post,
            format!("no timing gets a player past the guard who starts at {post}"),
        ))
    }

    fn boxes(&self) -> Option<Finding> {
        let target = self.model.boxes().targets().first();
        let in_the_way = self
            .piece(|piece| *piece == Cell::Box)
            .filter(|_| self.stop.is_some() || target.is_none());
        let (at, message) = match in_the_way {
            Some((at, _)) => (at, format!("the box at {at} is in the way, and no pushes clear it")),
            None if self.route.steps() == 0 => {
                (*target?, "no order of pushes brings a box to every target".to_owned())
            }
            None => (
                *target?,
                "no order of pushes brings a box to every target and lets the player finish"
                    .to_owned(),
            ),
        };
        Some(Finding::new(ReasonKind::Boxes, at, message))
    }

    fn gate(&self) -> Option<Finding> {
        let (at, gate) = self.piece(Cell::is_gate)?;
        let flips = |cell: &Cell| {
            matches!(cell, Cell::Switch(_) | Cell::Plate(_)) && cell.name() == gate.name()
        };
        let why = match self.maze.pieces().any(|(_, cell)| flips(cell)) {
            true => "no walk that finds it open can go on to win",
            false => "the maze has no switch or plate for it",
        };
        Some(Finding::new(
            ReasonKind::Gate,
            at,
            format!("gate {} at {at} is in the way, and {why}", gate.name()?),
        ))
    }

    fn forced(&self) -> Option<Finding> {
        let culprit = self.piece(|piece| {
            Needs::of_cell(piece).intersects(Needs::FORCING) && !matches!(piece, Cell::Landing(_))
        });
        let cell = |step| self.route.path().nth(step);
        let (at, message) = match (culprit, self.stop.and_then(cell)) {
            (Some((at, piece)), Some(missed)) => (
                at,
                format!(
                    "the {} at {at} carries a player off, so that {missed} is never reached",
                    piece.noun()
                ),
            ),
            (None, Some(missed)) => {
                (missed, format!("no slide passes {missed}, and none gets round it to a win"))
            }
            (Some((at, piece)), None) if at != self.route.end() => (
                at,
                format!(
                    "the {} at {at} carries a player on, and no walk comes to rest where it wins",
                    piece.noun()
                ),
            ),
            _ => (
                self.route.end(),
                format!(
                    "a player can get to {}, but cannot come to rest there and win",
                    self.route.end()
                ),
            ),
        };
        Some(Finding::new(ReasonKind::Forced, at, message))
    }
}

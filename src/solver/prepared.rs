//! A maze indexed once for many routes, and the per-thread handle that asks for them.

use std::sync::Arc;

use super::Solver;
use crate::error::Error;
use crate::grid::{Pos, memory};
use crate::maze::{Cost, Maze, Needs, Route};
use crate::progress::Progress;
use crate::search::prepared::{Index, Scratch};
use crate::search::travel::landmarks::{self, Landmarks};

/// A maze with an index that answers most queries in microseconds.
///
/// It never changes, and clones share it, so threads may too: each takes its own
/// [`router`](Self::router). The index serves four or eight moves over walls, costs, one-way cells,
/// portals and doors. For any other maze, and for one whose index would be too large, routers search
/// as a [`Solver`] does, and [`fallback`](Self::fallback) says why.
///
/// ```
/// use mazeway::{Maze, Prepared};
///
/// let prepared = Prepared::new(&"S#E\n...".parse::<Maze>()?)?;
/// assert_eq!((prepared.engine(), prepared.fallback()), ("hub-labels", None));
/// std::thread::scope(|threads| {
///     for (exit, steps) in [((0, 2), 4), ((1, 1), 2)] {
///         let mut router = prepared.router();
///         threads.spawn(move || {
///             assert_eq!(router.route((0, 0), exit).unwrap().unwrap().steps(), steps);
///         });
///     }
/// });
/// # Ok::<(), mazeway::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Prepared {
    maze: Maze,
    /// The index, or why there is none.
    index: Result<Kind, &'static str>,
}

#[derive(Clone, Debug)]
enum Kind {
    Plain(Arc<Index>),
    Terrain(Arc<Landmarks>),
}

impl Prepared {
    /// Builds the index, which for a map of 512×512 takes a few seconds at most.
    pub fn new(maze: &Maze) -> Result<Self, Error> {
        Self::with_progress(maze, &Progress::UNWATCHED)
    }

    /// Builds the index, and lets another thread watch or cancel that.
    pub fn with_progress(maze: &Maze, progress: &Progress) -> Result<Self, Error> {
        let mut budget = Index::budget(maze.rows() * maze.cols());
        while memory::ensure_room(budget).is_err() {
            budget /= 2;
        }
        Self::within(maze, budget, progress)
    }

    pub(crate) fn within(maze: &Maze, budget: usize, progress: &Progress) -> Result<Self, Error> {
        progress.check()?;
        maze.check_rules()?;
        let needs = maze.needs();
        let too_large = "an index of this maze would take too much memory";
        let index = if needs.are_within(Needs::ROOT_DIAGONALS) {
            let index = Index::new(maze.floor(), !needs.is_empty(), budget, progress)?;
            index.map(|index| Kind::Plain(Arc::new(index))).ok_or(too_large)
        } else if needs.are_within(landmarks::SERVES) {
            let landmarks = Landmarks::new(maze, budget, progress)?;
            landmarks.map(|landmarks| Kind::Terrain(Arc::new(landmarks))).ok_or(too_large)
        } else if needs.contains(Needs::FENCES) {
            Err("the index does not serve walls that lie between cells")
        } else {
            Err(
                "the index serves only walls, costs, one-way cells, portals and doors, by four or eight moves",
            )
        };
        Ok(Self { maze: maze.clone(), index })
    }

    /// Lets code that is written for routers search online.
    #[cfg(feature = "cli")]
    pub(crate) fn without_index(maze: &Maze) -> Self {
        Self { maze: maze.clone(), index: Err("no index was asked for") }
    }

    /// The maze that was prepared.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The method chosen: today `hub-labels`, `landmarks`, or `online` where there is no index.
    pub fn engine(&self) -> &'static str {
        match &self.index {
            Ok(Kind::Plain(index)) => index.engine(),
            Ok(Kind::Terrain(_)) => "landmarks",
            Err(_) => "online",
        }
    }

    /// Why there is no index, if there is none. Answers are right all the same, only slower.
    pub fn fallback(&self) -> Option<&str> {
        self.index.as_ref().err().copied()
    }

    /// The memory that the index takes.
    pub fn bytes(&self) -> usize {
        match &self.index {
            Ok(Kind::Plain(index)) => index.bytes(),
            Ok(Kind::Terrain(landmarks)) => landmarks.bytes(),
            Err(_) => 0,
        }
    }

    /// A handle for one thread's queries.
    pub fn router(&self) -> Router {
        let (mut index, mut solver) = (None, Solver::new(&self.maze));
        match self.index.clone() {
            Ok(Kind::Plain(plain)) => index = Some(plain),
            Ok(Kind::Terrain(landmarks)) => solver.landmarks = Some(landmarks),
            Err(_) => {}
        }
        Router { index, scratch: Scratch::default(), solver }
    }
}

/// Asks a [`Prepared`] maze for routes. It holds scratch memory, and does not allocate once warm.
///
/// ```
/// use mazeway::{Maze, Prepared};
///
/// let mut router = Prepared::new(&"S.E#.".parse::<Maze>()?)?.router();
/// assert_eq!(router.cost((0, 0), (0, 2))?, Some(2.into()));
/// assert_eq!(router.route((0, 0), (0, 4))?, None);
/// # Ok::<(), mazeway::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Router {
    pub(crate) index: Option<Arc<Index>>,
    scratch: Scratch,
    /// Holds the maze and the last route, and searches where there is no index.
    pub(crate) solver: Solver,
}

impl Router {
    /// Lets another thread cancel the queries.
    pub fn progress(&mut self, progress: &Progress) -> &mut Self {
        self.solver.progress(progress);
        self
    }

    /// The cheapest route between two cells; `None` if there is none.
    pub fn route(
        &mut self,
        start: impl Into<Pos>,
        exit: impl Into<Pos>,
    ) -> Result<Option<&Route>, Error> {
        let Some(index) = &self.index else { return self.solver.route(start, exit) };
        let Solver { maze, route, settings, .. } = &mut self.solver;
        settings.progress.check()?;
        let Some(ends) = open_ends(maze, start.into(), exit.into())? else { return Ok(None) };
        let cost = index.query(ends, &mut self.scratch, Some(&mut route.walk));
        Ok(cost.map(|cost| {
            route.cost = cost;
            &*route
        }))
    }

    /// The cost of the cheapest route alone, which is quicker to find.
    pub fn cost(
        &mut self,
        start: impl Into<Pos>,
        exit: impl Into<Pos>,
    ) -> Result<Option<Cost>, Error> {
        let Some(index) = &self.index else {
            return Ok(self.solver.route(start, exit)?.map(Route::cost));
        };
        self.solver.settings.progress.check()?;
        let ends = open_ends(&self.solver.maze, start.into(), exit.into())?;
        Ok(ends.and_then(|ends| index.query(ends, &mut self.scratch, None)))
    }
}

/// The two ends, unless one is on a wall.
#[inline]
fn open_ends(maze: &Maze, start: Pos, exit: Pos) -> Result<Option<[Pos; 2]>, Error> {
    let ends = [maze.inside("start", start)?, maze.inside("exit", exit)?];
    Ok(ends.iter().all(|&end| maze.is_floor(end)).then_some(ends))
}

//! Grading a route that someone else found.

use std::cmp::Reverse;
use std::fmt;

use super::diagnosis::{door_at, lever_name};
use crate::error::{Error, printable};
use crate::grid::{Direction, Pos};
use crate::maze::{Cost, Game, Maze, Move, Refusal, Route, State, Walk};
use crate::solver::Solver;

/// The grade of a route. It displays as a sentence that says what is wrong, if anything is.
///
/// ```
/// let maze: mazeway::Maze = "S.#\n..E".parse()?;
/// assert!(maze.verify_moves("DRR")?.is_optimal());
/// let verdict = maze.verify_moves("RRD")?;
/// assert_eq!(verdict.failed_step(), Some(2));
/// assert_eq!(verdict.to_string(), "illegal: step 2, from (0,1), runs into the wall at (0,2)");
/// # Ok::<(), mazeway::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Verdict {
    attempt: Attempt,
    best: Option<Cost>,
}

#[derive(Clone, Debug)]
struct Attempt {
    /// As far as it is legal.
    route: Option<Route>,
    fault: Option<Fault>,
}

#[derive(Clone, Debug)]
enum Fault {
    Illegal { step: usize, why: String },
    Incomplete { why: String },
}

impl Verdict {
    /// Whether it leaves from a start and every step obeys the rules.
    pub fn is_legal(&self) -> bool {
        self.failed_step().is_none()
    }

    /// Whether it is legal, and ends on an exit with every lever pulled.
    pub fn is_complete(&self) -> bool {
        self.attempt.fault.is_none()
    }

    /// Whether it is complete and no route is cheaper: the grade that passes.
    pub fn is_optimal(&self) -> bool {
        self.is_complete() && self.cost() == self.best
    }

    /// What it costs, if it is legal.
    pub fn cost(&self) -> Option<Cost> {
        self.route().filter(|_| self.is_legal()).map(Route::cost)
    }

    /// What the cheapest route costs, if the maze has one.
    pub fn best(&self) -> Option<Cost> {
        self.best
    }

    /// The first illegal step, counted from 1; 0 if it does not leave from a start.
    pub fn failed_step(&self) -> Option<usize> {
        match self.attempt.fault {
            Some(Fault::Illegal { step, .. }) => Some(step),
            _ => None,
        }
    }

    /// The route as far as it is legal.
    pub fn route(&self) -> Option<&Route> {
        self.attempt.route.as_ref()
    }

    /// A legal and complete route of `maze` as a solution, to print or draw it.
    ///
    /// ```
    /// let maze: mazeway::Maze = "SE\n..".parse()?;
    /// let detour = maze.verify_moves("DRU")?.to_solution(&maze).unwrap();
    /// assert_eq!(detour.summary(&maze), "3 steps: start (0,0) → exit (0,1); not proven shortest");
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    pub fn to_solution(&self, maze: &Maze) -> Option<super::Solution> {
        let route = self.route().filter(|_| self.is_complete())?;
        Some(super::Solution::given(route.clone(), self.is_optimal(), *maze.rules()))
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (cost, best) = (self.cost().unwrap_or_default(), self.best.unwrap_or_default());
        match &self.attempt.fault {
            Some(Fault::Illegal { why, .. }) => write!(f, "illegal: {}", printable(why)),
            Some(Fault::Incomplete { why }) => write!(f, "incomplete: {why}"),
            None if cost == best => write!(f, "valid: no route costs less than its {cost}"),
            None => write!(f, "not cheapest: it costs {cost}, and the best route {best}"),
        }
    }
}

impl Attempt {
    /// Plays from `start`. For each step, `aim` gives the cell that it goes for from the one before.
    fn play<T>(
        game: &Game,
        start: Pos,
        steps: impl IntoIterator<Item = T>,
        aim: impl Fn(Pos, T) -> (Pos, Option<Move>),
    ) -> Self {
        let maze = game.maze();
        let is_start = maze.starts().binary_search(&start).is_ok();
        let Some(mut state) = is_start.then(|| game.begin(start)).flatten() else {
            let what = if is_start { "is blocked" } else { "is not a start" };
            return Self::stillborn(format!("it begins at {start}, which {what}"));
        };
        let (mut walk, mut fault) = (Walk::new(start), None);
        for (step, given) in (1..).zip(steps) {
            let (from, (to, way)) = (state.at, aim(state.at, given));
            match way
                .ok_or(Refusal::NoPortal)
                .and_then(|way| game.play(&mut state, way).map(|_| way))
            {
                Ok(way) => walk.push(way, to),
                Err(refusal) => {
                    let why =
                        format!("step {step}, from {from}, {}", objection(maze, from, to, refusal));
                    fault = Some(Fault::Illegal { step, why });
                    break;
                }
            }
        }
        let fault = fault.or_else(|| shortfall(game, &state).map(|why| Fault::Incomplete { why }));
        Self { route: Route::replay(game, walk).ok().map(|(route, _)| route), fault }
    }

    fn stillborn(why: String) -> Self {
        Self { route: None, fault: Some(Fault::Illegal { step: 0, why }) }
    }

    /// Sorts the best attempt first.
    fn rank(&self) -> (u8, Reverse<usize>, Option<Cost>) {
        let (grade, step) = match self.fault {
            None => (0, 0),
            Some(Fault::Incomplete { .. }) => (1, 0),
            Some(Fault::Illegal { step, .. }) => (2, step),
        };
        (grade, Reverse(step), self.route.as_ref().map(Route::cost))
    }
}

fn objection(maze: &Maze, from: Pos, to: Pos, refusal: Refusal) -> String {
    let rules = maze.rules();
    match refusal {
        _ if !maze.contains(to) => "leaves the maze".to_owned(),
        Refusal::Wall if rules.breaks > 0 => format!("enters the wall at {to} with no break left"),
        Refusal::Wall | Refusal::Outside => format!("runs into the wall at {to}"),
        Refusal::WallBetween => format!("crosses the wall between there and {to}"),
        Refusal::NoDiagonals => format!("goes diagonally to {to}, which needs --diagonal"),
        Refusal::Corner => {
            format!("cuts a corner to {to}, which --corners {} forbids", rules.corners)
        }
        Refusal::OneWay(arrow) => {
            let way = ["right", "down", "left", "up"][arrow as usize];
            format!("enters {to}, which can be entered only by moving {way}")
        }
        Refusal::Locked if rules.spend_keys => {
            format!("enters {} with no key to spend", door_at(maze, to))
        }
        Refusal::Locked => format!("enters {} without its key", door_at(maze, to)),
        Refusal::NoPortal if from == to => "stays where it is".to_owned(),
        Refusal::NoPortal => {
            format!("goes to {to}, which is neither a neighbour nor a portal's twin")
        }
    }
}

fn shortfall(game: &Game, state: &State) -> Option<String> {
    let (maze, end) = (game.maze(), state.at);
    if game.is_won(state) {
        return None;
    } else if !maze.is_exit(end) {
        return Some(format!("it ends at {end}, which is not an exit"));
    }
    let (lever, _) = (maze.features())
        .find(|&(at, cell)| cell.is_lever() && !game.is_pulled(&state.inventory, at))?;
    Some(format!("it ends at the exit {end}, but {} is not pulled", lever_name(maze, lever)))
}

fn parse_moves(moves: &str) -> Result<Vec<Direction>, Error> {
    let letters = (1..).zip(moves.chars()).filter(|&(_, c)| !c.is_whitespace() && c != ',');
    let direction = |(place, letter): (usize, char)| match letter.to_ascii_uppercase() {
        'U' => Ok(Direction::North),
        'D' => Ok(Direction::South),
        'L' => Ok(Direction::West),
        'R' => Ok(Direction::East),
        _ => Err(Error::input(format!("character {place} of the moves is '{letter}'"))
            .with_hint("moves are U, D, L and R; give diagonals and jumps as a path of cells")),
    };
    letters.map(direction).collect()
}

impl Solver {
    /// Grades a route given as every cell in order, the start included. Any cheapest route passes.
    pub fn verify(&mut self, path: impl IntoIterator<Item: Into<Pos>>) -> Result<Verdict, Error> {
        self.maze.check_ends()?;
        let (game, mut cells) = (Game::new(&self.maze)?, path.into_iter().map(Into::into));
        let aim = |from: Pos, to: Pos| {
            let step = Direction::between(from, to);
            // Between twins that are neighbours, a jump is always legal and never dearer.
            let walks =
                step.is_some_and(|way| !way.is_diagonal() && self.maze.step(from, way).is_ok());
            let jumps = !walks && game.twin(from) == Some(to);
            (to, if jumps { Some(Move::Jump) } else { step.map(Move::Step) })
        };
        self.grade(match cells.next() {
            Some(start) => Attempt::play(&game, start, cells, aim),
            None => Attempt::stillborn("it has no cells".to_owned()),
        })
    }

    /// Grades a route given as the letters `U`, `D`, `L` and `R`. With several starts, it is played
    /// from the one where it does best.
    pub fn verify_moves(&mut self, moves: &str) -> Result<Verdict, Error> {
        self.maze.check_ends()?;
        let (game, directions) = (Game::new(&self.maze)?, parse_moves(moves)?);
        let aim = |from: Pos, &way: &Direction| (from.moved(way, 1), Some(Move::Step(way)));
        let attempts = (self.maze.starts().iter())
            .take_while(|_| self.settings.progress.check().is_ok())
            .map(|&start| Attempt::play(&game, start, &directions, aim));
        let best = attempts.min_by_key(Attempt::rank);
        self.settings.progress.check()?;
        self.grade(best.expect("the maze has a start"))
    }

    fn grade(&self, attempt: Attempt) -> Result<Verdict, Error> {
        let mut exact = self.exact_for(&self.maze);
        let found = exact.search(self.maze.starts(), self.maze.exits())?.found;
        Ok(Verdict { attempt, best: found.then(|| exact.route.cost()) })
    }
}

impl Maze {
    /// Grades a route given as every cell in order, the start included.
    ///
    /// ```
    /// let maze: mazeway::Maze = "S.E".parse()?;
    /// assert!(maze.verify([(0, 0), (0, 1), (0, 2)])?.is_optimal());
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    pub fn verify(&self, path: impl IntoIterator<Item: Into<Pos>>) -> Result<Verdict, Error> {
        Solver::new(self).verify(path)
    }

    /// Grades a route given as the letters `U`, `D`, `L` and `R`.
    ///
    /// ```
    /// let verdict = "S.E".parse::<mazeway::Maze>()?.verify_moves("RLRR")?;
    /// assert!(verdict.is_complete() && !verdict.is_optimal());
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    pub fn verify_moves(&self, moves: &str) -> Result<Verdict, Error> {
        Solver::new(self).verify_moves(moves)
    }
}

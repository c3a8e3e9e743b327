//! Random boards. A seed's input from `generate` is promised for good, so the order in which
//! [`Problem::generate`] draws its chances must never change; the tests pin it.

use super::board::Board;
use super::problem::{Letter, Problem, Symbol};
use crate::error::Error;
use crate::generate::{Dice, Generator};
use crate::grid::Pos;
use crate::layout::{End, Field, Span};
use crate::maze::{Cell, check_size};
use crate::words::{mention, message};

const MAX_ATTEMPTS: usize = 400;
/// So many kinds of key, portal and the like are used at once.
const MAX_NAMES: usize = 6;

/// The least value, or a little more.
fn few(span: &Span, more: usize, dice: &mut Dice) -> usize {
    (span.start() + dice.below(more + 1)).min(*span.end())
}

/// The cells inside the outer wall of a dug maze, true for a wall.
pub(super) fn dug(
    generator: &Generator,
    [rows, cols]: [usize; 2],
    seed: u64,
) -> Result<Vec<bool>, Error> {
    if rows.max(cols) < 3 {
        return Ok(vec![false; rows * cols]);
    }
    let maze = generator.resized(rows + 2, cols + 2).generate(seed)?;
    // An even size leaves a double wall, where the last corridors are made wide instead.
    let last = maze.exits()[0];
    let is_wall = |at: usize| {
        !maze.is_floor(Pos::new((at / cols + 1).min(last.row), (at % cols + 1).min(last.col)))
    };
    Ok((0..rows * cols).map(is_wall).collect())
}

impl Problem {
    /// An input in the judge's form that has a route, of the size nearest the generator's that the
    /// judge allows. The sides that `is_fixed` names are refused rather than changed.
    pub fn generate(
        &self,
        generator: &Generator,
        is_fixed: [bool; 2],
        seed: u64,
    ) -> Result<String, Error> {
        if !generator.is_bare() {
            return Err(Error::usage(
                "a judge's input has no line art, and no keys or levers but its own",
            )
            .with_hint(message!(
                "for more of those, add as in {}",
                mention("promise").with("keys=4")
            )));
        }
        let size = self.size_near(generator.size(), is_fixed)?;
        let inner = size.map(|side| side - 2 * self.margin());
        let floors = self.span("floors");
        let floors = 3.clamp(*floors.start(), *floors.end());
        check_size(size[0].saturating_mul(floors), size[1])?;
        let (mut dice, mut error) = (Dice::new(seed), None);
        for attempt in 0..MAX_ATTEMPTS {
            let mut walls = Vec::new();
            for _ in 0..floors {
                walls.extend(dug(generator, inner, dice.below(1 << 31) as u64)?);
            }
            // Some rules need more room than corridors give.
            let share = (attempt / 10) as f64 / 20.0;
            walls.iter_mut().for_each(|wall| *wall &= !dice.chance(share));
            let boards = [self.furnish(floors, inner, &walls, !generator.is_perfect(), &mut dice)];
            match self.is_promised(&boards[0]).then(|| self.solve(&boards)) {
                Some(Ok(solved)) if solved[0].number().is_some() => return Ok(self.input(&boards)),
                Some(Err(refusal)) => error = Some(refusal),
                _ => {}
            }
        }
        Err(no_input(error))
    }

    fn size_near(&self, wanted: [usize; 2], is_fixed: [bool; 2]) -> Result<[usize; 2], Error> {
        let mut size = wanted;
        if self.is_square() {
            if is_fixed == [true; 2] && wanted[0] != wanted[1] {
                return Err(Error::usage("the judge's grids are square"));
            }
            size = [wanted[usize::from(is_fixed[1])]; 2];
        }
        for (axis, name) in ["rows", "cols"].into_iter().enumerate() {
            let span = self.span(if self.is_square() { "rows" } else { name });
            let allowed = size[axis].min(*span.end()).max(*span.start());
            if is_fixed[axis] && allowed != size[axis] {
                let bound = if allowed < size[axis] { "most" } else { "least" };
                let other = mention("promise")
                    .with(format_args!("{}=1..", if self.is_square() { "rows" } else { name }));
                return Err(Error::usage(format!(
                    "the judge's grids have at {bound} {allowed} {name}"
                ))
                .with_hint(message!("to leave its limits, add {other}")));
            }
            size[axis] = allowed;
        }
        Ok(size)
    }

    /// A board with these walls, and with its pieces and ends at random. Where there are no walls
    /// but costs, the walls are the dearest ground, unless the costs are `mixed`.
    pub(super) fn furnish(
        &self,
        floors: usize,
        [rows, cols]: [usize; 2],
        walls: &[bool],
        mixed: bool,
        dice: &mut Dice,
    ) -> Board {
        let ground = &self.ground;
        let is_mixed = ground.len() > 1 && mixed && (self.wall.is_some() || ground.len() > 2);
        let mut cell = |&is_wall: &bool| match self.wall {
            Some(wall) if is_wall => wall,
            _ if is_mixed => ground[dice.below(ground.len())],
            _ => ground[if is_wall { ground.len() - 1 } else { 0 }],
        };
        let cells: Vec<Letter> = walls.iter().map(&mut cell).collect();
        let mut board = Board { floors, rows, cols, cells, ends: [None; 2], rules: Vec::new() };
        for item in &self.fields.items {
            if let Field::Rule(name) = item.field
                && name != "floors"
            {
                board.rules.push((name, few(&self.span(name), dice.below(4), dice)));
            }
        }
        let fixed = self.placed_ends(&board);
        let mut free: Vec<usize> = (0..walls.len()).filter(|at| !fixed.contains(at)).collect();
        dice.shuffle(&mut free);
        free.sort_by_key(|&at| walls[at]);
        let mut free = free.into_iter();
        for end in End::BOTH.into_iter().filter(|&end| self.places(end)) {
            board.ends[end as usize] = free.next().or(Some(0));
        }
        for (letter, at) in self.pieces(walls.len(), dice).into_iter().zip(free) {
            board.cells[at] = letter;
        }
        self.clear_ends(&mut board);
        board
    }

    /// The pieces for a board of so many cells.
    fn pieces(&self, cells: usize, dice: &mut Dice) -> Vec<Letter> {
        let room = (cells / 4).clamp(1, MAX_NAMES);
        let pieces = || self.letters().filter(|(_, symbol)| symbol.is_piece());
        let mut names: Vec<&str> = Vec::new();
        for name in pieces().filter_map(|(_, symbol)| symbol.cell().name()) {
            names.extend((!names.contains(&name)).then_some(name));
        }
        let promise = &self.promise;
        if !promise.is_lettered {
            dice.shuffle(&mut names);
        }
        names.truncate(few(&self.span("keys"), room.min(4), dice).max(dice.below(2)));
        let mut levers = few(&self.span("levers"), room, dice);
        let (mut all, mut boxes) = (Vec::new(), None);
        for (letter, symbol @ Symbol { count, .. }) in pieces() {
            let wanted = match symbol.cell() {
                cell if cell.name().is_some_and(|name| !names.contains(&name)) => 0,
                Cell::Door(_) if promise.is_lettered => {
                    usize::from(promise.is_paired || dice.chance(0.7))
                }
                Cell::Key(_) | Cell::Landing(_) if promise.is_lettered || dice.chance(0.7) => 1,
                Cell::Portal(_) => 2,
                Cell::Hub(_) => 1 + dice.below(4),
                Cell::Box | Cell::Target => {
                    let of_boxes = pieces()
                        .find(|it| *it.1.cell() == Cell::Box)
                        .map_or(count, |it| &it.1.count);
                    *boxes.get_or_insert_with(|| few(of_boxes, 1, dice).max(1))
                }
                cell if cell.is_lever()
                    && (promise.is_lettered || promise.span("levers").is_some()) =>
                {
                    let now = if promise.is_lettered { levers.min(1) } else { levers };
                    levers -= now;
                    now
                }
                cell if cell.name().is_some() => dice.below(3).max(dice.below(2)),
                _ => few(count, room.min(3), dice),
            };
            all.extend(std::iter::repeat_n(
                letter,
                wanted.clamp(*count.start(), *count.end()).min(cells),
            ));
        }
        all
    }
}

/// `cause` is why the last input that kept the promise could not be solved.
pub(super) fn no_input(cause: Option<Error>) -> Error {
    match cause {
        Some(cause) => {
            Error::usage(message!("the problem's own inputs cannot be solved: {}", cause.message()))
        }
        None => Error::usage("no input of this size was found that keeps the problem's promise")
            .with_hint(message!("allow a larger size, or loosen {}", mention("promise"))),
    }
}

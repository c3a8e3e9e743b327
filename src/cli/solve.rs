//! `mazeway solve`.

use std::path::PathBuf;

use clap::{Args, ValueEnum, ValueHint};

use super::bar::with_bar;
use super::flags::{Flags, ReadFlags};
use super::input::Input;
use super::picture::PictureFlag;
use super::{Answer, Failure, output};
use crate::error::printable;
use crate::maze::Needs;
use crate::settings::Questions;
use crate::write::report::write_marks;
use crate::{Algorithm, Drawing, Error, Solution, Solver};

const MORE: &str = "\
--help adds the flags for pictures, Tiled, LDtk and ROS maps and judges' inputs,
and for floors, ice, turning and other goals.";

const EXAMPLES: &str = "\
Examples:
  mazeway solve maze.txt --diagonal --format json
  mazeway solve photo.jpg --start-px 40,35 -o solved.png
  mazeway solve level.tmx --wall-layer Walls --spend-keys
  mazeway solve input.txt --preset boj-2206 --format judge";

/// Find the cheapest route, or the reason there is none
#[derive(Debug, Args)]
#[command(after_help = MORE, after_long_help = EXAMPLES)]
#[command(mut_arg("output", |flag| flag.help("Also draw the answer, as FILE.png, .svg or .gif")))]
pub(super) struct Solve {
    /// The maze; - or nothing reads standard input
    #[arg(value_hint = ValueHint::FilePath)]
    file: Option<PathBuf>,
    /// What to print
    #[arg(long, value_enum, default_value_t)]
    format: Printed,
    #[command(flatten)]
    picture: PictureFlag,
    #[command(flatten)]
    read: ReadFlags,
    #[command(flatten)]
    search: Flags<{ Questions::SOLVE.0 }>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
enum Printed {
    /// The maze with the route on it, and a line that sums it up
    #[default]
    Text,
    /// The cost, or -1 for no route
    Number,
    /// Exactly what the preset's judge expects
    Judge,
    /// The route as the letters U, D, L and R
    Moves,
    /// A matrix: 0 not visited, 1 wall, 2 given up, 3 on the route (implies backtrack)
    Marks,
    /// The whole result as one JSON object
    Json,
}

impl Solve {
    pub(super) fn run(self) -> Result<Answer, Failure> {
        let (file, options) = (self.file.as_deref(), self.read.options());
        let cases = match self.picture.file() {
            Some(_) => vec![Input::open(file, &options)?],
            None => Input::open_cases(file, &options)?,
        };
        let mut worst = Answer::Yes;
        for (index, input) in cases.iter().enumerate() {
            if index > 0 && matches!(self.format, Printed::Text | Printed::Marks) {
                output::print(|out| writeln!(out))?;
            } else if cases.len() > 1 && self.format == Printed::Moves {
                worst = worst.max(self.moves_or_blank(input)?);
                continue;
            }
            worst = worst.max(self.solve(input)?);
        }
        Ok(worst)
    }

    /// Keeps to a line a maze.
    fn moves_or_blank(&self, input: &Input) -> Result<Answer, Failure> {
        let answer = self.solve(input)?;
        if answer == Answer::No && !input.solver(&self.search)?.settings.nearest {
            output::print(|out| writeln!(out))?;
        }
        Ok(answer)
    }

    fn solve(&self, input: &Input) -> Result<Answer, Failure> {
        let mut solver = input.solver(&self.search)?;
        if self.format == Printed::Marks {
            if solver.maze().fences().is_some() {
                let error = Error::usage("marks have no room for walls that lie between cells");
                let hint = "--algorithm backtrack -o FILE.png shows the cells that were visited";
                return Err(input.blame(error.with_hint(hint)));
            }
            solver.algorithm(solver.settings.algorithm.textbook());
        }
        let textbook = solver.settings.algorithm != Algorithm::Auto;
        let (solution, marks) = with_bar("searching", |progress| {
            solver.progress(progress);
            if self.format == Printed::Marks || textbook && self.picture.file().is_some() {
                solver.marks().map(|marks| (marks.solution().clone(), Some(marks)))
            } else {
                input.document.solve_by(&mut solver).map(|solution| (solution, None))
            }
        })
        .map_err(|error| input.blame(error))?;
        if let Some(file) = self.picture.file().filter(|file| file.is_animated()) {
            file.save(&animation(input, &mut solver, &solution)?, input.source())?;
        }
        // Drawing a reason may search again, and should find this memory free.
        drop(solver);
        if let Some(file) = self.picture.file().filter(|file| !file.is_animated()) {
            let drawing = match &marks {
                Some(marks) => Drawing::of(&input.document).marks(marks),
                None => Drawing::of(&input.document).solution(&solution),
            };
            file.draw(&drawing, input.source())?;
        }
        if let Some(marks) = marks.filter(|_| self.format == Printed::Marks) {
            output::print(|out| write_marks(out, &marks, input.document.maze().rows()))?;
        }
        self.print(input, &solution)?;
        Ok(solution.is_solved().into())
    }

    fn print_number(&self, input: &Input, solution: &Solution) -> Result<(), Failure> {
        let document = &input.document;
        let text = match self.format {
            Printed::Judge => {
                document.in_judges_words(solution).map_err(|error| input.blame(error))?
            }
            _ => document.number(solution).map_or("-1".to_owned(), |number| number.to_string()),
        };
        // The wording may come from the file's header line.
        output::print(|out| {
            text.split('\n').try_for_each(|line| writeln!(out, "{}", printable(line)))
        })
    }

    fn print(&self, input: &Input, solution: &Solution) -> Result<(), Failure> {
        let document = &input.document;
        match self.format {
            Printed::Text => {
                let text = document.to_text(solution, output::wants_colour());
                output::print(|out| out.write_all(text.as_bytes()))?;
                let count = solution.route().map(|route| (document.count(route), route.cost()));
                if let Some((count, _)) = count.filter(|(count, cost)| count != cost) {
                    input.note(&format!("the judge counts the start too, and expects {count}"));
                }
                return Ok(());
            }
            Printed::Json => return output::print(|out| document.write_json(solution, out)),
            Printed::Number | Printed::Judge => self.print_number(input, solution)?,
            Printed::Marks => {}
            Printed::Moves => {
                if let Some(route) = solution.route().or(solution.nearest()) {
                    let moves = document.moves(route).map_err(|error| input.blame(error))?;
                    output::print(|out| writeln!(out, "{moves}"))?;
                }
            }
        }
        // These formats have no room for what the others say.
        if let Some(reason) = solution.reason() {
            input.note(&format!("no route: {reason}"));
        } else if let Some(bound) = solution.lower_bound().filter(|_| !solution.is_optimal()) {
            input.note(&format!("this route is not proven shortest; none costs under {bound}"));
        } else if !solution.is_optimal() {
            input.note("this route is the first found, and is not proven shortest");
        }
        Ok(())
    }
}

/// The search, or the route where things move along with it. The fast engines have no steps to show,
/// so an exact textbook one stands in.
fn animation(input: &Input, solver: &mut Solver, solution: &Solution) -> Result<Vec<u8>, Failure> {
    if solver.settings.algorithm == Algorithm::Auto {
        let maze = solver.maze();
        let is_still = !maze.needs().intersects(Needs::BOXES | Needs::GATES | Needs::HAZARDS);
        match [Algorithm::Bfs, Algorithm::Astar].into_iter().find(|it| is_still && it.honours(maze))
        {
            Some(stand_in) => solver.algorithm(stand_in),
            None => return solution.to_gif(maze).map_err(|error| input.blame(error)),
        };
    }
    let replay = with_bar("recording", |progress| solver.progress(progress).replay());
    Ok(replay.map_err(|error| input.blame(error))?.to_gif())
}

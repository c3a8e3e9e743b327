//! A judge's input: the values that its fields name around each grid, and several mazes in one file.
//!
//! [`numbered`] reads lines of numbers and rows, and [`arguments`] arrays with values beside them.
//! Both collect what is [`stated`]. [`page`] knows what is copied along from a judge's page.

mod arguments;
mod numbered;
mod page;
mod stated;

use super::{array, lines};
use crate::error::Error;
use crate::layout::{Document, Fields};
use crate::read::{ReadOptions, Source};

/// A maze, and the options with what the input said of it.
pub(in crate::read) type Case = (Document, ReadOptions);

/// All the mazes of an input are held at once, and even the smallest takes 2 kB.
const MAX_MAZES: usize = 1 << 18;

/// The forms that are tried for several mazes whose fields are not given.
const LIKELY_FIELDS: [&str; 3] = ["rows cols", "rows", "grid"];

/// Reads maze text that may be a judge's.
pub(in crate::read) fn read(source: Source, options: &ReadOptions) -> Result<Vec<Case>, Error> {
    read_input(source, options).or_else(|error| {
        let input = options.fields().filter(|_| !options.exact).and_then(|_| page::input(source));
        let input = input.ok_or(error)?;
        let mut cases = read_input(input, options)?;
        let last = input.lines().last().map_or(input.first_line, |line| line.number);
        let note = format!("the example's input is on lines {} to {last}", input.first_line);
        cases[0].0.noted.push(note);
        Ok(cases)
    })
}

fn read_input(source: Source, options: &ReadOptions) -> Result<Vec<Case>, Error> {
    let plainly = || {
        let mut options = options.clone();
        let document = super::read(source, &mut options)?;
        options.check_fields_are_met()?;
        Ok(vec![(document, options)])
    };
    let fields = options.fields();
    let is_array = || array::find(source, options).is_some();
    let strictly = |fields: &Fields| match is_array() {
        true => arguments::read(source, fields, options),
        false => numbered::read(source, fields, options),
    };
    match fields {
        _ if lines::is_blank(source.text) => Err(super::no_maze()),
        None if !options.has_cases() => plainly(),
        None if is_array() => strictly(&Fields::default()),
        None => {
            let forms = LIKELY_FIELDS.map(|form| form.parse().expect("these are fields"));
            first_success(forms.iter().map(strictly))
        }
        Some(_) if options.exact && !options.has_judges_form() => plainly(),
        Some(fields) if page::lists_answers(source) && is_array() => strictly(&fields),
        // Such an input was never bound to its judge's form.
        Some(fields) if !options.has_judges_form() => {
            plainly().or_else(|error| strictly(&fields).map_err(|_| error))
        }
        Some(fields) if is_array() || numbered::has_numbers(source, &fields) => strictly(&fields),
        // People paste the grid without the numbers above it.
        Some(fields) => strictly(&fields).or_else(|error| {
            let is_bare = lines::split_top(source).is_some_and(|(top, _)| {
                error.line() == Some(top.number) && numbered::numbers(top.text).is_none()
            });
            plainly().map_err(|plain| if is_bare && plain.line().is_some() { plain } else { error })
        }),
    }
}

/// It is to point at the first maze past the limit.
fn too_many_mazes() -> Error {
    Error::limit("too many mazes in one input", MAX_MAZES + 1, MAX_MAZES)
}

/// With none, the error of the attempt that got farthest.
fn first_success<T>(attempts: impl Iterator<Item = Result<T, Error>>) -> Result<T, Error> {
    let mut farthest: Option<Error> = None;
    for attempt in attempts {
        match attempt {
            Ok(success) => return Ok(success),
            Err(error) if farthest.as_ref().is_none_or(|far| error.line() > far.line()) => {
                farthest = Some(error);
            }
            Err(_) => {}
        }
    }
    Err(farthest.unwrap_or_else(super::no_maze))
}

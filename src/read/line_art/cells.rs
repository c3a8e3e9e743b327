//! What is written in the cells of a drawing: the same symbols as in a grid.

use std::collections::BTreeMap;

use super::Sketch;
use super::canvas::Canvas;
use crate::error::Error;
use crate::grid::Pos;
use crate::layout::{Legend, Meaning, WIDE};
use crate::maze::{Cell, Maze};
use crate::read::end_names::{End, share_out};
use crate::words::{mention, message};

pub(super) fn fill(
    maze: &mut Maze,
    canvas: &Canvas,
    sketch: &mut Sketch,
    legend: &Legend,
) -> Result<(), Error> {
    let words = words(canvas, sketch);
    let legend = &with_lone_ends(legend, &words, canvas, sketch);
    let (mut starts, mut exits) = (Vec::new(), Vec::new());
    // The symbols that only the standard legend explains: how often, and first where.
    let mut unnamed: BTreeMap<char, (usize, Pos)> = BTreeMap::new();
    for (at, (word, place)) in words {
        let meaning = meaning(&word, legend).ok_or_else(|| {
            let error = Error::input(format!("'{word}' has no meaning in a cell"));
            let hint = message!(
                "give it one, as in {}; if each character is a cell, use {} and {}",
                mention("legend").quoting(format_args!("{word}=floor")),
                mention("input").with("text"),
                mention("legend").quoting("+=wall,-=wall,|=wall"),
            );
            canvas.point(error.with_hint(hint), place)
        })?;
        if let (None, Ok(symbol)) = (legend.named(&word), word.parse()) {
            unnamed.entry(symbol).or_insert((0, place)).0 += 1;
        }
        meaning.place(maze, at, &mut starts, &mut exits)?;
    }
    for (&symbol, &(count, place)) in &unnamed {
        check_paired(maze, symbol, count).map_err(|error| canvas.point(error, place))?;
    }
    for &(inside, place) in &sketch.doorways {
        match legend.meaning(canvas.get(place)) {
            Some(Meaning::Start) if is_alone(canvas, place) => starts.push(inside),
            Some(Meaning::Exit) if is_alone(canvas, place) => exits.push(inside),
            _ => {}
        }
    }
    maze.set_starts(starts)?;
    maze.set_exits(exits)
}

/// The legend with the ends that are marked by other letters, such as `A` and `B`.
fn with_lone_ends(
    legend: &Legend,
    words: &BTreeMap<Pos, (String, Pos)>,
    canvas: &Canvas,
    sketch: &mut Sketch,
) -> Legend {
    let in_border = sketch.doorways.iter().filter(|(_, place)| is_alone(canvas, *place));
    let in_border = in_border.map(|&(_, place)| canvas.get(place).to_string());
    let mut counts = BTreeMap::<String, usize>::new();
    for word in words.values().map(|(word, _)| word.clone()).chain(in_border) {
        *counts.entry(word).or_default() += 1;
    }
    let meanings: Vec<_> = counts.keys().map(|word| meaning(word, legend)).collect();
    let has = |wanted: Meaning| meanings.contains(&Some(wanted));
    let is_lone = |((word, count), meaning): &((&String, &usize), &Option<Meaning>)| {
        let is_unpaired = match meaning {
            Some(Meaning::Cell(Cell::Key(name))) => !has(Meaning::Cell(Cell::Door(name.clone()))),
            Some(Meaning::Cell(Cell::Door(_) | Cell::Portal(_))) => {
                !meanings.iter().any(|other| matches!(other, Some(Meaning::Cell(Cell::Key(_)))))
            }
            other => other.is_none(),
        };
        **count == 1 && is_unpaired && legend.named(word).is_none()
    };
    let lone: Vec<&str> =
        counts.iter().zip(&meanings).filter(is_lone).map(|((word, _), _)| &**word).collect();
    let missing: Vec<End> = End::BOTH.into_iter().filter(|end| !has(end.meaning())).collect();
    let mut legend = legend.clone();
    if let Some((ends, true)) = share_out(&lone, &missing)
        .filter(|_| lone.iter().all(|word| End::of_symbol(word).is_some()))
    {
        let mut guessed = Legend::default();
        lone.iter().zip(ends).for_each(|(&word, end)| guessed.insert(word, end.meaning()));
        let note = message!("the marks were read as with {}", mention("legend").quoting(&guessed));
        sketch.notes.inference(note);
        legend.extend(&guessed);
    }
    legend
}

/// What each cell that is not blank holds, and where that begins.
fn words(canvas: &Canvas, sketch: &Sketch) -> BTreeMap<Pos, (String, Pos)> {
    let (frame, has_underscores) = (sketch.frame, sketch.post == Some('_'));
    let mut words = BTreeMap::<Pos, (String, Pos)>::new();
    for (place, symbol) in canvas.symbols() {
        let down = place.row.wrapping_sub(frame.corner.row + 1);
        let across = place.col.wrapping_sub(frame.corner.col + 1);
        let at = Pos::new(down / frame.pitch.0, across / frame.pitch.1);
        let is_on_wall = across % frame.pitch.1 == frame.pitch.1 - 1
            || if has_underscores {
                symbol == '_'
            } else {
                down % frame.pitch.0 == frame.pitch.0 - 1
            };
        if at.row < frame.rows && at.col < frame.cols && !is_on_wall && symbol != WIDE {
            words.entry(at).or_insert((String::new(), place)).0.push(symbol);
        }
    }
    words
}

fn meaning(word: &str, legend: &Legend) -> Option<Meaning> {
    let first = word.chars().next()?;
    legend.named(word).or_else(|| match word.to_lowercase().as_str() {
        "start" => Some(Meaning::Start),
        "end" | "exit" | "goal" | "finish" => Some(Meaning::Exit),
        _ if word.len() == first.len_utf8() => legend.meaning(first),
        _ => legend.meaning(first).filter(|meaning| {
            word.chars().all(|symbol| symbol == first)
                && [Meaning::WALL, Meaning::FLOOR].contains(meaning)
        }),
    })
}

/// A letter or sign without its partner is more likely somebody's own mark than a key or a portal.
fn check_paired(maze: &Maze, symbol: char, count: usize) -> Result<(), Error> {
    let has = |wanted: Cell| maze.features().any(|(_, cell)| *cell == wanted);
    let problem = match Meaning::standard(symbol) {
        Some(Meaning::Cell(Cell::Key(name))) if !has(Cell::Door(name.clone())) => {
            "a key with no door"
        }
        Some(Meaning::Cell(Cell::Door(name)))
            if !has(Cell::Key(name.clone()))
                && maze.features().all(|(_, cell)| !matches!(cell, Cell::Key(_))) =>
        {
            "a door in a maze with no keys"
        }
        Some(Meaning::Cell(Cell::Portal(_))) if count != 2 => {
            "a portal, which needs exactly two ends"
        }
        _ => return Ok(()),
    };
    let legend = |meaning| mention("legend").quoting(format_args!("{symbol}={meaning}"));
    Err(Error::input(format!("'{symbol}' would be {problem}")).with_hint(message!(
        "say what it is, as in {} or {}",
        legend("start"),
        legend("floor")
    )))
}

/// Whether a letter is a mark by itself, and not part of a label's word.
fn is_alone(canvas: &Canvas, at: Pos) -> bool {
    [at.col.wrapping_sub(1), at.col + 1]
        .iter()
        .all(|&col| !canvas.get(Pos::new(at.row, col)).is_alphabetic())
}

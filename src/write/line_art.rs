//! An answer printed into a maze's own drawing.

use std::fmt::Write;

use anstyle::Style;

use super::overlay::{BREACH, DEAD_END, GridPicture, LINES};
use crate::analysis::Obstacle;
use crate::error::printable;
use crate::grid::{Direction, Pos};
use crate::layout::{LineArt, WIDE};

/// Stands for the route among walls that are themselves box drawing.
const DOT: &str = "•";
const LOW_LINE: char = '\u{332}';

type Mark<'a> = (&'a str, Style);

/// The drawing's characters, each with what is printed over it.
struct Sheet<'a>(Vec<Vec<(char, Option<Mark<'a>>)>>);

impl<'a> Sheet<'a> {
    fn put(&mut self, at: Pos, mark: Mark<'a>) {
        let line = &mut self.0[at.row];
        line.resize(line.len().max(at.col + 1), (' ', None));
        line[at.col].1 = Some(mark);
    }

    fn is_blank(&self, at: Pos) -> bool {
        self.0[at.row].get(at.col).is_none_or(|place| matches!(place.0, ' ' | '_' | '.'))
    }

    fn print(&self, colour: bool) -> String {
        let mut text = String::new();
        for line in &self.0 {
            let style_of = |place: &(char, Option<(&str, Style)>)| {
                place.1.filter(|_| colour).map_or(Style::new(), |mark| mark.1)
            };
            for run in line.chunk_by(|a, b| style_of(a) == style_of(b)) {
                let mut piece = String::new();
                for &(own, mark) in run {
                    match mark {
                        None => piece.extend((own != WIDE).then_some(own)),
                        // An underscore is a wall as well as a cell, and must stay in sight.
                        Some((mark, _)) if own == '_' && mark != BREACH => {
                            piece.extend(mark.chars().chain([LOW_LINE]));
                        }
                        Some((mark, _)) => piece += mark,
                    }
                }
                let style = style_of(&run[0]);
                write!(text, "{style}{}{style:#}", printable(&piece))
                    .expect("a string takes any text");
            }
            text.push('\n');
        }
        text
    }
}

impl GridPicture<'_> {
    pub(super) fn draw_into(&self, art: &LineArt, colour: bool) -> String {
        let LineArt { lines, frame, is_boxed } = art;
        let unmarked = |line: &String| line.chars().map(|own| (own, None)).collect();
        let mut sheet = Sheet(lines.iter().map(unmarked).collect());
        let restyled = |(mark, style)| match *is_boxed && LINES.contains(&mark) {
            true => (DOT, style),
            false => (mark, style),
        };
        for at in (0..frame.rows).flat_map(|row| (0..frame.cols).map(move |col| Pos::new(row, col)))
        {
            let (middle, mark) = (frame.middle(at), self.cell(at));
            let ways =
                [(Direction::East, frame.pitch.1, "─"), (Direction::South, frame.pitch.0, "│")];
            for (way, pitch, line) in ways.into_iter().filter(|way| self.crosses(at, way.0)) {
                let is_drawn =
                    |&step: &usize| !is_boxed || way == Direction::South || step * 2 == pitch;
                for place in (1..pitch).filter(is_drawn).map(|step| middle.moved(way, step)) {
                    if sheet.is_blank(place) {
                        sheet.put(place, restyled((line, self.route_style)));
                    }
                }
            }
            let is_written_in = (1..frame.pitch.1)
                .any(|step| !sheet.is_blank(Pos::new(middle.row, frame.post(at).col + step)));
            if mark.0 != "." && (sheet.is_blank(middle) && !is_written_in || frame.pitch.1 <= 2) {
                sheet.put(middle, restyled(mark));
            } else if mark.0.len() == 1
                && lines[middle.row].chars().nth(middle.col) == mark.0.chars().next()
            {
                sheet.put(middle, mark);
            }
        }
        for wall in self.overlay.walls {
            if let Obstacle::Between(a, b) = *wall {
                let (post, middle) = (frame.post(a.max(b)), frame.middle(a.max(b)));
                let (row, col) =
                    if a.row == b.row { (middle.row, post.col) } else { (post.row, middle.col) };
                sheet.put(Pos::new(row, col), (BREACH, DEAD_END));
            }
        }
        sheet.print(colour)
    }
}

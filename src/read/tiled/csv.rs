//! One layer as Tiled exports it to CSV: a tile's ID in each cell, and -1 where there is none.

use std::collections::BTreeSet;

use super::tiles::NUMBER_BITS;
use crate::error::Error;
use crate::layout::Document;
use crate::read::ReadOptions;
use crate::read::editor::{self, Canvas, Findings, Lattice};
use crate::read::source::{Line, Source};
use crate::words::{counted, mention, message};

/// A spreadsheet may have saved it again in its own way.
fn cells(line: &str) -> impl Iterator<Item = &str> {
    let separator = [',', ';', '\t'].into_iter().find(|&separator| line.contains(separator));
    // LDtk's export ends each row in a comma.
    let line = line.trim_end_matches([',', ';', '\t', ' ']).trim_start_matches(' ');
    line.split(separator.unwrap_or(' ')).map(|cell| cell.trim().trim_matches('"'))
}

/// Any that 32 bits hold, with a sign or without.
fn whole(cell: &str) -> Option<i64> {
    let number = cell.parse::<f64>().ok().filter(|number| number.fract() == 0.0)? as i64;
    (-1 << 31..1 << 32).contains(&number).then_some(number)
}

fn rows<'a>(source: Source<'a>) -> impl Iterator<Item = Line<'a>> {
    source.lines().filter(|line| cells(line.text).any(|cell| !cell.is_empty()))
}

pub(in crate::read) fn is_csv(source: Source, options: &ReadOptions) -> bool {
    let is_numbers = |line: Line| {
        cells(line.text).nth(1).is_some()
            && cells(line.text).all(|cell| cell.parse::<f64>().is_ok())
    };
    options.wall_tiles.len() + options.floor_tiles.len() > 0 && rows(source).take(4).any(is_numbers)
}

pub(super) fn read(source: Source, options: &ReadOptions) -> Result<Document, Error> {
    let [floor_tiles, wall_tiles] =
        [&options.floor_tiles, &options.wall_tiles].map(|tiles| BTreeSet::from_iter(tiles.clone()));
    if !options.wall_layers.is_empty()
        || !options.wall_properties().is_empty()
        || !options.chooses_walls()
    {
        let hint = message!("give only {} or {}", mention("wall-tiles"), mention("floor-tiles"));
        return Err(
            Error::usage("a CSV export has nothing but the numbers of its tiles").with_hint(hint)
        );
    }
    let cols = rows(source).next().map_or(0, |line| cells(line.text).count());
    let mut canvas = Canvas::new([0, 0], [cols, rows(source).count()], Lattice::Square)?;
    let mut is_any_listed = false;
    for (line, y) in rows(source).zip(0..) {
        let mut count = 0;
        for (cell, x) in cells(line.text).zip(0..) {
            let number = whole(cell);
            let number = number.ok_or_else(|| {
                source.point(Error::input(format!("'{cell:.20}' is no tile's number")), cell)
            })?;
            // The flips are in the top bits, which makes the number negative.
            let tile = (number != -1).then_some(number as u32 & NUMBER_BITS);
            let [is_floor, is_wall] = [&floor_tiles, &wall_tiles]
                .map(|tiles| tile.is_some_and(|tile| tiles.contains(&tile)));
            is_any_listed |= is_floor || is_wall;
            if is_wall || !is_floor && !floor_tiles.is_empty() {
                canvas.add_wall([x, y]);
            }
            count += 1;
        }
        if count != cols {
            return Err(line.point(
                Error::input(format!(
                    "this row has {}, and the first has {cols}",
                    counted(count, "tile")
                )),
                0,
            ));
        }
    }
    if !is_any_listed {
        return Err(Error::usage("none of the tiles that were named is in the map")
            .with_hint("in a CSV export, a tile's number is its ID in Tiled, from 0"));
    }
    editor::assemble(canvas, Vec::new(), options, Findings::default())
}

//! How often each symbol occurs, and how much of the border it makes.

use crate::grid::Pos;
use crate::read::text::Table;

/// No legend that a person would see at a glance has more.
const MAX_SYMBOLS: usize = 64;

pub(super) struct Tally {
    pub symbol: String,
    pub first: Pos,
    pub count: usize,
    on_border: usize,
}

pub(super) struct Census {
    /// In order of first appearance.
    pub tallies: Vec<Tally>,
    pub rows: usize,
    cols: usize,
}

impl Census {
    /// Spaces that end a row are not counted, since they may be no part of the maze.
    pub(super) fn of(table: &Table) -> Option<Self> {
        let (rows, cols) = (table.rows.len(), table.cols);
        let (mut tallies, mut of_byte) = (Vec::<Tally>::new(), [None; 256]);
        for (row, line) in table.rows.iter().enumerate() {
            let (mut line, mut col) = (*line, 0);
            if table.pads {
                line.text = line.text.trim_end();
            }
            line.each_cell(|symbol, _| {
                let known = match *symbol.as_bytes() {
                    [byte] => of_byte[usize::from(byte)],
                    _ => tallies.iter().take(MAX_SYMBOLS).position(|tally| tally.symbol == symbol),
                };
                let index = known.unwrap_or(tallies.len().min(MAX_SYMBOLS));
                if index == tallies.len() {
                    let (symbol, first) = (symbol.to_owned(), Pos::new(row, col));
                    if let [byte] = *symbol.as_bytes() {
                        of_byte[usize::from(byte)] = Some(index);
                    }
                    tallies.push(Tally { symbol, first, count: 0, on_border: 0 });
                }
                let is_on_border = row == 0 || row + 1 == rows || col == 0 || col + 1 == cols;
                tallies[index].count += 1;
                tallies[index].on_border += usize::from(is_on_border);
                col += 1;
            });
        }
        (tallies.len() <= MAX_SYMBOLS).then_some(Self { tallies, rows, cols })
    }

    pub(super) fn count(&self, symbol: &str) -> usize {
        self.tallies.iter().find(|tally| tally.symbol == symbol).map_or(0, |tally| tally.count)
    }

    /// The symbol that the border is made of, but for its openings.
    pub(super) fn border(&self) -> Option<&str> {
        let length = 2 * (self.rows + self.cols - 2);
        let most = self.tallies.iter().find(|tally| 4 * tally.on_border >= 3 * length)?;
        (self.rows.min(self.cols) >= 3).then_some(&most.symbol)
    }
}

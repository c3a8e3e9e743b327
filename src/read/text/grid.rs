//! Symbols to cells, with a census of the symbols met.

use std::collections::{HashMap, HashSet};

use super::dialect::Pitch;
use super::named::NamedEnd;
use super::{ends, faults, polarity};
use crate::error::Error;
use crate::grid::{BitPlane, Pos, classify, squeeze};
use crate::layout::{Document, Legend, Meaning, Notes};
use crate::maze::{Cell, Maze, check_size};
use crate::read::ReadOptions;

/// The first unknown symbol is the error; this many more may help to explain it.
const MAX_UNKNOWN: usize = 16;

/// A symbol that occurs in the text.
pub(super) struct Kind {
    pub symbol: String,
    pub meaning: Option<Meaning>,
    /// The legend gave the meaning, which settles any doubt about it.
    pub named: bool,
    pub first: Pos,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Wall,
    Floor,
    Cost(u16),
    /// An end or a feature of this kind.
    Place(u32),
}

pub(super) struct Grid<'a> {
    legend: &'a Legend,
    matrix: bool,
    floor: BitPlane,
    costs: Vec<u16>,
    placed: Vec<(Pos, u32)>,
    /// In order of first appearance.
    kinds: Vec<Kind>,
    unknown: usize,
    of_ascii: [Option<Action>; 128],
    of_others: HashMap<String, Action>,
    /// The bytes that the kernel takes for floor and for wall: the first of each to be met.
    usual_floor: Option<u8>,
    usual_wall: Option<u8>,
    squeezed: Vec<u8>,
    unusual: Vec<u64>,
}

impl<'a> Grid<'a> {
    /// In a `matrix`, 0 is floor and 1 a wall.
    pub(super) fn new(
        rows: usize,
        cols: usize,
        legend: &'a Legend,
        matrix: bool,
    ) -> Result<Self, Error> {
        check_size(rows, cols)?;
        Ok(Self {
            legend,
            matrix,
            floor: BitPlane::empty(rows, cols),
            costs: Vec::new(),
            placed: Vec::new(),
            kinds: Vec::with_capacity(8),
            unknown: 0,
            of_ascii: [None; 128],
            of_others: HashMap::new(),
            usual_floor: None,
            usual_wall: None,
            squeezed: Vec::new(),
            unusual: vec![0; cols.div_ceil(64)],
        })
    }

    pub(super) fn is_matrix(&self) -> bool {
        self.matrix
    }

    /// Whether only 0 and 1 were met.
    pub(super) fn is_binary(&self) -> bool {
        self.kinds.iter().all(|kind| matches!(&*kind.symbol, "0" | "1"))
    }

    pub(super) fn kinds(&self) -> &[Kind] {
        &self.kinds
    }

    pub(super) fn has(&self, meaning: &Meaning) -> bool {
        self.kinds.iter().any(|kind| kind.meaning.as_ref() == Some(meaning))
    }

    pub(super) fn keyless_doors(
        &self,
        options: &ReadOptions,
    ) -> impl Iterator<Item = &Kind> + use<'_> {
        let held: Vec<String> = options.get("hold").unwrap_or_default();
        let meanings = self.kinds.iter().filter_map(|kind| kind.meaning.as_ref());
        let pieces = meanings.flat_map(|it| it.parts().0.parts());
        let keys: HashSet<&Cell> = pieces.filter(|piece| piece.is_key()).collect();
        self.kinds.iter().filter(move |kind| match &kind.meaning {
            Some(Meaning::Cell(Cell::Door(name))) => {
                !keys.contains(&Cell::Key(name.clone())) && !held.contains(name)
            }
            _ => false,
        })
    }

    /// Every end and feature, in reading order.
    pub(super) fn placed(&self) -> impl Iterator<Item = (Pos, &Kind)> {
        self.placed.iter().map(|&(at, kind)| (at, &self.kinds[kind as usize]))
    }

    /// Takes a row of one-byte cells. It declines a row that must be taken apart with more care.
    pub(super) fn put_bytes(&mut self, row: usize, bytes: &[u8], pitch: Pitch) -> bool {
        let mut cells = std::mem::take(&mut self.squeezed);
        if pitch != Pitch::One {
            cells.resize(self.floor.cols(), 0);
        }
        let placed = self.placed.len();
        let taken = match pitch {
            Pitch::One => self.put_cells(row, bytes, true),
            Pitch::Two(by) => {
                squeeze::<2>(bytes, [by, by], &mut cells) && self.put_cells(row, &cells, false)
            }
            Pitch::Three(by) => {
                squeeze::<3>(bytes, [by, b' '], &mut cells) && self.put_cells(row, &cells, false)
            }
        };
        self.squeezed = cells;
        if !taken {
            self.placed.truncate(placed);
            self.floor.row_mut(row).fill(0);
        }
        taken
    }

    fn put_cells(&mut self, row: usize, cells: &[u8], packed: bool) -> bool {
        let Some(floor) = self.usual_floor else {
            let mut cells = cells.iter().enumerate();
            return cells.all(|(col, &byte)| self.put_byte(Pos::new(row, col), byte, packed));
        };
        let usual = [floor, self.usual_wall.unwrap_or(floor)];
        if !classify(cells, usual, self.floor.row_mut(row), &mut self.unusual) {
            return true;
        }
        for word in 0..self.unusual.len() {
            let mut bits = self.unusual[word];
            while bits != 0 {
                let col = 64 * word + bits.trailing_zeros() as usize;
                bits &= bits - 1;
                if !self.put_byte(Pos::new(row, col), cells[col], packed) {
                    return false;
                }
            }
        }
        true
    }

    #[inline]
    fn put_byte(&mut self, at: Pos, byte: u8, packed: bool) -> bool {
        if !(STANDS_ALONE[usize::from(byte)] || packed && byte == b' ') {
            return false;
        }
        let action = match self.of_ascii[usize::from(byte)] {
            Some(action) => action,
            None => self.meet(at, char::from(byte).encode_utf8(&mut [0; 4])),
        };
        match action {
            Action::Floor => self.usual_floor = self.usual_floor.or(Some(byte)),
            Action::Wall => self.usual_wall = self.usual_wall.or(Some(byte)),
            _ => {}
        }
        self.act(at, action);
        true
    }

    pub(super) fn put(&mut self, at: Pos, symbol: &str) {
        let known = match *symbol.as_bytes() {
            [byte] => self.of_ascii[usize::from(byte)],
            _ => self.of_others.get(symbol).copied(),
        };
        let action = known.unwrap_or_else(|| self.meet(at, symbol));
        self.act(at, action);
    }

    #[inline]
    fn act(&mut self, at: Pos, action: Action) {
        let (rows, cols) = (self.floor.rows(), self.floor.cols());
        match action {
            Action::Wall => return,
            Action::Floor => {}
            Action::Cost(cost) => {
                if self.costs.is_empty() {
                    self.costs = vec![1; rows * cols];
                }
                self.costs[at.row * cols + at.col] = cost;
            }
            Action::Place(kind) => self.placed.push((at, kind)),
        }
        self.floor.set(at, true);
    }

    /// Looks up a symbol that has not been met before.
    #[cold]
    fn meet(&mut self, first: Pos, symbol: &str) -> Action {
        let named = self.legend.named(symbol);
        let meaning = named.clone().or_else(|| match symbol {
            "0" if self.matrix => Some(Meaning::FLOOR),
            "1" if self.matrix => Some(Meaning::WALL),
            _ => Meaning::standard(symbol.parse().ok()?),
        });
        let action = match meaning {
            None | Some(Meaning::WALL) => Action::Wall,
            Some(Meaning::FLOOR) => Action::Floor,
            Some(Meaning::Cell(Cell::Cost(cost))) => Action::Cost(cost),
            Some(_) => Action::Place(self.kinds.len() as u32),
        };
        self.unknown += usize::from(meaning.is_none());
        if meaning.is_none() && self.unknown > MAX_UNKNOWN {
            return action;
        }
        match *symbol.as_bytes() {
            [byte] => self.of_ascii[usize::from(byte)] = Some(action),
            _ => drop(self.of_others.insert(symbol.to_owned(), action)),
        }
        self.kinds.push(Kind { symbol: symbol.to_owned(), meaning, named: named.is_some(), first });
        action
    }

    pub(super) fn into_document(
        self,
        options: &ReadOptions,
        mut notes: Notes,
        named_ends: &[NamedEnd],
    ) -> Result<Document, Error> {
        faults::warn(&self, options, &mut notes);
        let mut maze = Maze::from_floor(self.floor)?;
        if !self.costs.is_empty() {
            maze.set_costs(self.costs);
        }
        let (mut starts, mut exits) = (Vec::new(), Vec::new());
        let (mut placed, kinds) = (self.placed, self.kinds.iter());
        let cells = Vec::from_iter(kinds.map(|kind| match &kind.meaning {
            Some(Meaning::Cell(cell)) => Some(cell),
            _ => None,
        }));
        maze.put_features(&cells, &mut placed);
        for (at, kind) in placed {
            if let Some(meaning) = &self.kinds[kind as usize].meaning {
                meaning.place(&mut maze, at, &mut starts, &mut exits)?;
            }
        }
        maze.set_starts(starts)?;
        maze.set_exits(exits)?;
        ends::settle(&mut maze, self.matrix, named_ends, options, &mut notes)?;
        if self.matrix && self.kinds.iter().all(|kind| !kind.named) {
            polarity::question(&maze, options, &mut notes);
        }
        Ok(Document { noted: notes, ..maze.into() })
    }
}

/// The bytes that are a cell wherever they stand: no part of a character, and no punctuation of
/// a separated row, an array or a fence.
const STANDS_ALONE: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0;
    while byte < 128 {
        table[byte] = (byte as u8).is_ascii_graphic()
            && !matches!(
                byte as u8,
                b',' | b';' | b'"' | b'\'' | b'`' | b'\\' | b'[' | b']' | b'{' | b'}' | b'(' | b')'
            );
        byte += 1;
    }
    table
};

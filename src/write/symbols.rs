//! A symbol for each kind of cell in a maze.

use std::collections::{HashMap, HashSet};

use crate::grid::{Direction, Pos};
use crate::layout::{Legend, Meaning};
use crate::maze::{Cell, Maze};

/// Symbols that mean nothing to any reader of maze text and that a picture does not draw with.
const SPARE: &str = "abcdfhijkmnpqrtuwyzABCDFHIJKMNPQRTUWYZ23456789αβγδζηθλμξπσφψωΓΔΘΛΞΠΣΦΨΩ";

/// The symbols that write a maze down, and the legend that reads them back.
pub(crate) struct Symbols<'a> {
    maze: &'a Maze,
    /// For every cell but wall and floor.
    symbols: HashMap<Cell, String>,
    legend: Legend,
}

impl<'a> Symbols<'a> {
    /// Takes each symbol from `preferred`, else from the standard legend, else from those left over.
    pub(crate) fn new(maze: &'a Maze, preferred: &Legend) -> Self {
        let kinds = kinds_of_cell(maze);
        let mut known = HashMap::new();
        for (symbol, meaning) in preferred.entries() {
            if matches!(symbol.as_bytes(), [byte] if byte.is_ascii_graphic() && !b"#.SE".contains(byte))
            {
                known.entry(meaning).or_insert(symbol);
            }
        }
        let mut taken = HashSet::new();
        let mut claim = |symbol: String| taken.insert(symbol.clone()).then_some(symbol);
        let mut chosen: Vec<Option<String>> =
            kinds.iter().map(|kind| claim((*known.get(kind)?).to_owned())).collect();
        for (kind, slot) in kinds.iter().zip(&mut chosen).filter(|(_, slot)| slot.is_none()) {
            *slot = kind.standard_symbol().and_then(|symbol| claim(symbol.into()));
        }
        let mut spare = SPARE.chars().map(String::from).chain((10..).map(|n| format!("k{n}")));
        let mut symbols = Self { maze, symbols: HashMap::new(), legend: Legend::default() };
        let present: HashSet<&Meaning> = kinds.iter().collect();
        for (kind, symbol) in kinds.iter().zip(chosen) {
            let Meaning::Cell(cell) = kind else { continue };
            let symbol = symbol
                .or_else(|| telling_symbols(cell).chars().map(String::from).find_map(&mut claim));
            let symbol = symbol.or_else(|| spare.find_map(&mut claim)).expect("spares never end");
            if !reads_back_unaided(maze, &present, cell, &symbol) {
                symbols.legend.insert(&symbol, kind.clone());
            }
            symbols.symbols.insert(cell.clone(), symbol);
        }
        symbols
    }

    /// The symbol of the cell at `at`, whatever end lies on it.
    pub(crate) fn of_cell(&self, at: Pos) -> &str {
        match (self.maze.is_floor(at), self.maze.feature(at), self.maze.entry_cost(at)) {
            (false, ..) => "#",
            (_, Some(feature), _) => &self.symbols[feature],
            (_, None, 1) => ".",
            (_, None, cost) => &self.symbols[&Cell::Cost(cost)],
        }
    }

    /// What a reader must be told, to read these symbols back.
    pub(crate) fn legend(&self) -> &Legend {
        &self.legend
    }

    /// The characters in the longest symbol: 1, unless the maze has very many kinds of cell.
    pub(crate) fn width(&self) -> usize {
        self.symbols.values().map(|symbol| symbol.chars().count()).max().unwrap_or(1)
    }
}

/// Each kind once, features in reading order and then costs in rising order.
fn kinds_of_cell(maze: &Maze) -> Vec<Meaning> {
    let mut seen = HashSet::new();
    let features = maze.features().filter(|&(_, cell)| seen.insert(cell));
    let mut kinds: Vec<Meaning> = features.map(|(_, cell)| Meaning::Cell(cell.clone())).collect();
    if let Some(costs) = maze.costs() {
        let mut used = vec![false; 1 << 16];
        // A joined cell has its cost in its own meaning.
        let is_joined = |cell| !seen.is_empty() && maze.has_feature(maze.position(cell));
        let bare = costs.iter().enumerate().filter(|&(cell, &cost)| cost != 1 && !is_joined(cell));
        bare.for_each(|(_, &cost)| used[usize::from(cost)] = true);
        let dear = (0..=u16::MAX).filter(|&cost| used[usize::from(cost)]);
        kinds.extend(dear.map(|cost| Meaning::Cell(Cell::Cost(cost))));
    }
    kinds
}

/// The symbols that hint at a cell, the best first: `r` for the red key, `R` for its door, `2` for
/// the second lever.
fn telling_symbols(cell: &Cell) -> String {
    let spare = |symbol: Option<char>| String::from_iter(symbol.filter(|&it| SPARE.contains(it)));
    let initial = cell.name().and_then(|name| name.chars().next());
    let lower = spare(initial.map(|letter| letter.to_ascii_lowercase()));
    let upper = spare(initial.map(|letter| letter.to_ascii_uppercase()));
    let facing = |way: &Direction, signs: &str| String::from_iter(signs.chars().nth(*way as usize));
    match cell {
        Cell::Key(_) => lower,
        Cell::Door(_) => upper,
        Cell::NumberedLever(number @ 1..) => String::from_iter(char::from_digit(*number, 10)),
        Cell::Switch(_) => lower + "!",
        Cell::Gate(_) => upper + "H",
        Cell::OpenGate(_) => "U".into(),
        Cell::Plate(_) => "pP".into(),
        Cell::Hub(_) => "h".to_owned() + &lower,
        Cell::Warp(_) => "W".to_owned() + &upper,
        Cell::Landing(_) => "w".to_owned() + &lower,
        Cell::Conveyor(way) => facing(way, "⇒⇓⇐⇑"),
        Cell::Patrol(way) => facing(way, "►▼◄▲"),
        Cell::Cost(0) => "0".into(),
        Cell::Ice => "~".into(),
        Cell::Box => "bB".into(),
        Cell::Target => "tT".into(),
        Cell::Fire => "Ff".into(),
        Cell::Timed(_) => "!T".into(),
        Cell::Stairs => "≡".into(),
        Cell::Joined(parts) if *parts == [Cell::Box, Cell::Target] => "*".into(),
        _ => String::new(),
    }
}

/// A reader doubts a key with no door and a portal with no twin, unless the legend names them.
fn reads_back_unaided(maze: &Maze, present: &HashSet<&Meaning>, cell: &Cell, symbol: &str) -> bool {
    let standard = Meaning::Cell(cell.clone()).standard_symbol();
    standard.is_some_and(|standard| symbol.chars().eq([standard]))
        && match cell {
            Cell::Key(name) => present.contains(&Meaning::Cell(Cell::Door(name.clone()))),
            // In line art with no keys, a capital is refused as more likely a label.
            Cell::Door(_) if maze.fences().is_some() => {
                present.iter().any(|kind| matches!(kind, Meaning::Cell(Cell::Key(_))))
            }
            Cell::Portal(_) => maze.features().filter(|&(_, other)| other == cell).count() == 2,
            _ => true,
        }
}

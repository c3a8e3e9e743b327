//! A legend from the look of the grid: the border's symbol is the wall, the commonest other is the
//! floor, and lone symbols are the ends.

use super::census::{Census, Tally};
use super::{Guess, is_mark};
use crate::layout::{Legend, Meaning};
use crate::maze::Cell;
use crate::read::end_names::{End, share_out};

/// These are walls even where there is no border.
const SOLID: [&str; 10] = ["*", "@", "▓", "■", "◼", "⬛", "🧱", "🟫", "🌲", "🌳"];
/// These are no walls even where they make the border.
const EMPTY: [&str; 8] = ["0", "-", "_", "·", "░", "□", "◻", "⬜"];
/// Fewer of a symbol may be a slip of the hand.
const SEVERAL: usize = 3;

fn is_among(symbols: &[&str], tally: &Tally) -> bool {
    symbols.contains(&tally.symbol.trim_end_matches('\u{fe0f}'))
}

pub(super) fn guess(census: &Census, named: &Legend) -> Guess {
    let (settled, mut open) = sort_out(census, named);
    let has = |meaning: Meaning| settled.iter().any(|(_, own)| *own == meaning);
    let mut guess = Guess::default();
    open.sort_by_key(|tally| std::cmp::Reverse(tally.count));

    let mut has_wall = has(Meaning::WALL);
    if let Some((index, is_clear)) = wall(census, &open, has(Meaning::FLOOR)).filter(|_| !has_wall)
    {
        guess.legend.insert(&open.remove(index).symbol, Meaning::WALL);
        (has_wall, guess.is_unclear) = (true, !is_clear);
    }
    let is_common = |tally: &&Tally| tally.count > 1 || is_among(&EMPTY, tally);
    if let Some(floor) = open.first().copied().filter(is_common).filter(|_| !has(Meaning::FLOOR)) {
        let is_rival = |(other, meaning): &(&Tally, Meaning)| {
            *meaning != Meaning::WALL && other.count > floor.count
        };
        let looks_it = match is_among(&EMPTY, floor) {
            true => has_wall || floor.symbol == "-",
            false => has_wall && floor.count >= SEVERAL && !is_among(&SOLID, floor),
        };
        guess.is_unclear |= !looks_it || census.rows < 2 || settled.iter().any(is_rival);
        guess.legend.insert(&open.remove(0).symbol, Meaning::FLOOR);
        guess.names_floor = true;
    }

    let (mut lone, rest): (Vec<&Tally>, Vec<&Tally>) = open.iter().partition(|t| t.count == 1);
    lone.sort_by_key(|tally| tally.first);
    let missing: Vec<End> = End::BOTH.into_iter().filter(|end| !has(end.meaning())).collect();
    if lone.len() > missing.len() {
        // The likeliest ends are those that usually are.
        lone.sort_by_key(|tally| End::of_symbol(&tally.symbol).is_none());
    }
    let symbols: Vec<&str> = lone.iter().take(missing.len()).map(|tally| &*tally.symbol).collect();
    let (ends, is_sure) = share_out(&symbols, &missing).unwrap_or_default();
    for (tally, end) in lone.iter().zip(&ends) {
        guess.legend.insert(&tally.symbol, end.meaning());
        guess.is_unclear |= !is_mark(&tally.symbol);
    }
    // Among real keys and doors, a lone letter may well be one more.
    let has_keys =
        settled.iter().any(|(_, meaning)| matches!(meaning, Meaning::Cell(Cell::Key(_))));
    if !ends.is_empty() && (!is_sure || has_keys) {
        guess.unsure_end = lone.last().map(|tally| (tally.symbol.clone(), tally.first));
        guess.is_unclear |= !is_sure && !has_wall;
    }
    for tally in rest.iter().chain(&lone[ends.len()..]) {
        let likeliest = if is_among(&SOLID, tally) { Meaning::WALL } else { Meaning::FLOOR };
        guess.legend.insert(&tally.symbol, likeliest);
        guess.is_unclear = true;
    }
    guess
}

/// The symbols whose meaning there is no cause to question, and the others.
fn sort_out<'a>(census: &'a Census, named: &Legend) -> (Vec<(&'a Tally, Meaning)>, Vec<&'a Tally>) {
    let meaning = |tally: &Tally| {
        named.named(&tally.symbol).or_else(|| Meaning::standard(tally.symbol.parse().ok()?))
    };
    let has = |cell: &Cell| {
        census.tallies.iter().any(|tally| meaning(tally) == Some(Meaning::Cell(cell.clone())))
    };
    let are_costs = census.count("0") == 0 && census.border() != Some("1");
    let (mut settled, mut open) = (Vec::new(), Vec::new());
    for tally in &census.tallies {
        let holds = |meaning: &Meaning| match meaning {
            _ if named.named(&tally.symbol).is_some() => true,
            _ if tally.symbol.starts_with(|symbol: char| symbol.is_ascii_digit()) => are_costs,
            Meaning::Cell(Cell::Key(name)) => has(&Cell::Door(name.clone())),
            Meaning::Cell(Cell::Door(name)) => has(&Cell::Key(name.clone())),
            Meaning::Cell(Cell::Portal(_)) => tally.count == 2 && census.count("-") == 0,
            _ => true,
        };
        match meaning(tally).filter(holds) {
            Some(meaning) => settled.push((tally, meaning)),
            None => open.push(tally),
        }
    }
    (settled, open)
}

/// Which of the open symbols, commonest first, is the wall, and whether that is clear.
fn wall(census: &Census, open: &[&Tally], has_floor: bool) -> Option<(usize, bool)> {
    let find = |test: &dyn Fn(&Tally) -> bool| open.iter().position(|tally| test(tally));
    let border = find(&|tally| census.border() == Some(&tally.symbol) && !is_among(&EMPTY, tally));
    let solid = find(&|tally| {
        is_among(&SOLID, tally) && (tally.count > 1 || tally.symbol == "@" && census.count("-") > 0)
    });
    let has_empty = find(&|tally| is_among(&EMPTY, tally) && tally.symbol != "0").is_some();
    let is_clear =
        |index: usize| census.rows > 1 && (has_empty || has_floor && open[index].count >= SEVERAL);
    (border.map(|index| (index, true)))
        .or(solid.map(|index| (index, is_clear(index))))
        .or(find(&|tally| tally.count > 1 && !is_among(&EMPTY, tally)).map(|index| (index, false)))
}

//! An online judge's problem: the form of its input and of its answer.

use crate::layout::{Count, Fields, Promise, Wording};
use crate::settings::{Kind, Setting};

pub(super) const ROWS: &[Setting] = &[
    judge(Setting::new("fields", Kind::parsed::<Fields>(), "FIELDS")).help(
        "What the numbers above the grid are, as in 'cols rows breaks'\n\n\
         The fields are rows, cols, side, floors, breaks, turn-cost, within, size, start and exit \
         (each a row and a column), start-row, start-col, start-floor and the same for exit, and _ \
         for a number of no use. from-1 counts places from 1. A / begins a new line, and grid or \
         matrix says where the grid stands. A first field cases is the number of mazes, and a last \
         field zeros is a closing line of them. A function's arguments have names, as in \
         'grid=matrix k=breaks'.",
    ),
    judge(Setting::switch("cases")).help("The file holds several mazes, one after another"),
    Setting::new("case", Kind::Whole(1, u32::MAX as u64), "N")
        .help("Take only this one of those mazes, counted from 1")
        .under(HEADING)
        .unless_lean(),
    judge(Setting::switch("corner-to-corner"))
        .help("With no marks, go from the top left to the bottom right, whatever lies there"),
    judge(Setting::switch("pair-ends"))
        .help("Of the two cells whose symbol is start+exit, the first is the start"),
    judge(Setting::switch("to-farthest"))
        .help("End at the cell farthest from the starts, or at one that cannot be reached"),
    judge(Setting::new("count", Kind::Choice(|| Count::ALL.map(Count::name).into()), "WHAT"))
        .help("The answer is the cost, 1 more for the start's cell, or that cell's cost more"),
    judge(Setting::new("print", Kind::parsed::<Wording>(), "TEXT"))
        .help("The judge's answer, with {count}, {moves}, {case} and \\n (default '{count}')"),
    judge(Setting::new("print-none", Kind::Text(|text| Wording::unsolved(text).map(drop)), "TEXT"))
        .help("The judge's answer where there is no route (default -1)"),
    judge(Setting::switch("any-route"))
        .help("The judge takes any route of no more steps than the maze has cells"),
    judge(Setting::new("promise", Kind::parsed::<Promise>(), "WORDS")).help(
        "What the judge's inputs are like, for stress and generate, as in 'rows=2..9 solvable'\n\n\
         A range such as 2..9, 2.. or 2 may be given to rows, cols, cells, floors, breaks, \
         turn-cost, within, size, keys, levers or a symbol. The words are square, walled, solvable, \
         any-ends, lettered and paired. These add to a preset's, and no-WORD takes one back.",
    ),
];

const HEADING: &str = "Judges";

const fn judge(setting: Setting) -> Setting {
    setting.under(HEADING).in_header().unless_lean()
}

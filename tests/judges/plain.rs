//! What the plain solutions share. None of it comes from the library.

use std::cmp::Reverse;
use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BinaryHeap};
use std::ops::RangeInclusive;

pub type At = (i32, i32);

pub const WAYS: [At; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
pub const LETTERS: [char; 4] = ['R', 'D', 'L', 'U'];

pub fn plus(at: At, by: At) -> At {
    (at.0 + by.0, at.1 + by.1)
}

pub struct Grid(pub Vec<Vec<char>>);

impl Grid {
    pub fn of_lines(text: &str) -> Self {
        Self(text.lines().map(|line| line.chars().collect()).collect())
    }

    /// From a list of strings, of lists of strings, or of lists of digits.
    pub fn of_json(json: &serde_json::Value) -> Self {
        let row = |row: &serde_json::Value| {
            row.to_string().chars().filter(|it| !"[],\"".contains(*it)).collect()
        };
        Self(json.as_array().unwrap().iter().map(row).collect())
    }

    /// Holds it to the sizes and the symbols that its statement allows.
    pub fn promised(self, sides: RangeInclusive<i32>, symbols: &str) -> Self {
        let (rows, cols) = plus(self.corner(), (1, 1));
        assert!(sides.contains(&rows) && sides.contains(&cols), "{rows}×{cols}");
        assert!(
            self.0
                .iter()
                .all(|row| row.len() as i32 == cols && row.iter().all(|&it| symbols.contains(it)))
        );
        self
    }

    pub fn corner(&self) -> At {
        (self.0.len() as i32 - 1, self.0[0].len() as i32 - 1)
    }

    pub fn get(&self, (row, col): At) -> Option<char> {
        self.0.get(usize::try_from(row).ok()?)?.get(usize::try_from(col).ok()?).copied()
    }

    pub fn all(&self, is: impl Fn(char) -> bool) -> Vec<At> {
        let (rows, cols) = self.corner();
        let cells = (0..=rows).flat_map(|row| (0..=cols).map(move |col| (row, col)));
        cells.filter(|&at| is(self.get(at).unwrap())).collect()
    }

    pub fn only(&self, symbol: char) -> At {
        let [at] = self.all(|it| it == symbol)[..] else { panic!("not one {symbol}") };
        at
    }

    pub fn is_open(&self, at: At, wall: char) -> bool {
        self.get(at).is_some_and(|it| it != wall)
    }

    pub fn is_on_border(&self, (row, col): At) -> bool {
        row == 0 || col == 0 || row == self.corner().0 || col == self.corner().1
    }

    pub fn around(&self, at: At, wall: char) -> impl Iterator<Item = At> {
        WAYS.into_iter().map(move |way| plus(at, way)).filter(move |&to| self.is_open(to, wall))
    }

    /// The steps to each cell that can be reached.
    pub fn spread(&self, starts: Vec<At>, wall: char) -> BTreeMap<At, i64> {
        costs(starts, |&at| self.around(at, wall).map(|to| (to, 1)).collect())
    }
}

/// Dijkstra's algorithm, to every state.
pub fn costs<S: Ord + Clone>(
    starts: Vec<S>,
    next: impl Fn(&S) -> Vec<(S, i64)>,
) -> BTreeMap<S, i64> {
    let mut queue: BinaryHeap<_> = starts.into_iter().map(|start| Reverse((0, start))).collect();
    let mut done = BTreeMap::new();
    while let Some(Reverse((cost, state))) = queue.pop() {
        if let Entry::Vacant(slot) = done.entry(state.clone()) {
            queue.extend(next(&state).into_iter().map(|(to, price)| Reverse((cost + price, to))));
            slot.insert(cost);
        }
    }
    done
}

pub fn least<S: Ord + Clone>(
    starts: Vec<S>,
    next: impl Fn(&S) -> Vec<(S, i64)>,
    is_goal: impl Fn(&S) -> bool,
) -> Option<i64> {
    costs(starts, next).into_iter().filter(|it| is_goal(&it.0)).map(|it| it.1).min()
}

/// A program's standard input.
pub struct Words<'a>(std::str::SplitWhitespace<'a>);

impl<'a> Words<'a> {
    pub fn of(input: &'a str) -> Self {
        Self(input.split_whitespace())
    }

    pub fn numbers<const N: usize>(&mut self) -> [i32; N] {
        [(); N].map(|()| self.0.next().unwrap().parse().unwrap())
    }

    pub fn grid(&mut self, rows: i32, cols: i32) -> Grid {
        let grid = Grid((0..rows).map(|_| self.0.next().unwrap().chars().collect()).collect());
        assert_eq!(grid.corner(), (rows - 1, cols - 1));
        grid
    }

    /// -1 becomes `#`.
    pub fn matrix(&mut self, rows: i32, cols: i32) -> Grid {
        let mut cell = || {
            u32::try_from(self.numbers::<1>()[0]).map_or('#', |n| char::from_digit(n, 10).unwrap())
        };
        Grid((0..rows).map(|_| (0..cols).map(|_| cell()).collect()).collect())
    }
}

/// The values of `a = [1], b = 2`, which must have these names.
pub fn arguments<const N: usize>(input: &str, names: [&str; N]) -> [serde_json::Value; N] {
    let mut given = input.trim_end().split(", ");
    let values = names.map(|name| {
        given.next().unwrap().strip_prefix(&format!("{name} = ")).unwrap().parse().unwrap()
    });
    assert_eq!(given.next(), None);
    values
}

pub fn place(json: &serde_json::Value) -> At {
    serde_json::from_value(json.clone()).unwrap()
}

//! Any maze reads back from its own text, and any text is read or refused.

use mazeway::{Cell, Direction, Maze};
use proptest::prelude::*;

use crate::{read_with, seeded};

#[test]
fn a_maze_with_more_kinds_of_cell_than_symbols_reads_back() {
    for cols in [1, 20] {
        let mut maze = Maze::new(300 / cols, cols).unwrap();
        for index in 0..300 {
            maze.set_cell((index / cols, index % cols), Cell::Cost(2 + index as u16)).unwrap();
        }
        assert_eq!(maze.to_string().parse(), Ok(maze));
    }
}

fn any_cell() -> impl Strategy<Value = Cell> {
    let name = || prop_oneof!["[a-e@$]", "red|Red|S|v", "[ ,'\"\\\\=:\n’\u{a0}u{}é]{0,4}"];
    prop_oneof![
        4 => Just(Cell::Floor),
        4 => Just(Cell::Wall),
        1 => Just(Cell::Lever),
        1 => Just(Cell::OneWay(Direction::South)),
        3 => prop_oneof![2..12u16, 2..=u16::MAX].prop_map(Cell::Cost),
        1 => (0..12u32).prop_map(Cell::NumberedLever),
        1 => name().prop_map(Cell::Key),
        1 => name().prop_map(Cell::Door),
        1 => name().prop_map(Cell::Portal),
    ]
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_maze_reads_back_equal(
        cells in prop::collection::vec(any_cell(), 1..20),
        cols in 1..5usize,
        ends in [prop::collection::vec(0..20usize, 0..3), prop::collection::vec(0..20usize, 0..3)],
        (diagonal, spend_keys, breaks) in (any::<bool>(), any::<bool>(), 0..2u32),
        corners in "never|one|both",
        diagonal_cost in "1|sqrt2",
    ) {
        let at = |index: usize| (index % cells.len() / cols, index % cells.len() % cols);
        let mut maze = Maze::new(cells.len().div_ceil(cols), cols)?;
        for (index, cell) in cells.iter().enumerate() {
            maze.set_cell(at(index), cell.clone())?;
        }
        maze.set_starts(ends[0].iter().copied().map(at))?;
        maze.set_exits(ends[1].iter().copied().map(at))?;
        let rules = maze.rules_mut();
        (rules.diagonal, rules.spend_keys, rules.breaks) = (diagonal, spend_keys, breaks);
        (rules.corners, rules.diagonal_cost) = (corners.parse()?, diagonal_cost.parse()?);
        prop_assert_eq!(maze.to_string().parse(), Ok(maze.clone()), "{}", maze);
    }

    #[test]
    fn any_jumble_is_read_or_refused_at_a_place_in_it(
        text in "([\\[\\]{}(),;\"'“\\\\#./*= \t\r\n012SE█\u{a0}]|```|//|; mazeway 1: --){0,24}",
        exact in any::<bool>(),
    ) {
        if let Err(error) = read_with(&text, |options| options.exact = exact) {
            prop_assert!(error.line().unwrap_or(1) <= 1 + text.matches(['\r', '\n']).count());
        }
    }
}

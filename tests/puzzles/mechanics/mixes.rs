//! Seeded levels with a random few of all the rules, in mixes that are defined.

use mazeway::{
    Cell, Corners, DiagonalCost, Direction, ExitRule, Maze, Minimise, Movement, Pos, Wrap,
};

use crate::levels::{Dice, STRAIGHT};
use crate::oracle::positions;

impl Dice {
    fn name(&mut self) -> String {
        self.pick(&["a", "a", "b"]).to_owned()
    }

    /// Hexes, leaps, diagonals, wrapping, floors and a large player.
    fn other_grid(&mut self, maze: &mut Maze) {
        let rules = maze.rules_mut();
        rules.wrap =
            self.pick(&[Wrap::None, Wrap::None, Wrap::Horizontal, Wrap::Vertical, Wrap::Both]);
        rules.size = self.pick(&[1, 1, 1, 1, 1, 2]);
        rules.movement = self.pick(&[
            Movement::Square,
            Movement::Square,
            Movement::Hex,
            Movement::Knight,
            Movement::Offsets,
        ]);
        rules.diagonal = rules.movement == Movement::Square && self.one_in(2);
        rules.diagonal_cost = self.pick(&[DiagonalCost::Sqrt2, DiagonalCost::One]);
        rules.corners = self.pick(&[Corners::Never, Corners::One, Corners::Both]);
        if rules.movement == Movement::Offsets {
            let offsets = [(0, 1), (1, 0), (2, 1), (0, -2), (-1, -1), (-3, 0), (0, 7)];
            maze.set_offsets([(); 4].map(|()| self.pick(&offsets))).unwrap();
        }
        let floors = self.pick(&[1, 2, 3]);
        if maze.rows().is_multiple_of(floors) {
            maze.rules_mut().floors = floors as u32;
            let stairs = self.pick(&[0, 0, maze.rows() * maze.cols() / 2]);
            self.scatter(maze, vec![Cell::Stairs; stairs]);
        }
    }

    /// A few cells of one mechanic. The first five are defined on every grid.
    fn mechanic(&mut self, kind: usize) -> Vec<Cell> {
        use Cell::*;
        let (name, count) = (self.name(), 1 + self.below(3));
        let mut several = |cell: &mut dyn FnMut(&mut Self) -> Cell| {
            (0..count).map(|_| cell(self)).collect::<Vec<_>>()
        };
        match kind {
            0 => {
                several(&mut |dice| dice.pick(&[Lever, Lever, NumberedLever(1), NumberedLever(2)]))
            }
            1 => [
                several(&mut |dice| Door(dice.name())),
                several(&mut |dice| Key(dice.name())),
                vec![Door(name)],
            ]
            .concat(),
            2 => several(&mut |dice| OneWay(dice.pick(&STRAIGHT))),
            3 => [
                several(&mut |dice| Cost(dice.pick(&[0, 0, 2, 9, 200]))),
                several(&mut |_| Cost(0)),
            ]
            .concat(),
            4 => vec![Hub(name); 2 * count - 1],
            5 => vec![Portal("p".into()); 2],
            6 => [vec![Landing("w".into())], vec![Warp("w".into()); count.min(2)]].concat(),
            7 => {
                [vec![Switch(name)], several(&mut |dice| dice.pick(&[Gate, OpenGate])(dice.name()))]
                    .concat()
            }
            8 => several(&mut |dice| {
                Timed((0..dice.pick(&[1, 2, 3, 4])).map(|_| dice.one_in(2)).collect())
            }),
            9 => vec![Ice; 3 * count],
            10 => several(&mut |dice| Conveyor(dice.pick(&STRAIGHT))),
            11 => [
                vec![Box; count.min(2)],
                vec![Target; count % 3],
                vec![Plate(name.clone()), Gate(name)],
            ]
            .concat(),
            12 => vec![Box, Target],
            13 => vec![Fire],
            _ => vec![Patrol(self.pick(&STRAIGHT))],
        }
    }

    fn goal(&mut self, maze: &mut Maze) {
        let [starts, exits] = [(); 2].map(|()| {
            let mut end = || {
                [(); 3]
                    .map(|()| self.pos(maze))
                    .into_iter()
                    .max_by_key(|&at| maze.cell(at) == Some(Cell::Floor))
                    .unwrap()
            };
            [end(), end()]
        });
        maze.set_starts(starts.into_iter().take(self.pick(&[1, 1, 2]))).unwrap();
        maze.set_exits(exits.into_iter().take(self.pick(&[1, 1, 2]))).unwrap();
        if self.one_in(3) {
            maze.set_exit_rule(self.pick(&[ExitRule::Border, ExitRule::Anywhere, ExitRule::Start]));
        } else if maze.features().any(|(_, cell)| *cell == Cell::Target) && self.one_in(2) {
            maze.set_exits(None::<Pos>).unwrap();
        }
        let rules = maze.rules_mut();
        (rules.within, rules.collect_keys) = (self.pick(&[0, 0, 0, 0, 0, 1, 2]), self.one_in(5));
        rules.minimise = self.pick(&[
            Minimise::Moves,
            Minimise::Pushes,
            Minimise::Cost,
            Minimise::Cost,
            Minimise::Cost,
            Minimise::Cost,
            Minimise::Cost,
            Minimise::Cost,
        ]);
    }

    pub fn any_rules(&mut self) -> Maze {
        let (rows, cols) = self.pick(&[(1, 9), (2, 7), (3, 5), (4, 4), (4, 5), (6, 3)]);
        let percent = self.pick(&[0, 10, 25]) * rows.min(3) / 3;
        let mut maze = Maze::from_walls(rows, cols, |_| self.below(100) < percent).unwrap();
        let is_plain_grid = self.below(5) < 3;
        if is_plain_grid {
            maze.rules_mut().slide = self.one_in(8);
        } else {
            self.other_grid(&mut maze);
        }
        let mut kinds = [(); 3].map(|()| self.below(if is_plain_grid { 15 } else { 9 })).to_vec();
        kinds.truncate(self.pick(&[0, 1, 2, 2, 3, 3]));
        kinds.sort_unstable();
        kinds.dedup();
        for kind in kinds {
            let cells = self.mechanic(kind);
            let room = positions(&maze).filter(|&at| maze.cell(at) == Some(Cell::Floor)).count();
            self.scatter(&mut maze, cells.iter().filter(|_| cells.len() <= room).cloned());
        }
        if self.one_in(4) {
            self.join_a_cell(&mut maze, is_plain_grid);
        }
        let (rules, leaps) =
            (*maze.rules(), !matches!(maze.rules().movement, Movement::Square | Movement::Hex));
        if rules.movement != Movement::Hex && self.one_in(6) {
            for _ in 0..rows * cols / 3 {
                let at = self.pos(&maze);
                let _ = maze.set_wall_between(
                    at,
                    self.pick(&[(at.row + 1, at.col), (at.row, at.col + 1)]),
                    true,
                );
            }
        } else {
            maze.rules_mut().breaks = self.pick(&[0, 0, 0, 0, 1]);
        }
        maze.set_hold(self.pick(&[&[][..], &[], &["a"], &["a", "a", "b"]]).iter().copied());
        maze.set_spend(self.pick(&[&[][..], &[], &["a"]]).iter().copied());
        let rules = maze.rules_mut();
        (rules.spend_keys, rules.wide_doors, rules.fewest_turns) =
            (self.one_in(2), self.one_in(2), self.one_in(6));
        if !leaps {
            rules.turn_cost = self.pick(&[0, 0, 0, 0, 1, 70]);
            rules.facing = self.pick(&[None, Some(Direction::East), Some(Direction::West)]);
        }
        self.goal(&mut maze);
        maze
    }

    fn join_a_cell(&mut self, maze: &mut Maze, is_plain_grid: bool) {
        let extras =
            [Cell::Lever, Cell::Cost(3), Cell::Ice, Cell::Conveyor(Direction::East), Cell::Target];
        let extra = self.pick(&extras[..if is_plain_grid { 5 } else { 2 }]);
        let cells: Vec<_> = maze.features().map(|(at, cell)| (at, cell.clone())).collect();
        if !cells.is_empty() {
            let (at, cell) = self.pick(&cells);
            // Two of one kind are refused, and leave the cell as it was.
            let _ = maze.set_cell(at, Cell::Joined(vec![cell, extra]));
        }
    }
}

//! Seeded levels that mix every rule.

use mazeway::{Cell, Corners, DiagonalCost, Direction, Maze, Pos};

pub use crate::dice::Dice;
use crate::oracle::positions;

pub const STRAIGHT: [Direction; 4] =
    [Direction::East, Direction::South, Direction::West, Direction::North];

impl Dice {
    pub fn pos(&mut self, maze: &Maze) -> Pos {
        Pos::new(self.below(maze.rows()), self.below(maze.cols()))
    }

    /// Puts cells on plain floor, as far as there is room.
    pub fn scatter(&mut self, maze: &mut Maze, cells: impl IntoIterator<Item = Cell>) {
        let mut free: Vec<_> =
            positions(maze).filter(|&at| maze.cell(at) == Some(Cell::Floor)).collect();
        for cell in cells.into_iter().take(free.len()) {
            maze.set_cell(free.swap_remove(self.below(free.len())), cell).unwrap();
        }
    }

    /// None half of the time, else up to `most`.
    fn some(&mut self, most: usize) -> usize {
        self.below(2) * (1 + self.below(most))
    }

    /// Walls, rules, portals, one-way cells and costs.
    fn ground(&mut self, rows: usize, cols: usize) -> Maze {
        let percent = self.pick(&[0, 10, 25, 40]) * rows.min(3) / 3;
        let mut maze = Maze::from_walls(rows, cols, |_| self.below(100) < percent).unwrap();
        maze.rules_mut().spend_keys = self.below(2) == 0;
        if self.below(6) == 0 {
            for at in positions(&maze) {
                let next = self.pick(&[Pos::new(at.row + 1, at.col), Pos::new(at.row, at.col + 1)]);
                if maze.cell(next).is_some() {
                    maze.set_wall_between(at, next, self.below(2) == 0).unwrap();
                }
            }
            let rules = maze.rules_mut();
            rules.diagonal = self.below(3) == 0;
            rules.corners = self.pick(&[Corners::Never, Corners::One, Corners::Both]);
        } else {
            let rules = maze.rules_mut();
            rules.diagonal = self.below(3) == 0;
            rules.diagonal_cost =
                self.pick(&[DiagonalCost::Sqrt2, DiagonalCost::Sqrt2, DiagonalCost::One]);
            rules.corners = self.pick(&[Corners::Never, Corners::One, Corners::Both]);
            rules.breaks = self.pick(&[0, 0, 0, 0, 0, 0, 1, 1, 2, 4, 6]);
        }
        for name in 0..self.some(2) {
            let (a, b) = (self.pos(&maze), self.pos(&maze));
            if a != b && [a, b].iter().all(|&at| maze.cell(at) == Some(Cell::Floor)) {
                for at in [a, b] {
                    maze.set_cell(at, Cell::Portal(name.to_string())).unwrap();
                }
            }
        }
        let arrows: Vec<_> =
            (0..self.some(rows * cols / 5 + 1)).map(|_| self.pick(&STRAIGHT)).collect();
        self.scatter(&mut maze, arrows.into_iter().map(Cell::OneWay));
        let dearest = self.pick(&[3, 9, 200, 65_535]);
        let costs: Vec<_> =
            (0..self.some(rows * cols / 3 + 1)).map(|_| 1 + self.below(dearest)).collect();
        self.scatter(&mut maze, costs.into_iter().map(|cost| Cell::Cost(cost as u16)));
        maze
    }

    /// Mostly one of each, mostly not on a wall, and on anything else.
    fn ends(&mut self, mut maze: Maze) -> Maze {
        let [starts, exits] = [(); 2].map(|()| {
            let count = self.pick(&[1, 1, 1, 2, 3]);
            let mut end = || {
                let tries = [(); 3].map(|()| self.pos(&maze));
                tries.into_iter().find(|&at| maze.cell(at) != Some(Cell::Wall)).unwrap_or(tries[0])
            };
            (0..count).map(|_| end()).collect::<Vec<_>>()
        });
        maze.set_starts(starts).unwrap();
        maze.set_exits(exits).unwrap();
        maze
    }

    fn locks(&mut self, maze: &mut Maze, name: usize, keys: usize, doors: usize) {
        self.scatter(maze, vec![Cell::Door(format!("k{name}")); doors]);
        self.scatter(maze, vec![Cell::Key(format!("k{name}")); keys]);
    }

    /// A small level with a little of anything.
    pub fn mixed(&mut self) -> Maze {
        let (rows, cols) = self.pick(&[(1, 12), (9, 1), (2, 9), (7, 2), (3, 7), (4, 4), (5, 6)]);
        let mut maze = self.ground(rows, cols);
        for name in 0..self.below(4) {
            let (keys, doors) = (self.pick(&[0, 1, 1, 1, 1, 2]), self.pick(&[0, 1, 1, 2, 2, 3]));
            self.locks(&mut maze, name, keys, doors);
        }
        let kinds = [
            Cell::Lever,
            Cell::Lever,
            Cell::NumberedLever(1),
            Cell::NumberedLever(4),
            Cell::NumberedLever(5),
        ];
        let levers: Vec<_> = (0..self.some(4)).map(|_| self.pick(&kinds)).collect();
        self.scatter(&mut maze, levers);
        self.ends(maze)
    }

    /// More kinds of key than are all put in force at once. Most lie in a row along the top, which
    /// keeps the oracle's inventories few.
    pub fn many_names(&mut self) -> Maze {
        let mut maze = self.ground(5, 11);
        maze.rules_mut().breaks = 0;
        let portals = positions(&maze).filter(|&at| matches!(maze.cell(at), Some(Cell::Portal(_))));
        for at in portals.collect::<Vec<_>>() {
            maze.set_cell(at, Cell::Floor).unwrap();
        }
        for col in 1..11 {
            maze.set_cell((0, col), Cell::Key(format!("k{col}"))).unwrap();
            maze.set_cell((1, col), Cell::Wall).unwrap();
        }
        for name in 1..14 {
            let doors = 1 + self.below(8) / 7;
            self.locks(&mut maze, name, usize::from(name > 10), doors);
        }
        let levers = self.some(2);
        self.scatter(&mut maze, vec![Cell::Lever; levers]);
        self.ends(maze)
    }

    /// Half a dozen levers, among keys and moves that cannot be undone.
    pub fn many_levers(&mut self) -> Maze {
        let mut maze = self.ground(4, 8);
        maze.rules_mut().breaks = maze.rules().breaks.min(1);
        self.scatter(&mut maze, vec![Cell::Lever; 6]);
        for name in 0..self.below(3) {
            let (keys, doors) = (1 + self.below(2), 1 + self.below(3));
            self.locks(&mut maze, name, keys, doors);
        }
        self.ends(maze)
    }

    /// Walls and floor alone, for the engines on bit planes.
    pub fn bare(&mut self) -> Maze {
        let mut maze = Maze::from_walls(6, 9, |_| self.one_in(4)).unwrap();
        maze.rules_mut().diagonal = self.one_in(2);
        self.ends(maze)
    }

    /// Rows longer than a word, and nothing to carry.
    pub fn wide(&mut self) -> Maze {
        let cols = self.pick(&[63, 64, 65, 130]);
        let maze = self.ground(3, cols);
        self.ends(maze)
    }

    /// Thick with walls, and with a good many breaks that still may not be enough.
    pub fn quarry(&mut self) -> Maze {
        let mut maze = Maze::from_walls(14, 14, |_| self.below(100) < 65).unwrap();
        let costs: Vec<_> =
            (0..self.some(60)).map(|_| Cell::Cost(1 + self.below(9) as u16)).collect();
        self.scatter(&mut maze, costs);
        maze.rules_mut().diagonal = self.below(2) == 0;
        maze.rules_mut().corners = self.pick(&[Corners::Never, Corners::One]);
        maze.rules_mut().breaks = 4 + self.below(4) as u32;
        self.ends(maze)
    }

    /// So many cells of one lasting key and its door that the level is searched cell by cell.
    pub fn many_alike(&mut self) -> Maze {
        let mut maze = self.ground(10, 11);
        maze.rules_mut().spend_keys = false;
        let (keys, levers) = (1 + self.below(8), self.some(1));
        self.scatter(&mut maze, vec![Cell::Lever; levers]);
        self.locks(&mut maze, 0, keys, 34 + 32 * levers);
        self.ends(maze)
    }
}

use std::sync::Arc;

use super::features::Features;
use super::lists::Lists;
use super::needs::Census;
use super::{Cell, ExitRule, Needs, Rules};
use crate::error::Error;
use crate::grid::{BitPlane, Pos};

const MAX_SIDE: usize = 65_536;
const MAX_CELLS: u64 = 1 << 30;

/// Refuses a size that no maze may have. Readers call it before they allocate.
pub(crate) fn check_size(rows: usize, cols: usize) -> Result<(), Error> {
    let cells = (rows as u64).saturating_mul(cols as u64);
    if cells == 0 {
        Err(Error::input(format!("a maze of {rows} rows and {cols} columns has no cells")))
    } else if rows > MAX_SIDE {
        Err(Error::limit("too many rows", rows, MAX_SIDE))
    } else if cols > MAX_SIDE {
        Err(Error::limit("too many columns", cols, MAX_SIDE))
    } else if cells > MAX_CELLS {
        Err(Error::limit("too many cells", cells, MAX_CELLS))
    } else {
        Ok(())
    }
}

/// A grid of cells with its starts, exits and rules.
///
/// Searching never changes a maze. Clones share their cells until one is edited, so they are cheap.
///
/// ```
/// use mazeway::{Cell, Maze};
///
/// let mut maze = Maze::new(3, 3)?;
/// maze.set_cell((0, 1), Cell::Wall)?;
/// maze.set_starts([(0, 0)])?;
/// maze.set_exits([(0, 2)])?;
/// assert_eq!(maze.solve()?.route().unwrap().steps(), 4);
/// # Ok::<(), mazeway::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    ground: Arc<Ground>,
    starts: Vec<Pos>,
    exits: Vec<Pos>,
    exit_rule: ExitRule,
    rules: Rules,
    /// `None` while they are all empty.
    pub(super) lists: Option<Arc<Lists>>,
    /// The walls, levers and exits already say all that the shorthand rules do.
    is_spelled_out: bool,
}

/// Only the floor is always there: a plain maze takes one bit a cell.
#[derive(Clone, Debug, Default)]
struct Ground {
    floor: BitPlane,
    /// Walls between cells: on each cell's east side, and on its south side.
    fences: Option<[BitPlane; 2]>,
    /// Row by row, or empty until some cell costs more than 1.
    costs: Vec<u16>,
    features: Features,
    census: Census,
}

impl Maze {
    /// A maze of floor alone, with no ends yet.
    pub fn new(rows: usize, cols: usize) -> Result<Self, Error> {
        check_size(rows, cols)?;
        Self::from_floor(BitPlane::full(rows, cols))
    }

    /// A maze with a wall wherever `is_wall` says so, and no ends yet.
    ///
    /// ```
    /// let tiles = [[0, 1], [0, 0]];
    /// let maze = mazeway::Maze::from_walls(2, 2, |at| tiles[at.row][at.col] == 1)?;
    /// assert_eq!(maze.cell((0, 1)), Some(mazeway::Cell::Wall));
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    pub fn from_walls(
        rows: usize,
        cols: usize,
        mut is_wall: impl FnMut(Pos) -> bool,
    ) -> Result<Self, Error> {
        check_size(rows, cols)?;
        Self::from_floor(BitPlane::from_fn(rows, cols, |pos| !is_wall(pos)))
    }

    pub(crate) fn from_floor(floor: BitPlane) -> Result<Self, Error> {
        check_size(floor.rows(), floor.cols())?;
        let ground = Arc::new(Ground { floor, ..Ground::default() });
        let (starts, exits, exit_rule, rules) = Default::default();
        Ok(Self { ground, starts, exits, exit_rule, rules, lists: None, is_spelled_out: false })
    }

    /// The number of rows.
    #[inline]
    pub fn rows(&self) -> usize {
        self.ground.floor.rows()
    }

    /// The number of columns.
    #[inline]
    pub fn cols(&self) -> usize {
        self.ground.floor.cols()
    }

    /// The cell at `at`, or `None` outside the maze.
    pub fn cell(&self, at: impl Into<Pos>) -> Option<Cell> {
        let at = at.into();
        self.contains(at).then(|| {
            match (self.is_floor(at), self.feature(at), self.entry_cost(at)) {
                (false, ..) => Cell::Wall,
                (_, Some(feature), _) => feature.clone(),
                (_, None, 1) => Cell::Floor,
                (_, None, cost) => Cell::Cost(cost),
            }
        })
    }

    /// Replaces one cell.
    pub fn set_cell(&mut self, at: impl Into<Pos>, cell: Cell) -> Result<(), Error> {
        let at = self.inside("cell", at.into())?;
        let cell = cell.normalised_at(at)?;
        let is_floor = cell != Cell::Wall;
        self.put_feature(at, cell, is_floor);
        Ok(())
    }

    /// Puts down a normalised cell. Only a player too large for a cell makes a wall of a feature.
    pub(super) fn put_feature(&mut self, at: Pos, cell: Cell, is_floor: bool) {
        let (rows, cols, index) = (self.rows(), self.cols(), self.index(at));
        let (ground, cost) =
            (Arc::make_mut(&mut self.ground), if is_floor { cell.cost() } else { 1 });
        ground.floor.set(at, is_floor);
        if cost != 1 && ground.costs.is_empty() {
            ground.costs = vec![1; rows * cols];
        }
        if let Some(slot) = ground.costs.get_mut(index) {
            ground.census.count(Needs::of_cell(&Cell::Cost(std::mem::replace(slot, cost))), -1);
            ground.census.count(Needs::of_cell(&Cell::Cost(cost)), 1);
        }
        if let Some(old) = ground.features.remove(at) {
            ground.census.count(Needs::of_cell(old), -1);
        }
        if !matches!(cell, Cell::Wall | Cell::Floor | Cell::Cost(_)) {
            ground.census.count(Needs::of_cell(&cell), 1);
            let number = ground.features.number_of(cell);
            ground.features.put(at, number, (rows, cols));
        }
    }

    /// Takes out of `placed` the cells of bare floor whose kind is a feature and no more, and puts those
    /// down. That is quicker than setting each, where a level has very many.
    pub(crate) fn put_features(&mut self, kinds: &[Option<&Cell>], placed: &mut Vec<(Pos, u32)>) {
        let (size, ground) = ((self.rows(), self.cols()), Arc::make_mut(&mut self.ground));
        let known = Vec::from_iter(kinds.iter().map(|&kind| {
            let cell = kind?.clone().normalised().ok()?;
            let is_plain = cell.cost() == 1 && !matches!(cell, Cell::Wall | Cell::Floor);
            is_plain.then(|| (Needs::of_cell(&cell), ground.features.number_of(cell)))
        }));
        placed.retain(|&(at, kind)| {
            let plain = known[kind as usize].filter(|_| !ground.features.has(at));
            let Some((needs, number)) = plain else { return true };
            ground.features.put(at, number, size);
            ground.census.count(needs, 1);
            false
        });
    }

    /// Makes a wall of every cell that is not in `floor`, whatever stays on it.
    pub(super) fn narrow_floor(&mut self, floor: BitPlane) {
        if let Some(costs) = self.costs() {
            let kept = |(cell, &cost): (usize, &u16)| {
                if floor.get(self.position(cell)) { cost } else { 1 }
            };
            self.set_costs(costs.iter().enumerate().map(kept).collect());
        }
        let buried = self.features().filter(|&(at, _)| !floor.get(at)).count();
        let ground = Arc::make_mut(&mut self.ground);
        ground.census.count(Needs::JOINED, buried as i32);
        ground.floor = floor;
    }

    pub(super) fn spell_out(&mut self, rule: ExitRule, exits: Vec<Pos>) {
        (self.exit_rule, self.exits, self.is_spelled_out) = (rule, exits, true);
    }

    #[inline]
    pub(super) fn is_spelled_out(&self) -> bool {
        self.is_spelled_out
    }

    /// Where a route may begin, in reading order.
    pub fn starts(&self) -> &[Pos] {
        &self.starts
    }

    /// Where a route may end, in reading order; none under an [`exit_rule`](Self::exit_rule).
    pub fn exits(&self) -> &[Pos] {
        &self.exits
    }

    /// Replaces the starts. With several, the best one is used.
    pub fn set_starts(&mut self, starts: impl IntoIterator<Item: Into<Pos>>) -> Result<(), Error> {
        self.starts = self.sorted_ends("start", starts)?;
        Ok(())
    }

    /// Replaces the exits, and any rule that stood in their place. With several, any will do.
    pub fn set_exits(&mut self, exits: impl IntoIterator<Item: Into<Pos>>) -> Result<(), Error> {
        self.exits = self.sorted_ends("exit", exits)?;
        self.exit_rule = ExitRule::Marked;
        Ok(())
    }

    /// Replaces both in their own memory, by cells of the maze in reading order.
    pub(super) fn overwrite_ends(&mut self, starts: &[Pos], exits: &[Pos]) {
        starts.clone_into(&mut self.starts);
        exits.clone_into(&mut self.exits);
    }

    /// Where a route ends.
    #[inline]
    pub fn exit_rule(&self) -> ExitRule {
        self.exit_rule
    }

    /// Says where a route ends. Any rule but [`ExitRule::Marked`] takes the place of the exits.
    pub fn set_exit_rule(&mut self, rule: ExitRule) {
        self.exit_rule = rule;
        if rule != ExitRule::Marked {
            self.exits.clear();
        }
    }

    /// The rules of movement.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The rules of movement, to change them.
    pub fn rules_mut(&mut self) -> &mut Rules {
        &mut self.rules
    }

    /// Whether the two are clones that differ at most in their ends. It does not compare cells.
    pub(crate) fn shares_all_but_ends(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.ground, &other.ground)
            && (self.rules, &self.lists) == (other.rules, &other.lists)
    }

    fn sorted_ends(
        &self,
        role: &str,
        ends: impl IntoIterator<Item: Into<Pos>>,
    ) -> Result<Vec<Pos>, Error> {
        let checked = ends.into_iter().map(|end| self.inside(role, end.into()));
        let mut ends = checked.collect::<Result<Vec<_>, _>>()?;
        ends.sort_unstable();
        ends.dedup();
        Ok(ends)
    }

    /// Passes a position through if it is in the maze. `role` names it in the error.
    #[inline]
    pub(crate) fn inside(&self, role: &str, at: Pos) -> Result<Pos, Error> {
        if self.contains(at) {
            return Ok(at);
        }
        let (rows, cols) = (self.rows(), self.cols());
        let last = Pos::new(rows - 1, cols - 1);
        Err(Error::usage(format!("the {role} {at} is outside the {rows}×{cols} maze"))
            .with_hint(format!("positions are ROW,COL and run from (0,0) to {last}")))
    }

    #[inline]
    pub(crate) fn contains(&self, at: Pos) -> bool {
        self.ground.floor.contains(at)
    }

    /// The place of a cell in reading order.
    #[inline]
    pub(crate) fn index(&self, at: Pos) -> usize {
        at.row * self.cols() + at.col
    }

    #[inline]
    pub(crate) fn position(&self, index: usize) -> Pos {
        Pos::new(index / self.cols(), index % self.cols())
    }

    /// Set for every cell that is not a wall.
    #[inline]
    pub(crate) fn floor(&self) -> &BitPlane {
        &self.ground.floor
    }

    /// False for walls, and outside the maze.
    #[inline]
    pub(crate) fn is_floor(&self, at: Pos) -> bool {
        self.ground.floor.get(at)
    }

    #[inline]
    pub(crate) fn is_exit(&self, at: Pos) -> bool {
        self.exits.binary_search(&at).is_ok()
    }

    /// The walls on each cell's east side and south side, for a maze drawn with lines.
    #[inline]
    pub(crate) fn fences(&self) -> Option<&[BitPlane; 2]> {
        self.ground.fences.as_ref()
    }

    pub(crate) fn fences_mut(&mut self) -> &mut [BitPlane; 2] {
        let (rows, cols) = (self.rows(), self.cols());
        let fences = &mut Arc::make_mut(&mut self.ground).fences;
        fences.get_or_insert_with(|| [BitPlane::empty(rows, cols), BitPlane::empty(rows, cols)])
    }

    /// Every cell's cost in reading order (1 for a wall), unless they all cost 1.
    #[inline]
    pub(crate) fn costs(&self) -> Option<&[u16]> {
        (self.needs_of_cells().contains(Needs::COSTS) && !self.ground.costs.is_empty())
            .then_some(&self.ground.costs)
    }

    /// How many cells cost anything but 1.
    pub(crate) fn uneven_cells(&self) -> usize {
        self.ground.census.cells_with(Needs::COSTS)
    }

    /// Replaces every cost at once. Walls and features must be given 1.
    pub(crate) fn set_costs(&mut self, costs: Vec<u16>) {
        debug_assert!(costs.len() == self.rows() * self.cols());
        let ground = Arc::make_mut(&mut self.ground);
        for (costs, sign) in [(&ground.costs, -1), (&costs, 1)] {
            let count =
                |wanted: u16| costs.iter().map(|&cost| i32::from(cost == wanted)).sum::<i32>();
            ground.census.count(Needs::COSTS, sign * (costs.len() as i32 - count(1)));
            ground.census.count(Needs::FREE_CELLS, sign * count(0));
        }
        ground.costs = costs;
    }

    #[inline]
    pub(crate) fn entry_cost(&self, at: Pos) -> u16 {
        self.costs().map_or(1, |costs| costs[self.index(at)])
    }

    /// What is at `at`, unless that is wall or floor of some cost.
    #[inline]
    pub(crate) fn feature(&self, at: Pos) -> Option<&Cell> {
        self.ground.features.get(at)
    }

    #[inline]
    pub(crate) fn has_feature(&self, at: Pos) -> bool {
        self.ground.features.has(at)
    }

    /// A wall or a door: no place to start.
    #[inline]
    pub(crate) fn is_solid(&self, at: Pos) -> bool {
        !self.is_floor(at) || self.feature(at).is_some_and(Cell::is_door)
    }

    /// Every cell that is not wall or floor of some cost, in reading order.
    ///
    /// ```
    /// let maze: mazeway::Maze = "S.LE".parse()?;
    /// assert!(maze.features().eq([((0, 2).into(), &mazeway::Cell::Lever)]));
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    pub fn features(&self) -> impl ExactSizeIterator<Item = (Pos, &Cell)> + Clone {
        self.ground.features.iter()
    }

    /// The features, with those that are joined taken apart.
    pub(crate) fn pieces(&self) -> impl Iterator<Item = (Pos, &Cell)> + Clone {
        self.features().flat_map(|(at, cell)| cell.parts().iter().map(move |part| (at, part)))
    }

    /// The parts of the feature at `at`, if there is one.
    pub(crate) fn pieces_at(&self, at: Pos) -> &[Cell] {
        self.feature(at).map_or(&[], Cell::parts)
    }

    #[inline]
    pub(super) fn needs_of_cells(&self) -> Needs {
        self.ground.census.present()
    }
}

/// Compares what the cells are, not which of the optional planes happen to exist.
impl PartialEq for Ground {
    fn eq(&self, other: &Self) -> bool {
        let uniform = |costs: &[u16]| costs.iter().all(|&cost| cost == 1);
        self.floor == other.floor
            && self.fences == other.fences
            && self.features.iter().eq(other.features.iter())
            && (self.costs == other.costs || uniform(&self.costs) && uniform(&other.costs))
    }
}

impl Eq for Ground {}

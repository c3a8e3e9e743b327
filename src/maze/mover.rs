use std::sync::Arc;

/// Who makes a [`Trip`](crate::Trip): how large they are, which keys they hold, and what each kind
/// of ground costs them. A kind of ground is named by its cost in the maze, so floor is 1.
///
/// ```
/// use mazeway::{Maze, Mover, Solver, Trip};
///
/// let mut solver = Solver::new(&".99.\n....".parse::<Maze>()?);
/// let (walker, duck) = (Mover::new().avoids(9), Mover::new().pays(9, 1));
/// let trip = Trip::new((0, 0)).to((0, 3));
/// assert_eq!(solver.travel(&trip.mover(&walker))?.route().unwrap().steps(), 5);
/// assert_eq!(solver.travel(&trip.mover(&duck))?.route().unwrap().steps(), 3);
/// # Ok::<(), mazeway::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Mover {
    size: u32,
    wall_price: Option<u16>,
    /// Shared, so that a solver can keep a copy without allocating.
    lists: Option<Arc<Lists>>,
}

/// Both are sorted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
struct Lists {
    keys: Vec<String>,
    prices: Vec<(u16, Option<u16>)>,
}

impl Mover {
    /// One who fills one cell, holds no key, and pays what the maze says.
    pub const fn new() -> Self {
        Self { size: 1, wall_price: None, lists: None }
    }

    /// Is a square of this side, and is where its top-left cell is. It pays for that cell alone.
    #[must_use]
    pub fn size(self, size: u32) -> Self {
        Self { size, ..self }
    }

    /// Passes the doors of this name.
    #[must_use]
    pub fn hold(mut self, key: impl Into<String>) -> Self {
        let (key, keys) = (key.into(), &mut self.lists_mut().keys);
        if let Err(place) = keys.binary_search(&key) {
            keys.insert(place, key);
        }
        self
    }

    /// Pays `cost` to enter ground of this kind.
    #[must_use]
    pub fn pays(self, ground: u16, cost: u16) -> Self {
        self.priced(ground, Some(cost))
    }

    /// Takes ground of this kind for a wall.
    #[must_use]
    pub fn avoids(self, ground: u16) -> Self {
        self.priced(ground, None)
    }

    /// Enters wall cells at this cost, as a flier or a digger does.
    #[must_use]
    pub fn pays_for_walls(self, cost: u16) -> Self {
        Self { wall_price: Some(cost), ..self }
    }

    fn priced(mut self, ground: u16, price: Option<u16>) -> Self {
        let prices = &mut self.lists_mut().prices;
        match prices.binary_search_by_key(&ground, |entry| entry.0) {
            Ok(place) => prices[place].1 = price,
            Err(place) => prices.insert(place, (ground, price)),
        }
        self
    }

    fn lists_mut(&mut self) -> &mut Lists {
        Arc::make_mut(self.lists.get_or_insert_default())
    }

    #[inline]
    fn prices(&self) -> &[(u16, Option<u16>)] {
        self.lists.as_ref().map_or(&[], |lists| &lists.prices)
    }

    pub(crate) fn side(&self) -> u32 {
        self.size
    }

    pub(crate) fn has_key(&self, name: &str) -> bool {
        self.lists.iter().flat_map(|lists| &lists.keys).any(|key| key == name)
    }

    /// What it pays for ground of this cost, or with `None` for a wall, if it can enter at all.
    #[inline]
    pub(crate) fn price(&self, ground: Option<u16>) -> Option<u16> {
        let Some(ground) = ground else { return self.wall_price };
        let place = self.prices().binary_search_by_key(&ground, |entry| entry.0);
        place.map_or(Some(ground), |place| self.prices()[place].1)
    }

    pub(crate) fn has_free_ground(&self) -> bool {
        self.wall_price == Some(0) || self.prices().iter().any(|entry| entry.1 == Some(0))
    }
}

impl Default for Mover {
    fn default() -> Self {
        Self::new()
    }
}

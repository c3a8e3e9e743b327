use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, AddAssign};

/// An exact cost: a whole number plus a whole multiple of √2. Costs compare without rounding, and
/// display without decimals when whole, else with six.
///
/// ```
/// let mut maze: mazeway::Maze = "S..\n..E".parse()?;
/// maze.rules_mut().diagonal = true;
/// let cost = maze.solve()?.route().unwrap().cost();
/// assert_eq!((cost.straight(), cost.diagonal()), (1, 1));
/// assert_eq!(cost.to_string(), "2.414214");
/// # Ok::<(), mazeway::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cost {
    straight: u64,
    diagonal: u64,
}

impl Cost {
    pub(crate) const ZERO: Self = Self::new(0, 0);

    #[inline]
    pub(crate) const fn new(straight: u64, diagonal: u64) -> Self {
        Self { straight, diagonal }
    }

    /// The whole part.
    #[inline]
    pub const fn straight(self) -> u64 {
        self.straight
    }

    /// The multiple of √2.
    #[inline]
    pub const fn diagonal(self) -> u64 {
        self.diagonal
    }

    /// The cost rounded down, exactly.
    #[inline]
    pub(crate) fn floor(self) -> u64 {
        /// √2 times 2⁶³. No multiple of √2 below 2³⁰ is near enough a whole number to be misjudged.
        const ROOT: u128 = (1_u128 << 127).isqrt();
        let diagonal = u128::from(self.diagonal);
        let whole = if diagonal < 1 << 30 {
            (diagonal * ROOT) >> 63
        } else {
            (2 * diagonal.pow(2)).isqrt()
        };
        self.straight + whole as u64
    }

    /// The cost as one rounded number.
    #[inline]
    pub fn to_f64(self) -> f64 {
        self.straight as f64 + self.diagonal as f64 * std::f64::consts::SQRT_2
    }
}

impl From<u64> for Cost {
    fn from(whole: u64) -> Self {
        Self::new(whole, 0)
    }
}

impl Add for Cost {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.straight + other.straight, self.diagonal + other.diagonal)
    }
}

impl AddAssign for Cost {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Ord for Cost {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        let straight = self.straight.cmp(&other.straight);
        let diagonal = self.diagonal.cmp(&other.diagonal);
        if straight.is_eq() || straight != diagonal.reverse() {
            return straight.then(diagonal);
        }
        // The parts pull opposite ways. Squaring removes √2, and the squares cannot tie.
        let straight_gap = u128::from(self.straight.abs_diff(other.straight)).pow(2);
        let diagonal_gap = u128::from(self.diagonal.abs_diff(other.diagonal)).pow(2);
        if straight_gap > diagonal_gap.saturating_mul(2) { straight } else { diagonal }
    }
}

impl PartialOrd for Cost {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.diagonal {
            0 => self.straight.fmt(f),
            _ => write!(f, "{:.6}", self.to_f64()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_costs_order_as_their_values() {
        let costs: Vec<Cost> = (0..400).map(|i| Cost::new(i / 20, i % 20)).collect();
        for a in &costs {
            for b in &costs {
                assert_eq!(a.cmp(b), a.to_f64().total_cmp(&b.to_f64()), "{a:?} and {b:?}");
            }
        }
    }

    #[test]
    fn costs_too_close_for_floats_still_order() {
        // Successive convergents of √2 fall on alternate sides of it.
        let (mut whole, mut roots, mut side) = (1, 1, Ordering::Less);
        for _ in 0..45 {
            assert_eq!(Cost::new(whole, 0).cmp(&Cost::new(0, roots)), side);
            assert_eq!(Cost::new(0, roots).floor(), whole - u64::from(side.is_gt()));
            (whole, roots, side) = (whole + 2 * roots, whole + roots, side.reverse());
        }
    }
}

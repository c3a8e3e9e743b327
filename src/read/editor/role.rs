//! What a thing is in a maze: one meaning of a legend.
//!
//! The legend alone knows which meanings there are, so a new one needs no change here.

use std::fmt;

use crate::layout::Meaning;

/// The name of keys, doors and the like that have none.
pub(super) const UNNAMED: &str = "a";
/// Clockwise.
pub(super) const DIRECTIONS: [&str; 4] = ["right", "down", "left", "up"];

/// Why a thing was given its role, from the surest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Basis {
    /// Its class or a property is the meaning itself.
    Class,
    /// It has no class, and its name is the meaning itself.
    Name,
    /// It refers to its partner, or its partner to it.
    Link,
    /// It is called as designers usually call such things.
    Custom,
    /// It is called as other things are too.
    Hint,
}

/// One meaning of a legend, in its two parts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::read) struct Role {
    pub(super) kind: String,
    pub(super) argument: Option<String>,
    pub(super) basis: Basis,
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.kind)?;
        self.argument.iter().try_for_each(|argument| write!(f, ":{argument}"))
    }
}

pub(super) fn is_meaning(text: &str) -> bool {
    text.parse::<Meaning>().is_ok()
}

impl Role {
    pub(super) fn new(kind: &str, argument: Option<String>, basis: Basis) -> Self {
        Self { kind: kind.into(), argument, basis }
    }

    pub(in crate::read) fn is(&self, kinds: &[&str]) -> bool {
        kinds.contains(&self.kind.as_str())
    }

    /// An end, lever, key, door or portal that is called just that. These hold in a layer of walls.
    pub(in crate::read) fn is_explicit(&self) -> bool {
        self.basis <= Basis::Name && self.is(&["start", "exit", "lever", "key", "door", "portal"])
    }

    /// Whether its class or a property says just this.
    pub(in crate::read) fn is_stated(&self) -> bool {
        self.basis == Basis::Class
    }

    /// A kind of floor, which a wall covers without loss.
    pub(in crate::read) fn is_ground(&self) -> bool {
        self.is(&["cost", "ice", "conveyor"]) || self.is(&DIRECTIONS)
    }

    /// Whether the tile or object is this thing, however solid the game makes it.
    pub(in crate::read) fn overrules_solidity(&self) -> bool {
        !self.is_ground() && (self.basis == Basis::Class || self.is(&["start", "key"]))
    }

    /// Whether it lies in every cell that its object covers, and not only under the middle.
    pub(super) fn spreads(&self) -> bool {
        self.is_ground()
            || self.is(&["exit", "floor", "door", "gate", "open-gate", "warp", "fire", "timed"])
            || self.is(&["start"]) && self.basis <= Basis::Name
    }

    pub(super) fn has_name(&self) -> bool {
        self.argument.is_some() && takes_name(&self.kind)
    }

    pub(in crate::read) fn cost(&self) -> Option<u16> {
        self.argument.as_ref().filter(|_| self.is(&["cost"]))?.parse().ok()
    }

    /// Points it as its tile was flipped or turned. `turn` maps one `[x, y]` step to another.
    pub(in crate::read) fn turn(&mut self, turn: impl Fn([f64; 2]) -> [f64; 2]) {
        let has_name = self.has_name();
        let word = self.argument.as_mut().unwrap_or(&mut self.kind);
        if let Some(way) = DIRECTIONS.iter().position(|way| way == word).filter(|_| !has_name) {
            let [x, y] = turn([[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]][way]);
            let quarters = (y.atan2(x) / std::f64::consts::FRAC_PI_2).round() as i32;
            *word = DIRECTIONS[quarters.rem_euclid(4) as usize].into();
        }
    }

    /// False if it lacks its direction or number, or has one that the legend does not take.
    pub(in crate::read) fn is_complete(&self) -> bool {
        is_meaning(&self.to_string())
    }
}

pub(super) fn takes_name(kind: &str) -> bool {
    is_meaning(&format!("{kind}:{UNNAMED}"))
}

//! The rows. A new setting is one more of them.

mod judges;
mod reading;
mod rules;
mod search;

use super::{Kind, Setting};

pub(super) static PARTS: [&[Setting]; 4] = [rules::ROWS, reading::ROWS, judges::ROWS, search::ROWS];

/// Any count that a `usize` holds.
const COUNT: Kind = Kind::Whole(0, usize::MAX as u64);

//! The textbook searches, to be watched and compared.

mod choice;

pub use choice::{Algorithm, Order};

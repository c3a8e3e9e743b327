//! The engines. Each finds a walk; none knows files, terminals or pictures.

pub(crate) mod classic;
pub(crate) mod flood;
pub(crate) mod jump;
pub(crate) mod prepared;
#[cfg(test)]
pub(crate) mod reference;
pub(crate) mod states;

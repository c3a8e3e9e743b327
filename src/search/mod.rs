//! The engines. Each finds a walk; none knows files, terminals or pictures.

pub(crate) mod budget;
pub(crate) mod classic;
pub(crate) mod flood;
pub(crate) mod jump;
pub(crate) mod prepared;
pub(crate) mod puzzle;
#[cfg(test)]
pub(crate) mod reference;
pub(crate) mod small;
pub(crate) mod weighted;

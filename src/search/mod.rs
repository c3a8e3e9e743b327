//! The engines. Each finds a walk; none knows files, terminals or pictures.

pub(crate) mod classic;
pub(crate) mod flood;
#[cfg(test)]
pub(crate) mod reference;
pub(crate) mod states;

//! Movement, mechanics and goals beyond levers, keys and portals: the table of cases, and random
//! mixes of every rule against an oracle that states them all afresh.

mod cases;
mod mixes;
mod oracle;
mod random;
mod search;
mod shown;

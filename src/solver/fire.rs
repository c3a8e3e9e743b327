//! A race with fire, on walls and floor: two floods.
//!
//! Fire that catches a player on a shortest route could follow that route and be at its end as soon.
//! So the route is safe just if the player is at the exit before the fire.

use smallvec::SmallVec;

use super::{Failure, Outcome, Solver};
use crate::error::Error;
use crate::grid::Pos;
use crate::maze::Needs;
use crate::search::flood;

pub(super) const SERVES: Needs = flood::SERVES.union(Needs::FIRE);

impl Solver {
    /// `None` where the nearest exit burns first, and there are others to try.
    pub(super) fn race_fire(
        &mut self,
        starts: &[Pos],
        exits: &[Pos],
    ) -> Result<Option<Outcome>, Error> {
        let Self { maze, settings, route, flood, spare_walk: blaze, .. } = self;
        if !flood.search(maze, starts, exits, &settings.progress, &mut route.walk)? {
            let failure = exits.first().map(|&exit| Failure::CutOff(exit));
            return Ok(Some(Outcome { failure, ..Outcome::exact("flood", false) }));
        }
        let fires = SmallVec::<[Pos; 16]>::from_iter(maze.features().map(|(at, _)| at));
        let burns = flood.search(maze, &fires, &[route.end()], &settings.progress, blaze)?;
        route.price_as_plain(maze.rules());
        Ok(match burns && blaze.steps() <= route.steps() {
            false => Some(Outcome::exact("flood", true)),
            true if exits.len() > 1 => None,
            true => {
                Some(Outcome { failure: Some(Failure::Burnt), ..Outcome::exact("flood", false) })
            }
        })
    }
}

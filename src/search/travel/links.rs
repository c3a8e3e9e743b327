//! Where jumps lead. It is looked up again only after a portal, a hub or a warp is edited.

use crate::error::Error;
use crate::grid::Pos;
use crate::maze::mechanics::Portals;
use crate::maze::{Maze, Model, Needs};

pub(super) const JUMPS: Needs =
    Needs::of(&[Needs::PORTALS, Needs::HUBS, Needs::WARPS, Needs::FORCED_JUMPS]);

#[derive(Clone, Debug, Default)]
pub(super) struct Links {
    pub portals: Portals,
    /// Every cell from which, or to which, there is a jump.
    pub ends: Vec<Pos>,
    is_known: bool,
}

impl Links {
    #[inline]
    pub(super) fn look_up(&mut self, maze: &Maze, needs: Needs) -> Result<(), Error> {
        if self.is_known || !needs.intersects(JUMPS) {
            return Ok(());
        }
        let model = Model::without(maze, JUMPS.complement())?;
        let warps = model.warps().iter().flat_map(|(warp, landing)| [warp, landing]);
        let ends = model.portals().cells().chain(warps).collect();
        *self = Self { portals: model.portals().clone(), ends, is_known: true };
        Ok(())
    }
}

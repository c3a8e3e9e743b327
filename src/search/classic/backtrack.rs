//! Depth-first search that gives up dead ends.
//!
//! It keeps no stack. The mark on a cell says which way led there, which gives both the cell to go
//! back to and the way to try next from it.

use super::SearchEvent;
use super::SearchEventKind::{Enter, GiveUp};
use super::space::Space;
use crate::error::Error;
use crate::maze::Actions;

pub(super) fn search(space: &mut Space<impl FnMut(SearchEvent)>) -> Result<Option<Actions>, Error> {
    for root in space.roots() {
        if space.mark(root).is_set() {
            continue;
        }
        space.reach(root, None, false)?;
        space.report(SearchEvent::new(Enter, root, None));
        let (mut here, mut untried) = (root, 0);
        loop {
            if space.is_target(here) {
                return Ok(Some(space.arrive(here, false)));
            }
            let way_on = (untried..space.choices(here)).find_map(|way| {
                let (next, _) = space.ahead(here, way)?;
                (!space.mark(next).is_set()).then_some((next, way))
            });
            if let Some((next, way)) = way_on {
                space.reach(next, Some((here, way)), false)?;
                space.report(SearchEvent::new(Enter, next, Some(here)));
                (here, untried) = (next, 0);
                continue;
            }
            let back = space.parent(here);
            space.report(SearchEvent::new(GiveUp, here, back.map(|(parent, _)| parent)));
            let Some((parent, way)) = back else { break };
            (here, untried) = (parent, way + 1);
        }
    }
    Ok(None)
}

//! Dead-end filling. A cell with only one neighbour lies on no way through, so it can be filled,
//! and that may make a dead end of the neighbour.

use super::SearchEventKind::Fill;
use super::space::Space;
use super::{Node, SearchEvent};
use crate::error::Error;

/// Marks every dead end, so that the search which follows keeps out of them.
pub(super) fn fill(space: &mut Space<impl FnMut(SearchEvent)>) -> Result<(), Error> {
    // Filling in rounds shows all dead ends shrinking at once.
    let mut round = Vec::new();
    for (count, at) in space.model.maze().floor().ones().enumerate() {
        if count.is_multiple_of(1 << 14) {
            space.progress.check()?;
        }
        let node = Node::new(0, at);
        if is_dead_end(space, node).is_some() {
            round.push(node);
        }
    }
    while !round.is_empty() {
        for node in std::mem::take(&mut round) {
            if let Some(neighbour) = is_dead_end(space, node) {
                space.reach(node, None, false)?;
                space.report(SearchEvent::new(Fill, node, neighbour));
                round.extend(neighbour);
            }
        }
    }
    Ok(())
}

/// For a dead end, its one unfilled neighbour if it has any. Moves count in either direction.
fn is_dead_end(space: &mut Space<impl FnMut(SearchEvent)>, node: Node) -> Option<Option<Node>> {
    let is_end = space.is_target(node) || space.leg.from.binary_search(&node.at()).is_ok();
    if is_end || space.mark(node).is_set() {
        return None;
    }
    let mut only = None;
    for way in 0..space.choices(node) {
        let linked = [space.ahead(node, way).map(|(next, _)| next), space.behind(node, way)];
        for next in linked.into_iter().flatten().filter(|&next| !space.mark(next).is_set()) {
            if *only.get_or_insert(next) != next {
                return None;
            }
        }
    }
    Some(only)
}

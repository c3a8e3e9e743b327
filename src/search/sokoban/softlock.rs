//! The shortest walk that loses a level. Steps can be undone, so it ends in a push.

use rustc_hash::FxHashSet;

use super::board::{Board, Square};
use super::pushes::{Order, Search};
use super::room::Room;
use crate::error::Error;
use crate::search::budget::{Budget, is_limit};
use crate::search::effort::Effort;

/// So many states around one are looked through for a way back to one that is known to win.
const NEARBY: usize = 300;

/// The boxes, and then the first square that the player can walk to.
type Position = Vec<Square>;

fn position(room: &Room) -> Position {
    room.boxes.iter().chain(room.reached.iter().min()).copied().collect()
}

/// A search whose state in hand cannot be won, and whether none is proven to take fewer steps.
pub(super) fn softlock<'a>(
    board: &'a Board,
    budget: Budget,
) -> Result<Option<(Search<'a>, bool)>, Error> {
    let (mut effort, mut winning) = (Effort::new(budget), FxHashSet::default());
    let mut walks =
        Search::new(board, Order::EveryWalk, (&board.boxes, &board.starts), &mut effort)?;
    // Once the proofs have used up their budget, only a state that is plainly lost will do.
    let (mut proofs, mut refusal) = (Effort::new(budget.at_most(budget.max_states() / 2)), None);
    while walks.advance(&mut effort)? {
        effort.bytes = walks.bytes() + winning.len() * (80 + 2 * board.boxes.len());
        proofs.bytes = effort.bytes;
        let can_win = match walks.rest() {
            Some(0) => continue,
            None => Ok(false),
            Some(_) if refusal.is_some() => Ok(true),
            Some(_) => can_be_won(board, &walks.room, &mut winning, &mut proofs),
        };
        match can_win {
            Ok(false) => return Ok(Some((walks, refusal.is_none()))),
            Ok(true) => {}
            Err(error) if is_limit(&error) => refusal = Some(error),
            Err(error) => return Err(error),
        }
        walks.expand(&mut effort)?;
    }
    refusal.map_or(Ok(None), Err)
}

/// Adds all the positions on a way to win to those that are known to.
fn can_be_won(
    board: &Board,
    room: &Room,
    winning: &mut FxHashSet<Position>,
    effort: &mut Effort,
) -> Result<bool, Error> {
    for (order, most) in [(Order::Nearby, NEARBY), (Order::Greedy, usize::MAX)] {
        let mut search = Search::new(board, order, (&room.boxes, &room.reached[..1]), effort)?;
        let mut taken = 0;
        let has_stopped = search.run(effort, |search| {
            taken += 1;
            taken > most || winning.contains(&position(&search.room))
        })?;
        if !has_stopped {
            return Ok(false);
        } else if taken <= most {
            search.retrace(|room, _| _ = winning.insert(position(room)));
            break;
        }
    }
    Ok(true)
}

//! What only the playground asks for.

use mazeway::{Algorithm, Playback, Replay};

use crate::answers::give_route;
use crate::level::Level;
use crate::options::Options;
use crate::reply::{give, give_all, give_each, give_tuple, spelled};
use crate::{Result, cells, held, host};

pub fn symbols() -> Result<()> {
    let (bytes, options) = (host::array()?, Options::take()?);
    for (symbol, meaning) in options.reading().symbols_in(&bytes)? {
        give_tuple!(symbol, meaning);
    }
    Ok(())
}

pub fn suitable_algorithms() -> Result<()> {
    held::with(|level: &mut Level| {
        let suitable = Algorithm::ALL.iter().filter(|algorithm| algorithm.honours(level.maze()));
        suitable.for_each(|algorithm| give(algorithm.name()));
        Ok(())
    })
}

pub fn visits() -> Result<()> {
    held::with(|replay: &mut Replay| {
        let mut steps = host::room_for(replay.visits().count())?;
        steps.extend(replay.visits().map(|step| step as i32));
        give(&steps);
        Ok(())
    })
}

pub fn walls_as_seen() -> Result<()> {
    held::with(|Level { document, .. }| {
        if let Some((side, width, mask)) = document.walls_as_seen() {
            give_all!(side as usize, width as usize, &mask);
        }
        Ok(())
    })
}

pub fn mend() -> Result<()> {
    held::with(|level: &mut Level| {
        let mut document = level.document.clone();
        for _ in 0..host::whole() {
            let is_wall = host::switch();
            let line = host::list(|| [host::whole() as u32, host::whole() as u32]);
            document.mend(&Vec::from_iter(line), is_wall)?;
        }
        Level::hold(document);
        Ok(())
    })
}

pub fn follow() -> Result<()> {
    held::with(|level: &mut Level| {
        let maze = level.maze();
        let path =
            host::array::<i32>()?.into_iter().map(|cell| cells::place(maze.cols(), cell as usize));
        let playback = Playback::of_path(maze, &cells::collect(path)?)?;
        give_route(Some(playback.route()))?;
        give(playback.is_won());
        give_each(playback.choices(), |choice| {
            let objection = choice.outcome.as_ref().err().map(|why| spelled(why));
            let cells = choice.outcome.unwrap_or_default();
            give_tuple!(choice.kind, choice.direction, choice.aim, &cells[..], objection);
        });
        held::hold(playback);
        Ok(())
    })
}

pub fn moment() -> Result<()> {
    held::with(|playback: &mut Playback| {
        playback.seek(host::whole());
        give(playback.deed());
        give_each(playback.changes(), |(at, cell)| give_tuple!(at, cell.to_string()));
        let burning = playback.burning().into_iter().flatten();
        give(&Vec::from_iter(burning.flat_map(|at| [at.col as i32, at.row as i32])));
        Ok(())
    })
}

pub fn can_be_won() -> Result<()> {
    held::with(|playback: &mut Playback| {
        give(playback.can_be_won(host::whole())?);
        Ok(())
    })
}

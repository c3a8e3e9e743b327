//! A map that is edited and asked of frame by frame.

use mazeway::{Cell, Journey, Mover, Pos, Solver, Trip};

use crate::answers::give_route;
use crate::level::Level;
use crate::questions::figure;
use crate::reply::{give, give_all};
use crate::{Result, cells, held, host};

fn with_solver(work: fn(&mut Solver) -> Result<()>) -> Result<()> {
    held::with(|level: &mut Level| work(level.traveller()))
}

pub fn cell() -> Result<()> {
    with_solver(|solver| {
        give(solver.maze().cell(host::point()).map(|cell| cell.to_string()));
        Ok(())
    })
}

/// The cell is a cost, 0 for a wall, or -1 and then its meaning.
pub fn set_cell() -> Result<()> {
    with_solver(|solver| {
        let at = host::point();
        let cell = match host::number() as i32 {
            ..0 => host::text()?.parse()?,
            0 => Cell::Wall,
            cost => Cell::Cost(cost as u16),
        };
        Ok(solver.set_cell(at, cell)?)
    })
}

pub fn line_of_sight() -> Result<()> {
    with_solver(|solver| {
        give(solver.maze().line_of_sight(host::point(), host::point()));
        Ok(())
    })
}

/// A kind of ground is -1 for walls, and a price -1 where the mover keeps off it.
fn take_mover() -> Result<Mover> {
    let mut mover = Mover::new().size(host::whole() as u32);
    for key in host::list(host::text) {
        mover = mover.hold(key?);
    }
    for _ in 0..host::whole() {
        mover = match (host::number() as i32, host::number() as i32) {
            (..0, price) => mover.pays_for_walls(price as u16),
            (ground, ..0) => mover.avoids(ground as u16),
            (ground, price) => mover.pays(ground as u16, price as u16),
        };
    }
    Ok(mover)
}

/// What a trip and a range have in common.
struct Outset {
    start: Pos,
    max_cost: f64,
    mover: Mover,
    blocked: Vec<Pos>,
}

impl Outset {
    fn take() -> Result<Self> {
        let (start, max_cost) = (host::point(), host::number());
        Ok(Self { start, max_cost, mover: take_mover()?, blocked: host::points() })
    }

    fn trip(&self) -> Trip<'_> {
        Trip::new(self.start).max_cost(self.max_cost).mover(&self.mover).blocked(&self.blocked)
    }
}

fn give_journey(journey: Journey) -> Result<()> {
    give_route(journey.route())?;
    give::<usize>(match journey {
        Journey::Arrives(_) => 0,
        Journey::StopsShort(_) => 1,
        Journey::Unfinished => 3,
        _ => 2,
    });
    Ok(())
}

pub fn travel() -> Result<()> {
    with_solver(|solver| {
        let (outset, targets) = (Outset::take()?, host::points());
        let mut trip = outset.trip().to_any(&targets).within(host::whole() as u32);
        trip = trip.nearest(host::switch()).smooth(host::switch());
        trip = if host::switch() { trip.budget(host::whole()) } else { trip };
        give_journey(solver.travel(&trip)?)
    })
}

/// A trip with one target and no options, which is most of them.
pub fn walk() -> Result<()> {
    with_solver(|solver| give_journey(solver.travel(&Trip::new(host::point()).to(host::point()))?))
}

pub fn resume() -> Result<()> {
    with_solver(|solver| give_journey(solver.resume(host::whole())?))
}

/// Gives the cells by their indices, the one before each, and their costs.
pub fn reach() -> Result<()> {
    with_solver(|solver| {
        let (outset, maze) = (Outset::take()?, solver.maze().clone());
        let reach = solver.reach(&outset.trip())?;
        let (found, index) = (reach.cells().iter(), |at| cells::index(&maze, at));
        give_all!(
            &cells::collect(found.clone().map(|&at| index(at)))?,
            &cells::collect(found.clone().map(|&at| reach.previous(at).map_or(-1, index)))?,
            &cells::collect(found.map(|&at| figure(reach.cost(at))))?,
        );
        Ok(())
    })
}

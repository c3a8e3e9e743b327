//! Paints a level's IntGrid values and tiles onto the canvas.

use super::layers::Layer;
use super::walls::Walls;
use crate::error::Error;
use crate::layout::DoubtKind;
use crate::read::editor::{Allowance, Canvas, Findings, Role, Square, Thing};
use crate::words::counted;

/// The side of the maze's cells in pixels: that of the finest layer with walls.
pub(super) fn pitch(layers: &[Layer], walls: &Walls, findings: &mut Findings) -> f64 {
    let walled =
        walls.solid.iter().chain(walls.floors.iter().flatten()).map(|&(index, _)| &layers[index]);
    let finest = |a: &&Layer, b: &&Layer| a.pitch.total_cmp(&b.pitch);
    let grid = || layers.iter().filter(|layer| layer.is_int_grid).min_by(finest);
    let pitch = walled.clone().min_by(finest).or_else(grid).unwrap_or(&layers[0]).pitch;
    if layers.iter().any(|layer| layer.pitch != pitch) {
        findings.note(format!(
            "the layers' grids differ; a cell is {}",
            counted(pitch as usize, "pixel")
        ));
    }
    let is_astride = |layer: &&Layer| {
        layer.pitch % pitch != 0.0
            || layer.offset.iter().any(|offset| (offset / pitch).fract().abs() == 0.5)
    };
    if let Some(layer) = walled.clone().find(is_astride) {
        findings.doubt(
            DoubtKind::Walls,
            format!("the walls of layer '{}' lie between cells", layer.name),
        );
    }
    pitch
}

/// Paints walls and costs, and gives the values and tiles that are something more.
pub(super) fn paint(
    layers: &[Layer],
    walls: &Walls,
    pitch: f64,
    canvas: &mut Canvas,
    allowance: &mut Allowance,
) -> Result<Vec<Thing>, Error> {
    let (mut things, mut floor) = (Vec::new(), canvas.blank());
    for (index, layer) in layers.iter().enumerate() {
        for (&number, mark) in &layer.marks {
            let is_wall = walls.solid.contains(&(index, number));
            let is_floor =
                walls.floors.as_ref().is_some_and(|floors| floors.contains(&(index, number)));
            let mut roles = mark.traits.roles();
            roles.retain(|role| !is_wall || !role.is_stated());
            let cost = roles.iter().find_map(Role::cost);
            roles.retain(|role| role.cost().is_none());
            if !is_wall && !is_floor && cost.is_none() && roles.is_empty() {
                continue;
            }
            let mut thing = Thing::tiles(layer.label(number), mark.traits.clone(), roles);
            for &cell in &mark.cells {
                for cell in under(layer, cell, pitch, allowance)? {
                    if is_wall {
                        canvas.add_wall(cell);
                    }
                    canvas.position(cell).filter(|_| is_floor).inspect(|&at| floor.set(at, true));
                    cost.map_or(Ok(()), |cost| canvas.set_cost(cell, cost))?;
                    if !thing.roles.is_empty() {
                        allowance.spend(1)?;
                        thing.add_tile(cell);
                    }
                }
            }
            things.extend((!thing.roles.is_empty()).then_some(thing));
        }
    }
    if walls.floors.is_some() {
        canvas.wall_all_but(&floor);
    }
    Ok(things)
}

/// The maze's cells under one of a layer's, whose grid may be coarser, finer or moved.
fn under(
    layer: &Layer,
    cell: [u32; 2],
    pitch: f64,
    allowance: &mut Allowance,
) -> Result<impl Iterator<Item = Square> + use<>, Error> {
    let [cols, rows] = [0, 1].map(|axis| {
        let edge = |share: f64| {
            (((f64::from(cell[axis]) + share) * layer.pitch + layer.offset[axis]) / pitch)
                .clamp(-1e9, 1e9)
        };
        let (first, end, middle) =
            (edge(0.0).round() as i64, edge(1.0).round() as i64, edge(0.5).floor() as i64);
        if first < end { first..end } else { middle..middle + 1 }
    });
    allowance.spend(((cols.end - cols.start) * (rows.end - rows.start)) as u64 - 1)?;
    Ok(rows.flat_map(move |y| cols.clone().map(move |x| [x, y])))
}

//! Reads one level of a project made in LDtk (`.ldtk`), or a level's own file (`.ldtkl`).

mod entities;
mod layers;
mod levels;
mod marked;
mod paint;
mod project;
mod walls;

use std::collections::HashSet;
use std::path::Path;

use layers::Layer;
#[cfg(feature = "cli")]
pub(crate) use levels::{each_level, project_text};
use project::Project;
use serde_json::Value;
use walls::Walls;

use super::ReadOptions;
use super::editor::fields::{list, pair};
use super::editor::{self, Allowance, Canvas, Findings, Lattice, Site};
use super::source::Source;
use crate::error::Error;
use crate::layout::{Document, DoubtKind, Place};
use crate::maze::Cell;
use crate::words::{mention, message};

pub(super) fn read(
    source: Source,
    path: Option<&Path>,
    options: &ReadOptions,
) -> Result<Document, Error> {
    let project = Project::of(source.text)?;
    let index = project.choose(options.get::<String>("level").as_deref())?;
    read_level(&project, index, &project.definitions(path)?, path, options)
}

fn read_level(
    project: &Project,
    index: usize,
    definitions: &Value,
    path: Option<&Path>,
    options: &ReadOptions,
) -> Result<Document, Error> {
    let level = project.level(index, path)?;
    let (mut allowance, mut findings) = (Allowance::default(), Findings::default());
    // The file has the top layer first.
    let layers = list(&level, "layerInstances").iter().rev();
    let layers: Vec<Layer> = layers
        .map(|node| Layer::of(node, definitions, &mut allowance))
        .collect::<Result<_, _>>()?;
    if layers.is_empty() {
        return Err(Error::input("the level has no layers"));
    }
    if definitions.is_null() {
        findings.doubt(
            DoubtKind::Skipped,
            "the level's project was not found, so its values and tiles have no names",
        );
    }
    let walls = match options.chooses_walls() {
        true => Walls::as_chosen(&layers, options)?,
        false => marked::walls(&layers, &mut findings)?,
    };
    let pitch = paint::pitch(&layers, &walls, &mut findings);
    let size = pair(&level, ["pxWid", "pxHei"])?.map(|side| (side / pitch).ceil() as usize);
    let mut canvas = Canvas::new([0, 0], size, Lattice::Square)?;
    let mut things = paint::paint(&layers, &walls, pitch, &mut canvas, &mut allowance)?;
    for layer in &layers {
        for entity in list(layer.node, "entityInstances") {
            let mut thing = entities::thing(entity, layer, pitch)?;
            thing.is_wall = entities::is_wall(&thing, layer, options);
            if let (true, Site::Object { shape, .. }) = (thing.is_wall, &thing.site) {
                canvas.add_cover(&shape.cover(Lattice::Square, &mut allowance)?, [0, 0]);
            }
            things.push(thing);
        }
    }
    if let Some(choice) = options.wall_properties().first()
        && walls.solid.is_empty()
        && things.iter().all(|thing| !thing.is_wall)
    {
        return Err(Error::usage(format!("no value, tile or entity in the level has '{choice}'")));
    }
    let mut document = editor::assemble(canvas, things, options, findings)?;
    if project.has_several_levels() && options.get::<Vec<String>>("hold").is_none() {
        doubt_keyless_doors(&mut document);
    }
    Ok(document)
}

/// In one level of several, a door's key may be brought from another.
fn doubt_keyless_doors(document: &mut Document) {
    let features = || document.maze.features();
    let keys: HashSet<&Cell> = features().flat_map(|(_, cell)| cell.parts()).collect();
    let keyless = features().find_map(|(at, cell)| match cell.parts() {
        [.., Cell::Door(name)] if !keys.contains(&Cell::Key(name.clone())) => Some((at, name)),
        _ => None,
    });
    if let Some((at, name)) = keyless {
        let message = message!(
            "door {name} at {at} stays shut, as its key is not in this level; see {}",
            mention("hold")
        );
        document.noted.doubt(DoubtKind::Symbol, Place::Cell(at), message);
    }
}

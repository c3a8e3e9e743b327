//! Reads a ROS occupancy map: a YAML file and the image that it names. Each pixel is a cell.

mod description;
mod inflate;
mod occupancy;

use std::path::Path;

use description::Description;
use image::DynamicImage;

use super::ReadOptions;
use super::linked::Folder;
use super::source::Source;
use crate::error::Error;
use crate::grid::{BitPlane, Pos};
use crate::layout::{Decoded, Document, DoubtKind, Notes, World, corrupt};
use crate::maze::Maze;
use crate::words::{mention, message};

const MAX_IMAGE_BYTES: u64 = 1 << 30;
const ENDINGS: [&str; 10] =
    ["pgm", "png", "bmp", "jpg", "jpeg", "pbm", "ppm", "pnm", "gif", "webp"];

pub(super) fn read(
    source: Source,
    path: Option<&Path>,
    options: &mut ReadOptions,
) -> Result<Document, Error> {
    let (map, mut notes) = (Description::of(source)?, Notes::default());
    let image = open_image(&map.image, path, &mut notes)?;
    let is_unknown_floor = options.get::<String>("unknown").is_some_and(|cell| cell == "floor");
    let bare = occupancy::walls(&image, &map, is_unknown_floor, &mut notes);
    drop(image);
    let inflated =
        options.get("radius").map(|radius: f64| inflate::inflate(&bare, radius / map.resolution));
    let walls = inflated.as_ref().unwrap_or(&bare);
    let mut floor = BitPlane::full(walls.rows(), walls.cols());
    floor.words_mut().iter_mut().zip(walls.words()).for_each(|(floor, walls)| *floor &= !walls);

    let world = World::new(map.resolution, map.origin, [walls.cols(), walls.rows()]);
    let [start_xy, exit_xy] =
        ["start-xy", "exit-xy"].map(|name| options.get::<Vec<_>>(name).unwrap_or_default());
    for (role, points, ends) in
        [("start", &start_xy, &mut options.starts), ("exit", &exit_xy, &mut options.exits)]
    {
        for &point in points {
            ends.push(cell_at(&world, point, role)?);
        }
        if let Some(at) = ends.iter().find(|&&at| walls.get(at) && !bare.get(at)) {
            notes.push(message!(
                "the {role} {at} is free, but within {} of a wall",
                mention("radius")
            ));
        }
    }
    if map.origin[2] != 0.0 && start_xy.len() + exit_xy.len() > 0 {
        let message = format!(
            "the origin's yaw of {} was applied, but much of ROS ignores it",
            map.origin[2]
        );
        notes.doubt(DoubtKind::Ends, None, message);
    }
    if options.wants_default_ends() {
        notes.push(message!(
            "a ROS map marks no ends; give {} and {} in metres",
            mention("start-xy").with("X,Y"),
            mention("exit-xy").with("X,Y")
        ));
    }
    let mut document = Document::from(Maze::from_floor(floor)?);
    (document.noted, document.world) = (notes, Some(world));
    Ok(document)
}

fn open_image(name: &str, path: Option<&Path>, notes: &mut Notes) -> Result<DynamicImage, Error> {
    let mut folder = Folder::beside(path, MAX_IMAGE_BYTES);
    let file = folder.read(name.as_ref(), &ENDINGS).or_else(|cause| {
        // The saver writes the path that it was given, which is stale once the two files have moved.
        let last = name.rsplit(['/', '\\']).next().unwrap_or(name);
        let file = folder.read(last.as_ref(), &ENDINGS);
        let file =
            file.map_err(|_| Error::input(format!("cannot read the map's image {name}: {cause}")))?;
        notes.push(format!("cannot read {name}, so took the {last} beside the YAML"));
        Ok(file)
    })?;
    DynamicImage::from_decoder(Decoded::open(&file)?.decoder).map_err(corrupt)
}

fn cell_at(world: &World, [x, y]: [f64; 2], role: &str) -> Result<Pos, Error> {
    world.cell_at([x, y]).ok_or_else(|| {
        let [[left, bottom], [right, top]] = world.corners();
        Error::usage(format!("the {role} {x},{y} is outside the map"))
            .with_hint(format!("its corners are at {left},{bottom} and {right},{top} metres"))
    })
}

//! A map's objects: those that are walls, and those that may be something else.

use std::path::Path;
use std::rc::Rc;

use serde_json::Value;

use super::geometry::{moved, rotated};
use super::outline::{Outline, is_set};
use super::tiles::Flips;
use super::tilesets::{Library, Tile};
use super::walls::Walls;
use super::{Layer, Map, traits_of};
use crate::error::Error;
use crate::read::editor::fields::{as_text, list, number, text};
use crate::read::editor::{Allowance, Cover, Point, Shape, Site, Thing};

#[derive(Default)]
pub(super) struct Objects {
    pub walls: Vec<Cover>,
    pub things: Vec<Thing>,
}

/// An object with what it inherits.
struct Object<'a> {
    own: &'a Value,
    template: Option<Rc<Value>>,
    tile: Option<(Rc<Tile>, Flips)>,
}

pub(super) fn collect(
    map: &Map,
    walls: &mut Walls,
    library: &mut Library,
    allowance: &mut Allowance,
) -> Result<Objects, Error> {
    let mut objects = Objects::default();
    for layer in &map.layers {
        for own in list(layer.node, "objects") {
            let label = format!("object {} in layer '{}'", number(own, "id")?, layer.name());
            let blame = |error: Error| Error::input(format!("{label}: {}", error.message()));
            let object = Object::of(own, map, library).map_err(blame)?;
            let mut thing = object.thing(label.clone(), map, layer).map_err(blame)?;
            let outline = object.tile.iter().flat_map(|(tile, _)| &tile.shapes);
            allowance.spend(
                thing.weight() + outline.map(|shape| shape.points.len() as u64).sum::<u64>(),
            )?;
            let hitboxes = object.hitboxes(map, layer).map_err(blame)?;
            if !is_set(&object.holder("text")["text"]) {
                for shape in walls.of_object(&mut thing, layer, hitboxes) {
                    objects.walls.push(shape.cover(map.grid.lattice(), allowance)?);
                }
            }
            objects.things.push(thing);
        }
    }
    Ok(objects)
}

impl<'a> Object<'a> {
    fn of(own: &'a Value, map: &Map, library: &mut Library) -> Result<Self, Error> {
        let path = Path::new(text(own, "template"));
        let template = (path != Path::new("")).then(|| library.file(path.into())).flatten();
        let mut object = Self { own, template, tile: None };
        let number = object.number("gid")? as u32;
        let tile = match &object.template {
            _ if number == 0 => return Ok(object),
            Some(template) if own["gid"].is_null() => {
                let folder = path.parent().unwrap_or(path);
                library.tile(std::slice::from_ref(&template["tileset"]), folder, number)?
            }
            _ => library.tile(list(map.root, "tilesets"), Path::new(""), number)?,
        };
        object.tile = Some((tile, Flips::of(number)));
        Ok(object)
    }

    /// The object or its template, whichever has the say on this field.
    fn holder(&self, name: &str) -> &Value {
        match &self.template {
            Some(template) if self.own[name].is_null() => &template["object"],
            _ => self.own,
        }
    }

    fn number(&self, name: &str) -> Result<f64, Error> {
        number(self.holder(name), name)
    }

    fn thing(&self, label: String, map: &Map, layer: &Layer) -> Result<Thing, Error> {
        let mut traits = traits_of(self.own);
        self.template.iter().for_each(|template| traits.inherit(&traits_of(&template["object"])));
        self.tile.iter().for_each(|(tile, _)| traits.inherit(&tile.traits));
        let mut roles = traits.roles();
        if roles.is_empty() {
            roles.clone_from(&layer.roles);
            roles.extend(traits.end_by_layer(layer.path.last().unwrap_or(&"")));
        }
        if let Some((_, flips)) = self.tile {
            let rotation = self.number("rotation")?;
            roles.iter_mut().for_each(|role| role.turn(|way| rotated(flips.turn(way), rotation)));
        }
        roles.iter_mut().for_each(|role| role.turn(|way| map.grid.steer(way)));
        let shape = self.shape(map, layer)?;
        let site = Site::Object { spot: map.grid.lattice().cell_at(shape.middle()), shape };
        let references = list(self.own, "properties").iter();
        let references = references.filter(|property| text(property, "type") == "object");
        let refers_to = references.map(|property| as_text(&property["value"]));
        let refers_to = refers_to.filter(|id| id != "0").collect();
        Ok(Thing {
            label,
            traits,
            roles,
            site,
            id: as_text(&self.own["id"]),
            refers_to,
            is_wall: false,
        })
    }

    fn shape(&self, map: &Map, layer: &Layer) -> Result<Shape, Error> {
        let locate = |point| map.grid.locate(moved(point, layer.offset));
        let Some((tile, _)) = &self.tile else {
            let outline = Outline::of(|name| self.holder(name), |point| map.grid.project(point))?;
            return Ok(outline.map(locate).into_object());
        };
        let (size, place) = self.picture(tile, map)?;
        if map.grid.is_isometric() {
            // The picture stands upright on the cell at its foot.
            let foot = [size[0] / 2.0, size[1] - map.grid.tile[1] / 2.0];
            return Ok(Shape::Upright([locate(place(foot)); 2]));
        }
        Ok(Outline::rectangle(size).map(|point| locate(place(point))).into_object())
    }

    /// The collision shapes of its tile.
    fn hitboxes(&self, map: &Map, layer: &Layer) -> Result<Vec<Shape>, Error> {
        let Some((tile, flips)) = &self.tile else { return Ok(Vec::new()) };
        let ((size, place), own_size) = (self.picture(tile, map)?, tile.size_or(map.grid.tile));
        let locate = |point| {
            let shares = flips.shares(point, own_size);
            let point = place([shares[0] * size[0], shares[1] * size[1]]);
            map.grid.locate(moved(point, layer.offset))
        };
        Ok(tile.shapes.iter().map(|shape| shape.map(locate).into_exact()).collect())
    }

    /// The size that its tile is drawn at, and where a point of that picture is on the screen.
    fn picture(&self, tile: &Tile, map: &Map) -> Result<(Point, impl Fn(Point) -> Point), Error> {
        let (own_size, given) =
            (tile.size_or(map.grid.tile), [self.number("width")?, self.number("height")?]);
        let size = [0, 1].map(|axis| if given[axis] == 0.0 { own_size[axis] } else { given[axis] });
        let anchor = tile.anchor.unwrap_or([if map.grid.is_isometric() { 0.5 } else { 0.0 }, 1.0]);
        let corner =
            [0, 1].map(|axis| (tile.offset[axis] / own_size[axis] - anchor[axis]) * size[axis]);
        let at = map.grid.project([self.number("x")?, self.number("y")?]);
        let rotation = self.number("rotation")?;
        Ok((size, move |point| moved(rotated(moved(point, corner), rotation), at)))
    }
}

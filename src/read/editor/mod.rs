//! What the readers of level editors share: from named things and shapes to the cells of a maze.
//!
//! A reader paints walls and costs on a [`Canvas`], and lists whatever else it finds as [`Thing`]s.
//! Their [`Traits`] suggest roles, `links` and `settle` decide which hold, and `place` sets the cells.

mod canvas;
mod ends;
pub(super) mod fields;
mod findings;
mod links;
mod naming;
mod place;
mod role;
mod settle;
mod shape;
mod traits;
mod words;

pub(super) use canvas::Canvas;
pub(super) use findings::{Findings, listed};
pub(super) use role::Role;
pub(super) use shape::{Allowance, Cover, Lattice, Point, Shape, Square};
pub(super) use traits::Traits;
pub(super) use words::{Solidity, Words};

use super::ReadOptions;
use crate::error::Error;
use crate::layout::Document;

/// An object, an entity, or all the tiles of one kind.
pub(super) struct Thing {
    /// How a message names it.
    pub label: String,
    pub traits: Traits,
    pub roles: Vec<Role>,
    pub site: Site,
    /// What other things refer to it by.
    pub id: String,
    pub refers_to: Vec<String>,
    /// It has been painted as a wall, so nothing is lost if it has no role.
    pub is_wall: bool,
}

pub(super) enum Site {
    /// What does not spread over the shape lies at the spot.
    Object {
        shape: Shape,
        spot: Square,
    },
    Tiles(Vec<Square>),
}

impl Thing {
    pub(super) fn tiles(label: String, traits: Traits, roles: Vec<Role>) -> Self {
        let site = Site::Tiles(Vec::new());
        Self {
            label,
            traits,
            roles,
            site,
            id: String::new(),
            refers_to: Vec::new(),
            is_wall: false,
        }
    }

    /// Adds a cell to a thing that was made by [`Self::tiles`].
    pub(super) fn add_tile(&mut self, cell: Square) {
        if let Site::Tiles(cells) = &mut self.site {
            cells.push(cell);
        }
    }

    /// The cells that it takes in a role.
    pub(super) fn cells(
        &self,
        role: &Role,
        lattice: Lattice,
        allowance: &mut Allowance,
    ) -> Result<Vec<Square>, Error> {
        Ok(match &self.site {
            Site::Tiles(cells) => allowance.spend(cells.len() as u64).map(|()| cells.clone())?,
            Site::Object { shape, spot } => {
                let cover = role.spreads().then(|| shape.cover(lattice, allowance)).transpose()?;
                cover
                    .map(|cover| cover.cells)
                    .filter(|cells| !cells.is_empty())
                    .unwrap_or(vec![*spot])
            }
        })
    }

    /// The work of keeping it, as so many cells.
    pub(super) fn weight(&self) -> u64 {
        let points = match &self.site {
            Site::Object { shape: Shape::Polygon(points) | Shape::Polyline(points), .. } => {
                points.len()
            }
            _ => 0,
        };
        self.traits.weight() + points as u64 / 4
    }

    fn first_cell(&self) -> Option<Square> {
        match &self.site {
            Site::Object { spot, .. } => Some(*spot),
            Site::Tiles(cells) => cells.first().copied(),
        }
    }

    /// How many it is.
    fn count(&self) -> usize {
        match &self.site {
            Site::Object { .. } => 1,
            Site::Tiles(cells) => cells.len(),
        }
    }

    /// Whether a fault in this role is the designer's mistake, and not perhaps the reader's.
    fn insists_on(&self, role: &Role) -> bool {
        matches!(self.site, Site::Object { .. })
            && role.is_explicit()
            && role.basis == role::Basis::Class
    }
}

/// Puts the things on the walls that were painted.
pub(super) fn assemble(
    canvas: Canvas,
    mut things: Vec<Thing>,
    options: &ReadOptions,
    mut findings: Findings,
) -> Result<Document, Error> {
    findings.locate_on(&canvas);
    links::follow(&mut things, &mut findings);
    settle::settle(&mut things, options, &mut findings);
    let maze = place::place(canvas, &things, options, &mut findings)?;
    Ok(findings.with(maze))
}

impl ReadOptions {
    pub(super) fn wall_properties(&self) -> Vec<String> {
        self.get("wall-property").unwrap_or_default()
    }

    /// Whether the user says what the walls are, in which case the file is not asked.
    pub(super) fn chooses_walls(&self) -> bool {
        self.wall_layers.len() + self.wall_tiles.len() + self.floor_tiles.len() > 0
            || !self.wall_properties().is_empty()
    }
}

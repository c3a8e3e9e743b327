//! Puts the pieces on their cells, and the marks of an answer on them.

use std::iter::successors;

use super::palette::{self, Colour};
use super::pieces::{Stamp, colour_of, coloured_names, lies_flat};
use super::scene::{Point, Scene, polyline, shifted};
use super::subject::Subject;
use crate::analysis::Obstacle;
use crate::grid::Pos;
use crate::maze::{Cell, EventKind, Maze, Movement};

/// Pieces are drawn larger than a small cell only while there are no more than this many.
const MAX_ENLARGED: usize = 120;
/// A smaller piece is a dot of its colour.
const LEAST_PIECE: f32 = 8.0;

/// Where pieces go, and how large they are.
pub(super) struct Stage<'a> {
    pub maze: &'a Maze,
    pub centre: &'a dyn Fn(Pos) -> Point,
    pub pitch: f32,
    /// The least side at which a piece can be made out.
    pub legible: f32,
    /// The colour of starts and exits.
    pub ends: Colour,
}

fn stands(piece: &&Cell) -> bool {
    !lies_flat(piece)
}

impl Stage<'_> {
    fn side(&self, count: usize) -> f32 {
        let is_tight = self.maze.fences().is_some() || self.maze.rules().movement == Movement::Hex;
        let inside = if is_tight { 0.82 * self.pitch } else { self.pitch };
        if count <= MAX_ENLARGED { inside.max(self.legible) } else { inside.max(3.0) }
    }

    fn stamp<'s>(&self, scene: &'s mut Scene, at: Pos, side: f32) -> Stamp<'s> {
        Stamp { scene, centre: (self.centre)(at), side }
    }

    /// Draws one of `count` pieces, as a dot if there is no room for more.
    fn put(&self, mut stamp: Stamp, piece: &Cell, count: usize, names: &[&str]) {
        if stamp.side >= LEAST_PIECE {
            stamp.cell(piece, names);
        } else if let Some(colour) = colour_of(piece, names)
            && (self.pitch >= 2.0 || count < 50_000)
        {
            stamp.scene.block(stamp.centre, [stamp.side; 2], 0.0, colour);
        }
    }

    /// What a route passes over: the pieces that lie flat, and the lines that guards walk.
    pub(super) fn lay_floor(&self, scene: &mut Scene) {
        let (maze, names) = (self.maze, coloured_names(self.maze));
        for (at, piece) in maze.pieces() {
            if lies_flat(piece) {
                let stamp = self.stamp(scene, at, self.side(usize::MAX));
                self.put(stamp, piece, maze.features().len(), &names);
            } else if let (Cell::Patrol(way), true) = (piece, self.pitch >= LEAST_PIECE) {
                let end = |way| successors(Some(at), |&at| maze.open_side(at, way)).last();
                let ends = [way.opposite(), *way].map(|way| (self.centre)(end(way).unwrap_or(at)));
                scene.dots(polyline(ends).collect(), 0.07 * self.pitch, palette::TROUBLE);
            }
        }
    }

    pub(super) fn furnish(&self, scene: &mut Scene, subject: &Subject) {
        self.pieces(scene, subject);
        self.ends(scene);
        let large = self.side(1);
        if let Some(at) = subject.finish {
            self.beside_pieces(scene, at, large, self.maze.starts().contains(&at))
                .finish(self.ends);
        }
        for &(at, colour) in &subject.ringed {
            self.stamp(scene, at, large).ring(colour);
        }
        for wall in subject.walls {
            let (a, b, share) = match *wall {
                Obstacle::Cell(at) => (at, at, 1.0),
                Obstacle::Between(a, b) => (a, b, 0.6),
            };
            let centre = shifted((self.centre)(a), (self.centre)(b), 1.0).map(|sum| sum / 2.0);
            Stamp { scene, centre, side: share * self.side(subject.walls.len()) }
                .cross(palette::TROUBLE);
        }
        for event in subject.events.iter().filter(|event| event.kind == EventKind::Break) {
            self.stamp(scene, event.at, 0.8 * large).cross(palette::ROUTE);
        }
        let side = (0.46 * large).max(15.0);
        let corner = |at: Pos, way| shifted((self.centre)(at), way, 0.4 * large + 0.15 * side);
        for &at in subject.waits.iter().take(MAX_ENLARGED) {
            Stamp { scene, centre: corner(at, [-0.7, -0.7]), side: 0.85 * side }.pause();
        }
        for (index, event) in subject.events.iter().enumerate() {
            let earlier = subject.events[..index].iter().filter(|other| other.at == event.at);
            let centre =
                shifted(corner(event.at, [1.0, -1.0]), [side, 0.0], earlier.count() as f32);
            Stamp { scene, centre, side }.badge(index + 1);
        }
        if let Some(at) = subject.player {
            self.stamp(scene, at, large).player();
        }
    }

    fn pieces(&self, scene: &mut Scene, subject: &Subject) {
        let (maze, names) = (self.maze, coloured_names(self.maze));
        let is_arrow = |cell: &Cell| matches!(cell, Cell::OneWay(_));
        let arrows = maze.pieces().filter(|(_, piece)| is_arrow(piece)).count();
        let others = maze.pieces().filter(|(_, piece)| stands(piece)).count() - arrows;
        for (at, cell) in maze.features() {
            let standing = cell.parts().iter().filter(stands);
            let last = standing.clone().count().saturating_sub(1);
            for (place, piece) in standing.enumerate() {
                let count = if is_arrow(piece) { 4 * arrows } else { others };
                let mut stamp = self.stamp(scene, at, self.side(count));
                // Pieces that share a cell stand along its diagonal.
                if last > 0 {
                    let along = 0.42 * (place as f32 / last as f32 - 0.5);
                    stamp.centre = shifted(stamp.centre, [along; 2], stamp.side);
                    stamp.side *= 0.62;
                }
                if *piece == Cell::Box && subject.boxes.left.contains(&at) {
                    stamp.vacancy();
                } else {
                    self.put(stamp, piece, count, &names);
                }
            }
        }
        for &at in &subject.boxes.arrived {
            self.put(self.stamp(scene, at, self.side(others)), &Cell::Box, others, &names);
        }
    }

    /// A stamp that steps aside for what shares its cell.
    fn beside_pieces<'s>(
        &self,
        scene: &'s mut Scene,
        at: Pos,
        side: f32,
        is_shared: bool,
    ) -> Stamp<'s> {
        let mut stamp = self.stamp(scene, at, side);
        if is_shared || self.maze.pieces_at(at).iter().any(|piece| *piece != Cell::Ice) {
            stamp.centre = shifted(stamp.centre, [-0.3, 0.3], side);
            stamp.side *= 0.6;
        }
        stamp
    }

    fn ends(&self, scene: &mut Scene) {
        let maze = self.maze;
        let side = self.side(maze.starts().len() + maze.exits().len());
        if side < LEAST_PIECE {
            for &at in maze.starts().iter().chain(maze.exits()) {
                scene.block((self.centre)(at), [self.pitch.max(1.0); 2], 0.0, self.ends);
            }
            return;
        }
        for &at in maze.exits() {
            self.beside_pieces(scene, at, side, false).exit(self.ends);
        }
        for &at in maze.starts() {
            self.beside_pieces(scene, at, side, maze.is_exit(at)).start(self.ends);
        }
    }
}

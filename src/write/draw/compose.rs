//! Puts a maze and what is to be shown on it into one scene.

use super::frame::{Budget, Frame, MARGIN};
use super::pieces::{Stamp, key_names};
use super::scene::{Point, Scene, shifted};
use super::subject::Subject;
use super::trail::Pen;
use super::{ground, palette};
use crate::analysis::Obstacle;
use crate::grid::Pos;
use crate::maze::{Cell, EventKind, Maze};

/// Pieces are drawn larger than a small cell only while there are no more than this many.
const MAX_ENLARGED: usize = 120;
/// A smaller piece is a dot of its colour.
const LEAST_PIECE: f32 = 8.0;

pub(super) fn on_grid(maze: &Maze, subject: &Subject, budget: Budget) -> Scene {
    let frame = Frame::new(maze, budget);
    let mut scene = Scene::of_maze(maze, frame.width, frame.size[1] + 2 * MARGIN);
    ground::draw(&mut scene, maze, &frame, subject.wash);
    let centre = |at: Pos| frame.centre(at);
    if let Some((walk, colour)) = &subject.walk {
        let (pitch, colour) = (frame.pitch, *colour);
        Pen { centre: &centre, pitch, least_width: 2.0, share: 0.17, colour }
            .draw(&mut scene, maze, walk);
    }
    let legible = (frame.size[0].max(frame.size[1]) as f32 / 50.0).clamp(18.0, 60.0);
    Stage { maze, centre: &centre, pitch: frame.pitch, legible, ends: palette::ROUTE }
        .furnish(&mut scene, subject);
    subject.caption.draw(&mut scene);
    scene
}

/// Where pieces go, and how large they are.
pub(super) struct Stage<'a> {
    pub maze: &'a Maze,
    pub centre: &'a dyn Fn(Pos) -> Point,
    pub pitch: f32,
    /// The least side at which a piece can be made out.
    pub legible: f32,
    /// The colour of starts and exits.
    pub ends: palette::Colour,
}

impl Stage<'_> {
    fn side(&self, count: usize) -> f32 {
        let inside = if self.maze.fences().is_some() { 0.82 * self.pitch } else { self.pitch };
        if count <= MAX_ENLARGED { inside.max(self.legible) } else { inside.max(3.0) }
    }

    fn stamp<'s>(&self, scene: &'s mut Scene, at: Pos, side: f32) -> Stamp<'s> {
        Stamp { scene, centre: (self.centre)(at), side }
    }

    pub(super) fn furnish(&self, scene: &mut Scene, subject: &Subject) {
        self.pieces(scene);
        let large = self.side(1);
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
        for (index, event) in subject.events.iter().enumerate() {
            let earlier = subject.events[..index].iter().filter(|other| other.at == event.at);
            let corner = shifted((self.centre)(event.at), [1.0, -1.0], 0.4 * large + 0.15 * side);
            let centre = shifted(corner, [side, 0.0], earlier.count() as f32);
            Stamp { scene, centre, side }.badge(index + 1);
        }
    }

    fn pieces(&self, scene: &mut Scene) {
        let maze = self.maze;
        let names = key_names(maze);
        let is_arrow = |cell: &Cell| matches!(cell, Cell::OneWay(_));
        let arrows = maze.features().filter(|(_, cell)| is_arrow(cell)).count();
        for (at, cell) in maze.features() {
            let count = if is_arrow(cell) { 4 * arrows } else { maze.features().len() - arrows };
            let side = self.side(count);
            if side >= LEAST_PIECE {
                self.stamp(scene, at, side).cell(cell, &names);
            } else if self.pitch >= 2.0 || count < 50_000 {
                let colour = match cell {
                    Cell::Key(name) | Cell::Door(name) => palette::of_key(name, &names),
                    Cell::Portal(_) => palette::PORTAL,
                    _ => palette::INK,
                };
                scene.block((self.centre)(at), [side; 2], 0.0, colour);
            }
        }
        let side = self.side(maze.starts().len() + maze.exits().len());
        if side < LEAST_PIECE {
            for &at in maze.starts().iter().chain(maze.exits()) {
                scene.block((self.centre)(at), [self.pitch.max(1.0); 2], 0.0, self.ends);
            }
            return;
        }
        for (ends, is_exit) in [(maze.exits(), true), (maze.starts(), false)] {
            for &at in ends {
                let mut stamp = self.stamp(scene, at, side);
                // An end steps aside for what shares its cell.
                if maze.feature(at).is_some() || !is_exit && maze.is_exit(at) {
                    stamp.centre = shifted(stamp.centre, [-0.3, 0.3], side);
                    stamp.side *= 0.6;
                }
                if is_exit { stamp.exit(self.ends) } else { stamp.start(self.ends) }
            }
        }
    }
}

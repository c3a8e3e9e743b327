//! The things that stand on the floor, and the marks that point at them.

use super::palette::{self, Colour, INK, WHITE};
use super::scene::Segment::{Curve, Line, Move};
use super::scene::{Point, Scene, polyline, shifted};
use crate::error::printable;
use crate::grid::Direction;
use crate::maze::{Cell, Maze};

/// Draws within a square, in units of its side and from its centre.
pub(super) struct Stamp<'s> {
    pub scene: &'s mut Scene,
    pub centre: Point,
    pub side: f32,
}

/// The names of a maze's keys and doors, which decide their colours.
pub(super) fn key_names(maze: &Maze) -> Vec<&str> {
    let names = maze.features().filter_map(|(_, cell)| match cell {
        Cell::Key(name) | Cell::Door(name) => Some(name.as_str()),
        _ => None,
    });
    std::collections::BTreeSet::from_iter(names).into_iter().collect()
}

/// As much of a name as fits on a piece.
fn initial(name: &str) -> String {
    printable(name).chars().take(1).collect()
}

impl Stamp<'_> {
    fn at(&self, offset: Point) -> Point {
        shifted(self.centre, offset, self.side)
    }

    fn disc(&mut self, offset: Point, radius: f32, colour: Colour) {
        self.scene.disc(self.at(offset), radius * self.side, colour);
    }

    fn square(&mut self, side: f32, radius: f32, colour: Colour) {
        self.scene.block(self.centre, [side * self.side; 2], radius * self.side, colour);
    }

    fn lines(&mut self, lines: &[&[Point]], width: f32, colour: Colour) {
        let path = lines.iter().flat_map(|line| polyline(line.iter().map(|&to| self.at(to))));
        self.scene.stroke(path.collect(), width * self.side, colour);
    }

    fn label(&mut self, offset: Point, words: &str, size: f32, colour: Colour) {
        let size = size.min(size * 1.7 / words.chars().count() as f32);
        self.scene.label(self.at(offset), words, size * self.side, colour);
    }

    pub(super) fn cell(&mut self, cell: &Cell, key_names: &[&str]) {
        match cell {
            Cell::Key(name) => self.key(&initial(name), palette::of_key(name, key_names)),
            Cell::Door(name) => {
                let colour = palette::of_key(name, key_names);
                self.square(0.96, 0.16, INK);
                self.square(0.86, 0.12, colour);
                self.label([0.0; 2], &initial(name).to_uppercase(), 0.58, colour.ink());
            }
            Cell::Lever => self.lever(),
            Cell::NumberedLever(number) => {
                self.lever();
                self.label([-0.23, -0.2], &number.to_string(), 0.38, INK);
            }
            Cell::Portal(name) => {
                self.disc([0.0; 2], 0.45, palette::PORTAL);
                self.disc([0.0; 2], 0.38, WHITE);
                self.disc([0.0; 2], 0.33, palette::PORTAL);
                self.label([0.0, -0.02], &initial(name), 0.44, WHITE);
            }
            Cell::OneWay(direction) => self.arrow(*direction),
            Cell::Wall | Cell::Floor | Cell::Cost(_) => {}
            Cell::Joined(parts) => parts.iter().for_each(|part| self.cell(part, key_names)),
            _ => self.label([0.0; 2], cell.noun(), 0.5, INK),
        }
    }

    fn key(&mut self, letter: &str, colour: Colour) {
        const BOW: Point = [-0.13, -0.13];
        const BLADE: &[&[Point]] =
            &[&[BOW, [0.36, 0.36], [0.27, 0.45]], &[[0.22, 0.22], [0.13, 0.31]]];
        for (grown, colour) in [(0.045, INK), (0.0, colour)] {
            self.lines(BLADE, 0.09 + 2.0 * grown, colour);
            self.disc(BOW, 0.3 + grown, colour);
        }
        self.label([BOW[0], BOW[1] - 0.03], letter, 0.46, colour.ink());
    }

    fn lever(&mut self) {
        self.square(0.9, 0.18, INK);
        self.square(0.82, 0.14, WHITE);
        self.lines(&[&[[-0.04, 0.22], [0.15, -0.14]]], 0.08, INK);
        self.lines(&[&[[-0.22, 0.25], [0.16, 0.25]]], 0.13, INK);
        self.disc([0.16, -0.17], 0.14, palette::TROUBLE);
    }

    fn arrow(&mut self, direction: Direction) {
        let (down, right) = direction.offset();
        let (ahead, aside) = ([right as f32, down as f32], [-down as f32, right as f32]);
        let chevrons = [-0.01, 0.22].map(|tip| {
            [(-0.19, -0.2), (0.0, 0.0), (-0.19, 0.2)].map(|(forward, sideways)| {
                shifted(shifted([0.0; 2], ahead, tip + forward), aside, sideways)
            })
        });
        self.square(0.8, 0.16, palette::SEAM);
        self.lines(&[&chevrons[0], &chevrons[1]], 0.09, INK);
    }

    pub(super) fn start(&mut self, colour: Colour) {
        self.disc([0.0; 2], 0.44, colour);
        self.disc([0.0; 2], 0.36, WHITE);
        self.label([0.0; 2], "S", 0.5, colour);
    }

    pub(super) fn exit(&mut self, colour: Colour) {
        self.disc([0.0; 2], 0.48, WHITE);
        self.disc([0.0; 2], 0.44, colour);
        self.label([0.0; 2], "E", 0.5, WHITE);
    }

    /// A wall to remove, or one that a route breaks.
    pub(super) fn cross(&mut self, colour: Colour) {
        self.square(0.9, 0.16, WHITE);
        self.square(0.8, 0.12, colour);
        self.lines(
            &[&[[-0.18, -0.18], [0.18, 0.18]], &[[-0.18, 0.18], [0.18, -0.18]]],
            0.11,
            WHITE,
        );
    }

    /// Rings the square, leaving what is in it to be seen.
    pub(super) fn ring(&mut self, colour: Colour) {
        let (edge, straight) = (0.58, 0.3);
        let mut path = vec![Move(self.at([-straight, -edge]))];
        for [x, y] in [[1.0, -1.0], [1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0]] {
            let mut ends = [self.at([x * straight, y * edge]), self.at([x * edge, y * straight])];
            if x == y {
                ends.reverse();
            }
            path.extend([Line(ends[0]), Curve(self.at([x * edge, y * edge]), ends[1])]);
        }
        self.scene.stroke(path.clone(), 0.17 * self.side, WHITE);
        self.scene.stroke(path, 0.1 * self.side, colour);
    }

    /// An event's number, filling the square.
    pub(super) fn badge(&mut self, number: usize) {
        self.disc([0.0; 2], 0.58, WHITE);
        self.disc([0.0; 2], 0.5, INK);
        self.label([0.0; 2], &number.to_string(), 0.66, WHITE);
    }
}

//! The things that stand on the floor.

use super::palette::{self, Colour, INK, WHITE};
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

/// The names of a maze's keys, doors, switches, plates and gates, which decide their colours.
pub(super) fn coloured_names(maze: &Maze) -> Vec<&str> {
    let names = maze.pieces().filter(|(_, piece)| !is_for_jumping(piece));
    let names = names.filter_map(|(_, piece)| piece.name());
    std::collections::BTreeSet::from_iter(names).into_iter().collect()
}

fn is_for_jumping(piece: &Cell) -> bool {
    matches!(piece, Cell::Portal(_) | Cell::Hub(_) | Cell::Warp(_) | Cell::Landing(_))
}

/// Whether a piece is part of the floor, so that a route is drawn over it.
pub(super) fn lies_flat(piece: &Cell) -> bool {
    use Cell::*;
    matches!(piece, Cost(_) | Ice | Conveyor(_) | Target | Plate(_) | Timed(_))
}

/// The one colour that stands for a piece, unless the floor's own shows it.
pub(super) fn colour_of(piece: &Cell, names: &[&str]) -> Option<Colour> {
    Some(match piece {
        Cell::Cost(_) | Cell::Ice => return None,
        Cell::Box => palette::BOX,
        Cell::Target => palette::TARGET,
        Cell::Fire => palette::FIRE,
        Cell::Timed(_) | Cell::Patrol(_) => palette::TROUBLE,
        _ if is_for_jumping(piece) => palette::PORTAL,
        _ => piece.name().map_or(INK, |name| palette::of_key(name, names)),
    })
}

/// Turns a point of a sign that faces east, so that the sign faces this way.
pub(super) fn turned(way: Direction) -> impl Fn(Point) -> Point {
    let (down, right) = way.offset();
    let (down, right) = (down as f32, right as f32);
    move |[ahead, aside]| [ahead * right - aside * down, ahead * down + aside * right]
}

/// As much of a name as fits on a piece.
fn initial(name: &str) -> String {
    printable(name).chars().take(1).collect()
}

impl Stamp<'_> {
    pub(super) fn at(&self, offset: Point) -> Point {
        shifted(self.centre, offset, self.side)
    }

    pub(super) fn disc(&mut self, offset: Point, radius: f32, colour: Colour) {
        self.scene.disc(self.at(offset), radius * self.side, colour);
    }

    pub(super) fn square(&mut self, side: f32, radius: f32, colour: Colour) {
        self.scene.block(self.centre, [side * self.side; 2], radius * self.side, colour);
    }

    pub(super) fn lines(&mut self, lines: &[&[Point]], width: f32, colour: Colour) {
        let path = lines.iter().flat_map(|line| polyline(line.iter().map(|&to| self.at(to))));
        self.scene.stroke(path.collect(), width * self.side, colour);
    }

    pub(super) fn polygon(&mut self, corners: &[Point], colour: Colour) {
        self.scene.fill(polyline(corners.iter().map(|&to| self.at(to))).collect(), colour);
    }

    pub(super) fn label(&mut self, offset: Point, words: &str, size: f32, colour: Colour) {
        let size = size.min(size * 1.7 / words.chars().count() as f32);
        self.scene.label(self.at(offset), words, size * self.side, colour);
    }

    /// Draws one part of a cell.
    pub(super) fn cell(&mut self, piece: &Cell, names: &[&str]) {
        let letter = &initial(piece.name().unwrap_or_default());
        let colour = colour_of(piece, names).unwrap_or(INK);
        match piece {
            Cell::Key(_) => self.key(letter, colour),
            Cell::Door(_) => {
                self.square(0.96, 0.16, INK);
                self.square(0.86, 0.12, colour);
                self.label([0.0; 2], &letter.to_uppercase(), 0.58, colour.ink());
            }
            Cell::Lever => self.lever(),
            Cell::NumberedLever(number) => {
                self.lever();
                self.label([-0.23, -0.2], &number.to_string(), 0.38, INK);
            }
            Cell::Portal(_) => {
                self.disc([0.0; 2], 0.45, palette::PORTAL);
                self.disc([0.0; 2], 0.38, WHITE);
                self.disc([0.0; 2], 0.33, palette::PORTAL);
                self.label([0.0, -0.02], letter, 0.44, WHITE);
            }
            Cell::OneWay(direction) => self.arrow(*direction),
            Cell::Ice => self.ice(),
            Cell::Conveyor(direction) => self.conveyor(*direction),
            Cell::Hub(_) => self.hub(letter),
            Cell::Warp(_) => self.warp(letter, false),
            Cell::Landing(_) => self.warp(letter, true),
            Cell::Switch(_) => self.switch(letter, colour),
            Cell::Gate(_) => self.gate(letter, colour, false),
            Cell::OpenGate(_) => self.gate(letter, colour, true),
            Cell::Box => self.pushable(),
            Cell::Target => self.target(),
            Cell::Plate(_) => self.plate(letter, colour),
            Cell::Fire => self.fire(),
            Cell::Timed(digits) => self.timed(digits),
            Cell::Patrol(direction) => self.guard(*direction),
            Cell::Stairs => self.stairs(),
            Cell::Wall | Cell::Floor | Cell::Cost(_) | Cell::Joined(_) => {}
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
        let chevron = |tip: f32| [[tip - 0.19, -0.2], [tip, 0.0], [tip - 0.19, 0.2]];
        let chevrons = [-0.01, 0.22].map(|tip| chevron(tip).map(turned(direction)));
        self.square(0.8, 0.16, palette::SEAM);
        self.lines(&[&chevrons[0], &chevrons[1]], 0.09, INK);
    }
}

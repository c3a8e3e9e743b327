//! The marks that point at a cell: its ends, and what an answer says of it.

use super::palette::{self, Colour, INK, WHITE};
use super::pieces::Stamp;
use super::scene::Segment::{Curve, Line, Move};

impl Stamp<'_> {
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

    /// The end of a route that wins where no exit is marked.
    pub(super) fn finish(&mut self, colour: Colour) {
        self.disc([0.0; 2], 0.36, colour);
        self.square(0.28, 0.03, WHITE);
    }

    pub(super) fn player(&mut self) {
        self.disc([0.0; 2], 0.44, WHITE);
        self.disc([0.0; 2], 0.38, palette::ROUTE);
        for x in [-0.13, 0.13] {
            self.disc([x, -0.07], 0.075, WHITE);
        }
    }

    /// Where a route waits, filling the square.
    pub(super) fn pause(&mut self) {
        self.disc([0.0; 2], 0.58, WHITE);
        self.disc([0.0; 2], 0.5, palette::ROUTE);
        self.lines(
            &[&[[-0.14, -0.18], [-0.14, 0.18]], &[[0.14, -0.18], [0.14, 0.18]]],
            0.14,
            WHITE,
        );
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

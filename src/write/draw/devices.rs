//! The signs of what moves a player, bars the way or does harm.

use super::hexes;
use super::palette::{self, Colour, INK, WHITE};
use super::pieces::{Stamp, turned};
use super::scene::Point;
use super::scene::Segment::{Curve, Move};
use crate::grid::Direction;

/// A timed cell shows its digits if it has no more than this.
const MAX_DIGITS: usize = 8;

impl Stamp<'_> {
    /// A glint. The colour of ice is the floor's own.
    pub(super) fn ice(&mut self) {
        let glints: [&[Point]; 2] =
            [&[[-0.38, -0.2], [-0.2, -0.38]], &[[0.26, 0.38], [0.38, 0.26]]];
        self.lines(&glints, 0.05, palette::GLINT);
    }

    pub(super) fn conveyor(&mut self, way: Direction) {
        let rails = [-0.38, 0.38].map(|side| [[-0.44, side], [0.44, side]].map(turned(way)));
        self.square(0.96, 0.06, palette::BELT);
        self.lines(&[&rails[0], &rails[1]], 0.06, palette::QUIET_INK);
        for back in [-0.32, 0.06] {
            let arrow = [[back, -0.25], [back + 0.28, 0.0], [back, 0.25]];
            self.polygon(&arrow.map(turned(way)), palette::QUIET_INK);
        }
    }

    /// Four corners, which still show round a box.
    pub(super) fn target(&mut self) {
        for [x, y] in [[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]] {
            let corner = [[0.22, 0.43], [0.43, 0.43], [0.43, 0.22]].map(|[a, b]| [a * x, b * y]);
            self.lines(&[&corner], 0.07, palette::TARGET);
        }
        self.disc([0.0; 2], 0.09, palette::TARGET);
    }

    pub(super) fn plate(&mut self, letter: &str, colour: Colour) {
        self.square(0.9, 0.1, colour);
        self.square(0.74, 0.05, WHITE.toward(colour, 0.3));
        self.label([0.0; 2], letter, 0.42, INK);
    }

    /// Spikes that are up, or the holes that they come out of.
    pub(super) fn timed(&mut self, digits: &[bool]) {
        let is_armed = digits.first() == Some(&true);
        self.square(0.92, 0.1, if is_armed { palette::GIVEN_UP } else { palette::SEAM });
        for x in [-0.26, 0.0, 0.26] {
            let tip = if is_armed { -0.38 } else { 0.0 };
            let colour = if is_armed { palette::TROUBLE } else { palette::QUIET_INK };
            self.polygon(&[[x - 0.12, 0.1], [x, tip], [x + 0.12, 0.1]], colour);
        }
        if digits.len() <= MAX_DIGITS {
            let digits = String::from_iter(digits.iter().map(|&on| if on { '1' } else { '0' }));
            self.label([0.0, 0.3], &digits, 0.24, INK);
        }
    }

    pub(super) fn pushable(&mut self) {
        self.square(0.72, 0.08, palette::DEAR_INK);
        self.square(0.62, 0.04, palette::BOX);
        let braces: [&[Point]; 2] =
            [&[[-0.28, -0.28], [0.28, 0.28]], &[[-0.28, 0.28], [0.28, -0.28]]];
        self.lines(&braces, 0.05, palette::DEAR_INK);
    }

    /// Where a box stood before it was pushed.
    pub(super) fn vacancy(&mut self) {
        let corners = [[-0.32, -0.32], [0.32, -0.32], [0.32, 0.32], [-0.32, 0.32], [-0.32, -0.32]];
        self.lines(&[&corners], 0.05, palette::BOX);
    }

    pub(super) fn switch(&mut self, letter: &str, colour: Colour) {
        for (radius, colour) in [(0.47, INK), (0.4, colour)] {
            self.polygon(&[[0.0, -radius], [radius, 0.0], [0.0, radius], [-radius, 0.0]], colour);
        }
        self.label([0.0, -0.03], letter, 0.42, colour.ink());
    }

    /// Bars between two posts, or the posts alone.
    pub(super) fn gate(&mut self, letter: &str, colour: Colour, is_open: bool) {
        let bar = |x: f32| [[x, -0.4], [x, 0.4]];
        if !is_open {
            self.square(0.9, 0.04, WHITE.toward(colour, 0.45));
            self.lines(&[&bar(-0.2), &bar(0.0), &bar(0.2)], 0.07, INK);
        }
        for (width, colour) in [(0.17, INK), (0.1, colour)] {
            self.lines(&[&bar(-0.39), &bar(0.39)], width, colour);
        }
        self.disc([0.0; 2], 0.22, colour);
        self.label([0.0; 2], &letter.to_uppercase(), 0.32, colour.ink());
    }

    pub(super) fn hub(&mut self, letter: &str) {
        for (radius, colour) in [(0.49, palette::PORTAL), (0.41, WHITE), (0.35, palette::PORTAL)] {
            self.scene.fill(hexes::outline(self.centre, radius * self.side).collect(), colour);
        }
        self.label([0.0, -0.02], letter, 0.42, WHITE);
    }

    /// A funnel: solid where a player falls in, and hollow where they land.
    pub(super) fn warp(&mut self, letter: &str, is_landing: bool) {
        let funnel = |scale: f32| {
            [[-0.46, -0.28], [0.46, -0.28], [0.0, 0.54]].map(|[x, y]| [x * scale, y * scale - 0.1])
        };
        self.polygon(&funnel(1.0), palette::PORTAL);
        if is_landing {
            self.polygon(&funnel(0.76), WHITE);
        }
        self.label([0.0, -0.13], letter, 0.34, if is_landing { palette::PORTAL } else { WHITE });
    }

    pub(super) fn fire(&mut self) {
        const FLAME: [[Point; 2]; 5] = [
            [[0.1, -0.25], [0.25, -0.1]],
            [[0.5, 0.38], [0.0, 0.42]],
            [[-0.46, 0.38], [-0.26, -0.16]],
            [[-0.2, -0.06], [-0.13, -0.03]],
            [[-0.18, -0.3], [0.04, -0.46]],
        ];
        for (scale, colour) in [(1.0, palette::FIRE), (0.5, palette::QUEUED)] {
            let at = |[x, y]: Point| self.at([x * scale, 0.36 + (y - 0.36) * scale]);
            let curves = FLAME.map(|[control, to]| Curve(at(control), at(to)));
            let path = [Move(at(FLAME[4][1]))].into_iter().chain(curves).collect();
            self.scene.fill(path, colour);
        }
    }

    pub(super) fn guard(&mut self, way: Direction) {
        self.disc([0.0; 2], 0.42, WHITE);
        self.disc([0.0; 2], 0.38, palette::TROUBLE);
        let dart = [[0.26, 0.0], [-0.18, -0.2], [-0.08, 0.0], [-0.18, 0.2]];
        self.polygon(&dart.map(turned(way)), WHITE);
    }

    pub(super) fn stairs(&mut self) {
        self.square(0.86, 0.14, INK);
        self.square(0.78, 0.1, WHITE);
        for (step, x) in [-0.18, 0.0, 0.18].into_iter().enumerate() {
            let height = 0.18 * (step + 1) as f32;
            let size = [0.19 * self.side, height * self.side];
            self.scene.block(self.at([x, 0.27 - height / 2.0]), size, 0.0, INK);
        }
    }
}

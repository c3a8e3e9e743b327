//! A route as a line.

use super::palette::{self, Colour};
use super::scene::{Item, Point, Scene, Segment, polyline, shifted};
use crate::grid::{BitPlane, Direction, Pos};
use crate::layout::{Hop, Hops};
use crate::maze::{Maze, Move, Movement, Walk};

/// How a route is to be drawn.
pub(super) struct Pen<'a> {
    pub centre: &'a dyn Fn(Pos) -> Point,
    /// The width of a corridor, in pixels.
    pub pitch: f32,
    /// The share of a roomy corridor that the line takes, and its least width in a fine one.
    pub share: f32,
    pub least_width: f32,
    pub colour: Colour,
}

/// Below this pitch, a route has no room for curves or arrows.
const FINE: f32 = 8.0;
const MAX_SMOOTH_TURNS: usize = 20_000;

impl Pen<'_> {
    pub(super) fn draw(&self, scene: &mut Scene, maze: &Maze, walk: &Walk) {
        // A run down a column of hexes is a zigzag, so there each step is looked at.
        let moves: Box<dyn Iterator<Item = (Move, Pos)>> = match maze.rules().movement {
            Movement::Hex => Box::new(walk.moves()),
            _ => Box::new(walk.runs().map(|(way, _, end)| (way, end))),
        };
        let (hops, mut from) = (Hops::new(maze), walk.start());
        let (mut done, mut stretch) = (Vec::new(), vec![(self.centre)(from)]);
        for (way, to) in moves {
            let (here, there) = ((self.centre)(from), (self.centre)(to));
            let hop = match way {
                Move::Step(direction) => Hop::Step(direction),
                _ => hops.of(way, from, to),
            };
            match hop {
                Hop::Step(_) => extend(&mut stretch, there),
                Hop::Wait => {}
                Hop::Wrap(direction) => {
                    extend(&mut stretch, self.beyond(maze, here, direction));
                    let entry = self.beyond(maze, there, direction.opposite());
                    done.push(std::mem::replace(&mut stretch, vec![entry, there]));
                }
                Hop::Leap(_) if self.pitch < FINE => stretch.push(there),
                Hop::Leap(_) | Hop::Climb | Hop::Jump => {
                    match hop {
                        Hop::Jump => self.arc(scene, here, there, palette::PORTAL),
                        Hop::Climb => self.arc(scene, here, there, self.colour),
                        _ => self.leap(scene, here, there),
                    }
                    done.push(std::mem::replace(&mut stretch, vec![there]));
                }
            }
            from = to;
        }
        let two_way = self.pitch >= FINE && doubles_back(maze, walk);
        for stretch in done.into_iter().chain([stretch]) {
            self.line(scene, stretch, two_way);
        }
    }

    /// Thin straight lines, with a dot on each waypoint.
    pub(super) fn rule(&self, scene: &mut Scene, lines: &[[Pos; 2]]) {
        let width = (self.pitch * 0.08).max(self.least_width);
        for ends in lines.iter().map(|ends| ends.map(self.centre)) {
            scene.stroke(polyline(ends).collect(), width, palette::PORTAL);
            scene.disc(ends[1], width * 1.5, palette::PORTAL);
        }
    }

    /// The point on a cell's rim through which a step this way leaves it.
    fn beyond(&self, maze: &Maze, centre: Point, direction: Direction) -> Point {
        let (down, right) = direction.offset();
        let is_slanted = maze.rules().movement == Movement::Hex && down != 0;
        let [wide, tall] = if is_slanted { [0.5, 0.866] } else { [1.0; 2] };
        shifted(centre, [right as f32 * wide, down as f32 * tall], self.pitch * 0.55)
    }

    /// Draws through these turning points. Where `two_way`, it keeps to the right, so that the way
    /// there and the way back can both be seen.
    pub(super) fn line(&self, scene: &mut Scene, points: Vec<Point>, two_way: bool) {
        let (pitch, colour) = (self.pitch, self.colour);
        if points.len() < 2 {
            return;
        }
        if pitch < FINE || points.len() > MAX_SMOOTH_TURNS {
            let width = (pitch * 0.6).round().max(self.least_width) as u32;
            return scene.items.push(Item::Thread { points, width, colour });
        }
        let width = if two_way { (pitch * 0.115).max(1.8) } else { (pitch * self.share).max(3.0) };
        let points = if two_way { kept_right(&points, pitch * 0.16) } else { points };
        scene.stroke(rounded(&points, pitch * 0.3), width, colour);
        // Arrows need room beside the line.
        if pitch >= 18.0 && width < pitch / 4.0 {
            let (mut path, mut since) = (Vec::new(), 2.0 * pitch);
            for pair in points.windows(2) {
                let (way, length) = heading(pair[0], pair[1]);
                since += length;
                if length > 1.6 * pitch && since > 4.0 * pitch {
                    since = 0.0;
                    let tip = shifted(pair[0], way, length * 0.4 + width * 0.6);
                    let back = shifted(tip, way, -width * 1.2);
                    let [left, right] =
                        [-1.2, 1.2].map(|n| shifted(back, right_of(way), n * width));
                    path.extend(polyline([left, tip, right]));
                }
            }
            scene.stroke(path, width * 0.75, colour);
        }
    }

    /// A bowed line with a dot where it lands. Its white edge shows it over the walls that it clears.
    fn leap(&self, scene: &mut Scene, from: Point, to: Point) {
        let width = (self.pitch * 0.09).max(2.0);
        scene.stroke(bowed(from, to), width * 1.8, palette::WHITE);
        scene.stroke(bowed(from, to), width, self.colour);
        for end in [from, to] {
            scene.disc(end, self.pitch * 0.16, self.colour);
        }
    }

    fn arc(&self, scene: &mut Scene, from: Point, to: Point, colour: Colour) {
        let width = (self.pitch * 0.11).max(2.5);
        for (width_of_dot, colour) in [(width * 1.7, palette::WHITE), (width, colour)] {
            let (path, dash) = (bowed(from, to), Some(width * 2.4));
            scene.items.push(Item::Stroke { path, width: width_of_dot, colour, dash });
        }
    }
}

fn bowed(from: Point, to: Point) -> Vec<Segment> {
    let (way, length) = heading(from, to);
    let bow = shifted(shifted(from, way, length / 2.0), right_of(way), -length / 6.0);
    vec![Segment::Move(from), Segment::Curve(bow, to)]
}

/// Adds a point to a line, in place of the last if the line goes straight on through that.
fn extend(line: &mut Vec<Point>, to: Point) {
    if let [.., before, last] = line[..] {
        let (was, now) = (heading(before, last).0, heading(last, to).0);
        line.truncate(line.len() - usize::from(was[0] * now[0] + was[1] * now[1] > 0.999));
    }
    line.push(to);
}

fn doubles_back(maze: &Maze, walk: &Walk) -> bool {
    let mut seen = BitPlane::empty(maze.rows(), maze.cols());
    let entered = walk.moves().filter(|&(way, _)| way != Move::Wait).map(|(_, at)| at);
    [walk.start()].into_iter().chain(entered).filter(|&at| maze.contains(at)).any(|at| {
        let again = seen.get(at);
        seen.set(at, true);
        again
    })
}

/// The unit vector from one point to another, and the distance.
fn heading(from: Point, to: Point) -> (Point, f32) {
    let gap = [to[0] - from[0], to[1] - from[1]];
    let length = (gap[0] * gap[0] + gap[1] * gap[1]).sqrt().max(f32::EPSILON);
    (gap.map(|part| part / length), length)
}

fn right_of(way: Point) -> Point {
    [-way[1], way[0]]
}

fn kept_right(points: &[Point], by: f32) -> Vec<Point> {
    let ways: Vec<Point> = points.windows(2).map(|pair| heading(pair[0], pair[1]).0).collect();
    let mut moved = Vec::new();
    for (index, &point) in points.iter().enumerate() {
        let (before, after) = (ways[index.saturating_sub(1)], ways[index.min(ways.len() - 1)]);
        let alignment = before[0] * after[0] + before[1] * after[1];
        if alignment < -0.5 {
            moved.push(shifted(shifted(point, before, by), right_of(before), by));
            moved.push(shifted(shifted(point, after, -by), right_of(after), by));
        } else {
            let mitre = shifted(right_of(before), right_of(after), 1.0);
            moved.push(shifted(point, mitre, by / (1.0 + alignment)));
        }
    }
    moved
}

fn rounded(points: &[Point], radius: f32) -> Vec<Segment> {
    let mut path = vec![Segment::Move(points[0])];
    for turn in points.windows(3) {
        let [before, after] = [turn[0], turn[2]].map(|other| {
            let (way, length) = heading(turn[1], other);
            shifted(turn[1], way, radius.min(length / 2.0))
        });
        path.extend([Segment::Line(before), Segment::Curve(turn[1], after)]);
    }
    path.push(Segment::Line(points[points.len() - 1]));
    path
}

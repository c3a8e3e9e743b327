//! Puts a maze and what is to be shown on it into one scene.

use super::frame::{Budget, Frame};
use super::scene::Scene;
use super::stage::Stage;
use super::subject::Subject;
use super::trail::Pen;
use super::{ground, palette};
use crate::grid::Pos;
use crate::maze::Maze;

pub(super) fn on_grid(maze: &Maze, subject: &Subject, budget: Budget) -> Scene {
    let frame = Frame::new(maze, budget);
    let mut scene = Scene::of_maze(maze, frame.width, frame.height);
    ground::draw(&mut scene, maze, &frame, subject.wash());
    let (centre, pitch) = (|at: Pos| frame.centre(at), frame.pitch);
    let legible = (frame.size[0].max(frame.size[1]) as f32 / 50.0).clamp(18.0, 60.0);
    let stage = Stage { maze, centre: &centre, pitch, legible, ends: palette::ROUTE };
    stage.lay_floor(&mut scene);
    if let Some((walk, colour)) = &subject.walk {
        let pen = Pen { centre: &centre, pitch, least_width: 2.0, share: 0.17, colour: *colour };
        pen.draw(&mut scene, maze, walk);
        pen.rule(&mut scene, &subject.lines);
    }
    stage.furnish(&mut scene, subject);
    subject.caption.draw(&mut scene);
    scene
}

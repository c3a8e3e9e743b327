//! Scenes as an animation, and a search as such scenes.

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::compose;
use super::frame::Budget;
use super::indexed::Census;
use super::raster::{Band, Pixel};
use super::scene::Scene;
use super::subject::Subject;
use crate::maze::Maze;
use crate::replay::Replay;

pub(super) const BUDGET: Budget = Budget { wanted: 680, most: 900 };
const MAX_FRAMES: usize = 160;
/// Fewer frames for a maze so fine that each one changes much of it.
const MAX_FRAMES_OF_LARGE: usize = 60;
const LARGE: usize = 20_000;
/// In hundredths of a second.
const RUNNING_TIME: usize = 1600;
const LAST_FRAME_TIME: u16 = 350;

impl Replay {
    /// The whole search as an animated GIF. A long search takes several steps a frame, and a large
    /// maze is shrunk, so that the file stays small.
    ///
    /// ```
    /// let replay = mazeway::Solver::new(&"S.E".parse()?).replay()?;
    /// assert!(replay.to_gif().starts_with(b"GIF89a"));
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    pub fn to_gif(&self) -> Vec<u8> {
        let mut replay = self.clone();
        animation(sampled(self.last_step(), self.maze()).map(|step| {
            replay.seek(step);
            compose::on_grid(self.maze(), &Subject::replay(&replay), BUDGET)
        }))
    }
}

/// The steps that get a frame, from 0 to `last`.
pub(super) fn sampled(last: usize, maze: &Maze) -> impl ExactSizeIterator<Item = usize> + use<> {
    let most = if maze.rows() * maze.cols() > LARGE { MAX_FRAMES_OF_LARGE } else { MAX_FRAMES };
    let gaps = last.clamp(1, most - 1);
    (0..gaps + 1).map(move |index| (last as u64 * index as u64 / gaps as u64) as usize)
}

/// One or more scenes of one size.
pub(super) fn animation(scenes: impl ExactSizeIterator<Item = Scene>) -> Vec<u8> {
    let gaps = scenes.len() - 1;
    let delay = (RUNNING_TIME / gaps.max(1)).clamp(8, 60) as u16;
    let (mut encoder, mut shown) = (None, None::<Band>);
    for (index, scene) in scenes.enumerate() {
        let band = Band::draw(&scene, 0..scene.height);
        let mut frame = changes(shown.as_ref().map(Band::pixels), band.pixels(), scene.width);
        frame.delay = if index == gaps { LAST_FRAME_TIME } else { delay };
        let encoder = encoder.get_or_insert_with(|| {
            let (width, height) = (scene.width as u16, scene.height as u16);
            let mut encoder = Encoder::new(Vec::new(), width, height, &[]).expect(IN_MEMORY);
            encoder.set_repeat(Repeat::Infinite).expect(IN_MEMORY);
            encoder
        });
        encoder.write_frame(&frame).expect(IN_MEMORY);
        shown = Some(band);
    }
    encoder.and_then(|encoder| encoder.into_inner().ok()).expect(IN_MEMORY)
}

const IN_MEMORY: &str = "a frame of the stated size can be written to memory";

/// A frame that paints only the pixels that differ from what is shown.
fn changes(shown: Option<&[Pixel]>, next: &[Pixel], width: u32) -> Frame<'static> {
    let width = width as usize;
    let differs = |index: usize| shown.is_none_or(|shown| shown[index] != next[index]);
    let (mut low, mut high, mut fresh) = ([usize::MAX; 2], [0; 2], Vec::new());
    for index in (0..next.len()).filter(|&index| differs(index)) {
        let (x, y) = (index % width, index / width);
        (low, high) = ([low[0].min(x), low[1].min(y)], [high[0].max(x), y]);
        fresh.push(next[index]);
    }
    let [left, top] = [low[0].min(high[0]), low[1].min(high[1])];
    let mut census = Census::default();
    census.count(&fresh);
    let palette = census.palette(if shown.is_none() { 127 } else { 31 });
    let mut colours = palette.bytes();
    let clear = (colours.len() / 3) as u8;
    colours.extend([0; 3]);
    let area = (top..=high[1]).flat_map(|y| (left..=high[0]).map(move |x| y * width + x));
    Frame {
        left: left as u16,
        top: top as u16,
        width: (high[0] + 1 - left) as u16,
        height: (high[1] + 1 - top) as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(clear),
        palette: Some(colours),
        buffer: area.map(|at| if differs(at) { palette.place(next[at]) } else { clear }).collect(),
        ..Frame::default()
    }
}

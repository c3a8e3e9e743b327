//! Photographs a picture as a phone does: from an angle, on a table, through a lens, in bad light.

use image::imageops::{fast_blur, interpolate_bilinear};
use image::{Rgb, RgbImage};

use crate::Dice;
use crate::canvas::jpeg;
use crate::plan::{Point, distance};

pub struct Camera {
    sheet: Point,
    /// The side of the photograph.
    side: f32,
    turn: f32,
    /// How fast the sheet recedes along x and y.
    tilt: Point,
    /// Barrel distortion.
    bend: f32,
}

impl Camera {
    pub fn aimed_at(sheet: Point, dice: &mut Dice) -> Self {
        let side = distance([0.0, 0.0], sheet) * dice.between(1.1, 1.3);
        let tilt = [(); 2].map(|()| dice.between(-0.35, 0.35) / side);
        Self { sheet, side, turn: dice.between(-0.6, 0.6), tilt, bend: dice.between(0.0, 0.06) }
    }

    /// From the photograph to the sheet.
    pub fn on_sheet(&self, pixel: Point) -> Point {
        let [x, y] = pixel.map(|part| part - self.side / 2.0);
        let lens = 1.0 + self.bend * (x * x + y * y) / (self.side * self.side);
        let scale = lens / (1.0 + lens * (x * self.tilt[0] + y * self.tilt[1]));
        let (sin, cos) = self.turn.sin_cos();
        let turned = [x * cos - y * sin, x * sin + y * cos];
        [0, 1].map(|axis| turned[axis] * scale + self.sheet[axis] / 2.0)
    }

    pub fn shoot(&self, picture: &RgbImage, dice: &mut Dice) -> Vec<u8> {
        let side = self.side as u32;
        let table = dice.pick(&[[110.0, 70.0, 40.0], [25.0, 25.0, 30.0], [200.0, 200.0, 205.0]]);
        let grain: Vec<f32> = (0..side / 4 + 1).map(|_| dice.between(0.8, 1.15)).collect();
        let sharp = RgbImage::from_fn(side, side, |x, y| {
            let [across, down] = self.on_sheet([x as f32 + 0.5, y as f32 + 0.5]);
            interpolate_bilinear(picture, across - 0.5, down - 0.5)
                .unwrap_or(Rgb(table.map(|part: f32| (part * grain[y as usize / 4]) as u8)))
        });
        let (mut photo, far) = (fast_blur(&sharp, 0.7), fast_blur(&sharp, dice.between(0.8, 2.0)));
        let tint = [(); 3].map(|()| dice.between(0.85, 1.0));
        let (fade, shadow_from) = (dice.between(0.1, 0.45), dice.between(0.3, 1.6));
        let (lamp, glare) = ([(); 2].map(|()| dice.between(0.2, 0.8)), dice.between(-0.5, 0.55));
        for (x, y, pixel) in photo.enumerate_pixels_mut() {
            let at = [x, y].map(|part| part as f32 / self.side);
            let shadow = 1.0 - 0.35 * ((at[1] + at[0] / 3.0 - shadow_from) * 25.0).clamp(0.0, 1.0);
            let light = (0.95 - fade * (at[0] + at[1]) / 2.0) * shadow;
            let shine = glare.max(0.0) * (1.0 - distance(at, lamp) * 7.0).max(0.0);
            let noise = dice.between(-6.0, 6.0);
            pixel.0 = [0, 1, 2].map(|channel| {
                let [near, far] = [pixel[channel], far[(x, y)][channel]].map(f32::from);
                let lit = ((near + (far - near) * at[0]) * 0.85 + 25.0) * light * tint[channel];
                (lit + (255.0 - lit) * shine + noise) as u8
            });
        }
        jpeg(&photo, dice.pick(&[65, 80, 92]))
    }
}

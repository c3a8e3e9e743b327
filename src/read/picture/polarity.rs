//! Which shade is wall. Both tests answer true for light walls, and say dark when in doubt.

use super::body::Body;
use super::shades::Shades;
use super::shape::{Gauge, Rect, bays, border, grown};
use crate::error::Error;
use crate::grid::BitPlane;

/// For a photograph: lines cover less of their neighbourhood than the ground that they are on.
pub(super) fn by_share(shades: &Shades) -> bool {
    let tile = (shades.width.max(shades.height) / 24).max(16);
    let (mut light, mut all) = (0.0, 0.0);
    for top in (0..shades.height).step_by(tile) {
        for left in (0..shades.width).step_by(tile) {
            let rows = (top..shades.height.min(top + tile)).step_by(tile / 64 + 1);
            let pixels = rows.flat_map(|y| shades.row(y)[left..].iter().take(tile));
            let (least, most, sum, count) =
                pixels.fold((255, 0, 0.0, 0.0), |(least, most, sum, count), &pixel| {
                    (pixel.min(least), pixel.max(most), sum + f64::from(pixel), count + 1.0)
                });
            let contrast = f64::from(most - least);
            light += (sum / count - f64::from(least)) * contrast;
            all += contrast * contrast;
        }
    }
    light < 0.38 * all
}

/// For a clean picture. The shade along its edge is either a margin or the outer wall, and the shape
/// of the other shade tells which: walls have a smooth outline, and corridors are one ragged piece.
pub(super) fn by_shape(dark: &BitPlane, colours: &[BitPlane]) -> Result<bool, Error> {
    let whole = Rect::whole(dark);
    let within = Rect { min: [1, 1], max: whole.max.map(|edge| edge - 1) };
    let edge = whole.area() - within.area();
    let dark_edge = dark.count() - within.count(dark);
    let gauge = Gauge::of(dark, whole);
    let is_edge_dark = dark_edge * 4 >= edge * 3;
    if !is_edge_dark && dark_edge * 4 > edge {
        return Ok(gauge.wall() > gauge.corridor() * 3);
    }
    let other = if is_edge_dark { dark.inverted() } else { dark.clone() };
    let has_margin = Rect::around(&other).is_some_and(|rect| rect.min.iter().all(|&edge| edge > 1));
    let could_be_light = is_edge_dark && has_margin && gauge.wall() * 3 >= gauge.corridor();
    if (gauge.is_thin() || is_edge_dark && gauge.is_finest()) && !could_be_light {
        return Ok(false);
    }
    let Some(body) = Body::find(&other, true, None)? else { return Ok(false) };
    let (own, around) = (body.gauge.wall(), body.gauge.corridor());
    let is_ragged = bays(&body.views, own.max(around) * 7 / 10) > 4;
    let meets_edge = !within.holds(body.rect);
    if !is_edge_dark {
        let is_wide = own * 2 > around * 5;
        let is_floor = body.is_one_piece && !body.gauge.is_thin() && (is_ragged || meets_edge);
        let is_page = is_wide && (bays(&body.views, own) == 0 || marks_lie_on(dark, colours));
        return Ok((is_floor && !marks_lie_on(&dark.inverted(), colours)) || is_page);
    }
    if marks_lie_on(&other, colours) || body.is_one_piece && is_ragged {
        return Ok(false);
    }
    let is_one_block_in = body.rect.min.iter().all(|margin| margin.abs_diff(around) * 10 <= around);
    let openings = bays(&body.views, own.min(around) * 7 / 10);
    // A light page inside a dark frame has a smooth outline too, but no openings.
    let is_thin_enough = own * 2 <= around * 3 || own <= around * 3 && openings > 0;
    Ok(body.gauge.is_thin()
        && (0..2).all(|axis| body.views[axis].run_count() * 2 > 3 * body.rect.side(1 - axis))
        || is_thin_enough
            && !meets_edge
            && !is_one_block_in
            && openings <= 3
            && border(&body.views, body.rect, 75).is_some())
}

/// Whether there are green or red marks, with hardly anything but this shade around them.
fn marks_lie_on(shade: &BitPlane, colours: &[BitPlane]) -> bool {
    let marks = colours[0].clone().with(&colours[1]);
    let ring = grown(&marks, 2).without(&grown(&marks, 1));
    let all = ring.count();
    all > 0 && marks.count() < shade.count() / 8 && ring.within(shade).count() >= all - all / 10
}

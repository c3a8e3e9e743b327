//! The flags for reading pictures and Tiled maps.

use std::ops::RangeInclusive;

use clap::Args;

use crate::ReadOptions;

#[derive(Debug, Args)]
#[command(next_help_heading = "Pictures")]
pub(super) struct PictureFlags {
    /// Start at this pixel, as an image editor shows it (repeatable)
    #[arg(long, value_name = "X,Y", value_parser = pixel)]
    start_px: Vec<[u32; 2]>,
    /// End at this pixel (repeatable)
    #[arg(long, value_name = "X,Y", value_parser = pixel)]
    exit_px: Vec<[u32; 2]>,
    /// Count pixels below this brightness (0 to 255) as dark, in place of detecting it
    #[arg(long, value_name = "N")]
    threshold: Option<u8>,
    /// Swap the shades that were detected as wall and floor
    #[arg(long)]
    invert: bool,
}

impl PictureFlags {
    pub(super) fn add_to(&self, options: &mut ReadOptions) {
        options.start_px.clone_from(&self.start_px);
        options.exit_px.clone_from(&self.exit_px);
        options.threshold = self.threshold;
        options.invert = self.invert;
    }
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Tiled maps")]
pub(super) struct TiledFlags {
    /// Everything in this layer, or group of layers, is a wall (repeatable)
    #[arg(long, value_name = "NAME")]
    wall_layer: Vec<String>,
    /// Only these tiles are floor, as in 15,20-24; 0 is no tile
    #[arg(long, value_name = "N,...", value_delimiter = ',', value_parser = tiles)]
    floor_tiles: Vec<RangeInclusive<u32>>,
    /// These tiles are walls, as in 1-13,22; 0 is no tile
    #[arg(long, value_name = "N,...", value_delimiter = ',', value_parser = tiles)]
    wall_tiles: Vec<RangeInclusive<u32>>,
}

impl TiledFlags {
    pub(super) fn add_to(&self, options: &mut ReadOptions) {
        options.wall_layers.clone_from(&self.wall_layer);
        options.floor_tiles = self.floor_tiles.iter().cloned().flatten().collect();
        options.wall_tiles = self.wall_tiles.iter().cloned().flatten().collect();
    }
}

fn tiles(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    match (first.trim().parse::<u32>(), last.trim().parse::<u32>()) {
        (Ok(first), Ok(last)) if first <= last && last - first < 1_000_000 => Ok(first..=last),
        _ => Err("write a tile's number, or a rising range of under a million, as in 15 or 20-24"),
    }
}

fn pixel(text: &str) -> Result<[u32; 2], &'static str> {
    let parsed = text
        .split_once(',')
        .and_then(|(x, y)| Some([x.trim().parse().ok()?, y.trim().parse().ok()?]));
    parsed.ok_or("write X,Y in whole pixels from the top left, as in 120,45")
}

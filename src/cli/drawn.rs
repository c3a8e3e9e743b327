//! The flags for reading pictures and Tiled maps.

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

fn pixel(text: &str) -> Result<[u32; 2], &'static str> {
    let parsed = text
        .split_once(',')
        .and_then(|(x, y)| Some([x.trim().parse().ok()?, y.trim().parse().ok()?]));
    parsed.ok_or("write X,Y in whole pixels from the top left, as in 120,45")
}

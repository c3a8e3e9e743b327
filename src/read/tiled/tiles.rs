//! The tiles of a layer, decoded as a stream and never past the size that the layer declares.

use std::io::{BufReader, Read};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::Value;

use super::Layer;
use crate::error::Error;
use crate::read::editor::fields::{list, number, text};
use crate::read::editor::{Lattice, Point, Square};

/// All layers together. A few compressed bytes can claim any number.
const MAX_TILES: u64 = 1 << 28;
/// The top four bits of a tile's number say how it is flipped.
pub(super) const NUMBER_BITS: u32 = 0x0fff_ffff;

/// How a tile is flipped: first across its diagonal, then along x and y.
#[derive(Clone, Copy)]
pub(super) struct Flips(u32);

impl Flips {
    const DIAGONAL: u32 = 1 << 29;

    pub(super) fn of(tile: u32) -> Self {
        Self(tile & !NUMBER_BITS)
    }

    /// On hexes the diagonal's bit is a sixth of a turn, which leaves the tile on its cell.
    pub(super) fn on(self, lattice: Lattice) -> Self {
        if lattice == Lattice::Square { self } else { Self(self.0 & !Self::DIAGONAL) }
    }

    pub(super) fn turn(self, [x, y]: Point) -> Point {
        let [x, y] = if self.0 & Self::DIAGONAL == 0 { [x, y] } else { [y, x] };
        [(x, 31), (y, 30)].map(|(value, bit)| if self.0 >> bit & 1 == 0 { value } else { -value })
    }

    /// Where a point of a picture of this size comes to lie, as shares of the width and height.
    pub(super) fn shares(self, point: Point, size: Point) -> Point {
        self.turn([0, 1].map(|axis| point[axis] / size[axis] - 0.5)).map(|share| share + 0.5)
    }
}

/// A whole layer, or one chunk of an infinite map.
struct Patch<'a> {
    origin: [i64; 2],
    size: [u64; 2],
    data: &'a Value,
}

fn patches<'a>(layer: &Layer<'a>) -> Result<Vec<Patch<'a>>, Error> {
    let node = layer.node;
    let nodes =
        if node["data"].is_null() { list(node, "chunks") } else { std::slice::from_ref(node) };
    let patch = |node: &'a Value| {
        let whole = |name| Ok::<_, Error>(number(node, name)?.clamp(-1e9, 1e9) as i64);
        let size = [whole("width")?, whole("height")?].map(|side| side.max(0) as u64);
        Ok(Patch { origin: [whole("x")?, whole("y")?], size, data: &node["data"] })
    };
    nodes.iter().map(patch).collect()
}

pub(super) fn check_total(layers: &[Layer]) -> Result<(), Error> {
    let mut total = 0u64;
    for layer in layers.iter().filter(|layer| layer.has_tiles()) {
        for Patch { size: [width, height], .. } in patches(layer)? {
            total = total.saturating_add(width * height);
        }
    }
    if total > MAX_TILES {
        return Err(Error::limit("too many tiles in all layers together", total, MAX_TILES));
    }
    Ok(())
}

/// Gives `visit` the `[x, y]` and number, with its flips, of each tile that is not empty.
pub(super) fn each_tile(
    layer: &Layer,
    mut visit: impl FnMut(Square, u32) -> Result<(), Error>,
) -> Result<(), Error> {
    for Patch { origin, size: [width, height], data } in patches(layer)? {
        let (mut seen, mut refusal) = (0, None);
        let mut take = |tile: u32| {
            if seen == width * height {
                return Err(format!("it has more than its {width}×{height} tiles"));
            }
            if tile & NUMBER_BITS != 0 {
                let (x, y) = ((seen % width) as i64, (seen / width) as i64);
                visit([origin[0] + x, origin[1] + y], tile).map_err(|error| {
                    refusal = Some(error);
                    String::new()
                })?;
            }
            seen += 1;
            Ok(())
        };
        decode(layer.node, data, &mut take)
            .and_then(|()| match seen == width * height {
                true => Ok(()),
                false => Err(format!("it has {seen} of its {width}×{height} tiles")),
            })
            .map_err(|cause| {
                let corrupt = format!("layer '{}' is corrupt: {cause}", layer.name());
                refusal.unwrap_or(Error::input(corrupt))
            })?;
    }
    Ok(())
}

fn decode(
    layer: &Value,
    data: &Value,
    take: &mut impl FnMut(u32) -> Result<(), String>,
) -> Result<(), String> {
    let parse =
        |tile: &str| tile.trim().parse().map_err(|_| format!("'{:.20}' is no tile", tile.trim()));
    match (data, text(layer, "encoding")) {
        (Value::Array(tiles), _) => tiles.iter().try_for_each(|tile| match tile.as_u64() {
            Some(tile) if tile <= u32::MAX.into() => take(tile as u32),
            _ => take(parse(tile.as_str().unwrap_or(&tile.to_string()))?),
        }),
        (Value::String(tiles), "csv") => {
            tiles.trim().trim_end_matches(',').split(',').try_for_each(|tile| take(parse(tile)?))
        }
        (Value::String(tiles), "base64") => {
            let digits: Vec<u8> =
                tiles.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
            let packed = STANDARD.decode(digits).map_err(|cause| format!("base64: {cause}"))?;
            unpack(decompressor(&packed, text(layer, "compression"))?, take)
        }
        (Value::String(_), encoding) => Err(format!("'{encoding}' is no encoding of Tiled's")),
        _ => Err("it has no tile data".into()),
    }
}

fn decompressor<'a>(packed: &'a [u8], compression: &str) -> Result<Box<dyn Read + 'a>, String> {
    Ok(match compression {
        "" => Box::new(packed),
        "gzip" => Box::new(flate2::bufread::GzDecoder::new(packed)),
        "zlib" => Box::new(flate2::bufread::ZlibDecoder::new(packed)),
        "zstd" => Box::new(
            ruzstd::decoding::StreamingDecoder::new(packed)
                .map_err(|cause| format!("zstd: {cause}"))?,
        ),
        _ => return Err(format!("'{compression}' is no compression of Tiled's")),
    })
}

fn unpack(
    bytes: impl Read,
    take: &mut impl FnMut(u32) -> Result<(), String>,
) -> Result<(), String> {
    const BLOCK: u64 = 1 << 16;
    let (mut bytes, mut block) = (BufReader::new(bytes), Vec::new());
    loop {
        block.clear();
        bytes.by_ref().take(BLOCK).read_to_end(&mut block).map_err(|cause| cause.to_string())?;
        match block.as_chunks::<4>() {
            ([], []) => return Ok(()),
            (tiles, []) => tiles.iter().try_for_each(|&tile| take(u32::from_le_bytes(tile)))?,
            _ => return Err("its data ends in the middle of a tile".into()),
        }
    }
}

//! Copies a window of a maze into bitboards.

use super::bitboard::{Bitboard, Blocks, Boards, Lines, rows_to_bitboards};
use super::window::{Nodes, Window};
use crate::grid::{BitPlane, vectorised};

/// Words are cut into bitboards this many at a time, which is what lets the compiler use vectors.
const LANES: usize = 4;

/// Fills the bitboards of one window. It keeps the rows of one band of bitboards between uses.
#[derive(Clone, Debug, Default)]
pub(super) struct Loader {
    band: Vec<u64>,
}

impl Loader {
    pub(super) fn blocks(
        &mut self,
        floor: &BitPlane,
        window: &Window,
        bitboards: &mut Vec<Blocks>,
    ) {
        let nodes = Nodes::every_cell(window);
        self.load(
            &nodes,
            bitboards,
            |[floor]| Blocks(floor),
            #[inline(always)]
            |row, [out]| {
                let cells = window.row(floor, window.rows.start + row);
                out[..cells.len()].copy_from_slice(cells);
            },
        );
    }

    /// For a maze drawn with lines. `fences` are the walls east and south of each cell.
    pub(super) fn fenced(
        &mut self,
        floor: &BitPlane,
        fences: &[BitPlane; 2],
        window: &Window,
        bitboards: &mut Vec<Lines>,
    ) {
        let nodes = Nodes::every_cell(window);
        self.load(
            &nodes,
            bitboards,
            lines,
            #[inline(always)]
            |offset, [west, north]| {
                let row = window.rows.start + offset;
                let (cells, east_fences) = (window.row(floor, row), window.row(&fences[0], row));
                let mut carry = 0;
                for ((west, cells), fences) in west.iter_mut().zip(cells).zip(east_fences) {
                    let open_east = cells & !fences;
                    *west = cells & (open_east << 1 | carry);
                    carry = open_east >> 63;
                }
                if offset > 0 {
                    let above =
                        window.row(floor, row - 1).iter().zip(window.row(&fences[1], row - 1));
                    for ((north, cells), (above, fences)) in north.iter_mut().zip(cells).zip(above)
                    {
                        *north = cells & above & !fences;
                    }
                }
            },
        );
    }

    /// For nodes at every second row and column.
    pub(super) fn lattice(
        &mut self,
        floor: &BitPlane,
        window: &Window,
        nodes: &Nodes,
        bitboards: &mut Vec<Lines>,
    ) {
        let phase = nodes.origin.col % 2;
        self.load(
            nodes,
            bitboards,
            lines,
            #[inline(always)]
            |offset, [west, north]| {
                let row = nodes.origin.row + 2 * offset;
                let cells = window.row(floor, row);
                let open_west = |cells: u64, before: u64| {
                    cells & (cells << 1 | before >> 63) & (cells << 2 | before >> 62)
                };
                west[0] = open_west(cells[0], 0);
                for ((west, &cells), &before) in west[1..].iter_mut().zip(&cells[1..]).zip(cells) {
                    *west = open_west(cells, before);
                }
                keep_alternate_bits(west, cells.len(), phase);
                if offset > 0 {
                    let above = window.row(floor, row - 1).iter().zip(window.row(floor, row - 2));
                    for ((north, cells), (gaps, above)) in north.iter_mut().zip(cells).zip(above) {
                        *north = cells & gaps & above;
                    }
                    keep_alternate_bits(north, cells.len(), phase);
                }
            },
        );
    }

    /// `fill` writes one row of nodes into `PLANES` zeroed rows of words, which have room for a bit
    /// a cell; `bitboard` joins a bitboard of each plane.
    #[inline(always)]
    fn load<T: Bitboard, const PLANES: usize>(
        &mut self,
        nodes: &Nodes,
        bitboards: &mut Vec<T>,
        bitboard: impl Fn([u64; PLANES]) -> T,
        fill: impl Fn(usize, [&mut [u64]; PLANES]),
    ) {
        let boards = Boards::new(nodes.rows, nodes.cols);
        let words = nodes.cols.div_ceil(64).next_multiple_of(LANES);
        let room = words * nodes.pitch + 2;
        self.band.resize(8 * PLANES * room, 0);
        bitboards.clear();
        bitboards.reserve(boards.len + 8 * LANES);
        bitboards.resize(boards.stride, T::default());
        vectorised(
            #[inline(always)]
            || {
                for top in (0..nodes.rows).step_by(8) {
                    self.band.fill(0);
                    for (row, planes) in
                        (top..nodes.rows).zip(self.band.chunks_exact_mut(PLANES * room))
                    {
                        let mut planes = planes.chunks_exact_mut(room);
                        fill(row, std::array::from_fn(|_| planes.next().unwrap_or_default()));
                    }
                    let band_end = bitboards.len() + boards.stride - 1;
                    for first in (0..words).step_by(LANES) {
                        let mut cut = [[[0; LANES]; 8]; PLANES];
                        for (plane, rows) in cut.iter_mut().enumerate() {
                            for (row, lanes) in rows.iter_mut().enumerate() {
                                let start = (row * PLANES + plane) * room + first;
                                lanes.copy_from_slice(&self.band[start..start + LANES]);
                            }
                            rows_to_bitboards(rows);
                        }
                        let mut joined = [T::default(); 8 * LANES];
                        for (at, joined) in joined.iter_mut().enumerate() {
                            *joined =
                                bitboard(std::array::from_fn(|plane| cut[plane][at % 8][at / 8]));
                        }
                        bitboards.extend_from_slice(&joined);
                    }
                    bitboards.truncate(band_end);
                    bitboards.push(T::default());
                }
            },
        );
        bitboards.resize(boards.len, T::default());
    }
}

#[inline(always)]
fn lines([west, north]: [u64; 2]) -> Lines {
    Lines { west, north }
}

/// Packs every second bit of the first `len` words, from bit `phase`, at the start of `words`.
#[inline(always)]
fn keep_alternate_bits(words: &mut [u64], len: usize, phase: usize) {
    const ROUNDS: [(u32, u64); 5] = [
        (1, 0x3333_3333_3333_3333),
        (2, 0x0f0f_0f0f_0f0f_0f0f),
        (4, 0x00ff_00ff_00ff_00ff),
        (8, 0x0000_ffff_0000_ffff),
        (16, 0x0000_0000_ffff_ffff),
    ];
    for word in &mut words[..len] {
        let alternate = *word >> phase & 0x5555_5555_5555_5555;
        *word = ROUNDS.iter().fold(alternate, |bits, (gap, mask)| (bits | bits >> gap) & mask);
    }
    let packed = len.div_ceil(2);
    for index in 0..packed {
        words[index] = words[2 * index] | words[2 * index + 1] << 32;
    }
    words[packed..len].fill(0);
}

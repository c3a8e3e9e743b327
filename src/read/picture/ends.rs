//! Chooses the start and exit of a maze in a picture, and says how.

use super::marks::{COLOURS, Marks};
use crate::error::Error;
use crate::grid::Pos;
use crate::layout::{Cells, Geometry, nearest_set};
use crate::maze::Maze;
use crate::read::ReadOptions;

const ROLES: [&str; 2] = ["start", "exit"];

pub(super) struct Candidates<'a> {
    pub maze: &'a Maze,
    pub geometry: &'a Geometry,
    pub openings: &'a [Vec<Pos>],
    pub centre: &'a [Pos],
    pub has_corner_ends: bool,
}

impl Candidates<'_> {
    /// The starts and the exits. Those that are unclear are left empty, and a note lists the choices.
    pub(super) fn choose(
        &self,
        marks: &Marks,
        options: &ReadOptions,
        notes: &mut Vec<String>,
    ) -> Result<[Vec<Pos>; 2], Error> {
        let mut ends = [options.starts.clone(), options.exits.clone()];
        let mut told = Vec::new();
        let mut is_any_given = false;
        for (role, pixels) in [&options.start_px, &options.exit_px].into_iter().enumerate() {
            for &at in &ends[role] {
                self.maze.inside(ROLES[role], at)?;
            }
            for &pixel in pixels {
                ends[role].extend(self.given(ROLES[role], pixel, notes)?);
            }
            is_any_given |= !ends[role].is_empty();
            if ends[role].is_empty() {
                ends[role] = self.marked(marks, role);
                if !ends[role].is_empty() {
                    told.push(self.tell(role, &format!("{} mark", COLOURS[role]), &ends[role]));
                }
            }
        }
        if ends.iter().any(Vec::is_empty) && !options.no_default_ends {
            self.infer(&mut ends, is_any_given, &mut told);
        }
        if !told.is_empty() {
            notes.push(told.join("; "));
        }
        if ends.iter().any(Vec::is_empty) && !options.no_default_ends {
            notes.push(self.list_choices(&ends));
        }
        Ok(ends)
    }

    fn infer(&self, ends: &mut [Vec<Pos>; 2], is_any_given: bool, told: &mut Vec<String>) {
        let mut take = |ends: &mut [Vec<Pos>; 2], role: usize, what: &str, cells: &[Pos]| {
            told.push(self.tell(role, what, cells));
            ends[role] = cells.to_vec();
        };
        if let Some(known) = ends.iter().position(|end| !end.is_empty()) {
            let reach = self.geometry.corridor * 1.5;
            let is_spare = |opening: &&Vec<Pos>| {
                ends[known]
                    .iter()
                    .all(|&end| self.gap(opening, self.geometry.pixel_of(end)) > reach)
            };
            match self.openings.iter().filter(is_spare).collect::<Vec<_>>()[..] {
                [opening] => return take(ends, 1 - known, "opening", opening),
                [] if self.openings.len() == 1 && !self.centre.is_empty() => {
                    return take(ends, 1 - known, "open centre", self.centre);
                }
                // Arrows of one colour at both openings, or a decoration, mark no single end.
                _ if self.openings.len() == 2 && !is_any_given => {}
                _ => return,
            }
        }
        match self.openings {
            _ if self.has_corner_ends => {
                let last = Pos::new(self.maze.rows() - 1, self.maze.cols() - 1);
                take(ends, 0, "top-left corner", &[Pos::new(0, 0)]);
                take(ends, 1, "bottom-right corner", &[last]);
            }
            [first, second] => {
                take(ends, 0, "opening", first);
                take(ends, 1, "opening", second);
            }
            [only] if !self.centre.is_empty() => {
                take(ends, 0, "opening", only);
                take(ends, 1, "open centre", self.centre);
            }
            _ => return,
        }
        told.drain(..told.len() - 2);
    }

    fn given(
        &self,
        role: &str,
        pixel: [u32; 2],
        notes: &mut Vec<String>,
    ) -> Result<Vec<Pos>, Error> {
        let ([x, y], [width, height]) = (pixel, self.geometry.size);
        if x >= width || y >= height {
            let message =
                format!("the {role} pixel {x},{y} is outside the {width}×{height} picture");
            return Err(Error::usage(message).with_hint("pixels are X,Y from 0,0 at the top left"));
        }
        if let Some(at) = self.under(pixel) {
            return Ok(vec![at]);
        }
        let opening = self.nearest_opening(pixel).ok_or_else(|| {
            Error::usage(format!(
                "the {role} pixel {x},{y} is outside the maze, which has no opening"
            ))
        })?;
        let place = self.pixels(&opening[opening.len() / 2..][..1]);
        notes.push(format!(
            "the {role} pixel {x},{y} is outside the maze; took the opening at {place}"
        ));
        Ok(opening.clone())
    }

    /// The cells under the marks of one colour, or else the openings that such marks stand beside.
    fn marked(&self, marks: &Marks, role: usize) -> Vec<Pos> {
        let spots = marks.spots[role].iter().map(|spot| {
            ([spot.centre().col as u32, spot.centre().row as u32], spot.rect.longest() as f32)
        });
        let mut cells: Vec<Pos> =
            spots.clone().filter_map(|(pixel, _)| self.under(pixel)).collect();
        if cells.is_empty() {
            let beside = spots.filter_map(|(pixel, size)| {
                let reach = 3.0 * self.geometry.corridor + 2.0 * size;
                self.nearest_opening(pixel).filter(|opening| self.gap(opening, pixel) <= reach)
            });
            cells.extend(beside.flatten());
        }
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// `None` outside the maze. A pixel beside a wall, which reading thickened, moves off it.
    fn under(&self, pixel: [u32; 2]) -> Option<Pos> {
        let at = self.geometry.cell_at(pixel)?;
        match &self.geometry.cells {
            Cells::Pixels(walls) if !walls.get(at) => {
                let reach = (self.geometry.corridor as usize + 2) / 10 + 1;
                let is_in_sight = |floor: &Pos| {
                    let rows = at.row.min(floor.row)..=at.row.max(floor.row);
                    let cols = at.col.min(floor.col)..=at.col.max(floor.col);
                    rows.into_iter()
                        .all(|row| cols.clone().all(|col| !walls.get(Pos::new(row, col))))
                };
                nearest_set(self.maze.floor(), at, reach).filter(is_in_sight)
            }
            _ => Some(at),
        }
    }

    fn nearest_opening(&self, pixel: [u32; 2]) -> Option<&Vec<Pos>> {
        self.openings.iter().min_by(|a, b| self.gap(a, pixel).total_cmp(&self.gap(b, pixel)))
    }

    fn gap(&self, cells: &[Pos], [x, y]: [u32; 2]) -> f32 {
        let gaps = cells.iter().map(|&at| {
            let [own_x, own_y] = self.geometry.pixel_of(at);
            let (across, down) = (own_x.abs_diff(x) as f32, own_y.abs_diff(y) as f32);
            (across * across + down * down).sqrt()
        });
        gaps.fold(f32::MAX, f32::min)
    }

    fn tell(&self, role: usize, what: &str, cells: &[Pos]) -> String {
        format!("the {} is the {what} at {}", ROLES[role], self.pixels(cells))
    }

    fn pixels(&self, cells: &[Pos]) -> String {
        const SHOWN: usize = 12;
        let pixels = cells.iter().take(SHOWN).map(|&at| self.geometry.pixel_of(at));
        let mut list: Vec<String> = pixels.map(|[x, y]| format!("{x},{y}")).collect();
        if cells.len() > SHOWN {
            list.push(format!("{} more", cells.len() - SHOWN));
        }
        format!("pixel{} {}", if cells.len() == 1 { "" } else { "s" }, list.join(" and "))
    }

    fn list_choices(&self, ends: &[Vec<Pos>; 2]) -> String {
        let middles: Vec<Pos> = self.openings.iter().map(|cells| cells[cells.len() / 2]).collect();
        let mut found = match middles.len() {
            0 => "the outer wall has no opening".to_owned(),
            1 => format!("there is one opening, at {}", self.pixels(&middles)),
            count => format!("there are {count} openings, at {}", self.pixels(&middles)),
        };
        if let Some(centre) = self.centre.get(..1) {
            found += &format!(", and an open centre at {}", self.pixels(centre));
        }
        let (what, flags) = match ends.each_ref().map(Vec::is_empty) {
            [true, true] => ("ends are", "--start-px X,Y and --exit-px X,Y"),
            [true, false] => ("start is", "--start-px X,Y"),
            _ => ("exit is", "--exit-px X,Y"),
        };
        format!("the {what} unclear: {found}; give {flags}")
    }
}

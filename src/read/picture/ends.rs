//! Chooses the start and exit of a maze in a picture, and says how.

use super::attempt::middle_of;
use super::hue::Spot;
use super::place::Placed;
use super::reading::Reading;
use crate::error::Error;
use crate::grid::Pos;
use crate::layout::{DoubtKind, Notes, Place, distance};
use crate::read::ReadOptions;
use crate::words::{Message, mention, message};

const ROLES: [&str; 2] = ["start", "exit"];
const BY_ARROW: &str = "opening with an arrow";

/// The starts and the exits, each in reading order.
pub(super) type Ends = [Vec<Pos>; 2];

/// A start or an exit, and what it was known by if it was not given.
#[derive(Clone, Default)]
struct End {
    cells: Vec<Pos>,
    sign: Option<String>,
}

impl End {
    fn by(sign: impl Into<String>, cells: &[Pos]) -> Self {
        Self { cells: cells.to_vec(), sign: Some(sign.into()) }
    }

    fn is_known(&self) -> bool {
        !self.cells.is_empty()
    }
}

/// Ends that are unclear are left empty, and a note lists the choices.
pub(super) fn choose(
    reading: &Reading,
    options: &ReadOptions,
    notes: &mut Notes,
) -> Result<Ends, Error> {
    let given = reading.given_ends(options, notes)?;
    let infers = !options.no_default_ends;
    let marked = match infers {
        true => reading.marked_or_pointed(),
        false => reading.both_marked(&reading.spots),
    };
    let mut ends = match given.iter().position(|cells| !cells.is_empty()) {
        Some(role) => {
            let mut ends = given.map(|cells| End { cells, sign: None });
            if !ends[1 - role].is_known() {
                ends[1 - role] = reading.other_end(&ends[role], role, marked, infers);
            }
            ends
        }
        None if infers => {
            let found = reading.infer(marked.clone());
            let is_unused = |mark: &&End| {
                mark.is_known() && found.iter().all(|end| !reading.is_at(mark, &end.cells))
            };
            // One mark in the midst of the maze may have a partner that was not seen.
            let least =
                (0.4 * reading.geometry.corridor).max(if reading.is_crisp { 0.0 } else { 10.0 });
            if let Some(End { cells, sign: Some(sign) }) = marked.iter().find(is_unused)
                && matches!(reading.spots.concat()[..], [spot] if spot.size >= least)
            {
                let place = Place::Pixel(reading.geometry.pixel_of(cells[0]));
                let doubt = format!("the {sign} at {} was taken for no end", reading.pixels(cells));
                notes.doubt(DoubtKind::Ends, place, doubt);
            }
            if let Some(doubt) = reading.doubt_of_guess(&marked, &found) {
                let place = Place::Pixel(reading.geometry.pixel_of(found[1].cells[0]));
                notes.doubt(DoubtKind::Ends, place, doubt);
            }
            found
        }
        None => marked,
    };
    for end in &mut ends {
        end.cells.sort_unstable();
        end.cells.dedup();
    }
    let told = ends.iter().zip(ROLES).filter(|pair| pair.0.is_known()).filter_map(|(end, role)| {
        Some(format!("the {role} is the {} at {}", end.sign.as_ref()?, reading.pixels(&end.cells)))
    });
    notes.extend(Some(told.collect::<Vec<_>>().join("; ")).filter(|told| !told.is_empty()));
    if infers && !ends.iter().all(End::is_known) {
        notes.push(reading.list_choices(&ends));
    }
    Ok(ends.map(|end| end.cells))
}

impl Reading {
    /// Fills in what the marks leave open.
    fn infer(&self, mut marked: [End; 2]) -> [End; 2] {
        if let Some(known) = marked.iter().position(End::is_known) {
            if !marked[1 - known].is_known() {
                marked[1 - known] = self.spare_end(&marked[known]);
            }
            // Arrows of one colour at both openings, or a decoration, mark no single end.
            if marked[1 - known].is_known() || self.openings.len() != 2 {
                return marked;
            }
        }
        let last = Pos::new(self.maze.rows() - 1, self.maze.cols() - 1);
        match &self.openings[..] {
            _ if self.has_corner_ends => [
                End::by("top-left corner", &[Pos::new(0, 0)]),
                End::by("bottom-right corner", &[last]),
            ],
            [first, second] => [End::by("opening", first), End::by("opening", second)],
            [only] if !self.centre.is_empty() => {
                [End::by("opening", only), End::by("open centre", &self.centre)]
            }
            _ => match &self.arrows[..] {
                [first, second] if !marked.iter().any(End::is_known) => {
                    [first, second].map(|it| End::by(BY_ARROW, &self.openings[it.opening]))
                }
                _ => marked,
            },
        }
    }

    /// Arrows that lead in and out say all. Else they stand in for an end that has no mark, and their
    /// own colours count only where they tell apart arrows that point alike.
    fn marked_or_pointed(&self) -> [End; 2] {
        let marked = self.both_marked(&self.spots);
        let are_alike = self.arrows.len() > 1
            && self.arrows.iter().all(|arrow| arrow.points_in == self.arrows[0].points_in);
        if self.arrows.is_empty() || are_alike && marked.iter().all(End::is_known) {
            return marked;
        }
        let is_arrow = |spot: &Spot| {
            let mut arrows = self.arrows.iter();
            arrows.any(|arrow| distance(arrow.middle, middle_of(spot.centre)) < 0.4 * arrow.length)
        };
        let marked = self.both_marked(
            &self
                .spots
                .each_ref()
                .map(|spots| spots.iter().copied().filter(|it| !is_arrow(it)).collect()),
        );
        let is_complete = self.arrows.len() > 1 && !are_alike;
        let marked = if is_complete { Default::default() } else { marked };
        // Arrows that all point in may only show where the two ends are.
        if are_alike && self.arrows.len() == 2 && !marked.iter().any(End::is_known) {
            return marked;
        }
        [0, 1].map(|role| {
            let arrows = self.arrows.iter().filter(|arrow| arrow.points_in == (role == 0));
            let openings = arrows.map(|arrow| &self.openings[arrow.opening]);
            let free = openings.filter(|cells| !self.is_at(&marked[1 - role], cells));
            match marked[role].is_known() {
                true => marked[role].clone(),
                false => End::by(BY_ARROW, &free.flatten().copied().collect::<Vec<_>>()),
            }
        })
    }

    fn doubt_of_guess(&self, marked: &[End; 2], found: &[End; 2]) -> Option<String> {
        if marked.iter().any(End::is_known) || !found.iter().all(End::is_known) {
            return None;
        }
        // A camera may lose an opening, and a maze on paper seldom has neither that nor a mark.
        if self.has_corner_ends && self.geometry.view.is_some() && self.maze.fences().is_some() {
            return Some("no opening or mark was seen, so the ends are a guess".into());
        }
        // Two arrows that point alike may be two ways to an opening that has none.
        (found[0].sign.as_deref() == Some(BY_ARROW)).then(|| {
            let way = if self.arrows[0].points_in { "in" } else { "out" };
            let count = self.openings.len();
            format!("both arrows point {way}, and were taken for the ends among {count} openings")
        })
    }

    /// The one opening, or else the centre, that is left beside a known end.
    fn spare_end(&self, known: &End) -> End {
        match self.openings.iter().filter(|cells| !self.is_at(known, cells)).collect::<Vec<_>>()[..]
        {
            [opening] => End::by("opening", opening),
            [] if self.openings.len() == 1 => End::by("open centre", &self.centre),
            _ => End::default(),
        }
    }

    /// The end that is not given stays as it would have been found, unless the given one is there.
    fn other_end(&self, given: &End, role: usize, marked: [End; 2], infers: bool) -> End {
        let own = &marked[1 - role];
        let spare = if infers && !own.is_known() { self.spare_end(given) } else { own.clone() };
        if spare.is_known() && !self.is_at(given, &spare.cells) || !infers {
            return spare;
        }
        let found = self.infer(marked);
        let is_apart = |end: &&End| end.is_known() && !self.is_at(given, &end.cells);
        match found.iter().all(End::is_known) {
            true => [&found[1 - role], &found[role]].into_iter().find(is_apart).cloned(),
            false => None,
        }
        .unwrap_or(spare)
    }

    fn is_at(&self, end: &End, cells: &[Pos]) -> bool {
        let reach = self.geometry.corridor * 1.5;
        end.cells.iter().any(|&at| self.gap(cells, self.geometry.pixel_of(at)) <= reach)
    }

    fn given_ends(&self, options: &ReadOptions, notes: &mut Notes) -> Result<Ends, Error> {
        let mut ends = [options.starts.clone(), options.exits.clone()];
        let mut carried = [Vec::new(), Vec::new()];
        for (role, pixels) in [&options.start_px, &options.exit_px].into_iter().enumerate() {
            for &at in &ends[role] {
                self.maze.inside(ROLES[role], at)?;
            }
            for &pixel in pixels {
                match self.given(ROLES[role], pixel, notes)? {
                    Some(at) => ends[role].push(at),
                    None => carried[role].extend(self.carried(ROLES[role], pixel, notes)?),
                }
            }
        }
        if let Some(&shared) = carried[0].iter().find(|at| carried[1].contains(at)) {
            return Err(Error::usage(format!(
                "the start and the exit are both outside the maze, and nearest to the opening at {}",
                self.pixels(&[shared])
            ))
            .with_hint(message!("give pixels in the maze; for a map, try {}", mention("literal"))));
        }
        ends.iter_mut().zip(carried).for_each(|(cells, carried)| cells.extend(carried));
        Ok(ends)
    }

    /// `None` outside the maze.
    fn given(&self, role: &str, pixel: [u32; 2], notes: &mut Notes) -> Result<Option<Pos>, Error> {
        let ([x, y], [width, height]) = (pixel, self.geometry.size);
        if x >= width || y >= height {
            let message =
                format!("the {role} pixel {x},{y} is outside the {width}×{height} picture");
            return Err(Error::usage(message).with_hint("pixels are X,Y from 0,0 at the top left"));
        }
        let (to, rival) = match self.place(pixel) {
            Placed::Here(at) => return Ok(Some(at)),
            Placed::Outside => return Ok(None),
            Placed::Moved { to, rival } => (to, rival),
        };
        let place = self.pixels(&[to]);
        let moved =
            format!("the {role} pixel {x},{y} is in no corridor; took the nearest, at {place}");
        match rival.map(|rival| self.pixels(&[rival])) {
            Some(rival) => notes.doubt(
                DoubtKind::Ends,
                Place::Pixel(pixel),
                format_args!("{moved}, but another is as near, at {rival}"),
            ),
            None => notes.push(moved),
        }
        Ok(Some(to))
    }

    /// The opening that a pixel outside the maze stands for.
    fn carried(&self, role: &str, pixel: [u32; 2], notes: &mut Notes) -> Result<Vec<Pos>, Error> {
        let outside = format!("the {role} pixel {},{} is outside the maze", pixel[0], pixel[1]);
        let opening = self.nearest_opening(pixel);
        let opening =
            opening.ok_or_else(|| Error::usage(format!("{outside}, which has no opening")))?;
        let place = self.pixels(&opening[opening.len() / 2..][..1]);
        let moved = format!("{outside}; took the opening at {place}");
        let longest = self.geometry.size[0].max(self.geometry.size[1]) as f32;
        if self.gap(opening, pixel) > (4.0 * self.geometry.corridor).max(longest / 5.0) {
            notes.doubt(DoubtKind::Ends, Place::Pixel(pixel), format_args!("{moved}, far from it"));
        } else {
            notes.push(moved);
        }
        Ok(opening.clone())
    }

    /// Marks of both ends beside one opening are scenery.
    fn both_marked(&self, spots: &[Vec<Spot>; 2]) -> [End; 2] {
        let [start, exit] = spots.each_ref().map(|spots| self.marked(spots));
        match start.cells.iter().any(|at| exit.cells.contains(at)) {
            true => Default::default(),
            false => [start, exit],
        }
    }

    /// The cells under the marks of one end, or else the openings that such marks stand beside.
    fn marked(&self, spots: &[Spot]) -> End {
        let under = spots.iter().filter_map(|spot| match self.place(spot.centre) {
            Placed::Here(at) | Placed::Moved { to: at, .. } => Some(at),
            Placed::Outside => None,
        });
        let mut cells: Vec<Pos> = under.collect();
        if cells.is_empty() {
            let beside = spots.iter().filter_map(|spot| {
                let reach = 3.0 * self.geometry.corridor + 2.0 * spot.size;
                self.nearest_opening(spot.centre).filter(|it| self.gap(it, spot.centre) <= reach)
            });
            cells.extend(beside.flatten());
        }
        if cells.is_empty() && !self.is_on_pixels() {
            // A mark on the outer wall hides the opening that it stands in.
            cells.extend(spots.iter().filter_map(|&Spot { centre: [x, y], size, .. }| {
                let by = (size / 2.0) as u32 + 1;
                let near = [
                    [x + by, y],
                    [x, y + by],
                    [x.saturating_sub(by), y],
                    [x, y.saturating_sub(by)],
                ];
                near.into_iter().find_map(|pixel| self.geometry.cell_at(pixel))
            }));
        }
        End { cells, sign: spots.first().map(|spot| format!("{} mark", spot.hue.name())) }
    }

    fn nearest_opening(&self, pixel: [u32; 2]) -> Option<&Vec<Pos>> {
        self.openings.iter().min_by(|a, b| self.gap(a, pixel).total_cmp(&self.gap(b, pixel)))
    }

    fn gap(&self, cells: &[Pos], pixel: [u32; 2]) -> f32 {
        let middles = cells.iter().map(|&at| middle_of(self.geometry.pixel_of(at)));
        middles.map(|middle| distance(middle, middle_of(pixel))).fold(f32::MAX, f32::min)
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

    fn list_choices(&self, ends: &[End; 2]) -> Message {
        let middles: Vec<Pos> = self.openings.iter().map(|cells| cells[cells.len() / 2]).collect();
        let mut found = match middles.len() {
            0 => "the outer wall has no opening".to_owned(),
            1 => format!("there is one opening, at {}", self.pixels(&middles)),
            count => format!("there are {count} openings, at {}", self.pixels(&middles)),
        };
        if let Some(centre) = self.centre.get(..1) {
            found += &format!(", and an open centre at {}", self.pixels(centre));
        }
        let [start, exit] = ["start-px", "exit-px"].map(|name| mention(name).with("X,Y"));
        match ends.each_ref().map(End::is_known) {
            [false, false] => message!("the ends are unclear: {found}; give {start} and {exit}"),
            [false, true] => message!("the start is unclear: {found}; give {start}"),
            _ => message!("the exit is unclear: {found}; give {exit}"),
        }
    }
}

//! Weighs several readings of a maze that lies on no lattice.

use super::attempt::{Attempt, middle_of};
use super::audit::{self, Concern, Fault};
use super::body::Body;
use super::drawing::Scene;
use super::hull::Hull;
use super::marks::Marks;
use super::photo::{Method, Photo, Polarity};
use super::reading::Reading;
use super::shape::grown;
use super::{freeform, hollow};
use crate::error::Error;
use crate::grid::{Direction, Pos};
use crate::layout::{Cells, Geometry, Perspective, distance};
use crate::read::ReadOptions;

/// A reading that explains less of the picture than this share of the best one's is passed over.
const RIVAL_FIT: f32 = 0.7;
/// The same, for one whose route has no fault.
const CLEAN_FIT: f32 = 0.5;
/// One that explains this share of the picture is looking at the maze, and one below the second
/// may be looking at anything.
const GOOD_FIT: f32 = 0.5;
const POOR_FIT: f32 = 0.2;

pub(super) struct Weighed {
    pub attempt: Attempt,
    pub concerns: Vec<Concern>,
    pub fit: f32,
}

impl Weighed {
    pub(super) fn new(attempt: Attempt, photo: &Photo) -> Self {
        let (concerns, fit) = (audit::concerns(&attempt, photo), audit::fit(&attempt, photo));
        Self { attempt, concerns, fit }
    }

    /// A route that passes through writing goes round it instead, if it can.
    pub(super) fn heeding_writing(
        self,
        photo: &Photo,
        options: &ReadOptions,
    ) -> Result<Self, Error> {
        let passing = self.concerns.iter().find(|it| it.fault == Fault::PassesWriting).copied();
        let Some(passing) = passing else { return Ok(self) };
        let reading = self.attempt.reading.with_writing_as_walls()?;
        let mut around = Self::new(Attempt::new(reading, options)?, photo);
        if around.attempt.line.is_none() {
            return Ok(self);
        }
        if around.attempt.length() > self.attempt.length() + 3.0 * self.attempt.corridor() {
            around.concerns.push(Concern { fault: Fault::Contested, ..passing });
        }
        Ok(around)
    }

    pub(super) fn is_clean(&self) -> bool {
        self.attempt.line.is_some() && self.concerns.is_empty()
    }

    /// A reading on cells takes credit for every edge that it covers, and one on pixels does not.
    fn fit_on_pixels(&self) -> f32 {
        self.fit * if self.attempt.reading.is_on_pixels() { 1.0 } else { 0.6 }
    }

    /// One or two faults may be marks on the paper. More are the walls themselves.
    fn is_riddled(&self) -> bool {
        self.concerns.len() > 2
    }

    /// The lower, the more believable. To cross a plain line is worse than to find no route.
    fn rank(&self) -> (u8, usize) {
        let is_grave = |it: &Concern| matches!(it.fault, Fault::CrossesLine | Fault::LeavesMaze);
        match self.attempt.line {
            Some(_) if self.is_riddled() || self.concerns.iter().any(is_grave) => {
                (2, self.concerns.len())
            }
            Some(_) => (0, self.concerns.len()),
            None => (1, 0),
        }
    }
}

/// Of the readings that are `known`, the first stands unless it is found wanting. `None` if there is
/// nothing that looks like a maze.
pub(super) fn choose(
    known: Vec<Weighed>,
    photo: &Photo,
    options: &ReadOptions,
) -> Result<Option<Weighed>, Error> {
    let (known_count, mut all) = (known.len(), known);
    let is_settled = |all: &[Weighed]| all.iter().any(|it| it.is_clean() && it.fit >= GOOD_FIT);
    let likeliest = all.first().map_or(Polarity::Dark, |first| first.attempt.reading.polarity);
    let add = |all: &mut Vec<Weighed>, method, polarity, is_sealed| -> Result<(), Error> {
        if let Some(reading) = read(photo, method, polarity, is_sealed, options) {
            let weighed = Weighed::new(Attempt::new(reading, options)?, photo);
            all.push(weighed.heeding_writing(photo, options)?);
        }
        Ok(())
    };
    // The first of these is always tried, as a second opinion.
    for polarity in [likeliest, likeliest.opposite()] {
        if polarity != likeliest && all.iter().any(|it| it.fit > RIVAL_FIT) {
            break;
        }
        for method in [Method::Strokes, Method::Masses, Method::Bold, Method::Colours] {
            if (polarity, method) == (likeliest, Method::Strokes) || !is_settled(&all) {
                add(&mut all, method, polarity, true)?;
            }
        }
    }
    // A ring of paper round the maze has a fair fit too, but is not itself like a maze.
    let is_serious = |it: &&Weighed| it.attempt.has_ends() || it.attempt.reading.is_surely_maze;
    let best_fit = all.iter().filter(is_serious).map(Weighed::fit_on_pixels).fold(0.0, f32::max);
    let is_eligible = |it: &Weighed| {
        it.attempt.has_ends()
            && it.fit >= best_fit * if it.is_clean() { CLEAN_FIT } else { RIVAL_FIT }
    };
    if !all.iter().any(|it| is_eligible(it) && it.is_clean()) {
        let fittest = all.iter().find(|it| it.fit_on_pixels() == best_fit);
        let polarity = fittest.map_or(likeliest, |it| it.attempt.reading.polarity);
        add(&mut all, Method::Strokes, polarity, false)?;
    }
    let is_given = !options.start_px.is_empty() && !options.exit_px.is_empty();
    let is_believable = |&index: &usize| {
        is_eligible(&all[index]) && (index < known_count || is_given || all[index].fit >= 0.4)
    };
    let Some(best) = (0..all.len()).filter(is_believable).min_by_key(|&index| all[index].rank())
    else {
        // With no ends to go by, the best that can be done is to list the right openings.
        let least = if best_fit < GOOD_FIT { 0.0 } else { RIVAL_FIT * best_fit };
        let is_fit = |index: usize| {
            (index < known_count || best_fit >= GOOD_FIT && is_serious(&&all[index]))
                && all[index].fit >= least
        };
        let index = (0..all.len()).find(|&index| is_fit(index));
        return Ok(index.map(|index| with_stray(all.swap_remove(index), is_given, best_fit)));
    };
    let mut chosen = all.remove(best);
    let polarity = chosen.attempt.reading.polarity;
    let rivals = all.iter().filter(|it| {
        it.fit >= CLEAN_FIT * best_fit
            && it.attempt.line.is_some()
            && it.attempt.reading.polarity == polarity
    });
    if chosen.attempt.line.is_none() {
        let near_misses = rivals.filter(|it| !it.is_riddled());
        chosen.concerns.extend(near_misses.filter_map(|it| it.concerns.first()).next());
    } else if chosen.concerns.is_empty() {
        let is_weighty = |it: &&Weighed| {
            let has_same_ends =
                it.attempt.has_ends_of(&chosen.attempt, 3.0 * it.attempt.corridor());
            it.is_clean() && (has_same_ends || it.fit > 1.15 * chosen.fit)
        };
        let contest = rivals.filter(is_weighty).find_map(|it| contest(&chosen, it));
        chosen.concerns.extend(contest);
    }
    if chosen.concerns.is_empty() && chosen.attempt.reading.geometry.view.is_some() {
        chosen.concerns.extend(lost_walls(&chosen.attempt));
    }
    Ok(Some(with_stray(chosen, is_given, best_fit)))
}

/// A reading of the thumbnail drops the walls that run into a shadow or the grain of a table.
fn lost_walls(Attempt { reading, ends, line, .. }: &Attempt) -> Option<Concern> {
    let Cells::Pixels(walls) = &reading.geometry.cells else { return None };
    let concern = |fault, at| Concern { fault, at: middle_of(reading.geometry.pixel_of(at)) };
    let depth = (2.0 * reading.geometry.corridor / reading.geometry.scale()) as usize;
    let hull = Hull::of(walls);
    let is_deep = |at: Pos| {
        at.row.min(at.col) >= depth
            && Direction::ALL.into_iter().all(|way| hull.holds(at.moved(way, depth as _), 0))
    };
    let mut openings = reading.openings.iter().flatten().filter(|at| ends.concat().contains(at));
    match openings.find(|&&at| is_deep(at)) {
        Some(&at) => Some(concern(Fault::Bay, at)),
        None => line.is_none().then(|| concern(Fault::Shut, ends[0][0])),
    }
}

fn with_stray(mut chosen: Weighed, is_given: bool, best_fit: f32) -> Weighed {
    let least = (CLEAN_FIT * best_fit).max(if is_given { 0.0 } else { POOR_FIT });
    if let Some(&start) = chosen.attempt.ends[0].first().filter(|_| chosen.fit < least) {
        let at = chosen.attempt.reading.geometry.pixel_of(start).map(|part| part as f32);
        chosen.concerns.push(Concern { fault: Fault::Stray, at });
    }
    chosen
}

/// Two routes of about one length may pass an island on either side, and both be right.
pub(super) fn contest(chosen: &Weighed, rival: &Weighed) -> Option<Concern> {
    let (own, other) = (&chosen.attempt, &rival.attempt);
    let reach = 1.5 * own.corridor().max(other.corridor());
    let ratio = own.length() / other.length();
    if (0.93..1.07).contains(&ratio) && own.has_ends_of(other, 2.0 * reach) {
        return None;
    }
    let at = own.parting(other, reach).or_else(|| other.parting(own, reach))?;
    // A thumbnail loses the walls that a mark laps over.
    let is_at_mark =
        own.reading.spots.iter().flatten().any(|spot| {
            distance(at, spot.centre.map(|part| part as f32)) < spot.size + 2.0 * reach
        });
    if is_at_mark && ratio > 1.0 && own.reading.geometry.view.is_none() {
        return None;
    }
    Some(Concern { fault: Fault::Contested, at })
}

/// A reading on the thumbnail's pixels.
fn read(
    photo: &Photo,
    method: Method,
    polarity: Polarity,
    is_sealed: bool,
    options: &ReadOptions,
) -> Option<Reading> {
    let factor = photo.thumbnail.factor;
    let given = options.start_px.iter().chain(&options.exit_px);
    let given: Vec<[u32; 2]> = given.map(|pixel| pixel.map(|part| part / factor as u32)).collect();
    let cores = grown(&photo.spots.plane.inverted(), 1).inverted();
    let mut ink = method.ink(photo, polarity)?.without(&cores);
    hollow::fill(&mut ink, given.iter().copied()).ok()?;
    let spots = [photo.spots.all.clone(), Vec::new()];
    let marks = Marks { spots, ..Marks::hiding(photo.spots.plane.clone()) };
    let body = Body::find(&ink, false, Some(&marks.hidden)).ok()??;
    let scene = Scene { body, marks, is_crisp: false };
    let reading = freeform::read(&scene, is_sealed, &given).ok()?;
    let corridor = reading.geometry.corridor * factor as f32;
    let is_inside = |[x, y]: [u32; 2]| {
        let at = Pos::new(y as usize / factor, x as usize / factor);
        reading.maze.contains(at) && reading.outside.as_ref().is_none_or(|out| !out.get(at))
    };
    let spots = photo.spots.ends(corridor + (scene.body.gauge.wall() * factor) as f32, is_inside);
    let description = format!(
        "{}, {}; corridors about {corridor:.0} pixels wide, solved pixel by pixel",
        polarity.describe(),
        method.describe(),
    );
    let view = Some(Perspective::scaling(factor as f32));
    let geometry = Geometry { size: photo.thumbnail.size, corridor, view, ..reading.geometry };
    let writing = scene.body.writing;
    let mut reading = Reading { geometry, spots, polarity, description, writing, ..reading };
    photo.find_arrows(&mut reading, &[]);
    Some(reading)
}

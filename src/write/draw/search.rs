//! What a picture shows of a search that is under way.

use std::borrow::Cow;

use super::caption::{Paragraph, Sign};
use super::ground::{Wash, colour_of};
use super::palette;
use super::subject::{Subject, capitalised};
use crate::maze::Walk;
use crate::replay::Replay;
use crate::search::classic::Algorithm;
use crate::words::counted;
use crate::write::traces::MovedBoxes;

/// A taller stack shows by the colour of its cells alone.
const MAX_STACK_DRAWN: usize = 5000;

impl<'a> Subject<'a> {
    pub(super) fn replay(replay: &'a Replay) -> Self {
        let (maze, algorithm) = (replay.maze(), replay.algorithm());
        let mut subject =
            Self { wash: Wash::States(replay.states(), maze.cols()), ..Self::default() };
        let (stacked, ended) =
            (algorithm == Algorithm::Backtrack, replay.step() == replay.last_step());
        let waiting = replay.waiting(if stacked { MAX_STACK_DRAWN + 1 } else { 12 });
        if let Some(route) = replay.solution().route().filter(|_| ended) {
            subject.walk = Some((Cow::Borrowed(&route.walk), palette::ROUTE));
            subject.boxes = MovedBoxes::by(maze, route);
        } else if let [above @ .., bottom] = &waiting[..]
            && stacked
            && above.len() < MAX_STACK_DRAWN
        {
            let walk = Walk::through(bottom.at(), above.iter().rev().map(|cell| cell.at()));
            subject.walk = Some((Cow::Owned(walk), palette::ROUTE));
        }
        subject.ringed.extend(replay.at().filter(|_| !ended).map(|at| (at, palette::INK)));

        let caption = &mut subject.caption;
        caption.headline = format!("{algorithm}: {} visited", counted(replay.visited(), "cell"));
        if replay.legs() > 1 {
            caption.headline += &format!(", {}", replay.leg_title().replace('→', "to"));
        }
        let listed: Vec<String> =
            waiting.iter().take(4).map(|cell| cell.at().to_string()).collect();
        let contents = match replay.waiting_count() - listed.len() {
            _ if listed.is_empty() => "empty".to_owned(),
            0 => listed.join(" "),
            more => format!("{} and {more} more", listed.join(" ")),
        };
        let title = capitalised(replay.waiting_title());
        let lines = [(format!("{title}: {contents}"), 1), (format!("{}.", replay.sentence()), 2)];
        caption.paragraphs =
            lines.map(|(words, lines)| Paragraph { words, fixed_lines: Some(lines) }).into();
        let key = replay.key().into_iter();
        caption.key =
            key.map(|(state, words)| (Sign::Swatch(colour_of(state)), words.into())).collect();
        subject
    }
}

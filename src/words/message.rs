//! Text that remembers where it mentions settings.

use std::fmt::{self, Write};
use std::ops::Range;

use super::mention::{Mark, name_and_value};
use super::printable;

/// As `format!`, but it gives a [`Message`], which keeps the mentions among its arguments.
macro_rules! message {
    ($($arguments:tt)*) => {
        $crate::words::Message::new(format_args!($($arguments)*))
    };
}
pub(crate) use message;

/// A sentence that is safe to print. It displays with its mentions, so it can be part of another.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Message {
    text: String,
    mentions: Vec<Range<usize>>,
}

impl Message {
    pub(crate) fn new(text: impl fmt::Display) -> Self {
        Self::record(&text, printable)
    }

    fn record(text: &dyn fmt::Display, clean: fn(&str) -> String) -> Self {
        let mut recorder = Recorder { message: Self::default(), opened: None, clean };
        write!(recorder, "{text}").expect("a recorder takes any text");
        recorder.message
    }

    /// The text, with each mention as the command's flag.
    pub(crate) fn as_str(&self) -> &str {
        &self.text
    }

    /// The stretches of text in order, each with whether it is a mention.
    fn stretches(&self) -> impl Iterator<Item = (&str, bool)> {
        let ends = self.mentions.iter().flat_map(|span| [(span.start, false), (span.end, true)]);
        ends.chain([(self.text.len(), false)]).scan(0, |start, (end, is_mention)| {
            Some((&self.text[std::mem::replace(start, end)..end], is_mention))
        })
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.stretches().try_for_each(|(text, is_mention)| match is_mention {
            true => [Mark::Open.piece(), text, Mark::Close.piece()]
                .into_iter()
                .try_for_each(|piece| f.write_str(piece)),
            false => f.write_str(text),
        })
    }
}

/// `text` as it displays, but with what `spell` makes of each mention's name and value.
pub(crate) fn respell(
    text: &dyn fmt::Display,
    spell: impl Fn(&str, Option<&str>) -> String,
) -> String {
    let spelled = |(text, is_mention): (&str, bool)| match is_mention {
        true => {
            let (name, value) = name_and_value(text);
            spell(name, value)
        }
        false => text.to_owned(),
    };
    Message::record(text, str::to_owned).stretches().map(spelled).collect()
}

struct Recorder {
    message: Message,
    /// Where the mention that is being written began.
    opened: Option<usize>,
    clean: fn(&str) -> String,
}

impl Write for Recorder {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        let Message { text, mentions } = &mut self.message;
        match Mark::of(piece) {
            Some(Mark::Open) => self.opened = Some(text.len()),
            Some(Mark::Close) => mentions.extend(self.opened.take().map(|start| start..text.len())),
            None => *text += &(self.clean)(piece),
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::mention;

    fn mentions(message: &Message) -> Vec<&str> {
        message.stretches().filter(|stretch| stretch.1).map(|stretch| stretch.0).collect()
    }

    #[test]
    fn mentions_outlast_nesting_and_escaping() {
        let inner = message!("\x1b use {}", mention("legend").quoting("\x07=wall"));
        let outer = message!("{inner}, or {}", mention("exact"));
        assert_eq!(outer.as_str(), r"\u{1b} use --legend '\u{7}=wall', or --exact");
        assert_eq!(mentions(&outer), [r"--legend '\u{7}=wall'", "--exact"]);
    }

    #[test]
    fn a_copy_of_a_mention_is_only_text() {
        let copy = mention("breaks").with(2).to_string();
        let message = message!("{}{copy}{}", &copy[..0], &copy[copy.len()..]);
        assert_eq!((message.as_str(), mentions(&message)), ("--breaks 2", vec![]));
    }
}

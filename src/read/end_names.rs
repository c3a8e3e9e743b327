//! What people call the two ends, in words and in single symbols.

pub(super) use crate::layout::End;

impl End {
    /// The end that a label or a variable names, in any case.
    pub(super) fn of_word(word: &str) -> Option<Self> {
        let word = word.to_lowercase().replace([' ', '_'], "");
        let tails = ["position", "pos", "point", "cell", "here"];
        match tails.iter().find_map(|tail| word.strip_suffix(tail)).unwrap_or(&word) {
            "s" | "start" | "begin" | "in" | "enter" | "entry" | "entrance" | "source" | "src" => {
                Some(Self::Start)
            }
            "e" | "end" | "exit" | "out" | "goal" | "finish" | "target" | "destination"
            | "dest" => Some(Self::Exit),
            _ => None,
        }
    }

    /// The end that a symbol usually marks.
    pub(super) fn of_symbol(symbol: &str) -> Option<Self> {
        match symbol.trim_end_matches('\u{fe0f}') {
            "A" | "a" | "P" | "p" | "@" | "🟩" | "🟢" | "🐭" | "🐁" | "🚶" | "🤖" => {
                Some(Self::Start)
            }
            "B" | "b" | "F" | "f" | "T" | "t" | "D" | "Z" | "$" => Some(Self::Exit),
            "🟥" | "🔴" | "🏁" | "🚩" | "🧀" | "🚪" | "🎯" => Some(Self::Exit),
            word if word.len() > 1 => Self::of_word(word),
            _ => None,
        }
    }
}

/// The end that each of these lone symbols is, in their order, if there is one for each `missing`
/// end. With it comes whether any person would agree.
pub(super) fn share_out(lone: &[&str], missing: &[End]) -> Option<(Vec<End>, bool)> {
    match (lone, missing) {
        (&[symbol], &[end]) => {
            // A small letter is as likely a key that lacks its door.
            let is_usual = End::of_symbol(symbol) == Some(end);
            Some((vec![end], is_usual && !symbol.parse().is_ok_and(char::is_lowercase)))
        }
        (&[first, second], [_, _]) => {
            let (first, second) = (End::of_symbol(first), End::of_symbol(second));
            let end = first.or(second.map(End::other)).unwrap_or(End::Start);
            Some((vec![end, end.other()], second != Some(end)))
        }
        _ => None,
    }
}

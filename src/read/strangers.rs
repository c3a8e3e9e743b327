//! Files that are handed to a maze solver by mistake. Each is named for what it is.

use super::Source;
use crate::error::Error;
use crate::words::{mention, message};

/// So many lines at the top tell what a file is.
const SAMPLE: usize = 40;
/// The keys under which YAML may hold a maze as an array.
const MAZE_KEYS: [&str; 6] = ["maze", "grid", "map", "board", "cells", "matrix"];

pub(super) fn refuse(source: Source) -> Result<(), Error> {
    let lines = source.lines().map(|line| line.text).filter(|line| !line.trim().is_empty());
    let mut rest = lines.take(SAMPLE);
    let Some(first) = rest.next() else { return Ok(()) };
    let (what, hint) = match head(first) {
        head if head.contains("#v") && is_link(first.trim()) && rest.clone().next().is_none() => (
            "a link to the playground",
            message!("open it in a browser, and save the maze there as text"),
        ),
        head if is_scenario(head) => (
            "a Moving AI scenario",
            message!("it holds queries; give it to mazeway batch, after the map that it names"),
        ),
        _ if is_yaml(first, rest) => (
            "YAML",
            message!(
                "if it holds a maze, keep that alone, or use {}",
                mention("input").with("text")
            ),
        ),
        _ => return Ok(()),
    };
    Err(source.point(Error::input(format!("this is {what}, not a maze")).with_hint(hint), first))
}

/// A line may be a whole array of many megabytes, and its beginning tells enough.
fn head(line: &str) -> &str {
    &line[..line.floor_char_boundary(4096)]
}

fn is_link(line: &str) -> bool {
    line.split_once("#v").is_some_and(|(address, fragment)| {
        let (version, payload) = fragment.split_once('.').unwrap_or_default();
        let is_packed =
            payload.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        // Whatever zlib packs with its usual window begins with this letter in base64.
        let has_address = address.contains("://") || address.is_empty() && payload.starts_with('e');
        has_address && version.parse::<u32>().is_ok() && is_packed
    })
}

fn is_scenario(line: &str) -> bool {
    let mut words = line.split_whitespace();
    match [words.next(), words.next(), words.next()] {
        [Some("version"), Some(number), None] => {
            crate::lean::real(number).is_some() && line.starts_with('v')
        }
        [Some(bucket), Some(map), Some(_)] => {
            bucket.parse::<u32>().is_ok() && map.ends_with(".map")
        }
        _ => false,
    }
}

/// Whether all that is not nested is `key: value`, and no key is that of a maze in brackets.
fn is_yaml<'a>(first: &'a str, rest: impl Iterator<Item = &'a str>) -> bool {
    let is_outermost = |line: &&str| {
        !line.starts_with([' ', '\t', ']']) && !line.starts_with("- ") && !line.starts_with("# ")
    };
    let is_marked = first.trim_end() == "---";
    let mut keys = 0;
    for line in (!is_marked).then_some(first).into_iter().chain(rest).filter(is_outermost) {
        let Some((key, value)) = line.split_once(':') else { return false };
        let is_key = key.starts_with(char::is_alphabetic)
            && key.chars().all(|symbol| symbol.is_alphanumeric() || "_-".contains(symbol));
        let is_maze =
            MAZE_KEYS.contains(&&*key.to_lowercase()) && value.trim_start().starts_with('[');
        if !is_key
            || is_maze
            || value.contains('=')
            || !(value.is_empty() || value.starts_with(' '))
        {
            return false;
        }
        keys += 1;
    }
    keys > usize::from(!is_marked)
}

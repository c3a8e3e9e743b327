//! The comment that carries a level's own settings: `; mazeway 1: --spend-keys --legend '*=wall'`.

use super::ReadOptions;
use super::source::Line;
use crate::error::{Error, ErrorKind};
use crate::settings::{Kind, Setting, Value};

/// If this comment is a header line, takes from it what `options` leave open.
pub(super) fn read(line: Line, options: &mut ReadOptions) -> Result<(), Error> {
    let comment = line.text.trim_start().trim_start_matches(';').trim_start();
    let rest = match comment.split_at_checked("mazeway".len()) {
        Some((name, rest)) if name.eq_ignore_ascii_case("mazeway") => rest.trim_start(),
        _ => return Ok(()),
    };
    let point = |error, rest: &str| line.point(error, line.text.len() - rest.len());
    let after_digits = rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    let version = &rest[..rest.len() - after_digits.len()];
    let mut flags = match (version, after_digits.trim_start().strip_prefix(':')) {
        ("1", Some(flags)) => flags,
        ("", flags) if !flags.unwrap_or(rest).trim_start().starts_with("--") => return Ok(()),
        (_, None) if !after_digits.trim_start().starts_with("--") => return Ok(()),
        ("" | "1", _) => {
            let error = Error::input("a header line begins with its version and a colon");
            return Err(point(error.with_hint("begin it with '; mazeway 1:'"), rest));
        }
        _ => {
            let message = format!("the header is of version {version}, and this mazeway reads 1");
            return Err(point(Error::input(message).with_hint("use a newer mazeway"), rest));
        }
    };
    let mut header = ReadOptions::default();
    while !flags.trim_start().is_empty() {
        let flag = flags.trim_start();
        flags = flag;
        read_flag(&mut flags, &mut header)
            .map_err(|error| point(error.with_kind(ErrorKind::Input), flag))?;
    }
    options.fall_back_on(header.with_preset_spelled_out());
    Ok(())
}

fn read_flag(rest: &mut &str, header: &mut ReadOptions) -> Result<(), Error> {
    let word = next_word(rest)?;
    let (flag, attached) = word.split_once('=').map_or((&*word, None), |(f, v)| (f, Some(v)));
    let allowed = || Setting::all().filter(|setting| setting.is_in_header);
    let name = flag.strip_prefix("--").unwrap_or_default();
    let plain = allowed().find(|setting| setting.name == name);
    let is_negated =
        |row: &&Setting| row.can_be_negated() && name.strip_prefix("no-") == Some(row.name);
    let Some(setting) = plain.or_else(|| allowed().find(is_negated)) else {
        let flags: Vec<String> = allowed().map(|row| row.flag(&Value::Switch(true))).collect();
        return Err(Error::input(format!("'{flag}' cannot stand in a header line"))
            .with_hint(format!("a header takes {}", flags.join(", "))));
    };
    let value = match (setting.kind, attached) {
        (Kind::Switch, None) => Value::Switch(plain.is_some()),
        (Kind::Switch, Some(_)) => return Err(Error::input(format!("{flag} takes no value"))),
        (kind, Some(text)) => kind.parse(text)?,
        (_, None) if rest.trim().is_empty() => {
            return Err(Error::input(format!("{flag} needs a value")));
        }
        (kind, None) => kind.parse(&next_word(rest)?)?,
    };
    header.add(setting, value)
}

/// Takes one word off as a shell would, but that a web page may have curled the quotes.
fn next_word(rest: &mut &str) -> Result<String, Error> {
    let (mut word, mut open) = (String::new(), None);
    let mut symbols = rest.trim_start().chars();
    for symbol in symbols.by_ref() {
        let quote = match symbol {
            '\'' | '‘' | '’' => Some('\''),
            '"' | '“' | '”' => Some('"'),
            _ => None,
        };
        match open {
            None if symbol.is_whitespace() => break,
            None if quote.is_some() => open = quote,
            Some(_) if quote == open => open = None,
            _ => word.push(symbol),
        }
    }
    *rest = symbols.as_str();
    open.map_or(Ok(word), |quote| Err(Error::input(format!("a {quote} is never closed"))))
}

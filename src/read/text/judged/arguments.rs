//! A function's arguments, with or without their names: `grid = [[0,1],[1,0]], k = 1`.

use super::stated::Stated;
use super::{Case, page};
use crate::error::Error;
use crate::layout::{End, Field, Fields, Item};
use crate::read::text::named::{self, Named};
use crate::read::text::tokens::{Token, Tokens, past_comments};
use crate::read::text::{array, no_maze};
use crate::read::{ReadOptions, Source};
use crate::words::{mention, message};

/// These stand before a value, and are not its name.
const LABELS: [&str; 2] = ["input", "example"];
const TYPES: [&str; 6] = ["int", "i32", "usize", "number", "list", "tuple"];

#[derive(Clone, Copy)]
struct Argument<'a> {
    name: Option<&'a str>,
    value: &'a str,
}

impl<'a> Argument<'a> {
    fn is_grid(&self) -> bool {
        let mut inside = Tokens::new(self.value).skip(1);
        matches!(inside.next(), Some(Token::Open(_) | Token::Text(_)))
    }

    fn words(&self) -> Vec<&'a str> {
        let word = |token| if let Token::Word(word) = token { Some(word) } else { None };
        Tokens::new(self.value).filter_map(word).collect()
    }

    fn is_called_for(&self, item: &Item) -> bool {
        let Some(name) = self.name else { return false };
        item.name.as_ref().is_some_and(|own| own.eq_ignore_ascii_case(name))
            || item.field.word().eq_ignore_ascii_case(&name.replace('_', "-"))
            || End::of_word(name).is_some_and(|end| item.field == Field::End(end))
    }
}

fn is_one_of(word: &str, words: &[&str]) -> bool {
    words.iter().any(|known| known.eq_ignore_ascii_case(word))
}

/// The text up to the bracket that closes its first one, or all of it if none does.
fn bracketed(text: &str) -> &str {
    let (mut tokens, mut depth) = (Tokens::new(text), 0);
    for token in tokens.by_ref() {
        depth += i32::from(matches!(token, Token::Open(_)))
            - i32::from(matches!(token, Token::Close(_)));
        if depth == 0 {
            break;
        }
    }
    &text[..text.len() - tokens.rest.len()]
}

/// The numbers and lists of a text, without the declarations and prose around them.
fn scan(source: Source<'_>) -> Vec<Argument<'_>> {
    let is_part_of_word = |symbol: char| symbol.is_alphanumeric() || "_.-".contains(symbol);
    let (mut all, mut rest) = (Vec::new(), source.text);
    let (mut word, mut name) = (None, None);
    loop {
        rest = past_comments(rest);
        let Some(first) = rest.chars().next() else { return all };
        let before = &source.text[..source.offset_of(rest)];
        let mut length = first.len_utf8();
        let mut value = None;
        if "[{(".contains(first) {
            let mut inside = Tokens::new(&rest[1..]);
            let is_object = matches!(inside.next(), Some(Token::Text(_)))
                && inside.rest.trim_start().starts_with(':');
            let is_attached =
                before.ends_with(|symbol: char| is_part_of_word(symbol) || symbol == ']');
            if first == '[' && is_attached && !rest[1..].trim_start().starts_with(['[', '"', '\''])
            {
                // The dimensions of a type.
                length = rest.find(']').map_or(1, |end| end + 1);
            } else if !(is_object || first == '(' && is_attached) {
                value = Some(bracketed(rest));
            }
        } else if is_part_of_word(first) {
            length = rest.find(|symbol| !is_part_of_word(symbol)).unwrap_or(rest.len());
            let this = &rest[..length];
            let here = Source { text: rest, ..source };
            // Without a bound, each word of a long line would look at all of it.
            let top = Source { text: &rest[..rest.floor_char_boundary(80)], ..source };
            if top.lines().next().is_some_and(|line| page::is_output(line.text)) {
                let next = here.lines().skip(1).find(|line| page::is_input(line.text));
                length = next.map_or(rest.len(), |line| here.offset_of(line.text));
            } else if this.parse::<f64>().is_err() && !this.eq_ignore_ascii_case("true") {
                word = Some(this).filter(|word| !is_one_of(word, &LABELS));
            } else if name.is_some()
                || !before.trim_end_matches([' ', '#']).ends_with(char::is_alphabetic)
            {
                value = Some(this);
            }
        } else if rest.starts_with("==") {
            // What a test expects.
            length = rest.find('\n').unwrap_or(rest.len());
        } else if "=:".contains(first) {
            let last = word.take();
            name = if last.is_some_and(|word| is_one_of(word, &TYPES)) { name } else { last };
        }
        if let Some(value) = value {
            all.push(Argument { name: name.take(), value });
            (length, word) = (value.len().max(length), None);
        }
        rest = &rest[length..];
    }
}

pub(super) fn read(
    source: Source,
    fields: &Fields,
    options: &ReadOptions,
) -> Result<Vec<Case>, Error> {
    let all = scan(source);
    let grids: Vec<usize> = (0..all.len()).filter(|&index| all[index].is_grid()).collect();
    let &first = grids.first().ok_or_else(no_maze)?;
    if let Some(&second) = grids.get(1).filter(|_| !options.has_cases()) {
        let hint = message!("for several mazes, use {}", mention("cases"));
        return Err(source
            .point(Error::input("a second grid begins here").with_hint(hint), all[second].value));
    }
    if let Some(&excess) = grids.get(super::MAX_MAZES) {
        return Err(source.point(super::too_many_mazes(), all[excess].value));
    }
    // Each maze has as many values before its grid as the first has.
    let mut bounds = vec![0];
    for pair in grids.windows(2) {
        bounds.push((pair[1] - first).max(pair[0] + 1));
    }
    bounds.push(all.len());
    let has_answers = page::lists_answers(source);
    let one = |span: &[usize]| {
        let mut arguments = all[span[0]..span[1]].to_vec();
        arguments.pop_if(|last| has_answers && !last.is_grid());
        case(source, arguments, fields, options)
    };
    bounds.windows(2).map(one).collect()
}

fn case<'a>(
    source: Source<'a>,
    mut left: Vec<Argument<'a>>,
    fields: &Fields,
    options: &ReadOptions,
) -> Result<Case, Error> {
    let grid = left.remove(left.iter().position(Argument::is_grid).ok_or_else(no_maze)?);
    let (mut table, _) = array::bare_table(source, grid.value, &options.legend)?;
    let mut stated = Stated::new(source, fields, options);
    let mut open = Vec::new();
    for item in fields.items.iter().filter(|item| !item.field.is_grid()) {
        match left.iter().position(|argument| argument.is_called_for(item)) {
            Some(index) => take(source, &mut stated, item.field, left.remove(index))?,
            None => open.push(item),
        }
    }
    // An array shows its size, so that is seldom given beside it.
    if left.len() != open.len() {
        open.retain(|item| item.field.setting().is_some());
    }
    for item in open {
        let may_be = |argument: &Argument| match argument.name {
            Some(name) => {
                item.name.is_none() && item.field.setting().is_some() && !named::is_known(name)
            }
            None => true,
        };
        let Some(index) = left.iter().position(may_be) else { continue };
        let argument = left.remove(index);
        table.notes.extend(
            argument.name.map(|name| format!("'{name}' was read as {}", item.field.word())),
        );
        take(source, &mut stated, item.field, argument)?;
    }
    let with_name = |&Argument { name, value }: &Argument<'a>| match name {
        Some(name) => Ok(Named { name, value }),
        None => {
            let hint = message!("take it out, or say what it is with {}", mention("fields"));
            Err(source.point(Error::input("this value is one too many").with_hint(hint), value))
        }
    };
    let others: Vec<Named> = left.iter().map(with_name).collect::<Result<_, _>>()?;
    table.named_ends =
        named::sort_out(source, &others, [table.rows.len(), table.cols], &mut table.notes);
    stated.into_case(source, table)
}

fn take<'a>(
    source: Source<'a>,
    stated: &mut Stated<'a, '_>,
    field: Field,
    argument: Argument<'a>,
) -> Result<(), Error> {
    let words = argument.words();
    if words.len() != field.numbers() && field != Field::Skipped {
        let wanted = if field.numbers() == 1 { "one number" } else { "a row and a column" };
        return Err(
            source.point(Error::input(format!("{} is {wanted}", field.word())), argument.value)
        );
    }
    if argument.value.starts_with(['[', '{', '(']) && !argument.value.ends_with([']', '}', ')']) {
        let error = Error::input("this bracket is never closed").with_hint("is the input cut off?");
        return Err(source.point(error, argument.value));
    }
    stated.take(field, &words)
}

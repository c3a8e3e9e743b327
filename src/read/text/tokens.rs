//! The words, strings and brackets of an array pasted from a program.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// Each holds the text from its bracket on.
    Open(&'a str),
    Close(&'a str),
    /// The inside of a string or a character literal.
    Text(&'a str),
    /// A number, or a symbol without quotes.
    Word(&'a str),
    /// The text from a quote on that its line never closes.
    Unclosed(&'a str),
}

/// Leaves out commas, comments, and the calls and types around a list, as in `new int[] {`.
#[derive(Clone, Debug)]
pub(super) struct Tokens<'a> {
    pub rest: &'a str,
}

/// The quotes that can close a string that this character opens, if it is a quote.
pub(super) fn closing_quotes(symbol: char) -> Option<&'static [char]> {
    const FAMILIES: [&[char]; 3] = [&['"', '“', '”'], &['\'', '‘', '’'], &['`']];
    FAMILIES.into_iter().find(|family| family.contains(&symbol))
}

fn ends_word(symbol: char) -> bool {
    symbol.is_whitespace() || ",;[]{}()".contains(symbol) || closing_quotes(symbol).is_some()
}

/// The text past white space and comments.
pub(super) fn past_comments(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        // A # alone between commas is a wall, as Java prints one.
        let is_remark = |after: &str| {
            let after = after.trim_start_matches(' ');
            !after.is_empty() && !after.starts_with([',', ']', '}'])
        };
        let end = if text.starts_with("//") || text.strip_prefix('#').is_some_and(is_remark) {
            text.find(['\n', '\r'])
        } else if text.starts_with("/*") {
            text.find("*/").map(|end| end + 2)
        } else {
            return text;
        };
        text = &text[end.unwrap_or(text.len())..];
    }
}

/// The text past a call such as `.split("")`, which only takes the string before it apart.
fn past_split(text: &str) -> &str {
    let is_quote = |symbol| closing_quotes(symbol).is_some();
    let call = text.strip_prefix(".split(");
    let end = call.map(|call| call.trim_start_matches(|c| is_quote(c) || c == ' ' || c == ','));
    end.and_then(|end| end.strip_prefix(')')).unwrap_or(text)
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { rest: text }
    }

    fn string(&mut self, opener: char, closers: &[char]) -> Token<'a> {
        let inside = &self.rest[opener.len_utf8()..];
        let mut symbols = inside.char_indices();
        while let Some((at, symbol)) = symbols.next() {
            match symbol {
                '\\' => drop(symbols.next()),
                '\n' | '\r' => break,
                _ if closers.contains(&symbol) => {
                    self.rest = past_split(symbols.as_str());
                    let inside = &inside[..at];
                    // Lines that a program read keep their line breaks.
                    let bare = inside.strip_suffix("\\n").filter(|bare| !bare.ends_with('\\'));
                    return Token::Text(bare.unwrap_or(inside));
                }
                _ => {}
            }
        }
        let all = self.rest;
        self.rest = &all[all.len()..];
        Token::Unclosed(all)
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            self.rest = past_comments(self.rest);
            let (text, first) = (self.rest, self.rest.chars().next()?);
            if let Some(closers) = closing_quotes(first) {
                return Some(self.string(first, closers));
            }
            let length = text.find(ends_word).unwrap_or(text.len()).max(first.len_utf8());
            let (word, rest) = text.split_at(length);
            self.rest = rest;
            match first {
                ',' | ';' => {}
                '[' | '{' | '(' => return Some(Token::Open(text)),
                ']' | '}' | ')' => return Some(Token::Close(text)),
                _ if word == "..." && rest.starts_with(['"', '\'']) => {}
                _ if !word.contains(char::is_alphabetic) => return Some(Token::Word(word)),
                _ if rest.starts_with("[]") || rest.starts_with("()") => self.rest = &rest[2..],
                _ if word == "new" || rest.starts_with(['[', '{', '(']) => {}
                _ => return Some(Token::Word(word)),
            }
        }
    }
}

/// Each character of a string, with the text from where it is written on.
pub(super) fn unescaped(mut text: &str) -> impl Iterator<Item = (char, &str)> {
    std::iter::from_fn(move || {
        let (place, mut symbols) = (text, text.chars());
        let mut symbol = symbols.next()?;
        text = symbols.as_str();
        if symbol == '\\' {
            let code = |digits: usize| {
                let code = u32::from_str_radix(text.get(1..=digits)?, 16).ok()?;
                Some((char::from_u32(code)?, 1 + digits))
            };
            let escape = match symbols.next() {
                Some('u') => code(4),
                Some('x') => code(2),
                Some(plain @ ('\\' | '/' | '"' | '\'')) => Some((plain, 1)),
                _ => None,
            };
            if let Some((escaped, length)) = escape {
                (symbol, text) = (escaped, &text[length..]);
            }
        }
        Some((symbol, place))
    })
}

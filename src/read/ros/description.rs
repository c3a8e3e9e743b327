//! The YAML that describes a map.

use std::collections::BTreeMap;

use yaml_rust2::parser::{Event, Parser};
use yaml_rust2::scanner::Marker;

use crate::error::Error;
use crate::read::source::Source;

const MAX_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mode {
    Trinary,
    Scale,
    Raw,
}

pub(super) struct Description {
    pub image: String,
    /// The side of a pixel, in metres.
    pub resolution: f64,
    /// The x, y and yaw of the image's bottom left corner.
    pub origin: [f64; 3],
    pub negate: bool,
    pub occupied_thresh: f64,
    pub free_thresh: f64,
    pub mode: Mode,
}

/// The keys at the top, each with its place and its scalars.
struct Table<'a> {
    source: Source<'a>,
    entries: BTreeMap<String, (Marker, Vec<String>)>,
}

impl Description {
    pub(super) fn of(source: Source) -> Result<Self, Error> {
        let table = Table::of(source)?;
        let number = |text: &str| text.parse().ok().filter(|number: &f64| number.is_finite());
        let share = |key| {
            table.one(key, "a number from 0 to 1", |text| {
                number(text).filter(|share| (0.0..=1.0).contains(share))
            })
        };
        let mode = |text: &str| match text.to_lowercase().as_str() {
            "trinary" => Some(Mode::Trinary),
            "scale" => Some(Mode::Scale),
            "raw" => Some(Mode::Raw),
            _ => None,
        };
        Ok(Self {
            image: table
                .one("image", "a file's name", |name| (!name.is_empty()).then(|| name.into()))?,
            resolution: table.one("resolution", "a number of metres above 0", |text| {
                number(text).filter(|metres| (1e-9..1e9).contains(metres))
            })?,
            origin: table.get("origin", "[x, y, yaw]", |texts| {
                let numbers =
                    texts.iter().map(|text| number(text).filter(|number| number.abs() < 1e15));
                numbers.collect::<Option<Vec<_>>>()?.try_into().ok()
            })?,
            negate: table.one("negate", "0 or 1", |text| match text.to_lowercase().as_str() {
                "0" | "false" | "no" | "off" => Some(false),
                "1" | "true" | "yes" | "on" => Some(true),
                _ => None,
            })?,
            occupied_thresh: share("occupied_thresh")?,
            free_thresh: share("free_thresh")?,
            mode: match table.entries.contains_key("mode") {
                true => table.one("mode", "trinary, scale or raw", mode)?,
                false => Mode::Trinary,
            },
        })
    }
}

impl<'a> Table<'a> {
    /// Follows the parser's events, and so never expands an alias.
    fn of(mut source: Source<'a>) -> Result<Self, Error> {
        if source.text.len() > MAX_BYTES {
            return Err(Error::limit(
                "too many bytes in a map's YAML",
                source.text.len(),
                MAX_BYTES,
            ));
        }
        // OpenCV begins its YAML with a line that is none.
        if source.text.starts_with("%YAML:") {
            source.next_line();
        }
        let mut table = Self { source, entries: BTreeMap::new() };
        let (mut parser, mut depth) = (Parser::new_from_str(source.text), 0);
        let (mut entry, mut values) = (None::<(String, Marker)>, Vec::new());
        loop {
            let (event, place) = parser.next_token().map_err(|cause| {
                table.point(
                    format!("the map's YAML is cut off or corrupt: {}", cause.info()),
                    *cause.marker(),
                )
            })?;
            let scalar = match event {
                Event::StreamEnd | Event::DocumentEnd => return Ok(table),
                Event::MappingStart(..) | Event::SequenceStart(..) => {
                    depth += 1;
                    continue;
                }
                Event::MappingEnd | Event::SequenceEnd => {
                    depth -= 1;
                    None
                }
                Event::Scalar(text, ..) => Some(text),
                Event::Alias(_) => Some(String::new()),
                _ => continue,
            };
            let Some((key, place)) = &entry else {
                entry = scalar.filter(|_| depth == 1).map(|key| (key, place));
                continue;
            };
            values.extend(scalar);
            if depth == 1 {
                if table
                    .entries
                    .insert(key.clone(), (*place, std::mem::take(&mut values)))
                    .is_some()
                {
                    return Err(table.point(format!("'{key:.40}' is given twice"), *place));
                }
                entry = None;
            }
        }
    }

    fn point(&self, message: String, place: Marker) -> Error {
        let error = Error::input(message);
        match self.source.lines().nth(place.line().saturating_sub(1)) {
            Some(line) => error.at(line.number, place.col() + 1, line.text),
            None => error,
        }
    }

    fn get<T>(
        &self,
        key: &str,
        wanted: &str,
        parse: impl Fn(&[String]) -> Option<T>,
    ) -> Result<T, Error> {
        let missing = || Error::input(format!("the map's YAML has no '{key}', which is {wanted}"));
        let (place, values) = self.entries.get(key).ok_or_else(missing)?;
        parse(values).ok_or_else(|| self.point(format!("'{key}' should be {wanted}"), *place))
    }

    fn one<T>(
        &self,
        key: &str,
        wanted: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<T, Error> {
        self.get(key, wanted, |values| if let [value] = values { parse(value) } else { None })
    }
}

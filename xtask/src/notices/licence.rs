//! A crate's own licence, from the file that it ships.

use std::fs;

use anyhow::{Context, Result, ensure};

use super::Notice;
use super::crates::{Crate, entries};

const APACHE_END: &str = "END OF TERMS AND CONDITIONS";
const BSD: &str = "Redistribution and use in source and binary forms";

/// Each licence, with the first words of its terms. Of those that a crate offers, the first is taken.
const KNOWN: [(&str, &str); 7] = [
    ("MIT", "Permission is hereby granted, free of charge, to any"),
    ("Zlib", "This software is provided"),
    ("BSD-2-Clause", BSD),
    ("BSD-3-Clause", BSD),
    ("BSL-1.0", "Boost Software License"),
    ("Unicode-3.0", "NOTICE TO USER"),
    ("Apache-2.0", "Apache License\n"),
];

/// Lines above the terms that only say which licence they are.
const TITLES: [&str; 7] = [
    "mit license",
    "mit license (mit)",
    "the mit license",
    "the mit license (mit)",
    "bsd 2-clause license",
    "unicode license v3",
    "copyright and permission notice",
];

pub fn of_crate(used: &Crate) -> Result<Notice> {
    let expression = &used.licence;
    ensure!(!expression.contains(" AND "), "`{expression}` needs more than one licence's text");
    let offered = Vec::from_iter(expression.split(" OR ").flat_map(|names| names.split('/')));
    let (licence, _) = *KNOWN
        .iter()
        .find(|(name, _)| offered.contains(name))
        .with_context(|| format!("no licence of `{expression}` is known"))?;

    let (mut found, mut further) = (None, String::new());
    for (name, path) in entries(&used.folder)? {
        if name.starts_with("copy") {
            let text = fs::read_to_string(path)?;
            further
                .extend(text.split_inclusive('\n').filter(|line| line.starts_with("Copyright ")));
        } else if is_licence(&name) && path.is_file() && found.is_none() {
            found = parted(licence, &fs::read_to_string(path)?);
        }
    }
    let (credit, terms) = found.with_context(|| format!("no file has the text of {licence}"))?;
    Ok(Notice { part: used.name.clone(), licence, credit: credit + &further, terms })
}

pub fn is_licence(file_name: &str) -> bool {
    file_name.contains("license") || file_name.contains("licence")
}

/// The lines above a licence's terms, and the terms, if the text has them.
pub fn parted(licence: &str, text: &str) -> Option<(String, String)> {
    // Some are written as comments.
    let lines = text.lines().map(|line| line.strip_prefix("//").unwrap_or(line).trim_end());
    let text = Vec::from_iter(lines).join("\n");
    let opening = KNOWN.iter().find(|known| known.0 == licence).map_or("", |known| known.1);
    let (above, terms) = text.split_at(text.find(opening)?);
    let credit = above.lines().map(str::trim).filter(|line| {
        let words = line.trim_matches(['#', '=', ' ']).to_lowercase();
        !words.is_empty() && !TITLES.contains(&words.as_str())
    });
    // Apache's appendix is advice to authors, though some put their name in it.
    let end = terms.find(APACHE_END).map_or(terms.len(), |at| at + APACHE_END.len());
    let (terms, appendix) = terms.split_at(end);
    let is_signed = |line: &&str| line.starts_with("Copyright ") && !line.contains("yyyy");
    let credit = credit.chain(appendix.lines().map(str::trim).filter(is_signed));
    Some((credit.flat_map(|line| [line, "\n"]).collect(), terms.trim_end().to_owned()))
}

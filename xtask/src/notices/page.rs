//! Notices as text, with each wording of a licence once and every credit kept.

use std::collections::{BTreeMap, BTreeSet};

use super::Notice;

const WIDTH: usize = 80;

/// The parts whose terms have the same words.
#[derive(Default)]
struct Section {
    terms: String,
    parts_by_credit: BTreeMap<String, BTreeSet<String>>,
}

pub fn render(title: &str, notices: Vec<Notice>) -> String {
    let mut sections: BTreeMap<(&str, String), Section> = BTreeMap::new();
    for Notice { part, licence, credit, terms } in notices {
        // Copies of a licence differ in their line breaks, quotes and bullets.
        let letters = terms.to_lowercase().replace(|symbol: char| !symbol.is_alphabetic(), "");
        let section = sections.entry((licence, letters)).or_default();
        if section.terms.is_empty() {
            section.terms = terms;
        }
        let credit = credit.lines().flat_map(|line| ["    ", line.trim(), "\n"]).collect();
        section.parts_by_credit.entry(credit).or_default().insert(part);
    }
    let mut page = wrapped(&format!(
        "mazeway is under the MIT licence or the Apache License 2.0, as you choose. These are the \
         notices of all that is built into {title}; some builds have less. Where a part offers a \
         choice of licences, one is given."
    ));
    for ((licence, _), section) in sections {
        page += &format!("\n{:=<WIDTH$}\n\n", format!("== {licence} "));
        // Parts with no credit come last, lest they seem to share the next one.
        let listed = |(credit, parts): (String, BTreeSet<String>)| {
            (credit.is_empty(), wrapped(&Vec::from_iter(parts).join(", ")) + &credit)
        };
        let entries = BTreeSet::from_iter(section.parts_by_credit.into_iter().map(listed));
        page.extend(entries.into_iter().map(|(_, entry)| entry));
        if !section.terms.is_empty() {
            page += &format!("\n{}\n", section.terms);
        }
    }
    page
}

fn wrapped(words: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in words.split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < WIDTH => line.extend([" ", word]),
            _ => lines.push(word.to_owned()),
        }
    }
    lines.join("\n") + "\n"
}

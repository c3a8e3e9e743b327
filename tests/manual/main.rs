//! Runs every command that the manual shows, and the transcripts that each release must still match.
#![cfg(all(unix, feature = "cli"))]

#[path = "../compatibility/0.2/program.rs"]
mod release_0_2;
mod transcript;

use std::path::{Path, PathBuf};

use transcript::Transcript;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn pages() -> Vec<PathBuf> {
    let docs = std::fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let docs = docs.filter(|path| path.extension().is_some_and(|ending| ending == "md"));
    docs.chain([root().join("README.md")]).collect()
}

#[test]
fn the_manual_shows_what_the_command_prints() {
    let transcripts: Vec<Transcript> = pages().iter().map(|page| Transcript::of(page)).collect();
    assert!(transcripts.iter().map(Transcript::len).sum::<usize>() > 20);
    let faults: Vec<String> = transcripts.iter().flat_map(Transcript::faults).collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn the_released_transcripts_still_hold() {
    for page in ["commands.md", "0.2/commands.md"] {
        let transcript = Transcript::of(&root().join("tests/compatibility").join(page));
        assert!(transcript.len() > 20);
        let faults = transcript.faults();
        assert!(faults.is_empty(), "\n{}", faults.join("\n"));
    }
}

/// The names that GitHub gives to a page's headings.
fn anchors(page: &Path) -> Vec<String> {
    let is_kept = |letter: &char| letter.is_alphanumeric() || " -_".contains(*letter);
    let anchor = |title: &str| String::from_iter(title.trim().chars().filter(is_kept));
    let text = std::fs::read_to_string(page).unwrap().to_lowercase();
    text.lines()
        .filter_map(|line| {
            Some(anchor(line.strip_prefix('#')?.trim_start_matches('#')).replace(' ', "-"))
        })
        .collect()
}

#[test]
fn every_link_in_the_manual_leads_somewhere() {
    for page in pages() {
        let text = std::fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let exists = target.exists()
                && (anchor.is_empty() || anchors(&target).contains(&anchor.to_owned()));
            assert!(exists, "{} links to {link}", page.display());
        }
    }
}

#[test]
fn every_page_with_rust_in_it_is_a_doctest() {
    let doctests = std::fs::read_to_string(root().join("src/manual.rs")).unwrap();
    for page in pages() {
        let name = page.file_name().unwrap().to_str().unwrap();
        let has_rust = std::fs::read_to_string(&page).unwrap().contains("```rust");
        assert!(!has_rust || doctests.contains(name), "add {name} to src/manual.rs");
    }
}

//! Runs every command that the manual shows, and the transcript that each release must still match.
#![cfg(all(unix, feature = "cli"))]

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
fn the_released_transcript_still_holds() {
    let transcript = Transcript::of(&root().join("tests/compatibility/commands.md"));
    assert!(transcript.len() > 20);
    let faults = transcript.faults();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn every_link_in_the_manual_leads_somewhere() {
    for page in pages() {
        let text = std::fs::read_to_string(&page).unwrap();
        for link in text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next()) {
            let exists = link.contains("://") || page.parent().unwrap().join(link).exists();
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

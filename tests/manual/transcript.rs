//! The `console` blocks of a Markdown page. `…` in shown output stands for any text.

use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::{Command, Stdio};

pub struct Transcript(Vec<Exchange>);

struct Exchange {
    place: String,
    command: String,
    shown: String,
}

impl Transcript {
    pub fn of(page: &Path) -> Self {
        let (mut exchanges, mut in_console) = (Vec::<Exchange>::new(), false);
        for (index, line) in std::fs::read_to_string(page).unwrap().lines().enumerate() {
            if line.starts_with("```") {
                in_console = line == "```console";
            } else if !in_console {
                continue;
            } else if let Some(command) = line.strip_prefix("$ ") {
                let place = format!("{}:{}", page.display(), index + 1);
                exchanges.push(Exchange { place, command: command.into(), shown: String::new() });
            } else {
                let last = exchanges.last_mut().expect("a console block starts with a command");
                last.shown += &format!("{line}\n");
            }
        }
        Self(exchanges)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Runs the commands in order, in a fresh folder that holds the examples and the tests' files.
    pub fn faults(&self) -> Vec<String> {
        let folder = tempfile::tempdir().unwrap();
        for shared in ["examples", "tests"] {
            symlink(crate::root().join(shared), folder.path().join(shared)).unwrap();
        }
        let built = Path::new(env!("CARGO_BIN_EXE_mazeway")).parent().unwrap();
        let path = format!("{}:{}", built.display(), std::env::var("PATH").unwrap());
        let mut status = 0;
        let mut fault = |Exchange { place, command, shown }: &Exchange| {
            let output = Command::new("bash")
                .args(["-c", &format!("exec 2>&1; (exit {status}); {command}")])
                .current_dir(folder.path())
                .env("PATH", &path)
                .env("NO_COLOR", "1")
                .stdin(Stdio::null())
                .output()
                .unwrap();
            status = output.status.code().unwrap();
            let printed = String::from_utf8_lossy(&output.stdout);
            let differs = !matches(&trimmed(shown), &trimmed(&printed));
            differs
                .then(|| format!("{place}: $ {command}\n-- shown:\n{shown}-- printed:\n{printed}"))
        };
        self.0.iter().filter_map(&mut fault).collect()
    }
}

fn trimmed(text: &str) -> String {
    text.trim_end().lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
}

fn matches(shown: &str, printed: &str) -> bool {
    let Some((literal, rest)) = shown.split_once('…') else { return shown == printed };
    printed.strip_prefix(literal).is_some_and(|printed| {
        (0..=printed.len()).filter_map(|cut| printed.get(cut..)).any(|tail| matches(rest, tail))
    })
}

#[test]
fn an_ellipsis_stands_for_any_text_and_nothing_else_does() {
    assert!(matches("took … ms…", "took 1.5 ms\nmore"));
    assert!(!matches("took … ms", "took 1.5 s"));
    assert!(!matches("16", "16\n17"));
}

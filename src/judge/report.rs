//! What the test of a solution found.

use std::fmt;

use crate::error::printable;
use crate::words::counted;

const LINES_SHOWN: usize = 20;

/// One input, in both of its forms.
#[derive(Clone, Debug)]
pub struct Trial {
    /// For a program's standard input.
    pub input: String,
    /// For a function, as a list in JSON.
    pub arguments: String,
}

/// The smallest input that was found on which a solution fails.
#[derive(Clone, Debug)]
pub struct Counterexample {
    /// That input.
    pub trial: Trial,
    /// The cells of all its mazes.
    pub cells: usize,
    /// What the solution said.
    pub answer: String,
    /// What the judge expects.
    pub expected: String,
    /// What is wrong, in a few words.
    pub fault: String,
    /// The maze with the right route on it, or with the reason there is none.
    pub route: String,
}

/// It displays as the command prints it.
#[derive(Clone, Debug)]
pub struct Report {
    /// How many inputs passed before any failed.
    pub passed: usize,
    /// How many of their mazes had no route.
    pub unsolvable: usize,
    /// The time ended the test, or the shrinking of its failure.
    pub is_out_of_time: bool,
    /// `None` if all passed.
    pub failure: Option<Counterexample>,
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(failure) = &self.failure else {
            write!(
                f,
                "passed {}, with {} that had no route",
                counted(self.passed, "input"),
                counted(self.unsolvable, "maze")
            )?;
            return f.write_str(if self.is_out_of_time { "; then the time was up" } else { "" });
        };
        writeln!(f, "{}", printable(&failure.fault))?;
        let answer: Vec<&str> = failure.answer.trim_end().lines().collect();
        // The end of a long output has the answer, or the cause of a crash.
        let skipped = answer.len().saturating_sub(LINES_SHOWN);
        let cut = |line: &&str| line.chars().take(200).collect::<String>();
        let answer = (skipped > 0)
            .then(|| "…".to_owned())
            .into_iter()
            .chain(answer[skipped..].iter().map(cut));
        let answer = answer.collect::<Vec<_>>().join("\n");
        let input = format!("input ({})", counted(failure.cells, "cell"));
        for (title, text) in [
            (&*input, &failure.trial.input),
            ("its answer", &answer),
            ("the right answer", &failure.expected),
            ("the right route", &failure.route),
        ] {
            write!(f, "\n{title}:\n")?;
            text.lines()
                .try_for_each(|line| writeln!(f, "{}", printable(&line.replace('\t', "    "))))?;
        }
        write!(f, "\nfailed after {} had passed", counted(self.passed, "input"))?;
        f.write_str(if self.is_out_of_time { "; the time for shrinking it ran out" } else { "" })
    }
}

//! Each preset against known answers, and against a plain solution of its problem.

use std::collections::BTreeSet;

use mazeway::judge::{Problem, Reply};
use mazeway::{Generator, GeneratorAlgorithm, Preset};

use crate::solutions::solve;
use crate::{judge, options, stress};

#[test]
fn the_known_cases_get_their_answers() {
    let cases: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../cases/judges.json")).unwrap();
    assert!(cases.len() > 50);
    for case in cases {
        let [preset, input, output] =
            ["preset", "input", "output"].map(|it| case[it].as_str().unwrap());
        assert_eq!(judge(input, &[("preset", preset)]).as_deref(), Ok(output), "{preset}\n{input}");
    }
}

/// Without the moves, of which several may be right.
fn without_moves(answer: &str) -> Vec<&str> {
    answer.lines().filter(|line| !line.chars().all(|it| "UDLR".contains(it))).collect()
}

#[test]
fn each_preset_agrees_with_a_plain_solution_and_stress_passes_that() {
    for preset in Preset::ALL.iter().map(|preset| preset.name()) {
        let (settings, mut answers) = ([("preset", preset)], BTreeSet::new());
        let runs = if preset == "sokoban" { 60 } else { 200 };
        let report = stress(&settings, 1, runs, |input| {
            let plain = std::panic::catch_unwind(|| solve(preset, input));
            let plain = plain.unwrap_or_else(|_| panic!("{preset} rules this out:\n{input}"));
            let ours = judge(input, &settings)
                .unwrap_or_else(|error| panic!("{preset}: {error}\n{input}"));
            assert_eq!(without_moves(&ours), without_moves(&plain), "{preset}\n{input}");
            answers.insert(without_moves(&plain).concat());
            Reply::Printed(plain)
        });
        assert!(report.failure.is_none() && report.passed == runs, "{preset}: {report}");
        assert!(answers.len() >= 5, "{preset}: {answers:?}");
        let always =
            ["2178", "1261", "4485", "6087", "2290", "67259"].iter().any(|it| preset.ends_with(it));
        assert_eq!(report.unsolvable == 0, always || preset.starts_with("aoc"), "{preset}");
    }
}

#[test]
fn generated_inputs_have_a_route_and_keep_the_judges_promise() {
    for preset in Preset::ALL.iter().map(|preset| preset.name()) {
        let problem = Problem::new(&options(&[("preset", preset)])).unwrap();
        for (seed, &algorithm) in (0..).zip(GeneratorAlgorithm::ALL) {
            let mut generator = Generator::new(7 + seed as usize % 2, 10);
            let input = problem.generate(generator.algorithm(algorithm), [false; 2], seed).unwrap();
            let ours = judge(&input, &[("preset", preset)]).unwrap();
            assert_eq!(
                without_moves(&ours),
                without_moves(&solve(preset, &input)),
                "{preset}\n{input}"
            );
            assert!(!["-1", "NO", "IMPOSSIBLE", "Trapped!"].contains(&&*ours), "{preset}\n{input}");
        }
    }
}

/// This digest is a promise to users. A change that alters it is a fault in that change.
#[test]
fn seeds_keep_their_inputs() {
    let mut text = String::new();
    for preset in &Preset::ALL[..30] {
        let problem = Problem::new(&options(&[("preset", preset.name())])).unwrap();
        for algorithm in [GeneratorAlgorithm::Noise, GeneratorAlgorithm::Backtracker] {
            text += &problem
                .generate(Generator::new(8, 9).algorithm(algorithm), [false; 2], 7)
                .unwrap();
        }
    }
    let fnv = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    assert_eq!(text.bytes().fold(0xcbf2_9ce4_8422_2325, fnv), 12136184618275855922);
}

#[test]
fn the_corners_of_the_statements_are_right() {
    for (preset, input, output) in [
        ("leetcode-994", "grid = [[0]]", "0"),
        ("leetcode-994", "grid = [[1]]", "-1"),
        ("leetcode-994", "grid = [[0,2]]", "0"),
        ("leetcode-1926", r#"maze = [["."]], entrance = [0,0]"#, "-1"),
        ("leetcode-1926", r#"maze = [[".","."]], entrance = [0,1]"#, "1"),
        ("leetcode-1293", "grid = [[0]], k = 1", "0"),
        ("leetcode-1091", "grid = [[1]]", "-1"),
        ("boj-1261", "1 1\n0\n", "0"),
        ("boj-4179", "1 1\nJ\n", "1"),
        ("boj-6087", "2 1\nCC\n", "0"),
        ("boj-7576", "2 2\n0 0\n0 -1\n", "-1"),
        ("boj-6593", "1 1 3\nS#E\n\n0 0 0\n", "Trapped!"),
        ("cses-1193", "1 3\nA#B\n", "NO"),
        ("cses-1194", "1 2\nAM\n", "YES\n0\n"),
        ("aoc-2019-18", "#######\n#e.@.E#\n#####x#\n#######\n", "7"),
        ("aoc-2021-15", "19\n11\n", "2"),
    ] {
        assert_eq!(judge(input, &[("preset", preset)]).as_deref(), Ok(output), "{preset}\n{input}");
    }
}

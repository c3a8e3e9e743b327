//! A plain solution of each judge's problem, written from its statement. Each panics on an input
//! that the statement rules out.

use std::collections::BTreeMap;

use crate::plain::{At, Grid, LETTERS, WAYS, Words, arguments, costs, least, place, plus};

const LOWER: &str = "abcdefghijklmnopqrstuvwxyz";
const ORIGIN: At = (0, 0);

pub fn solve(preset: &str, input: &str) -> String {
    match preset.split_once('-').map_or(preset, |(judge, _)| judge) {
        "boj" | "cses" | "atcoder" => on_standard_input(preset, Words::of(input)),
        "leetcode" => number(leetcode(preset, input)),
        "programmers" => number(programmers(preset, Grid::of_json(&input.parse().unwrap()))),
        "aoc" => advent(preset, Grid::of_lines(input)).expect("it is promised a route").to_string(),
        _ => number(boxes(&Grid::of_lines(input), ['@', '$', '.'], 1)),
    }
}

pub fn number(answer: Option<i64>) -> String {
    answer.unwrap_or(-1).to_string()
}

fn on_standard_input(preset: &str, mut words: Words) -> String {
    let mut lines = Vec::new();
    if preset == "boj-4485" {
        while let [side @ 1..=125] = words.numbers() {
            let grid = words.matrix(side, side).promised(2..=125, "0123456789");
            let first = i64::from(grid.0[0][0].to_digit(10).unwrap());
            lines.push(format!(
                "Problem {}: {}",
                lines.len() + 1,
                first + by_digits(&grid).unwrap()
            ));
        }
        return lines.join("\n");
    } else if preset == "boj-6593" {
        while let [floors @ 1..=30, rows, cols] = words.numbers() {
            let floors: Vec<_> =
                (0..floors).map(|_| words.grid(rows, cols).promised(1..=30, "SE#.")).collect();
            lines.push(
                building(&floors)
                    .map_or("Trapped!".into(), |n| format!("Escaped in {n} minute(s).")),
            );
        }
        return lines.join("\n");
    }
    let [first, second] = words.numbers();
    let spelled =
        |moves: Option<String>| moves.map_or("NO".into(), |it| format!("YES\n{}\n{it}", it.len()));
    match preset {
        "boj-2178" => {
            (breaking(&words.grid(first, second).promised(2..=100, "01"), '0', 0).unwrap() + 1)
                .to_string()
        }
        "boj-2206" => number(
            breaking(&words.grid(first, second).promised(1..=1000, "01"), '1', 1).map(|n| n + 1),
        ),
        "boj-14442" => {
            let [breaks @ 1..=10] = words.numbers() else { panic!("K is out of range") };
            number(
                breaking(&words.grid(first, second).promised(1..=1000, "01"), '1', breaks)
                    .map(|n| n + 1),
            )
        }
        "boj-1194" => {
            let grid = words.grid(first, second).promised(1..=50, ".#01abcdefABCDEF");
            assert!(!grid.all(|it| it == '1').is_empty());
            number(with_keys(&grid, '0', |at, _| grid.get(at) == Some('1')))
        }
        "boj-1261" => number(fewest_walls(&words.grid(second, first).promised(1..=100, "01"))),
        "boj-4179" => escape(&words.grid(first, second).promised(1..=1000, "#.JF"), 'J', 'F')
            .map_or("IMPOSSIBLE".into(), |moves| (moves.len() + 1).to_string()),
        "boj-6087" => {
            let grid = words.grid(second, first).promised(1..=100, ".*C");
            let [start, end] = grid.all(|it| it == 'C')[..] else { panic!("not two C") };
            turning(&grid, '*', (start, &[0, 1, 2, 3]), end, [0, 1]).unwrap().to_string()
        }
        "boj-7576" => {
            number(ripening(&words.matrix(second, first).promised(2..=1000, "#01"), '1', '#'))
        }
        "cses-1193" => {
            let grid = words.grid(first, second).promised(1..=1000, "#.AB");
            spelled(moves_to(&grid.spread(vec![grid.only('A')], '#'), grid.only('B')))
        }
        "cses-1194" => {
            spelled(escape(&words.grid(first, second).promised(1..=1000, "#.AM"), 'A', 'M'))
        }
        "atcoder-abc184-e" => {
            let grid = words.grid(first, second).promised(1..=2000, &format!("SG.#{LOWER}"));
            let twins = |at| grid.all(|it| it.is_ascii_lowercase() && Some(it) == grid.get(at));
            let next = |&at: &At| grid.around(at, '#').chain(twins(at)).map(|to| (to, 1)).collect();
            number(least(vec![grid.only('S')], next, |&at| at == grid.only('G')))
        }
        _ => panic!("{preset} has no solution here"),
    }
}

fn leetcode(preset: &str, input: &str) -> Option<i64> {
    let grid = || Grid::of_json(&arguments(input, ["grid"])[0]);
    match preset {
        "leetcode-505" => {
            let [maze, start, end] = arguments(input, ["maze", "start", "destination"]);
            let (grid, start, end) =
                (Grid::of_json(&maze).promised(1..=100, "01"), place(&start), place(&end));
            assert!(start != end && grid.is_open(start, '1') && grid.is_open(end, '1'));
            least(vec![start], |&at| slides(&grid, at, '1'), |&at| at == end)
        }
        "leetcode-864" => {
            let grid = grid().promised(1..=30, "@.#abcdefABCDEF");
            let keys = grid.all(char::is_lowercase).len();
            assert!(keys > 0 && keys == grid.all(char::is_uppercase).len());
            LOWER
                .chars()
                .take(keys)
                .for_each(|key| _ = (grid.only(key), grid.only(key.to_ascii_uppercase())));
            with_keys(&grid, '@', |_, held| held == (1 << keys) - 1)
        }
        "leetcode-994" => ripening(&grid().promised(1..=10, "012"), '2', '0'),
        "leetcode-1091" => {
            let grid = grid().promised(1..=100, "01");
            assert_eq!(grid.corner().0, grid.corner().1);
            let next = |&at: &At| {
                let around = (0..9).map(|index| plus(at, (index / 3 - 1, index % 3 - 1)));
                around.filter(|&to| grid.is_open(to, '1')).map(|to| (to, 1)).collect()
            };
            let starts = grid.is_open(ORIGIN, '1').then_some(ORIGIN).into_iter().collect();
            least(starts, next, |&at| at == grid.corner()).map(|steps| steps + 1)
        }
        "leetcode-1263" => {
            let grid = grid().promised(1..=20, "SBT.#");
            _ = (grid.only('B'), grid.only('T'));
            boxes(&grid, ['S', 'B', 'T'], 0)
        }
        "leetcode-1293" => {
            let [grid, k] = arguments(input, ["grid", "k"]);
            let (grid, k) =
                (Grid::of_json(&grid).promised(1..=40, "01"), k.as_i64().unwrap() as usize);
            assert!((1..=grid.all(|_| true).len()).contains(&k));
            breaking(&grid, '1', k as i32)
        }
        "leetcode-1926" => {
            let [maze, entrance] = arguments(input, ["maze", "entrance"]);
            let (grid, entrance) = (Grid::of_json(&maze).promised(1..=100, ".+"), place(&entrance));
            assert!(grid.is_open(entrance, '+'));
            let reached = grid.spread(vec![entrance], '+').into_iter();
            reached.filter(|&(at, _)| at != entrance && grid.is_on_border(at)).map(|it| it.1).min()
        }
        "leetcode-2290" => {
            assert_ne!(grid().corner(), ORIGIN);
            fewest_walls(&grid().promised(1..=100_000, "01"))
        }
        _ => panic!("{preset} has no solution here"),
    }
}

fn programmers(preset: &str, grid: Grid) -> Option<i64> {
    match preset {
        "programmers-159993" => {
            let grid = grid.promised(5..=100, "SELOX");
            let from_lever = grid.spread(vec![grid.only('L')], 'X');
            Some(from_lever.get(&grid.only('S'))? + from_lever.get(&grid.only('E'))?)
        }
        "programmers-1844" => {
            assert_ne!(grid.corner(), ORIGIN);
            breaking(&grid.promised(1..=100, "01"), '0', 0).map(|steps| steps + 1)
        }
        "programmers-67259" => {
            let grid = grid.promised(3..=25, "01");
            assert_eq!(grid.corner().0, grid.corner().1);
            Some(turning(&grid, '1', (ORIGIN, &[0, 1, 2, 3]), grid.corner(), [100, 500]).unwrap())
        }
        "programmers-169199" => {
            let grid = grid.promised(3..=100, ".DRG");
            let next =
                |&at: &At| slides(&grid, at, 'D').into_iter().map(|(to, _)| (to, 1)).collect();
            least(vec![grid.only('R')], next, |&at| at == grid.only('G'))
        }
        _ => panic!("{preset} has no solution here"),
    }
}

fn advent(preset: &str, grid: Grid) -> Option<i64> {
    if preset == "aoc-2021-15" {
        return by_digits(&grid.promised(2..=100, "123456789"));
    }
    assert!(grid.all(|it| it != '#').into_iter().all(|at| !grid.is_on_border(at)));
    match preset {
        "aoc-2016-24" => {
            let bit = |at| grid.get(at).unwrap().to_digit(10).map_or(0, |digit| 1 << digit);
            let all = (1 << grid.all(char::is_numeric).len()) - 1;
            let next = |&(at, seen): &(At, u32)| {
                grid.around(at, '#').map(|to| ((to, seen | bit(to)), 1)).collect()
            };
            least(vec![(grid.only('0'), 1)], next, |state| state.1 == all)
        }
        "aoc-2019-18" => {
            let keys = grid.all(char::is_lowercase).len() as u32;
            with_keys(&grid, '@', |_, held| held.count_ones() == keys)
        }
        "aoc-2024-16" => turning(&grid, '#', (grid.only('S'), &[0]), grid.only('E'), [1, 1000]),
        _ => panic!("{preset} has no solution here"),
    }
}

fn breaking(grid: &Grid, wall: char, breaks: i32) -> Option<i64> {
    assert!(grid.is_open(ORIGIN, wall) && grid.is_open(grid.corner(), wall));
    let next = |&(at, left): &(At, i32)| {
        let states = grid.around(at, '?').map(|to| (to, left - i32::from(!grid.is_open(to, wall))));
        states.filter(|state| state.1 >= 0).map(|state| (state, 1)).collect()
    };
    least(vec![(ORIGIN, breaks)], next, |state| state.0 == grid.corner())
}

fn by_digits(grid: &Grid) -> Option<i64> {
    let digit = |at| i64::from(grid.get(at).unwrap().to_digit(10).unwrap());
    least(
        vec![ORIGIN],
        |&at| grid.around(at, '?').map(|to| (to, digit(to))).collect(),
        |&at| at == grid.corner(),
    )
}

fn fewest_walls(grid: &Grid) -> Option<i64> {
    assert!(grid.is_open(ORIGIN, '1') && grid.is_open(grid.corner(), '1'));
    by_digits(grid)
}

/// The keys held after a step onto this symbol, unless it is a door that stays shut.
pub fn enter(symbol: char, held: u32) -> Option<u32> {
    let bit = LOWER.find(symbol.to_ascii_lowercase()).map_or(0, |index| 1 << index);
    (!symbol.is_uppercase() || held & bit != 0).then_some(held | bit)
}

fn with_keys(grid: &Grid, start: char, is_goal: impl Fn(At, u32) -> bool) -> Option<i64> {
    let next = |&(at, held): &(At, u32)| {
        grid.around(at, '#').filter_map(|to| Some(((to, enter(grid.get(to)?, held)?), 1))).collect()
    };
    least(vec![(grid.only(start), 0)], next, |&(at, held)| is_goal(at, held))
}

fn moves_to(steps: &BTreeMap<At, i64>, mut at: At) -> Option<String> {
    let mut moves = String::new();
    for left in (0..*steps.get(&at)?).rev() {
        let way = (0..4).find(|&way| steps.get(&plus(at, WAYS[way ^ 2])) == Some(&left))?;
        moves.insert(0, LETTERS[way]);
        at = plus(at, WAYS[way ^ 2]);
    }
    Some(moves)
}

/// A player is safe wherever they get before the danger does.
fn escape(grid: &Grid, player: char, danger: char) -> Option<String> {
    let danger = grid.spread(grid.all(|it| it == danger), '#');
    let mut steps = grid.spread(vec![grid.only(player)], '#');
    steps.retain(|at, own| danger.get(at).is_none_or(|theirs| *own < *theirs));
    let exit = steps.iter().filter(|it| grid.is_on_border(*it.0)).min_by_key(|it| it.1)?;
    moves_to(&steps, *exit.0)
}

fn turning(
    grid: &Grid,
    wall: char,
    (start, ways): (At, &[usize]),
    end: At,
    [step, turn]: [i64; 2],
) -> Option<i64> {
    let next = |&(at, way): &(At, usize)| {
        let ahead = Some(plus(at, WAYS[way])).filter(|&to| grid.is_open(to, wall));
        let turns = [1, 3].map(|by| ((at, (way + by) % 4), turn));
        ahead.map(|to| ((to, way), step)).into_iter().chain(turns).collect()
    };
    least(ways.iter().map(|&way| (start, way)).collect(), next, |state| state.0 == end)
}

fn building(floors: &[Grid]) -> Option<i64> {
    let get = |(floor, at): (usize, At)| floors.get(floor)?.get(at);
    let find = |symbol| {
        let all = (0..floors.len()).flat_map(|floor| {
            floors[floor].all(|it| it == symbol).into_iter().map(move |at| (floor, at))
        });
        let [only] = all.collect::<Vec<_>>()[..] else { panic!("not one {symbol}") };
        only
    };
    let next = |&(floor, at): &(usize, At)| {
        let near = WAYS
            .map(|way| (floor, plus(at, way)))
            .into_iter()
            .chain([(floor + 1, at), (floor.wrapping_sub(1), at)]);
        near.filter(|&to| get(to).is_some_and(|it| it != '#')).map(|to| (to, 1)).collect()
    };
    costs(vec![find('S')], next).get(&find('E')).copied()
}

fn ripening(grid: &Grid, ripe: char, empty: char) -> Option<i64> {
    let days = grid.spread(grid.all(|it| it == ripe), empty);
    (days.len() == grid.all(|it| it != empty).len()).then(|| days.into_values().max().unwrap_or(0))
}

fn slides(grid: &Grid, from: At, wall: char) -> Vec<(At, i64)> {
    let slide = |way| {
        let (mut at, mut length) = (from, 0);
        while grid.is_open(plus(at, way), wall) {
            (at, length) = (plus(at, way), length + 1);
        }
        (at, length)
    };
    WAYS.map(slide).into()
}

/// A push costs 1, and any other step costs `walk`.
fn boxes(grid: &Grid, [player, a_box, target]: [char; 3], walk: i64) -> Option<i64> {
    let next = |(at, boxes): &(At, Vec<At>)| {
        let step = |way| {
            let (to, mut boxes) = (plus(*at, way), boxes.clone());
            let pushed = boxes.iter().position(|&it| it == to);
            if let Some(index) = pushed {
                let beyond = plus(to, way);
                boxes[index] =
                    (grid.is_open(beyond, '#') && !boxes.contains(&beyond)).then_some(beyond)?;
                boxes.sort_unstable();
            }
            grid.is_open(to, '#').then(|| ((to, boxes), if pushed.is_some() { 1 } else { walk }))
        };
        WAYS.into_iter().filter_map(step).collect()
    };
    let targets = grid.all(|it| it == target);
    least(vec![(grid.only(player), grid.all(|it| it == a_box))], next, |state| state.1 == targets)
}

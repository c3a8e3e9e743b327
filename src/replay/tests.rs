use super::*;
use crate::maze::{Cell, Maze};
use crate::search::classic::tests::mixed_maze;
use crate::search::classic::{Algorithm, SearchEventKind};
use crate::search::reference::Dice;
use crate::solver::Solver;

fn view(replay: &Replay) -> (Vec<CellState>, Vec<String>, usize, usize, String) {
    let waiting = replay.waiting(usize::MAX).iter().map(ToString::to_string).collect();
    (replay.states().to_vec(), waiting, replay.visited(), replay.leg(), replay.sentence())
}

fn replays(seed: u64) -> impl Iterator<Item = Replay> {
    let mut dice = Dice::new(seed);
    (0..1500).filter_map(move |_| {
        let maze = mixed_maze(&mut dice);
        Solver::new(&maze).algorithm(dice.pick(Algorithm::ALL)).max_states(300).replay().ok()
    })
}

#[test]
fn seeking_anywhere_shows_what_playing_forward_did() {
    let mut dice = Dice::new(4);
    for mut replay in replays(3) {
        let views: Vec<_> = (0..=replay.last_step())
            .map(|step| {
                replay.seek(step);
                view(&replay)
            })
            .collect();
        assert_eq!(Some(replay.visited()), replay.solution().visited());
        for _ in 0..20 {
            let step = dice.below(views.len());
            replay.seek(step);
            assert_eq!(view(&replay), views[step]);
            assert_eq!(replay.waiting_count(), views[step].1.len());
        }
    }
}

#[test]
fn the_first_cell_waiting_is_the_next_to_leave() {
    let mut checked = 0;
    for mut replay in replays(5) {
        for next in 1..=replay.last_step() {
            let step = replay.tape.steps[next];
            if matches!(step.kind, SearchEventKind::Take | SearchEventKind::GiveUp) {
                replay.seek(next - 1);
                assert_eq!(replay.waiting(1)[0].at(), step.at(), "{}", replay.algorithm());
                checked += 1;
            }
        }
    }
    assert!(checked > 10_000);
}

#[test]
fn the_last_step_shows_the_whole_route_and_no_more() {
    for mut replay in replays(6) {
        replay.seek(usize::MAX);
        let Some(route) = replay.solution().route() else { continue };
        for (index, state) in replay.states().iter().enumerate() {
            let on_route = route.path().any(|at| replay.maze().index(at) == index);
            match state {
                CellState::Route | CellState::EarlierRoute => assert!(on_route),
                CellState::Unvisited => assert!(!on_route),
                _ => assert!(!on_route || replay.legs() > 1),
            }
        }
    }
}

#[test]
fn a_lever_makes_two_legs() {
    let mut maze = Maze::new(1, 3).unwrap();
    maze.set_cell((0, 2), Cell::Lever).unwrap();
    maze.set_starts([(0, 1)]).unwrap();
    maze.set_exits([(0, 0)]).unwrap();
    let mut replay = Solver::new(&maze).replay().unwrap();
    let told: Vec<String> = (0..=replay.last_step())
        .map(|step| {
            replay.seek(step);
            format!("{}: {}", replay.leg_title(), replay.sentence())
        })
        .collect();
    let expected = [
        "start → lever: Search for the lever at (0,2)",
        "start → lever: Begin at (0,1): mark it and put it on the stack",
        "start → lever: Go east from (0,1) to (0,2): mark it and put it on the stack",
        "start → lever: (0,2) is the lever: the stack is the route",
        "lever → exit: Forget the marks and search afresh, from the lever to the exit at (0,0)",
        "lever → exit: Begin at (0,2): mark it and put it on the stack",
        "lever → exit: Go west from (0,2) to (0,1): mark it and put it on the stack",
        "lever → exit: Go west from (0,1) to (0,0): mark it and put it on the stack",
        "lever → exit: (0,0) is the exit: the stack is the route. 3 steps, not proven shortest",
    ];
    assert_eq!(told, expected);
}

#[test]
fn the_story_names_what_a_move_really_does() {
    for (flags, rows, told) in [
        ("--legend t=timed:1110", "StE", "Wait at (0,0): queue it"),
        ("--legend t=timed:1110", "StE", "The route waits at (0,0)"),
        ("--turn-cost 2", "S.\n.E", "another visit in another facing"),
        ("--legend b=box,t=target", "Sb.t", "Reach (0,1) from (0,0) and push a box"),
        ("--legend b=box,t=target", "Sb.t", "Search for a place to end"),
        ("--legend k=switch:x,H=gate:x", "SkHE", "and flip switch x"),
        ("--slide", "Sa..\n###A\n###E", "and change something on the way"),
    ] {
        let maze: crate::Maze = format!("; mazeway 1: {flags}\n{rows}").parse().unwrap();
        let mut replay = Solver::new(&maze).algorithm(Algorithm::Dijkstra).replay().unwrap();
        let story = (0..=replay.last_step()).fold(String::new(), |story, step| {
            replay.seek(step);
            story + &replay.sentence() + "\n"
        });
        assert!(story.contains(told) && !story.contains("break"), "{told}:\n{story}");
        assert_eq!(story.matches("Begin at").count(), 1, "{story}");
    }
}

use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::style::Color;

use super::board::Board;
use super::screen;
use super::session::{Request, Session};
use crate::{Algorithm, Document, Generator, Maze, Solver};

const LEVER: &str = "SOOOL\nXXXXO\nOOOOO\nOXXXX\nOOOOE";

struct Viewer {
    document: Document,
    session: Session,
    size: (u16, u16),
    colour: bool,
}

impl Viewer {
    fn new(maze: Maze) -> Self {
        let session = Session::new(Solver::new(&maze).replay().unwrap(), Some(10));
        Self { document: maze.into(), session, size: (80, 16), colour: false }
    }

    fn press(&mut self, code: KeyCode, times: usize) -> &mut Self {
        for _ in 0..times {
            if let Some(Request::Switch(algorithm)) = self.session.press(code.into()) {
                self.session
                    .switch(Solver::new(self.document.maze()).algorithm(algorithm).replay());
            }
        }
        self
    }

    fn buffer(&mut self) -> Buffer {
        let board = Board::new(&self.document, self.colour);
        let mut terminal = Terminal::new(TestBackend::new(self.size.0, self.size.1)).unwrap();
        terminal.draw(|frame| screen::draw(frame, &mut self.session, &board)).unwrap();
        terminal.backend().buffer().clone()
    }

    fn screen(&mut self) -> String {
        let buffer = self.buffer();
        let lines = buffer.content().chunks(self.size.0.max(1).into());
        let text = lines.map(|line| String::from_iter(line.iter().map(|cell| cell.symbol())));
        text.map(|line| format!("{}\n", line.trim_end())).collect()
    }

    #[track_caller]
    fn shows(&mut self, words: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(words), "no '{words}' in\n{screen}");
        self
    }
}

#[test]
fn the_screen_shows_the_maze_the_stack_and_the_step() {
    let mut viewer = Viewer::new("S...\n.##.\n..E#".parse().unwrap());
    viewer.size = (80, 12);
    let expected = "
 1 backtrack  2 bfs 3 bidirectional 4 dijkstra 5 astar 6 greedy 7 dead-end
╭ start → exit ────────────────────────────────────────╮╭ stack: 3 ────────────╮
│                                                      ││▸ (0,2)               │
│                       S●● ● ×                        ││  (0,1)               │
│                         ████×                        ││  (0,0)               │
│                           E ██                       ││                      │
│                                                      ││                      │
╰ ● on the stack  × dead end ──────────────────────────╯╰──────────────────────╯
 (0,3) has no way on: mark it blocked and go back to (0,2)

 paused  ━━━━━━━━━━━━━━━━━────────────────── step  7/14   5 cells visited  10/s
 q quit  space play  ←→ step  +- speed  tab algorithm  wasd scroll  z zoom
";
    let screen = viewer.press(KeyCode::Right, 7).screen();
    assert!(screen == expected[1..], "\n{screen}");
}

#[test]
fn stepping_back_shows_what_was_there_before() {
    let mut viewer = Viewer::new(LEVER.parse().unwrap());
    let first_leg = viewer.press(KeyCode::Right, 4).shows("leg 1 of 2: start → lever").screen();
    viewer.press(KeyCode::Right, 9).shows("leg 2 of 2: lever → exit");
    assert_eq!(viewer.press(KeyCode::Left, 9).screen(), first_leg);
    viewer.press(KeyCode::End, 1).shows("16 steps, not proven").shows(" done ");
}

#[test]
fn the_clock_plays_at_the_speed_set_and_stops_at_the_end() {
    let mut viewer = Viewer::new(LEVER.parse().unwrap());
    let after = |viewer: &mut Viewer, millis| {
        viewer.session.pass(Duration::from_millis(millis));
        viewer.session.replay.step()
    };
    assert_eq!((after(&mut viewer, 150), after(&mut viewer, 160)), (1, 3));
    assert_eq!(after(viewer.press(KeyCode::Char(' '), 1), 1000), 3);
    assert_eq!(after(viewer.press(KeyCode::Char('+'), 1).press(KeyCode::Char(' '), 1), 200), 7);
    assert_eq!((after(&mut viewer, 60_000), viewer.session.playing), (21, false));
}

#[test]
fn switching_shows_the_other_search_or_why_it_refuses() {
    let mut viewer = Viewer::new("S9E\n...".parse().unwrap());
    viewer.press(KeyCode::Tab, 1).shows("cannot honour cell costs").shows("stack: 0");
    viewer.press(KeyCode::Tab, 2).press(KeyCode::Right, 4).shows("priority queue: 2");
    viewer.shows("▸ (1,0) 1").shows("  (0,1) 9");
    assert_eq!(viewer.session.replay.algorithm(), Algorithm::Dijkstra);
    let interrupt = KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL);
    assert_eq!(viewer.session.press(interrupt), Some(Request::Quit));
}

#[test]
fn a_large_maze_scrolls_and_the_view_follows_the_search() {
    let mut viewer = Viewer::new(Generator::new(101, 101).generate(1).unwrap());
    viewer.shows("██S ").press(KeyCode::End, 1).shows("E●██");
    viewer.press(KeyCode::Char('w'), 99).press(KeyCode::Char('a'), 99).shows("██S●");
    viewer.shows("f follows").press(KeyCode::Char('f'), 1).shows("E●██");
}

#[test]
fn colour_is_used_only_when_wanted() {
    let mut viewer = Viewer::new(LEVER.parse().unwrap());
    for colour in [false, true] {
        viewer.colour = colour;
        let buffer = viewer.press(KeyCode::End, 1).buffer();
        assert_eq!(buffer.content().iter().any(|cell| cell.fg != Color::Reset), colour);
    }
}

#[test]
fn every_size_of_terminal_shows_the_way_out() {
    for line_art in [false, true] {
        let mut viewer =
            Viewer::new(Generator::new(31, 45).line_art(line_art).generate(2).unwrap());
        viewer.colour = true;
        for size in (1..100).step_by(7).flat_map(|width| (0..40).map(move |rows| (width, rows))) {
            viewer.size = size;
            let screen = viewer.press(KeyCode::Char('z'), 1).press(KeyCode::Right, 1).screen();
            assert!(screen.contains("quit") || size.0 < 22 || size.1 < 4, "{size:?}\n{screen}");
        }
    }
}

#[test]
fn floors_stand_side_by_side_and_odd_rows_of_hexes_are_shifted() {
    let mut viewer = Viewer::new("; mazeway 1: --floors 2\nS#\n##\n\n.E\n##".parse().unwrap());
    viewer
        .shows("S ██╎   E ")
        .press(KeyCode::Right, 2)
        .shows("Climb from (0,0)")
        .shows(" floor 1 ");
    let mut viewer = Viewer::new("; mazeway 1: --movement hex\nS#\n.#\n#E".parse().unwrap());
    let screen =
        viewer.press(KeyCode::Right, 2).shows("Go south-east from (0,0) to (1,0)").screen();
    let column =
        |sign| screen.lines().find_map(|line| Some(line[..line.find(sign)?].chars().count()));
    assert_eq!(column("● ██"), column("S●██").map(|column| column + 1), "{screen}");
}

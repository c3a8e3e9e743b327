//! The whole screen: the algorithms, the maze, the stack or queue, the sentence and the keys.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Padding, Paragraph, Wrap};

use super::board::{Board, look};
use super::session::{ALGORITHMS, Session};
use crate::words::counted;

const LEAST: (u16, u16) = (30, 10);
const KEYS: [(&str, &str); 7] = [
    ("q", "quit"),
    ("space", "play"),
    ("←→", "step"),
    ("+-", "speed"),
    ("tab", "algorithm"),
    ("wasd", "scroll"),
    ("z", "zoom"),
];

pub(super) fn draw(frame: &mut Frame, session: &mut Session, board: &Board) {
    let area = frame.area();
    if area.width < LEAST.0 || area.height < LEAST.1 {
        let words =
            format!("The terminal is too small: it needs {}×{}. q quits.", LEAST.0, LEAST.1);
        return frame.render_widget(Paragraph::new(words).wrap(Wrap { trim: true }), area);
    }
    let [top, middle, sentence, timeline, keys] =
        area.layout(&Layout::vertical([Length(1), Fill(1), Length(2), Length(1), Length(1)]));
    let side = if area.width < 60 { 0 } else { 24 };
    let [maze, waiting] = middle.layout(&Layout::horizontal([Fill(1), Length(side)]));
    frame.render_widget(algorithms(session, top.width), top);
    draw_maze(frame, session, board, maze);
    draw_waiting(frame, session, waiting);
    let words = match &session.notice {
        Some(notice) => Line::styled(notice.clone(), board.style(Color::Yellow)),
        None => Line::from(session.replay.sentence()),
    };
    let words = Paragraph::new(words.bold()).wrap(Wrap { trim: true });
    frame.render_widget(words.block(Block::new().padding(Padding::horizontal(1))), sentence);
    frame.render_widget(progress(session, board, timeline.width), timeline);
    let hints = KEYS.iter().flat_map(|(key, does)| {
        [Span::from(format!(" {key}")).bold(), Span::from(format!(" {does} ")).dim()]
    });
    frame.render_widget(Line::from_iter(hints), keys);
}

fn algorithms(session: &Session, width: u16) -> Line<'static> {
    let tabs = (1..).zip(ALGORITHMS).map(|(key, &algorithm)| {
        match (algorithm == session.replay.algorithm(), width >= 80) {
            (true, _) => Span::from(format!(" {key} {algorithm} ")).reversed().bold(),
            (false, true) => Span::from(format!(" {key} {algorithm}")).dim(),
            (false, false) => Span::from(format!(" {key}")).dim(),
        }
    });
    Line::from_iter(tabs.flat_map(|tab| [tab, Span::from(if width >= 90 { " " } else { "" })]))
}

fn panel(title: String) -> Block<'static> {
    let block = Block::bordered().border_type(BorderType::Rounded);
    block.border_style(ratatui::style::Style::new().dim()).title(Span::from(title).not_dim())
}

fn draw_maze(frame: &mut Frame, session: &mut Session, board: &Board, area: Rect) {
    let replay = &session.replay;
    let mut block = panel(match replay.legs() {
        1 => format!(" {} ", replay.leg_title()),
        legs => format!(" leg {} of {legs}: {} ", replay.leg() + 1, replay.leg_title()),
    });
    if let Some(floor) = board.floor_of(replay) {
        block = block.title(Span::from(format!(" floor {floor} ")).not_dim());
    }
    if !board.draw(replay, &mut session.view, block.inner(area), frame.buffer_mut()) {
        let hint = if session.view.follows { " following " } else { " f follows " };
        block = block.title(Line::from(hint).right_aligned());
    }
    let key = replay.key().into_iter().flat_map(|(state, words)| {
        let (sign, colour) = look(state);
        [
            Span::styled(format!(" {sign}"), board.style(colour)).not_dim(),
            format!(" {words} ").into(),
        ]
    });
    frame.render_widget(block.title_bottom(Line::from_iter(key)), area);
}

fn draw_waiting(frame: &mut Frame, session: &Session, area: Rect) {
    let (replay, count) = (&session.replay, session.replay.waiting_count());
    let block = panel(format!(" {}: {count} ", replay.waiting_title()));
    let room = usize::from(block.inner(area).height);
    let listed = replay.waiting(if count > room { room.saturating_sub(1) } else { room });
    let mut lines: Vec<Line> = (listed.iter().enumerate())
        .map(|(turn, cell)| match turn {
            0 => Line::from(format!("▸ {cell}")).bold(),
            _ => Line::from(format!("  {cell}")),
        })
        .collect();
    if count > listed.len() {
        lines.push(Line::from(format!("  {} more", count - listed.len())).dim());
    }
    frame.render_widget(Paragraph::new(lines).block(block), area);
}

fn progress(session: &Session, board: &Board, width: u16) -> Line<'static> {
    let (replay, last) = (&session.replay, session.replay.last_step());
    let state = match (session.playing, session.has_ended()) {
        (true, _) => " playing ",
        (_, true) => " done    ",
        _ => " paused  ",
    };
    let digits = last.to_string().len();
    let visited = counted(replay.visited(), "cell");
    let figures = format!(
        " step {:digits$}/{last}  {visited:>room$} visited  {}/s",
        replay.step(),
        session.speed,
        room = digits + 6
    );
    let length = usize::from(width).saturating_sub(state.len() + figures.len() + 1);
    let done = length * replay.step() / last.max(1);
    Line::from_iter([
        Span::from(state),
        Span::styled("━".repeat(done), board.style(Color::Green)),
        Span::from("─".repeat(length - done)).dim(),
        Span::from(figures),
    ])
}

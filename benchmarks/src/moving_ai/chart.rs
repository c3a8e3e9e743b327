//! The speed-ups as a dot chart on a logarithmic axis.

use std::fmt::Write;

use super::{Row, figure};

const LEFT: f64 = 150.0;
const WIDTH: f64 = 590.0;
const TOP: f64 = 84.0;
const ROW_HEIGHT: f64 = 40.0;
const ONLINE: &str = "#0072b2";
const PREPARED: &str = "#c24e00";

pub fn svg(rows: &[Row]) -> String {
    let most = rows.iter().map(|row| row.peer / row.prepared.min(row.online)).fold(10.0, f64::max);
    let decades = most.log10().ceil();
    let x = |times: f64| LEFT + WIDTH * times.max(1.0).log10() / decades;
    let bottom = TOP + ROW_HEIGHT * rows.len() as f64;
    let (width, height) = (LEFT + WIDTH + 50.0, bottom + 36.0);

    let mut svg = String::new();
    let mut add = |element: String| writeln!(svg, "{element}").expect("a string takes any text");
    let text = |x: f64, y: f64, anchor: &str, colour: &str, words: &str| {
        let words = words.replace('&', "&amp;").replace('<', "&lt;");
        format!(r#"<text x="{x:.1}" y="{y}" text-anchor="{anchor}" fill="{colour}">{words}</text>"#)
    };
    let line = |[x1, y1, x2, y2]: [f64; 4], colour: &str| {
        format!(r#"<path d="M{x1:.1} {y1}L{x2:.1} {y2}" stroke="{colour}"/>"#)
    };
    let dot = |x: f64, y: f64, colour: &str| match colour {
        ONLINE => format!(r#"<circle cx="{x:.1}" cy="{y}" r="6" fill="{colour}"/>"#),
        _ => format!(r#"<path d="M{x:.1} {y}m-7 0l7-7 7 7-7 7z" fill="{colour}"/>"#),
    };

    add(format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" font-family="sans-serif" font-size="13">"#
    ));
    add(r##"<rect width="100%" height="100%" fill="#fff"/>"##.into());
    let title = "Times faster than the pathfinding crate's A*, route included";
    add(format!(r#"<g font-size="17">{}</g>"#, text(20.0, 32.0, "start", "#111", title)));
    for (left, colour, name) in [(27.0, ONLINE, "online"), (117.0, PREPARED, "prepared")] {
        add(dot(left, 56.0, colour) + &text(left + 13.0, 60.0, "start", "#333", name));
    }
    for times in (0..=decades as i32).map(|decade| 10f64.powi(decade)) {
        add(line([x(times), TOP - 6.0, x(times), bottom], "#ddd"));
        add(text(
            x(times),
            bottom + 18.0,
            "middle",
            "#555",
            &format!("{}×", figure(times).trim_end_matches(".0")),
        ));
    }
    for (index, row) in rows.iter().enumerate() {
        let y = TOP + ROW_HEIGHT * (index as f64 + 0.5);
        let (online, prepared) = (row.peer / row.online, row.peer / row.prepared);
        add(text(20.0, y + 4.0, "start", "#111", &row.name));
        add(line([x(online), y, x(prepared), y], "#999"));
        for (times, colour, gap, anchor) in
            [(online, ONLINE, -11.0, "end"), (prepared, PREPARED, 12.0, "start")]
        {
            add(dot(x(times), y, colour));
            add(text(x(times) + gap, y + 4.0, anchor, colour, &format!("{}×", figure(times))));
        }
    }
    add("</svg>".into());
    svg
}

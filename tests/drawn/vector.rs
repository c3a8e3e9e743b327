//! SVG drawings and pages of PDFs.

use mazeway::{DoubtKind, Drawing, ErrorKind};

use crate::plan::Plan;
use crate::{Dice, assert_refused, read, read_with, sample, steps};

const INKED: &str = r#"stroke="black" stroke-width="0.1""#;

fn opened(seed: u64) -> (Plan, [usize; 2]) {
    let dice = &mut Dice::new(seed);
    let mut plan = Plan::square(7, 11, dice);
    let mut ends = [plan.open(dice).cell, plan.open(dice).cell];
    ends.sort_unstable();
    (plan, ends)
}

fn walls(plan: &Plan, line: impl Fn([[f32; 2]; 2]) -> String) -> String {
    plan.sides.iter().filter(|side| side.is_wall).map(|side| line(side.ends)).collect()
}

fn svg(plan: &Plan, width: u32, stroke: &str, more: &str) -> String {
    let path = walls(plan, |[[x, y], [u, v]]| format!("M{x} {y}L{u} {v}"));
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{width}" viewBox="-1 -1 13 13">
        <path d="{path}" stroke-linecap="square" {stroke}/>{more}</svg>"#
    )
}

/// It has no table of offsets, which a reader rebuilds.
fn pdf(plans: &[&Plan]) -> String {
    let kids: String = (0..plans.len()).map(|page| format!("{} 0 R ", 3 + 2 * page)).collect();
    let mut file = format!(
        "%PDF-1.4\n1 0 obj\n<</Type/Catalog/Pages 2 0 R>>\nendobj\n\
         2 0 obj\n<</Type/Pages/Count {}/Kids[{kids}]>>\nendobj\n",
        plans.len()
    );
    for (plan, id) in plans.iter().zip((3..).step_by(2)) {
        let lines = walls(plan, |[[x, y], [u, v]]| format!("{x} {y} m {u} {v} l "));
        let stream = format!("15 0 0 -15 30 200 cm 0.1 w 2 J {lines}S");
        file += &format!(
            "{id} 0 obj\n<</Type/Page/Parent 2 0 R/MediaBox[0 0 240 240]/Contents {0} 0 R>>\nendobj\n\
             {0} 0 obj\n<</Length {1}>>\nstream\n{stream}\nendstream\nendobj\n",
            id + 1,
            stream.len()
        );
    }
    file + "trailer\n<</Root 1 0 R>>\n%%EOF\n"
}

#[test]
fn the_samples_are_solved_and_drawn_on() {
    for name in ["lines.svg", "page.pdf"] {
        let document = read(sample(name)).unwrap();
        assert_eq!((steps(&document), document.doubts()), (Some(30), &[][..]), "{name}");
        assert!(Drawing::of(&document).to_svg().contains("data:image/png"), "{name}");
    }
}

#[test]
fn a_drawing_of_any_size_and_line_gives_its_maze() {
    let (plan, ends) = opened(1);
    for (width, stroke) in [(13, 0.1), (260, 0.1), (260, 0.01), (1000, 0.05)] {
        for ink in ["black", "white"] {
            let file = svg(&plan, width, &format!(r#"stroke="{ink}" stroke-width="{stroke}""#), "");
            assert_eq!(plan.compare(&read(file).unwrap(), ends), Ok(()), "{width} {stroke} {ink}");
        }
    }
}

#[test]
fn a_drawing_may_follow_any_comments() {
    let (plan, ends) = opened(8);
    let top = format!("<?xml version='1.0'?>\n<!-- by <me> {} ", "licence ".repeat(999));
    let file = [top.as_bytes(), b"caf\xe9 -->", svg(&plan, 260, INKED, "").as_bytes()].concat();
    plan.compare(&read(file).unwrap(), ends).unwrap();
}

#[test]
fn a_drawing_opens_no_other_file() {
    let (plan, ends) = opened(2);
    let folder = tempfile::tempdir().unwrap();
    let cover = folder.path().join("cover.svg");
    std::fs::write(&cover, svg(&plan, 260, "", r#"<rect width="13" height="13"/>"#)).unwrap();
    let image = format!(r#"<image href="{}" width="6" height="6"/>"#, cover.display());
    let document = read(svg(&plan, 260, INKED, &image)).unwrap();
    assert_eq!(steps(&document), Some(plan.doorways(ends[0], ends[1]).len()));
    assert_eq!(document.doubts()[0].kind(), DoubtKind::Skipped);
}

#[test]
fn a_page_can_be_chosen() {
    let [(first, first_ends), (second, second_ends)] = [3, 4].map(opened);
    let file = pdf(&[&first, &second]);
    let page = |number| read_with(&file, |options| options.page = number);
    first.compare(&page(None).unwrap(), first_ends).unwrap();
    assert!(page(None).unwrap().notes()[0].contains("choose from 2 pages with --page"));
    second.compare(&page(Some(2)).unwrap(), second_ends).unwrap();
    assert_refused(page(Some(3)), "has 2 pages, and no page 3");
    assert_refused(read_with(sample("plain.png"), |it| it.page = Some(1)), "--page is for a PDF");
}

#[test]
fn broken_and_huge_files_are_errors() {
    assert_refused(read(&sample("lines.svg")[..500]), "the SVG drawing cannot be read");
    assert_refused(read("%PDF-1.4\n1 0 obj"), "cut off or corrupt");
    let mut huge = sample("lines.svg");
    huge.resize((1 << 26) + 1, b' ');
    assert_eq!(assert_refused(read(huge), "too many bytes").kind(), ErrorKind::Limit);
}

#[test]
fn what_a_browser_would_add_is_doubted() {
    let (plan, _) = opened(5);
    for (more, what) in [
        (r#"<use href="walls.svg#more"/>"#, "parts in other files"),
        ("<style>@import 'walls.css';</style>", "style sheets in other files"),
        (r#"<path d="M0 3h9" stroke="var(--wall)"/>"#, "CSS variables"),
        ("<script>draw()</script>", "scripts"),
    ] {
        let document = read(svg(&plan, 260, INKED, more)).unwrap();
        assert!(document.doubts()[0].to_string().contains(what), "{what}");
    }
    let blank = svg(&plan, 260, "", r#"<image href="maze.png" width="9" height="9"/>"#);
    assert!(read(blank).unwrap_err().hint().unwrap().contains("pictures were left out"));
}

#[test]
fn a_fine_maze_is_painted_larger() {
    let dice = &mut Dice::new(6);
    let mut plan = Plan::square(60, 60, dice);
    let mut ends = [plan.open(dice).cell, plan.open(dice).cell];
    ends.sort_unstable();
    let file = svg(&plan, 170, r#"stroke="black" stroke-width="0.37""#, "");
    plan.compare(&read(file.replace("-1 -1 13 13", "-1 -1 62 62")).unwrap(), ends).unwrap();
    let file = pdf(&[&plan]).replace("15 0 0 -15 30 200", "1.3 0 0 -1.3 9 99");
    plan.compare(&read(file).unwrap(), ends).unwrap();
}

#[test]
fn small_files_that_would_fill_the_memory_are_refused() {
    let (plan, _) = opened(7);
    let pattern = r#"<pattern id="p" width="9e3" height="9e3"><rect width="1" height="1"/></pattern>
        <rect width="9" height="9" fill="url(#p)"/>"#;
    let picture = "9 0 obj\n<</Subtype/Image/Width 60000/Height 60000/Length 1>>\nstream\n0\n\
        endstream\nendobj\ntrailer";
    for file in [svg(&plan, 260, INKED, pattern), pdf(&[&plan]).replace("trailer", picture)] {
        assert_eq!(assert_refused(read(file), "too many pixels").kind(), ErrorKind::Limit);
    }
    assert_refused(read(svg(&plan, 260, INKED, &"<g>".repeat(1 << 22))), "nested more than");
}

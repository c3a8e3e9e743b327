//! ROS maps.

use mazeway::{Document, DoubtKind, Error, Pos};
use serde_json::{Value, json};

use crate::{assert_refused, doubts, options, read, walls};

const YAML: &str = "# Saved on Monday\nimage: map.pgm\nresolution: 0.05\norigin: [-1.0, 2.0, 0.0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n";

fn pgm(width: usize, shades: &[u8]) -> Vec<u8> {
    [format!("P5\n# by hand\n{width} {}\n255\n", shades.len() / width).as_bytes(), shades].concat()
}

fn load(yaml: &str, image: &[u8], settings: &[(&str, &str)]) -> Result<Document, Error> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("map.yaml"), yaml).unwrap();
    std::fs::write(folder.path().join("map.pgm"), image).unwrap();
    Document::load(folder.path().join("map.yaml"), &options(settings))
}

#[test]
fn shades_are_sorted_by_the_thresholds() {
    let image = pgm(7, &[0, 89, 90, 100, 205, 206, 255]);
    let floor = [("unknown", "floor")];
    for (yaml, settings, wanted, doubted) in [
        (YAML.to_owned(), &[][..], "#####..", 0),
        (YAML.to_owned(), &floor, "##.....", 0),
        (YAML.replace("0.196", "0.25"), &[], "####...", 0),
        (YAML.replace("negate: 0", "negate: true"), &[], ".######", 0),
        (format!("{YAML}mode: scale"), &[], "#####..", 1),
        (format!("{YAML}mode: \"raw\""), &floor, "...#...", 1),
    ] {
        let document = load(&yaml, &image, settings).unwrap();
        assert_eq!((&*walls(&document), document.doubts().len()), (wanted, doubted), "{yaml}");
    }
}

#[test]
fn colours_are_averaged_and_what_is_clear_is_unknown() {
    let png = |pixels: &[[u8; 4]]| {
        let image = image::RgbaImage::from_raw(pixels.len() as u32, 1, pixels.concat()).unwrap();
        let mut file = std::io::Cursor::new(Vec::new());
        image.write_to(&mut file, image::ImageFormat::Png).unwrap();
        load(YAML, &file.into_inner(), &[]).unwrap()
    };
    let plain = png(&[[255; 4], [255, 255, 0, 255], [255, 255, 255, 0], [0, 0, 0, 255]]);
    assert_eq!((walls(&plain), doubts(&plain)), (".###".into(), vec![]));
    assert_eq!(doubts(&png(&[[205, 205, 205, 255]])), [DoubtKind::Walls]);
}

#[test]
fn a_radius_thickens_even_a_speck() {
    let mut shades = [254; 35];
    shades[17] = 0;
    let walled = |radius| walls(&load(YAML, &pgm(7, &shades), &[("radius", radius)]).unwrap());
    assert_eq!(walled("0.04"), "....... ....... ...#... ....... .......");
    assert_eq!(walled("0.1"), "...#... ..###.. .#####. ..###.. ...#...");
    assert_eq!(walled("0.15"), ".#####. .#####. ####### .#####. .#####.");
}

#[test]
fn ends_and_answers_are_in_metres_from_the_bottom_left() {
    let image = pgm(4, &[254; 12]);
    let ends = [("start-xy", "-1,2"), ("exit-xy", "-0.85,2.14"), ("diagonal", "true")];
    let document = load(YAML, &image, &ends).unwrap();
    assert_eq!(
        [document.maze().starts(), document.maze().exits()],
        [[Pos::new(2, 0)], [Pos::new(0, 3)]]
    );
    let (solution, mut json) = (document.maze().solve().unwrap(), Vec::new());
    document.write_json(&solution, &mut json).unwrap();
    let json: Value = serde_json::from_slice(&json).unwrap();
    let waypoints = json["waypoints"].as_array().unwrap();
    assert_eq!(
        [&json["metres"], &waypoints[0], waypoints.last().unwrap()],
        [&json!(0.191421), &json!([-0.975, 2.025]), &json!([-0.825, 2.125])]
    );
    assert!(document.to_text(&solution, false).contains("0.191 m"));
    assert_refused(load(YAML, &image, &[("exit-xy", "-0.8,2")]), "-1,2 and -0.8,2.15");

    let turned =
        load(&YAML.replace("0.0]", "1.5707963267948966]"), &image, &[("start-xy", "-1.12,2.18")])
            .unwrap();
    assert_eq!(
        (turned.maze().starts(), doubts(&turned)),
        (&[Pos::new(0, 3)][..], vec![DoubtKind::Ends])
    );
    assert_eq!(turned.xy_of((0, 3)), Some([-1.125, 2.175]));
}

#[test]
fn yaml_is_read_in_any_of_its_styles() {
    for yaml in [
        format!("%YAML:1.0\n---\n{YAML}").replace('\n', "\r\n"),
        YAML.replace("[-1.0, 2.0, 0.0]", "\n- -1\n- 2\n- 0\nrobot: {image: face.png}"),
        YAML.replace("map.pgm", "/home/someone/maps/map.pgm"),
        "{free_thresh: .196, image: 'map.pgm', negate: 0, occupied_thresh: 0.65, origin: [-1, 2, 0], resolution: 5e-2}".into(),
    ] {
        let document = load(&yaml, &pgm(2, &[0, 254]), &[]).unwrap();
        assert_eq!((walls(&document), document.xy_of((0, 0))), ("#.".into(), Some([-0.975, 2.025])), "{yaml}");
    }
}

#[test]
fn a_fault_is_named_with_its_line() {
    let image = pgm(2, &[0, 254]);
    let refused =
        |old, new, words| assert_refused(load(&YAML.replace(old, new), &image, &[]), words).line();
    assert_eq!(refused("0.05", "0,05", "'resolution' should be"), Some(3));
    assert_eq!(refused(", 0.0]", "]", "[x, y, yaw]"), Some(4));
    assert_eq!(refused("0.65", "65", "from 0 to 1"), Some(6));
    assert_eq!(refused("negate", "image", "given twice"), Some(5));
    refused("negate: 0", "", "has no 'negate'");
    refused("map.pgm", "gone.pgm", "cannot read the map's image gone.pgm");
    refused("map.pgm", "map.yaml", "not named as");
    assert_refused(read(YAML), "not read from a file");
    assert_refused(load(&format!("{YAML}#{}", " ".repeat(1 << 20)), &image, &[]), "too many bytes");
    assert_refused(load(YAML, b"P5 60000 60000 255 ", &[]), "too many pixels");
    assert!((0..image.len()).all(|end| load(YAML, &image[..end], &[]).is_err()));
    assert!(
        (0..YAML.len() - 6).all(|end| load(&YAML[..end], &image, &[("input", "ros")]).is_err())
    );
}

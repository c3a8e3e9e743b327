//! Saved drawings with their answers.

use mazeway::{Document, Pos, ReadOptions, Unit};
use serde_json::{Value, json};

use crate::{read, sample, steps};

fn json_of(document: &Document) -> Value {
    let mut json = Vec::new();
    document.write_json(&document.maze().solve().unwrap(), &mut json).unwrap();
    serde_json::from_slice(&json).unwrap()
}

#[test]
fn every_sample_on_a_lattice_takes_its_steps() {
    let answers: Value = serde_json::from_slice(&sample("answers.json")).unwrap();
    let on_lattice = answers.as_object().unwrap().iter().filter(|entry| entry.1["note"].is_null());
    assert_eq!(on_lattice.clone().count(), 10);
    for (name, answer) in on_lattice {
        let json = json_of(&read(sample(name)).unwrap());
        let unit = if name.ends_with(".txt") { Value::Null } else { json!("cell") };
        assert_eq!((&json["steps"], &json["unit"]), (&answer["steps"], &unit), "{name}");
    }
}

#[test]
fn the_round_sample_goes_from_the_rim_to_the_middle_on_paper_alone() {
    let file = sample("round.png");
    let json = json_of(&read(&file).unwrap());
    let line: Vec<[f32; 2]> = serde_json::from_value(json["pixels"].clone()).unwrap();
    assert_eq!((&json["unit"], line[line.len() - 1]), (&json!("pixel"), [175.0, 175.0]));
    assert!(crate::plan::distance(line[0], [175.0, 175.0]) > 145.0);
    let picture = image::load_from_memory(&file).unwrap().into_luma8();
    for (leg, share) in
        line.windows(2).flat_map(|leg| (0..100).map(move |part| (leg, part as f32 / 100.0)))
    {
        let [x, y] = [0, 1]
            .map(|axis| (leg[0][axis] + (leg[1][axis] - leg[0][axis]) * share).round() as u32);
        assert!(picture[(x, y)].0[0] > 200, "ink at {x},{y}");
    }
}

#[test]
fn the_scanned_sample_is_as_long_as_its_75_cells() {
    let document = read(sample("scan.jpg")).unwrap();
    assert_eq!(document.unit(), Some(Unit::Pixel));
    let line: Vec<[f32; 2]> = serde_json::from_value(json_of(&document)["pixels"].clone()).unwrap();
    let length: f32 = line.windows(2).map(|leg| crate::plan::distance(leg[0], leg[1])).sum();
    // Its cells are 32 pixels apart, and the line rounds each corner.
    assert!((62.0..77.0).contains(&(length / 32.0)), "{length}");
}

#[test]
#[ignore = "needs MAZEWAY_DATA"]
fn other_peoples_files() {
    let load = |name: &str, set: fn(&mut ReadOptions)| {
        let mut options = ReadOptions::default();
        set(&mut options);
        Document::load(format!("{}/{name}", std::env::var("MAZEWAY_DATA").unwrap()), &options)
            .unwrap()
    };
    for (name, answer) in [("tiny", 15), ("normal", 308), ("braid200", 596), ("perfect2k", 24_668)]
    {
        assert_eq!(steps(&load(&format!("pictures/{name}.png"), |_| {})), Some(answer), "{name}");
    }
    let closed = load("pictures/knossos-maze.png", |_| {});
    assert_eq!(
        (closed.maze().rows(), closed.maze().cols(), closed.maze().starts()),
        (31, 31, &[][..])
    );
    assert_eq!(steps(&load("text/knossos-plus.txt", |_| {})), Some(16));
    let small = load("tiled/demo_16.tmx", |options| {
        (options.floor_tiles, options.starts, options.exits) =
            (vec![15], vec![Pos::new(7, 1)], vec![Pos::new(7, 3)]);
    });
    assert_eq!(steps(&small), Some(14));
    assert_eq!(
        load("tiled/demo_128.tmx", |options| options.floor_tiles = vec![15]).maze().rows(),
        128
    );
    let packed = load("tiled/tiled_base64_zstandard.tmx", |options| {
        options.wall_layers = vec!["Tile Layer 1".into()]
    });
    assert_eq!(
        (packed.maze().cols(), packed.maze().cell((0, 0))),
        (100, Some(mazeway::Cell::Wall))
    );
}

#[test]
fn a_frame_or_a_caption_leaves_a_grid_of_blocks_as_it_is() {
    for name in ["framed.png", "captioned.png"] {
        assert_eq!(steps(&read(sample(name)).unwrap()), Some(36), "{name}");
    }
}

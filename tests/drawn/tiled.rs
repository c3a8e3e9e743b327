//! Tiled maps.

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use mazeway::{Cell, Document, Error, ErrorKind, Maze, Pos, ReadOptions};
use serde_json::json;

use crate::{Dice, assert_refused, read, read_with, steps};

fn packed(tiles: &[u32], compression: &str) -> String {
    let bytes: Vec<u8> = tiles.iter().flat_map(|tile| tile.to_le_bytes()).collect();
    let (mut gzip, mut zlib) = (
        GzEncoder::new(vec![], Compression::fast()),
        ZlibEncoder::new(vec![], Compression::fast()),
    );
    STANDARD.encode(match compression {
        "gzip" => gzip.write_all(&bytes).and_then(|()| gzip.finish()).unwrap(),
        "zlib" => zlib.write_all(&bytes).and_then(|()| zlib.finish()).unwrap(),
        "zstd" => ruzstd::encoding::compress_to_vec(
            &bytes[..],
            ruzstd::encoding::CompressionLevel::Fastest,
        ),
        _ => bytes,
    })
}

fn tmx([width, height]: [usize; 2], data: &str, rest: &str) -> String {
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="{width}" height="{height}" tilewidth="16" tileheight="8">
 <tileset firstgid="1" source="tiles.tsx"/>
 <layer name="Walls &amp; rocks" width="{width}" height="{height}">{data}</layer>{rest}
</map>"#
    )
}

fn by_layer(file: impl AsRef<[u8]>) -> Result<Document, Error> {
    read_with(file, |options| options.wall_layers = vec!["Walls & rocks".into()])
}

/// One row of six tiles, the third of them a wall.
fn corridor(objects: &str) -> String {
    tmx(
        [6, 1],
        r#"<data encoding="csv">0,0,7,0,0,0</data>"#,
        &format!(r#"<objectgroup name="Things">{objects}</objectgroup>"#),
    )
}

#[test]
fn every_encoding_in_both_file_types_gives_the_same_walls() {
    let mut dice = Dice::new(0);
    for _ in 0..20 {
        let size @ [width, height] = [dice.roll(1..=70), dice.roll(1..=20)];
        let tiles: Vec<u32> = (0..width * height)
            .map(|at| if at == 0 { 3 } else { dice.pick(&[0, 0, 3, 0xa000_0003]) })
            .collect();
        let wanted =
            Maze::from_walls(height, width, |at| tiles[at.row * width + at.col] != 0).unwrap();
        let tmj = |mut layer: serde_json::Value| {
            let more = json!({"type": "tilelayer", "name": "Walls & rocks", "width": width, "height": height});
            layer.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
            json!({"width": width, "height": height, "tilewidth": 8, "tileheight": 8, "layers": [layer]}).to_string()
        };
        let each = |write: fn(&u32) -> String| tiles.iter().map(write).collect::<Vec<_>>();
        let mut files = vec![
            tmx(
                size,
                &format!("<data encoding='csv'>\n{}\n</data>", each(u32::to_string).join(",\n")),
                "",
            ),
            tmx(
                size,
                &format!(
                    "<data>{}</data>",
                    each(|tile| if *tile == 0 {
                        "<tile/>".into()
                    } else {
                        format!("<tile gid='{tile}'/>")
                    })
                    .concat()
                ),
                "",
            ),
            tmj(json!({"data": tiles})),
        ];
        for compression in ["", "gzip", "zlib", "zstd"] {
            let data = packed(&tiles, compression);
            files.push(tmx(
                size,
                &format!("<data encoding='base64' compression='{compression}'>\n {data}\n</data>"),
                "",
            ));
            files
                .push(tmj(json!({"data": data, "encoding": "base64", "compression": compression})));
        }
        let choices: [fn(&mut ReadOptions); 3] = [
            |options| options.wall_layers = vec!["Walls & rocks".into()],
            |options| options.wall_tiles = vec![3],
            |options| options.floor_tiles = vec![0],
        ];
        for (file, choose) in files.iter().flat_map(|file| choices.map(|choose| (file, choose))) {
            let document = read_with(file, |options| {
                options.no_default_ends = true;
                choose(options);
            });
            assert_eq!(document.unwrap().maze(), &wanted, "{file}");
        }
    }
}

#[test]
fn objects_give_ends_keys_doors_levers_and_portals() {
    let document = by_layer(corridor(
        r#"<object id="1" type="Start" x="24" y="4"><point/></object>
        <object id="2" class="key" name="Red key" gid="9" x="0" y="8" width="16" height="8"/>
        <object id="3" type="door" x="32" y="0" width="16" height="8">
          <properties><property name="key" value="red"/></properties></object>
        <object id="4" type="lever" name="2" x="50" y="2"/>
        <object id="5" name="exit" x="64" y="0" width="32" height="8"/>
        <object id="6" type="torch" x="0" y="0"/>"#,
    ))
    .unwrap();
    let cells = [0, 2, 3].map(|col| document.maze().cell((0, col)).unwrap());
    assert_eq!(cells, [Cell::Key("red".into()), Cell::Door("red".into()), Cell::NumberedLever(2)]);
    assert_eq!(
        (document.maze().exits(), steps(&document)),
        (&[Pos::new(0, 4), Pos::new(0, 5)][..], Some(5))
    );
    assert!(document.notes().iter().any(|note| note.contains("'torch'")));

    let ends = r#"<object type="start" x="1" y="1"/><object type="exit" x="90" y="1"/><object id="8" type="portal" x="20" y="1"/>"#;
    assert_refused(by_layer(corridor(ends)), "needs two ends and has 1: see object 8");
    assert_eq!(
        steps(
            &by_layer(corridor(&format!(r#"{ends}<object type="portal" x="70" y="1"/>"#))).unwrap()
        ),
        Some(3)
    );
    assert_refused(
        by_layer(corridor(r#"<object type="key" x="40" y="1"/>"#)),
        "in the wall at (0,2)",
    );
    assert_refused(by_layer(corridor(r#"<object type="exit" x="-3" y="1"/>"#)), "outside the map");
}

#[test]
fn rectangles_in_a_wall_layer_are_walls() {
    let file = corridor(r#"<object x="47" y="0" width="34" height="8"/>"#);
    let document = read_with(&file, |options| options.wall_layers = vec!["Things".into()]).unwrap();
    let walls = (0..6).filter(|&col| document.maze().cell((0, col)) == Some(Cell::Wall));
    assert_eq!(walls.collect::<Vec<_>>(), [3, 4]);
}

#[test]
fn an_infinite_map_is_cropped_to_what_it_holds() {
    let chunks = r#"<data encoding="csv"><chunk x="-2" y="-2" width="2" height="2">0,0,0,5</chunk>
        <chunk x="0" y="0" width="2" height="2">0,5,0,0</chunk></data>"#;
    let document =
        by_layer(tmx([30, 20], chunks, "").replace("<map ", "<map infinite='1' ")).unwrap();
    let cells = [(0, 0), (0, 1), (1, 2), (2, 0)].map(|at| document.maze().cell(at));
    assert_eq!(cells, [Some(Cell::Wall), Some(Cell::Floor), Some(Cell::Wall), None]);
    assert!(document.notes()[0].contains("tile -1,-1"));
}

#[test]
fn without_a_choice_of_walls_the_layers_and_tiles_are_listed() {
    let listed = "its layers are 'Walls & rocks' (1 of tile 7), 'Things' (0 objects)";
    let unmarked = read(corridor("").replace("Walls", "Trees"));
    let error = assert_refused(unmarked, &listed.replace("Walls", "Trees"));
    assert_eq!(error.kind(), ErrorKind::Usage);
    assert_refused(
        read_with(corridor(""), |options| options.wall_layers = vec!["walls".into()]),
        listed,
    );
    assert_refused(read_with(corridor(""), |options| options.floor_tiles = vec![6]), "firstgid");
    assert_refused(by_layer(corridor("").replace("orthogonal", "staggered")), "staggered");
}

#[test]
fn classes_are_inherited_from_ordinary_files_of_bounded_size() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| std::fs::write(folder.path().join(name), text).unwrap();
    write(
        "tiles.tsx",
        r#"<tileset><image source="gone.png"/><tile id="3" type="start"/></tileset>"#,
    );
    write("exit.tj", r#"{"object": {"type": "exit", "width": 16, "height": 8}}"#);
    write("secret.txt", r#"<template><object type="lever"/></template>"#);
    std::fs::create_dir(folder.path().join("folder.tx")).unwrap();
    std::fs::File::create(folder.path().join("huge.tx")).unwrap().set_len((32 << 20) + 1).unwrap();
    let others = ["secret.txt", "folder.tx", "huge.tx", "gone.tx"]
        .map(|name| format!("<object template='{name}'/>"));
    let objects = r#"<object gid="4" x="48" y="8" width="16" height="8"/><object template="exit.tj" x="80" y="0"/>"#;
    write("map.tmx", &corridor(&(others.concat() + objects)));
    let mut options = ReadOptions::default();
    options.wall_tiles = vec![7];
    let document = Document::load(folder.path().join("map.tmx"), &options).unwrap();
    assert_eq!(steps(&document), Some(2));
    for (note, cause) in document.notes().iter().zip([
        "not named as",
        "not an ordinary file",
        "past the limit",
        "gone.tx",
    ]) {
        assert!(note.contains(cause), "{note}");
    }
    assert_eq!(document.notes().len(), 4);
}

#[test]
fn a_map_cannot_ask_for_unbounded_work() {
    for compression in ["gzip", "zlib", "zstd"] {
        let data = format!(
            "<data encoding='base64' compression='{compression}'>{}</data>",
            packed(&vec![0; 1 << 18], compression)
        );
        assert_refused(by_layer(tmx([2, 2], &data, "")), "more than its 2×2 tiles");
        assert_refused(by_layer(tmx([1000, 1000], &data, "")), "262144 of its 1000×1000 tiles");
        assert_eq!(
            assert_refused(by_layer(tmx([20_000, 20_000], &data, "")), "400000000").kind(),
            ErrorKind::Limit
        );
    }
    assert_refused(by_layer(corridor(&"<group>".repeat(100))), "nested too deep");
    assert_refused(
        by_layer(corridor(r#"<object type="door" width="1e9" height="1e9"/>"#)),
        "cells under objects",
    );
    let entity = corridor(r#"<object name="&a;"/>"#)
        .replace("<map ", "<!DOCTYPE map [<!ENTITY a 'aaaa'>]><map ");
    assert_refused(by_layer(entity), "corrupt");
}

#[test]
fn a_map_that_is_cut_off_anywhere_is_an_error() {
    let file = corridor(r#"<object type="start" name="é" x="1" y="1"/>"#);
    assert!(by_layer(&file).is_ok());
    assert!((0..file.len()).all(|end| by_layer(&file.as_bytes()[..end]).is_err()));
    assert_eq!(assert_refused(by_layer(&file[..file.len() - 9]), "cut off").line(), Some(4));
}

//! LDtk projects.

use std::process::Command;

use mazeway::{Cell, Document, DoubtKind, ErrorKind, Pos, ReadOptions};
use serde_json::{Value, json};

use crate::tiled_marks::bare;
use crate::{assert_refused, doubts, read, read_set, steps, walls};

const TOWER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/mazes/tower.ldtk");

fn grid(name: &str, values: &[u32]) -> Value {
    json!({"__identifier": name, "__type": "IntGrid", "__cWid": values.len(), "__cHei": 1,
        "__gridSize": 8, "layerDefUid": 1, "intGridCsv": values})
}

fn level(name: &str, layers: &[Value]) -> Value {
    json!({"identifier": name, "pxWid": 40, "pxHei": 8, "layerInstances": layers})
}

/// One level of five cells, whose IntGrid values have these names.
fn project(names: &[&str], layers: &[Value]) -> Value {
    let values =
        names.iter().zip(1..).map(|(name, value)| json!({"value": value, "identifier": name}));
    json!({"jsonVersion": "1.5.3", "levels": [level("One", layers)], "defs": {
        "layers": [{"uid": 1, "intGridValues": values.collect::<Vec<_>>()}],
        "tilesets": [{"uid": 2, "enumTags": [{"enumValueId": "Solid", "tileIds": [7]}]}]}})
}

fn entity(identifier: &str, col: u32, fields: Value) -> Value {
    let fields = fields
        .as_object()
        .unwrap()
        .iter()
        .map(|(name, value)| json!({"__identifier": name, "__value": value}));
    json!({"__identifier": identifier, "iid": format!("e{col}"), "px": [8 * col + 4, 8], "__pivot": [0.5, 1],
        "width": 10, "height": 20, "fieldInstances": fields.collect::<Vec<_>>()})
}

fn peopled(entities: &[Value]) -> Value {
    let layer = json!({"__identifier": "Entities", "__type": "Entities", "__gridSize": 8, "entityInstances": entities});
    project(&[], &[layer, grid("Collisions", &[0; 5])])
}

#[test]
fn walls_go_by_the_names_of_values_and_layers() {
    for (layer, names, wanted, doubted) in [
        ("IntGrid", ["walls", "floor", "ladder"], ".#...", 0),
        ("Collisions", ["dirt", "ladder", "stone"], ".#.#.", 0),
        ("Collisions", ["", "", ""], ".###.", 0),
        ("Collisions", ["walls", "water", "ladder"], ".#...", 1),
        ("IntGrid", ["walls", "moss", "floor"], ".#...", 1),
        ("IntGrid", ["", "", ""], ".###.", 1),
        ("IntGrid", ["floor", "path", "bridge"], "#...#", 1),
    ] {
        let document = bare(project(&names, &[grid(layer, &[0, 1, 2, 3, 0])]).to_string());
        assert_eq!(
            (&*walls(&document), document.doubts().len()),
            (wanted, doubted),
            "{layer} {names:?}"
        );
    }
    let lone = bare(project(&[""], &[grid("IntGrid", &[0, 1, 1, 0, 0])]).to_string());
    assert_eq!((walls(&lone), doubts(&lone)), (".##..".into(), vec![]));
    let biomes = bare(
        project(&[""], &[grid("Biomes", &[1; 5]), grid("Walls", &[0, 1, 0, 0, 0])]).to_string(),
    );
    assert_eq!((walls(&biomes), doubts(&biomes)), (".#...".into(), vec![]));
}

#[test]
fn the_user_s_choice_of_walls_replaces_the_names() {
    let file =
        project(&["walls", "water", "moss"], &[grid("Ground", &[0, 1, 2, 3, 0])]).to_string();
    for (setting, value, wanted) in [
        ("wall-tiles", "1,2", ".##.."),
        ("floor-tiles", "0,3", ".##.."),
        ("floor-tiles", "3", "###.#"),
        ("wall-layer", "Ground", ".###."),
        ("wall-property", "water", "..#.."),
    ] {
        let document = read_set(&file, &[(setting, value), ("start", "0,0")]).unwrap();
        assert_eq!((walls(&document), doubts(&document)), (wanted.into(), vec![]), "{setting}");
    }
    assert_refused(
        read_set(&file, &[("wall-layer", "Rock")]),
        "'Ground' (values 1 walls, 2 water, 3 moss)",
    );
    assert_refused(read_set(&file, &[("wall-tiles", "9")]), "none of the values");
}

#[test]
fn tagged_tiles_coarse_grids_and_old_files_give_walls() {
    let tiles = json!({"__identifier": "Art", "__type": "Tiles", "__gridSize": 8, "__tilesetDefUid": 2,
        "gridTiles": [{"px": [8, 0], "t": 7}, {"px": [16, 0], "t": 6}]});
    assert_eq!(walls(&bare(project(&[], &[tiles]).to_string())), ".#...");
    let mut coarse = grid("Walls", &[0, 1, 0]);
    coarse["__gridSize"] = 16.into();
    assert_eq!(
        walls(&bare(project(&[], &[coarse, grid("Walls", &[1, 0, 0, 0, 0])]).to_string())),
        "#.##."
    );
    let mut old = grid("IntGrid", &[0; 5]);
    (old["intGridCsv"], old["intGrid"]) =
        (Value::Null, json!([{"coordId": 4, "v": 0}, {"coordId": 0, "v": 1}]));
    assert_eq!(walls(&bare(project(&["walls", "floor"], &[old]).to_string())), "....#");
}

#[test]
fn entities_and_their_fields_give_ends_keys_and_doors() {
    let crossing = |first: Value, lock: Value| {
        let door = entity("Door", 3, json!({"lockedWith": lock}));
        let file =
            peopled(&[first, entity("Player", 1, json!({})), door, entity("Exit", 4, json!({}))]);
        let document = read(file.to_string()).unwrap();
        assert_eq!((document.maze().starts(), doubts(&document)), (&[Pos::new(0, 1)][..], vec![]));
        steps(&document)
    };
    let item = |sort| entity("Item", 0, json!({"type": sort}));
    assert_eq!(crossing(item("KeyA"), "KeyA".into()), Some(5));
    assert_eq!(crossing(item("KeyB"), "KeyA".into()), None);
    assert_eq!(crossing(item("Gold"), Value::Null), Some(3));
    assert_eq!(
        crossing(entity("Button", 0, json!({"targets": [{"entityIid": "e3"}]})), Value::Null),
        Some(5)
    );

    let teleporter = |col, to| entity("Teleporter", col, json!({"destination": {"entityIid": to}}));
    let document = bare(
        peopled(&[teleporter(0, "e4"), teleporter(2, "in another level"), teleporter(4, "e0")])
            .to_string(),
    );
    let cells = [0, 2, 4].map(|col| document.maze().cell((0, col)).unwrap());
    assert!(
        matches!(&cells, [Cell::Portal(a), Cell::Floor, Cell::Portal(b)] if a == b),
        "{cells:?}"
    );
    assert_eq!(doubts(&document), []);
}

#[test]
fn a_button_on_a_wall_is_pressed_from_beside_it() {
    let button = entity("Button", 0, json!({"targets": [{"entityIid": "e3"}]}));
    let mut file = peopled(&[button, entity("Door", 3, json!({}))]);
    file["levels"][0]["layerInstances"][1]["intGridCsv"][0] = 1.into();
    let document = read_set(file.to_string(), &[("start", "0,2"), ("exit", "0,4")]).unwrap();
    assert_eq!((steps(&document), doubts(&document)), (Some(4), vec![]));
}

#[test]
fn a_level_is_chosen_among_worlds() {
    let world = |name, values| json!({"identifier": name, "levels": [level("One", &[grid("Walls", values)])]});
    let mut file = peopled(&[entity("Door", 3, json!({"lockedWith": "Gold"}))]);
    file["levels"][0]["identifier"] = "Vault".into();
    let vault = json!({"identifier": "Deep", "levels": file["levels"].take()});
    file["worlds"] =
        json!([world("Land", &[1, 0, 0, 0, 0]), world("Sea", &[0, 1, 0, 0, 0]), vault]);
    let level = |name| read_set(file.to_string(), &[("level", name), ("start", "0,4")]);
    assert_eq!(walls(&level("Sea/One").unwrap()), ".#...");
    assert_eq!(doubts(&level("vault").unwrap()), [DoubtKind::Symbol]);
    assert_refused(level("One"), "more than one level");
    assert_refused(level("Two"), "no level 'Two'");
    let error = assert_refused(read(file.to_string()), "3 levels: Land/One, Sea/One, Deep/Vault");
    assert_eq!(error.kind(), ErrorKind::Usage);
}

#[test]
fn a_level_in_its_own_file_is_found_from_either_side() {
    let folder = tempfile::tempdir().unwrap();
    let [whole, part] = ["game.ldtk", "game/One.ldtkl"].map(|name| folder.path().join(name));
    let mut file = project(&["walls", "floor"], &[grid("IntGrid", &[0, 1, 2, 0, 0])]);
    let level = file["levels"][0].clone();
    file["levels"][0] =
        json!({"identifier": "One", "layerInstances": null, "externalRelPath": "game/One.ldtkl"});
    std::fs::write(&whole, file.to_string()).unwrap();
    assert_refused(
        Document::load(&whole, &ReadOptions::default()),
        "the level's file game/One.ldtkl",
    );
    std::fs::create_dir(folder.path().join("game")).unwrap();
    std::fs::write(&part, level.to_string()).unwrap();
    for path in [&whole, &part] {
        assert_eq!(walls(&Document::load(path, &ReadOptions::default()).unwrap()), ".#...");
    }
    assert_refused(read(file.to_string()), "not read from a file");
    assert!(doubts(&bare(level.to_string())).contains(&DoubtKind::Skipped));
}

#[test]
fn check_takes_every_level() {
    let output = Command::new(env!("CARGO_BIN_EXE_mazeway"))
        .args(["check", TOWER, "--format", "json"])
        .output()
        .unwrap();
    let lines = output.stdout.split_inclusive(|&byte| byte == b'\n');
    let found = lines.map(|line| serde_json::from_slice::<Value>(line).unwrap());
    let found: Vec<Value> =
        found.map(|line| json!([line["file"], line["level"], line["cost"]])).collect();
    assert_eq!(found, [json!([TOWER, "Cellar", 9]), json!([TOWER, "Attic", 5])]);
    assert!(output.status.success());
}

#[test]
fn check_says_of_each_level_what_it_says_when_that_one_is_chosen() {
    for flags in ["--diagonal", "--case 2", "--wall-tiles 7", "--corners one --strict"] {
        let check = |level: &[&str]| {
            let mut command = Command::new(env!("CARGO_BIN_EXE_mazeway"));
            command.args(["check", TOWER]).args(flags.split(' ')).args(level).output().unwrap()
        };
        let whole = check(&[]);
        let [cellar, attic] = ["Cellar", "Attic"].map(|name| check(&["--level", name]));
        assert_eq!(whole.stdout, [cellar.stdout, attic.stdout].concat(), "{flags}");
        assert_eq!(whole.stderr, [cellar.stderr, attic.stderr].concat(), "{flags}");
        assert_eq!(whole.status.code(), cellar.status.code().max(attic.status.code()), "{flags}");
    }
}

#[test]
fn a_project_that_is_cut_off_or_asks_too_much_is_an_error() {
    let file = peopled(&[entity("Player", 1, json!({}))]).to_string();
    assert!((0..file.len()).all(|end| read_set(&file[..end], &[("input", "ldtk")]).is_err()));
    assert_refused(
        read(file.replace("\"__cWid\":5", "\"__cWid\":6")),
        "5 values for its 6×1 cells",
    );
    assert_refused(read(file.replace("\"pxWid\":40", "\"pxWid\":4e9")), "too many columns");
    let huge = file.replace("Player", "Wall").replace("\"width\":10", "\"width\":1e9");
    assert_eq!(assert_refused(read(huge), "cells under objects").kind(), ErrorKind::Limit);
}

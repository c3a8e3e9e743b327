//! What a Tiled map itself says of its walls, ends and mechanics.

use mazeway::{Cell, Direction, Document, DoubtKind, Pos};

use crate::{assert_refused, doubts, read, read_set, steps, walls};

pub fn map(width: usize, height: usize, tiles: &str, layers: &str) -> String {
    format!(
        r#"<map orientation="orthogonal" width="{width}" height="{height}" tilewidth="10" tileheight="10">
        <tileset firstgid="1" tilewidth="10" tileheight="10">{tiles}</tileset>{layers}</map>"#
    )
}

/// Rows are parted by spaces.
pub fn layer(name: &str, rows: &str) -> String {
    let (height, data) = (rows.split(' ').count(), rows.replace(' ', ","));
    let width = data.split(',').count() / height;
    format!(
        r#"<layer name="{name}" width="{width}" height="{height}"><data encoding="csv">{data}</data></layer>"#
    )
}

pub fn group(name: &str, objects: &str) -> String {
    format!(r#"<objectgroup name="{name}">{objects}</objectgroup>"#)
}

fn with(name: &str, value: &str) -> String {
    format!(r#"<properties><property name="{name}" value="{value}"/></properties>"#)
}

/// Tile 1 has this inside it.
fn first_tile(inside: &str) -> String {
    format!(r#"<tile id="0">{inside}</tile>"#)
}

/// An open row of six cells, with an object of these attributes and contents in some of them.
pub fn row_of(objects: &[(usize, &str, &str)]) -> String {
    let each = objects.iter().map(|(col, attributes, inside)| {
        format!(r#"<object id="{}" x="{col}5" y="5" {attributes}>{inside}</object>"#, col + 1)
    });
    map(6, 1, "", &(group("Collision", "") + &group("Things", &each.collect::<String>())))
}

/// Read with no ends, which would otherwise be a guess.
pub fn bare(file: impl AsRef<[u8]>) -> Document {
    read_set(file, &[("no-default-ends", "true")]).unwrap()
}

#[test]
fn properties_and_classes_mark_walls() {
    let marks = [
        ("collides", "true"),
        ("ge_collide", "true"),
        ("isSolid", "1"),
        ("Collidable", "True"),
        ("walkable", "false"),
        ("blocked", ""),
    ];
    let tiles = marks.map(|(name, value)| first_tile(&with(name, value)));
    for tile in tiles.iter().map(String::as_str).chain([r#"<tile id="0" class="StoneWall_top"/>"#])
    {
        let document = bare(map(3, 1, tile, &layer("World", "2,1,0")));
        assert_eq!((walls(&document), doubts(&document)), (".#.".into(), vec![]), "{tile}");
    }
    let open = map(3, 1, &first_tile(&with("collides", "false")), &layer("Collision", "2,1,0"));
    assert_eq!(walls(&bare(open)), "#..");
    let other = map(3, 1, &first_tile(&with("solidColour", "true")), &layer("World", "2,1,0"));
    assert_refused(read(other), "does not say which tiles are walls");
}

#[test]
fn the_json_of_old_versions_has_its_properties_in_tables() {
    let file = r#"{"width": 2, "height": 1, "tilewidth": 8, "tileheight": 8,
        "tilesets": [{"firstgid": 1, "tileproperties": {"1": {"collides": true}}, "tiles": {"0": {"type": "key"}}}],
        "layers": [{"type": "tilelayer", "name": "a", "width": 2, "height": 1, "data": [1, 2]}]}"#;
    let cells = [0, 1].map(|col| bare(file).maze().cell((0, col)).unwrap());
    assert_eq!(cells, [Cell::Key("a".into()), Cell::Wall]);
}

#[test]
fn a_chosen_property_replaces_the_marks() {
    let tiles = first_tile(&with("collides", "true"))
        + &format!(r#"<tile id="1">{}</tile>"#, with("depth", "2"));
    let file = map(3, 1, &tiles, &layer("Walls", "2,1,3"));
    let chosen = |choice| read_set(&file, &[("wall-property", choice)]);
    assert_eq!(walls(&chosen("depth=2").unwrap()), "#..");
    assert_eq!(walls(&chosen("collides").unwrap()), ".#.");
    assert_refused(chosen("wet"), "has 'wet'");
}

#[test]
fn layers_are_known_by_their_words() {
    for name in
        ["Walls", "collision", "ObjectCollisions", "level_1 obstacles", "No walk", "Collision top"]
    {
        assert_eq!(walls(&bare(map(2, 1, "", &layer(name, "0,1")))), ".#", "{name}");
    }
    for name in [
        "Wallpaper",
        "wall_shadows",
        "Background walls",
        "no collision",
        "Wall tops",
        "Floor and walls",
    ] {
        assert_refused(read(map(2, 1, "", &layer(name, "0,1"))), "does not say");
    }
}

#[test]
fn a_layer_for_collision_speaks_for_a_picture_of_walls() {
    let both = |collision| {
        bare(map(5, 1, "", &(layer("Walls", "1,1,1,0,0") + &layer("Collision", collision))))
    };
    for (collision, wanted, doubted) in
        [("1,1,0,0,0", "##...", 0), ("0,0,0,0,1", "###.#", 0), ("1,0,0,0,0", "###..", 1)]
    {
        let document = both(collision);
        assert_eq!((&*walls(&document), document.doubts().len()), (wanted, doubted));
    }
}

#[test]
fn what_cannot_be_read_is_doubted() {
    let side = first_tile(&with("ge_collide_left", "true"));
    assert_eq!(
        doubts(&bare(map(2, 1, &side, &(layer("a", "1,0") + &layer("Walls", "0,2"))))),
        [DoubtKind::Walls]
    );
    let gone =
        map(2, 1, "", &layer("Walls", "0,2")).replace("<tileset ", "<tileset source='gone.tsx' ");
    assert_eq!(doubts(&bare(gone)), [DoubtKind::Skipped]);
    assert_eq!(doubts(&read(map(2, 1, "", &layer("Walls", "0,0"))).unwrap()), [DoubtKind::Ends]);
    assert_eq!(doubts(&bare(row_of(&[(2, "class='IronGate'", "")]))), [DoubtKind::Symbol]);
    assert_eq!(doubts(&bare(row_of(&[(2, "class='Slime'", "")]))), []);
}

#[test]
fn tiles_give_costs_keys_doors_and_arrows() {
    let tiles = format!(
        r#"<tile id="0">{}</tile><tile id="1" type="key">{}</tile><tile id="2" type="door">{}{}</tile><tile id="3" type="right"/>"#,
        with("cost", "7"),
        with("key", "Red"),
        with("key", "red"),
        "<objectgroup><object width='10' height='10'/></objectgroup>"
    );
    let flipped = 4 + (1u32 << 31);
    let document =
        bare(map(5, 1, &tiles, &(layer("a", &format!("1,2,3,4,{flipped}")) + &group("Walls", ""))));
    let cells = [0, 1, 2, 3, 4].map(|col| document.maze().cell((0, col)).unwrap());
    let [east, west] = [Direction::East, Direction::West].map(Cell::OneWay);
    assert_eq!(
        cells,
        [Cell::Cost(7), Cell::Key("red".into()), Cell::Door("red".into()), east, west]
    );
    assert_eq!(doubts(&document), []);
}

#[test]
fn an_object_overrides_what_it_inherits() {
    let tile = format!(r#"<tile id="0" type="key">{}</tile>"#, with("key", "red"));
    let objects = format!(
        "<object gid='1' y='10'/><object gid='1' x='10' y='10'>{}</object>",
        with("key", "blue")
    );
    let document = bare(map(2, 1, &tile, &(group("Walls", "") + &group("a", &objects))));
    assert_eq!(
        [0, 1].map(|col| document.maze().cell((0, col)).unwrap()),
        ["red", "blue"].map(|name| Cell::Key(name.into()))
    );
}

#[test]
fn ends_go_by_their_usual_names_and_the_surest_wins() {
    for start in
        ["name='Spawn Point'", "name='PLAYER'", "class='PlayerStart'", "class='actor' name='hero'"]
    {
        for exit in ["name='Goal'", "class='level_end'", "name='ExitDoor'"] {
            let document =
                read(row_of(&[(0, "name='EnemySpawn'", ""), (1, start, ""), (4, exit, "")]))
                    .unwrap();
            assert_eq!((steps(&document), doubts(&document)), (Some(3), vec![]), "{start} {exit}");
        }
    }
    let starts = |names: [&str; 2]| {
        let document = bare(row_of(&[(0, names[0], ""), (1, names[1], "")]));
        (document.maze().starts().len(), document.maze().starts()[0].col, doubts(&document))
    };
    assert_eq!(starts(["name='Player'", "name='start'"]), (1, 1, vec![]));
    assert_eq!(starts(["name='Spawn'", "name='Player'"]), (1, 1, vec![]));
    assert_eq!(starts(["name='Spawn 1'", "name='Spawn 2'"]), (2, 0, vec![DoubtKind::Ends]));
    let given =
        read_set(row_of(&[(0, "name='Spawn'", ""), (9, "name='Spawn'", "")]), &[("start", "0,2")])
            .unwrap();
    assert_eq!((given.maze().starts(), doubts(&given)), (&[Pos::new(0, 2)][..], vec![]));
}

#[test]
fn a_door_is_locked_only_by_a_key_a_link_or_its_class() {
    let crossing = |key: (&str, &str), door: (&str, &str)| {
        let document = read(row_of(&[
            (0, key.0, key.1),
            (1, "name='start'", ""),
            (3, door.0, door.1),
            (5, "name='exit'", ""),
        ]))
        .unwrap();
        (steps(&document), document.doubts().len())
    };
    assert_eq!(crossing(("name='GoldKey'", ""), ("name='gold_door'", "")), (Some(6), 0));
    assert_eq!(crossing(("name='Coin'", ""), ("name='HouseDoor'", "")), (Some(4), 0));
    assert_eq!(crossing(("name='GoldKey'", ""), ("name='BossDoor'", "")), (Some(4), 1));
    assert_eq!(crossing(("name='Coin'", ""), ("class='door'", "")), (None, 0));
    assert_eq!(
        crossing(("name='Coin'", ""), ("class='door'", &with("locked", "false"))),
        (Some(4), 0)
    );
    let link = r#"<properties><property name="opens" type="object" value="4"/></properties>"#;
    assert_eq!(crossing(("name='Button'", link), ("name='SecretWall'", "")), (Some(6), 0));
}

#[test]
fn a_way_to_another_map_is_passed_over() {
    let document = bare(row_of(&[(2, "class='portal'", &with("toMap", "cave"))]));
    assert_eq!((document.maze().features().len(), doubts(&document)), (0, vec![]));
    let house = bare(row_of(&[(2, "class='door'", &with("target", "house.tmx"))]));
    assert_eq!((house.maze().features().len(), doubts(&house)), (0, vec![]));
    assert_eq!(doubts(&bare(row_of(&[(2, "name='Teleporter'", "")]))), [DoubtKind::Symbol]);
}

#[test]
fn a_csv_export_counts_tiles_from_zero() {
    let file = "-1,0,5\r\n-2147483648,-1,7\r\n";
    assert_eq!(walls(&read_set(file, &[("wall-tiles", "0")]).unwrap()), ".#. #..");
    assert_eq!(walls(&read_set(file, &[("floor-tiles", "5-7")]).unwrap()), "##. ##.");
    assert_eq!(walls(&read_set("0,1,\n1,0\n", &[("wall-tiles", "1")]).unwrap()), ".# #.");
    assert_refused(read_set(file, &[("wall-tiles", "9")]), "from 0");
    assert_eq!(
        assert_refused(read_set("1,2\n3\n", &[("wall-tiles", "1")]), "has 1 tile").line(),
        Some(2)
    );
    assert_eq!(
        assert_refused(read_set("1,2\n3,x\n", &[("wall-tiles", "1")]), "'x'").column(),
        Some(3)
    );
}

#[test]
fn every_mechanic_is_a_class_with_its_properties() {
    for (attributes, inside, legend) in [
        ("class='Ice'", String::new(), "ice"),
        ("class='conveyor'", with("direction", "Up"), "conveyor:up"),
        ("name='patrol:left'", String::new(), "patrol:left"),
        ("class='timed'", with("pattern", "0011"), "timed:0011"),
        ("class='box+target'", String::new(), "box+target"),
        ("class='OpenGate' name='Red gate'", String::new(), "open-gate:red"),
        ("class='hub' name='tube'", String::new(), "hub:tube"),
        ("class='lever+key:blue'", with("cost", "0"), "cost:0+lever+key:blue"),
        ("class='Campfire'", with("fire", "true"), "fire"),
    ] {
        let document = bare(row_of(&[(1, attributes, &inside)]));
        let wanted = read_set("S?E", &[("legend", &format!("?={legend}"))]).unwrap();
        assert_eq!(
            (document.maze().cell((0, 1)), doubts(&document)),
            (wanted.maze().cell((0, 1)), vec![])
        );
    }
    for (attributes, doubted) in
        [("name='fire'", 1), ("class='conveyor'", 1), ("class='warp'", 1), ("class='stairs'", 0)]
    {
        let document = bare(row_of(&[(1, attributes, "")]));
        assert_eq!(
            (document.maze().features().len(), document.doubts().len()),
            (0, doubted),
            "{attributes}"
        );
    }
}

#[test]
fn partners_are_found_by_name_or_by_reference() {
    let link = r#"<properties><property name="to" type="object" value="4"/></properties>"#;
    let pair = |first: &str, inside: &str, second: &str| {
        let document = bare(row_of(&[(1, first, inside), (3, second, "")]));
        assert_eq!(doubts(&document), []);
        [1, 3].map(|col| document.maze().cell((0, col)).unwrap())
    };
    assert_eq!(pair("name='box'", "", "name='target'"), [Cell::Box, Cell::Target]);
    assert_eq!(
        pair("class='switch' name='RedSwitch'", "", "class='gate' name='red'"),
        [Cell::Switch("red".into()), Cell::Gate("red".into())]
    );
    assert!(
        matches!(pair("class='plate'", link, "class='door'"), [Cell::Plate(a), Cell::Gate(b)] if a == b)
    );
    assert!(
        matches!(pair("class='Teleporter'", link, "name='Cellar'"), [Cell::Warp(a), Cell::Landing(b)] if a == b)
    );
}

#[test]
fn one_object_is_one_door() {
    let crossing = |doors: &[(u32, u32)]| {
        let doors = doors.iter().map(|(col, width)| {
            format!("<object type='door' x='{col}0' width='{width}0' height='10'/>")
        });
        let objects = doors.collect::<String>() + "<object type='key' x='5' y='5'/>";
        let file = map(6, 1, "", &(group("Walls", "") + &group("a", &objects)));
        let document =
            read_set(file, &[("start", "0,0"), ("exit", "0,5"), ("spend-keys", "true")]).unwrap();
        (steps(&document), doubts(&document))
    };
    assert_eq!(crossing(&[(1, 3)]), (Some(5), vec![]));
    assert_eq!(crossing(&[(1, 1), (2, 1)]), (None, vec![]));
    assert_eq!(crossing(&[(1, 2), (4, 1)]), (None, vec![]));
    assert_eq!(crossing(&[(1, 2), (3, 1)]).1, [DoubtKind::Rules]);
}

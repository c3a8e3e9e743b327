//! Where Tiled draws things, and which cells they cover.

use mazeway::{Cell, DoubtKind, Pos};

use crate::tiled_marks::{bare, group, layer, map};
use crate::{Dice, doubts, read_set, walls};

type Point = [f64; 2];

fn side(a: Point, b: Point, point: Point) -> bool {
    (b[0] - a[0]) * (point[1] - a[1]) > (b[1] - a[1]) * (point[0] - a[0])
}

fn do_cross([a, b]: [Point; 2], [c, d]: [Point; 2]) -> bool {
    side(a, b, c) != side(a, b, d) && side(c, d, a) != side(c, d, b)
}

fn middle(at: Pos) -> Point {
    [at.col, at.row].map(|place| place as f64 * 10.0 + 5.0)
}

#[test]
fn a_turned_polygon_walls_the_middles_in_it_and_bars_the_steps_across_it() {
    let mut dice = Dice::new(0);
    for _ in 0..300 {
        let mut point = || [(); 2].map(|()| f64::from(dice.between(-50.0, 50.0)) + 0.0137);
        let (corners, [turn, _]) = ([(); 5].map(|()| point()), point());
        let spelled = corners.map(|[x, y]| format!("{x},{y}")).join(" ");
        let object = format!(
            "<object x='40' y='40' rotation='{turn}'><polygon points='{spelled}'/></object>"
        );
        let document = bare(map(8, 8, "", &group("Collision", &object)));
        let (maze, (sin, cos)) = (document.maze(), turn.to_radians().sin_cos());
        let corners = corners.map(|[x, y]| [40.0 + x * cos - y * sin, 40.0 + x * sin + y * cos]);
        let crossings = |line| {
            (0..5).filter(|&edge| do_cross(line, [corners[edge], corners[(edge + 1) % 5]])).count()
        };
        let is_inside = |at| crossings([middle(at), [-999.0, -777.0]]) % 2 == 1;
        for at in (0..64).map(|cell| Pos::new(cell / 8, cell % 8)) {
            assert_eq!(maze.cell(at) == Some(Cell::Wall), is_inside(at), "{at} of {object}");
            for next in [Pos::new(at.row + 1, at.col), Pos::new(at.row, at.col + 1)] {
                let is_step = maze.cell(next).is_some() && !is_inside(at) && !is_inside(next);
                let is_barred = is_step && crossings([middle(at), middle(next)]) > 0;
                assert_eq!(
                    maze.has_wall_between(at, next),
                    is_barred,
                    "{at} to {next} of {object}"
                );
            }
        }
    }
}

#[test]
fn ellipses_and_turned_rectangles_cover_the_middles_in_them_and_text_none() {
    let covered = |object| walls(&bare(map(4, 4, "", &group("Walls", object))));
    assert_eq!(
        covered("<object width='40' height='40'><ellipse/></object>"),
        ".##. #### #### .##."
    );
    assert_eq!(
        covered("<object x='2' y='-2' width='56' height='6' rotation='45'/>"),
        "#... .#.. ..#. ...#"
    );
    assert_eq!(
        covered("<object x='20' width='30' height='10' rotation='90'/>"),
        ".#.. .#.. .#.. ...."
    );
    assert_eq!(
        covered("<object width='40' height='40'><text>Hi</text></object>"),
        ".... .... .... ...."
    );
}

#[test]
fn a_thin_wall_is_doubted_where_the_rules_have_none() {
    let file =
        map(2, 2, "", &group("Walls", "<object x='10'><polyline points='0,0 0,10'/></object>"));
    assert!(bare(&file).maze().has_wall_between((0, 0), (0, 1)));
    let document =
        read_set(&file, &[("diagonal", "true"), ("start", "0,0"), ("exit", "0,1")]).unwrap();
    assert_eq!((crate::steps(&document), doubts(&document)), (Some(1), vec![DoubtKind::Walls]));
}

#[test]
fn collision_shapes_follow_their_tile_s_flips_and_size() {
    let strip = "<tile id='0'><objectgroup><object width='2' height='10'/></objectgroup></tile>";
    for (flips, beside) in [(0u32, (1, 0)), (4, (1, 2)), (1, (0, 1)), (3, (2, 1))] {
        let rows = format!("0,0,0 0,{},0 0,0,0", flips << 29 | 1);
        let document = bare(map(3, 3, strip, &layer("a", &rows)));
        let barred = [(1, 0), (1, 2), (0, 1), (2, 1)]
            .map(|next| document.maze().has_wall_between((1, 1), next));
        assert_eq!(barred, [(1, 0), (1, 2), (0, 1), (2, 1)].map(|next| next == beside));
    }
    let tree = "<tile id='0'><image width='20' height='30'/><objectgroup><object x='10' width='10' height='20'/></objectgroup></tile>";
    assert_eq!(walls(&bare(map(2, 3, tree, &layer("a", "0,0 0,0 1,0")))), ".# .# ..");
    assert_eq!(walls(&bare(map(2, 3, tree, &group("a", "<object gid='1' y='30'/>")))), ".# .# ..");
}

#[test]
fn objects_are_where_tiled_draws_them() {
    let start = |is_isometric: bool, tileset: &str, offset: &str, object: &str| {
        let (orientation, width) =
            if is_isometric { ("isometric", 32) } else { ("orthogonal", 16) };
        let document = bare(format!(
            r#"<map orientation="{orientation}" width="8" height="8" tilewidth="{width}" tileheight="16">
            <tileset firstgid="1" tilewidth="{width}" tileheight="16" {tileset}</tileset><objectgroup name="Walls"/>
            <objectgroup name="O" {offset}><object type="start" {object}/></objectgroup></map>"#
        ));
        let [at] = document.maze().starts() else { panic!("{:?}", document.maze().starts()) };
        (at.row, at.col)
    };
    assert_eq!(start(true, ">", "offsetx='32'", "x='40' y='40'"), (1, 3));
    assert_eq!(start(true, ">", "", "gid='1' x='48' y='48' width='32' height='64'"), (2, 2));
    assert_eq!(start(true, "objectalignment='topleft'>", "", "gid='1' x='24' y='40'"), (2, 2));
    assert_eq!(start(false, ">", "", "gid='1' x='32' y='48'"), (2, 2));
    assert_eq!(start(false, "><tileoffset x='0' y='16'/>", "", "gid='1' x='32' y='32'"), (2, 2));
    assert_eq!(
        start(false, "objectalignment='center'>", "offsety='16'", "gid='1' x='40' y='24'"),
        (2, 2)
    );
}

#[test]
fn a_layer_s_offset_moves_its_tiles() {
    let moved = |offset: &str| {
        let solid =
            layer("Collision", "0,1,0").replace("<layer ", &format!("<layer offsetx='{offset}' "));
        let document = bare(map(3, 1, "", &(layer("Ground", "1,1,1") + &solid)));
        (walls(&document), document.doubts().len())
    };
    assert_eq!(
        ["2", "10", "5", "30"].map(moved),
        [(".#.", 0), ("..#", 0), (".#.", 1), ("...", 1)]
            .map(|(walls, doubts)| (walls.into(), doubts))
    );
}

/// The reference knows only where Tiled draws each hexagon: those that touch are neighbours.
#[test]
fn hexagons_are_neighbours_just_where_they_touch() {
    let mut dice = Dice::new(0);
    for round in 0..160 {
        let (by_columns, is_even, is_infinite) = (round & 1 == 1, round & 2 == 2, round & 4 == 4);
        let corner = [(); 2].map(|()| if is_infinite { dice.roll(0..=6) as i32 - 3 } else { 0 });
        let middles: Vec<Point> = (0..30)
            .map(|index| {
                let [x, y] = [corner[0] + index % 6, corner[1] + index / 6];
                let (along, across) = if by_columns { (y, x) } else { (x, y) };
                let shift = i32::from((across & 1 == 1) != is_even);
                let [along, across] =
                    [28 * along + 14 + 14 * shift, 24 * across + 16].map(f64::from);
                if by_columns { [across, along] } else { [along, across] }
            })
            .collect();
        let ends = [dice.roll(0..=29), dice.roll(0..=29)];
        let is_wall: Vec<bool> =
            (0..30).map(|index| !ends.contains(&index) && dice.one_in(3)).collect();
        let mut distances = [None; 30];
        distances[ends[0]] = Some(0);
        for step in 0..30 {
            for (from, to) in (0..900).map(|pair| (pair / 30, pair % 30)) {
                let touch = (middles[from][0] - middles[to][0])
                    .hypot(middles[from][1] - middles[to][1])
                    < 30.0;
                if touch && distances[from] == Some(step) && !is_wall[to] {
                    distances[to].get_or_insert(step + 1);
                }
            }
        }

        let tiles = is_wall
            .iter()
            .map(|&is_wall| if is_wall { "2" } else { "1" })
            .collect::<Vec<_>>()
            .join(",");
        let [x, y] = corner;
        let data = if is_infinite {
            format!("<chunk x='{x}' y='{y}' width='6' height='5'>{tiles}</chunk>")
        } else {
            tiles
        };
        let objects = ["start", "exit"].into_iter().zip(ends).map(|(class, end)| {
            let (sin, cos) = f64::from(dice.between(0.0, 6.3)).sin_cos();
            format!(
                "<object type='{class}' x='{}' y='{}'/>",
                middles[end][0] + 13.5 * cos,
                middles[end][1] + 13.5 * sin
            )
        });
        let (axis, width, height) = if by_columns { ("x", 32, 28) } else { ("y", 28, 32) };
        let file = format!(
            "<map orientation='hexagonal' staggeraxis='{axis}' staggerindex='{}' hexsidelength='16' infinite='{}'
              width='6' height='5' tilewidth='{width}' tileheight='{height}'><tileset firstgid='1'><tile id='1' type='wall'/></tileset>
             <layer name='a' width='6' height='5'><data encoding='csv'>{data}</data></layer>{}</map>",
            if is_even { "even" } else { "odd" },
            u8::from(is_infinite),
            group("b", &objects.collect::<String>())
        );
        assert_eq!(crate::steps(&bare(&file)), distances[ends[1]], "{file}");
    }
}

#[test]
fn a_map_with_a_thin_wall_and_a_keyless_door_is_saved_as_text_that_reads_back() {
    let line = "<object x='10'><polyline points='0,0 0,10'/></object>";
    let layers = group("Walls", line) + &group("a", "<object type='door' x='15' y='15'/>");
    let maze = bare(map(2, 2, "", &layers)).into_maze();
    assert_eq!(bare(maze.to_string()).maze(), &maze);
}

//! How to read a file. A reader gets a value with `options.get("its-name")`.

use super::COUNT;
use crate::layout::{InputFormat, Preset};
use crate::settings::{Kind, Setting};

pub(super) const ROWS: &[Setting] = &[
    Setting::new("legend", Kind::Legend, "LEGEND")
        .help(
            "Give symbols meanings, as in '*=wall,w=cost:40'\n\n\
             The meanings are wall, floor, start, exit, lever, lever:N, cost:N, up, down, left, \
             right, ice, box, target, fire, stairs, timed:DIGITS, conveyor:WAY and patrol:WAY; \
             and with a name, as in key:red, they are key, door, portal, hub, warp, landing, \
             switch, plate, gate and open-gate. A + joins them, as in '*=box+target'. A range \
             names its symbols after themselves, as in 'a-z=key,A-Z=door,0-9=cost'.",
        )
        .common()
        .in_header(),
    Setting::new("preset", Kind::Choice(|| Preset::ALL.iter().map(|p| p.name()).collect()), "NAME")
        .help("Take a judge's input and rules; see mazeway presets")
        .common()
        .in_header()
        .unless_lean(),
    Setting::new("skip-lines", COUNT, "N").help("Pass over this many lines at the top of the text"),
    Setting::switch("exact").help("Take each character as a cell, and trim nothing").in_header(),
    Setting::switch("no-default-ends")
        .help("Do not infer the ends of a maze that has no marks")
        .in_header(),
    Setting::switch("strict").help("Refuse a file if there is doubt how to read it").common(),
    Setting::new(
        "input",
        Kind::Choice(|| InputFormat::ALL.iter().map(|f| f.name()).collect()),
        "FORMAT",
    )
    .help("Read the file as this format, whatever it looks like")
    .in_header(),
    picture(Setting::new("start-px", Kind::Pixels, "X,Y"))
        .help("Start at this pixel, as an image editor shows it (repeatable)"),
    picture(Setting::new("exit-px", Kind::Pixels, "X,Y")).help("End at this pixel (repeatable)"),
    picture(Setting::new("threshold", Kind::Whole(0, 255), "N"))
        .help("Count pixels below this brightness (0 to 255) as dark, in place of detecting it"),
    picture(Setting::switch("invert")).help("Swap the shades that were detected as wall and floor"),
    picture(Setting::switch("literal"))
        .help("Take each pixel for a cell and clean nothing, for floor plans and maps"),
    picture(Setting::switch("follow-line"))
        .help("Follow the dark line: it is the way, not the wall"),
    picture(Setting::new("page", Kind::Whole(1, u32::MAX as u64), "N"))
        .help("Read this page of a PDF, in place of the first"),
    tiled(Setting::new("wall-layer", Kind::Labels, "NAME"))
        .help("Everything in this layer, or group of layers, is a wall (repeatable)"),
    tiled(Setting::new("wall-property", Kind::Labels, "NAME[=VALUE]"))
        .help("Tiles and objects with this property are walls (repeatable)"),
    tiled(Setting::new("floor-tiles", Kind::Numbers, "N,..."))
        .help("Only these tiles are floor, as in 15,20-24; 0 is no tile"),
    tiled(Setting::new("wall-tiles", Kind::Numbers, "N,..."))
        .help("These tiles are walls, as in 1-13,22; 0 is no tile"),
    tiled(Setting::new("level", Kind::Text(|_| Ok(())), "NAME"))
        .only_for(&[InputFormat::Ldtk])
        .help("Read this level of an LDtk project, as NAME or WORLD/NAME"),
    ros(Setting::new("start-xy", Kind::Points, "X,Y"))
        .help("Start at this point of the map's frame, in metres (repeatable)"),
    ros(Setting::new("exit-xy", Kind::Points, "X,Y")).help("End at this point (repeatable)"),
    ros(Setting::new("radius", Kind::Real, "METRES"))
        .help("Keep the middle of the robot more than this far from every wall"),
    ros(Setting::new("unknown", Kind::Choice(|| vec!["wall", "floor"]), "CELL"))
        .help("What unknown space is; wall unless this says floor"),
];

const fn picture(setting: Setting) -> Setting {
    setting.under("Pictures").only_for(&[InputFormat::Picture])
}

const fn tiled(setting: Setting) -> Setting {
    setting.under("Tiled and LDtk").only_for(&[InputFormat::Tiled, InputFormat::Ldtk])
}

const fn ros(setting: Setting) -> Setting {
    setting.under("ROS maps").only_for(&[InputFormat::Ros])
}

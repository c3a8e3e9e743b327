//! `mazeway presets`.

use clap::{Args, ValueEnum};
use serde::Serialize;

use super::flags::one_of;
use super::{Answer, Failure, output};
use crate::Preset;
use crate::settings::{Kind, Setting, Value};
use crate::write::json::write_line;

/// List the presets, each with the flags that it stands for
#[derive(Debug, Args)]
pub(super) struct Presets {
    /// Print only this preset's flags, on one line
    #[arg(value_parser = one_of::<Preset>(Preset::ALL.iter().map(|known| known.name())))]
    #[arg(hide_possible_values = true)]
    name: Option<Preset>,
    /// What to print
    #[arg(long, value_enum, default_value_t)]
    format: Printed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
enum Printed {
    /// The flags as a shell takes them
    #[default]
    Text,
    /// A line of JSON for each preset, with the flags as a list of arguments
    Json,
}

#[derive(Serialize)]
struct PresetJson {
    name: &'static str,
    about: &'static str,
    flags: Vec<String>,
}

fn is_switch(name: &str) -> bool {
    matches!(Setting::row(name).kind, Kind::Switch)
}

fn for_a_shell(preset: Preset) -> Vec<String> {
    let flag = |&(name, text): &(&str, &str)| {
        Setting::row(name).flag(&if is_switch(name) {
            Value::Switch(true)
        } else {
            Value::shown(text)
        })
    };
    preset.settings().iter().map(flag).collect()
}

fn json(preset: Preset) -> PresetJson {
    let flag = |&(name, text): &(&str, &str)| match is_switch(name) {
        true => format!("--{name}"),
        false => format!("--{name}={text}"),
    };
    let flags = preset.settings().iter().map(flag).collect();
    PresetJson { name: preset.name(), about: preset.about(), flags }
}

impl Presets {
    pub(super) fn run(self) -> Result<Answer, Failure> {
        let mut presets = self.name.map_or(Preset::ALL.to_vec(), |only| vec![only]);
        presets.sort_by_key(|preset| {
            let (judge, number) = preset.name().split_once('-').unwrap_or((preset.name(), ""));
            (judge, number.len(), number)
        });
        output::print(|out| {
            presets.into_iter().try_for_each(|preset| {
                let flags = for_a_shell(preset).join(" ");
                match self.format {
                    Printed::Json => write_line(out, json(preset), &[]),
                    Printed::Text if self.name.is_some() => writeln!(out, "{flags}"),
                    Printed::Text => writeln!(out, "{preset}: {}\n    {flags}", preset.about()),
                }
            })
        })?;
        Ok(Answer::Yes)
    }
}

//! The flags that commands share. They are the rows of the table of settings.

use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};

use crate::error::Error;
use crate::settings::{Given, Kind, Questions, Setting, Value};
use crate::{Maze, ReadOptions, Solver};

const MOST_CHOICES_SHOWN: usize = 16;

/// Parses by `FromStr`, and lists the names in help and completions.
pub(super) fn one_of<T>(
    names: impl IntoIterator<Item = &'static str>,
) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err = Error> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names).try_map(|name| name.parse::<T>())
}

/// A flag for each search setting that these [`Questions`] take, or with none, for the others.
#[derive(Debug, Default)]
pub(super) struct Flags<const QUESTIONS: u8>(Given);

/// How to read a maze, and the rules to play it by. What is not given is left to the file.
pub(super) type ReadFlags = Flags<0>;

/// Those of them that state a problem, and say nothing of one file.
pub(super) type ProblemFlags = Flags<OF_A_PROBLEM>;

/// No set of questions has this bit.
const OF_A_PROBLEM: u8 = 1 << 7;

impl<const QUESTIONS: u8> Flags<QUESTIONS> {
    pub(super) fn is_empty(&self) -> bool {
        Self::settings().all(|setting| self.0.get(setting).is_none())
    }

    pub(super) fn options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        for setting in Self::settings() {
            self.0.get(setting).into_iter().for_each(|value| options.put(setting, value.clone()));
        }
        options
    }

    fn settings() -> impl Iterator<Item = &'static Setting> {
        Setting::all().filter(|setting| match QUESTIONS {
            0 => !setting.is_for(Questions::ALL),
            OF_A_PROBLEM => setting.is_in_header,
            _ => setting.is_for(Questions(QUESTIONS)),
        })
    }

    pub(super) fn solver(&self, maze: &Maze) -> Result<Solver, Error> {
        self.0.solver(maze)
    }
}

impl<const QUESTIONS: u8> Args for Flags<QUESTIONS> {
    fn augment_args(command: Command) -> Command {
        let flags = |setting| std::iter::once(flag(setting)).chain(negation(setting));
        command.args(Self::settings().flat_map(flags))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<const QUESTIONS: u8> FromArgMatches for Flags<QUESTIONS> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut flags = Self::default();
        flags.update_from_arg_matches(matches).map(|()| flags)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        for setting in Self::settings() {
            let value = given(setting, matches).map_err(|error| {
                let message = format!("--{}: {error}", setting.name);
                clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, message)
            })?;
            self.0.put(setting, value);
        }
        Ok(())
    }
}

fn flag(setting: &'static Setting) -> Arg {
    let Setting { name, kind, help, .. } = *setting;
    let flag = Arg::new(name).long(name).help_heading(setting.heading);
    let flag = match help.split_once("\n\n") {
        Some((short, _)) => flag.help(short).long_help(help),
        None => match negated(setting) {
            Some(no) => flag.help(help).long_help(format!("{help} (--{no} overrides the file)")),
            None => flag.help(help),
        },
    };
    let flag = flag.hide_short_help(!setting.is_common);
    let parse = move |text: &str| kind.parse(text);
    let flag = match kind {
        Kind::Switch => return flag.action(ArgAction::SetTrue),
        Kind::Choice(names) => flag
            .value_parser(PossibleValuesParser::new(names()).try_map(move |name| parse(&name)))
            .hide_possible_values(names().len() > MOST_CHOICES_SHOWN),
        _ => flag.value_parser(parse),
    };
    flag.value_name(setting.placeholder)
        .action(if kind.repeats() { ArgAction::Append } else { ArgAction::Set })
        .allow_hyphen_values(matches!(kind, Kind::Legend | Kind::Offsets(_) | Kind::Points))
        .allow_negative_numbers(matches!(kind, Kind::Text(_)))
}

fn negated(setting: &Setting) -> Option<String> {
    setting.can_be_negated().then(|| format!("no-{}", setting.name))
}

/// Help names it beside the switch that it turns off.
fn negation(setting: &'static Setting) -> Option<Arg> {
    let name = negated(setting)?;
    let help = format!("Turn --{} off, whatever the file or the preset says", setting.name);
    let flag = Arg::new(&name).long(name).action(ArgAction::SetTrue).overrides_with(setting.name);
    Some(flag.help(help).hide(true))
}

fn given(setting: &Setting, matches: &ArgMatches) -> Result<Option<Value>, Error> {
    if let Kind::Switch = setting.kind {
        let on = matches.get_flag(setting.name);
        let off = negated(setting).is_some_and(|name| matches.get_flag(&name));
        return Ok((on || off).then_some(Value::Switch(on)));
    }
    let Some(values) = matches.get_many::<Value>(setting.name) else { return Ok(None) };
    let mut all = Value::Unset;
    values.cloned().try_for_each(|value| all.merge(value))?;
    Ok(Some(all))
}

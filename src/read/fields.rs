//! Where [`ReadOptions`] keep a setting: in its public field if it has one, else by its name.
//!
//! The fields are those that programs already use. A new setting needs none.

use super::{InputFormat, ReadOptions};
use crate::error::Error;
use crate::layout::Preset;
use crate::maze::{Corners, DiagonalCost};
use crate::settings::{FromValue, Setting, Value};

/// A field says that its setting was not given by holding its default.
trait Field {
    fn given(&self) -> Option<Value>;
    /// Is left not given, and gives the value back, if it cannot hold it.
    fn hold(&mut self, value: Value) -> Option<Value>;
}

impl<T: Clone + Default + PartialEq + Into<Value> + FromValue> Field for T {
    fn given(&self) -> Option<Value> {
        (*self != T::default()).then(|| self.clone().into())
    }

    fn hold(&mut self, value: Value) -> Option<Value> {
        let held = T::from_value(&value);
        let left = held.is_none().then_some(value);
        *self = held.unwrap_or_default();
        left
    }
}

macro_rules! held_by_name {
    ($($type:ty),*) => {$(
        impl From<$type> for Value {
            fn from(choice: $type) -> Self {
                Self::shown(choice)
            }
        }

        impl FromValue for $type {
            fn from_value(value: &Value) -> Option<Self> {
                value.parsed().ok()
            }
        }
    )*};
}

held_by_name!(InputFormat, Preset, DiagonalCost, Corners);

macro_rules! fields {
    ($($name:literal => $field:ident),*) => {
        fn field<'a>(options: &'a ReadOptions, name: &str) -> Option<&'a dyn Field> {
            match name {
                $($name => Some(&options.$field),)*
                _ => None,
            }
        }

        fn has_no_field(options: &ReadOptions) -> bool {
            $(options.$field.given().is_none())&&*
        }

        fn field_mut<'a>(options: &'a mut ReadOptions, name: &str) -> Option<&'a mut dyn Field> {
            match name {
                $($name => Some(&mut options.$field),)*
                _ => None,
            }
        }
    };
}

fields! {
    "input" => input, "legend" => legend, "preset" => preset, "skip-lines" => skip_lines,
    "exact" => exact, "start" => starts, "exit" => exits, "no-default-ends" => no_default_ends,
    "diagonal" => diagonal, "diagonal-cost" => diagonal_cost, "corners" => corners,
    "spend-keys" => spend_keys, "breaks" => breaks, "start-px" => start_px, "exit-px" => exit_px,
    "threshold" => threshold, "invert" => invert, "literal" => literal,
    "follow-line" => follow_line, "page" => page, "wall-layer" => wall_layers,
    "floor-tiles" => floor_tiles, "wall-tiles" => wall_tiles
}

impl ReadOptions {
    /// Whether nothing was given, which saves going through the table of settings.
    pub(super) fn are_blank(&self) -> bool {
        self.others.is_empty() && has_no_field(self)
    }

    /// The value of a setting, if it was given.
    pub(crate) fn value(&self, setting: &Setting) -> Option<Value> {
        let own = field(self, setting.name).and_then(Field::given);
        own.or_else(|| self.others.get(setting).cloned())
    }

    /// The value of the setting of this name, if it was given, as in `get::<u32>("floors")`.
    pub(crate) fn get<T: FromValue>(&self, name: &str) -> Option<T> {
        debug_assert!(Setting::find(name).is_some(), "'{name}' is no row of the table of settings");
        // Readers ask for dozens that were not given, and finding a row takes a search of the table.
        if self.others.is_empty() && field(self, name).is_none() {
            return None;
        }
        T::from_value(&self.value(Setting::row(name))?)
    }

    /// Gives a setting this value, in place of any that it has.
    #[doc(hidden)]
    pub fn put(&mut self, setting: &Setting, value: Value) {
        let left = match field_mut(self, setting.name) {
            Some(field) => field.hold(value),
            None => Some(value),
        };
        self.others.put(setting, left);
    }

    pub(super) fn unset(&mut self, setting: &Setting) {
        self.put(setting, Value::Unset);
        self.others.put(setting, None);
    }

    /// Gives a setting this value as one more flag would: a list grows.
    pub(crate) fn add(&mut self, setting: &Setting, value: Value) -> Result<(), Error> {
        let mut all = self.value(setting).unwrap_or(Value::Unset);
        all.merge(value)?;
        self.put(setting, all);
        Ok(())
    }
}

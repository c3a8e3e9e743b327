//! The library's messages as the page shows them: a setting is named by its control.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fmt::Display;

use mazeway::settings::{self, Kind, Setting, Value};
use wasm_bindgen::prelude::*;

use crate::Result;

thread_local! {
    static CONTROLS: RefCell<HashMap<String, String>> = RefCell::default();
}

/// Takes what the page calls its controls, as JSON, by the names of their settings.
#[wasm_bindgen]
pub fn name_controls(controls: &str) -> Result<()> {
    CONTROLS.set(serde_json::from_str(controls)?);
    Ok(())
}

pub fn spelled(message: &dyn Display) -> String {
    settings::respell(message, |setting, value| {
        match (CONTROLS.with_borrow(|all| all.get(setting.name).cloned()), setting.kind, value) {
            (Some(control), Kind::Cells(_) | Kind::Pixels, Some(at)) if at.contains(',') => control,
            (Some(control), _, None) => control,
            (Some(_), Kind::Cells(_), Some(_)) | (None, ..) => without_control(setting, value),
            (Some(control), _, Some(value)) => format!("{control} at “{value}”"),
        }
    })
}

fn without_control(setting: &Setting, value: Option<&str>) -> String {
    let flag = setting.flag(&value.map_or(Value::Switch(true), Value::shown));
    match setting.is_in_header {
        true => format!("the first line “; mazeway 1: {flag}”"),
        false => format!("the mazeway command's {flag}"),
    }
}

/// What is thrown to the page.
pub struct Failure(pub String);

impl Failure {
    /// Refuses a level that the page would show as something that it is not.
    pub fn beyond_the_page(what: &str) -> Self {
        Self(format!(
            "the playground cannot yet show {what}\nhelp: the mazeway command solves and draws this level"
        ))
    }
}

impl From<mazeway::Error> for Failure {
    fn from(error: mazeway::Error) -> Self {
        Self(spelled(&error))
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Self {
        Self(error.to_string())
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        JsError::new(&failure.0).into()
    }
}

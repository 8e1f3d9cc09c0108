//! A Scenario to and from JSON text.

use super::path::{check_texts, path_after};
use super::{Scenario, VERSION, bulk};
use crate::{Diagnostic, Result, limits};
use serde_json::value::RawValue;
use std::collections::BTreeMap;

impl Scenario {
    pub fn from_json(text: &str) -> Result<Self> {
        limits::FILE_BYTES.check("scenario", text.len())?;
        if !text.trim_start().starts_with('{') {
            let hint = "A scenario is a JSON object such as {\"network\": \"paper-a\"}. Import a network file first.";
            return Err(Diagnostic::new("line 1", "this is not a scenario", hint));
        }
        check_texts(text)?;
        if text.len() > bulk::LARGE_BYTES {
            bulk::check(text)?;
        }
        match crate::json::read::<Self>(text) {
            Ok(scenario) if scenario.version == VERSION => Ok(scenario),
            Ok(scenario) => Err(other_version(scenario.version)),
            Err(error) => Err(fault_in(text, &error)),
        }
    }

    /// Whether a dropped text is meant as a scenario or a link, sound or not, rather than as data.
    pub fn is_meant_by(text: &str) -> bool {
        let fields = fields(text);
        let has = |names: &[&str]| names.iter().any(|name| fields.contains_key(name));
        let link = super::link::holds_link(text);
        let defaults = crate::to_json(&Self::default());
        let known = self::fields(&defaults);
        let all_known = !fields.is_empty() && fields.keys().all(|name| known.contains_key(name));
        link || all_known
            || has(&["version", "view", "network", "job", "pipeline"])
                && !has(&["nodes", "elements"])
            || fields.is_empty()
                && text.trim_start().starts_with('{')
                && text.contains("\"version\"")
    }

    /// The shortest JSON for this scenario: its version, and the fields that differ from the defaults.
    pub fn to_json(&self) -> String {
        let changed = changed_fields(&crate::to_json(self), &crate::to_json(&Self::default()));
        format!("{{{}}}", [vec![format!("\"version\":{VERSION}")], changed].concat().join(","))
    }
}

/// Each as `"name":value`. Where the default is an object, its own fields have defaults too.
fn changed_fields(object: &str, defaults: &str) -> Vec<String> {
    let defaults = fields(defaults);
    let changed =
        |(name, value): (&str, &RawValue)| match defaults.get(name).map(|default| default.get()) {
            Some(default) if default == value.get() => None,
            Some(default) if default.starts_with('{') => {
                Some(format!("\"{name}\":{{{}}}", changed_fields(value.get(), default).join(",")))
            }
            _ => Some(format!("\"{name}\":{value}")),
        };
    fields(object).into_iter().filter_map(changed).collect()
}

fn fields(object: &str) -> BTreeMap<&str, &RawValue> {
    serde_json::from_str(object).unwrap_or_default()
}

fn fault_in(text: &str, error: &serde_json::Error) -> Diagnostic {
    // A later version may well have fields that this one refuses; its number is the cause.
    let version = fields(text).get("version").and_then(|number| number.get().parse::<u32>().ok());
    if let Some(version) = version.filter(|&version| version != VERSION) {
        return other_version(version);
    }
    if error.to_string().starts_with("trailing characters") {
        return Diagnostic::new("the end", "there is more text after the scenario", "Remove it.");
    }
    let lines = text.split_inclusive('\n').take(error.line().saturating_sub(1));
    let offset = lines.map(str::len).sum::<usize>() + error.column();
    explain(&path_after(&text.as_bytes()[..offset.min(text.len())]), error)
}

fn other_version(version: u32) -> Diagnostic {
    let cause =
        format!("this is format version {version}, and this Watari reads version {VERSION}");
    let hint =
        if version > VERSION { "Open it in a newer Watari." } else { "Write \"version\": 1." };
    Diagnostic::new("version", cause, hint)
}

/// Serde words its errors for programmers, and only as text; this rewords them.
fn explain(path: &str, error: &serde_json::Error) -> Diagnostic {
    let line = format!("line {}, column {}", error.line(), error.column());
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    if !error.is_data() {
        let hint = "Check the JSON here: quotes, commas, brackets and the size of numbers.";
        return Diagnostic::new(
            line,
            cause.replace("EOF while parsing", "the text ends inside"),
            hint,
        );
    }
    let place = if path.is_empty() { line } else { path.to_owned() };
    // JSON has no such numbers, so the JavaScript and Python APIs pass them as text.
    let is_found = |name: &&str| cause.starts_with(&format!("invalid type: string \"{name}\""));
    if let Some(name) = ["NaN", "Infinity", "-Infinity"].into_iter().find(is_found) {
        let hint = "Give a finite number, or leave the field out.";
        return Diagnostic::new(place, format!("{name} does not fit here"), hint);
    }
    for (start, kind) in [("unknown field `", "field"), ("unknown variant `", "choice")] {
        if let Some((name, expected)) =
            cause.strip_prefix(start).and_then(|rest| rest.rsplit_once("`, expected"))
        {
            let known: Vec<&str> = expected.split('`').skip(1).step_by(2).collect();
            return Diagnostic::unknown(place, kind, name, &known);
        }
    }
    let (found, hint) = match cause.rsplit_once(", expected ") {
        Some((found, "f64")) => (found, "Write a number, without quotes.".to_owned()),
        Some((found, "u32")) => (found, "Write a whole number from 0 to 4294967295.".to_owned()),
        Some((found, "u8" | "u16" | "u64" | "usize" | "i64")) => {
            (found, "Write a whole number, 0 or more.".to_owned())
        }
        Some((found, "a sequence")) => (found, "Write a list, in [ ].".to_owned()),
        Some((found, expected)) if expected.starts_with("struct") => {
            (found, "Write an object, in { }.".to_owned())
        }
        Some((found, expected)) => (found, format!("Write {expected}.")),
        None if cause.starts_with("missing") => (cause, "Add it.".to_owned()),
        None if cause.starts_with("duplicate") => (cause, "Keep one of the two.".to_owned()),
        None => (cause, "Compare it with the scenario reference.".to_owned()),
    };
    let found = match found.strip_prefix("invalid type: ").or(found.strip_prefix("invalid value: "))
    {
        Some(value) => format!("{} does not fit here", crate::words::shortened(value, 60)),
        None => found.to_owned(),
    };
    Diagnostic::new(place, found.replace("floating point", "number").replace('`', "\""), hint)
}

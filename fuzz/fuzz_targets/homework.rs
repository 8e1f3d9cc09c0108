//! The reader of rosters and answers, and the grading of whatever it finds.

#![no_main]

use watari::homework::{ListOptions, assign, grade};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let scenario =
        watari::Scenario::from_json(r#"{"job": {"stages": 4, "program": 1.5}}"#).unwrap();
    let options = ListOptions::default();
    for result in [grade(&scenario, text, &options), assign(&scenario, text, &options, "")] {
        match result {
            Ok(table) => assert!(table.total > 0 && table.column < table.columns.len()),
            Err(error) => assert!(!error.place.is_empty() && !error.hint.is_empty()),
        }
    }
});

//! The table reader, and the jobs file on top of it, with its sizes, durations and dates.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    // Chance would seldom find a header, or a whole row under it.
    let header = "memory;local_time;pooled_time;arrival\n";
    let rows = [("", ""), ("", ";2;3"), ("1;", ";3"), ("1;2;3;", ""), ("1;2;3;2024-01-31 ", "")];
    let tables = rows.map(|(start, end)| format!("{header}{start}{text}{end}"));
    for text in tables.iter().map(String::as_str).chain([text]) {
        if let Err(error) = watari::memory::JobsFile::read(text) {
            assert!(!error.place.is_empty() && !error.hint.is_empty());
        }
    }
});

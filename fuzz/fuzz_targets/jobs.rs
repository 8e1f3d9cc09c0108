//! The table reader, and the jobs file on top of it.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Err(error) = watari::memory::JobsFile::read(text) {
        assert!(!error.place.is_empty() && !error.hint.is_empty());
    }
});

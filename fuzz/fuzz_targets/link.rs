//! Links and scenario files: whatever is read must come back the same from its own link.

#![no_main]

use watari::Scenario;
use watari::scenario::link;

libfuzzer_sys::fuzz_target!(|text: &str| {
    Scenario::is_meant_by(text);
    if let Ok(scenario) = Scenario::read(text) {
        let again = link::encode(&scenario).and_then(|link| link::decode(&link));
        assert_eq!(again, Ok(Scenario { schema: None, ..scenario }));
    }
});

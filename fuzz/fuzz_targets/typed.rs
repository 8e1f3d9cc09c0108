//! What is typed into a box: a number, a list of them, or a preset's name.

#![no_main]

use watari::network::presets;
use watari::sheet::typed::Range;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for (range, most) in [(Range::Amount, 1e30), (Range::Share, 1.0), (Range::STAGES, 1000.0)] {
        let numbers = range.read(text).into_iter().chain(range.read_list(text).unwrap_or_default());
        for number in numbers {
            assert!((0.0..=most).contains(&number), "{number}");
            assert_eq!(range.read(&format!("{number:e}")), Ok(number));
        }
    }
    for name in [text, &format!("grid:{text}")] {
        assert!(presets::listing(name).ok().is_none_or(|network| !network.hosts.is_empty()));
    }
});

//! Every network format: whatever is imported must be a network that the engine takes.

#![no_main]

use watari::network::{NetworkCache, NetworkSpec, import};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let length = text.len().is_multiple_of(4).then(|| "geo".to_owned());
    let options = import::Options { length, ..Default::default() };
    // Chance would seldom find the way in to these formats.
    let frames = [
        ("", ""),
        ("graph [ ", " ]"),
        ("digraph { ", " }"),
        ("<graphml><graph>", "</graph></graphml>"),
        (r#"{"nodes": [{"id": 0}, {"id": 1}], "links": ["#, "]}"),
    ];
    for (start, end) in frames {
        if let Ok(imported) = import::read(&format!("{start}{text}{end}"), &options) {
            let cache = NetworkCache::new(&NetworkSpec::Listed(imported.network))
                .expect("an import is valid");
            assert!(cache.map().hosts.iter().all(|host| host.x.is_finite() && host.y.is_finite()));
        }
    }
});

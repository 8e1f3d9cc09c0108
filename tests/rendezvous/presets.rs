//! Each preset tells its story in both modes, on networks of any shape and scale.

use crate::*;
use watari::rendezvous::presets::ALL;

/// Name, messages in each mode, deliveries and failures. The counts add up the RFC's parts:
/// a remote transfer is 2 or 5, the first after a SEND port moves is 5, a refusal or expiry is 2.
const STORIES: [(&str, [usize; 2], usize, usize); 10] = [
    ("walden", [3, 8], 2, 0),
    ("remote-pair", [2, 5], 1, 0),
    ("send-first", [2, 5], 1, 0),
    ("retry", [2 + 2, 2 + 5], 1, 1),
    ("lost-send-from-any", [1 + 2, 1 + 2 + 1], 0, 1),
    ("move-receive", [3 * 2, 3 * 5], 3, 0),
    ("move-send", [2 + 5 + 2, 3 * 5], 3, 0),
    ("move-both", [2 + 5 + 2, 3 * 5], 3, 0),
    ("full-table", [3 * 2 + 2, 3 * 5 + 2], 3, 1),
    ("server", [3 * (1 + 2 + 2), 3 * (3 + 2 + 5 + 5)], 9, 0),
];

pub fn chain(lengths: [f64; 3]) -> Value {
    let link = |i: usize| json!({"from": i + 1, "to": i + 2, "length": lengths[i], "back": lengths[2 - i] / 3.0});
    json!({"hosts": [{"id": 1}, {"id": 2}, {"id": 3}, {"id": 4}, {"id": "apart"}], "links": [link(0), link(1), link(2)]})
}

#[test]
fn every_preset_tells_the_same_story_on_every_network() {
    assert_eq!(ALL.each_ref().map(|preset| preset.name), STORIES.map(|story| story.0));
    let named = ["paper-a", "paper-b", "paper-c", "paper-d", "grid:7x9", "line:300", "star:4"]
        .map(Value::from);
    let odd = [[0.0; 3], [1e30, 0.0, 1e-20], [1e-9, 2e-9, 7e-9]].map(chain);
    for network in named.iter().chain(&odd) {
        for (name, messages, deliveries, failures) in STORIES {
            let trace = trace(json!({"network": network, "preset": name}));
            for (traffic, messages) in trace.modes.iter().zip(messages) {
                let traffic = traffic.as_ref().unwrap();
                let got =
                    (traffic.messages, traffic.deliveries, traffic.failures, traffic.stranded);
                assert_eq!(got, (messages, deliveries, failures, 0), "{name} on {network}");
            }
        }
    }
}

#[test]
fn a_presets_script_runs_as_the_preset_does() {
    for preset in &ALL {
        let original = trace(json!({"preset": preset.name}));
        assert_eq!(trace(json!({"script": original.script})), Trace { script: None, ..original });
    }
}

#[test]
fn a_small_network_is_refused_by_name() {
    let error = try_run(json!({"network": "line:2", "preset": "move-send"})).unwrap_err();
    assert_eq!(
        error.cause,
        "\"Moving a SEND port\" needs 3 connected hosts, and this network has 2"
    );
}

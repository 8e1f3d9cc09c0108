//! A script's steps and forks: they are refused, or they run to a Report that can be read back.

#![no_main]

use watari::rendezvous::{Fork, Mode, Step, Verb};
use watari::{Report, Scenario};

const EXCHANGE: &str = r#"{"view": "rendezvous", "network": "line:3", "script": {"capacity": 2,
    "processes": [{"name": "A", "site": 1, "ports": ["P"]}, {"name": "B", "site": 3, "ports": ["Q"]}]}}"#;

// A script is JSON, which `link` tries. Here the bytes choose what it says.
libfuzzer_sys::fuzz_target!(|input: (bool, Vec<[u8; 6]>, Vec<[u8; 2]>)| {
    let (is_star, steps, forks) = input;
    let mut scenario = Scenario::from_json(EXCHANGE).unwrap();
    scenario.mode = if is_star { Mode::Star } else { Mode::Distributed };
    let script = scenario.script.as_mut().unwrap();
    script.steps = Some(steps.into_iter().take(30).map(step).collect());
    script.forks = forks.into_iter().take(3).map(fork).collect();
    if let Ok(report) = watari::run(&scenario) {
        watari::from_json::<Report>(&watari::to_json(&report)).expect("every number is finite");
    }
});

fn step(bytes: [u8; 6]) -> Step {
    let [by, verb, port, peer, earlier, wait] = bytes.map(usize::from);
    let names = ["P", "Q", "R", "A", "B"];
    let (by, verb) = (["A", "B"][by % 2], Verb::ALL[verb % Verb::ALL.len()]);
    let step = Step::new(by, verb, names[port % 3], names[peer % 5]).wait(wait as u32 / 4);
    match earlier {
        0..32 => step.after(&[earlier]),
        32..64 => Step { after_failure: Some(earlier - 32), ..step },
        64..68 => Step { retries: Some(earlier as u32 - 64), ..step },
        _ => step,
    }
}

fn fork([moment, change]: [u8; 2]) -> Fork {
    let fork = Fork { moment: moment.into(), ..Fork::default() };
    match change {
        0..32 => Fork { drop: Some(change.into()), ..fork },
        32..36 => Fork { stop: Some((change - 31).to_string().as_str().into()), ..fork },
        36 => Fork { stop_centre: Some(true), ..fork },
        _ => {
            Fork { add: Some(step([change, change / 2, change / 16, change / 8, 255, 0])), ..fork }
        }
    }
}

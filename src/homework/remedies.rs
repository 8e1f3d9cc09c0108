//! Changes that may turn a written job that is too easy into an exercise.

use crate::Scenario;
use crate::words::plain;

/// Each change in words, with the scenario that it makes of a student's `challenge`.
pub fn remedies(challenge: &Scenario) -> Vec<(String, Scenario)> {
    let original = Scenario { attempt: None, ..challenge.clone() };
    let mut remedies = Vec::new();
    for factor in [2.0, 4.0, 8.0, 16.0, 0.5, 0.25] {
        let change = format!("all that stages send one another is multiplied by {}", plain(factor));
        remedies.push((change, sending_more(original.clone(), factor)));
    }
    if original.prices.is_some() {
        let change = "the prices are removed, so that every host can do the work".to_owned();
        remedies.push((change, Scenario { prices: None, ..original }));
    }
    remedies
}

fn sending_more(mut scenario: Scenario, factor: f64) -> Scenario {
    let stages = scenario.pipeline.iter_mut().flat_map(|job| &mut job.stages);
    for (at, stage) in stages.enumerate() {
        match &mut stage.inputs {
            Some(inputs) => inputs.iter_mut().for_each(|input| input.size *= factor),
            // The first stage's request is the terminal's.
            None if at > 0 => *stage.request.get_or_insert(1.0) *= factor,
            None => {}
        }
    }
    scenario
}

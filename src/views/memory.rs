//! The `memory` view.

use crate::memory::{self, Findings, PRESETS, Policy, Preset, Room, Study};
use crate::{Report, Result, Scenario};

const SOURCE: &str = "The rule is from JP 2024-163686, a published patent application. The threshold \
    values, trial runs, cluster, queue and other policies are our assumptions.";

pub fn report(scenario: &Scenario) -> Result<Report> {
    Policy::shown(scenario.show.policy.as_deref())?;
    let rule = scenario.rule.clone().unwrap_or_default();
    let cluster = scenario.cluster.clone().unwrap_or_default();
    let mut notices = vec![SOURCE.to_owned()];
    let (findings, preset) = match &scenario.jobs {
        Some(jobs) => {
            if scenario.preset.is_some() {
                notices.push("The preset is not used, because jobs are given.".to_owned());
            }
            (memory::study(jobs, &rule, cluster.over(Room::DEFAULT)?)?, None)
        }
        None => {
            let name = scenario.preset.as_deref().unwrap_or(PRESETS[0].name);
            let (preset, count) = Preset::named(name)?;
            let room = cluster.over(preset.room)?;
            notices.push(format!("The jobs are synthetic (preset \"{name}\"), not measurements."));
            let jobs = preset.jobs(count, scenario.seed, room.pool_share);
            (memory::study(&jobs, &rule, room)?, Some(preset.name.to_owned()))
        }
    };
    let Findings { decisions, policies, study, notices: left_out } = findings;
    if Policy::ALL.into_iter().any(|policy| policies.of(policy).rejected > 0) {
        let notice = "Means leave out rejected jobs, which flatters a policy that rejects many.";
        notices.push(notice.to_owned());
    }
    if !study.rule.times_known {
        let notice = "Only the claimed rule learns from trial runs. Earliest-finish is told every job's times.";
        notices.push(notice.to_owned());
    }
    notices.extend(left_out);
    Ok(Report {
        notices,
        decisions: Some(decisions),
        policies: Some(policies),
        study: Some(Study { preset, ..study }),
        ..Report::default()
    })
}

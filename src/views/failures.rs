//! The `failures` view. The first question is the baseline; each working host's follows.

use super::question::Ask;
use super::setting::{Resolved, resolve};
use super::{Answer, Question, compare};
use crate::network::NetworkCache;
use crate::report::Failure;
use crate::{Report, Result, Scenario, limits};
use std::sync::Arc;

pub fn questions(scenario: &Scenario, cache: &Arc<NetworkCache>) -> Result<Vec<Question>> {
    let resolved = resolve(scenario, cache)?;
    let hosts = working(&resolved, cache);
    limits::FAILURE_PAIRS.check("terminals", resolved.setting.terminals.len() * hosts.len())?;
    let baseline = Arc::default();
    let failing = hosts.iter().filter(|_| hosts.len() > 1).copied().map(Some);
    let ask = |host: Option<usize>| {
        Question::new(cache, &resolved, Ask::Failure(host, Arc::clone(&baseline)))
    };
    Ok(std::iter::once(None).chain(failing).map(ask).collect())
}

pub fn report(
    scenario: &Scenario,
    cache: &NetworkCache,
    answers: &[Option<&Answer>],
) -> Result<Report> {
    let resolved = resolve(scenario, cache)?;
    let fatal = Answer::default();
    let answers_by_host = answers[1..].iter().copied().chain([Some(&fatal)]);
    let row = |(index, answer): (usize, Option<&Answer>)| {
        Some(Failure {
            host: cache.network.hosts[index].id.0.clone(),
            index,
            impacts: answer?.impacts.clone(),
        })
    };
    let rows: Vec<Failure> =
        working(&resolved, cache).into_iter().zip(answers_by_host).filter_map(row).collect();
    let mut report = compare::with_means(&resolved, cache, &answers[..1]);
    let order = Failure::worst_first(&rows, report.focus(None));
    report.failures = Some(order.into_iter().map(|i| rows[i].clone()).collect());
    report.notices.push("A failed host runs no stage, but it still forwards traffic and serves its programs and data.".to_owned());
    Ok(report)
}

/// The hosts that could fail. The terminals and the best-linked come first, as they tend to matter most.
fn working(resolved: &Resolved, cache: &NetworkCache) -> Vec<usize> {
    let (network, setting) = (&cache.network, &resolved.setting);
    let rank = |host: usize| {
        network.neighbours[host].len() as f64 + if setting.terminals == [host] { 1e9 } else { 0.0 }
    };
    let mut hosts = crate::order::ascending((0..network.hosts.len()).map(|host| -rank(host)));
    hosts.retain(|host| {
        network.part[*host] == network.part[setting.terminals[0]]
            && setting.failed.binary_search(host).is_err()
    });
    hosts
}

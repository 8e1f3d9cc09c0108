//! The part of a Scenario that the allocation views share, checked and with hosts looked up.

use super::written::WrittenJob;
use crate::allocation::{Heuristic, Locality, Setting, Strategy, formulas};
use crate::network::NetworkCache;
use crate::report::Body;
use crate::scenario::Terminals;
use crate::words::{counted, listed};
use crate::{Diagnostic, Report, Result, Scenario, limits, to_json};
use std::sync::Arc;

#[derive(Clone)]
pub struct Resolved {
    pub cache: Arc<NetworkCache>,
    pub setting: Setting,
    /// With none, jobs are drawn.
    pub job: Option<WrittenJob>,
    /// The built-in ones in their usual order, then the heuristics.
    pub strategies: Vec<Strategy>,
    pub notices: Vec<String>,
    cut_off: usize,
}

pub fn resolve(scenario: &Scenario, cache: &Arc<NetworkCache>) -> Result<Resolved> {
    let network = &cache.network;
    let label = |host: usize| cache.map().hosts[host].label.as_str();
    scenario.job.check()?;
    if let Locality::Near(c) = scenario.locality {
        limits::amount(c, || "locality".to_owned())?;
    }
    let precision =
        scenario.precision.unwrap_or(if network.hosts.len() > 100 { 0.005 } else { 0.001 });
    if !(precision > 0.0 && precision <= 1.0) {
        let hint = "Write a share of the mean, such as 0.001 for 0.1%.";
        return Err(Diagnostic::new("precision", "this is not above 0 and at most 1", hint));
    }
    let (own, formulas): (Vec<Strategy>, _) = formulas(&scenario.heuristics)?.into_iter().unzip();
    let mut strategies = chosen(scenario, &own)?;

    let everyone = 0..network.hosts.len();
    let (first, asked) = match &scenario.terminals {
        None => (network.default_terminal(), vec![network.default_terminal()]),
        Some(Terminals::All) => (network.default_terminal(), everyone.clone().collect()),
        Some(Terminals::Listed(ids)) => {
            let hosts = network.find_all(ids, "terminals")?;
            let empty = || {
                Diagnostic::new("terminals", "the list is empty", "Name a host, or write \"all\".")
            };
            let first = *hosts.first().ok_or_else(empty)?;
            if let Some(at) =
                hosts.iter().position(|&host| network.part[host] != network.part[first])
            {
                let [first, other] = [first, hosts[at]].map(label);
                let cause = format!("the terminals {first} and {other} cannot reach each other");
                let hint = "Link them, or keep the terminals of one part of the network.";
                return Err(Diagnostic::new(format!("terminals[{at}]"), cause, hint));
            }
            (first, hosts)
        }
    };
    let (reached, cut_off): (Vec<usize>, Vec<usize>) =
        everyone.partition(|&host| network.part[host] == network.part[first]);
    let among = |hosts: &[usize]| {
        let mut named = vec![false; network.hosts.len()];
        hosts.iter().for_each(|&host| named[host] = true);
        reached.iter().copied().filter(|&host| named[host]).collect::<Vec<usize>>()
    };
    let failed = among(&network.find_all(&scenario.failed, "failed")?);
    if failed.len() == reached.len() {
        let cause = "every host that can reach the terminal has failed, so no stage can run";
        return Err(Diagnostic::new("failed", cause, "Leave at least one host working."));
    }

    let mut notices = cache.notes.clone();
    if !cut_off.is_empty() {
        notices.push(format!(
            "Left out, with no path to the terminal {} and back: {} ({}).",
            label(first),
            counted(cut_off.len(), "host"),
            listed(cut_off.iter().map(|&host| label(host)), 100),
        ));
    }
    let (job, locality, seed) = (scenario.job.clone(), scenario.locality, scenario.seed);
    let terminals = among(&asked);
    let setting = Setting { terminals, failed, job, locality, precision, seed, formulas };
    let job = WrittenJob::new(scenario, cache, &setting)?;
    if let Some(job) = &job {
        notices.extend(job.admit(&mut strategies, &setting)?);
    }
    Ok(Resolved { cache: cache.clone(), setting, job, strategies, notices, cut_off: cut_off.len() })
}

/// The strategies that the scenario asks for, and all its `own`.
fn chosen(scenario: &Scenario, own: &[Strategy]) -> Result<Vec<Strategy>> {
    let mut known = [Strategy::ALL, own].concat();
    let check = |place: &str, one: &Strategy| match known.contains(one) {
        true => Ok(()),
        false => {
            let names: Vec<&str> = known.iter().map(Strategy::name).collect();
            Err(Diagnostic::unknown(place, "strategy", one.name(), &names))
        }
    };
    scenario.strategy.iter().try_for_each(|one| check("strategy", one))?;
    scenario.show.strategy.iter().try_for_each(|one| check("show.strategy", one))?;
    for (at, one) in scenario.strategies.iter().enumerate() {
        check(&format!("strategies[{at}]"), one)?;
    }
    known.retain(|one| one.is_own() || scenario.strategies.contains(one));
    if known.is_empty() {
        let hint = "Name one, or leave the field out.";
        return Err(Diagnostic::new("strategies", "the list is empty", hint));
    }
    Ok(known)
}

impl Resolved {
    /// The built-in strategies together, and each heuristic by itself, so that a change to one
    /// formula leaves the other answers known.
    pub fn parts(&self) -> Vec<Self> {
        let part = |strategies: &[Strategy]| {
            let mut part = Self { strategies: strategies.to_vec(), ..self.clone() };
            let is_run = |name: &str| strategies.iter().any(|one| one.name() == name);
            part.setting.formulas.retain(|formula| is_run(&formula.written.name));
            part
        };
        self.strategies.chunk_by(|_, next| !next.is_own()).map(part).collect()
    }

    /// An answer stands only if every score behind it was a number.
    pub fn checked<T>(&self, answer: T) -> Result<T> {
        self.setting.formulas.iter().try_for_each(|formula| formula.check()).map(|()| answer)
    }

    fn heuristics(&self) -> Vec<Heuristic> {
        self.setting.formulas.iter().map(|formula| formula.written.clone()).collect()
    }

    /// A Report on this network, with `notices` after its own.
    pub fn report(&self, body: Body, notices: Vec<String>) -> Report {
        let mut network = self.cache.map().clone();
        // An export has no room for their names.
        network.notes.extend((self.cut_off > 0).then(|| {
            format!(
                "Left out, with no path to the terminal and back: {}.",
                counted(self.cut_off, "host")
            )
        }));
        Report {
            network,
            terminals: self.setting.terminals.clone(),
            failed: self.setting.failed.clone(),
            heuristics: self.heuristics(),
            ..Report::new(body, [self.notices.clone(), notices].concat())
        }
    }

    /// The cache key of the question that asks for `what` in this setting.
    pub fn key(&self, what: &str) -> String {
        let job = self.job.as_ref().map(WrittenJob::key);
        let strategies = (&self.strategies, self.heuristics());
        to_json(&(what, self.cache.fingerprint, &self.setting, strategies, job))
    }
}

//! The scenario's written job, for the views that place it.

use crate::allocation::plan::Written;
use crate::allocation::{Formula, Horizon, Locality, Setting, Strategy, Term, Workflow};
use crate::network::{NetworkCache, measure};
use crate::scenario::Parameter;
use crate::words::{listed, plain};
use crate::{Diagnostic, Result, Scenario};
use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

/// Cheap to clone, since each point of a sweep has one.
#[derive(Clone)]
pub struct WrittenJob {
    pub written: Arc<Written>,
    /// A named item's index, and the size that a sweep gives it.
    resized: Option<(usize, f64)>,
    /// Leaves out the size of that item, so that its curve outlives a change to it.
    fingerprint: Arc<OnceLock<u64>>,
    /// What the lengths are, if they are no prices and the scenario names no unit for the sum.
    unpriced_lengths: Option<&'static str>,
}

impl WrittenJob {
    pub fn new(
        scenario: &Scenario,
        cache: &NetworkCache,
        setting: &Setting,
    ) -> Result<Option<Self>> {
        let Some(pipeline) = scenario.pipeline.clone() else { return Ok(None) };
        let hosting = (scenario.zones.as_ref(), scenario.prices.as_ref());
        let written = Arc::new(Written::new(pipeline, hosting, cache, setting)?);
        let unpriced_lengths =
            measure::physical(&cache.network.measure).filter(|_| scenario.units.cost.is_none());
        Ok(Some(Self { written, resized: None, fingerprint: Arc::default(), unpriced_lengths }))
    }

    /// The job at each of these sizes of a named item.
    pub fn resized(&self, item: usize, sizes: &[f64]) -> Vec<Self> {
        let fingerprint = Arc::<OnceLock<u64>>::default();
        let at = |&size: &f64| Self {
            resized: Some((item, size)),
            fingerprint: fingerprint.clone(),
            ..self.clone()
        };
        sizes.iter().map(at).collect()
    }

    pub fn workflow(&self) -> Cow<'_, Workflow> {
        self.with_size(self.resized)
    }

    fn with_size(&self, resized: Option<(usize, f64)>) -> Cow<'_, Workflow> {
        let mut workflow = Cow::Borrowed(&self.written.workflow);
        if let Some((item, size)) = resized {
            workflow.to_mut().items[item].size = size;
        }
        workflow
    }

    /// The same for jobs with the same costs.
    pub fn key(&self) -> (u64, Option<(usize, f64)>) {
        let hash = || self.with_size(self.resized.map(|(item, _)| (item, 0.0))).fingerprint();
        (*self.fingerprint.get_or_init(hash), self.resized)
    }

    /// The named item that a sweep varies, by index, name and size: the one asked for, or else the
    /// largest. A job with none has no curve.
    pub fn swept_item(&self, scenario: &Scenario) -> Result<Option<(usize, &str, f64)>> {
        let named = self.written.pipeline.items.iter().enumerate();
        let items = named.map(|(at, (name, item))| (at, name.as_str(), item.size));
        let sweep = &scenario.sweep;
        let Some(wanted) = sweep.item.as_deref() else {
            let largest = items.rev().max_by(|a, b| a.2.total_cmp(&b.2));
            if largest.is_none() && sweep.over == Parameter::Size {
                let hint = "Name one in \"pipeline.items\".";
                return Err(Diagnostic::new(
                    "sweep.over",
                    "the job has no named item to vary",
                    hint,
                ));
            }
            return Ok(largest);
        };
        let unknown = || {
            let known: Vec<&str> = items.clone().map(|item| item.1).collect();
            Diagnostic::unknown("sweep.item", "item", wanted, &known)
        };
        items.clone().find(|item| item.1 == wanted).ok_or_else(unknown).map(Some)
    }

    /// Drops the strategies that cannot place this job, and says what the rest assume.
    pub fn admit(&self, strategies: &mut Vec<Strategy>, setting: &Setting) -> Result<Vec<String>> {
        let unable: Vec<Strategy> =
            strategies.extract_if(.., |one| !one.can_place(&self.written.workflow)).collect();
        let names = listed(unable.iter().map(|one| one.name()), usize::MAX);
        if strategies.is_empty() {
            let cause = format!("{names} cannot place this job, which is not {PAPER_CHAIN}");
            return Err(Diagnostic::new("strategies", cause, "Add greedy or optimal."));
        }
        let mut notices: Vec<String> =
            strategies.iter().filter_map(|&one| assumption(one, setting)).collect();
        if !unable.is_empty() {
            notices.push(format!("Left out, as defined only for {PAPER_CHAIN}: {names}."));
        }
        if self.written.is_work_free {
            notices.push("There are no prices, so computing is free, as in the paper.".to_owned());
        }
        let has_prices = !self.written.workflow.prices.is_empty();
        notices.extend(self.unpriced_lengths.filter(|_| has_prices).map(|lengths| {
            format!(
                "Lengths are {lengths}, not prices, so costs are not money: a price of 1 weighs as much as sending a size of 1 over a length of 1."
            )
        }));
        Ok(notices)
    }
}

const PAPER_CHAIN: &str = "a chain of programs that may run anywhere at no price";

/// What a strategy that was made for drawn jobs takes a written one to be.
fn assumption(strategy: Strategy, setting: &Setting) -> Option<String> {
    let name = strategy.name();
    let has_spread = |it: &Arc<Formula>| it.written.name == name && it.uses(Term::Spread);
    let placed = match setting.locality {
        Locality::Uniform => "placed uniformly".to_owned(),
        Locality::Near(c) => format!("placed with locality c = {}", plain(c)),
    };
    match strategy {
        Strategy::Switch => Some(format!(
            "Switch compares the means of migrate and fetch for random jobs with this pipeline's average sizes, {placed}."
        )),
        _ if strategy.horizon() == Horizon::Expected => Some(format!(
            "Lookahead knows the sizes of the coming stages but not their hosts. It expects the scenario's distribution: items {placed}."
        )),
        _ if setting.formulas.iter().any(has_spread) => Some(format!(
            "In the formula of {name}, spread is for random items, {placed}, and not for this job's."
        )),
        _ => None,
    }
}

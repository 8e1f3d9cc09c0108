//! What if the threshold were another, or the jobs came faster? Both have a fixed budget of work.

use super::decimal::Decimal;
use super::input::Criteria;
use super::policy::Policy;
use super::simulate::simulate;
use super::workload::{Task, Workload};
use crate::order;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// About how many memory groups the threshold curve may place, over all its runs.
const BUDGET: usize = 120_000;
const FEWEST_POINTS: usize = 5;
const MOST_POINTS: usize = 201;
const GRID_POINTS: usize = 41;

/// The paces are tried on the first jobs to arrive, up to this many memory groups.
const PACED_GROUPS: usize = 2_000;
const PACES: [f64; 7] = [0.5, 0.625, 0.8, 1.0, 1.25, 1.6, 2.0];

/// The claimed policy's mean turnaround against its ratio threshold.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct ThresholdCurve {
    /// By ascending threshold. Empty if no job can run.
    pub points: Vec<ThresholdPoint>,
    /// If the curve is exact, the ratios at which it steps from each point to the next.
    /// Null if it is only sampled at the points.
    pub steps: Option<Vec<f64>>,
    /// The rule's own threshold if no point beats it, or else the nearest of the best points.
    pub best: Option<ThresholdPoint>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub struct ThresholdPoint {
    pub ratio: f64,
    pub turnaround: f64,
}

/// Every policy's mean turnaround with the gaps between arrivals divided by `pace`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ArrivalPace")]
pub struct Pace {
    pub pace: f64,
    /// How many jobs were run: the first to arrive.
    pub jobs: usize,
    /// For local-only, always-pooled, first-fit, claimed and earliest-finish.
    pub turnarounds: Vec<Option<f64>>,
}

/// `own` is the turnaround at the rule's own threshold.
pub fn threshold_curve(workload: &Workload, rule: Criteria, own: Option<f64>) -> ThresholdCurve {
    let Some(turnaround) = own else {
        return ThresholdCurve { points: Vec::new(), steps: None, best: None };
    };
    let own = ThresholdPoint { ratio: rule.ratio, turnaround };
    let tasks = &workload.tasks;
    let groups: usize = tasks.iter().map(|task| task.groups as usize).sum();
    let affordable = (BUDGET / groups).clamp(FEWEST_POINTS, MOST_POINTS);
    let ratios = distinct_ratios(tasks);
    let (least, most) = (ratios[0], ratios[ratios.len() - 1]);
    // With the jobs' own times, no decision changes between one job's ratio and the next.
    let gap = |at: usize| {
        let low = at.checked_sub(1).map_or(least * 0.97, |before| ratios[before]);
        short_between(low, ratios.get(at).copied().unwrap_or(most * 1.03))
    };
    let stored = workload.catalogue.headings.iter().any(|heading| heading.stored.is_some());
    let exact = rule.times_known && !stored && ratios.len() < affordable;
    let mut thresholds: Vec<f64> = if exact {
        (0..=ratios.len()).map(gap).collect()
    } else if ratios.len() >= affordable {
        (0..affordable).map(|at| gap(at * ratios.len() / (affordable - 1))).collect()
    } else {
        let count = affordable.min(GRID_POINTS);
        let (low, step) = (least * 0.97, (most * 1.03 - least * 0.97) / (count - 1) as f64);
        let near =
            |at: f64| short_between(low + step * (at - 0.25).max(0.0), low + step * (at + 0.25));
        (0..count).map(|at| near(at as f64)).collect()
    };
    if !exact && !thresholds.contains(&own.ratio) {
        thresholds.insert(thresholds.partition_point(|&ratio| ratio < own.ratio), own.ratio);
    }
    let point = |ratio: f64| {
        if ratio == own.ratio {
            return Some(own);
        }
        let run = simulate(workload, tasks, Policy::Claimed, Criteria { ratio, ..rule });
        Some(ThresholdPoint { ratio, turnaround: run.turnaround(workload, tasks)? })
    };
    let points: Vec<ThresholdPoint> = thresholds.into_iter().filter_map(point).collect();
    let rank = |point: &ThresholdPoint| (point.turnaround, (point.ratio - own.ratio).abs());
    let best =
        points.iter().fold(own, |best, next| if rank(next) < rank(&best) { *next } else { best });
    ThresholdCurve { points, steps: exact.then_some(ratios), best: Some(best) }
}

/// Ascending. Ratios that differ only by the rounding of a division count as one.
fn distinct_ratios(tasks: &[Task]) -> Vec<f64> {
    let all: Vec<f64> =
        tasks.iter().map(|task| task.times[0].value() / task.times[1].value()).collect();
    let mut ratios: Vec<f64> =
        order::ascending(all.iter().copied()).into_iter().map(|at| all[at]).collect();
    ratios.dedup_by(|next, kept| *next - *kept <= 1e-13 * *kept);
    ratios
}

/// A number with few digits near the middle of `low` and `high`, and clear of both.
pub fn short_between(low: f64, high: f64) -> f64 {
    let (middle, reach) = ((low + high) / 2.0, (high - low) * 0.49);
    let first = libm::log10(high).floor() as i32;
    let rounded = |exponent: i32| {
        let digits = (middle / Decimal { digits: 1, exponent }.value()).round() as u64;
        Decimal { digits, exponent }.value()
    };
    let mut shortest_first = (0..16).map(|digits| rounded(first - digits));
    shortest_first.find(|value| (value - middle).abs() < reach).unwrap_or(middle)
}

/// Empty if the jobs all arrive together.
pub fn paces(workload: &Workload, rule: Criteria) -> Vec<Pace> {
    let mut groups = 0;
    let within = |task: &&Task| {
        groups += task.groups as usize;
        groups <= PACED_GROUPS
    };
    let given = &workload.tasks[..workload.tasks.iter().take_while(within).count()];
    if given.first().map(|task| task.arrival) == given.last().map(|task| task.arrival) {
        return Vec::new();
    }
    let mut tasks = given.to_vec();
    let pace = |pace: f64| {
        let thousandths = (1000.0 / pace).round() as u128;
        for (task, given) in tasks.iter_mut().zip(given) {
            task.arrival = (u128::from(given.arrival) * thousandths / 1000) as u64;
        }
        let turnaround =
            |policy| simulate(workload, &tasks, policy, rule).turnaround(workload, &tasks);
        Pace { pace, jobs: tasks.len(), turnarounds: Policy::ALL.map(turnaround).to_vec() }
    };
    PACES.map(pace).to_vec()
}

//! The results in words.

use super::reading::Reading;
use crate::allocation::Estimate;
use crate::draw::estimates::{ROUNDING, Standing, margin_text};
use crate::memory::{Group, Policy, Several, Why};
use crate::words::{counted, grouped, percent, plain, sentences, shortened};

pub fn seconds(time: f64) -> String {
    format!("{} s", plain(if time >= 100.0 { (time * 10.0).round() / 10.0 } else { time }))
}

/// A point in time, which needs more digits than a duration: arrivals may count from 1970.
pub fn instant(time: f64) -> String {
    if (1.0..1e12).contains(&time) {
        ((time * 100.0).round() / 100.0).to_string()
    } else {
        plain(time)
    }
}

/// A ratio to three decimals, or as many more as tell it from the threshold.
pub fn ratio_text(ratio: f64, threshold: f64) -> String {
    let apart = (ratio - threshold).abs();
    if apart <= 2.0 * f64::EPSILON * threshold {
        return threshold.to_string();
    }
    let decimals =
        (-libm::log10((1.01 * apart).min(ratio / 100.0))).ceil().clamp(3.0, 17.0) as usize;
    format!("{ratio:.decimals$}")
}

pub fn claims(why: Why) -> &'static str {
    match why {
        Why::Ratio => "Claim 3",
        Why::RatioThenAccess => "Claims 3 and 5",
        Why::Several => "Claim 4",
        Why::SeveralThenAccess => "Claims 4 and 5",
        Why::Trial => "Trial run",
    }
}

/// Where the claimed rule's jobs ran, which is not always where it chose.
struct Pooling {
    pooled: usize,
    /// Chosen for local memory, but run on the pool.
    forced_in: usize,
    /// Chosen for the pool, but run on local memory.
    forced_out: usize,
}

impl Pooling {
    fn new(reading: Reading) -> Self {
        let count = |chosen: Group, ran: Group| {
            let jobs = reading.decisions.iter().enumerate();
            jobs.filter(|(job, decision)| {
                decision.group == chosen && reading.policies.claimed.group(*job) == Some(ran)
            })
            .count()
        };
        let forced_in = count(Group::Local, Group::Pooled);
        let forced_out = count(Group::Pooled, Group::Local);
        Self { pooled: count(Group::Pooled, Group::Pooled) + forced_in, forced_in, forced_out }
    }
}

pub fn headline(reading: Reading) -> String {
    let (claimed, rival) = (&reading.policies.claimed, &reading.policies.first_fit);
    let (Some(ours), Some(theirs)) = (claimed.turnaround, rival.turnaround) else {
        return "No job fits this cluster, on local or on pooled memory. Give it more nodes or memory.".to_owned();
    };
    let Pooling { pooled, forced_in, forced_out } = Pooling::new(reading);
    let kind = if reading.study.preset.is_some() { "synthetic job" } else { "job" };
    let is_nominal = pooled > 0 && reading.study.cluster.pool_share == 0.0;
    let (pooled, all) = (grouped(pooled), counted(reading.decisions.len(), kind));
    let some = |count: usize| (count > 0).then(|| counted(count, "job"));
    sentences(&[
        Some(match is_nominal {
            true => format!(
                "The claimed rule picks the pool for {pooled} of {all}, but with a pool share of 0 none takes any pool memory."
            ),
            false => format!("The claimed rule pools {pooled} of {all}."),
        }),
        some(forced_in)
            .map(|jobs| format!("It would keep {jobs} local if the nodes were large enough.")),
        (forced_out > 0).then(|| {
            format!("It would pool {} more if the pool were large enough.", grouped(forced_out))
        }),
        Some(against_first_fit(ours, theirs)),
        some(claimed.rejected).map(|jobs| format!("Both reject {jobs} too large for the cluster.")),
    ])
}

fn against_first_fit(ours: f64, theirs: f64) -> String {
    let (times, [one, other]) = (ours / theirs, [ours, theirs].map(Estimate::exact));
    let (standing, by) = (Standing::of(one, other, theirs), margin_text(one, other));
    let [ours, theirs] = [ours, theirs].map(seconds);
    match standing {
        Standing::Level | Standing::TooClose => {
            format!("Mean turnaround is {ours}, level with first-fit.")
        }
        Standing::Below => {
            format!("Mean turnaround is {ours}, {by} better than first-fit’s {theirs}.")
        }
        Standing::Above if times < 2.0 => {
            format!("Mean turnaround is {ours}, {by} worse than first-fit’s {theirs}.")
        }
        Standing::Above => {
            format!("Mean turnaround is {ours}, {times:.1} times first-fit’s {theirs}.")
        }
    }
}

/// A change in a mean time, as `3 s less` or `3 s longer`. None if it is lost in the `whole`.
fn difference(change: f64, whole: f64) -> Option<String> {
    match change {
        _ if change.abs() <= ROUNDING * whole => None,
        ..0.0 => Some(format!("{} less", seconds(-change))),
        _ => Some(format!("{} longer", seconds(change))),
    }
}

impl Reading<'_> {
    /// Where the claimed rule gains on first-fit and where it loses.
    pub fn balance(self) -> String {
        let (ours, theirs) = (&self.policies.claimed, &self.policies.first_fit);
        let (Some(wait), Some(turnaround)) =
            (ours.wait.zip(theirs.wait), ours.turnaround.zip(theirs.turnaround))
        else {
            return String::new();
        };
        let waits = wait.0 - wait.1;
        let runs = turnaround.0 - turnaround.1 - waits;
        let waits = difference(waits, turnaround.0).unwrap_or_else(|| "just as long".to_owned());
        let means = match difference(runs, turnaround.0) {
            Some(runs) => format!(
                "Under the claimed rule the mean job runs {runs} than under first-fit, and waits {waits}."
            ),
            None => format!(
                "Under the claimed rule the mean job runs just as long as under first-fit, and waits {waits}."
            ),
        };
        let ends = || ours.ends.iter().zip(&theirs.ends);
        let sooner = grouped(ends().filter(|(ours, theirs)| ours < theirs).count());
        let later = grouped(ends().filter(|(ours, theirs)| ours > theirs).count());
        format!("{means} Jobs that end sooner: {sooner}; later: {later}.")
    }

    /// Why the rule chose as it did for a job, without the claims' numbers.
    pub fn reason(self, job: usize) -> String {
        let (decision, rule) = (&self.decisions[job], self.study.rule);
        let (group, threshold) = (decision.group, rule.ratio);
        let overridden = matches!(decision.why, Why::RatioThenAccess | Why::SeveralThenAccess);
        let first = if overridden { Group::Local } else { group };
        let kind = if decision.stored_ratio.is_some() { "stored ratio" } else { "ratio" };
        let (ratio, groups) = (ratio_text(self.ratio(job), threshold), self.study.jobs.groups[job]);
        let several = matches!(decision.why, Why::Several | Why::SeveralThenAccess);
        let side = match (several, rule.several) {
            (false, _) => ["below", "at or above"],
            (true, Several::Inverse) => ["at or below", "above"],
            (true, _) => ["at or above", "below"],
        }[first as usize];
        let (first, limit) = (first.name(), rule.access);
        let grounds = match (several, self.study.jobs.access[job].filter(|_| overridden)) {
            _ if decision.why == Why::Trial => {
                format!("A stored time is missing, so it tries {first} memory.")
            }
            (false, None) => format!("Its {kind} {ratio} is {side} {threshold}, so {first}."),
            (false, Some(access)) => format!(
                "Its {kind} {ratio} is {side} {threshold}, so {first}; \
                 but its access {access} is at or above {limit}, so pooled."
            ),
            (true, None) => format!(
                "It has {groups} groups and its {kind} {ratio} is {side} {threshold}, so {first}."
            ),
            (true, Some(access)) => format!(
                "It has {groups} groups and its {kind} {ratio} is {side} {threshold}, so {first}; \
                 but its access {access} is at or above {limit}, so pooled."
            ),
        };
        match self.policies.claimed.group(job) {
            None => format!("{grounds} It fits neither group and is rejected."),
            Some(used) if used == group => grounds,
            Some(_) => format!("{grounds} That can never fit, so it runs on the other group."),
        }
    }

    /// A job's name and where it ran, and then the grounds.
    pub fn explanation(self, job: usize) -> [String; 2] {
        let decision = &self.decisions[job];
        let ran = self.policies.claimed.group(job).map_or("rejected", Group::name);
        [
            format!("{}: {ran}", self.name(job)),
            format!("{}. {}", claims(decision.why), self.reason(job)),
        ]
    }

    pub fn selection(self) -> Option<String> {
        self.selected.map(|job| self.explanation(job).join(". "))
    }

    pub fn name(self, job: usize) -> String {
        shortened(&self.decisions[job].name, 40).replace('\n', " ")
    }

    /// The ratio threshold as a slowdown.
    pub fn tolerance(self) -> String {
        let by = |change: f64| percent(change, 2);
        match self.study.rule.ratio {
            0.0 => "Claim 3 pools every job.".to_owned(),
            ratio @ ..=1.0 => format!(
                "Claim 3 pools a job that the pool slows by at most {}.",
                by(1.0 / ratio - 1.0)
            ),
            ratio => format!(
                "Claim 3 pools only a job whose time the pool cuts by {} or more.",
                by(1.0 - 1.0 / ratio)
            ),
        }
    }

    /// What the best threshold is, and how sure that is.
    pub fn best_threshold(self) -> String {
        let (curve, own) = (&self.study.curve, self.policies.of(Policy::Claimed).turnaround);
        let (Some(best), Some(own)) = (curve.best, own) else { return String::new() };
        let among = match curve.steps {
            Some(_) => "Exact for these jobs.".to_owned(),
            None => format!("Sampled at {}.", counted(curve.points.len(), "threshold")),
        };
        match best.ratio == self.study.rule.ratio {
            true => format!("{among} None does better than {}.", best.ratio),
            false => format!(
                "{among} The best, {}, gives {} instead of {}.",
                best.ratio,
                seconds(best.turnaround),
                seconds(own)
            ),
        }
    }
}

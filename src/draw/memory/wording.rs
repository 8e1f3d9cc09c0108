//! The results in words.

use super::Reading;
use crate::memory::{Group, Policy, Several, Why};
use crate::words::{counted, grouped, percent, plain, shortened};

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

pub fn headline(reading: Reading) -> String {
    let (claimed, rival) = (&reading.policies.claimed, &reading.policies.first_fit);
    let total = reading.decisions.len();
    let (Some(ours), Some(theirs)) = (claimed.turnaround, rival.turnaround) else {
        return "No job fits this cluster, on local or on pooled memory. Give it more nodes or memory.".to_owned();
    };
    let pooled =
        reading.decisions.iter().filter(|decision| decision.group == Group::Pooled).count();
    let change = ours / theirs - 1.0;
    let verdict = match change.abs() {
        ..0.0005 => "level with first-fit".to_owned(),
        1.0.. => format!("{:.1} times first-fit’s {}", ours / theirs, seconds(theirs)),
        size => format!(
            "{} {} than first-fit’s {}",
            percent(size, usize::from(size < 0.1)),
            if change < 0.0 { "better" } else { "worse" },
            seconds(theirs)
        ),
    };
    let rejected = match claimed.rejected {
        0 => String::new(),
        count => format!(" Both reject {} too large for the cluster.", counted(count, "job")),
    };
    format!(
        "The claimed rule pools {} of {}. Mean turnaround is {}, {verdict}.{rejected}",
        grouped(pooled),
        counted(total, if reading.study.preset.is_some() { "synthetic job" } else { "job" }),
        seconds(ours),
    )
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
        let by = |change: f64| match change {
            _ if change.abs() <= 1e-9 * turnaround.0 => "just as long".to_owned(),
            ..0.0 => format!("{} less", seconds(-change)),
            _ => format!("{} longer", seconds(change)),
        };
        let ends = || ours.ends.iter().zip(&theirs.ends);
        format!(
            "Under the claimed rule the mean job runs {} than under first-fit, and waits {}. \
             Jobs that end sooner: {}; later: {}.",
            by(runs),
            by(waits),
            grouped(ends().filter(|(ours, theirs)| ours < theirs).count()),
            grouped(ends().filter(|(ours, theirs)| ours > theirs).count()),
        )
        .replace("just as long than", "just as long as")
    }

    /// Why the rule chose as it did for a job, without the claims' numbers.
    pub fn reason(self, job: usize) -> String {
        let (decision, rule) = (&self.decisions[job], self.study.rule);
        let (group, threshold) = (decision.group, rule.ratio);
        let overridden = matches!(decision.why, Why::RatioThenAccess | Why::SeveralThenAccess);
        let first = if overridden { Group::Local } else { group };
        let stored = if decision.stored_ratio.is_some() { "stored " } else { "" };
        let ratio = format!("{stored}ratio {}", ratio_text(self.ratio(job), threshold));
        let groups = self.study.jobs.groups[job];
        let mut text = match decision.why {
            Why::Trial => format!("A stored time is missing, so it tries {} memory", group.name()),
            Why::Ratio | Why::RatioThenAccess => {
                let side = ["below", "at or above"][first as usize];
                format!("Its {ratio} is {side} {threshold}, so {}", first.name())
            }
            Why::Several | Why::SeveralThenAccess => {
                let sides = match rule.several {
                    Several::Inverse => ["at or below", "above"],
                    _ => ["at or above", "below"],
                };
                let side = sides[first as usize];
                format!(
                    "It has {groups} groups and its {ratio} is {side} {threshold}, so {}",
                    first.name()
                )
            }
        };
        if let Some(access) = self.study.jobs.access[job].filter(|_| overridden) {
            text += &format!("; but its access {access} is at or above {}, so pooled", rule.access);
        }
        text + match self.policies.claimed.group(job) {
            None => ". It fits neither group and is rejected.",
            Some(used) if used != group => ". That can never fit, so it runs on the other group.",
            Some(_) => ".",
        }
    }

    /// A job's name and decision on one line, and the grounds on the next.
    pub fn explanation(self, job: usize) -> String {
        let decision = &self.decisions[job];
        let (name, group) = (self.name(job), decision.group.name());
        format!("{name}: {group}\n{}. {}", claims(decision.why), self.reason(job))
    }

    pub fn selection(self) -> Option<String> {
        self.selected.map(|job| self.explanation(job).replace('\n', ". "))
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

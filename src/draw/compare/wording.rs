//! Move the job, or move the data? The answer in words.

use crate::allocation::Strategy::{self, Fetch, Greedy, Migrate};
use crate::draw::estimates::{estimate_text, scale_of};
use crate::report::MeanCosts;
use crate::words::{percent, plain};

/// Which of the two simple strategies is cheaper, and by what share of the other's cost.
enum Verdict {
    Tie,
    MoveJob(f64),
    MoveData(f64),
}

impl Verdict {
    fn new(migrate: f64, fetch: f64) -> Self {
        match 1.0 - migrate.min(fetch) / migrate.max(fetch) {
            saving if migrate == fetch || saving < 5e-4 => Self::Tie,
            saving if migrate < fetch => Self::MoveJob(saving),
            saving => Self::MoveData(saving),
        }
    }

    fn sentence(self, k: &str) -> String {
        let less = |saving: f64| percent(saving, usize::from(saving < 0.1));
        match self {
            Self::Tie => format!("At k = {k} it is a tie: migrating and fetching cost the same."),
            Self::MoveJob(saving) => format!(
                "At k = {k}, move the job: migrating costs {} less than fetching.",
                less(saving)
            ),
            Self::MoveData(saving) => format!(
                "At k = {k}, move the data: fetching costs {} less than migrating.",
                less(saving)
            ),
        }
    }
}

pub fn headline(MeanCosts { costs, job, crossover, .. }: &MeanCosts) -> String {
    if costs.values().all(|cost| cost.mean == 0.0) {
        return "Nothing has to travel here, so every strategy costs 0.".to_owned();
    }
    let mean = |strategy: Strategy| costs.get(&strategy).map(|cost| cost.mean);
    let (k, mut sentences) = (plain(job.program), Vec::new());
    if let (Some(migrate), Some(fetch)) = (mean(Migrate), mean(Fetch)) {
        sentences.push(Verdict::new(migrate, fetch).sentence(&k));
        sentences.extend(crossover.map(|k| format!("The two break even at k = {}.", plain(k))));
    }
    let simple = [Migrate, Fetch].into_iter().filter_map(mean).reduce(f64::min);
    if let (Some(simple), Some(greedy)) = (simple, mean(Greedy))
        && greedy < 0.995 * simple
    {
        let saving = percent(1.0 - greedy / simple, 0);
        sentences.push(format!("Choosing afresh at each stage (greedy) saves another {saving}."));
    }
    if sentences.is_empty() {
        let means = costs.iter().map(|(strategy, &cost)| {
            format!("{} {}", strategy.name(), estimate_text(cost, scale_of(costs)))
        });
        return format!("Mean cost at k = {k}: {}.", means.collect::<Vec<_>>().join(", "));
    }
    sentences.join(" ")
}

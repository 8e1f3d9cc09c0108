//! Move the job, or move the data? The answer in words.

use crate::allocation::Estimate;
use crate::allocation::Strategy::{Fetch, Greedy, Migrate};
use crate::draw::estimates::{Standing, estimate_text, margin_text, scale_of};
use crate::report::MeanCosts;
use crate::words::{plain, sentences};

/// Two costs, and how the first stands to the second.
#[derive(Clone, Copy)]
struct Duel {
    one: Estimate,
    other: Estimate,
    standing: Standing,
}

impl Duel {
    fn new(one: Estimate, other: Estimate) -> Self {
        Self { one, other, standing: Standing::of(one, other, one.mean.max(other.mean)) }
    }

    /// What the cheaper saves, as a share of the dearer's cost.
    fn saving(self) -> String {
        match self.standing {
            Standing::Above => margin_text(self.other, self.one),
            _ => margin_text(self.one, self.other),
        }
    }
}

pub fn headline(MeanCosts { costs, job, crossover, .. }: &MeanCosts) -> String {
    let k = plain(job.program);
    if costs.values().all(|&cost| cost == Estimate::exact(0.0)) {
        return format!("At k = {k}, every strategy shown costs 0.");
    }
    let [migrate, fetch, greedy] = [Migrate, Fetch, Greedy].map(|one| costs.get(&one).copied());
    match (migrate, fetch, greedy) {
        (Some(migrate), Some(fetch), _) => {
            let duel = Duel::new(migrate, fetch);
            let (rival, cost) = if migrate.mean < fetch.mean {
                ("migrating", migrate)
            } else {
                ("fetching", fetch)
            };
            let even = crossover.filter(|_| duel.standing != Standing::Level);
            let verdict = match even.map(plain) {
                Some(even) if even == k => format!(
                    "At k = {k}, migrating and fetching cost about the same: this is their break-even."
                ),
                Some(even) => {
                    format!("{} The two break even at k = {even}.", job_or_data(duel, &k))
                }
                None => job_or_data(duel, &k),
            };
            sentences(&[Some(verdict), greedy.map(|greedy| afresh(Duel::new(greedy, cost), rival))])
        }
        (Some(migrate), None, Some(greedy)) => afresh(Duel::new(greedy, migrate), "migrating"),
        (None, Some(fetch), Some(greedy)) => afresh(Duel::new(greedy, fetch), "fetching"),
        _ => {
            let means = costs.iter().map(|(strategy, &cost)| {
                format!("{} {}", strategy.name(), estimate_text(cost, scale_of(costs)))
            });
            format!("Mean cost at k = {k}: {}.", means.collect::<Vec<_>>().join(", "))
        }
    }
}

/// Migrate against fetch.
fn job_or_data(duel: Duel, k: &str) -> String {
    match duel.standing {
        Standing::Below => format!(
            "At k = {k}, move the job: migrating costs {} less than fetching.",
            duel.saving()
        ),
        Standing::Above => format!(
            "At k = {k}, move the data: fetching costs {} less than migrating.",
            duel.saving()
        ),
        Standing::Level => format!("At k = {k} it is a tie: migrating and fetching cost the same."),
        Standing::TooClose => {
            format!("At k = {k}, migrating and fetching are too close to tell apart.")
        }
    }
}

/// Greedy against the cheaper of the two.
fn afresh(duel: Duel, rival: &str) -> String {
    const GREEDY: &str = "Choosing afresh at each stage (greedy)";
    match duel.standing {
        Standing::Below => format!("{GREEDY} costs {} less than {rival}.", duel.saving()),
        Standing::Above => format!("{GREEDY} does worse: {rival} costs {} less.", duel.saving()),
        Standing::Level => format!("{GREEDY} costs the same as {rival}."),
        Standing::TooClose => format!("{GREEDY} is too close to {rival} to tell them apart."),
    }
}

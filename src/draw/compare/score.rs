//! How a user's strategy scores: the share that it closes of the gap from greedy to a better one.

use crate::Report;
use crate::allocation::{Estimate, Heuristic, Strategy};
use crate::draw::estimates::{Standing, estimate_text, margin_text, scale_of, share_text};
use crate::draw::units::Money;
use crate::report::MeanCosts;

enum Verdict {
    /// Greedy or the goal was not run.
    NoScale,
    /// The goal is not clearly below greedy, and the strategy is not clearly above it.
    NoGap(Standing),
    /// It is not clearly below greedy.
    Against(Standing, Estimate),
    Closes(Estimate),
}

impl Verdict {
    fn new(own: Estimate, greedy: Option<Estimate>, goal: Option<Estimate>) -> Self {
        let Some((greedy, goal)) = greedy.zip(goal) else { return Self::NoScale };
        let [standing, goal_standing] = [own, goal].map(|it| Standing::of(it, greedy, greedy.mean));
        if standing != Standing::Above && goal_standing != Standing::Below {
            return Self::NoGap(goal_standing);
        }
        if standing != Standing::Below {
            return Self::Against(standing, greedy);
        }
        let gap = greedy.mean - goal.mean;
        let mean = (greedy.mean - own.mean) / gap;
        let doubt = own.error + mean * goal.error + (1.0 - mean).abs() * greedy.error;
        Self::Closes(Estimate { mean, error: doubt / gap })
    }
}

/// A few sentences for each of the Report's heuristics, in their order.
pub fn scores(report: &Report) -> Vec<String> {
    let Some(means) = report.means() else { return Vec::new() };
    report.heuristics.iter().filter_map(|own| score(report, means, own)).collect()
}

fn score(report: &Report, means: &MeanCosts, Heuristic { name, .. }: &Heuristic) -> Option<String> {
    let (cost_of, scale) = (|one| means.costs.get(&one).copied(), scale_of(&means.costs));
    let own = cost_of(Strategy::named(name)?)?;
    // Lookahead is the best that a formula can do on drawn jobs. On a written one it is no bound.
    let (cost, goal) = match means.written {
        None => (estimate_text(own, scale), Strategy::Lookahead),
        Some(_) => (Money::new(&report.units, scale).nonzero(own.mean), Strategy::Optimal),
    };
    let best = cost_of(goal);
    let is_unproven = means.written.is_some() && best.is_some_and(|best| best.error > 0.0);
    let best = best.map(|best| if is_unproven { Estimate::exact(best.mean) } else { best });
    let goal = if is_unproven { "the best plan found" } else { goal.name() };
    let verdict = match Verdict::new(own, cost_of(Strategy::Greedy), best) {
        Verdict::NoScale => format!("A score needs greedy and {goal} among the strategies."),
        Verdict::NoGap(Standing::TooClose) => {
            format!("Greedy is too close to {goal} here to measure a gap.")
        }
        Verdict::NoGap(_) => {
            format!("Greedy does as well as {goal} here: there is no gap to close.")
        }
        Verdict::Against(Standing::Above, greedy) if greedy.mean > 0.0 => {
            format!("That is {} more than greedy.", margin_text(own, greedy))
        }
        Verdict::Against(Standing::Above, _) => "Greedy costs nothing.".to_owned(),
        Verdict::Against(Standing::Level, _) => {
            format!("That is the same as greedy: it closes 0% of the gap to {goal}.")
        }
        Verdict::Against(..) => "That is too close to greedy to tell them apart.".to_owned(),
        Verdict::Closes(share) => {
            format!("It closes {} of the gap from greedy to {goal}.", share_text(share, 1))
        }
    };
    Some(format!("“{name}” costs {cost}. {verdict}"))
}

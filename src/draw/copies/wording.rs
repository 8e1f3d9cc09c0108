//! Copies in words.

use super::advice::{Advice, Offer};
use crate::report::Weighing;
use crate::words::{counted, grouped, plain, quoted, sentences};

pub fn runs_text(runs: f64) -> String {
    if runs < 1e9 { counted(runs as usize, "run") } else { format!("{} runs", plain(runs)) }
}

pub fn headline(advice: &Advice) -> String {
    let &Weighing { optimum, items, tried } = advice.weighing;
    let Some(optimum) = optimum else {
        return "Copies are for a job of your own. Write one in One job, with named items."
            .to_owned();
    };
    if items == 0 {
        return "This job has no named item to copy.".to_owned();
    }
    let verdict = match advice.focus {
        Some(offer) => recommendation(advice, offer),
        None if tried < items => "No copy has helped so far.".to_owned(),
        None if optimum.error > 0.0 => "No copy was found that surely helps.".to_owned(),
        None => format!(
            "No further copy lowers this job's cost of {} a run.",
            advice.money(optimum.mean)
        ),
    };
    sentences(&[
        Some(verdict),
        advice.focus.map(|_| "Storage is not counted.".to_owned()),
        (tried < items).then(|| {
            format!("{} of {} are weighed so far.", grouped(tried), counted(items, "item"))
        }),
    ])
}

fn recommendation(advice: &Advice, offer: Offer) -> String {
    let (item, copy) = (quoted(offer.item), offer.copy);
    let (host, cost) = (advice.called(&copy.host), advice.money(copy.cost));
    let (saving, runs) = (advice.money(copy.saving), runs_text(offer.runs()));
    match copy.error {
        0.0 => format!(
            "Copy {item} to {host} for {cost}: it saves {saving} a run and pays back in {runs}."
        ),
        error => format!(
            "Copy {item} to {host} for {cost}: on the best plans found, it saves {saving} a run, give or take {}, and pays back in about {runs}.",
            advice.money(error)
        ),
    }
}

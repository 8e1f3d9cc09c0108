//! The failures in words.

use super::ranked::{Change, Ranked, size_text};
use super::verdict::{Takers, Verdict};
use crate::allocation::{Shift, Strategy};
use crate::draw::estimates::{Standing, estimate_text};
use crate::draw::units::Money;
use crate::report::{Failure, Failures};
use crate::words::{counted, faithful_percent, grouped, listed, sentences, shortened};

pub fn headline(ranked: &Ranked) -> String {
    let (name, tried) = (ranked.strategy.name(), ranked.rows.len());
    let change = |row: &Failure| ranked.change(row).text();
    match (Verdict::new(ranked), ranked.chosen) {
        (Verdict::Worst(row), _) if ranked.is_selected(row) => {
            let (host, change) = (ranked.called(row), change(row));
            let worst = format!("For {name}, the most costly failure is {host}: {change}.");
            sentences(&[Some(worst), bill(ranked, row), load_sentence(ranked, row)])
        }
        (_, Some(row)) | (Verdict::Worst(row), None) => one_failure(ranked, row),
        (Verdict::Needed(rows), _) if rows.len() == 1 => one_failure(ranked, rows[0]),
        (Verdict::Needed(rows), _) => format!(
            "The job needs each of {}: every one is the only host for some stage.",
            hosts(ranked, rows.iter().map(|row| row.index))
        ),
        (Verdict::Unfinished, _) => format!(
            "Failures tried so far: {} of {}.",
            grouped(tried),
            grouped(tried + ranked.untried())
        ),
        (Verdict::Harmless, _) => {
            let best = ranked.rows[tried - 1];
            let helps = ranked.change(best).direction() == Standing::Below;
            let harmless = format!("For {name}, no failure raises the cost.");
            let lowered = helps.then(|| format!("Losing {} even lowers it.", ranked.called(best)));
            sentences(&[Some(harmless), lowered, helps.then(|| why_lower(ranked))])
        }
        (Verdict::NoClearRise, _) if ranked.is_written() => format!(
            "For {name}, no failure raises the cost by more than the search has left unproven."
        ),
        (Verdict::NoClearRise, _) => {
            format!("For {name}, no failure raises the cost by more than its 95% interval.")
        }
        (Verdict::Tie(rows), _) if rows.len() == tried => {
            format!(
                "For {name}, all {} failures cost the same: {}.",
                grouped(tried),
                change(rows[0])
            )
        }
        (Verdict::Tie(rows), _) => format!(
            "For {name}, {} tie as the most costly failure: {} each.",
            hosts(ranked, rows.iter().map(|row| row.index)),
            change(rows[0])
        ),
        (Verdict::TooClose(rows), _) => format!(
            "For {name}, the most costly failure is one of {}, too close to tell apart: about {}.",
            hosts(ranked, rows.iter().map(|row| row.index)),
            change(rows[0])
        ),
    }
}

fn one_failure(ranked: &Ranked, row: &Failure) -> String {
    let (name, host, change) = (ranked.strategy.name(), ranked.called(row), ranked.change(row));
    let effect = match (change, change.direction()) {
        (Change::CannotRun, _) => {
            return match &row.needed_by {
                Some(stage) => format!(
                    "The job cannot run without {host}: “{}” can run nowhere else.",
                    shortened(stage, 40)
                ),
                None => format!("Only {host} is working, so no job could run without it."),
            };
        }
        (_, Standing::Level) => format!("For {name}, losing {host} leaves the cost as it is."),
        (_, Standing::TooClose) => format!(
            "For {name}, losing {host} changes the cost too little to tell: {}.",
            change.text()
        ),
        (Change::FromZero(cost), _) => format!(
            "For {name}, losing {host} raises the cost from 0 to {}.",
            estimate_text(cost, cost.mean)
        ),
        (Change::Share(share), Standing::Above) => {
            format!("For {name}, losing {host} raises the cost by {}.", size_text(share))
        }
        (Change::Share(share), Standing::Below) => {
            format!("For {name}, losing {host} lowers the cost by {}.", size_text(share))
        }
    };
    let why = (change.direction() == Standing::Below).then(|| why_lower(ranked));
    sentences(&[Some(effect), bill(ranked, row), load_sentence(ranked, row), why])
}

/// A written job's cost with the failure and without, if that is another plan's.
fn bill(ranked: &Ranked, row: &Failure) -> Option<String> {
    let before = ranked.body.means.costs[&ranked.strategy];
    let after = row.impacts.get(&ranked.strategy)?.cost;
    let money = Money::new(&ranked.report.units, before.mean);
    let found = if before.error + after.error > 0.0 { "best plan found" } else { "plan" };
    let [before, after] = [before, after].map(|cost| money.nonzero(cost.mean));
    (ranked.is_written() && before != after)
        .then(|| format!("The {found} then costs {after} instead of {before}."))
}

fn why_lower(ranked: &Ranked) -> String {
    // A written job's rules also bend to its zones and prices, so only the general reason holds.
    let is_drawn = !ranked.is_written();
    match ranked.strategy {
        Strategy::Fetch if is_drawn => {
            "Fetch stays at the terminal even where a neighbour is a better place, \
            and the failure moves it there."
                .to_owned()
        }
        Strategy::Migrate if is_drawn => {
            "Migrate follows a program even to a host that is out of the way, \
            and the failure spares it that trip."
                .to_owned()
        }
        Strategy::Greedy if is_drawn => {
            "Greedy sees only the stage at hand, and the failure keeps it off a \
            host that costs more later."
                .to_owned()
        }
        other => format!(
            "The choices of {} are not the best, and the failure forces better ones.",
            other.name()
        ),
    }
}

/// Explains the minus signs in the table, if it has any that are clear of their intervals.
pub fn remark(body: &Failures) -> Option<String> {
    let gains = |strategy: &&Strategy| {
        let lowers = |row| Change::new(body, row, **strategy).direction() == Standing::Below;
        body.failures.iter().any(lowers)
    };
    let names: Vec<&str> = body.means.costs.keys().filter(gains).map(|one| one.name()).collect();
    (!names.is_empty()).then(|| {
        format!(
            "A failure can lower a cost, as it does here for {}. A rule that is not optimal \
             sometimes picks a poor host, and losing that host forces a better choice.",
            listed(names, 6)
        )
    })
}

fn load_sentence(ranked: &Ranked, row: &Failure) -> Option<String> {
    Some(match Takers::new(ranked, row) {
        Takers::Nobody => return None,
        _ if ranked.is_written() => {
            format!("Placed afresh, the job runs more stages on {}.", gainers(ranked, row))
        }
        Takers::Evenly(one @ [_]) => format!("Its load goes to {}.", takers(ranked, one)),
        Takers::Evenly(all) => format!("Its load is shared evenly by {}.", takers(ranked, all)),
        Takers::Mostly(few) => format!("Its load goes mostly to {}.", takers(ranked, few)),
        Takers::Spread(most) => format!(
            "Its load is spread out: the largest gain is {} of all stages.",
            faithful_percent(most, 1)
        ),
    })
}

/// The same facts, for a table's cell.
pub fn load_phrase(ranked: &Ranked, row: &Failure) -> String {
    if let Some(stage) = &row.needed_by {
        return format!("nowhere: “{}” needs it", shortened(stage, 40));
    }
    match Takers::new(ranked, row) {
        Takers::Nobody => String::new(),
        _ if ranked.is_written() => gainers(ranked, row),
        Takers::Evenly(one @ [_]) => takers(ranked, one),
        Takers::Evenly(all) => format!("{}, evenly", takers(ranked, all)),
        Takers::Mostly(few) => format!("mostly {}", takers(ranked, few)),
        Takers::Spread(_) => "several hosts".to_owned(),
    }
}

/// A written job is placed afresh, so a host may gain stages that the lost host never ran.
fn gainers(ranked: &Ranked, row: &Failure) -> String {
    let shifts = ranked.shifts(row);
    let named = shifts.iter().take(Takers::MOST_NAMED);
    let mut names: Vec<String> = named.map(|shift| ranked.report.network.called(shift.0)).collect();
    names.extend((shifts.len() > Takers::MOST_NAMED).then(|| "others".to_owned()));
    listed(names.iter().map(String::as_str), usize::MAX)
}

fn takers(ranked: &Ranked, shifts: &[Shift]) -> String {
    hosts(ranked, shifts.iter().map(|shift| shift.0))
}

/// Names them all or none, since none of them stands out from the rest.
fn hosts(ranked: &Ranked, hosts: impl ExactSizeIterator<Item = usize>) -> String {
    if hosts.len() > Takers::MOST_NAMED {
        return counted(hosts.len(), "host");
    }
    let names: Vec<String> = hosts.map(|host| ranked.report.network.called(host)).collect();
    listed(names.iter().map(String::as_str), Takers::MOST_NAMED)
}

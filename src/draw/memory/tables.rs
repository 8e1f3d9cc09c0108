//! The same facts as the figures, as tables.

use super::measures::MEASURES;
use super::reading::{Reading, job_key, pen};
use super::wording::{claims, instant, ratio_text};
use crate::draw::{Cell, Table};
use crate::memory::{Placement, Policy};
use crate::words::{grouped, plain};

fn number(value: Option<f64>, text: fn(f64) -> String) -> Cell {
    value.map_or_else(|| Cell::text(""), |value| Cell::number(value, text(value)))
}

fn written(value: f64) -> Cell {
    let text = value.to_string();
    Cell::number(value, if text.len() > 10 { plain(value) } else { text })
}

fn job_cell(reading: Reading, job: usize) -> Cell {
    Cell::text(&reading.decisions[job].name).key(job_key(job)).strong(reading.selected == Some(job))
}

pub fn policies(reading: Reading) -> Table {
    let mut head = vec!["Policy"];
    head.extend(MEASURES.iter().map(|measure| measure.heading));
    head.extend(["Makespan (s)", "Pool peak (GB)", "Trials"]);
    let ratio = reading.study.rule.ratio;
    let title = format!("The policies on the same jobs, at a ratio threshold of {ratio}");
    Table::new(title, &head, Policy::ALL.len(), move |row| {
        let policy = Policy::ALL[row];
        let outcome = reading.policies.of(policy);
        let mut cells = vec![Cell::text(policy.name()).pen(pen(policy))];
        for measure in &MEASURES {
            let (value, text) = measure.column(reading.policies)[row].clone();
            let cell = Cell { value, ..Cell::text(text) };
            cells.push(if measure.is_share { cell.in_percent() } else { cell });
        }
        cells.extend([outcome.makespan, outcome.pool_peak].map(|value| number(Some(value), plain)));
        cells.push(Cell::count(outcome.trials));
        cells
    })
}

pub fn decisions(reading: Reading) -> Table {
    let head =
        ["Job", "Groups", "Local time", "Pooled time", "Ratio", "Access", "Choice", "By", "Why"];
    Table::new("The claimed rule’s decisions", &head, reading.decisions.len(), move |job| {
        let (jobs, decision, ratio) =
            (&reading.study.jobs, &reading.decisions[job], reading.ratio(job));
        vec![
            job_cell(reading, job),
            Cell::count(jobs.groups[job] as usize),
            written(jobs.local_time[job]).unit("s"),
            written(jobs.pooled_time[job]).unit("s"),
            Cell::number(ratio, ratio_text(ratio, reading.study.rule.ratio)),
            jobs.access[job].map_or_else(|| Cell::text(""), written),
            Cell::text(decision.group.name()),
            Cell::text(claims(decision.why)),
            Cell::text(reading.reason(job)),
        ]
    })
}

pub fn records(reading: Reading) -> Table {
    let head = ["Type", "Groups", "Local runs", "Pooled runs", "Local time", "Pooled time"];
    let title = match reading.study.rule.times_known {
        true => "Run counts under the claimed rule, and the given run times",
        false => "Run counts under the claimed rule, and the run times it learned",
    };
    Table::new(title, &head, reading.study.records.len(), move |row| {
        let record = &reading.study.records[row];
        let mut cells = vec![Cell::text(&record.kind), Cell::count(record.groups as usize)];
        cells.extend(record.runs.map(|runs| Cell::count(runs as usize)));
        cells.extend(record.times.map(|time| number(time, plain).unit("s")));
        cells
    })
}

pub fn threshold(reading: Reading) -> Table {
    let curve = &reading.study.curve;
    let (title, head): (_, &[&str]) = match curve.steps {
        Some(_) => (
            "Turnaround against the threshold (exact)",
            &["Threshold", "Turnaround (s)", "Holds from", "Holds to"],
        ),
        None => ("Turnaround against the threshold (sampled)", &["Threshold", "Turnaround (s)"]),
    };
    Table::new(title, head, curve.points.len(), move |row| {
        let point = curve.points[row];
        let best = curve.best.is_some_and(|best| best.turnaround == point.turnaround);
        let ratio = Cell::number(point.ratio, point.ratio.to_string());
        let mut cells =
            vec![ratio.strong(best), number(Some(point.turnaround), plain).strong(best)];
        if let Some(steps) = &curve.steps {
            let edge = |at: usize| number(steps.get(at).copied(), |ratio| format!("{ratio:.4}"));
            cells.extend([edge(row.wrapping_sub(1)), edge(row)]);
        }
        cells
    })
}

pub fn pace(reading: Reading) -> Table {
    let paces = &reading.study.paces;
    let mut head = vec!["Pace"];
    head.extend(Policy::ALL.map(Policy::name));
    let title = match paces.first().filter(|first| first.jobs < reading.decisions.len()) {
        Some(first) => {
            format!("Turnaround (s) of the first {} jobs, by pace of arrivals", grouped(first.jobs))
        }
        None => "Turnaround (s) by pace of arrivals".to_owned(),
    };
    Table::new(title, &head, paces.len(), move |row| {
        let times = &paces[row].turnarounds;
        // A mean that leaves out the jobs which a policy rejects cannot win.
        let rejected = |policy: Policy| reading.policies.of(policy).rejected;
        let entries = Policy::ALL.map(|policy| {
            times[policy as usize].filter(|_| rejected(policy) <= rejected(Policy::FirstFit))
        });
        let least = entries.into_iter().flatten().fold(f64::MAX, f64::min);
        let mut cells = vec![written(paces[row].pace)];
        for (&time, entry) in times.iter().zip(entries) {
            cells.push(number(time, plain).unit("s").strong(entry == Some(least)));
        }
        cells
    })
}

pub fn schedule(reading: Reading) -> Table {
    let head = ["Job", "Memory (GB)", "Arrival", "Start", "End", "Runs on", "Nodes"];
    let mut placed: Vec<Option<Placement>> = vec![None; reading.decisions.len()];
    reading.placements().for_each(|ran| placed[ran.job] = Some(ran));
    Table::new(
        format!("The schedule under {}", reading.policy.name()),
        &head,
        placed.len(),
        move |job| {
            let (jobs, ran) = (&reading.study.jobs, placed[job]);
            let nodes: Vec<String> =
                ran.iter().flat_map(|ran| ran.nodes).map(u16::to_string).collect();
            vec![
                job_cell(reading, job),
                written(jobs.memory[job]),
                number(Some(jobs.arrival[job]), instant).unit("s"),
                number(ran.map(|ran| ran.start), instant).unit("s"),
                number(ran.map(|ran| ran.end), instant).unit("s"),
                Cell::text(ran.map_or("rejected", |ran| ran.group.name())),
                Cell::text(nodes.join(" ")),
            ]
        },
    )
}

//! The numbers behind one job's figures.

use super::names::brief;
use super::paths::Roads;
use super::reading::{Reading, Runner, tally};
use super::reason::Candidates;
use crate::allocation::plan::{Input, Read, Transfer};
use crate::draw::estimates::compare;
use crate::draw::job::Folded;
use crate::draw::units::size_heading;
use crate::draw::{Cell, Table};
use crate::words::{capital, counted, fixed, grouped, listed, plain, shortened};

/// How many inputs, items or hosts one cell names.
const NAMED: usize = 17;

impl Reading<'_> {
    fn cost(&self, cost: f64) -> Cell {
        let money = self.money(cost);
        let text = if self.is_lost(cost) { money.nonzero_number(cost) } else { money.number(cost) };
        Cell::number(cost, text)
    }

    /// Parts that add up as they are shown, and then their total.
    fn sum(&self, parts: &[f64]) -> Vec<Cell> {
        let total = parts.iter().sum();
        let money = self.money(total);
        let cell = |(&cost, shown): (&f64, f64)| {
            let text = match self.is_paid(cost) && (shown == 0.0 || money.hides(shown)) {
                true => format!("<{}", money.number(money.least())),
                false => money.number(shown),
            };
            Cell::number(cost, text)
        };
        parts.iter().zip(money.parts(parts)).chain([(&total, total)]).map(cell).collect()
    }

    fn cost_heading(&self, name: &str) -> String {
        self.money(1.0).heading(&capital(name))
    }

    fn part_headings(&self) -> impl Iterator<Item = String> {
        let names = self.parts([0.0; 4]).into_iter().map(|part| part.0);
        names.chain(["total"]).map(|name| self.cost_heading(name))
    }

    fn part_cells(&self, costs: [f64; 4]) -> Vec<Cell> {
        let mut cells = self.sum(&self.parts(costs).iter().map(|it| it.1).collect::<Vec<_>>());
        cells.last_mut().into_iter().for_each(|total| total.strong = true);
        cells
    }

    fn stage_cell(&self, stage: usize) -> Cell {
        if stage == self.stages {
            return Cell::text("end");
        }
        let name = self.own_name(stage).map_or_else(|| (stage + 1).to_string(), str::to_owned);
        Cell::text(name).key(self.stage_key(stage))
    }

    /// A table's title, with the job's if it has one.
    fn titled(&self, title: String) -> String {
        self.report
            .title
            .iter()
            .fold(title, |title, job| format!("{title}: {}", shortened(job, 100)))
    }

    /// Where a plan gives up the optimum.
    fn misstep_cell(&self, runner: Runner) -> Cell {
        let is_level = self.least().is_some_and(|least| compare(runner.plan.cost, least).is_le());
        match runner.misstep() {
            Some(stage) if runner.is_unlucky(stage) => {
                let cell = self.stage_cell(stage);
                Cell { text: format!("{}, in a tie", cell.text), ..cell }
            }
            Some(stage) => self.stage_cell(stage),
            None => Cell::text(if is_level { "never" } else { "not known" }),
        }
    }
}

pub fn standings(reading: Reading<'_>) -> Table<'_> {
    let mut head = vec!["Plan".to_owned()];
    head.extend(reading.part_headings());
    let is_weighed = reading.race.runs.iter().any(|review| !review.losses.is_empty());
    let gap = if reading.is_proven() { "Gap to the optimum" } else { "Gap to the best found" };
    head.extend(reading.pace().map(|_| gap.to_owned()));
    head.extend(is_weighed.then(|| "Lost it at stage".to_owned()));
    let title = format!("Costs: {}", reading.clock());
    Table::headed(title, head, reading.runners.len(), move |at| {
        let runner = reading.runners[at];
        let spent = runner.spent(reading.moment);
        let total: f64 = spent.iter().sum();
        let mut row = vec![Cell::text(runner.name()).pen(runner.pen).key(runner.key())];
        row.extend(reading.part_cells(spent));
        row.extend(reading.pace().map(|pace| match pace > 0.0 {
            true => Cell::number(total / pace - 1.0, reading.gap(total)).in_percent(),
            false => Cell::text(reading.gap(total)),
        }));
        row.extend(is_weighed.then(|| reading.misstep_cell(runner)));
        row
    })
}

pub fn hosts(reading: Reading<'_>) -> Table<'_> {
    let names = reading.runners.iter().map(|runner| runner.name());
    let head = std::iter::once("Stage").chain(names).map(str::to_owned).collect();
    let title = "The host of each stage".to_owned();
    Table::headed(title, head, reading.focus.plan.route.len(), move |stage| {
        let host =
            |runner: &Runner| Cell::text(runner.host(stage).map_or("", |host| reading.label(host)));
        std::iter::once(reading.stage_cell(stage)).chain(reading.runners.iter().map(host)).collect()
    })
}

pub fn candidates(reading: Reading<'_>) -> Table<'_> {
    let Some(candidates) = reading.candidates() else {
        return Table::from_rows("", &[], Vec::new());
    };
    let (stage, hosts) = (reading.stage_name(candidates.stage()), candidates.hosts());
    let (chosen, tie) =
        (reading.focus.host(candidates.stage()), reading.focus.tie(candidates.stage()));
    let title = match (candidates, chosen) {
        (Candidates::Forced(_), _) => format!("The job with {stage} forced onto each host"),
        (_, Some(_)) => format!("{}'s best candidates for {stage}", capital(reading.focus.name())),
        _ if !candidates.has_totals() => format!("The hosts that may run {stage}"),
        (_, None) => format!("What {stage} would cost on each host"),
    };
    let mut head = vec!["Host".to_owned()];
    let heading = |name: &str| match candidates.is_scored() {
        true => name.to_owned(),
        false => reading.cost_heading(name),
    };
    head.extend(reading.split(candidates, 0).iter().map(|part| heading(part.0)));
    Table::headed(title, head, hosts.len(), move |row| {
        let (host, is_chosen) = (hosts[row], chosen == Some(hosts[row]));
        let is_tied = tie.is_some_and(|tie| tie.others.contains(&host));
        let mark = if is_chosen {
            " (chosen)"
        } else if is_tied {
            " (tied)"
        } else {
            ""
        };
        let name = Cell::text(format!("{}{mark}", reading.label(host)));
        let name = name.key(format!("host:{}", reading.report.network.hosts[host].id));
        let costs: Vec<f64> = reading.split(candidates, row).iter().map(|part| part.1).collect();
        let costs = match candidates {
            _ if candidates.is_scored() => {
                costs.iter().map(|&value| Cell::number(value, fixed(value, value))).collect()
            }
            Candidates::Weighed(..) if candidates.has_totals() => {
                reading.sum(&costs[..costs.len() - 1])
            }
            _ => costs.iter().map(|&cost| reading.cost(cost)).collect(),
        };
        std::iter::once(name).chain(costs).map(|cell| cell.strong(is_chosen)).collect()
    })
}

/// What the plan in focus pays for each box of the job's graph, under a row of totals.
pub fn bill(reading: Reading<'_>) -> Table<'_> {
    let (Folded { groups, group_of, .. }, focus) = (Folded::new(&reading.race.job), reading.focus);
    let bills = focus.bills(&group_of, groups.len());
    let mut head = vec!["Stage".to_owned(), "Runs on".to_owned()];
    head.extend(reading.part_headings());
    let title = reading.titled(format!("The bill for {}", focus.name()));
    Table::headed(title, head, groups.len() + 1, move |row| {
        let Some(at) = row.checked_sub(1) else {
            let hosts = counted(tally(focus.plan.route.iter().copied()).len(), "host");
            let cells = [Cell::text("all"), Cell::text(hosts)].into_iter();
            let cells = cells.chain(reading.part_cells(focus.spent(f64::MAX)));
            return cells.map(|cell| cell.strong(true)).collect();
        };
        let (stages, name) = (&groups[at].stages, brief(&groups[at].name));
        let hosts = tally(stages.iter().filter_map(|&stage| focus.host(stage)));
        let hosts = listed(hosts.iter().map(|host| reading.label(host.0)), 2);
        let name = match stages.len() {
            1 => reading.stage_cell(stages[0]),
            count => {
                Cell::text(format!("{name} ×{}", grouped(count))).key(reading.stage_key(stages[0]))
            }
        };
        [name, Cell::text(hosts)].into_iter().chain(reading.part_cells(bills[at])).collect()
    })
}

/// Every transfer, and after a stage's transfers its work.
pub fn transfers(reading: Reading<'_>) -> Table<'_> {
    let (plan, roads) = (reading.focus.plan, Roads::new(&reading));
    // Each line is a transfer, or else the work of this stage.
    let mut lines: Vec<(usize, Option<&Transfer>)> = Vec::new();
    for stage in 0..=plan.route.len() {
        lines.extend(reading.focus.step(stage).iter().map(|one| (stage, Some(one))));
        lines.extend(plan.work.get(stage).filter(|&&cost| cost > 0.0).map(|_| (stage, None)));
    }
    let verb = if plan.work.is_empty() { "sends" } else { "sends and computes" };
    let title = format!("What {} {verb}", reading.focus.name());
    let mut head = ["Stage", "What", "From", "To"].map(str::to_owned).to_vec();
    head.extend([size_heading(&reading.report.units, "Size"), reading.cost_heading("cost")]);
    head.push("By way of".to_owned());
    Table::headed(title, head, lines.len(), move |row| {
        let (stage, blank) = (lines[row].0, Cell::default);
        let Some(one) = lines[row].1 else {
            let what = Cell::text(format!("computing: {}", work(&reading, stage)));
            let (host, cost) = (reading.label(plan.route[stage]), reading.cost(plan.work[stage]));
            return vec![
                reading.stage_cell(stage),
                what,
                blank(),
                Cell::text(host),
                blank(),
                cost,
                blank(),
            ];
        };
        // A relay explains a cost that is below the direct link's.
        let path = roads.paths(&[[one.from, one.to]]).concat();
        let relays = path.iter().skip(1).filter(|&&host| host != one.to);
        vec![
            reading.stage_cell(stage),
            Cell::text(reading.cargo(one)),
            Cell::text(reading.label(one.from)),
            Cell::text(reading.label(one.to)),
            Cell::number(one.size, plain(one.size)),
            reading.cost(one.cost),
            Cell::text(listed(relays.map(|&host| reading.label(host)), 4)),
        ]
    })
}

/// `40 cpu, 2 gpu`.
fn work(reading: &Reading, stage: usize) -> String {
    let kinds = reading.race.job.stages[stage].work.iter();
    kinds.map(|(kind, &amount)| format!("{} {kind}", plain(amount))).collect::<Vec<_>>().join(", ")
}

pub fn job(reading: Reading<'_>) -> Table<'_> {
    let (title, units) = (reading.titled("The job".to_owned()), &reading.report.units);
    if !reading.is_graph {
        let head = ["Program (size at hosts)", "Data (size at hosts)"].map(str::to_owned);
        let head = [["Stage".to_owned(), size_heading(units, "Request size")], head].concat();
        return Table::headed(title, head, reading.stages, move |stage| chain_row(&reading, stage));
    }
    let mut head = ["Stage", "Inputs", "Reads", "Work", "May run on"].map(str::to_owned).to_vec();
    head.push(size_heading(units, "Result"));
    Table::headed(title, head, reading.stages, move |stage| graph_row(&reading, stage))
}

fn chain_row(reading: &Reading, stage: usize) -> Vec<Cell> {
    let request = reading.request(stage);
    let kept = reading.items(stage).map(|(_, read, item)| match read {
        Read::Named(_) => reading.stored(read, item, 8),
        _ => format!("{} at {}", reading.size(item.size), reading.holders(item, 8)),
    });
    let kept: Vec<String> = kept.collect();
    vec![
        reading.stage_cell(stage),
        Cell::number(request, plain(request)),
        Cell::text(&kept[0]),
        Cell::text(kept[1..].join("; ")),
    ]
}

fn graph_row(reading: &Reading, at: usize) -> Vec<Cell> {
    let (job, stage) = (&reading.race.job, &reading.race.job.stages[at]);
    let input = |one: &Input| format!("{} from {}", reading.size(one.size), brief(&one.from));
    let before = at.checked_sub(1).map_or("the terminal".to_owned(), |it| reading.stage_label(it));
    let inputs: Vec<String> = match &stage.inputs {
        Some(inputs) => inputs.iter().map(input).collect(),
        None => vec![format!("{} from {before}", reading.size(reading.request(at)))],
    };
    let allowed = stage.on.iter().flatten().map(|name| {
        reading.report.network.find(&name.0).map_or(&*name.0, |host| reading.label(host))
    });
    vec![
        Cell::text(job.name(at)).key(reading.stage_key(at)),
        Cell::text(listed(inputs.iter().map(String::as_str), NAMED)),
        Cell::text(reading.needs(at, NAMED).join("; ")),
        Cell::text(work(reading, at)),
        Cell::text(if stage.on.is_some() { listed(allowed, NAMED) } else { "any".to_owned() }),
        Cell::number(job.result_of(at), plain(job.result_of(at))),
    ]
}

/// One column of the DP table: that of the stage being explained.
pub fn dp_column(reading: Reading<'_>) -> Table<'_> {
    let (stage, optimum) = (reading.stage(), reading.race.optimum.as_ref());
    let column = optimum.and_then(|optimum| optimum.table.get(stage));
    let title = format!("The optimum's table at {}", reading.stage_name(stage));
    let head =
        vec!["Host".into(), reading.cost_heading("least cost to finish"), "Then on to".into()];
    Table::headed(title, head, column.map_or(0, |column| column.hosts.len()), move |row| {
        let Some((optimum, column)) = optimum.zip(column) else { return Vec::new() };
        let (host, is_best) = (column.hosts[row], optimum.route[stage] == column.hosts[row]);
        let name = format!("{}{}", reading.label(host), if is_best { " (best route)" } else { "" });
        let next = Cell::text(reading.label(column.next[row]));
        vec![Cell::text(name).strong(is_best), reading.cost(column.to_go[row]), next]
    })
}

//! The numbers behind one job's figures.

use super::paths::Roads;
use super::reading::{Reading, Runner};
use super::wording::{capital, cargo_name, items};
use crate::draw::{Cell, Table};
use crate::words::{listed, plain};

impl Reading<'_> {
    fn cost(&self, cost: f64) -> Cell {
        Cell::number(cost, self.amount(cost))
    }

    fn stage_cell(&self, stage: usize) -> Cell {
        match stage < self.stages {
            true => Cell::text((stage + 1).to_string()).key(format!("stage:{}", stage + 1)),
            false => Cell::text("end"),
        }
    }
}

pub fn standings(reading: Reading<'_>) -> Table<'_> {
    let row = |&runner: &Runner| {
        let spent = runner.spent(reading.moment);
        let total: f64 = spent.iter().sum();
        let mut row = vec![Cell::text(runner.name()).pen(runner.pen()).key(runner.key())];
        row.extend(spent.map(|cost| reading.cost(cost)));
        row.push(reading.cost(total).strong(true));
        if let Some(pace) = reading.pace() {
            let gap = reading.gap(total);
            row.push(if pace > 0.0 {
                Cell::number(total / pace - 1.0, gap)
            } else {
                Cell::text(gap)
            });
            row.push(
                runner.misstep().map_or(Cell::text("never"), |stage| reading.stage_cell(stage)),
            );
        }
        row
    };
    let head =
        ["Plan", "Requests", "Programs", "Data", "Total", "Gap to the optimum", "Lost it at stage"];
    let rows: Vec<Vec<Cell>> = reading.runners.iter().map(row).collect();
    Table::from_rows(format!("Costs: {}", reading.clock()), &head[..rows[0].len()], rows)
}

pub fn hosts(reading: Reading<'_>) -> Table<'_> {
    let mut head = vec!["Stage"];
    head.extend(reading.runners.iter().map(|runner| runner.name()));
    Table::new("The host of each stage", &head, reading.focus.plan.hosts.len(), move |stage| {
        let host =
            |runner: &Runner| Cell::text(runner.host(stage).map_or("", |host| reading.label(host)));
        std::iter::once(reading.stage_cell(stage)).chain(reading.runners.iter().map(host)).collect()
    })
}

pub fn candidates(reading: Reading<'_>) -> Table<'_> {
    let Some((stage, choices)) = reading.choices() else {
        return Table::from_rows("", &[], Vec::new());
    };
    let chosen = reading.focus.host(stage);
    let title = match chosen {
        Some(_) => {
            format!("{}'s best candidates for stage {}", capital(reading.focus.name()), stage + 1)
        }
        None => format!("What stage {} would cost on each host", stage + 1),
    };
    let mut head = vec!["Host"];
    head.extend(reading.split(stage, [0.0; 4]).iter().map(|part| part.0));
    Table::new(title, &head, choices.hosts.len(), move |i| {
        let (host, is_chosen) = (choices.hosts[i], chosen == Some(choices.hosts[i]));
        let name = format!("{}{}", reading.label(host), if is_chosen { " (chosen)" } else { "" });
        let name = Cell::text(name).key(format!("host:{}", reading.report.network.hosts[host].id));
        let costs =
            reading.split(stage, choices.costs[i]).into_iter().map(|part| reading.cost(part.1));
        std::iter::once(name).chain(costs).map(|cell| cell.strong(is_chosen)).collect()
    })
}

pub fn transfers(reading: Reading<'_>) -> Table<'_> {
    let (title, transfers) =
        (format!("What {} sends", reading.focus.name()), &reading.focus.plan.transfers);
    let head = ["Stage", "What", "From", "To", "Size", "Cost", "By way of"];
    let roads = Roads::new(&reading);
    Table::new(title, &head, transfers.len(), move |i| {
        let one = &transfers[i];
        // A relay explains a cost that is below the direct link's.
        let path = roads.paths(&transfers[i..=i]).concat();
        let relays = path.iter().skip(1).filter(|&&host| host != one.to);
        vec![
            reading.stage_cell(one.stage),
            Cell::text(cargo_name(one.cargo)),
            Cell::text(reading.label(one.from)),
            Cell::text(reading.label(one.to)),
            Cell::number(one.size, plain(one.size)),
            reading.cost(one.cost),
            Cell::text(listed(relays.map(|&host| reading.label(host)), 4)),
        ]
    })
}

pub fn job(reading: Reading<'_>) -> Table<'_> {
    let head = ["Stage", "Request size", "Program (size at hosts)", "Data (size at hosts)"];
    Table::new("The job", &head, reading.stages, move |i| {
        let stage = &reading.race.job.stages[i];
        let request = stage.request.unwrap_or(0.0);
        let kept = items(&reading.race.job, stage)
            .map(|(_, item)| format!("{} at {}", plain(item.size), reading.holders(item, 8)));
        let kept: Vec<String> = kept.collect();
        vec![
            reading.stage_cell(i),
            Cell::number(request, plain(request)),
            Cell::text(&kept[0]),
            Cell::text(kept[1..].join("; ")),
        ]
    })
}

/// One column of the DP table: that of the stage being explained.
pub fn programme(reading: Reading<'_>) -> Table<'_> {
    let (stage, optimum) = (reading.stage(), reading.race.optimum.as_ref());
    let mut rows = Vec::new();
    if let Some(optimum) = optimum {
        let column = &optimum.table[stage];
        for (row, &host) in column.hosts.iter().enumerate() {
            let is_best = optimum.route[stage] == host;
            let name =
                format!("{}{}", reading.label(host), if is_best { " (best route)" } else { "" });
            let next = Cell::text(reading.label(column.next[row]));
            rows.push(vec![
                Cell::text(name).strong(is_best),
                reading.cost(column.to_go[row]),
                next,
            ]);
        }
    }
    let title = format!("The optimum's table at stage {}", stage + 1);
    Table::from_rows(title, &["Host", "Least cost to finish", "Then on to"], rows)
}

//! The trace and its totals as tables.

use super::replay::{Replay, pen_of};
use crate::draw::units::Money;
use crate::draw::{Cell, Table};
use crate::rendezvous::{Traffic, Verb};
use crate::words::{fixed, grouped, shortened};

fn amount(value: f64) -> Cell {
    Cell::number(value, fixed(value, value))
}

fn ticks(ticks: u64) -> Cell {
    Cell::number(ticks as f64, ticks.to_string())
}

pub fn modes(run: Replay) -> Table {
    type Measure = fn(&Traffic) -> Cell;
    const DATA_COST: &str = "Data cost (size × distance)";
    const MEASURES: [(&str, Measure); 7] = [
        ("Messages between sites", |traffic| Cell::count(traffic.messages)),
        ("Control messages", |traffic| Cell::count(traffic.control)),
        (DATA_COST, |traffic| amount(traffic.data_cost)),
        ("Deliveries", |traffic| Cell::count(traffic.deliveries)),
        ("Mean latency (ticks)", |traffic| traffic.latency.map_or(Cell::text("none"), amount)),
        ("Finishing time (ticks)", |traffic| ticks(traffic.finish)),
        ("Failed operations", |traffic| Cell::count(traffic.failures)),
    ];
    let trace = run.trace;
    let mut columns: Vec<Option<&Traffic>> = trace.modes.iter().map(Option::as_ref).collect();
    columns.extend((!trace.forks.is_empty()).then_some(Some(run.traffic)));
    let shown = if trace.forks.is_empty() { trace.mode as usize } else { 2 };
    let head = &["Measure", "Distributed", "Central controller", "With your changes"]
        [..=columns.len().min(3)];
    Table::new("The two modes", head, MEASURES.len(), move |row| {
        let (name, measure) = MEASURES[row];
        let name = match run.units.cost {
            Some(_) if name == DATA_COST => Money::new(run.units, 1.0).heading("Data cost"),
            _ => name.to_owned(),
        };
        let money = Money::new(run.units, run.traffic.data_cost);
        let measure = |traffic: &Traffic| match run.units.cost {
            Some(_) if MEASURES[row].0 == DATA_COST => {
                Cell::number(traffic.data_cost, money.nonzero_number(traffic.data_cost))
            }
            _ => measure(traffic),
        };
        let cell = |(i, traffic): (usize, &Option<&Traffic>)| {
            traffic.map_or(Cell::text("past the limit"), measure).strong(i == shown)
        };
        std::iter::once(Cell::text(name)).chain(columns.iter().enumerate().map(cell)).collect()
    })
}

pub fn events(run: Replay) -> Table {
    Table::new("Events", &["Event", "Tick", "What happens"], run.trace.events.count(), move |i| {
        let number = Cell::count(i + 1).key(format!("event:{}", i + 1));
        vec![number, ticks(run.trace.events.tick[i]), Cell::text(run.sentence(i))]
    })
}

pub fn messages(run: Replay) -> Table {
    let head = ["Message", "Kind", "From", "To", "For", "Sent", "Arrives", "Counts as"];
    let title = match run.has_forwarded_pair() {
        true => format!(
            "Messages between sites: {}, as a forwarded pair counts as two",
            grouped(run.traffic.messages)
        ),
        false => "Messages between sites".to_owned(),
    };
    Table::new(title, &head, run.trace.messages.count(), move |i| {
        let message = run.trace.messages.get(i);
        vec![
            Cell::count(i + 1).key(format!("message:{}", i + 1)),
            Cell::text(run.message(&message)).pen(pen_of(message.kind)),
            Cell::text(shortened(run.heading(message.from), 40)),
            Cell::text(shortened(run.heading(message.to), 40)),
            Cell::text(run.owned(&run.trace.operations.get(message.op))),
            ticks(run.trace.events.tick[message.sent]).unit("tick"),
            if message.lost { Cell::text("lost") } else { ticks(message.due).unit("tick") },
            Cell::count(message.count()),
        ]
    })
}

/// What the picture of the sites shows, in words.
pub fn waiting(run: Replay) -> Table {
    let (trace, open) = (run.trace, run.open_operations());
    // By the event that started it, whether a message for an operation is between sites.
    let mut in_transit = vec![false; trace.events.count()];
    for message in trace.messages_between(run.moment, run.moment).map(|i| trace.messages.get(i)) {
        for op in [message.op].into_iter().chain(message.mate) {
            in_transit[trace.operations.started[op]] = true;
        }
    }
    Table::new("Outstanding at this moment", &["Operation", "State"], open.len(), move |i| {
        let op = &open[i];
        let state = match () {
            () if run.is_stored(op) => format!("in the table at {}", run.site(op.table)),
            () if op.is_stranded(run.moment) => "waits for good".to_owned(),
            () if in_transit[op.started] => "a message is on its way".to_owned(),
            () if op.verb == Verb::Work => "running".to_owned(),
            () => format!("waits at {}, its own site", run.site(trace.homes[op.process])),
        };
        vec![Cell::text(run.owned(op)), Cell::text(state).strong(op.is_stranded(run.moment))]
    })
}

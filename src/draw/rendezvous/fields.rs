//! The selected message's fields. Data has RFC 61's three layouts, one for each leg of its journey.

use super::narration::reason;
use super::replay::Replay;
use crate::draw::{Cell, Table, units};
use crate::rendezvous::Verb;
use crate::rendezvous::protocol::{End, Kind, What};

pub fn table(run: Replay) -> Table {
    let Some(index) = run.selected else {
        return Table::from_rows("No message is selected", &["Field", "Value"], Vec::new());
    };
    let (trace, message) = (run.trace, run.trace.messages.get(index));
    let op = trace.operations.get(message.op);
    let title = format!(
        "Message {}: {} from {} to {}",
        index + 1,
        run.message(&message),
        run.site(message.from),
        run.site(message.to)
    );
    let (source, own) = (run.site(trace.homes[op.process]), run.port(op.port));
    let mate = message.mate.map(|mate| trace.operations.get(mate));
    let receiver = run.site(mate.map_or(op.table, |mate| trace.homes[mate.process]));
    let mut fields = match op.verb {
        Verb::Send | Verb::SendFromAny => {
            vec![("RECEIVE port", run.port(op.peer)), ("SEND port", own)]
        }
        Verb::Receive => vec![("RECEIVE port", own), ("SEND port", run.port(op.peer))],
        Verb::Unique => Vec::new(),
        _ => vec![("RECEIVE port", own)],
    };
    if message.kind == Kind::Data {
        // The data always leaves from the rendezvous site, unless that is the centre or a SEND FROM ANY's.
        let elsewhere = op.verb == Verb::SendFromAny || run.is_centre(op.table);
        let rendezvous = if elsewhere { run.site(op.table) } else { source.clone() };
        let data = |size: Option<f64>| {
            format!("{}, size {}", run.payload(&op), units::size(run.units, size.unwrap_or(0.0)))
        };
        let kept =
            mate.filter(|mate| mate.end == Some(End::Truncated)).map_or(op.size, |mate| mate.size);
        let row = |name: &str, values: [&str; 3]| {
            [name].into_iter().chain(values).map(Cell::text).collect()
        };
        let mut rows = vec![
            row("Rendezvous site", [&rendezvous, "", ""]),
            row("Destination site", ["", &receiver, ""]),
            row("Source site", ["", &source, &source]),
        ];
        rows.extend(fields.iter().map(|(name, port)| row(name, [port; 3].map(String::as_str))));
        rows.push(row("Data", [&data(op.size), &data(op.size), &data(kept)]));
        return Table::from_rows(
            title,
            &["Field", "Leaving the sender", "In transit", "Reaching the receiver"],
            rows,
        );
    }
    fields.insert(0, ("Operation", op.verb.name().to_owned()));
    match message.kind {
        Kind::Forward => fields.extend([
            ("Rendezvous site", format!("{source}, rewritten from {}", run.site(op.table))),
            ("The RECEIVE’s origin", receiver),
        ]),
        Kind::Notice => fields.push((
            "News",
            match trace.events.what[message.sent] {
                What::Numbered => format!("the number is {}", trace.numbers[op.port].unwrap_or(0)),
                What::Expired => reason(End::Expired).to_owned(),
                What::TurnedAway => reason(End::TableFull).to_owned(),
                What::Missed => reason(End::TooLate).to_owned(),
                What::Exhausted => reason(End::Exhausted).to_owned(),
                _ => reason(End::Done).to_owned(),
            },
        )),
        _ => fields.extend([("Rendezvous site", run.site(op.table)), ("Origin", source)]),
    }
    let rows = fields.into_iter().map(|(name, value)| vec![Cell::text(name), Cell::text(value)]);
    Table::from_rows(title, &["Field", "Value"], rows.collect())
}

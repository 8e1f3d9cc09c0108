//! Each event in a sentence and in a few words, and the whole run in a headline.

use super::replay::{Replay, capitalised};
use crate::draw::units::{self, Money};
use crate::rendezvous::protocol::{End, What};
use crate::rendezvous::trace::Operation;
use crate::rendezvous::{Mode, Verb};
use crate::words::{counted, grouped, sentences, shortened};
use std::fmt::{Arguments, Display, from_fn};

#[derive(Clone, Copy, PartialEq)]
enum Length {
    Caption,
    Sentence,
}

/// A name that is looked up only if the sentence has it.
fn name(look_up: impl Fn() -> String) -> impl Display {
    from_fn(move |out| out.write_str(&look_up()))
}

pub fn reason(end: End) -> &'static str {
    match end {
        End::Done => "it is done",
        End::Truncated => "the data was cut to fit",
        End::Expired => "it expired",
        End::TableFull => "the table was full",
        End::NotOwner => "the process does not own that port",
        End::TooMany => "that pair of ports already has two outstanding",
        End::PortBusy => "the port has outstanding operations",
        End::TooLate => "there was nothing to withdraw",
        End::Exhausted => "the numbers have run out",
        End::Withdrawn => "it was withdrawn",
        End::Stopped => "its site stopped",
    }
}

impl Replay<'_> {
    pub fn caption(&self, index: usize) -> String {
        self.tell(index, Length::Caption)
    }

    pub fn sentence(&self, index: usize) -> String {
        capitalised(self.tell(index, Length::Sentence))
    }

    /// Whether an event is a failure or a loss.
    pub fn is_mishap(&self, index: usize) -> bool {
        use What::{
            Discarded, Dropped, Exhausted, Expired, Lost, Missed, Refused, Stopped, TurnedAway,
        };
        let event = self.trace.events.get(index);
        match event.what {
            What::Told => event.op.and_then(|op| self.trace.operations.end[op]) != Some(End::Done),
            what => {
                [Refused, TurnedAway, Discarded, Expired, Exhausted, Missed, Dropped, Stopped, Lost]
                    .contains(&what)
            }
        }
    }

    /// What an operation sends: its text, or just `the data`.
    pub fn payload(&self, op: &Operation) -> String {
        match self.trace.texts[op.step].as_str() {
            "" => "the data".to_owned(),
            text => format!("“{}”", shortened(text, 60)),
        }
    }

    fn tell(&self, index: usize, length: Length) -> String {
        let pick = |caption: Arguments, sentence: Arguments| {
            std::fmt::format(if length == Length::Caption { caption } else { sentence })
        };
        macro_rules! say {
            ($caption:literal, $sentence:literal) => {
                pick(format_args!($caption), format_args!($sentence))
            };
        }
        let (trace, event) = (self.trace, self.trace.events.get(index));
        let site = |site: usize| name(move || self.site(site));
        let here = site(event.site);
        let stopped = || {
            say!(
                "site stops",
                "{here} stops: its table is lost, its processes end, and nobody is told."
            )
        };
        let Some(op) = &event.op.map(|op| trace.operations.get(op)) else { return stopped() };
        let mate = event.mate.map_or(*op, |mate| trace.operations.get(mate));

        let [home, table, destination] =
            [trace.homes[op.process], op.table, trace.homes[mate.process]].map(site);
        let [process, receiver, heir] =
            [op.process, mate.process, op.peer].map(|one| name(move || self.process(one)));
        let [call, owned, pair, data] = [Self::operation, Self::owned, Self::pair, Self::payload]
            .map(|of| name(move || of(self, op)));
        let port = name(|| self.port(op.port));
        let number = name(|| trace.numbers[op.port].unwrap_or(0).to_string());
        let [kept, sent] = [mate.size, op.size]
            .map(|size| name(move || units::size(self.units, size.unwrap_or(0.0))));
        let notifies = name(|| match trace.homes[op.process] == event.site {
            true => format!("tells {process}"),
            false => format!("sends a notice to {home}"),
        });
        let (why, is_cut) = (op.end.map_or("", reason), mate.end == Some(End::Truncated));
        let work = name(|| shortened(&trace.texts[op.step], 60));

        match event.what {
            What::Asked if op.verb == Verb::SendFromAny => say!(
                "{process}: {call}",
                "{process} issues {call}, and {data} leaves at once for {table}."
            ),
            What::Asked if op.table == event.site => say!(
                "{process}: {call}",
                "{process} issues {call}, to meet at its own site, {here}."
            ),
            What::Asked => say!(
                "{process}: {call}",
                "{process} issues {call}, which travels from {here} to {table}."
            ),
            What::Refused => say!("{process}: {call} refused", "{owned} is refused: {why}."),
            What::Stored if op.started == index => say!(
                "{process}: {call}",
                "{process} issues {call}, which stays in the table at {here}."
            ),
            What::Stored => {
                say!("stores {call}", "{here} has nothing to match {owned}, and stores it.")
            }
            What::TurnedAway => say!(
                "full: refuses {call}",
                "The table at {here} is full, so it refuses {owned}, and {notifies}."
            ),
            What::Matched => say!(
                "match {pair}: data leaves",
                "{here} matches {pair} and clears the entry; {data} leaves for {destination}, which completes {process}’s SEND."
            ),
            What::Forwarded => say!(
                "match {pair}: forwards both",
                "{here} matches {pair}, but the SEND came from {home}, so it clears the entry and forwards both requests there."
            ),
            What::Released if trace.mode == Mode::Star => say!(
                "{pair}: data leaves",
                "The go-ahead for {pair} reaches {here}; {data} leaves for the centre, which completes {process}’s SEND."
            ),
            What::Released => say!(
                "meet again {pair}: data leaves",
                "The requests for {pair} meet again at {here}; {data} leaves for {destination}, which completes {process}’s SEND."
            ),
            What::Approved => say!(
                "match {pair}: go-ahead",
                "{here} matches {pair}, clears the entry and tells {home} to go ahead."
            ),
            What::Relayed if op.verb == Verb::Send => {
                say!("passes on {pair}", "{here} passes {data} on to {destination}.")
            }
            What::Relayed => say!(
                "match {pair}: passes it on",
                "{here} clears {receiver}’s RECEIVE ANY and passes {data} on to {destination}."
            ),
            What::Delivered if op.verb == Verb::Send && is_cut => say!(
                "{receiver} receives {pair}",
                "{receiver} receives {data} and learns that it came from {home}; only {kept} of {sent} fits its buffer."
            ),
            What::Delivered if op.verb == Verb::Send => say!(
                "{receiver} receives {pair}",
                "{receiver} receives {data} and learns that it came from {home}."
            ),
            What::Delivered if is_cut => say!(
                "{receiver} receives {pair}",
                "{receiver}’s RECEIVE ANY is used up: it receives {data}, and learns the sender’s port, {port}, and site, {home}; only {kept} of {sent} fits its buffer."
            ),
            What::Delivered => say!(
                "{receiver} receives {pair}",
                "{receiver}’s RECEIVE ANY is used up: it receives {data}, and learns the sender’s port, {port}, and site, {home}."
            ),
            What::Discarded => say!(
                "discards {call}",
                "No RECEIVE ANY waits for {owned}, so {here} discards it and tells nobody."
            ),
            What::Expired => say!(
                "{call} expires",
                "{owned} has waited too long, so {here} clears it, and {notifies}."
            ),
            What::Told if op.end != Some(End::Done) => {
                say!("{process}: {call} failed", "{process} learns that its {call} failed: {why}.")
            }
            What::Told if op.verb == Verb::Unique => say!(
                "{process} gets port {port}",
                "{process} learns its new port, {port}, number {number}."
            ),
            What::Told => say!(
                "{process}: withdrawn",
                "{process} learns that its RECEIVE ANY at {port} is withdrawn."
            ),
            What::Numbered => say!(
                "UNIQUE for {process}: {port}",
                "{here} makes a new port for {process}: {port}, number {number}."
            ),
            What::Exhausted => say!(
                "UNIQUE for {process} fails",
                "{here} has no unused number left for {owned}, and {notifies}."
            ),
            What::Withdrew => say!(
                "{process} withdraws at {port}",
                "{here} takes {process}’s RECEIVE ANY at {port} out of its table, and {notifies}."
            ),
            What::Missed => say!(
                "nothing to withdraw at {port}",
                "{here} has no RECEIVE ANY at {port} for {process} to withdraw, and {notifies}."
            ),
            What::Gave => say!(
                "{process} gives {port} to {heir}",
                "{process} hands port {port} to {heir}, along with the rendezvous sites that it remembers."
            ),
            What::Worked if trace.texts[op.step].is_empty() => {
                say!("{process} runs", "{process} runs.")
            }
            What::Worked => say!("{process} runs", "{process} runs: {work}."),
            What::Dropped => say!(
                "message dropped",
                "A message from {here} for {owned} is dropped, and nobody is told."
            ),
            What::Lost => say!(
                "message lost: site stopped",
                "A message for {owned} reaches {here}, which has stopped, and is lost."
            ),
            What::Stopped => stopped(),
        }
    }

    /// What is left hanging when the run is over, a sentence each.
    pub fn loose_ends(&self) -> Vec<String> {
        let (trace, end) = (self.trace, self.trace.events.count());
        let unended =
            (0..trace.operations.count()).filter(|&i| trace.operations.ended[i].is_none());
        let (stranded, listening): (Vec<Operation>, Vec<Operation>) =
            unended.map(|i| trace.operations.get(i)).partition(|op| op.is_stranded(end));
        let mut lines = Vec::new();
        for (ops, state) in [(stranded, "waits for good"), (listening, "is left listening")] {
            lines.extend(ops.first().map(|first| match ops.len() - 1 {
                0 => format!("{} {state}.", self.owned(first)),
                more => format!("{} {state}, like {} more.", self.owned(first), grouped(more)),
            }));
        }
        if trace.unstarted > 0 {
            lines.push(format!("{} never started.", counted(trace.unstarted, "step")));
        }
        lines
    }
}

pub fn headline(run: Replay) -> String {
    let (trace, traffic, star) = (run.trace, run.traffic, run.trace.mode == Mode::Star);
    let cost = |cost: f64| Money::new(run.units, cost).text(cost);
    let (messages, spent) = (counted(traffic.messages, "message"), cost(traffic.data_cost));
    // The other mode was run with no forks, so it compares only with a run that has none.
    let other = trace.modes[usize::from(!star)].as_ref().filter(|_| trace.forks.is_empty());
    let outcome = match (
        trace.planned_cost.map(cost),
        star,
        other.map(|other| grouped(other.messages)),
    ) {
        (Some(planned), true, _) => format!(
            "The data delivered costs {spent} by way of the centre; the plan’s cost is {planned} for sending."
        ),
        (Some(planned), false, _) => {
            format!("The data delivered costs {spent}; the plan’s cost is {planned} for sending.")
        }
        (None, true, Some(other)) => format!(
            "This exchange takes {messages} between sites with a central controller, and {other} with distributed tables."
        ),
        (None, false, Some(other)) => format!(
            "This exchange takes {messages} between sites with distributed tables, and {other} with a central controller."
        ),
        (None, true, None) => {
            format!("This exchange takes {messages} between sites with a central controller.")
        }
        (None, false, None) => {
            format!("This exchange takes {messages} between sites with distributed tables.")
        }
    };
    let (control, ticks) =
        (counted(traffic.control, "control message"), counted(traffic.finish as usize, "tick"));
    let mut said = vec![
        Some(outcome),
        run.has_forwarded_pair()
            .then(|| "A SEND and RECEIVE forwarded together count as two.".to_owned())
            .filter(|_| trace.planned_cost.is_none()),
        trace
            .planned_cost
            .map(|_| format!("The plan leaves out {control} and the time taken, {ticks}.")),
        (traffic.failures > 0)
            .then(|| format!("{} failed.", counted(traffic.failures, "operation"))),
    ];
    said.extend(run.loose_ends().into_iter().map(Some));
    sentences(&said)
}

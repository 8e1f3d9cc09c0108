//! A trace seen at one moment, and the names of the things in it.

use crate::Report;
use crate::draw::theme::{Ink, Pen};
use crate::network::Map;
use crate::rendezvous::protocol::Kind;
use crate::rendezvous::trace::{Message, Operation};
use crate::rendezvous::{Trace, Traffic, Verb};
use crate::report::Exchange;
use crate::scenario::{Show, Units};
use crate::words::{capital, shortened};

#[derive(Clone, Copy)]
pub struct Replay<'a> {
    pub map: &'a Map,
    pub terminals: &'a [usize],
    pub units: &'a Units,
    pub trace: &'a Trace,
    pub traffic: &'a Traffic,
    /// Where the scrubber stands; between two events, a fraction.
    pub position: f64,
    /// How many events have happened.
    pub moment: usize,
    /// The selected message.
    pub selected: Option<usize>,
}

impl<'a> Replay<'a> {
    /// With no moment chosen, the run is over.
    pub fn new(report: &'a Report, Exchange { traffic, trace }: &'a Exchange, show: &Show) -> Self {
        let position = show.moment.unwrap_or(f64::MAX).clamp(0.0, trace.events.count() as f64);
        let number = show
            .selected
            .as_deref()
            .and_then(|key| key.strip_prefix("message:")?.parse::<usize>().ok());
        let selected = number.map(|n| n.wrapping_sub(1)).filter(|&i| i < trace.messages.count());
        let Report { network: map, terminals, units, .. } = report;
        Self {
            map,
            terminals,
            units,
            trace,
            traffic,
            position,
            moment: position as usize,
            selected,
        }
    }

    pub fn tick(&self) -> f64 {
        let tick = |event: usize| self.trace.events.tick.get(event).map_or(0.0, |&t| t as f64);
        let last = tick(self.moment.wrapping_sub(1));
        last + (tick(self.moment) - last) * self.position.fract()
    }

    /// The operations that are outstanding now, or still in a table.
    pub fn open_operations(&self) -> Vec<Operation> {
        let ops = &self.trace.operations;
        let started = 0..ops.started.partition_point(|&started| started < self.moment);
        let open = |&i: &usize| {
            !self.is_past(ops.ended[i])
                || (ops.stored[i].is_some() && !self.is_past(ops.cleared[i]))
        };
        started.filter(open).map(|i| ops.get(i)).collect()
    }

    pub fn is_past(&self, event: Option<usize>) -> bool {
        event.is_some_and(|event| event < self.moment)
    }

    pub fn is_stored(&self, op: &Operation) -> bool {
        self.is_past(op.stored) && !self.is_past(op.cleared)
    }

    pub fn has_forwarded_pair(&self) -> bool {
        self.trace.messages.kind.contains(&Kind::Forward)
    }

    pub fn is_centre(&self, site: usize) -> bool {
        site == self.map.hosts.len()
    }

    pub fn alias(&self, site: usize) -> Option<&'a str> {
        self.trace
            .labels
            .iter()
            .find(|label| label.0 == site && !label.1.trim().is_empty())
            .map(|label| label.1.as_str())
    }

    /// A site's name in a sentence: `K`, `host 3` or `the centre`.
    pub fn site(&self, site: usize) -> String {
        match self.alias(site) {
            Some(alias) => shortened(alias, 40),
            None if self.is_centre(site) => "the centre".to_owned(),
            None => shortened(&self.map.called(site), 40),
        }
    }

    /// A site's name as a heading: `K`, `3` or `Centre`.
    pub fn heading(&self, site: usize) -> &'a str {
        self.alias(site).or(self.map.hosts.get(site).map(|host| &*host.label)).unwrap_or("Centre")
    }

    pub fn process(&self, process: usize) -> String {
        shortened(&self.trace.processes[process], 40)
    }

    pub fn port(&self, port: usize) -> String {
        shortened(&self.trace.ports[port], 40)
    }

    /// `Q → P`: the SEND port, then the RECEIVE port.
    pub fn pair(&self, op: &Operation) -> String {
        let (from, to) = if op.verb.sends() { (op.port, op.peer) } else { (op.peer, op.port) };
        format!("{} → {}", self.port(from), self.port(to))
    }

    /// `RECEIVE Q → P`.
    pub fn operation(&self, op: &Operation) -> String {
        let rest = match op.verb {
            Verb::Send | Verb::Receive | Verb::SendFromAny => self.pair(op),
            Verb::ReceiveAny | Verb::Withdraw => format!("at {}", self.port(op.port)),
            Verb::Give => format!("of {}", self.port(op.port)),
            Verb::Unique | Verb::Work => return op.verb.name().to_owned(),
        };
        format!("{} {rest}", op.verb.name())
    }

    /// `A’s RECEIVE Q → P`.
    pub fn owned(&self, op: &Operation) -> String {
        format!("{}’s {}", self.process(op.process), self.operation(op))
    }

    /// What a message is, in a word or two.
    pub fn message(&self, message: &Message) -> &'static str {
        let verb = self.trace.operations.verb[message.op];
        match message.kind {
            Kind::Data if verb == Verb::Send => "data",
            Kind::Request | Kind::Data => verb.name(),
            Kind::Forward => "SEND + RECEIVE",
            Kind::GoAhead => "go-ahead",
            Kind::Notice => "notice",
        }
    }

    /// The key and the tooltip of a message's spot.
    pub fn message_spot(&self, index: usize) -> (String, String) {
        let message = self.trace.messages.get(index);
        let text = format!(
            "Message {}: {}\nFrom {} to {}, for {}",
            index + 1,
            self.message(&message),
            self.site(message.from),
            self.site(message.to),
            self.owned(&self.trace.operations.get(message.op)),
        );
        (format!("message:{}", index + 1), text)
    }
}

pub fn pen_of(kind: Kind) -> Pen {
    match kind {
        Kind::Data => Ink::GREEN.pen(2.4),
        Kind::Request => Ink::BLUE.pen(1.3),
        Kind::Forward | Kind::GoAhead => Ink::PURPLE.pen(1.6).dashed(7.0, 3.0),
        Kind::Notice => Ink::GOLD.pen(1.6).dashed(2.5, 2.5),
    }
}

/// The colour of a table entry.
pub fn ink_of(verb: Verb) -> Ink {
    if verb.sends() { Ink::GREEN } else { Ink::BLUE }
}

pub fn capitalised(text: String) -> String {
    // Only our own words: a process or a site that the reader called `a` stays `a`.
    match ["the ", "host "].iter().any(|word| text.starts_with(word)) {
        true => capital(&text),
        false => text,
    }
}

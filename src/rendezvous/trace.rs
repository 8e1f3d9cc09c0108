//! A run, written down. A *moment* is a number of events: at moment 3, events 0 to 2 have happened.
//!
//! A site is an index into the network's hosts; the star's centre is the one after the last.

use super::protocol::{End, Kind, What};
use super::{Mode, Script, Traffic, Verb};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A row type, and a list of such rows kept column by column, which keeps a long Report small.
macro_rules! columns {
    ($(#[$about:meta])* $list:ident of $row:ident { $($(#[$doc:meta])* $field:ident: $type:ty,)* }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct $row { $($(#[$doc])* pub $field: $type,)* }

        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
        pub struct $list { $($(#[$doc])* pub $field: Vec<$type>,)* }

        impl $list {
            pub fn count(&self) -> usize {
                [$(self.$field.len()),*][0]
            }

            pub fn get(&self, index: usize) -> $row {
                $row { $($field: self.$field[index],)* }
            }

            pub fn rows(&self) -> impl Iterator<Item = $row> {
                (0..self.count()).map(|index| self.get(index))
            }

            pub(super) fn push(&mut self, row: $row) {
                $(self.$field.push(row.$field);)*
            }
        }
    };
}

columns! {
    /// One input to the protocol, or one fork.
    TraceEvents of Event {
        tick: u64,
        what: What,
        site: usize,
        /// The operation concerned; of a matched pair, the sending one.
        op: Option<usize>,
        mate: Option<usize>,
    }
}

columns! {
    /// One try at one step. `started`, `stored`, `cleared`, `ended` and `last` are events.
    TraceOperations of Operation {
        /// Counted from 0. Those that forks add come after the script's.
        step: usize,
        verb: Verb,
        process: usize,
        port: usize,
        /// The other port, or the process that a port is given to.
        peer: usize,
        /// The size of its data, or of its buffer.
        size: Option<f64>,
        /// The site whose table it was addressed to.
        table: usize,
        started: usize,
        stored: Option<usize>,
        cleared: Option<usize>,
        ended: Option<usize>,
        end: Option<End>,
        /// The last event that touched it.
        last: usize,
    }
}

columns! {
    /// A message between two sites. `sent` and `ended` are events.
    TraceMessages of Message {
        kind: Kind,
        from: usize,
        to: usize,
        op: usize,
        mate: Option<usize>,
        distance: f64,
        sent: usize,
        /// The tick at which it arrives, or would have.
        due: u64,
        ended: usize,
        /// Dropped on the way, or sent to a stopped site.
        lost: bool,
        /// An index into `routes`.
        route: Option<usize>,
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Trace {
    pub mode: Mode,
    pub events: TraceEvents,
    pub operations: TraceOperations,
    pub messages: TraceMessages,
    /// Paths of hosts.
    pub routes: Vec<Vec<usize>>,
    /// The sites that take part, ascending.
    pub sites: Vec<usize>,
    pub labels: Vec<(usize, String)>,
    /// The host that the star's centre stands beside.
    pub centre: usize,
    pub processes: Vec<String>,
    /// Each process's site.
    pub homes: Vec<usize>,
    pub ports: Vec<String>,
    /// Each port's first owner, unless UNIQUE makes it.
    pub owners: Vec<Option<usize>>,
    /// The number that UNIQUE gave each port.
    pub numbers: Vec<Option<usize>>,
    /// Each step's text.
    pub texts: Vec<String>,
    /// The events that forks made.
    pub forks: Vec<usize>,
    /// How many of the script's steps never started.
    pub unstarted: usize,
    /// The distance covered in one tick.
    pub tick: f64,
    pub timeout: u32,
    pub capacity: usize,
    /// The exchange with no forks, distributed and then as a star, unless that is past the limit.
    pub modes: Vec<Option<Traffic>>,
    /// What the plan that is being run should cost in sending.
    pub planned_cost: Option<f64>,
    /// The strategies that can plan the job that is being run.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub planners: Vec<String>,
    /// A preset's script on this network, to start one's own from.
    pub script: Option<Script>,
}

impl Trace {
    pub fn traffic(&self) -> Traffic {
        let Self { events, operations, .. } = self;
        let mut traffic =
            Traffic { finish: events.tick.last().map_or(0, |&t| t), ..Traffic::default() };
        for message in self.messages.rows() {
            let count = message.count();
            traffic.messages += count;
            if message.kind != Kind::Data {
                traffic.control += count;
            } else if !message.lost {
                traffic.data_cost += operations.size[message.op].unwrap_or(0.0) * message.distance;
            }
        }
        let mut ticks = 0.0;
        for event in events.rows().filter(|event| event.what == What::Delivered) {
            // Operations are numbered in the order that they start.
            let later = event.op.max(event.mate).unwrap_or_default();
            ticks += (event.tick - events.tick[operations.started[later]]) as f64;
            traffic.deliveries += 1;
        }
        traffic.latency = (traffic.deliveries > 0).then(|| ticks / traffic.deliveries as f64);
        for op in operations.rows() {
            traffic.failures += usize::from(op.end.is_some_and(|end| !end.succeeded()));
            traffic.stranded += usize::from(op.is_stranded(events.count()));
        }
        traffic
    }

    /// The messages sent before the event `until` that had not ended before the event `from`.
    pub fn messages_between(
        &self,
        from: usize,
        until: usize,
    ) -> impl DoubleEndedIterator<Item = usize> {
        let messages = &self.messages;
        (0..messages.sent.partition_point(|&sent| sent < until))
            .filter(move |&i| messages.ended[i] >= from)
    }
}

impl Message {
    /// A forwarded SEND and RECEIVE travel together, but are two messages.
    pub fn count(&self) -> usize {
        if self.kind == Kind::Forward { 2 } else { 1 }
    }
}

impl Operation {
    /// Whether nothing more will ever happen to it after `moment`, though it has not ended.
    pub fn is_stranded(&self, moment: usize) -> bool {
        let listening =
            self.verb == Verb::ReceiveAny && self.stored.is_some() && self.cleared.is_none();
        self.ended.is_none() && self.last < moment && !listening
    }
}

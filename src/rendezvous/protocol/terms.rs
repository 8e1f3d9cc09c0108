//! What goes into the protocol and what comes out. Sites, processes, ports and operations are indices.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// Each site keeps its own rendezvous table.
    #[default]
    Distributed,
    /// One controller keeps the only table, and all data passes through it.
    Star,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Verb {
    #[default]
    Send,
    Receive,
    SendFromAny,
    ReceiveAny,
    /// Takes back the port's oldest RECEIVE ANY.
    Withdraw,
    Unique,
    /// Hands a port to another process.
    Give,
    /// The process computes. This takes no time, and marks a point for other steps to wait for.
    Work,
}

impl Verb {
    pub const ALL: [Self; 8] = [
        Self::Send,
        Self::Receive,
        Self::SendFromAny,
        Self::ReceiveAny,
        Self::Withdraw,
        Self::Unique,
        Self::Give,
        Self::Work,
    ];

    pub fn name(self) -> &'static str {
        const NAMES: [&str; 8] = [
            "SEND",
            "RECEIVE",
            "SEND FROM ANY",
            "RECEIVE ANY",
            "withdrawal",
            "UNIQUE",
            "hand-over",
            "work",
        ];
        NAMES[self as usize]
    }

    pub fn sends(self) -> bool {
        matches!(self, Self::Send | Self::SendFromAny)
    }

    pub fn receives(self) -> bool {
        matches!(self, Self::Receive | Self::ReceiveAny)
    }
}

/// What a process asks for. A verb ignores the fields that it does not take.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Call {
    pub verb: Verb,
    pub process: usize,
    /// The process's own port.
    pub port: usize,
    /// The port at the other end, or the process that a port is given to.
    pub peer: usize,
    /// The rendezvous site, or a SEND FROM ANY's destination, if not the remembered one.
    pub site: Option<usize>,
    /// The size of the data sent, or of the buffer that receives it. No buffer means any size.
    pub size: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Port {
    /// Nobody, until UNIQUE has made it.
    pub owner: Option<usize>,
    /// Where it starts out, and so where others first look for it.
    pub home: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "MessageKind")]
pub enum Kind {
    /// An operation on its way to a table, with no data.
    Request,
    /// A matched SEND and RECEIVE on their way to the sender's site. They count as two messages.
    Forward,
    /// The centre tells a sender that its data is wanted.
    GoAhead,
    Data,
    /// A table tells a process how its operation ended.
    Notice,
}

/// A message between sites, or within one if `from` is `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Packet {
    pub kind: Kind,
    pub from: usize,
    pub to: usize,
    /// Of a matched pair, the sending operation.
    pub op: usize,
    /// Of a matched pair, the receiving operation.
    pub mate: Option<usize>,
    /// What a notice says.
    pub news: Option<End>,
}

/// How an operation ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "OperationEnd")]
pub enum End {
    Done,
    /// Done, but the data was larger than the buffer.
    Truncated,
    Expired,
    TableFull,
    NotOwner,
    /// The port pair already had two of this operation outstanding.
    TooMany,
    /// A port with outstanding operations cannot be handed over.
    PortBusy,
    /// There was no RECEIVE ANY left to withdraw.
    TooLate,
    Exhausted,
    Withdrawn,
    Stopped,
}

impl End {
    pub fn succeeded(self) -> bool {
        matches!(self, Self::Done | Self::Truncated)
    }
}

/// What one event did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "EventKind")]
pub enum What {
    /// A process issued an operation, which set off for a table.
    Asked,
    /// A process issued an operation that its own site refused.
    Refused,
    Stored,
    /// A full table turned an operation away.
    TurnedAway,
    /// A pair met at the sender's site, and the data left.
    Matched,
    /// A pair met elsewhere, and set off for the sender's site.
    Forwarded,
    /// A forwarded pair or a go-ahead reached the sender's site, and the data left.
    Released,
    /// A pair met at the centre, which sent the go-ahead.
    Approved,
    /// The centre passed data on.
    Relayed,
    Delivered,
    /// A SEND FROM ANY found no RECEIVE ANY.
    Discarded,
    Expired,
    /// A notice arrived.
    Told,
    Numbered,
    Exhausted,
    Withdrew,
    /// A withdrawal found nothing.
    Missed,
    Gave,
    Worked,
    /// A fork dropped a message.
    Dropped,
    /// A fork stopped a site.
    Stopped,
    /// A message reached a stopped site.
    Lost,
}

/// All that follows from one input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effect {
    pub what: What,
    pub site: usize,
    pub op: usize,
    pub mate: Option<usize>,
    /// The entry that left the site's table.
    pub cleared: Option<usize>,
    pub sent: Option<Packet>,
    /// How `op` and `mate` ended, if they did.
    pub ends: [Option<End>; 2],
}

impl Effect {
    pub(super) fn new(what: What, site: usize, op: usize, mate: Option<usize>) -> Self {
        Self { what, site, op, mate, cleared: None, sent: None, ends: [None; 2] }
    }

    pub(super) fn sending(self, kind: Kind, to: usize) -> Self {
        let packet = Packet { kind, from: self.site, to, op: self.op, mate: self.mate, news: None };
        Self { sent: Some(packet), ..self }
    }

    pub(super) fn ending(self, end: End) -> Self {
        Self { ends: [Some(end), self.ends[1]], ..self }
    }

    pub(super) fn clearing(self, entry: usize) -> Self {
        Self { cleared: Some(entry), ..self }
    }

    /// The operations that ended, and how.
    pub fn ended(&self) -> impl Iterator<Item = (usize, End)> + use<> {
        [Some(self.op).zip(self.ends[0]), self.mate.zip(self.ends[1])].into_iter().flatten()
    }
}

//! What the page's controls and captions show of an exchange.

use super::replay::Replay;
use super::tables;
use crate::Report;
use crate::report::Body;
use crate::scenario::Show;
use schemars::JsonSchema;
use serde::Serialize;

/// A longer menu would be of no use.
const MOST_LISTED: usize = 50;

#[derive(Serialize, JsonSchema)]
pub struct MessageFacts {
    events: usize,
    /// Where the scrubber stands.
    moment: f64,
    /// The number, tick and sentence of the latest event. Empty before the first.
    latest: Vec<String>,
    /// The selected message's number.
    selected: Option<usize>,
    /// The number and description of messages that are on their way, the selected one among them.
    flying: Vec<(usize, String)>,
    /// The strategies that can plan the job. Empty for any other exchange.
    planners: Vec<String>,
}

/// `None` unless this is a Report of the `rendezvous` view.
pub fn message_facts(report: &Report, show: &Show) -> Option<MessageFacts> {
    let Body::Rendezvous(exchange) = &report.body else { return None };
    let replay = Replay::new(report, exchange, show);
    let (events, messages) = (tables::events(replay), tables::messages(replay));
    let describe = |message: usize| {
        let cells = messages.texts(message);
        (message + 1, format!("{}: {}, {} to {}", message + 1, cells[1], cells[2], cells[3]))
    };
    let flying = replay.trace.messages_between(replay.moment, replay.moment).enumerate();
    let listed = flying.filter(|&(i, message)| i < MOST_LISTED || Some(message) == replay.selected);
    Some(MessageFacts {
        events: replay.trace.events.count(),
        moment: replay.position,
        latest: replay.moment.checked_sub(1).map(|event| events.texts(event)).unwrap_or_default(),
        selected: replay.selected.map(|message| message + 1),
        planners: replay.trace.planners.clone(),
        flying: listed.map(|(_, message)| describe(message)).collect(),
    })
}

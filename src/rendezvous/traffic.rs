//! What a run cost, counted from its trace.

use super::Trace;
use super::protocol::{Kind, What};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Traffic {
    /// Messages sent between sites.
    pub messages: usize,
    /// Those of them that carry no data.
    pub control: usize,
    /// Size × distance, over the data messages that arrived.
    pub data_cost: f64,
    /// How often data reached a process.
    pub deliveries: usize,
    /// The mean ticks from when both sides have asked until the data is delivered.
    pub latency: Option<f64>,
    /// The tick of the last event.
    pub finish: u64,
    /// Operations that failed.
    pub failures: usize,
    /// Operations that wait for good, because a message or a table was lost.
    pub stranded: usize,
}

impl Traffic {
    pub fn of(trace: &Trace) -> Self {
        let Trace { events, operations, .. } = trace;
        let mut traffic = Self { finish: events.tick.last().map_or(0, |&t| t), ..Self::default() };
        for message in trace.messages.rows() {
            let count = if message.kind == Kind::Forward { 2 } else { 1 };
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
}

//! All that a page's text and controls need of a Report, which may be too large to hand over whole.

use super::compare::scores;
use super::copies::{CopyFacts, copy_facts};
use super::dispatch::{headline, remark};
use super::memory::{MemoryFacts, memory_facts};
use super::network::Room;
use super::plan::{PlanFacts, plan_facts};
use super::rendezvous::{MessageFacts, message_facts};
use crate::Report;
use crate::allocation::Strategy;
use crate::scenario::Show;
use schemars::JsonSchema;
use serde::Serialize;

#[derive(Serialize, JsonSchema)]
pub struct Facts<'a> {
    headline: String,
    remark: Option<String>,
    /// How each heuristic scores, in the views of mean costs.
    scores: Vec<String>,
    notices: &'a [String],
    hosts: usize,
    /// Null if the usual room will do for the network.
    room: Option<Room>,
    /// The strategy that the figures shade and rank by.
    focus: Strategy,
    /// What the lengths are, and then what else they could be.
    measures: &'a [String],
    /// The values of c that suit this network.
    localities: Vec<f64>,
    /// Each of these is null in the other views.
    plan: Option<PlanFacts>,
    copy: Option<CopyFacts>,
    messages: Option<MessageFacts>,
    memory: Option<MemoryFacts>,
}

impl<'a> Facts<'a> {
    pub fn new(report: &'a Report, show: &Show) -> Self {
        Self {
            headline: headline(report, show),
            remark: remark(report),
            scores: scores(report),
            notices: &report.notices,
            hosts: report.network.hosts.len(),
            room: Room::needed(&report.network),
            focus: report.means().map_or(Strategy::Greedy, |means| means.focus(show.strategy)),
            measures: &report.network.measures,
            localities: crate::views::localities(&report.network.links),
            plan: plan_facts(report, show),
            copy: copy_facts(report, show),
            messages: message_facts(report, show),
            memory: memory_facts(report, show),
        }
    }
}

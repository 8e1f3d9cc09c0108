//! The copies that help, best first, and the one that the reader is looking at.

use crate::Report;
use crate::allocation::plan::NewCopy;
use crate::draw::units::Money;
use crate::network::HostId;
use crate::order::ascending;
use crate::report::{Body, Copies, Weighing};
use crate::scenario::Show;
use schemars::JsonSchema;
use serde::Serialize;

#[derive(Clone, Copy)]
pub struct Offer<'a> {
    pub item: &'a str,
    pub copy: &'a NewCopy,
}

impl Offer<'_> {
    /// The fewest runs that save what the copy costs.
    pub fn runs(self) -> f64 {
        (self.copy.cost / self.copy.saving * (1.0 - 1e-7)).ceil().max(1.0)
    }
}

pub struct Advice<'a> {
    pub report: &'a Report,
    pub weighing: &'a Weighing,
    /// By falling saving.
    pub offers: Vec<Offer<'a>>,
    /// The selected one, or else the first.
    pub focus: Option<Offer<'a>>,
}

impl<'a> Advice<'a> {
    pub fn new(report: &'a Report, Copies { copies, weighing }: &'a Copies, show: &Show) -> Self {
        let all: Vec<Offer> = copies.iter().map(|(item, copy)| Offer { item, copy }).collect();
        let order = ascending(all.iter().map(|offer| -offer.copy.saving));
        let offers: Vec<Offer> = order.into_iter().map(|at| all[at]).collect();
        let selected = show.selected.as_deref().and_then(|key| key.strip_prefix("item:"));
        let focus = offers.iter().find(|offer| Some(offer.item) == selected).or(offers.first());
        Self { report, weighing, focus: focus.copied(), offers }
    }

    pub fn money(&self, cost: f64) -> String {
        Money::new(&self.report.units, cost).nonzero(cost)
    }

    pub fn called(&self, id: &HostId) -> String {
        let map = &self.report.network;
        map.find(&id.0).map_or_else(|| id.0.clone(), |host| map.called(host))
    }
}

/// The copy that the page offers to add.
#[derive(Serialize, JsonSchema)]
pub struct CopyFacts {
    item: String,
    host: HostId,
}

pub fn copy_facts(report: &Report, show: &Show) -> Option<CopyFacts> {
    let Body::Copies(body) = &report.body else { return None };
    let Offer { item, copy } = Advice::new(report, body, show).focus?;
    Some(CopyFacts { item: item.to_owned(), host: copy.host.clone() })
}

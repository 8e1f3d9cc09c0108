//! The failures as one strategy feels them.

use crate::Report;
use crate::allocation::{Estimate, Shift, Strategy};
use crate::draw::estimates::{Standing, estimate_text, quotient, share_text, with_interval};
use crate::order::ascending;
use crate::report::{Failure, Failures};
use crate::scenario::Show;
use crate::words::percent;

pub struct Ranked<'a> {
    pub report: &'a Report,
    pub body: &'a Failures,
    pub strategy: Strategy,
    /// Worst first.
    pub rows: Vec<&'a Failure>,
    /// The failure that the reader picked.
    pub chosen: Option<&'a Failure>,
}

/// What one failure does to one strategy's cost.
#[derive(Clone, Copy)]
pub enum Change {
    /// The rise, as a share of the cost before.
    Share(Estimate),
    /// The cost was 0, and is now this.
    FromZero(Estimate),
    CannotRun,
}

impl<'a> Ranked<'a> {
    pub fn new(report: &'a Report, body: &'a Failures, show: &Show) -> Self {
        let (strategy, all) = (body.means.focus(show.strategy), &body.failures);
        let mut rows: Vec<&Failure> =
            Failure::worst_first(all, strategy).into_iter().map(|i| &all[i]).collect();
        // Rises that differ only by rounding go in host order.
        let change = |row: &Failure| Change::new(body, row, strategy);
        for equals in rows.chunk_by_mut(|a, b| change(a).against(change(b)) == Standing::Level) {
            let order = ascending(equals.iter().map(|row| row.index as f64));
            let sorted: Vec<&Failure> = order.iter().map(|&at| equals[at]).collect();
            equals.copy_from_slice(&sorted);
        }
        let chosen = all.iter().find(|row| show.selected.as_ref() == Some(&row.host));
        Self { report, body, strategy, rows, chosen }
    }

    /// How many of the hosts that could fail have no row yet.
    pub fn untried(&self) -> usize {
        let Report { network, terminals, failed, .. } = self.report;
        let part = |host: usize| network.hosts[host].part;
        let working = (0..network.hosts.len()).filter(|host| {
            part(*host) == part(terminals[0]) && failed.binary_search(host).is_err()
        });
        working.count().saturating_sub(self.rows.len())
    }

    /// The failure that the figures show: the reader's, or else the worst. Where none does harm,
    /// it is the one that helps most, if any does.
    pub fn selected(&self) -> Option<&'a Failure> {
        let (&worst, &best) = self.rows.first().zip(self.rows.last())?;
        self.chosen.or(Some(match [worst, best].map(|row| self.change(row).direction()) {
            [Standing::Level | Standing::Below, Standing::Below] => best,
            _ => worst,
        }))
    }

    /// Of a percent, for all the changes: two, or enough to give the largest two digits.
    pub fn decimals(&self) -> usize {
        let size = |row: &&Failure| match self.change(row) {
            Change::Share(share) => share.mean.abs() + share.error,
            _ => 0.0,
        };
        match self.rows.iter().map(size).fold(0.0, f64::max) {
            0.0 => 2,
            largest => (-1.0 - libm::log10(largest).floor()).max(2.0) as usize,
        }
    }

    pub fn is_written(&self) -> bool {
        self.body.means.written.is_some()
    }

    pub fn is_selected(&self, row: &Failure) -> bool {
        self.selected().is_some_and(|selected| selected.index == row.index)
    }

    pub fn called(&self, row: &Failure) -> String {
        self.report.network.called(row.index)
    }

    pub fn change(&self, row: &Failure) -> Change {
        Change::new(self.body, row, self.strategy)
    }

    pub fn shifts(&self, row: &'a Failure) -> &'a [Shift] {
        row.impacts.get(&self.strategy).map_or(&[], |impact| &impact.shifts)
    }
}

impl Change {
    const NONE: Self = Self::Share(Estimate::exact(0.0));

    pub fn new(body: &Failures, row: &Failure, strategy: Strategy) -> Self {
        let Some(impact) = row.impacts.get(&strategy) else { return Self::CannotRun };
        let before = body.means.costs[&strategy];
        match Standing::of(impact.rise, Estimate::exact(0.0), before.mean) {
            Standing::Level => Self::NONE,
            _ if before.mean > 0.0 => Self::Share(quotient(impact.rise, before)),
            _ => Self::FromZero(impact.rise),
        }
    }

    /// Against another change in the same strategy's cost.
    pub fn against(self, other: Self) -> Standing {
        match (self, other) {
            (Self::CannotRun, Self::CannotRun) => Standing::Level,
            (Self::CannotRun, _) => Standing::Above,
            (_, Self::CannotRun) => Standing::Below,
            (Self::Share(one), Self::Share(other)) => Standing::of(one, other, 1.0),
            (
                Self::Share(one) | Self::FromZero(one),
                Self::Share(other) | Self::FromZero(other),
            ) => Standing::of(one, other, one.mean.max(other.mean)),
        }
    }

    /// Against no change.
    pub fn direction(self) -> Standing {
        self.against(Self::NONE)
    }

    /// For a sentence, with the digits that it needs and can bear.
    pub fn text(self) -> String {
        self.signed(&size_text)
    }

    /// For a column, in which the same `decimals` let the eye compare.
    pub fn entry(self, decimals: usize) -> String {
        self.signed(&|share| {
            with_interval(percent(share.mean.abs(), decimals), share.error, decimals)
        })
    }

    fn signed(self, size: &dyn Fn(Estimate) -> String) -> String {
        match self {
            Self::Share(_) if self.direction() == Standing::Level => "0%".to_owned(),
            Self::Share(share) => {
                format!("{}{}", if share.mean < 0.0 { '−' } else { '+' }, size(share))
            }
            Self::FromZero(cost) => format!("0 to {}", estimate_text(cost, cost.mean)),
            Self::CannotRun => "cannot run".to_owned(),
        }
    }
}

/// A share without its sign.
pub fn size_text(share: Estimate) -> String {
    share_text(Estimate { mean: share.mean.abs(), ..share }, 2)
}

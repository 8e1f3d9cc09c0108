//! Work that is not in use: how it is kept, and how it leaves and re-enters the other fields.

use super::fields::Field::{self, *};
use super::fields::{JOB, SETTINGS};
use super::{Kept, Kind, Parameter, Scenario, View};
use crate::{memory, rendezvous};

impl Kind {
    pub(super) fn names_hosts(self) -> bool {
        !matches!(self, Self::View | Self::Network | Self::Workload | Self::Heuristic)
    }
}

const EXCHANGE: &[Field] = &[Script, Preset, Strategy];

/// All that decides which job an attempt is at, and what it costs.
fn attempted() -> Vec<Field> {
    [SETTINGS, JOB].concat()
}

impl Scenario {
    /// Adds to `aside`, where the newest comes first, and gives the new id.
    pub(super) fn keep(&mut self, kind: Kind, work: Self, waiting: bool) -> u32 {
        let is_rival = |kept: &Kept| kept.kind == kind && kept.home.is_none();
        let highest = self.aside.iter().map(|kept| kept.id.max(kept.home.unwrap_or(0))).max();
        let id = highest.unwrap_or(0).wrapping_add(1);
        self.aside.retain(|kept| !(is_rival(kept) && kept.work == work && kind != Kind::Network));
        self.aside.iter_mut().filter(|kept| waiting && is_rival(kept)).for_each(|kept| {
            kept.waiting = false;
        });
        self.aside.insert(0, Kept { id, kind, home: None, waiting, work });
        id
    }

    /// Takes the newest match out of `aside`.
    pub(super) fn withdraw(&mut self, matches: &dyn Fn(&Kept) -> bool) -> Option<Kept> {
        let at = self.aside.iter().position(matches)?;
        Some(self.aside.remove(at))
    }

    /// Moves the work of this kind that is in use, if there is any, into `aside`.
    pub(super) fn set_aside(&mut self, kind: Kind, waiting: bool) {
        let work = match kind {
            Kind::Job if self.has(&[Pipeline, Zones, Prices, Draft]) => {
                self.take(&self.job_fields())
            }
            Kind::Attempt if self.attempt.is_some() => {
                let work = Self { attempt: self.attempt.take(), ..self.part(&attempted()) };
                if let Some(before) = self.withdraw(&|kept| kept.kind == Kind::BeforeAttempt) {
                    self.put(&before.work, &attempted());
                }
                let made = work.attempt.as_ref();
                if !waiting && made.is_some_and(|it| it.hosts.is_empty() && it.homework.is_none()) {
                    return;
                }
                work
            }
            Kind::Exchange if self.script.is_some() => {
                self.name_exchange();
                self.take(EXCHANGE)
            }
            Kind::Workload => {
                let stored = self.rule.as_mut().and_then(|rule| rule.stored.take());
                let rule = stored.is_some().then(|| memory::Rule { stored, ..Default::default() });
                if rule.is_none() && self.jobs.is_none() {
                    return;
                }
                Self { rule, ..self.take(&[Jobs, JobsNotes, Preset]) }
            }
            Kind::Settings if self.has(SETTINGS) => self.part(SETTINGS),
            _ => return,
        };
        self.keep(kind, work, waiting);
    }

    /// Puts kept work in use. What it replaces must have been set aside.
    pub(super) fn put_in_use(&mut self, Kept { kind, work, .. }: Kept) {
        match kind {
            Kind::Job => self.put(&work, &work.job_fields()),
            Kind::Attempt => {
                if self.differs(&work, &attempted()) {
                    self.keep(Kind::BeforeAttempt, self.part(&attempted()), true);
                }
                self.put(&work, &attempted());
                self.attempt = work.attempt;
            }
            Kind::Exchange => self.put(&work, EXCHANGE),
            Kind::Forks => self.add_forks(work.script.unwrap_or_default().forks),
            Kind::Workload => {
                self.put(&work, &[Jobs, JobsNotes, Preset]);
                if let Some(rule) = work.rule {
                    self.rule.get_or_insert_default().stored = rule.stored;
                }
            }
            Kind::Settings => self.put(&work, SETTINGS),
            Kind::View | Kind::Network | Kind::BeforeAttempt | Kind::Heuristic => {}
        }
    }

    /// Sets aside all that names hosts, to come back when it can.
    pub(super) fn suspend(&mut self) {
        for kind in [Kind::Attempt, Kind::Exchange, Kind::Job] {
            self.set_aside(kind, true);
        }
    }

    /// Brings back the waiting work that this view shows.
    pub(super) fn resume(&mut self) {
        if self.view != View::Failures {
            self.resume_terminals();
        }
        for kind in [Kind::Exchange, Kind::Job, Kind::Attempt] {
            let wanted = match self.view {
                View::Plan => kind != Kind::Exchange,
                View::Rendezvous if kind == Kind::Job => !self.names_exchange(),
                View::Rendezvous => kind == Kind::Exchange,
                View::Cost | View::Sweep | View::Failures | View::Copies => kind == Kind::Job,
                View::Memory | View::Paper => false,
            };
            let is_due = |kept: &Kept| kept.kind == kind && kept.waiting && kept.home.is_none();
            if let Some(kept) = self.withdraw(&|kept| wanted && is_due(kept)) {
                self.put_in_use(kept);
            }
        }
    }

    /// Terminals that were too many for Failures come back, unless others were chosen there.
    fn resume_terminals(&mut self) {
        let is_due =
            |kept: &Kept| kept.kind == Kind::Settings && kept.waiting && kept.home.is_none();
        let Some(kept) = self.withdraw(&is_due) else { return };
        if self.has(&[Terminals]) {
            self.keep(Kind::Settings, kept.work, false);
        } else {
            self.put(&kept.work, &[Terminals]);
        }
    }

    /// A sweep over one of the job's items means nothing without it.
    pub(super) fn job_fields(&self) -> Vec<Field> {
        let is_of_item = self.sweep.over == Parameter::Size || self.sweep.item.is_some();
        [JOB, if is_of_item { &[Sweep] } else { &[] }].concat()
    }

    /// Spells out which run a script adjusts, lest a job that comes or goes later change that.
    fn name_exchange(&mut self) {
        if self.runs_job() {
            self.strategy.get_or_insert(crate::allocation::Strategy::Optimal);
        } else if !self.names_exchange() {
            self.preset = Some(rendezvous::presets::ALL[0].name.to_owned());
        }
    }
}

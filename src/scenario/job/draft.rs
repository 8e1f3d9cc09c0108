//! A job that cannot run yet.
//!
//! Half-way through typing prices, some stage has none. Such a job waits in `draft`, where edits go
//! on, while the views keep the last one that ran. The edit that completes it puts it in use.

use crate::Result;
use crate::allocation::plan::Written;
use crate::network::{Network, NetworkCache};
use crate::scenario::fields::{Field, JOB};
use crate::scenario::{Kind, Outcome, Parameter, Scenario, Sweep};
use crate::words::quoted;

impl Scenario {
    /// Why the draft cannot run, in whole sentences.
    pub fn draft_fault(&self) -> Result<Option<String>> {
        let network = NetworkCache::new(&self.network)?.network;
        Ok(self.draft.as_deref().and_then(|draft| self.fault_of(draft, &network)))
    }

    /// What the engine would say of `job`, with this scenario's terminal and failed hosts.
    fn fault_of(&self, job: &Self, network: &Network) -> Option<String> {
        let terminal = self.terminal(network);
        let has_failed = |&host: &usize| self.failed.contains(&network.hosts[host].id);
        let failed: Vec<usize> = (0..network.hosts.len()).filter(has_failed).collect();
        let hosting = (job.zones.as_ref(), job.prices.as_ref());
        let error =
            Written::among(job.pipeline.clone()?, hosting, network, terminal, &failed).err()?;
        let item = error.place.strip_prefix("pipeline.items.").and_then(|it| it.rsplit_once('.'));
        let about = item.map_or_else(String::new, |(name, _)| format!("for {}, ", quoted(name)));
        Some(format!("{about}{}. {}", error.cause, error.hint))
    }

    /// Puts an edited job in use, or else in `draft`.
    pub(super) fn settle(&mut self, job: Self, network: &Network, only_labels: bool) {
        if self.fault_of(&job, network).is_some() {
            self.draft = Some(Box::new(job));
            return;
        }
        if only_labels && self.draft.is_none() {
            // An attempt keeps a copy of its job, which is still this one.
            let before = self.part(JOB);
            let attempts = self.aside.iter_mut().filter(|kept| kept.kind == Kind::Attempt);
            for kept in attempts.filter(|kept| kept.home.is_none()) {
                if !kept.work.differs(&before, &[Field::Pipeline, Field::Zones, Field::Prices]) {
                    kept.work.put(&job, JOB);
                }
            }
        }
        self.put(&job, JOB);
        let has_items = job.pipeline.is_some_and(|pipeline| !pipeline.items.is_empty());
        let lost_its_item = self.sweep.item.is_some() && job.sweep.item.is_none();
        if lost_its_item || self.sweep.over == Parameter::Size && !has_items {
            self.sweep = Sweep::default();
        } else {
            self.sweep.item = job.sweep.item;
        }
    }

    /// A draft that is all there is of a job is set aside instead.
    pub(super) fn drop_draft(&mut self, told: &mut Outcome) {
        if self.pipeline.is_none() && self.draft.is_some() {
            self.set_aside(Kind::Job, false);
            told.say("Your job is under Set aside.");
        }
        self.draft = None;
    }

    /// Makes a draft of the job in use if it can no longer run, so that it can be mended.
    pub(in crate::scenario) fn hold_unfit_job(&mut self, network: &Network, told: &mut Outcome) {
        if self.attempt.is_some() && self.fault_of(self, network).is_some() {
            self.set_aside(Kind::Attempt, false);
        }
        // An attempt may have stood in front of another job.
        if self.fault_of(self, network).is_none() {
            return;
        }
        let mut job = self.take(&self.job_fields());
        self.draft = Some(match job.draft.take() {
            Some(newer) => {
                self.keep(Kind::Job, job, false);
                newer
            }
            None => Box::new(job),
        });
        told.say("Your written job is on hold until it can run.");
    }
}

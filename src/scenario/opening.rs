//! Opening a file over existing work, which is kept beside what the file holds.

use super::fields::Field;
use super::{Kept, Kind, Outcome, Scenario, View};
use crate::Result;
use crate::network::NetworkSpec;

impl Scenario {
    /// `file`, with all that the user wrote or imported here, and that it lacks, set aside in it.
    /// What is still as one of the `examples` has it is not the user's.
    pub(super) fn open(
        self,
        mut file: Self,
        examples: &[Self],
        told: &mut Outcome,
    ) -> Result<Self> {
        if file.homework == Default::default() {
            file.homework.clone_from(&self.homework);
        }
        let (mut old, known) = (self.put_away(), file.clone().put_away().aside);
        old.set_network(file.network.clone(), &mut Outcome::default())?;
        old.forget(examples);
        let first_id = known.iter().chain(&file.aside).map(|kept| kept.id).max().unwrap_or(0);
        let twin =
            |kept: &Kept| known.iter().find(|it| it.kind == kept.kind && it.work == kept.work);
        let new_id = |id: u32| {
            let kept = old.aside.iter().find(|kept| kept.id == id);
            kept.and_then(twin).map_or(first_id.wrapping_add(id), |twin| twin.id)
        };
        let had = file.aside.len();
        for kept in &old.aside {
            let home = kept.home.map(new_id);
            let is_known = twin(kept).is_some_and(|twin| twin.home == home);
            let is_bare_preset = kept.kind == Kind::Network
                && matches!(kept.work.network, NetworkSpec::Preset(_))
                && old.aside.iter().all(|other| other.home != Some(kept.id));
            if !is_known && !is_bare_preset {
                file.aside.push(Kept { id: first_id.wrapping_add(kept.id), home, ..kept.clone() });
            }
        }
        // The cluster and the thresholds stay in force, unless the file says what they are.
        let is_given =
            file.view == View::Memory || known.iter().any(|kept| kept.kind == Kind::View);
        let added = file.aside.split_off(had).into_iter();
        file.aside.extend(added.filter(|kept| !(is_given && kept.kind == Kind::View)));
        if file.aside[had..].iter().any(|kept| kept.kind != Kind::View) {
            told.say("Your earlier work is under Set aside.");
        }
        Ok(file)
    }

    /// Drops the examples' jobs from `aside`, and then their networks if no other work is on them.
    fn forget(&mut self, examples: &[Self]) {
        use Field::*;
        let is_example = |kept: &Kept, kind: Kind, fields: &[Field]| {
            kept.kind == kind && examples.iter().any(|example| !kept.work.differs(example, fields))
        };
        let job = [Pipeline, Title, Units, Zones, Prices, Draft];
        self.aside.retain(|kept| !is_example(kept, Kind::Job, &job));
        let homes: Vec<u32> = self.aside.iter().filter_map(|kept| kept.home).collect();
        let network = [Network, Terminals, Failed, Locality];
        self.aside
            .retain(|kept| homes.contains(&kept.id) || !is_example(kept, Kind::Network, &network));
    }

    /// With every job, strategy, exchange and table in `aside`, Memory's settings too, and none waiting to come back.
    fn put_away(mut self) -> Self {
        self.open_view(View::Paper);
        self.open_view(View::Memory);
        self.set_aside(Kind::Workload, false);
        while let Some(last) = self.heuristics.last() {
            self.set_heuristic_aside(&last.name.clone());
        }
        self.open_view(View::Paper);
        self.aside.retain(|kept| match kept.kind {
            Kind::View => kept.work.has(&[Field::Rule, Field::Cluster]),
            kind => kind != Kind::BeforeAttempt,
        });
        self.aside.iter_mut().for_each(|kept| kept.waiting = false);
        self
    }
}

//! Finding a student's attempts, wherever in their work they have ended up.

use super::{Kept, Kind, Scenario};

/// Only the newest few that are set aside are looked at.
const MOST: usize = 20;

impl Scenario {
    /// The attempt in use, then those set aside from the newest, each as a scenario of its own.
    /// With none at all, the job in hand stands for one that has not begun.
    pub fn attempts(mut self) -> impl Iterator<Item = Self> {
        let aside = std::mem::take(&mut self.aside);
        let whole = |kept: &Kept| {
            let home = aside.iter().find(|other| Some(other.id) == kept.home);
            let network = home.map_or(&self.network, |home| &home.work.network).clone();
            Self { network, ..kept.work.clone() }
        };
        let kept = aside.iter().filter(|kept| kept.kind == Kind::Attempt);
        let kept: Vec<Self> = kept.take(MOST).map(whole).collect();
        (self.attempt.is_some() || kept.is_empty()).then_some(self).into_iter().chain(kept)
    }
}

//! Adding forks to a run, and keeping those that they overtake.

use super::{Kind, Scenario};
use crate::rendezvous::{Fork, Script};

impl Scenario {
    /// The future after the first of these is made anew, so the forks in it are set aside.
    pub(super) fn add_forks(&mut self, forks: Vec<Fork>) {
        let Some(first) = forks.iter().min_by_key(|fork| fork.moment) else { return };
        self.mode = first.mode.unwrap_or(self.mode);
        self.set_forks_aside(first.moment);
        self.script.get_or_insert_default().forks.extend(forks);
    }

    /// Sets aside this mode's forks from a moment on, and says how many there were.
    pub(super) fn set_forks_aside(&mut self, moment: usize) -> usize {
        let (mode, Some(script)) = (self.mode, &mut self.script) else { return 0 };
        let is_late = |fork: &Fork| fork.moment >= moment && fork.mode.unwrap_or(mode) == mode;
        let forks: Vec<Fork> = script.forks.iter().filter(|fork| is_late(fork)).cloned().collect();
        script.forks.retain(|fork| !is_late(fork));
        self.script.take_if(|script| *script == Script::default());
        let count = forks.len();
        if count > 0 {
            let script = Some(Script { forks, ..Script::default() });
            self.keep(Kind::Forks, Self { script, ..Self::default() }, false);
        }
        count
    }
}

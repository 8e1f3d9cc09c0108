//! How much work an answer may take. It is counted in additions, so every machine chooses alike.

#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// An exact mean that needs more additions than this is sampled instead.
    pub(super) exact: f64,
    /// Sampling stops after this many, whatever error it has reached.
    pub(super) sampling: f64,
    /// The search for a written job's optimum stops after this many, proved or not.
    pub(super) proving: f64,
    pub(super) precision: f64,
    /// Fewer jobs than this give no trustworthy interval.
    pub(super) least_jobs: usize,
    /// How many draws fit the cost to go where they cannot all be listed.
    pub(super) fitting_draws: usize,
    /// How many terminals are drawn at a time, where there are many.
    pub(super) strata: usize,
    /// Its precision is a wish, and even a closed form may be sampled.
    pub(super) is_draft: bool,
    pub(super) load: bool,
}

impl Effort {
    pub const MOST_JOBS: usize = 1 << 24;
    /// With fewer, drawing some would save little.
    const MANY_TERMINALS: usize = 128;

    pub fn full(precision: f64, load: bool) -> Self {
        // A rule fitted on m draws costs about 0.05 / m more than the true one: well inside the interval.
        let fitting_draws = (1.0 / precision).clamp(256.0, 8192.0) as usize;
        Self {
            exact: 1e9,
            sampling: 1e11,
            proving: 1.5e9,
            precision,
            least_jobs: 256,
            fitting_draws,
            strata: 16,
            is_draft: false,
            load,
        }
    }

    /// A first look, for the page to show while the full answer is worked out.
    pub fn draft(load: bool) -> Self {
        Self {
            exact: 2e6,
            sampling: 2e7,
            proving: 2e7,
            precision: 0.02,
            least_jobs: 48,
            fitting_draws: 32,
            strata: 3,
            is_draft: true,
            load,
        }
    }

    /// Samples even where an exact mean is cheap, to check one against the other.
    pub fn without_exact_means(self) -> Self {
        Self { exact: 0.0, ..self }
    }

    /// Stops the search for an optimum after this many additions, to check what it gives then.
    pub fn with_proving(self, proving: f64) -> Self {
        Self { proving, ..self }
    }

    /// Whether a sampled mean over these terminals starts from only some of them.
    pub(super) fn may_draw(terminals: &[usize]) -> bool {
        terminals.len() >= Self::MANY_TERMINALS
    }

    /// Whether even a closed form does.
    pub fn must_draw(&self, terminals: &[usize]) -> bool {
        self.is_draft && Self::may_draw(terminals)
    }

    /// For a terminal that is drawn: a fixed few jobs, as the interval comes from many such.
    pub(super) fn for_one_draw(self, terminals: usize) -> Self {
        let fitting_draws = self.fitting_draws.div_ceil(2);
        Self { sampling: 0.0, least_jobs: 32, fitting_draws, ..self.split(terminals) }
    }

    /// The share for one of several terminals, whose errors partly cancel.
    pub(super) fn split(self, terminals: usize) -> Self {
        let parts = terminals as f64;
        Self {
            exact: self.exact / parts,
            sampling: self.sampling / parts,
            precision: self.precision * parts.sqrt(),
            least_jobs: (self.least_jobs / terminals).max(32),
            ..self
        }
    }
}

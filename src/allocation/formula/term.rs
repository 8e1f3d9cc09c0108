//! The names that a formula can use.

/// Each has a value for a candidate host.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    Request,
    Program,
    Data,
    Work,
    Home,
    Spread,
    Left,
    Last,
}

impl Term {
    pub const ALL: [Self; 8] = {
        use Term::*;
        [Request, Program, Data, Work, Home, Spread, Left, Last]
    };

    pub const fn name(self) -> &'static str {
        self.words().0
    }

    pub const fn meaning(self) -> &'static str {
        self.words().1
    }

    /// Its place in a set of terms.
    pub(super) const fn bit(self) -> u8 {
        1 << self as u8
    }

    const fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Request => ("request", "the cost of sending the stage's inputs there"),
            Self::Program => ("program", "the cost of sending its program there"),
            Self::Data => ("data", "the cost of sending its data there"),
            Self::Work => ("work", "the cost of computing there, if work has prices"),
            Self::Home => ("home", "the cost of sending the job's result home from there"),
            Self::Spread => ("spread", "the mean distance to there from a random item"),
            Self::Left => ("left", "the number of stages after this one"),
            Self::Last => ("last", "1 on the last stage, else 0"),
        }
    }
}

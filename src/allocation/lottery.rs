//! Drawing a position with given odds.

use crate::random::Random;

/// Running sums of the odds.
#[derive(Clone)]
pub struct Lottery(Vec<f64>);

impl Lottery {
    /// There is at least one position. The odds need not add up to 1.
    pub fn new(odds: impl IntoIterator<Item = f64>) -> Self {
        let running = odds.into_iter().scan(0.0, |sum, odds| {
            *sum += odds;
            Some(*sum)
        });
        Self(running.collect())
    }

    #[inline(always)]
    pub fn draw(&self, random: &mut Random) -> usize {
        let last = self.0.len() - 1;
        let at = random.unit() * self.0[last];
        self.0.partition_point(|&sum| sum <= at).min(last)
    }
}

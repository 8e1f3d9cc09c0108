//! What the failures show, decided before any of it is worded.

use super::ranked::Ranked;
use crate::allocation::Shift;
use crate::draw::estimates::{ROUNDING, Standing};
use crate::report::Failure;

/// Which failure is the most costly.
pub enum Verdict<'a> {
    Unfinished,
    /// No job can run without any one of these, whatever the other failures do.
    Needed(Vec<&'a Failure>),
    /// No failure raises the cost.
    Harmless,
    /// No rise is clear of its interval.
    NoClearRise,
    Worst(&'a Failure),
    /// These are the worst, and exactly as bad.
    Tie(Vec<&'a Failure>),
    /// Within the intervals, any of these could be the worst.
    TooClose(Vec<&'a Failure>),
}

impl<'a> Verdict<'a> {
    pub fn new(ranked: &Ranked<'a>) -> Self {
        let mut needed = ranked.rows.clone();
        needed.retain(|row| row.impacts.is_empty());
        if !needed.is_empty() {
            return Self::Needed(needed);
        }
        let Some(&first) = ranked.rows.first().filter(|_| ranked.untried() == 0) else {
            return Self::Unfinished;
        };
        let any = |direction: Standing| {
            ranked.rows.iter().any(|row| ranked.change(row).direction() == direction)
        };
        if !any(Standing::Above) {
            return if any(Standing::TooClose) { Self::NoClearRise } else { Self::Harmless };
        }
        let standing = |row: &Failure| ranked.change(row).against(ranked.change(first));
        let mut rivals = ranked.rows.clone();
        rivals.retain(|row| standing(row) != Standing::Below);
        match rivals.len() {
            1 => Self::Worst(first),
            _ if rivals.iter().all(|row| standing(row) == Standing::Level) => Self::Tie(rivals),
            _ => Self::TooClose(rivals),
        }
    }
}

/// Where a failed host's stages go.
pub enum Takers<'a> {
    Nobody,
    /// All of them go to these hosts, in equal parts.
    Evenly(&'a [Shift]),
    /// More than half go to these few, and no other host gains nearly as much.
    Mostly(&'a [Shift]),
    /// No few hosts stand out. This is the largest gain.
    Spread(f64),
}

impl<'a> Takers<'a> {
    pub const MOST_NAMED: usize = 3;

    pub fn new(ranked: &Ranked<'a>, row: &'a Failure) -> Self {
        let (means, shifts) = (&ranked.body.means, ranked.shifts(row));
        let lost = means.load[&ranked.strategy][row.index];
        let noise = means.load_error[&ranked.strategy] + ROUNDING;
        let Some(&Shift(_, most)) = shifts.first().filter(|_| lost > 0.0) else {
            return Self::Nobody;
        };
        let gained = |shifts: &[Shift]| shifts.iter().map(|shift| shift.1).sum::<f64>();
        // The list holds only the largest gains, so it may add up to less than was lost.
        let whole = gained(shifts).max(lost);
        let is_level = shifts.iter().all(|shift| most - shift.1 <= ROUNDING);
        if is_level && (gained(shifts) - lost).abs() <= ROUNDING {
            return Self::Evenly(shifts);
        }
        let stands_out = |&count: &usize| {
            let (last, next) = (shifts[count - 1].1, shifts.get(count));
            gained(&shifts[..count]) > 0.5 * whole
                && next.is_none_or(|next| next.1 + noise < 0.8 * last)
        };
        let few = (1..=shifts.len().min(Self::MOST_NAMED)).find(stands_out);
        few.map_or(Self::Spread(most), |count| Self::Mostly(&shifts[..count]))
    }
}

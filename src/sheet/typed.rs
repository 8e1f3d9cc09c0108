//! Numbers typed into a form's boxes, and the range that each kind of box takes.
//!
//! ```
//! use watari::sheet::typed::Range;
//! assert_eq!(Range::Amount.read("1,5")?, 1.5);
//! assert_eq!(Range::Amount.read_list("1,5")?, [1.0, 5.0]);
//! # Ok::<(), watari::Diagnostic>(())
//! ```

use super::{Marks, Quantity, narrow};
use crate::words::{grouped, quoted};
use crate::{Diagnostic, Result, limits};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Range {
    /// A size, length or time.
    Amount,
    Positive,
    Share,
    PositiveShare,
    /// From the first to the second.
    Whole(usize, usize),
}

impl Range {
    pub const SEED: Self = Self::Whole(0, u32::MAX as usize);
    pub const TICKS: Self = Self::SEED;
    pub const TIME_OUT: Self = Self::Whole(1, u32::MAX as usize);
    pub const STAGES: Self = Self::Whole(1, limits::STAGES.most);
    pub const HOSTS: Self = Self::Whole(1, limits::HOSTS.most);
    pub const DIMENSIONS: Self = Self::Whole(0, limits::HOSTS.most.ilog2() as usize);
    pub const CLUSTER_COUNT: Self = Self::Whole(1, limits::CLUSTER_COUNT.most);
    pub const TABLE_SIZE: Self = Self::Whole(1, limits::TABLE_ENTRIES.most);
    pub const RETRIES: Self = Self::Whole(0, limits::EVENTS.most);

    /// One number, with either decimal mark. An error's place is left for the box to fill in.
    pub fn read(self, typed: &str) -> Result<f64> {
        let typed = typed.trim();
        if typed.is_empty() {
            return Err(Diagnostic::new("", "it is empty", self.hint()));
        }
        let refuse = |fault: &str| {
            Err(Diagnostic::new("", format!("{} {fault}", quoted(typed)), self.hint()))
        };
        // A count has no decimals, so in `1,000` the comma can only group thousands.
        let marks = if self.is_whole() { Marks::Point } else { Marks::LikelyPoint };
        let value = match marks.read(typed, &String::new) {
            Ok(Some(Quantity { value, currency: "", unit: "" })) => value,
            // Its hint offers the two readings.
            Err(doubt) if super::amount(typed).is_some_and(f64::is_finite) => return Err(doubt),
            Ok(Some(_)) => return refuse("is not a number alone"),
            _ => return refuse("is not a number"),
        };
        if self.is_whole() && value.fract() != 0.0 {
            return refuse("is not a whole number");
        }
        if !self.holds(value) {
            return refuse("is out of range");
        }
        limits::amount(value, String::new)
    }

    /// Numbers parted by commas, semicolons or spaces.
    pub fn read_list(self, typed: &str) -> Result<Vec<f64>> {
        let typed: String = typed.chars().map(narrow).collect();
        let runs = typed.split(|c: char| c.is_whitespace() || matches!(c, ';' | '、'));
        let runs: Vec<&str> =
            runs.map(|run| run.trim_matches(',')).filter(|run| !run.is_empty()).collect();
        let mut numbers = Vec::new();
        for run in &runs {
            if self.could_be_one(run, runs.len() > 1) {
                let cause = format!("{} could be one number or two", quoted(run));
                let hint = "Put a space after a comma that parts numbers. Within a number, use a point for decimals and no other mark.";
                return Err(Diagnostic::new("", cause, hint));
            }
            for item in run.split(',').filter(|item| !item.is_empty()) {
                numbers.push(self.read(item)?);
            }
        }
        Ok(numbers)
    }

    /// `1,000` is more likely one number than two, and so is `0,5` in `0,5 1,5`.
    fn could_be_one(self, run: &str, has_neighbours: bool) -> bool {
        let Some((_, rest)) = run.split_once(',') else { return false };
        let is_padded = rest.starts_with('0') && rest.len() > 1 && !rest.starts_with("0,");
        let is_decimal = has_neighbours && !self.is_whole();
        super::is_number(run) && !run.contains('.') && (is_padded || is_decimal)
    }

    fn is_whole(self) -> bool {
        matches!(self, Self::Whole(..))
    }

    fn holds(self, value: f64) -> bool {
        match self {
            Self::Amount => value >= 0.0,
            Self::Positive => value > 0.0,
            Self::Share => (0.0..=1.0).contains(&value),
            Self::PositiveShare => value > 0.0 && value <= 1.0,
            Self::Whole(least, most) => (least as f64..=most as f64).contains(&value),
        }
    }

    fn hint(self) -> String {
        match self {
            Self::Amount => "Type a number, 0 or more, such as 1.5.".to_owned(),
            Self::Positive => "Type a number above 0, such as 1.5.".to_owned(),
            Self::Share => "Type a number from 0 to 1, such as 0.5 for half.".to_owned(),
            Self::PositiveShare => {
                "Type a number above 0 and at most 1, such as 0.01 for 1%.".to_owned()
            }
            Self::Whole(least, most) => {
                format!("Type a whole number from {} to {}.", grouped(least), grouped(most))
            }
        }
    }
}

//! Works a formula out for a list of hosts, in lanes.

use super::heuristic::Formula;
use super::parse::{Kind, Operation};
use super::term::Term;
use crate::network::{LANES, Lanes};

/// A difference below this share of its two sides is only rounding, and counts as 0.
const ROUNDING: f64 = 1e-12;
/// No sum of values up to this can overflow.
const LARGEST: f64 = 1e300;

pub struct Values<'a> {
    formula: &'a Formula,
    /// 0 where the stage may run, and infinity where it may not.
    barred: Vec<Lanes>,
    /// A row for each node, as long as `barred`, and then one for the scores.
    rows: Vec<Lanes>,
    /// The terms that were set since the last scores. With none, nothing is worked out yet.
    changed: Option<u8>,
}

impl<'a> Values<'a> {
    /// Every term starts at 0.
    pub fn new(formula: &'a Formula, barred: Vec<Lanes>) -> Self {
        let mut rows = vec![Lanes::ZERO; (formula.nodes.len() + 1) * barred.len()];
        for (node, row) in formula.nodes.iter().zip(rows.chunks_exact_mut(barred.len())) {
            if let Kind::Number(number) = node.kind {
                row.fill(Lanes::splat(number));
            }
        }
        Self { formula, barred, rows, changed: None }
    }

    /// Calls `fill` only if the formula uses the term.
    pub fn set(&mut self, term: Term, fill: impl FnOnce(&mut [Lanes])) {
        let nodes = &self.formula.nodes;
        if let Some(node) = nodes.iter().position(|node| node.kind == Kind::Term(term)) {
            fill(&mut self.rows[node * self.barred.len()..][..self.barred.len()]);
            self.changed = self.changed.map(|changed| changed | term.bit());
        }
    }

    pub fn set_left(&mut self, left: usize) {
        self.set(Term::Left, |row| row.fill(Lanes::splat(left as f64)));
        self.set(Term::Last, |row| row.fill(Lanes::splat(f64::from(left == 0))));
    }

    /// Infinite where the stage may not run.
    pub fn scores(&mut self) -> &[Lanes] {
        let (length, changed) = (self.barred.len(), self.changed.replace(0));
        for (index, node) in self.formula.nodes.iter().enumerate() {
            let Kind::Apply(operation, left, right) = node.kind else { continue };
            if changed.is_some_and(|changed| changed & node.terms == 0) {
                continue;
            }
            let (earlier, rest) = self.rows.split_at_mut(index * length);
            let (row, operand) = (&mut rest[..length], |at: usize| &earlier[at * length..]);
            apply(operation, operand(left), operand(right), row);
            let may_fail = matches!(operation, Operation::Multiply | Operation::Divide);
            if may_fail && !keep_finite(row, &self.barred) {
                self.formula.fault.get_or_init(|| index);
            }
        }
        let (nodes, scores) = self.rows.split_at_mut(self.formula.nodes.len() * length);
        each(&nodes[nodes.len() - length..], &self.barred, scores, |a, b| a + b);
        scores
    }
}

fn apply(operation: Operation, left: &[Lanes], right: &[Lanes], row: &mut [Lanes]) {
    match operation {
        Operation::Add => each(left, right, row, |a, b| a + b),
        Operation::AddSigned => each(left, right, row, |a, b| difference(a, Lanes::ZERO - b)),
        Operation::Subtract => each(left, right, row, difference),
        Operation::Multiply => each(left, right, row, |a, b| a * b),
        Operation::Divide => each(left, right, row, |a, b| a / b),
        Operation::Min => each(left, right, row, Lanes::fast_min),
        Operation::Max => each(left, right, row, Lanes::fast_max),
        Operation::Compare(marks) => {
            let [below, level, above] = marks.map(|mark| Lanes::splat(f64::from(mark)));
            each(left, right, row, |a, b| {
                let gap = difference(a, b);
                (gap.simd_lt(Lanes::ZERO) & below)
                    + (size(gap).simd_le(Lanes::ZERO) & level)
                    + (Lanes::ZERO.simd_lt(gap) & above)
            });
        }
    }
}

#[inline(always)]
fn each(left: &[Lanes], right: &[Lanes], row: &mut [Lanes], of: impl Fn(Lanes, Lanes) -> Lanes) {
    for ((value, &left), &right) in row.iter_mut().zip(left).zip(right) {
        *value = of(left, right);
    }
}

#[inline(always)]
fn size(value: Lanes) -> Lanes {
    value.fast_max(Lanes::ZERO - value)
}

#[inline(always)]
fn difference(a: Lanes, b: Lanes) -> Lanes {
    let gap = a - b;
    (size(a) * Lanes::splat(ROUNDING)).simd_lt(size(gap)) & gap
}

/// Puts 0 in place of what is no number, and says whether all of that was on barred hosts.
fn keep_finite(row: &mut [Lanes], barred: &[Lanes]) -> bool {
    let mut sound = Lanes::ZERO.simd_le(Lanes::ZERO);
    for (value, &barred) in row.iter_mut().zip(barred) {
        let is_number = size(*value).simd_le(Lanes::splat(LARGEST));
        *value = *value & is_number;
        sound = sound & (is_number | Lanes::ZERO.simd_lt(barred));
    }
    sound.to_bitmask().count_ones() as usize == LANES
}

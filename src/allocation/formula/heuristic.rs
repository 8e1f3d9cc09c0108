//! A user's strategy, as it is written and as it is run.

use super::parse::{Kind, Node, Operation, parse};
use super::term::Term;
use super::tokens::character;
use crate::{Diagnostic, Result, limits};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::sync::OnceLock;

/// Runs each stage on the allowed host with the least score.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Heuristic {
    pub name: String,
    /// A formula in `request`, `program`, `data`, `work`, `home`, `spread`, `left` and `last`.
    pub score: String,
}

impl Heuristic {
    /// Greedy's own score, for a start.
    pub const GREEDY: &str = "request + program + data + last * home";
}

#[derive(Debug)]
pub struct Formula {
    pub written: Heuristic,
    pub(super) nodes: Vec<Node>,
    /// The first node to give no number. Like a processor's flag it stays set, and the work goes
    /// on with 0 in that place, so no inner loop needs a way out. Ask `check` afterwards.
    pub(super) fault: OnceLock<usize>,
    place: String,
}

impl Formula {
    /// `place` is that of the score.
    pub fn new(written: Heuristic, place: String) -> Result<Self> {
        limits::FORMULA.check(&place, written.score.chars().count())?;
        let nodes = parse(&written.score, &place)?;
        Ok(Self { written, nodes, fault: OnceLock::new(), place })
    }

    pub fn uses(&self, term: Term) -> bool {
        self.nodes.iter().any(|node| node.kind == Kind::Term(term))
    }

    /// Roughly the additions that it takes to score a host for one more last host.
    pub fn work(&self) -> usize {
        self.nodes.iter().filter(|node| node.terms & Term::Request.bit() != 0).count()
    }

    /// Whether every score so far has been a number.
    pub fn check(&self) -> Result<()> {
        let Some(node) = self.fault.get().map(|&node| self.nodes[node]) else { return Ok(()) };
        let (cause, hint) = match node.kind {
            Kind::Apply(Operation::Divide, ..) => (
                "this divides by 0 on some host, so the score is not a number",
                "Keep the divisor above 0, as in home / (left + 1).",
            ),
            _ => ("this is past 1e300 on some host, too large for a score", "Use smaller factors."),
        };
        Err(Diagnostic::new(character(&self.place, node.at), cause, hint))
    }
}

//! The output. Every picture and table is made from a [`Report`].

mod parts;
mod whole;

pub use parts::{
    Claim, Comparison, Costs, Curves, Exchange, Failure, Failures, MeanCosts, OneJob, Panel, Paper,
    PaperRow, Point, SweptItem, WrittenCosts,
};
pub use whole::{Body, Report};
